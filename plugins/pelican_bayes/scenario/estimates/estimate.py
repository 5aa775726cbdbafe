"""A scenario with an `estimate`, turned into a model."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import gcd

from pelican_bayes.inference.estimation.likelihoods import Binomial, Likelihood, Poisson
from pelican_bayes.inference.estimation.model import Claim, Estimation, ResultClaim
from pelican_bayes.inference.estimation.solution import EstimateSolution, prior_belief
from pelican_bayes.inference.work import estimation_work
from pelican_bayes.scenario import limits
from pelican_bayes.scenario.comparison.hints import how_to_compare, perhaps_comparing
from pelican_bayes.scenario.mistakes import Mistake, noted, quoted
from pelican_bayes.scenario.questions import read_threshold, typed_question
from pelican_bayes.scenario.schema import Estimate, Problem
from pelican_bayes.scenario.syntax.amounts import range_ends
from pelican_bayes.scenario.syntax.comparisons import comparison
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.quantities import counted
from pelican_bayes.scenario.syntax.readings import words_of
from pelican_bayes.scenario.syntax.rounding import percent
from pelican_bayes.scenario.syntax.units import without_unit

from .data import read_data
from .forecasts import read_result_claim
from .priors import read_prior
from .scale import Scale, read_scale

USUAL_INTERVAL = Fraction(90, 100)
_WIDEST_INTERVAL = Fraction(999_999, 1_000_000)


@dataclass(frozen=True)
class EstimateVariant:
    spec: Problem
    estimate: Estimate
    scale: Scale
    model: Estimation

    possibility = "value"
    if_impossible = "Check it, and which values the estimate and its prior allow."
    only_factors = False

    @cached_property
    def solution(self) -> EstimateSolution:
        if not prior_belief(self.model).possible:
            message = "this prior gives no weight to any value that the estimate can take."
            raise Mistake(message, self.estimate.place("prior"))
        solution = EstimateSolution(self.model)
        if not solution.posterior.proper:
            raise Mistake(
                "this prior has no total, and the evidence is too little to give it one. Add "
                'evidence, choose another prior, or narrow it with "from" and "to".',
                self.estimate.place("prior"),
            )
        if self.model.narrowest and not solution.interval(solution.posterior):
            raise Mistake(
                "the likeliest values lie in separate parts, with less likely ones between them, "
                'so they make no one interval. Remove "narrowest" for one with equal tails.',
                self.estimate.place("interval"),
            )
        question = self.model.question
        if isinstance(question, ResultClaim) and not self.can_forecast(solution, question.piece):
            message = f"the count to be expected is beyond the limit of {limits.FORECAST:,} events."
            raise Mistake(message, self.spec.place("question"))
        return solution

    def can_forecast(self, solution: EstimateSolution, id: str) -> bool:
        """Whether a piece is still to come, and within the limit."""
        data = self.model.evidence[id]
        if isinstance(data, Poisson) and not data.trials:
            return solution.posterior.quantile(Fraction(1, 2)) * data.exposure <= limits.FORECAST
        return not data.trials

    @cached_property
    def work(self) -> float:
        # Lists are read again for every what-if.
        lists = (
            self.estimate.values,
            self.estimate.prior,
            *(e.observed for e in self.spec.evidence.values()),
        )
        typed = sum(len(items) for items in lists if isinstance(items, list | tuple))
        return estimation_work(self.model) + 4e-5 * typed


def read_estimate(
    spec: Problem, estimate: Estimate, mistakes: list[Mistake]
) -> EstimateVariant | None:
    """None if anything is wrong, with the reasons in `mistakes`."""
    already = len(mistakes)
    with noted(mistakes):
        for key in ("hypotheses", "unseen"):
            if getattr(spec, key):
                message = f'an "estimate" takes no "{key}": the values of the quantity take their'
                advice = how_to_compare(spec.hypotheses)
                raise Mistake(f"{message} place. Remove one of the two. {advice}", spec.place(key))
        scale = read_scale(estimate, [piece.sd for piece in spec.evidence.values() if piece.sd])
        evidence: dict[str, Likelihood] = {}
        for id, piece in spec.evidence.items():
            with noted(mistakes):
                evidence[id] = read_data(id, piece, scale)
        prior, level = read_prior(estimate, scale), _level(estimate)
        if len(mistakes) == already:
            with perhaps_comparing(spec):
                question = _question(spec, estimate, scale, evidence)
            model = Estimation(
                low=scale.low,
                high=scale.high,
                values=tuple(sorted(scale.values)),
                prior=prior,
                evidence=evidence,
                question=question,
                level=level,
                threshold=read_threshold(spec),
                narrowest=bool(estimate.interval and estimate.interval.narrowest),
            )
            return EstimateVariant(spec, estimate, scale, model)
    return None


def _level(estimate: Estimate) -> Fraction:
    if not (share := estimate.interval and estimate.interval.share):
        return USUAL_INTERVAL
    if not 0 < share.value <= _WIDEST_INTERVAL:
        message = "the interval must hold more than 0% of the belief, and at most 99.9999%."
        raise Mistake(message, share.place)
    if estimate.interval and estimate.interval.narrowest and share.value < 1 - _WIDEST_INTERVAL:
        raise Mistake("the narrowest interval must hold at least 0.0001%.", share.place)
    return share.value


def _question(
    spec: Problem, estimate: Estimate, scale: Scale, evidence: dict[str, Likelihood]
) -> Claim | ResultClaim | str | None:
    if not spec.question:
        if spec.threshold:
            example = "question: above 50%" if scale.is_share else "question: above 5"
            message = f'a threshold is for the chance of a claim. Add one, as in "{example}".'
            raise Mistake(message, spec.place("threshold"))
        return None
    text, *more = typed_question(spec.question)
    if about := spec.question.about:
        return read_result_claim(about, Text(", ".join([text, *more]), text.place), evidence, scale)
    if text in evidence and not more:
        if (data := evidence[text]).trials:
            message = f'{quoted(text)} can be the question only with "observed: not yet".'
            raise Mistake(message, text.place)
        if not isinstance(data, Binomial) or data.planned > 1:
            message = f"say which result of {quoted(text)} you ask about, as in"
            raise Mistake(f'{message} "question: {{{text}: at least 2}}".', text.place)
        return text
    if not more and (claim := _claim(text, scale, estimate)):
        return claim
    low, high = ("20%", "80%") if scale.is_share else ("2", "8")
    raise Mistake(
        f'cannot read {quoted(text)} as a question about the estimate. Write "above {low}", '
        f'"below {high}" or "between {low} and {high}". For a piece that is "not yet", write '
        '"question: {next: at least 2}", with its id.',
        text.place,
    )


def _claim(text: Text, scale: Scale, estimate: Estimate) -> Claim | None:
    def read(words: str) -> Fraction:
        return scale.read(Text(words, text.place), whole=False)

    if side := comparison(words_of(text)):
        _refuse_forecast(Text(side.end, text.place), scale, side.closed)
        # Where the author gives a value or the top as "1", that is how they write 100%.
        top = [estimate.to] if estimate.to and (side.closed or not side.above) else []
        if not any(re.fullmatch(r"1(?:[.,]0*)?", typed) for typed in (*estimate.values, *top)):
            scale.refuse_bare_one(Text(side.end, text.place))
        end = read(side.end)
        return Claim(end, None, side.closed) if side.above else Claim(None, end, side.closed)
    if match := re.fullmatch("exactly (.+)", words_of(text)):
        _refuse_forecast(Text(match[1], text.place), scale, False)
        if (value := read(match[1])) not in scale.values:
            raise Mistake(
                f'{quoted(text)} has no chance unless it is one of the estimate\'s "values". Ask '
                'about a range, or about a piece that is "not yet": "question: {next: exactly 3}".',
                text.place,
            )
        return Claim(value, value, closed=True)
    if not (match := re.fullmatch("between (.+) and (.+)", words_of(text))):
        return None
    _refuse_forecast(Text(match[2], text.place), scale, False)
    low, high = map(read, range_ends(match[1], match[2], text, scale.typed_unit, scale.is_share))
    if low >= high:
        raise Mistake("give the lower end first, and then a higher one.", text.place)
    return Claim(low, high)


def _refuse_forecast(end: Text, scale: Scale, closed: bool) -> None:
    """The chance of 20 or more in the next 100 tries is not that of a share of 20% or more."""
    if not scale.is_share or len(end) > limits.NUMBER_LENGTH:
        return
    words = re.sub(" (?:of|in) the next ", " of ", without_unit(end, scale.typed_unit))

    def counts(pattern: str, instead: str) -> tuple[int, int] | None:
        return counted(Text(re.sub(pattern, instead, words), end.place))

    tries = counted(Text(words, end.place)) or counts(r"(?<=\d) [^\W\d][^\d]*$", "")
    # "At least 2 in 3" is a share, but "at least 20 in 100" may be a count.
    if closed and (loose := counts(" in | ?/ ?", " of ")) and gcd(*loose) > 1:
        tries = loose
    if tries and 0 < tries[1] >= tries[0]:
        raise Mistake(
            f"{quoted(end)} may be a forecast of {tries[1]:,} more tries. For that, add the "
            f'evidence "next: {{observed: not yet, tries: {tries[1]}}}", and ask as in '
            f'"question: {{next: at least {tries[0]}}}". '
            f'To ask about the share itself, write "{percent(Fraction(*tries))}" in its place.',
            end.place,
        )
