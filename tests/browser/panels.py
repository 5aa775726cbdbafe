"""Opening a scenario's panel by itself, and reading what it shows."""

from pelican_bayes.article.exports.calculator import calculator_page
from tests.articles import renderer
from tests.support import source_of

# Fills boxes by name, and returns the texts in view or else the name of the problem.
DRIVE = """([typed, clue]) => {
  const form = document.querySelector('[data-bayes-try] form');
  for (const [name, text] of Object.entries(typed)) form.elements[name].value = text;
  const menu = form.elements['picture.clue'];
  if (menu && clue !== null) menu.selectedIndex = clue;
  form.dispatchEvent(new Event('input'));
  const state = form.querySelector('.bayes-live > :not([hidden])').dataset.when;
  const shown = [...form.querySelectorAll('[data-show]')].filter((s) => !s.closest('[hidden]'));
  if (state !== 'answer') return state;
  return Object.fromEntries(shown.map((s) => [s.dataset.show, s.textContent]));
}"""


def calculator(scenario):
    return calculator_page(renderer().builder(source_of(scenario), "scenario"))


def unfolded(page):
    page.locator(".bayes-controls > details").evaluate_all(
        "(folds) => folds.forEach((fold) => (fold.open = true))"
    )
    return page


def text_of(page, selector):
    return " ".join(page.locator(selector).first.inner_text().split())


def status(page):
    return text_of(page, ".bayes-live")


def box(page, name):
    return page.locator(f'[name="{name}"]')
