"""Worksheets from a scenario's text."""

import re
from pathlib import Path

from pelican_bayes.article.exports.worksheet import Worksheet
from pelican_bayes.article.exports.worksheet_html import worksheet_html
from tests.articles import renderer, words
from tests.support import report_of

ILL = """\
title: A test
population: patients
hypotheses:
  ill: {label: she is ill, plural: are ill, prior: 2%}
  well: {label: she is well, plural: are well}
evidence:
  t: {label: the test is positive, plural: test positive, likelihood: {ill: 60%, well: 3%}}
"""


def worksheet(*texts, versions=None, seed=1):
    return Worksheet([report_of(text) for text in texts], Path(), versions, seed)


def html_of(sheet, answers=False):
    return worksheet_html(sheet, renderer().env, answers)


def body_of(sheet, answers=False):
    return re.search(r"(?s)<main.*</main>", html_of(sheet, answers))[0]


def text_of(sheet, answers=False):
    return words(body_of(sheet, answers))
