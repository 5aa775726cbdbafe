"""The plugin's settings."""

import re
from contextlib import suppress
from os import PathLike
from os.path import normpath, realpath
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from pelican.utils import get_date

from pelican_bayes import THEME
from pelican_bayes.figures.kit.palette import Palette
from pelican_bayes.report.language.choice import LanguageChoice, tidy_code
from pelican_bayes.scenario.files import entries_under, on_disk, scenario_files
from pelican_bayes.scenario.mistakes import Refusal, closest, quoted
from pelican_bayes.scenario.spreadsheets.table_files import TABLE_SUFFIX

from .paths import relative_path


class Options:
    def __init__(self, settings: dict[str, Any], main_lang: str | None = None) -> None:
        """In a subsite, `main_lang` is the main site's, which a scenario with no `lang` keeps."""
        self.settings = settings
        self.content = Path(normpath(Path(settings["PATH"]).absolute()))
        # Folders are found beside the content folder, unless the site keeps its content at the top.
        self.root = self.content if _is_top(self.content) else self.content.parent
        self.scenarios = self._folder("BAYES_SCENARIOS") or self.root / "scenarios"
        self.templates = self._folder("BAYES_TEMPLATES")
        fixed = settings.get("BAYES_LANG")
        self.language = LanguageChoice(main_lang or settings["DEFAULT_LANG"], fixed and str(fixed))
        self.has_own_theme = Path(settings["THEME"]) == Path(THEME)
        self.cache = self.root / settings["CACHE_PATH"] / "bayes"
        try:
            chosen = Palette(settings.get("BAYES_COLORS") or ()).chosen
        except ValueError as error:
            raise Refusal(f"BAYES_COLORS: {error}") from None
        except TypeError:
            raise Refusal('BAYES_COLORS: give a list of colours, like ["#1663a5"].') from None
        self.colours = tuple(c if isinstance(c, str) else tuple(c) for c in chosen)

    @property
    def watched(self) -> list[Path]:
        """Our folders, and those that links lead to. A table can be nowhere else."""
        paths = [folder for folder in (self.scenarios, self.templates) if folder]
        with suppress(Refusal):
            for link in filter(Path.is_symlink, entries_under(self.scenarios)):
                if link.is_dir():
                    paths.append(link)
                elif re.fullmatch(rf"(?i:\.ya?ml)|{TABLE_SUFFIX}", link.suffix):
                    # Its folder, since programs save a file by replacing it.
                    paths.append(Path(realpath(link)).parent)
        return sorted({path.resolve() for path in set(paths) if path.exists()})

    @property
    def shows_cards(self) -> bool:
        """The bundled theme can name a picture for sharing only if the site has an address."""
        changed = not self.has_own_theme or self.settings["THEME_TEMPLATES_OVERRIDES"]
        return bool(changed) or "://" in self.settings["SITEURL"]

    @property
    def path_metadata(self) -> dict[str, Any]:
        """EXTRA_PATH_METADATA, with its paths counted from the scenarios folder."""
        extra = self.settings["EXTRA_PATH_METADATA"]
        return {self._within(path): metadata for path, metadata in extra.items()}

    def site_in(self, lang: str) -> dict[str, str]:
        """The site's name and subtitle in another language."""
        try:
            sites = dict(self.settings.get("BAYES_TRANSLATIONS") or {})
            return {tidy_code(code): dict(site) for code, site in sites.items()}.get(lang, {})
        except (TypeError, ValueError, AttributeError):
            example = '{"de": {"SITENAME": "Mein Blog", "SITESUBTITLE": "Geschichten"}}'
            raise Refusal(f"BAYES_TRANSLATIONS: write it as in {example}.") from None

    def excludes(self, file: Path) -> bool:
        """By ARTICLE_EXCLUDES, which Pelican fills with PAGE_PATHS by itself."""
        named = set(self.settings["ARTICLE_EXCLUDES"]) - set(self.settings["PAGE_PATHS"])
        folders = filter(None, map(self._within, named))
        return any(file.is_relative_to(self.scenarios / folder) for folder in folders)

    def scenario_files(self) -> list[Path]:
        return scenario_files(self.scenarios, self.settings["IGNORE_FILES"])

    def check_folders(self) -> None:
        for key, folder in (
            ("BAYES_SCENARIOS", self.scenarios),
            ("BAYES_TEMPLATES", self.templates),
        ):
            if folder and self.settings.get(key) and not folder.is_dir():
                raise Refusal(f"{key}: there is no folder {folder}. Create it, or fix the setting.")

    def check_reading(self) -> None:
        """Pelican uses these for every file, and would blame each."""
        try:
            ZoneInfo(zone := self.settings["TIMEZONE"])
        except (KeyError, ValueError, TypeError, OSError):
            raise Refusal(f"TIMEZONE: {unknown_zone(str(zone))}") from None
        for key, read in (
            ("DEFAULT_DATE", lambda date: date == "fs" or get_date(date)),
            ("FILENAME_METADATA", re.compile),
            ("PATH_METADATA", re.compile),
        ):
            try:
                if isinstance(value := self.settings.get(key), str) and value:
                    read(value)
            except (ValueError, re.error) as error:
                raise Refusal(f"{key}: Pelican cannot read this setting: {error}.") from None

    def check_address(self) -> None:
        """Browsers take "example.org/blog" for a folder of that name."""
        for key in ("SITEURL", "FEED_DOMAIN"):
            address = self.settings.get(key) or ""
            if address and not re.match(r"[A-Za-z]+://|[./]", address):
                raise Refusal(f'{key}: an address starts with https://, as in "https://{address}".')

    def _within(self, path: str) -> str:
        """Authors write "wip", "scenarios/wip" or "../scenarios/wip", and mean the same."""
        for start in (self.content, self.root):
            if (full := on_disk(Path(normpath(start / path)))).is_relative_to(self.scenarios):
                return "/".join(full.relative_to(self.scenarios).parts)
        found = on_disk(self.scenarios / path)
        return path if found == self.scenarios / path else relative_path(found, self.scenarios)

    def _folder(self, setting: str) -> Path | None:
        if not self.settings.get(setting):
            return None
        if not isinstance(self.settings[setting], str | PathLike):
            raise Refusal(f'{setting}: give one folder\'s name in quotes, such as "my-folder".')
        return on_disk(Path(normpath(self.root / self.settings[setting])))


def unknown_zone(zone: str) -> str:
    meant = closest(zone, sorted(available_timezones()))
    advice = f'Did you mean "{meant}"?' if meant else 'Write one such as "Europe/Paris" or "UTC".'
    return f"{quoted(zone)} is not a time zone. {advice}"


def _is_top(folder: Path) -> bool:
    if (folder / "pelicanconf.py").exists():
        return True
    return folder == Path.cwd() and not (folder.parent / "pelicanconf.py").exists()
