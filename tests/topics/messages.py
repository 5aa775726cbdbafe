"""Which messages a section or a figure chooses, whatever their English."""

from pelican_bayes.kinds import kind_of
from pelican_bayes.report.inline import html_of
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.blocks import Box, Bullets, Fold, Paragraph
from pelican_bayes.topics.section import Setting
from tests.support import report_of


def section(name, text, *in_view):
    """The section as it stands in view, beside any others that are named."""
    report = report_of(text)
    return kind_of(report).sections[name](report, Setting(frozenset({name, *in_view}), True))


def figure(name, text, **options):
    report = report_of(text)
    return kind_of(report).figures[name](report, **options)


def sentences(blocks):
    for block in blocks:
        if isinstance(block, Paragraph):
            yield from block.sentences
        elif isinstance(block, Bullets):
            yield from sentences(block.items)
        elif isinstance(block, Fold | Box):
            yield from sentences(block.blocks)


def said(name, text, *in_view):
    """The section's title and sentences by id, each with the text of what fills its blanks."""
    view = section(name, text, *in_view)
    return {
        message.id: blanks(message)
        for message in filter(None, [view.title(), *sentences(view.blocks())])
    }


def blanks(message):
    return {key: Message("", html_of(value), {}).text for key, value in message.values.items()}
