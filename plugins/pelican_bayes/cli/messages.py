"""`pelican-bayes messages`"""

from pathlib import Path

from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.report.language.built_in import sources
from pelican_bayes.scenario.files import read_source


def run(file: Path | None) -> None:
    """Prints them as a .ftl file, ready to be reworded."""
    ids = list(sources("theme"))
    if file:
        builder = Renderer(Style()).builder(read_source(file), file.stem)
        builder.article()
        ids = list(builder.report.say.used)
    for id in ids:
        print(sources(id.partition("-")[0])[id])
