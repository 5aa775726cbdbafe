"""`pelican-bayes messages`"""

from pathlib import Path

from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.report.language.built_in import sources
from pelican_bayes.scenario.files import read_source
from pelican_bayes.site.options import Options

from .settings import site_settings


def run(file: Path | None, settings: Path | None) -> None:
    """Prints them as a .ftl file, ready to be reworded."""
    options = Options(site_settings(settings))
    style = Style(options.colours, options.templates, options.language)
    say, ids = style.catalogues.of(None), list(sources("theme"))
    if file:
        builder = Renderer(style).builder(read_source(file), file.stem)
        say = builder.report.say
        with say.language.in_use():
            builder.article()
        ids = list(say.used)
    for id in ids:
        topic = id.partition("-")[0]
        print(sources(topic, say.language.code).get(id) or sources(topic)[id])
