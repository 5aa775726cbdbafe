"""`pelican-bayes solve`"""

import json as json_module
from pathlib import Path

from pelican_bayes.kinds import kind_of, report_of
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.naming.claims import false_claims
from pelican_bayes.report.naming.names import Names
from pelican_bayes.scenario.files import read_source
from pelican_bayes.scenario.reader import read_scenario


def run(file: Path, json: bool) -> None:
    source = read_source(file)
    report = report_of(read_scenario(source), Catalogue())
    names = Names(report)
    if mistakes := false_claims(names):
        raise report.scenario.numbers_source.refusal(mistakes)
    if json:
        tree = names.as_json()
        text = json_module.dumps(tree)
        # Indenting is done in Python, and takes seconds on the largest scenarios.
        print(json_module.dumps(tree, indent=2) if len(text) < 1_000_000 else text)
    else:
        print("\n".join(kind_of(report).readback()).replace("\u00a0", " "))
