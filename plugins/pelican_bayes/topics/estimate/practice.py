"""An estimate's guess, exercise and practice."""

from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.intuition.guess import Guess
from pelican_bayes.topics.intuition.guess_sections import GuessSection
from pelican_bayes.topics.practice.sections import ExerciseSection, PracticeSection

from .exercise import EstimateExercise, has_surprise


class EstimateGuessSection(GuessSection[EstimateReport]):
    @classmethod
    def teaches(cls, report: EstimateReport) -> bool:
        return has_surprise(report.estimate)

    def guess(self) -> Guess:
        return Guess.of(EstimateExercise.of(self.report))

    def narrower_question(self) -> Message | None:
        return None if self.report.asked else self.say("estimating-guess")


class EstimateExerciseSection(ExerciseSection[EstimateReport]):
    exercise = EstimateExercise


class EstimatePracticeSection(PracticeSection[EstimateReport]):
    exercise = EstimateExercise
