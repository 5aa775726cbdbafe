"""A site's scenarios and the posts that embed them, rendered for one build."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pelican_bayes.article.rendered import Post, Rendered
from pelican_bayes.report.language.choice import tidy_code
from pelican_bayes.scenario.files import composed, misnamed_files, read_source
from pelican_bayes.scenario.mistakes import Mistake, Place, Refusal, Source, quoted, suggestion
from pelican_bayes.scenario.originals import translated_from
from pelican_bayes.site.options import Options

from .cache import Cache
from .rendering import CachedRenderer, Job

_log = logging.getLogger(__name__)
# A path is slow to make and to hash, and each is asked for many times.
_path = cache(Path)


def _stem(path: Path) -> str:
    return composed(path.stem)


class Entry(NamedTuple):
    source: Source
    rendered: Rendered


class Library:
    def __init__(self, options: Options, check_only: bool) -> None:
        self.options, self.check_only = options, check_only
        # Each file's path within the scenarios folder, without its suffix.
        self.names: dict[Path, str] = {}
        self.scenarios: dict[Path, Entry] = {}
        self.posts: dict[Path, Entry] = {}
        self.refusals: list[Refusal] = []
        self.warnings: list[str] = []

    def __contains__(self, content: Any) -> bool:
        """By its file, since other plugins replace one content object with another."""
        name = getattr(content, "source_path", None)
        return isinstance(name, str) and (
            _path(name) in self.scenarios or _path(name) in self.posts
        )

    def entry(self, content: Any) -> Entry:
        path = _path(content.source_path)
        return self.scenarios.get(path) or self.posts[path]

    @property
    def in_use(self) -> bool:
        """A blog that merely has the plugin installed is built as if it had not."""
        return bool(self.names) or self.options.has_own_theme

    @cached_property
    def stems(self) -> tuple[str, ...]:
        return tuple(map(_stem, self.names))

    @cached_property
    def _renderer(self) -> CachedRenderer:
        return CachedRenderer(self.options, self.check_only)

    @property
    def cache(self) -> Cache:
        return self._renderer.cache

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refusals.append(refusal)

    def find_scenarios(self) -> None:
        for path in self.options.scenario_files():
            name = path.relative_to(self.options.scenarios).with_suffix("").as_posix()
            self.names[path] = composed(name)

    def read_scenarios(self) -> None:
        """All at once, before Pelican asks for each, so that several processes can share them."""
        options, jobs = self.options, {}
        options.check_folders()
        options.check_reading()
        self.find_scenarios()
        for path in self.names:
            with self.noting():
                jobs[path] = Job({_stem(path): read_source(path)})
        if self.in_use:
            options.check_address()
        self.warnings = misnamed_files(options.scenarios, options.settings["IGNORE_FILES"])
        for warning in self.warnings:
            _log.warning("%s", warning)
        results = self._renderer.render(list(jobs.values())) if jobs else []
        for (path, job), result in zip(jobs.items(), results, strict=True):
            if isinstance(result, Refusal):
                self.refusals.append(result)
            else:
                self.scenarios[path] = Entry(job.scenarios[_stem(path)], result)

    def render_post(
        self, path: Path, post: Post, source: Source, wanted: list[str], place: Place
    ) -> Rendered | None:
        """`wanted` are the scenarios that its header names, at that place.

        None if one of them has mistakes of its own, which are told already.
        """
        files = self.files_called(wanted, source, place, post.lang)
        if set(files.values()) - self.scenarios.keys():
            return None
        scenarios = {name: self.scenarios[file].source for name, file in files.items()}
        [result] = self._renderer.render([Job(scenarios, (post, source), self.stems)])
        if isinstance(result, Refusal):
            raise result
        self.posts[path] = Entry(source, result)
        return result

    def files_called(
        self, wanted: list[str], source: Source, place: Place, lang: str | None
    ) -> dict[str, Path]:
        """By the names that a post's placeholders use, and in its language if they can be."""
        code = tidy_code(lang or self.options.language.default)
        files: dict[str, Path] = {}
        for file in dict.fromkeys(self._file_called(name, source, place) for name in wanted):
            # Two files of one name are told apart by their folders.
            stem = self.names[file].replace("/", "-") if _stem(file) in files else _stem(file)
            own = (self._translations.get((file, x)) for x in (code, code.partition("-")[0]))
            files[stem] = next(filter(None, own), file)
        return files

    @cached_property
    def _translations(self) -> dict[tuple[Path, str], Path]:
        """By their original and their language."""
        found = {}
        for path in self.names:
            with suppress(Refusal):
                source = (
                    self.scenarios[path].source if path in self.scenarios else read_source(path)
                )
                if translated := translated_from(source):
                    original, lang = translated
                    found[original, tidy_code(lang or self.options.language.default)] = path
        return found

    def tidy_cache(self) -> None:
        if self.options.cache.is_dir():
            self._renderer.drop_unused()

    def _file_called(self, bare: str, source: Source, place: Place) -> Path:
        found = [path for path, name in self.names.items() if name == bare]
        found = found or [path for path in self.names if _stem(path) == bare]
        found = [path for path in found if path not in self._translations.values()] or found
        if len(found) == 1:
            return found[0]
        if found:
            options = " or ".join(quoted(self.names[path]) for path in found)
            message = f"several scenario files are called {quoted(bare)}. Write {options}."
        else:
            message = f"there is no scenario file called {quoted(bare)}. "
            message += suggestion(bare, self.names.values())
        raise source.refusal([Mistake(message, place)])
