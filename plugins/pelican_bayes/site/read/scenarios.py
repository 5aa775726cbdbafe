"""Pelican's reader for scenarios."""

from pathlib import Path
from typing import Any

from pelican.contents import Article
from pelican.readers import BaseReader
from pelican.urlwrappers import Author, Category, Tag

from pelican_bayes.article.rendered import METADATA_KEYS, Rendered
from pelican_bayes.scenario.mistakes import Mistake, Place, Source, noted, quoted
from pelican_bayes.site.render.library import Library

from .contents import offer, slug_of
from .text import Escaped, escaped

_NAMED = {"tags": Tag, "category": Category, "author": Author, "authors": Author}
# These are not shown to readers, and escaping would change them.
_VERBATIM = ("slug", "status", "url", "save_as", "template", "date_format", "timezone")
_PELICANS_OWN = {"settings", "metadata", "source_path", "translations", *dir(Article)}


class MetadataReader(BaseReader):  # type: ignore[misc]
    # It is handed its files. Other YAML in a site is none of its business.
    file_extensions = ()

    def metadata(self, source: Source, rendered: Rendered) -> dict[str, Any]:
        """What the author typed, as Pelican takes it. Raises a `Refusal` for what it cannot."""
        metadata = {}
        mistakes: list[Mistake] = []
        for key, value in rendered.metadata.items():
            with noted(mistakes):
                metadata[key] = self._processed(key, value, rendered.places[key])
        for key, (value, place) in rendered.headers.items():
            with noted(mistakes):
                _check_header(key, place)
                metadata[key] = self._processed(key, value, place)
        if mistakes:
            raise source.refusal(mistakes)
        return metadata

    def _processed(self, key: str, value: Any, place: Place) -> Any:
        if key in ("tags", "authors"):
            names = (
                value if isinstance(value, list) else map(str, self.process_metadata(key, value))
            )
            return list(dict.fromkeys(self._named(key, name, place) for name in names))
        if key in _NAMED:
            return self._named(key, value, place)
        if key == "lang":
            return value.lower().replace("_", "-")
        if isinstance(value, list):
            if key in (*_VERBATIM, "modified", "translation"):
                raise Mistake(f'"{key}" takes one value, not a list.', place)
            return [escaped(item) for item in value]
        if not isinstance(value, str) or key in _VERBATIM:
            return value
        try:
            value = self.process_metadata(key, value)
        except ValueError as error:
            raise Mistake(f'Pelican cannot read this "{key}": {error}.', place) from None
        return escaped(value) if isinstance(value, str) else value

    def _named(self, key: str, name: str, place: Place) -> Any:
        wrapper = _NAMED[key](escaped(name), self.settings)
        # Or a theme that does escape it would do so twice.
        wrapper.__html__ = wrapper.name.__html__
        if not wrapper.slug:
            message = f"{quoted(name)} gets a page of its own, so it needs a letter or a digit."
            raise Mistake(message, place)
        return wrapper


class BayesReader(MetadataReader):
    def __init__(self, settings: dict[str, Any], library: Library, context: dict[str, Any]) -> None:
        super().__init__(settings)
        self.library, self.context = library, context

    def read(self, source_path: str) -> tuple[str, dict[str, Any]]:
        source, rendered = self.library.scenarios[Path(source_path)]
        metadata = offer(rendered, self.context) | {"bayes_question": Escaped(rendered.question)}
        # For addresses that use {path}, which would otherwise lead out of the content folder.
        metadata["path"] = self.library.names[Path(source_path)] + Path(source_path).suffix
        if rendered.original:
            metadata["slug"] = slug_of(Path(rendered.original).stem)
        if "summary" in rendered.places:
            metadata["summary"] = rendered.summary
        return rendered.html, metadata | self.metadata(source, rendered)


def _check_header(key: str, place: Place) -> None:
    if key in METADATA_KEYS or key == "summary":
        raise Mistake(f'"{key}" is a key of the scenario itself. Move it out of "metadata".', place)
    if key.startswith(("_", "bayes_")) or key in _PELICANS_OWN - {"url", "save_as"}:
        raise Mistake(f'Pelican uses the name "{key}" itself. Choose another.', place)
