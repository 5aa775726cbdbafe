"""The plugin's settings."""

from fnmatch import fnmatch
from os import PathLike
from os.path import normpath
from pathlib import Path
from typing import Any

from ..figures.palette import Palette
from ..scenario.files import scenario_files
from ..scenario.mistakes import Refusal


class Options:
    def __init__(self, settings: dict[str, Any]) -> None:
        self.settings = settings
        self.content = Path(settings["PATH"]).absolute()
        # Folders are found beside the content folder, unless the site keeps its content at the top.
        self.root = self.content if _is_top(self.content) else self.content.parent
        self.scenarios = self._folder("BAYES_SCENARIOS") or self.root / "scenarios"
        self.templates = self._folder("BAYES_TEMPLATES")
        self.cache = self.root / settings["CACHE_PATH"] / "bayes"
        try:
            chosen = Palette(settings.get("BAYES_COLORS") or ()).chosen
        except ValueError as error:
            raise Refusal(f"BAYES_COLORS: {error}") from None
        except TypeError:
            raise Refusal('BAYES_COLORS: give a list of colours, like ["#1663a5"].') from None
        self.colours = tuple(c if isinstance(c, str) else tuple(c) for c in chosen)

    @property
    def folders(self) -> list[Path]:
        return [folder for folder in (self.scenarios, self.templates) if folder and folder.is_dir()]

    def scenario_files(self) -> list[Path]:
        ignored, depth = self.settings["IGNORE_FILES"], len(self.scenarios.parts)
        return [
            path
            for path in scenario_files(self.scenarios)
            if not any(fnmatch(part, pattern) for part in path.parts[depth:] for pattern in ignored)
        ]

    def _folder(self, setting: str) -> Path | None:
        if not self.settings.get(setting):
            return None
        if not isinstance(self.settings[setting], str | PathLike):
            raise Refusal(f'{setting}: give one folder\'s name in quotes, such as "my-folder".')
        folder = Path(normpath(self.root / self.settings[setting]))
        if not folder.is_dir():
            raise Refusal(f"{setting}: there is no folder {folder}. Create it, or fix the setting.")
        return folder


def _is_top(folder: Path) -> bool:
    if (folder / "pelicanconf.py").exists():
        return True
    return folder == Path.cwd() and not (folder.parent / "pelicanconf.py").exists()
