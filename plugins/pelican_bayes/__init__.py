"""Explainers of Bayes' rule, built by Pelican from YAML scenarios."""

from pathlib import Path

PACKAGE = Path(__file__).parent

# A wheel carries the theme inside the package; a checkout keeps it at the top level.
THEME = str(PACKAGE / "theme" if (PACKAGE / "theme").is_dir() else PACKAGE.parents[1] / "theme")
