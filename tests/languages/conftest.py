import pytest

from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from tests.browser.conftest import visit
from tests.languages.pseudo import hebrew, longer, write_catalogue

__all__ = ["visit"]


@pytest.fixture(scope="session")
def wording(tmp_path_factory):
    """Hebrew and German are pseudo-languages, and Arabic has no messages yet."""
    folder = tmp_path_factory.mktemp("wording")
    write_catalogue(folder / "he", hebrew)
    write_catalogue(folder / "de", longer)
    (folder / "ar").mkdir()
    (folder / "ar" / "article.ftl").touch()
    return folder


@pytest.fixture(scope="session")
def renderer(wording):
    """One for every language, so that whatever a cache keeps would be seen in the next."""
    return Renderer(Style(templates=wording))
