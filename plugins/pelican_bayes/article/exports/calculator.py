"""The panel alone, as one file for a frame on another site."""

from markupsafe import Markup

from pelican_bayes.article import script
from pelican_bayes.article.builder import ArticleBuilder
from pelican_bayes.scenario.mistakes import Mistake, Refusal


def no_calculator(builder: ArticleBuilder) -> Refusal:
    message = "this gets no calculator, since the panel cannot work out its question."
    scenario = builder.report.scenario
    return scenario.source.refusal([Mistake(message, scenario.document.place("estimate"))])


def calculator_page(builder: ArticleBuilder) -> str:
    report, style = builder.report, builder.style
    if not builder.kind.has("try"):
        raise no_calculator(builder)
    own = report.own_colours
    css = style.stylesheet + (style.colour_rules(own) if own else b"")
    panel = builder.body_of("try")
    return builder.page(
        "calculator.html",
        panel=panel,
        css=Markup(css.decode()),
        js=Markup(script.for_html(panel, builder.report.say.language).decode()),
    )
