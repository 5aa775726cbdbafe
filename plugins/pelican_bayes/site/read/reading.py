"""Sending scenarios, and the posts that embed them, through Pelican's own reading.

Other plugins then see them at every signal, finished, as they see any other post.
"""

import os
from collections.abc import Callable, Collection
from functools import cached_property
from pathlib import Path
from typing import Any

from pelican import contents as pelican_contents
from pelican.generators import ArticlesGenerator
from pelican.readers import Readers

from pelican_bayes.scenario.mistakes import Mistake, Place, Refusal
from pelican_bayes.site import patches
from pelican_bayes.site.paths import relative_path
from pelican_bayes.site.render.library import Library

from . import contents, posts, unread
from .scenarios import BayesReader

# Typogrify wraps capitals and ampersands in <span>, which these cannot hold.
_NOT_FOR_TYPOGRIFY = ["svg", "math", "form", "script", "style"]


class Reading:
    """Attaches itself to a generator of articles or of pages."""

    def __init__(self, generator: Any, library: Library, dropped: list[Refusal]) -> None:
        self.generator, self.library, self.dropped = generator, library, dropped
        self.options, self.lang = library.options, library.options.language.default
        patches.wrap_reading(generator, self._files, self._cached, self._read)

    def _files(self, find: Callable[..., Any], paths: Any, *more: Any, **named: Any) -> Any:
        found: Collection[str] = find(paths, *more, **named)
        generator = self.generator
        for_articles = paths is generator.settings["ARTICLE_PATHS"] and "extensions" not in named
        if not (for_articles and isinstance(generator, ArticlesGenerator) and self.library.names):
            return found
        files = {file for file in found if self._absolute(file) not in self.library.names}
        for path in self.library.names:
            file = relative_path(path, generator.path)
            # Known as a source even if it is skipped, it is never copied as a static file.
            generator.context["generated_content"].setdefault(file, None)
            if path in self.library.scenarios and not self.options.excludes(path):
                files.add(file)
        # In a fixed order, so that translations are listed alike in every build.
        return dict.fromkeys(sorted(files)).keys()

    def _cached(self, get: Callable[..., Any], file: str, default: Any = None) -> Any:
        cached = get(file, default)
        if cached is default:
            return default
        path = self._absolute(file)
        return default if path in self.library.names or posts.embeds(path) else cached

    def _read(self, read: Callable[..., Any], base_path: str, path: str, **named: Any) -> Any:
        file = self._absolute(path, base_path)
        is_page = named.get("content_class") is not pelican_contents.Article
        with self.library.noting():
            if file in self.library.scenarios:
                return self._read_scenario(file, named)
            if posts.embeds(file):
                named["content_class"] = contents.Page if is_page else contents.Article
                return self._read_post(file, base_path, named)
            try:
                content = read(base_path=base_path, path=path, **named)
            except Exception as error:
                self.dropped.append(unread.failure(file, error))
                raise
            if (refusal := unread.invalid(content)) and unread.looks_like_a_post(file, is_page):
                self.dropped.append(refusal)
            posts.check_unembedded(content, file)
            return content
        return pelican_contents.SkipStub(None, source_path=str(file))

    def _read_scenario(self, file: Path, named: dict[str, Any]) -> Any:
        source = self.library.scenarios[file].source
        named |= {"content_class": contents.ScenarioArticle, "fmt": "bayes"}
        with unread.refusing_failures(file):
            # Paths count from the scenarios folder, as a post's do from the content folder.
            article = self._scenario_readers.read_file(self.options.scenarios, file, **named)
        if isinstance(article, pelican_contents.SkipStub):
            return article
        if not article.slug:
            message = 'this file\'s name cannot name a page. Rename it, or add a line "slug: ...".'
            raise source.refusal([Mistake(message, Place())])
        if refusal := unread.invalid(article) or unread.unaddressable(article, "metadata"):
            raise refusal
        if article.status == "draft" and not article.save_as:
            return pelican_contents.SkipStub(None, source_path=str(file))
        return article

    def _read_post(self, file: Path, base_path: str, named: dict[str, Any]) -> Any:
        with unread.refusing_failures(file):
            post = self._post_readers.read_file(base_path, file, **named | {"fmt": "bayes"})
        if refusal := unread.invalid(post) or unread.unaddressable(post, "the header"):
            raise refusal
        return post

    @cached_property
    def _scenario_readers(self) -> Any:
        settings = self.generator.settings
        own = {
            # An article's typography is set already.
            "TYPOGRIFY": False,
            "EXTRA_PATH_METADATA": self.options.path_metadata,
            "DEFAULT_METADATA": {"lang": self.lang.lower(), **dict(settings["DEFAULT_METADATA"])},
        }
        readers = Readers(settings | own)
        readers.readers["bayes"] = BayesReader(readers.settings, self.library, self._context)
        return readers

    @cached_property
    def _post_readers(self) -> Any:
        settings = self.generator.settings
        ignored = [*settings["TYPOGRIFY_IGNORE_TAGS"], *_NOT_FOR_TYPOGRIFY]
        readers = Readers(settings | {"TYPOGRIFY_IGNORE_TAGS": ignored})
        readers.readers["bayes"] = posts.PostReader(readers, self.library, self._context)
        return readers

    @property
    def _context(self) -> Any:
        return self.generator.context

    def _absolute(self, file: str, base: str | None = None) -> Path:
        return Path(os.path.normpath(Path(base or self.generator.path, file).absolute()))
