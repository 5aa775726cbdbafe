"""One build of a site, followed through Pelican's signals."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pelican import signals
from pelican.contents import Content

from ..article.finished import Finished
from ..scenario.files import read_source
from ..scenario.mistakes import Mistake, Place, Refusal, Source
from . import posts
from .articles import ScenarioArticle, as_article, shelve
from .clashes import clashes
from .options import Options
from .output import Ledger, set_aside
from .text import guard_striptags, unescape_feed_item
from .workshop import Job, Workshop

# Feed readers run no scripts and load no styles.
_NOT_FOR_FEEDS = re.compile(
    r"<form hidden>.*?</form>|<script\b.*?</script>|<link\b[^>]*>", re.DOTALL
)


class _Proofread(Exception):
    """Stops Pelican before it writes anything."""


class Build:
    def __init__(self, pelican: Any, proofread_only: bool = False) -> None:
        self.pelican, self.proofread_only = pelican, proofread_only
        self.options = Options(pelican.settings)
        self.output = Path(pelican.output_path).absolute()
        self.ledger = Ledger(self.output)
        self.files = self.options.scenario_files()
        self.refusals: list[Refusal] = []
        self.scenarios: dict[Path, tuple[Source, Finished]] = {}
        # Every article, post and page that has something from a scenario in it.
        self.contents: dict[Any, Finished] = {}
        self.written: list[str] = []

    @cached_property
    def workshop(self) -> Workshop:
        return Workshop(self.options, self.proofread_only)

    def run(self, run_pelican: Callable[[], None]) -> None:
        """Raises one `Refusal` for all that is wrong, with the output as it was."""
        self._read_scenarios()
        # Pelican remembers every article's text for good, which would fill a long preview's memory.
        for memo in ("get_content", "get_summary"):
            vars(Content)[memo].cache.clear()
        receivers = {
            signals.generator_init: self._guard_theme,
            signals.article_generator_pretaxonomy: self._add_articles,
            signals.article_generator_finalized: self._fill_posts,
            signals.page_generator_finalized: self._fill_posts,
            signals.all_generators_finalized: self._commit,
            signals.content_written: self._page_written,
            signals.feed_generated: self._tidy_feed,
            signals.feed_written: self._feed_written,
        }
        with ExitStack() as stack:
            for signal, receiver in receivers.items():
                stack.enter_context(signal.connected_to(receiver))
            stack.enter_context(self._undoable_deletion())
            stack.enter_context(suppress(_Proofread))
            run_pelican()
            self.ledger.close(self.written)
            if self.files:
                self.workshop.cache.keep_only(self.workshop.used)

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refusals.append(refusal)

    @contextmanager
    def _undoable_deletion(self) -> Iterator[None]:
        pelican, deleting = self.pelican, self.pelican.delete_outputdir
        # Pelican itself deletes nothing if the content is inside the output.
        safe = not self.options.content.resolve().is_relative_to(self.output.resolve())
        with ExitStack() as stack:
            if self.refusals or self.proofread_only:
                pelican.delete_outputdir = False
                stack.callback(setattr, pelican, "delete_outputdir", deleting)
            elif deleting and safe and self.output.is_dir():
                store = self.options.cache.parent
                stack.enter_context(set_aside(self.output, pelican.output_retention, store))
            yield

    def _is_ours(self, generator: Any) -> bool:
        """Some plugins run a second Pelican inside the first."""
        return generator.settings is self.pelican.settings

    def _read_scenarios(self) -> None:
        jobs = {}
        for path in self.files:
            with self._noting():
                jobs[path] = Job(read_source(path), path.stem)
        results = self.workshop.finish(list(jobs.values())) if jobs else []
        for (path, job), result in zip(jobs.items(), results, strict=True):
            if isinstance(result, Refusal):
                self.refusals.append(result)
            else:
                self.scenarios[path] = job.source, result

    def _guard_theme(self, generator: Any) -> None:
        guard_striptags(generator.env)

    def _add_articles(self, generator: Any) -> None:
        if not self._is_ours(generator):
            return
        articles = {}
        for path, (source, finished) in self.scenarios.items():
            with self._noting():
                if article := as_article(generator, path, source, finished):
                    articles[article] = finished
        shelve(generator, list(articles))
        self.contents |= articles

    def _fill_posts(self, generator: Any) -> None:
        if not self._is_ours(generator):
            return
        context, folder = generator.context, self.options.scenarios
        embedding = [c for c in context["generated_content"].values() if c and posts.embeds(c)]
        waiting = [content for content in embedding if content not in self.contents]
        if not waiting:
            return
        names = {path: path.relative_to(folder).with_suffix("").as_posix() for path in self.files}
        jobs = {}
        for content in waiting:
            self.contents[content] = Finished()
            with self._noting():
                post, source = posts.as_post(content)
                path = posts.scenario_of(content, source, names)
                if path in self.scenarios:
                    jobs[content] = Job(self.scenarios[path][0], path.stem, (post, source))
        for content, result in zip(jobs, self.workshop.finish(list(jobs.values())), strict=True):
            if isinstance(result, Refusal):
                self.refusals.append(result)
            else:
                posts.fill(content, result, context)
                self.contents[content] = result

    def _commit(self, generators: list[Any]) -> None:
        """The last chance to refuse. After this, Pelican writes."""
        if not self._is_ours(generators[0]):
            return
        paths = {content: content.save_as for content in self.contents}
        articles = {c: path for c, path in paths.items() if isinstance(c, ScenarioArticle)}
        for article, message in clashes(articles, generators[0].context) if articles else ():
            source, finished = self.scenarios[Path(article.source_path)]
            mistake = Mistake(message, finished.places.get("slug", Place()))
            self.refusals.append(source.refusal([mistake]))
        if self.refusals:
            raise Refusal("\n".join(dict.fromkeys(map(str, self.refusals))))
        if self.proofread_only:
            raise _Proofread
        # A draft that the site does not publish must not leave its figures or its file either.
        published = {content: os.path.normpath(path) for content, path in paths.items() if path}
        self.ledger.enter({Path(path).as_posix(): None for path in published.values()})
        assets = (self.contents[content].assets for content in published)
        self.ledger.write_assets({name: data for own in assets for name, data in own.items()})

    def _page_written(self, path: str, context: dict[str, Any]) -> None:
        # A list of articles is ours to clear away if it lists a scenario.
        listing = not (context.get("article") or context.get("page"))
        listed = context["articles"] if listing else ()
        self._note_written(path, any(article in self.contents for article in listed))

    def _our_items(self, feed: Any) -> list[dict[str, Any]]:
        site = self.pelican.settings["SITEURL"]
        links = ((item, item["link"].removeprefix(site).split("?")[0]) for item in feed.items)
        return [item for item, link in links if link.lstrip("/") in self._urls]

    @cached_property
    def _urls(self) -> set[str]:
        return {content.url.lstrip("/") for content in self.contents}

    def _tidy_feed(self, context: dict[str, Any], feed: Any) -> None:
        for item in self._our_items(feed):
            unescape_feed_item(item)
            for key in ("content", "description"):
                item[key] = item[key] and _NOT_FOR_FEEDS.sub("", item[key])

    def _feed_written(self, path: str, context: dict[str, Any], feed: Any) -> None:
        self._note_written(path, bool(self._our_items(feed)))

    def _note_written(self, path: str, ours: bool) -> None:
        within = os.path.relpath(path, self.output).replace(os.sep, "/")
        self.written.append(within)
        if ours:
            self.ledger.enter({within: None})
