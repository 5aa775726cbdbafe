"""Choosing what goes on a worksheet: its scenarios, their exercises and each pupil's version."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from markupsafe import Markup

from pelican_bayes.article.authored.footnotes import without_marks
from pelican_bayes.article.authored.prose import Filler, to_html, without_empty_paragraphs
from pelican_bayes.article.direction import directed, direction_of
from pelican_bayes.kinds import exercise_of
from pelican_bayes.report.language.choice import ENGLISH
from pelican_bayes.report.naming.names import Names
from pelican_bayes.report.report import AnyReport
from pelican_bayes.report.wording import Message
from pelican_bayes.scenario.mistakes import Mistake, Refusal, quoted
from pelican_bayes.scenario.what_if import changes_only
from pelican_bayes.topics.exercise.answer import Slip
from pelican_bayes.topics.exercise.choices import exercised
from pelican_bayes.topics.exercise.exercise import AnyExercise
from pelican_bayes.topics.exercise.story import Story
from pelican_bayes.topics.exercise.versions import versions

from .standalone import with_links_inline
from .worksheet_pages import Page, Problem, Sheet, key_to_versions, pages_of

# The mistakes whose wrong answers do not lead straight to the right one.
_WORTH_EXPLAINING = ("reversed", "separate", "raw")


class Worksheet:
    def __init__(
        self,
        reports: Sequence[AnyReport],
        content: Path,
        count: int | None,
        seed: int,
        lang: str = ENGLISH,
        for_quiz: bool = False,
    ) -> None:
        """`count` is the number of versions, if they are wanted, and `lang` the site's own."""
        # Choosing a version makes its exercises, which are slow to make again.
        self._exercise_of = cache(exercise_of)
        self.content, self.count, self.seed, self.lang = content, count, seed, lang
        self.for_quiz = for_quiz
        # What the teacher should know was left out or kept the same, each said once.
        self.notes: dict[str, None] = {}
        self.reports = [report for report in reports if self._is_doable(report)]
        if not self.reports:
            raise Refusal("\n".join(self.notes))
        self.say = self.reports[0].say
        # For each scenario, its versions.
        self.sheets = [self._sheets(report, n) for n, report in enumerate(self.reports, 1)]

    def title(self, answers: bool) -> Message:
        titles = [report.scenario.document.title for report in self.reports]
        return self.say("worksheet-title-key" if answers else "worksheet-title", titles=titles)

    def pages(self, answers: bool) -> list[Page]:
        """The pupils' pages hold no answer."""
        if answers and self.count:
            return list(map(key_to_versions, self.sheets))
        return [
            page
            for number, sheets in enumerate(zip(*self.sheets, strict=True), 1)
            for sheet in sheets
            for page in pages_of(sheet, self.count and number, answers)
        ]

    def _is_doable(self, report: AnyReport) -> bool:
        if why := self._exercise_of(report).too_hard:
            place = report.scenario.document.place("estimate", "hypotheses")
            mistake = Mistake(f"this cannot be set for pupils, since {why}", place)
            self.notes[str(report.scenario.numbers_source.refusal([mistake]))] = None
        return not why

    def _sheets(self, report: AnyReport, number: int) -> list[Sheet]:
        document, ids = report.scenario.document, []
        for what_if in exercised(report)[1:]:
            id = str(what_if.what_if)
            if why := self._unfit(what_if):
                self._note(report, f"the exercise {quoted(id)} is left out, since {why}")
            else:
                ids.append(id)
        form = "worksheet-scenario-numbered" if self.reports[1:] else "worksheet-scenario"
        drawn = self._versions(report)
        titles = [report.say(form, number=number, title=x.scenario.document.title) for x in drawn]
        problems = [self._problems(version, ids, report) for version in drawn]
        for place, id in enumerate(ids, 1):
            self._note_repeats(report, id, [own[place].exercise for own in problems])
        slips = _shared_slip([own[0].exercise for own in problems])
        return [
            Sheet(title, document.lang or self.lang, own, slip)
            for title, own, slip in zip(titles, problems, slips, strict=True)
        ]

    def _unfit(self, what_if: AnyReport) -> str | None:
        if self.for_quiz and changes_only(what_if.typed, "threshold"):
            return "it only asks whether to act, and a quiz takes a number."
        return self._exercise_of(what_if).too_hard

    def _note_repeats(self, report: AnyReport, id: str, versions: list[AnyExercise]) -> None:
        answers = len({exercise.exact.value for exercise in versions})
        if 2 * answers <= len(set(versions)):
            some = f"{answers} answer{'s' * (answers > 1)} in {len(versions)} versions"
            advice = 'To move its own numbers, name them under "vary".'
            self._note(report, f"the exercise {quoted(id)} has only {some}. {advice}")

    def _versions(self, report: AnyReport) -> list[AnyReport]:
        if not self.count:
            return [report]
        try:
            return versions(report, self._exercise_of, self.count, self.seed)
        except Mistake as mistake:
            if self.reports[1:] and not self._can_vary(report):
                self._note(report, "its numbers cannot vary, so it is the same in every version.")
                return [report] * self.count
            raise report.scenario.numbers_source.refusal([mistake]) from None

    def _can_vary(self, report: AnyReport) -> bool:
        try:
            return bool(versions(report, self._exercise_of, 2, self.seed))
        except Mistake:
            return False

    def _problems(self, version: AnyReport, ids: list[str], original: AnyReport) -> list[Problem]:
        story, source = Story(version, original, self._exercise_of), version.scenario.source
        filler, problems = Filler(Names(version), source), []
        for report in (version, *(version.what_ifs[id] for id in ids)):
            html = ""
            for text, cut in story.of(report):
                html += "".join(map(str, filler.fill(to_html(text), text.place, ())))
                for words in cut:
                    why = "it shows a result, or a number that pupils are not given"
                    self._note(report, f"the story is cut at {quoted(words)}, since {why}.")
            # A footnote's sources and asides are for the article's readers.
            html = without_marks(without_empty_paragraphs(html))
            html = directed(html, "rtl") if direction_of(html) == "rtl" else html
            told = Markup(with_links_inline(html, {}, self.content, source))
            problems.append(Problem(self._exercise_of(report), told))
        if filler.mistakes:
            raise source.refusal(filler.mistakes)
        return problems

    def _note(self, report: AnyReport, message: str) -> None:
        self.notes[f"{report.scenario.source.path}: {message}"] = None


def _shared_slip(exercises: Sequence[AnyExercise]) -> Sequence[Slip | None]:
    """One mistake, if every version has it, so that all have the same questions."""
    for name in () if exercises[0].report.asks_which else _WORTH_EXPLAINING:
        slips = [next((x for x in one.slips if x.name == name), None) for one in exercises]
        if all(slips):
            return slips
    return [None] * len(exercises)
