from typing import NamedTuple

import pytest

from pelican_bayes.cli.main import main
from tests.site.sites import blog, first_site, site

__all__ = ["blog", "first_site", "site"]


class Done(NamedTuple):
    returncode: int
    stdout: str
    stderr: str


@pytest.fixture
def command(site, monkeypatch, capsys):
    """Runs `pelican-bayes` in the site's folder, without the cost of a new process."""
    monkeypatch.chdir(site.root)
    return lambda *arguments: Done(main([*map(str, arguments)]), *capsys.readouterr())
