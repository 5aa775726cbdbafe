"""Following what Pelican writes, so that it can be undone now or cleared away later."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from io import StringIO
from pathlib import Path
from typing import Any

from pelican import signals

from pelican_bayes.article.assets import FOLDER
from pelican_bayes.site import feeds, patches, undated
from pelican_bayes.site.options import Options
from pelican_bayes.site.paths import relative_path
from pelican_bayes.site.render.library import Library

from .drafts import signposts
from .manifest import Manifest
from .undo import ASIDE, Undo


class Output:
    def __init__(self, pelican: Any, options: Options, library: Library, is_preview: bool) -> None:
        self.pelican, self.options, self.library = pelican, options, library
        self.is_preview = is_preview
        self.folder = Path(os.path.abspath(pelican.output_path))  # noqa: PTH100
        self.undo = Undo(self.folder, options.cache.parent)
        self._assets: dict[str, bytes] = {}
        # Paths within the output: pages that exist because of a scenario, and all that are written.
        self._ours: set[str] = set()
        self._written: set[str] = set()
        # In a preview, the site's own pictures and other files.
        self._static: set[str] = set()
        # The articles that the page or feed being written lists.
        self._listed: Iterable[Any] = ()

    @contextmanager
    def writing(self, within: Undo | None) -> Iterator[None]:
        """Ends with the new site and nothing stale, or else with the last site."""
        pelican = self.pelican
        with ExitStack() as stack:
            if within and self.folder.is_relative_to(within.output):
                self.undo = within
            else:
                stack.enter_context(self.undo)
            stack.enter_context(signals.feed_generated.connected_to(self._tidy_feed))
            if self._is_to_be_emptied():
                self.undo.empty(self.folder, pelican.output_retention)
                # The cache may be inside the content folder, where old pages would pass for posts.
                ignored = [*pelican.settings["IGNORE_FILES"], f"{ASIDE}*"]
                pelican.settings["IGNORE_FILES"] = list(dict.fromkeys(ignored))
            yield
            # pelican-minify takes these for HTML, and breaks them.
            self._write_assets(name for name in self._assets if name.endswith((".js", ".css")))
            Manifest(self.folder, self.undo).record(self._ours, self._asset_paths)

    def begin(self, ours: list[Any], contents: list[Any], generators: list[Any]) -> None:
        """Writes the figures of our own contents, and follows the writing of all else."""
        for content in ours:
            self._assets |= self.library.entry(content).rendered.assets
            self._ours.add(Path(os.path.normpath(content.save_as)).as_posix())
        # A name has a hash of the content in it, so most files need not be read.
        sizes = Manifest(self.folder, self.undo).untouched_assets()
        self._write_assets(n for n, data in self._assets.items() if sizes.get(n) != len(data))
        patches.wrap_writing(generators, self._write_page, self._write_feed, self._open)
        if self.is_preview:
            patches.after_writing(generators, lambda: self._finish_preview(contents, generators))
        patches.after_writing(generators, self._remove_stale)
        patches.wrap_source_copying(generators, self._copy_source)

    def _finish_preview(self, contents: list[Any], generators: list[Any]) -> None:
        """Nobody else writes in the preview's folder, so all of it is ours to clear away."""
        static = (file.save_as for file in generators[0].context["staticfiles"])
        self._static = {Path(os.path.normpath(path)).as_posix() for path in static}
        self._ours |= self._written
        for path, page in signposts(contents):
            if path not in self._ours and path not in self._static:
                self.undo.write({self.folder / path: page.encode()})
                self._ours.add(path)

    def _remove_stale(self) -> None:
        """Before other plugins minify or index what is in the output."""
        Manifest(self.folder, self.undo).remove_all_but(
            self._ours | self._written | self._asset_paths
        )

    @property
    def _asset_paths(self) -> set[str]:
        return {f"{FOLDER}/{name}" for name in self._assets} | self._static

    def _write_assets(self, names: Iterable[str]) -> None:
        folder = self.folder / FOLDER
        files = ((folder / name, self._assets[name]) for name in names)
        if changed := {path: data for path, data in files if not _holds(path, data)}:
            self.undo.write(changed)

    def _is_to_be_emptied(self) -> bool:
        # Pelican deletes nothing if the content is inside the output.
        holds_content = self.options.content.resolve().is_relative_to(self.folder.resolve())
        wanted = self.pelican.delete_outputdir and not self.library.refusals
        return wanted and self.folder.is_dir() and not holds_content

    def _write_page(self, write: Callable[..., Any], *more: Any, **variables: Any) -> Any:
        self._listed = variables.get("articles", ())
        return write(*more, **variables)

    def _write_feed(
        self, write: Callable[..., Any], elements: Any, *more: Any, **named: Any
    ) -> Any:
        self._listed = undated.in_feed_order(elements, self.pelican.settings["FEED_MAX_ITEMS"])
        return write(self._listed, *more, **named)

    def _tidy_feed(self, context: dict[str, Any], feed: Any) -> None:
        # A second Pelican may be running inside this one.
        if context["OUTPUT_PATH"] == self.pelican.settings["OUTPUT_PATH"]:
            langs = {getattr(article, "lang", None) for article in self._listed}
            if self.library.in_use and len(langs) == 1:
                feed.feed["language"] = langs.pop()
            for article, item in zip(self._listed, feed.items, strict=False):
                if article in self.library:
                    undated.remove_date(item, article)
                    feeds.tidy(item, article, context["SITENAME"])

    @contextmanager
    def _open(
        self,
        taken: set[str],
        open_file: Callable[..., Any],
        name: str,
        encoding: str,
        override: bool = False,
    ) -> Iterator[StringIO]:
        """A page that has not changed is left as it is, though it still counts as `taken`."""
        yield (page := StringIO())
        within = relative_path(name, self.folder)
        self._written.add(within)
        # A list is ours to clear away if it has a scenario in it.
        if any(article in self.library for article in self._listed):
            self._ours.add(within)
        path, text = self.folder / within, page.getvalue()
        # Pelican ends lines as the system does.
        data = text.replace("\n", os.linesep).encode(encoding)
        if name in taken or override or _others_may_write() or not _holds(path, data):
            with self.undo.replacing(path), open_file(name, encoding, override) as file:
                file.write(text)
        taken.add(name)

    def _copy_source(self, copy: Callable[[Any], None], content: Any) -> None:
        """A scenario's source is the copy that its article offers, if it offers one."""
        if content not in self.library:
            copy(content)
            return
        source, rendered = self.library.entry(content)
        offered = [data for name, data in rendered.assets.items() if name.endswith(".yaml")]
        is_post = Path(content.source_path) in self.library.posts
        suffix = self.pelican.settings["OUTPUT_SOURCES_EXTENSION"]
        within = Path(content.save_as).with_suffix("").as_posix() + suffix
        if is_post or offered:
            self.undo.write({self.folder / within: source.text.encode() if is_post else offered[0]})
            self._ours.add(within)


def _others_may_write() -> bool:
    """Another plugin may alter a page, and only one that was set aside can be put back."""
    hooks = signals.get_writer, signals.content_written, signals.feed_written, signals.finalized
    return any(hook.receivers for hook in hooks)


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.read_bytes() == data
    except OSError:
        return False
