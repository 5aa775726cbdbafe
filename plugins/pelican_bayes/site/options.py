"""The plugin's settings."""

from fnmatch import fnmatch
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
        at_top = self.content == Path.cwd() or (self.content / "pelicanconf.py").exists()
        self.root = self.content if at_top else self.content.parent
        self.scenarios = self._folder("BAYES_SCENARIOS") or self.root / "scenarios"
        self.templates = self._folder("BAYES_TEMPLATES")
        self.cache = self.root / settings["CACHE_PATH"] / "bayes"
        try:
            chosen = Palette(settings.get("BAYES_COLORS", ())).chosen
        except (ValueError, TypeError) as error:
            raise Refusal(f"BAYES_COLORS: {error}") from None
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
        folder: Path = self.root / self.settings[setting]
        if not folder.is_dir():
            raise Refusal(f"{setting}: there is no folder {folder}. Create it, or fix the setting.")
        return folder
