"""Which language a scenario or a post asks for."""

from typing import NamedTuple

from pelican_bayes import PACKAGE

LOCALES = PACKAGE / "locales"
ENGLISH = "en"


class LanguageChoice(NamedTuple):
    """A site's settings."""

    default: str = ENGLISH
    # For the wording and the numbers of every page, whatever language the page is in.
    fixed: str | None = None

    def of(self, lang: str | None) -> str:
        return tidy_code(self.fixed or lang or self.default)


def tidy_code(lang: str) -> str:
    """As Pelican writes it: "de-ch"."""
    return lang.lower().replace("_", "-")


def shipped() -> list[str]:
    return sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())
