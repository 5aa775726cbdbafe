"""A second way through a problem of two hypotheses and one clue, for a worksheet."""

from collections.abc import Sequence

from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import in_full
from pelican_bayes.report.wording import name_of
from pelican_bayes.topics.blocks import Table, Tree
from pelican_bayes.topics.counting.finding import Tally
from pelican_bayes.topics.what_if.working import by_counting

from .exercise import Step
from .steps import blanks, division


def check_of(report: HypothesesReport, steps: Sequence[Step]) -> Step | None:
    """A two-way table after a tree, and a tree after the odds."""
    say, pieces = report.say, report.observed
    is_plain = len(pieces) == 1 == pieces[0].trials and len(report.groups.finest) == 2
    if not (is_plain and pieces[0].table.heads):
        return None
    tally = Tally.of(report, pieces[0].table)
    counted = [block for step in by_counting(report, tally).steps for block in step.blocks]
    if not (tree := next((block for block in counted if isinstance(block, Tree)), None)):
        return None
    crowd, everyone = tally.crowd or tally.kept, say("counting-table-all")
    if not any(isinstance(block, Tree) for block in steps[0].blocks):
        task = say("exercise-check-count", count=crowd, noun=report.noun)
        return Step(task, [tree, division(say, tally.answer)])
    dropped = in_full(crowd.rational - tally.kept.rational, "count")
    table = Table(
        caption=tree.caption,
        head=["", *(branch.name for branch in tree.root.branches[0].branches), everyone],
        rows=[blanks([name_of(x.group), x.kept, x.dropped, x.size]) for x in tally.parts],
        foot=[*blanks([everyone, tally.kept, dropped]), crowd],
    )
    return Step(say("exercise-check-table"), [table])
