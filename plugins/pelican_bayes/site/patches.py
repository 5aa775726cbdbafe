"""Every place where the plugin reaches past Pelican's signals.

tests/site/test_patches.py fails if Pelican changes any of them.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import pelican
from pelican.contents import Content

# Called with the method that it stands in for, and then with that method's arguments.
Wrapper = Callable[..., Any]

_autoreload, _wait_for_changes = pelican.autoreload, pelican.wait_for_changes
# Whether `pelican --autoreload` is running, and the folders that it should watch too.
autoreloading = False
also_watched: list[str] = []


def _wrap(owner: Any, **wrappers: Wrapper) -> None:
    for name, wrapper in wrappers.items():
        setattr(owner, name, partial(wrapper, getattr(owner, name)))


def wrap_run(site: Any, run: Wrapper) -> None:
    """No signal is sent when a build fails, and that is when the last site must be put back."""
    _wrap(site, run=run)


def wrap_reading(generator: Any, files: Wrapper, cached: Wrapper, read: Wrapper) -> None:
    """Pelican picks a reader by suffix alone, and caches by the time of one file alone."""
    _wrap(generator, get_files=files, get_cached_data=cached)
    _wrap(generator.readers, read_file=read)


def wrap_writing(generators: list[Any], page: Wrapper, feed: Wrapper, open_file: Wrapper) -> None:
    """No signal comes before a file is written, and a plugin may bring its own writer.

    `open_file` is first given the names that the writer will refuse to write a second time.
    """

    def generate_output(generate: Wrapper, writer: Any) -> None:
        opening = partial(open_file, writer._written_files)
        _wrap(writer, write_file=page, write_feed=feed, _open_w=opening)
        generate(writer)

    _wrap(generators[0], generate_output=generate_output)


def after_writing(generators: list[Any], step: Callable[[], None]) -> None:
    """Other plugins' receivers of `finalized` would come first."""

    def generate_output(generate: Wrapper, writer: Any) -> None:
        generate(writer)
        step()

    _wrap(generators[-1], generate_output=generate_output)


def wrap_source_copying(generators: Iterable[Any], copy: Wrapper) -> None:
    """OUTPUT_SOURCES copies each article's file as it is, with no signal."""
    for generator in generators:
        if isinstance(generator, pelican.generators.SourceFileGenerator):
            _wrap(generator, _create_source=copy)


def html_of(content: Any) -> str:
    """With its links unresolved, and as other plugins have left it."""
    return str(content._content)


def forget_contents() -> None:
    """Pelican remembers every article's text for good, which would fill a long preview."""
    Content.get_content.cache.clear()
    Content.get_summary.cache.clear()


def follow_autoreload() -> None:
    """A plugin is not told of --autoreload, and cannot add to what it watches."""
    pelican.autoreload = autoreload


def autoreload(*arguments: Any) -> None:
    global autoreloading
    autoreloading = True
    pelican.wait_for_changes = _wait_for_more_changes
    _autoreload(*arguments)


def _wait_for_more_changes(settings_file: str, settings: dict[str, Any]) -> Any:
    watched = [*settings["STATIC_PATHS"], *also_watched]
    return _wait_for_changes(settings_file, settings | {"STATIC_PATHS": watched})
