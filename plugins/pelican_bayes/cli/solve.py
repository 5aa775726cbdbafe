"""`pelican-bayes solve`"""

import json as json_module
import logging
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path

from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.naming.claims import false_claims
from pelican_bayes.report.naming.names import Names
from pelican_bayes.report.report import AnyReport
from pelican_bayes.report.reports import report_of
from pelican_bayes.scenario.files import read_source
from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.scenario.reader import read_scenario


def run(file: Path, json: bool) -> None:
    source = read_source(file)
    report = report_of(read_scenario(source, _catalogues().notation), Catalogue())
    names = Names(report)
    if mistakes := false_claims(names):
        raise report.scenario.numbers_source.refusal(mistakes)
    if json:
        tree = names.as_json()
        text = json_module.dumps(tree)
        # Indenting is done in Python, and takes seconds on the largest scenarios.
        print(json_module.dumps(tree, indent=2) if len(text) < 1_000_000 else text)
    else:
        print("\n".join(readback(report)).replace("\u00a0", " "))


def readback(report: AnyReport) -> Iterator[str]:
    """Not through `kinds`, whose sections and figures take longer to import than this to run."""
    if isinstance(report, HypothesesReport):
        from pelican_bayes.topics.readback.hypotheses import HypothesesReadback

        return HypothesesReadback(report).lines()
    if isinstance(report, EstimateReport):
        from pelican_bayes.topics.estimate.readback import EstimateReadback

        return EstimateReadback(report).lines()
    from pelican_bayes.topics.comparison.readback import ComparisonReadback

    assert isinstance(report, ComparisonReport)
    return ComparisonReadback(report).lines()


def _catalogues() -> Catalogues:
    """The site's languages say how numbers are read. Pelican is slow to import."""
    if not Path("pelicanconf.py").exists():
        return Catalogues()
    from pelican_bayes.site.options import Options

    from .settings import site_settings

    # Neither Pelican's remarks on the settings nor what they print belong in the answer.
    logging.getLogger("pelican.settings").setLevel(logging.ERROR)
    try:
        with redirect_stdout(sys.stderr):
            options = Options(site_settings(None))
        return Catalogues(options.templates, options.language)
    except Refusal as refusal:
        print(f"{refusal}\nSolving without the site's settings.", file=sys.stderr)
        return Catalogues()
