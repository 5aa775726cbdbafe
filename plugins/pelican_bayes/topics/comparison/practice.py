"""A comparison's guess, exercise and practice."""

from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.intuition.guess import Guess
from pelican_bayes.topics.intuition.guess_sections import GuessSection
from pelican_bayes.topics.practice.sections import ExerciseSection, PracticeSection

from .exercise import ComparisonExercise


class ComparisonGuessSection(GuessSection[ComparisonReport]):
    def guess(self) -> Guess:
        return Guess.of(ComparisonExercise.of(self.report))

    def narrower_question(self) -> Message | None:
        """Anyone can see which is ahead. The surprise is in how sure that makes us."""
        report = self.report
        return self.say("article-ask", asked=report.asked) if report.asks_which else None


class ComparisonExerciseSection(ExerciseSection[ComparisonReport]):
    exercise = ComparisonExercise


class ComparisonPracticeSection(PracticeSection[ComparisonReport]):
    exercise = ComparisonExercise
