"""Compiles the wording templates as the package is built, so that no site's build has to."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTemplates(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(self.root, "plugins")))
        from pelican_bayes.article.compiling import COMPILED, compile_templates

        if version == "editable":
            shutil.rmtree(COMPILED, ignore_errors=True)
            compile_templates(COMPILED)
        else:
            # Removed when the build ends.
            self.scratch = TemporaryDirectory()
            compile_templates(Path(self.scratch.name))
            build_data["force_include"][self.scratch.name] = "pelican_bayes/article/compiled"
