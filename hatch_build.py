"""Compiles the built-in templates as the package is built, so that no site's build has to."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from jinja2 import Environment, FileSystemLoader


class CompileTemplates(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(self.root, "plugins")))
        from pelican_bayes.article.wording import bare_environment
        from pelican_bayes.precompiled import COMPILED, THEME_OPTIONS, compile_templates

        if version == "editable":
            folder = COMPILED
            shutil.rmtree(folder, ignore_errors=True)
        else:
            # Removed when the build ends.
            self.scratch = TemporaryDirectory()
            folder = Path(self.scratch.name)
            build_data["force_include"][str(folder)] = "pelican_bayes/compiled"
        theme = FileSystemLoader(Path(self.root, "theme", "templates"))
        compile_templates(Environment(loader=theme, **THEME_OPTIONS), folder)
        compile_templates(bare_environment(), folder)
