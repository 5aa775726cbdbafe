"""The evidence about hypotheses, and Bayes' table."""

from collections.abc import Iterator

from pelican_bayes.report.hypotheses.events import EvidenceReport
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.scenario.syntax.rounding import percent
from pelican_bayes.topics.decision.finding import useful_range
from pelican_bayes.topics.outcomes.prospects import Future, prospects

from .lines import Readback


class HypothesesReadback(Readback[HypothesesReport]):
    def inputs(self) -> Iterator[str]:
        yield from super().inputs()
        yield from _scaled(self.report)

    def changes(self, variant: HypothesesReport) -> Iterator[str]:
        yield from super().changes(variant)
        already = set(_scaled(self.report))
        yield from (line for line in _scaled(variant) if line not in already)

    def evidence(self) -> Iterator[str]:
        for piece in self.report.evidence:
            yield from _piece(self.report, piece)

    def columns(self) -> list[list[str]]:
        report = self.report
        if report.asks_which or report.predicted:
            rows = [(b.group.short, str(b.prior), str(b.posterior)) for b in report.ranked]
            return [list(column) for column in zip(("", "prior", "posterior"), *rows, strict=True)]
        beliefs = report.beliefs(len(report.groups.finest))
        columns = [
            ["", *(b.group.short for b in beliefs)],
            ["prior", *(str(b.prior) for b in beliefs)],
        ]
        if len(report.observed) == 1:
            parts = report.observed[0].table.rows
            columns.append(["likelihood", *(str(part.likelihood) for part in parts)])
            columns.append(["product", *(str(part.joint) for part in parts)])
        for piece in report.observed[:-1][:5]:
            after = report.beliefs(len(beliefs), piece)
            columns.append([f"after {piece.id}", *(str(belief.posterior) for belief in after)])
        columns.append(["posterior", *(str(belief.posterior) for belief in beliefs)])
        return columns


def _scaled(report: HypothesesReport) -> Iterator[str]:
    for event in (*report.unseen, *report.evidence):
        if event.joint and event.joint.total != 1:
            yield (
                f"  The shares for {event.id} add up to {percent(event.joint.total)}, which "
                "rounding explains. They are scaled to 100%."
            )


def _piece(report: HypothesesReport, piece: EvidenceReport) -> Iterator[str]:
    if piece.trials:
        order = ", in the order given" if piece.observed.ordered else ""
        yield f"  Observed: {piece.seen.label}{order}."
    elif piece is report.predicted:
        yield f"  Not known yet: whether {piece.happens.label}. This is the question."
    elif piece.has_outcomes:
        yield f"  Not known yet: {piece.name}."
        for one in prospects(report, piece):
            chance = f" ({one.chance})" if one.chance else ""
            yield f"    If {one.words.label}{chance}, {_then(one.then)}."
    else:
        yes, no = prospects(report, piece)
        outcomes = f"If so, {_then(yes.then)}; if not, {_then(no.then)}."
        yield f"  Not known yet: whether {piece.happens.label} ({yes.chance}). {outcomes}"
    if report.decision and piece in report.pending and (ends := useful_range(report, piece)):
        low, high = ends
        yield f"    Its result decides the action when the chance is between {low} and {high}."


def _then(future: Future | None) -> str:
    if not future:
        return "there is no answer, since that is impossible"
    if future.new_leader:
        leads = "nothing is more probable than" if future.tied else "it is most probable"
        return f"{leads} that {future.new_leader.label}, at {future.answer}"
    return f"the answer is {future.answer}"
