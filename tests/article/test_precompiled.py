import pytest
from jinja2 import Environment

from pelican_bayes import precompiled
from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.article.wording import TEMPLATES, bare_environment
from tests.support import VIRUS, source_of


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compiled")
    precompiled.compile_templates(bare_environment(), folder)
    return folder


def article(style=None):
    return Renderer(style or Style()).article(source_of(VIRUS), "virus")


def test_compiled_templates_give_the_same_article_with_nothing_left_to_compile(
    compiled, monkeypatch, tmp_path
):
    monkeypatch.setattr(precompiled, "COMPILED", tmp_path)
    from_source = article()
    monkeypatch.setattr(precompiled, "COMPILED", compiled)
    monkeypatch.delattr(Environment, "compile")
    assert article() == from_source


def test_an_edited_template_is_not_taken_for_the_compiled_one(compiled, monkeypatch, tmp_path):
    monkeypatch.setattr(precompiled, "COMPILED", compiled)
    (tmp_path / "sections").mkdir()
    original = (TEMPLATES / "sections/inputs.html").read_text()
    (tmp_path / "sections/inputs.html").write_text(f"{original}Our own words.")
    assert "Our own words." in article(Style(templates=tmp_path)).html


def test_a_compiled_template_is_known_by_its_own_file(compiled, monkeypatch):
    monkeypatch.setattr(precompiled, "COMPILED", compiled)
    template = bare_environment().get_template("macros.html")
    assert template.filename == str(TEMPLATES / "macros.html")
