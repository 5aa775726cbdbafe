"""`pelican-bayes language`"""

import re
from pathlib import Path

from pelican_bayes.report.language.built_in import topics
from pelican_bayes.report.language.choice import ENGLISH, LOCALES, shipped, tidy_code
from pelican_bayes.report.language.locales import locale_of
from pelican_bayes.scenario.files import shown_path
from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.site.options import Options

from .settings import site_settings

_USUAL_FOLDER = "wording"
_HEADING = "### To use a message, remove the # and the space before each of its lines.\n\n"


def run(code: str, settings: Path | None) -> None:
    """Writes every message as a comment, so that what is left untranslated is known."""
    if not (locale := locale_of(code)):
        raise Refusal(f'"{code}" is not a language code. Give one such as nl or pt-BR.')
    options = Options(site_settings(settings))
    folder = (options.templates or options.root / _USUAL_FOLDER) / tidy_code(str(locale))
    start = locale.language if locale.language in shipped() else ENGLISH
    folder.mkdir(parents=True, exist_ok=True)
    for topic in topics():
        if not (file := folder / f"{topic}.ftl").exists():
            text = (LOCALES / start / file.name).read_text("utf-8")
            file.write_text(_HEADING + re.sub(r"(?m)^(?=[^#\n])", "# ", text), "utf-8")
    print(f"The messages for {locale.english_name} are in {shown_path(folder)}.")
    if not options.templates:
        print(f'Add this line to pelicanconf.py:\n  BAYES_TEMPLATES = "{_USUAL_FOLDER}"')
    print('"pelican-bayes check" lists those that your site needs and lacks.')
