"""The panel of a scenario with hypotheses."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pelican_bayes.figures.kit.direction import in_order
from pelican_bayes.inference.heads import SMALLEST_CROWD
from pelican_bayes.inference.inputs import Input
from pelican_bayes.report.hypotheses.crowd import pinned_size, stated_size
from pelican_bayes.report.hypotheses.events import EventReport, EvidenceReport
from pelican_bayes.report.hypotheses.groups import Groups
from pelican_bayes.report.hypotheses.report import LARGEST_IN_TURN, HypothesesReport
from pelican_bayes.report.inputs import Stated
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Group, Wording
from pelican_bayes.scenario.ways import RATE_KEYS
from pelican_bayes.topics.judgements import keeps_strength
from pelican_bayes.topics.odds.finding import Multiplication, in_the_odds

from .controls import Control, of_input, of_result
from .network import ScriptTables
from .sections import PanelSection
from .tables import TypedTables

# Further controls are folded away.
MOST_IN_VIEW = 3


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
        """In the order of the article's odds."""
        report = self.report
        if report.first and not report.predicted:
            return [row.group for row in in_the_odds(report.first.table)]
        if self.follows_leader:
            return list(self.columns)
        return sorted(self.columns, key=lambda group: not group.worlds <= report.model.asked)

    @property
    def _opening_odds(self) -> list[str] | None:
        """As the article multiplies them out, which need not be in the simplest numbers."""
        if self.report.predicted or not self.report.shifted:
            return None
        found = Multiplication.of_all(self.report)
        return [str(found.before), str(found.after)]

    @property
    def asked(self) -> Group:
        return self.report.groups.sides[0]

    @property
    def follows_leader(self) -> bool:
        """Whether the picture is about whichever hypothesis the reader's numbers put first."""
        return bool(self.report.asks_which or self.report.predicted)

    @property
    def has_rates(self) -> bool:
        """Cases can be drawn only if every clue says how often it happens."""
        return bool(self.clues) and not any(piece.relative for piece in self.clues)

    @property
    def keeps_strength(self) -> bool:
        return keeps_strength(self.report)

    @cached_property
    def clues(self) -> list[EvidenceReport]:
        """In the article's order: first what it counts, and last what is still to come."""
        report, pieces = self.report, self.report.evidence
        if report.predicted:
            return sorted(pieces, key=lambda piece: piece is report.predicted)
        if any(piece.given_earlier for piece in pieces):
            return pieces
        first = report.explained if len(report.counted) < 2 else None
        return sorted(pieces, key=lambda piece: (not piece.trials, piece is not first))

    @cached_property
    def pictured(self) -> EvidenceReport | None:
        """The picture opens on the last step, which ends on the answer."""
        seen = [piece for piece in self.clues if piece.trials]
        return self.report.predicted or (seen[-1] if seen else self.report.explained)

    @cached_property
    def _typed(self) -> TypedTables:
        return TypedTables(self.report)

    @cached_property
    def _leading(self) -> list[Input]:
        """The question's prior, and the inputs behind the heights of the picture."""
        typed, model = self._typed, self.report.model
        priors = [x for x in typed.inputs if x.name[0] == "hypotheses"]
        priors.sort(key=lambda x: x.name[1] not in model.question)
        if not (piece := self.pictured):
            return priors[:MOST_IN_VIEW]
        table = typed[piece.distribution]
        outcomes = [i for i, n in enumerate(piece.observed.counts) if n] or [0]
        cells = [row[i] for i in outcomes for row in table.rows.values()]
        rates = [x for cell in cells for _, x in cell.terms]
        # A prior that is a row's total has no box, so the rest of that row comes next.
        ranked = dict.fromkeys([*priors[:1], *rates, *priors, *(() if priors else table.inputs)])
        return list(ranked)[: MOST_IN_VIEW - len(self._tries)]

    @cached_property
    def _tries(self) -> list[Control]:
        results = self._results[self.pictured.id] if self.pictured else []
        return [control for control in results if control.kind == "tries"]

    @cached_property
    def _inputs(self) -> dict[Input, Control]:
        return {x: of_input(s, self._label(x, s)) for x, s in self._typed.inputs.items()}

    def _label(self, x: Input, stated: Stated) -> str:
        """In short names beside the picture, and in full among the folded inputs."""
        report, say = self.report, self.report.say
        section, id, key = x.name[:3]
        if section == "hypotheses":
            short = say.text(f"panel-short-{key}", given=report.groups.hypotheses[id])
            return short if x in self._leading else stated.meaning
        event = next(event for event in (*report.unseen, *report.evidence) if event.id == id)
        label = self._short(x, event) if x in self._leading else stated.meaning
        if key != "posterior":
            return label
        # A stated posterior became a likelihood when it was divided by its prior.
        prior = next(Number(1 / k) for c in event.distribution.cells for k, _ in c.terms if k > 0)
        return say.text("panel-posterior", meaning=label, prior=prior.readable)

    def _short(self, x: Input, event: EventReport) -> str:
        table, key = self._typed[event.distribution], x.name[2]
        given, outcome = next(
            (row.given, words)
            for row in event.rows
            for cell, words in zip(table.rows[row.case], event.outcome_words.values(), strict=False)
            if any(own is x and k > 0 for k, own in cell.terms)
        )
        if key in RATE_KEYS:
            given = event.detects[RATE_KEYS.index(key) // 2]
        form = key if key in ("joint", "bayes_factor", "posterior") else "rate"
        return self.report.say.text(f"panel-short-{form}", event=outcome, given=given)

    @cached_property
    def _menu(self) -> list[Control]:
        """Which of several clues the picture shows."""
        say, steps = self.report.say, len(self.clues)
        if not self.pictured or steps < 2:
            return []
        options = {
            piece.id: say.text("panel-step", step=step, steps=steps, name=piece.name)
            for step, piece in enumerate(self.clues, 1)
        }
        label, id = say.text("panel-clue"), self.pictured.id
        return [Control(name="picture.clue", label=label, kind="choice", text=id, options=options)]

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

    @cached_property
    def _all(self) -> list[Control]:
        clues = (control for piece in self.clues for control in self._of_clue(piece))
        return [*self._menu, *self._under("hypotheses"), *self._under("unseen"), *clues]

    @cached_property
    def in_view(self) -> list[Control]:
        chosen = [*self._tries, *(self._inputs[x] for x in self._leading)]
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
        prior = groups.variant.solution.prior.weights
        network = ScriptTables(groups.model, prior, columns, fields, self._typed)
        population = report.variant.spec.population
        counts_are_crowd = report.variant.priors.from_counts and not (
            population and population.size
        )
        return {
            "fields": [control.data for control in index],
            "wholes": [[fields[x] for x in whole] for whole in self._typed.wholes],
            "menu": index[self._menu[0]] if self._menu else None,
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
            "sides": [sorted(group.worlds) for group in self.sides],
            "odds": self._opening_odds and in_order(self._opening_odds),
            "groups": [sorted(group.worlds) for group in groups.finest],
            "labels": [
                report.say.text("panel-clause", label=group)
                for group in groups.finest
                if self.follows_leader
            ],
            "asked": None if self.follows_leader else sorted(groups.model.asked),
            "predicts": bool(report.predicted),
            "crowd": None if counts_are_crowd else str(report.crowd_size() or SMALLEST_CROWD),
            "largest": max(LARGEST_IN_TURN, stated_size(report.variant) or 0),
            "stated": bool(stated_size(report.variant)),
            "pinned": pinned_size(report.variant),
            "titles": [self._titles(piece) for piece in self.clues] or [self._titles(None)],
        }


class HypothesesPanelSection(PanelSection[HypothesesReport]):
    def panel(self) -> HypothesesPanel:
        return HypothesesPanel(self.report)
