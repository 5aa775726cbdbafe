"""The bundled theme in each of a site's languages, with a front page and a reading order."""

from functools import cache, cached_property
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from .defaults import DEFAULT_CATEGORY
from .options import Options
from .reading_order import ReadingOrder

if TYPE_CHECKING:
    from pelican_bayes.report.catalogue import Catalogue
    from pelican_bayes.report.catalogues import Catalogues


class Edition:
    def __init__(self, site: "Editions", lang: str) -> None:
        self.site, self.lang, self.settings = site, lang, site.settings
        self.is_main = lang == site.main_lang
        own = self.settings if self.is_main else site.options.site_in(lang)
        self.name = own.get("SITENAME", self.settings["SITENAME"])
        self.subtitle = own.get("SITESUBTITLE", "")
        self.message = cache(self._message)

    @cached_property
    def articles(self) -> list[Any]:
        """As Pelican's own front page does, the main one lists those that it has no version of."""
        originals = self.site.context["articles"]
        if self.is_main:
            return list(originals)
        return [own for article in originals if (own := self.version_of(article)).lang == self.lang]

    @cached_property
    def order(self) -> ReadingOrder:
        return ReadingOrder(self.articles)

    @cached_property
    def home(self) -> str:
        main = PurePosixPath(self.settings.get("INDEX_SAVE_AS") or "index.html")
        has_own = self in self.site.others
        return str(main.with_stem(f"{main.stem}-{self.lang}") if has_own else main)

    @property
    def feed(self) -> str | None:
        own = self in self.site.others and self.settings.get("TRANSLATION_FEED_ATOM")
        return own.format(lang=self.lang) if own else self.settings.get("FEED_ALL_ATOM")

    @cached_property
    def language_name(self) -> str:
        """As its own speakers call it."""
        from pelican_bayes.report.language.locales import locale_of

        locale = locale_of(self.lang)
        name = (locale and locale.display_name) or self.lang
        return name[0].upper() + name[1:]

    @cached_property
    def direction(self) -> str:
        return self._say.language.locale.text_direction

    def version_of(self, content: Any) -> Any:
        """The one in this language, or else the one given."""
        versions = (other for other in content.translations if other.save_as)
        return next((other for other in versions if other.lang == self.lang), content)

    def name_of(self, topic: Any) -> Any:
        return self.message("theme-default-topic") if topic.name == DEFAULT_CATEGORY else topic

    def date_of(self, article: Any) -> str:
        """Pelican's own has English months, unless the site has set a format for this language."""
        language = self._say.language
        if language.is_english or self.lang in self.settings["DATE_FORMATS"]:
            return str(article.locale_date).lstrip("0")
        from babel.dates import format_date

        return format_date(article.date.date(), "long", language.locale)

    def _message(self, id: str, **values: str | int) -> Markup:
        with self._say.language.in_use():
            return self._say(id, **values).html

    @cached_property
    def _say(self) -> "Catalogue":
        return self.site.catalogues.of(self.lang)


class Editions:
    """Asked only once Pelican has read everything."""

    def __init__(self, settings: dict[str, Any], context: dict[str, Any]) -> None:
        self.settings, self.context = settings, context
        self.main_lang = settings["DEFAULT_LANG"].lower()
        self.of = cache(lambda lang: Edition(self, lang))

    @cached_property
    def others(self) -> list[Edition]:
        """Those with a front page of their own. pelican-i18n-subsites makes whole sites instead."""
        if self.settings.get("I18N_SUBSITES") or "index" not in self.settings["DIRECT_TEMPLATES"]:
            return []
        versions = (x for one in self.context["articles"] for x in (one, *one.translations))
        langs = {article.lang for article in versions if article.save_as} - {self.main_lang}
        return [self.of(lang) for lang in sorted(langs)]

    @property
    def every(self) -> list[Edition]:
        return [self.of(self.main_lang), *self.others]

    @cached_property
    def options(self) -> Options:
        return Options(self.settings)

    @cached_property
    def catalogues(self) -> "Catalogues":
        # Other themes never pay for Fluent.
        from pelican_bayes.report.catalogues import Catalogues

        return Catalogues(self.options.templates, self.options.language)

    def write_front_pages(self, generator: Any, writer: Any) -> None:
        for edition in self.others:
            writer.write_file(
                edition.home,
                generator.get_template("index"),
                self.context,
                relative_urls=self.settings["RELATIVE_URLS"],
                template_name="index",
                url=edition.home,
                articles=edition.articles,
                front_lang=edition.lang,
            )
