"""A site's catalogue for each of its languages."""

from pathlib import Path

from babel import Locale

from pelican_bayes.scenario.syntax.notation import Notation

from .catalogue import Catalogue
from .language.choice import ENGLISH, LanguageChoice, shipped, tidy_code
from .language.language import PLAIN_ENGLISH, Language
from .language.locales import locale_of
from .language.rewording import OwnMessage, own_messages


class Catalogues:
    def __init__(
        self,
        folder: Path | None = None,
        choice: LanguageChoice = LanguageChoice(),  # noqa: B008
    ) -> None:
        """`folder` holds a site's own wording."""
        self.choice = choice
        self._own = own_messages(folder) if folder else {}
        self._known = {*shipped(), *(code.partition("-")[0] for code in self._own)}
        self._made: dict[Locale, Catalogue] = {}

    def of(self, lang: str | None) -> Catalogue:
        """For a scenario or a post with this `lang`."""
        return self._of(self._locale(self.choice.of(lang)))

    def notation(self, lang: str | None) -> Notation:
        return self.of(lang).language.notation

    def _of(self, locale: Locale) -> Catalogue:
        if locale not in self._made:
            english = None if locale.language == ENGLISH else self._english
            self._made[locale] = Catalogue(locale, self._messages(locale), english)
        return self._made[locale]

    @property
    def _english(self) -> Language:
        return self._of(self._locale(ENGLISH)).language

    def _locale(self, code: str) -> Locale:
        """A language with no catalogue stays wholly English, numbers included."""
        locale = locale_of(code) if code != ENGLISH else None
        return locale if locale and locale.language in self._known else Locale.parse(PLAIN_ENGLISH)

    def _messages(self, locale: Locale) -> dict[str, OwnMessage]:
        """Files in no language's folder reword the site's main language."""
        is_main = locale.language == self._locale(self.choice.of(None)).language
        folders = ("",) * is_main + (locale.language, tidy_code(str(locale)))
        return {id: own for name in folders for id, own in self._own.get(name, {}).items()}
