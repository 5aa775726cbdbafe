import gzip
import re
from collections import Counter

import pytest

from pelican_bayes.kinds import exercise_of
from tests.articles import composed, in_view, open_blocks, open_words, words
from tests.support import ROOT, SHIPPED

NUMBERS = {
    "birder": [
        *("92%", "98%", "ot to scale", "19/509", "3.73%", "7.92%", "39/509", "7.66%", "16.3%"),
        *("299/319", "92 : 8", "99.1%", "93.7%", "10.8%", "10,000 times", "matters most"),
    ],
    "virus": [
        *("50,000 students", "100 of them have the virus", "49,900", "598", "16.6%", "1 in 6"),
        *("82.8", "1 : 499", "99 : 499", "exactly 99", "0.01196", "99 : 1 : 499 : 49,401"),
        *("99 : 0 : 499 : 0", "5,089", "1.95%", "499 times in 598", "83.4%", "1 in 49,402"),
        *("9,801 : 499", "95.2%"),
    ],
    "duck": ["10 things", "80%", "4 5 = 6 10 × 4 6 5 10", "= 4 10", "duck farm", "legend"],
}
MOST_WORDS = {"duck": 650, "virus": 1100, "birder": 1300}


def scenario(name):
    return (ROOT / "scenarios" / f"{name}.yaml").read_text()


@pytest.mark.parametrize("name", NUMBERS)
def test_every_step_has_its_number(name):
    text = words(composed(scenario(name))[1])
    assert [number for number in NUMBERS[name] if number not in text] == []


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_no_article_outstays_its_welcome(path):
    assert open_words(composed(path)[1]) <= MOST_WORDS.get(path.stem, 800)


@pytest.mark.parametrize("name", NUMBERS)
def test_a_main_article_shows_both_headline_figures_and_its_answer_sparingly(name):
    builder, html = composed(scenario(name), name)
    drawn = " ".join(builder.figure.drawn)
    assert "-area" in drawn and "-odds" in drawn
    assert 1 <= words(in_view(html)).count(builder.report.posterior.text) <= 4


def test_the_birder_answers_both_questions_and_shows_one_simulation():
    shown = words(in_view(composed(scenario("birder"))[1]))
    assert "7.66%" in shown and "3.73%" in shown
    assert shown.count("10,000 times") == 1


def test_few_words_are_in_sentences_that_recur():
    def sentences(path):
        blocks = (re.sub(r"[\d,.]*\d%?", "#", block) for block in open_blocks(composed(path)[1]))
        return [sentence for block in blocks for sentence in re.split(r"(?<=[.?!]) ", block)]

    articles = [sentences(path) for path in SHIPPED]
    uses = Counter(sentence for article in articles for sentence in set(article))
    lengths = [(len(s.split()), uses[s] > 1) for article in articles for s in article]
    assert 0 < sum(n for n, recurs in lengths if recurs) <= 0.2 * sum(n for n, _ in lengths)


def test_a_new_prior_reaches_every_sentence_and_figure():
    builder, html = composed(scenario("virus").replace("1 in 500", "1 in 40"))
    labels = (label.text for figure in builder.figure.drawn.values() for label in figure.labels)
    text = " ".join([words(html), *labels])
    assert "71.7%" in text
    assert "99 : 1 : 39 : 3,861" in text
    assert not re.search(r"16\.6|598|499|\b0\.2%|82\.8|1 in 6\b|49,40\d|83\.4|95\.2|1\.95", text)


@pytest.mark.parametrize("name", NUMBERS)
def test_no_number_is_typed_into_prose(name):
    for text in composed(scenario(name))[0].author_text.prose:
        assert not re.search(r"\d", re.sub(r"\{\{.*?\}\}", "", text)), text


@pytest.mark.parametrize("name", ["primer", *(path.stem for path in SHIPPED)])
def test_every_lesson_has_a_guess_and_then_an_exercise(own_site, name):
    page = (own_site / f"{name}.html").read_text()
    lesson = re.sub(r"(?s)<section[^>]*data-bayes-practice.*?</section>", "", page)
    assert 0 <= lesson.find("data-bayes-guess") < lesson.find("data-bayes-answer")


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_no_page_gives_away_its_exercise(path):
    builder, html = composed(path)
    report, shown = builder.report, words(in_view(html))
    (id,) = (id for id, change in report.scenario.document.what_if.items() if change.exercise)
    answer = exercise_of(report.what_ifs[id]).exact.text
    assert not re.search(rf"(?<![\d.,]){re.escape(answer)}", shown)


def test_the_course_ends_with_a_recap_and_mixed_problems(own_site):
    recap, problems = ((own_site / f"{x}.html").read_text() for x in ("recap", "problems"))
    assert "recap.html" in (own_site / "emails.html").read_text()
    assert [path.stem for path in SHIPPED if f"/{path.stem}.html" not in recap] == []
    assert problems.count("data-bayes-answer") == problems.count("method was that?") == 7
    assert 'rel="next"' not in problems


def test_each_page_weighs_at_most_60_kb(own_site):
    for page in own_site.glob("*.html"):
        # A browser does not fetch the page's translations.
        html = re.sub(r"<link [^>]*hreflang[^>]*>", "", page.read_text())
        links = re.findall(r'<(?:img|script|link)[^>]*(?:src|href)="([^"]+)"', html)
        files = {page, *(own_site / link for link in links)}
        assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 60_000, page.name


def test_the_script_weighs_at_most_25_kb(own_site):
    assert max(len(gzip.compress(js.read_bytes())) for js in own_site.glob("bayes/*.js")) <= 25_000
