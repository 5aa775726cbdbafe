"""Following what Pelican writes, so that it can be undone now or cleared away later."""

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from pelican import signals

from ..article.finished import Finished
from . import feeds
from .ledger import Ledger
from .options import Options
from .undo import Undo


class Output:
    def __init__(self, pelican: Any, options: Options, contents: Mapping[Any, Finished]) -> None:
        """`contents` is filled during the build, with all that draws on a scenario."""
        self.pelican, self.options, self.contents = pelican, options, contents
        self.folder = Path(os.path.abspath(pelican.output_path))  # noqa: PTH100
        self.undo = Undo(self.folder, options.cache.parent)
        self.ledger = Ledger(self.undo)
        self.urls: set[str] = set()
        self.written: list[str] = []

    @contextmanager
    def writing(self, may_delete: bool) -> Iterator[None]:
        """Ends with the new site and nothing stale, or else with the last site."""
        pelican = self.pelican
        receivers = {
            signals.content_written: self._page_written,
            signals.feed_generated: self._tidy_feed,
            signals.feed_written: self._feed_written,
        }
        with self.undo, ExitStack() as stack:
            for signal, receiver in receivers.items():
                stack.enter_context(signal.connected_to(receiver))
            if may_delete and self._is_to_be_emptied():
                self.undo.empty(pelican.output_retention)
            stack.callback(setattr, pelican, "delete_outputdir", pelican.delete_outputdir)
            pelican.delete_outputdir = False
            # No signal comes before a file is written, and a plugin may bring its own writer.
            stack.callback(delattr, pelican, "_get_writer")
            pelican._get_writer = self._undoable_writer
            yield
        self.ledger.close(self.written)

    def begin(self, paths: Mapping[Any, str]) -> None:
        """Writes the figures of those contents that have a path to be saved at."""
        # A draft that the site does not publish must not leave its figures or its file either.
        published = {content: os.path.normpath(path) for content, path in paths.items() if path}
        self.urls = {content.url.lstrip("/") for content in published}
        self.ledger.enter({Path(path).as_posix(): None for path in published.values()})
        assets = (self.contents[content].assets for content in published)
        self.ledger.write_assets({name: data for own in assets for name, data in own.items()})

    def _is_to_be_emptied(self) -> bool:
        # Pelican deletes nothing if the content is inside the output.
        holds_content = self.options.content.resolve().is_relative_to(self.folder.resolve())
        return self.pelican.delete_outputdir and self.folder.is_dir() and not holds_content

    def _undoable_writer(self) -> Any:
        writer = type(self.pelican)._get_writer(self.pelican)
        open_file = writer._open_w

        def open_undoably(file: str, *arguments: Any, **options: Any) -> Any:
            self.undo.before_writing(file)
            return open_file(file, *arguments, **options)

        writer._open_w = open_undoably
        return writer

    def _page_written(self, path: str, context: dict[str, Any]) -> None:
        # A list of articles is ours to clear away if it lists a scenario.
        listing = not (context.get("article") or context.get("page"))
        listed = context.get("articles", ()) if listing else ()
        self._note(path, any(article in self.contents for article in listed))

    def _tidy_feed(self, context: dict[str, Any], feed: Any) -> None:
        for item in self._our_items(feed):
            feeds.tidy(item, context["SITENAME"])

    def _feed_written(self, path: str, context: dict[str, Any], feed: Any) -> None:
        self._note(path, bool(self._our_items(feed)))

    def _our_items(self, feed: Any) -> list[dict[str, Any]]:
        return feeds.items_at(self.urls, feed, self.pelican.settings["SITEURL"])

    def _note(self, path: str, ours: bool) -> None:
        within = os.path.relpath(path, self.folder).replace(os.sep, "/")
        self.written.append(within)
        if ours:
            self.ledger.enter({within: None})
