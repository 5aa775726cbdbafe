"""Why the answer that tempts is wrong."""

from collections.abc import Iterator
from functools import cached_property

from pelican_bayes.report.hypotheses.bayes_table import BayesTable, Row
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Message, Tinted
from pelican_bayes.topics.blocks import Block, Paragraph
from pelican_bayes.topics.facts.finding import spelled
from pelican_bayes.topics.judgements import is_uncertain
from pelican_bayes.topics.needs import Need
from pelican_bayes.topics.section import HypothesesSection

from .finding import Lure, Outnumbered, survivors, weights


class IntuitionSection(HypothesesSection):
    needs = Need(
        lambda r: r.observed and not r.asks_which and is_uncertain(r.posterior),
        "observed evidence that leaves a chance in doubt",
    )

    @classmethod
    def teaches(cls, report: HypothesesReport) -> bool:
        return Lure.of(report) is not None

    @cached_property
    def lure(self) -> Lure | None:
        return Lure.of(self.report)

    @property
    def table(self) -> BayesTable:
        return self.report.observed[0].table

    @property
    def counted(self) -> bool:
        """Whether the reader has met the table's head counts."""
        return self.shows("heads", "world", "tree") and self.table in self.report.counted

    def title(self) -> Message:
        if self.lure:
            return self.say("intuition-title", lure=self.lure.text)
        return self.say("intuition-start-title")

    def blocks(self) -> Iterator[Block]:
        yield Paragraph(*self._sentences())

    def _sentences(self) -> list[Message | None]:
        say, report, prior = self.say, self.report, spelled(self.report.prior)
        if not (lure := self.lure):
            return [say("intuition-start", prior=prior, answer=report.posterior)]
        match lure.slip:
            case "reversed":
                return [self._reversed(lure), self._outnumbered() or self._same_part()]
            case "rival_reversed":
                return self._rival_reversed(lure)
            case "even":
                return [self._even()]
            case "prior_forgotten":
                return [self._prior_forgotten(lure), self._outnumbered()]
            case "averaged":
                first, second = (piece["alone"] or "" for piece in report.observed)
                alone = {"first": first, "second": second}
                return [say("intuition-averaged", lure=lure.chance, prior=prior, **alone)]
            case "unmoved":
                return [say("intuition-unmoved", lure=lure.chance, prior=prior)]

    def _reversed(self, lure: Lure) -> Message:
        seen, asked = self.table.seen, self.table.asked.group
        id = (
            "intuition-reversed-with-verbs"
            if seen.plural and asked.plural
            else "intuition-reversed"
        )
        return self.say(id, lure=lure.text, seen=seen, asked=asked)

    def _same_part(self) -> Message | None:
        asked, crowd = self.table.asked, self.table.heads
        if not (self.counted and asked.heads and crowd) or self.table.rounded:
            return None
        both = Tinted(asked.heads.fit, asked.group.colour)
        return self.say("intuition-same-part", both=both, size=asked.heads.total, kept=crowd.fit)

    def _outnumbered(self) -> Message | None:
        if not (pair := Outnumbered.of(self.table)):
            return None
        rate, other_rate = (_tinted(row.likelihood, row) for row in (pair.winner, pair.loser))
        size, other_size = (
            _tinted(row.heads.total if row.heads and self.counted else row.prior, row)
            for row in (pair.winner, pair.loser)
        )
        return self.say(
            "intuition-outnumbered",
            rate=rate,
            size=size,
            other_rate=other_rate,
            other_size=other_size,
        )

    def _rival_reversed(self, lure: Lure) -> list[Message | None]:
        asked, rival = self.table.asked, self.table.rival
        mistake = self.say(
            "intuition-rival_reversed",
            rate=_tinted(rival.likelihood, rival),
            rival=rival.group,
            lure=lure.chance,
            seen=self.table.seen,
        )
        if not (self.counted and asked.heads and rival.heads):
            return [mistake]
        count = self.say(
            "intuition-rival-count",
            size=rival.heads.total,
            noun=self.report.noun,
            kept=Tinted(rival.heads.fit, rival.group.colour),
            both=Tinted(asked.heads.fit, asked.group.colour),
            asked=asked.group,
        )
        return [mistake, count]

    def _even(self) -> Message:
        worst, *_, best = left = survivors(self.table)
        return self.say(
            "intuition-even",
            left=len(left),
            asked=sum(row.asked for row in left),
            best=best.group,
            high=_tinted(best.likelihood, best),
            worst=worst.group,
            low=_tinted(worst.likelihood, worst),
        )

    def _prior_forgotten(self, lure: Lure) -> Message:
        asked, rival = self.table.asked, self.table.rival
        rate, other_rate = weights(self.table)
        return self.say(
            "intuition-prior_forgotten",
            rate=_tinted(rate, asked),
            other_rate=_tinted(other_rate, rival),
            lure=lure.chance,
            prior=_tinted(asked.prior, asked),
            other_prior=_tinted(rival.prior, rival),
        )


def _tinted(number: Number, row: Row) -> Tinted:
    return Tinted(number.readable, row.group.colour)
