"""Setting worksheets and their keys as pages to print."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment
from markupsafe import Markup

from pelican_bayes.article.authored.footnotes import without_marks
from pelican_bayes.article.authored.prose import Filler, to_html, without_empty_paragraphs
from pelican_bayes.article.direction import directed, direction_of, with_sums_in_order
from pelican_bayes.article.style import STATIC
from pelican_bayes.kinds import exercise_of, kind_of
from pelican_bayes.report.naming.names import Names
from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.mistakes import Mistake, Refusal, quoted
from pelican_bayes.topics.exercise.pencil import TooHardError
from pelican_bayes.topics.exercise.sheet import QuestionSheet
from pelican_bayes.topics.exercise.story import Story
from pelican_bayes.topics.exercise.versions import versions

from .standalone import with_links_inline


class SheetPage(NamedTuple):
    """One version of one scenario."""

    title: str
    lang: str
    sheet: QuestionSheet
    # The author's words for each of the sheet's tasks.
    stories: list[Markup]


class Worksheet:
    def __init__(
        self, reports: Sequence[AnyReport], content: Path, count: int | None, seed: int
    ) -> None:
        """`count` is the number of versions, if they are wanted."""
        self.content, self.numbered = content, count is not None
        # What the teacher should know was left out or kept the same, each said once.
        self.notes: dict[str, None] = {}
        sheets = [sheet for report in reports if (sheet := self._sheet(report))]
        if not sheets:
            raise Refusal("\n".join(self.notes))
        pages = [
            [self._page(version, sheet.main.report) for version in self._drawn(sheet, count, seed)]
            for sheet in sheets
        ]
        self.versions = list(zip(*pages, strict=True))

    def html(self, env: Environment, answers: bool) -> str:
        styles = ((STATIC / name).read_text("utf-8") for name in ("formulas.css", "worksheet.css"))
        html = env.get_template("worksheet.html").render(
            versions=self.versions,
            numbered=self.numbered,
            answers=answers,
            stylesheet=Markup("".join(styles)),
            script=Markup((STATIC / "worksheet.js").read_text("utf-8")),
        )
        return with_sums_in_order(html)

    def _sheet(self, report: AnyReport) -> QuestionSheet | None:
        try:
            sheet = QuestionSheet.of(report, kind_of(report).task)
        except TooHardError as error:
            message = f"this gets no sheet, since {error}"
            self.notes[str(_refusal(report, message))] = None
            return None
        for id, why in sheet.too_hard.items():
            self._note(report, f"the exercise {quoted(id)} is left out, since {why}")
        return sheet

    def _drawn(self, sheet: QuestionSheet, count: int | None, seed: int) -> list[QuestionSheet]:
        report = sheet.main.report
        if not count:
            return [sheet]
        try:
            drawn = versions(report, exercise_of, count, seed)
            return [QuestionSheet.of(version, sheet.task_of) for version in drawn]
        except Mistake as mistake:
            raise report.scenario.source.refusal([mistake]) from None

    def _page(self, sheet: QuestionSheet, original: AnyReport) -> SheetPage:
        report, story = sheet.main.report, Story(sheet.main.report, original, exercise_of)
        source, document = report.scenario.source, report.scenario.document
        filler, stories = Filler(Names(report), source), []
        for task in sheet.tasks:
            html = ""
            for text, cut in story.of(task.report):
                html += "".join(map(str, filler.fill(to_html(text), text.place, ())))
                for words in cut:
                    why = "it shows a result, or a number that is not on the sheet"
                    self._note(report, f"the story is cut at {quoted(words)}, since {why}.")
            # A footnote's sources and asides are for the article's readers.
            html = without_marks(without_empty_paragraphs(html))
            html = directed(html, "rtl") if direction_of(html) == "rtl" else html
            stories.append(Markup(with_links_inline(html, {}, self.content, source)))
        if filler.mistakes:
            raise source.refusal(filler.mistakes)
        return SheetPage(document.title, document.lang or "en", sheet, stories)

    def _note(self, report: AnyReport, message: str) -> None:
        self.notes[f"{report.scenario.source.path}: {message}"] = None


def _refusal(report: AnyReport, message: str) -> Refusal:
    scenario = report.scenario
    place = scenario.document.place("estimate", "hypotheses")
    return scenario.source.refusal([Mistake(message, place)])
