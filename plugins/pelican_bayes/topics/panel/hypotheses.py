"""The panel of a scenario with hypotheses."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pelican_bayes.inference.heads import SMALLEST_CROWD
from pelican_bayes.inference.inputs import Input
from pelican_bayes.report.hypotheses.crowd import pinned_size, stated_size
from pelican_bayes.report.hypotheses.events import EvidenceReport
from pelican_bayes.report.hypotheses.groups import Groups
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.inputs import Stated
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Group, Wording
from pelican_bayes.topics.judgements import keeps_strength

from .controls import Control, of_input, of_result
from .network import ScriptTables
from .sections import PanelSection

# Further controls are folded away. A few priors and results are the first to stay in view.
MOST_IN_VIEW, MOST_PRIORS, MOST_RESULTS = 6, 2, 3


@dataclass(frozen=True)
class HypothesesPanel:
    report: HypothesesReport

    @cached_property
    def _groups(self) -> Groups:
        """A prediction is pictured as the part of each hypothesis in which it comes true."""
        report = self.report
        if report.predicted:
            return Groups(replace(report.variant, asks="which"), report.say)
        return report.groups

    @cached_property
    def columns(self) -> tuple[Group, ...]:
        return self._groups.folded()

    @cached_property
    def sides(self) -> list[Group]:
        """The columns in the order of the odds: the question first, as in the article."""
        report = self.report
        if report.predicted or (report.asks_which and len(self.columns) > 2):
            return list(self.columns)
        return sorted(self.columns, key=lambda group: not group.worlds <= report.model.asked)

    @property
    def asked(self) -> Group:
        return self.report.groups.sides[0]

    @property
    def follows_leader(self) -> bool:
        """Whether the picture is about whichever hypothesis the reader's numbers put first."""
        return bool(self.report.asks_which or self.report.predicted)

    @property
    def keeps_strength(self) -> bool:
        return keeps_strength(self.report)

    @cached_property
    def pictured(self) -> EvidenceReport | None:
        """The clue that the picture opens with."""
        return self.report.predicted or self.report.explained

    @cached_property
    def clues(self) -> list[EvidenceReport]:
        """In the order of the pictures, so that the one which opens is the article's own."""
        report, pieces = self.report, self.report.evidence
        if report.predicted:
            return sorted(pieces, key=lambda piece: piece is report.predicted)
        if len(report.counted) > 1 or any(piece.given_earlier for piece in pieces):
            return pieces
        return sorted(pieces, key=lambda piece: piece is not self.pictured)

    @cached_property
    def _inputs(self) -> dict[Input, Control]:
        stated = self.report.inputs
        return {s.input: of_input(s, self._label(s)) for s in stated if s.input}

    def _label(self, stated: Stated) -> str:
        """A stated posterior became a likelihood when it was divided by its prior."""
        section, id, key = stated.name[:3]
        if (section, key) != ("evidence", "posterior"):
            return stated.meaning
        piece = next(piece for piece in self.clues if piece.id == id)
        prior = next(Number(1 / k) for c in piece.distribution.cells for k, _ in c.terms if k > 0)
        return self.report.say.text("panel-posterior", meaning=stated.meaning, prior=prior.readable)

    @cached_property
    def _results(self) -> dict[str, list[Control]]:
        predicted, say = self.report.predicted, self.report.say
        return {
            piece.id: [] if piece is predicted else of_result(piece, say) for piece in self.clues
        }

    def _under(self, *name: str) -> list[Control]:
        return [control for x, control in self._inputs.items() if x.name[: len(name)] == name]

    def _of_clue(self, piece: EvidenceReport) -> list[Control]:
        return self._results[piece.id] + self._under("evidence", piece.id)

    def _bearing(self, piece: EvidenceReport) -> list[Control]:
        """Those of its inputs on which the chance of what was observed depends."""
        table, counts = piece.distribution, piece.observed.counts
        seen = (
            cell for row in table.rows.values() for cell, n in zip(row, counts, strict=False) if n
        )
        used = {x for cell in seen for _, x in cell.terms}
        return [control for x, control in self._inputs.items() if x in used]

    @cached_property
    def _all(self) -> list[Control]:
        clues = (control for piece in self.clues for control in self._of_clue(piece))
        return [*self._under("hypotheses"), *self._under("unseen"), *clues]

    @cached_property
    def in_view(self) -> list[Control]:
        wanted = self._under("hypotheses")[:MOST_PRIORS]
        wanted += [c for piece in self.clues[:MOST_RESULTS] for c in self._results[piece.id]]
        wanted += [c for piece in self.clues for c in self._bearing(piece)] + self._all
        ranked = list(dict.fromkeys(wanted))
        # One control takes no more room than a fold.
        chosen = ranked if len(ranked) <= MOST_IN_VIEW + 1 else ranked[:MOST_IN_VIEW]
        return [control for control in self._all if control in chosen]

    @cached_property
    def folded(self) -> list[Control]:
        return [control for control in self._all if control not in self.in_view]

    def _titles(self, piece: EvidenceReport | None) -> dict[str, list[str]]:
        """The picture's title and the name of its pale parts, for each result of a clue."""
        say = self.report.say
        if not piece:
            return {"none": [say.text("panel-title-prior"), ""]}
        id = "panel-title-relative" if piece.relative else "panel-title"
        other, several = say.text("panel-other"), say.text("panel-as-observed")
        outcomes = list(piece.outcome_words.values())
        titles = {
            str(i): [
                say.text(id, seen=seen),
                outcomes[1 - i].short if len(outcomes) == 2 else other,
            ]
            for i, seen in enumerate(outcomes)
        }
        return titles | {
            "several": [say.text(id, seen=Wording(several, several)), other],
            "none": [say.text("panel-title-unknown", name=piece.name), ""],
        }

    @cached_property
    def data(self) -> dict[str, Any]:
        report, groups = self.report, self._groups
        index = {control: i for i, control in enumerate(self.in_view + self.folded)}
        fields = {x: index[control] for x, control in self._inputs.items()}
        columns = [group.worlds for group in self.columns]
        network = ScriptTables(groups.model, groups.variant.solution.prior.weights, columns, fields)
        population = report.variant.spec.population
        counts_are_crowd = report.variant.priors.from_counts and not (
            population and population.size
        )
        return {
            "fields": [control.data for control in index],
            "latent": network.latent(),
            "evidence": [
                network.table(piece.distribution)
                | {
                    "fields": [index[control] for control in self._results[piece.id]],
                    "inputs": [index[control] for control in self._of_clue(piece)],
                    "heights": None if piece.relative else network.heights(piece.distribution),
                    "relative": piece.relative,
                    "ordered": piece.observed.ordered,
                    "givenEarlier": piece.given_earlier,
                    "asked": piece is report.predicted,
                }
                for piece in self.clues
            ],
            "edges": network.edges(),
            "columns": [sorted(worlds) for worlds in columns],
            "sides": [self.columns.index(group) for group in self.sides],
            "groups": [sorted(group.worlds) for group in groups.finest],
            "labels": [group.label for group in groups.finest if self.follows_leader],
            "asked": None if self.follows_leader else sorted(groups.model.asked),
            "predicts": bool(report.predicted),
            "crowd": None if counts_are_crowd else str(report.crowd_size() or SMALLEST_CROWD),
            "stated": bool(stated_size(report.variant)),
            "pinned": pinned_size(report.variant),
            "titles": [self._titles(piece) for piece in self.clues or [None]],
        }


class HypothesesPanelSection(PanelSection[HypothesesReport]):
    def panel(self) -> HypothesesPanel:
        return HypothesesPanel(self.report)
