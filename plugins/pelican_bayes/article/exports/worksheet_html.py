"""Setting a worksheet, or its key, as HTML to print."""

from jinja2 import Environment
from markupsafe import Markup

from pelican_bayes.article.blocks import BlockSetter
from pelican_bayes.article.direction import with_sums_in_order
from pelican_bayes.article.style import STATIC
from pelican_bayes.report.inline import html_of
from pelican_bayes.topics.blocks import Tree

from .worksheet import Worksheet


def _nothing(_: object) -> Markup:
    return Markup()


set_blocks = BlockSetter(figure=_nothing, story=_nothing, form=_nothing).html


def worksheet_html(sheet: Worksheet, env: Environment, answers: bool) -> str:
    styles = ((STATIC / name).read_text("utf-8") for name in ("formulas.css", "worksheet.css"))
    html = env.get_template("sheet.html").render(
        title=sheet.title(answers),
        pages=sheet.pages(answers),
        runs_on=answers and bool(sheet.count),
        spare=None if answers else sheet.say("worksheet-spare"),
        numbered=lambda number: sheet.say("worksheet-number", number=number),
        is_tree=lambda block: isinstance(block, Tree),
        html_of=html_of,
        set=set_blocks,
        stylesheet=Markup("".join(styles)),
        script=Markup((STATIC / "worksheet.js").read_text("utf-8")),
    )
    return with_sums_in_order(html)
