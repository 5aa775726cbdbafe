"""What `export` can write. `--help` reads this, so each format imports its code when it runs."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pelican_bayes.article.builder import ArticleBuilder
    from pelican_bayes.article.exports.page import Page
    from pelican_bayes.article.exports.worksheet import Worksheet
    from pelican_bayes.article.style import Style
    from pelican_bayes.report.language.language import Language

# The contents of some files, by how each one's name ends.
Files = dict[str, bytes]
# Files that link to each other, given how their names start.
Linked = Callable[[str], Files]
# Each set of files, with the scenarios that it came from and is named after.
Made = Iterator[tuple[list[Path], Files | Linked]]


class Request(NamedTuple):
    builders: dict[Path, ArticleBuilder]
    style: Style
    # The folder that the author's own {static} links start from.
    content: Path
    bare: bool
    versions: int | None
    seed: int
    steps: bool
    posts: dict[Path, Page]

    def by_language(self) -> Iterator[tuple[Language, Request]]:
        """One sheet or quiz is all in one language."""
        firsts = self.builders | {file: post.builders[0] for file, post in self.posts.items()}
        of = {file: builder.report.say.language for file, builder in firsts.items()}
        for language in dict.fromkeys(of.values()):
            builders = {file: x for file, x in self.builders.items() if of[file] is language}
            posts = {file: x for file, x in self.posts.items() if of[file] is language}
            yield language, self._replace(builders=builders, posts=posts)

    def pages(self) -> dict[Path, Page]:
        from pelican_bayes.article.exports.page import Page

        return {file: Page.of(each) for file, each in self.builders.items()} | self.posts


class Format(NamedTuple):
    make: Callable[[Request], Made]
    # Which of the command's options it takes, besides those that all do.
    options: tuple[str, ...] = ()
    takes_posts: bool = False


def _figures(suffix: str, request: Request) -> Made:
    from pelican_bayes.article.exports.figure_files import FigureFile, figure_files
    from pelican_bayes.site.render.workers import shared_map

    pages = request.pages()
    figures = {file: [*figure_files(pages[file], request.bare, request.steps)] for file in pages}
    paint = partial(FigureFile.painted, palette=request.style.palette, format=suffix)
    every = [figure for own in figures.values() for figure in own]
    # An SVG takes less time to paint than to send to another process.
    painted = map(paint, every) if suffix == "svg" else iter(list(shared_map(paint, every)))
    for file, own in figures.items():
        if not own:
            print(f"{file}: this shows no figures.", file=sys.stderr)
        yield [file], {f"{x.end}.{suffix}": next(painted) for x in own}


def _page(request: Request) -> Made:
    from pelican_bayes.article.exports.standalone import article_page

    for file, page in request.pages().items():
        yield [file], {".html": article_page(page, request.content).encode()}


def _markdown(request: Request) -> Made:
    from pelican_bayes.article.exports.markdown import markdown_files
    from pelican_bayes.article.exports.pictures import with_pictures

    for file, page in request.pages().items():
        html = with_pictures(page, request.content)
        yield [file], partial(markdown_files, html, page.title, page.lang)


def _docx(request: Request) -> Made:
    from pelican_bayes.article.exports.pictures import with_pictures
    from pelican_bayes.article.exports.word import ROOM, word_files

    for file, page in request.pages().items():
        html = with_pictures(page, request.content, ROOM)
        yield [file], partial(word_files, html, page.title, page.lang)


def _calculator(request: Request) -> Made:
    from pelican_bayes.article.exports.calculator import calculator_page, no_calculator

    some_can = any(builder.kind.has("try") for builder in request.builders.values())
    for file, builder in request.builders.items():
        if some_can and not builder.kind.has("try"):
            print(no_calculator(builder), file=sys.stderr)
        else:
            yield [file], {"-calculator.html": calculator_page(builder).encode()}


def _sheet(request: Request, for_quiz: bool = False) -> Worksheet:
    from pelican_bayes.article.exports.worksheet import Worksheet

    reports = [builder.report for builder in request.builders.values()]
    lang = request.style.language.default
    sheet = Worksheet(reports, request.content, request.versions, request.seed, lang, for_quiz)
    for note in sheet.notes:
        print(note, file=sys.stderr)
    return sheet


def _worksheet(request: Request) -> Made:
    from pelican_bayes.article.exports.worksheet_html import worksheet_html

    sheet, env = _sheet(request), next(iter(request.builders.values())).env
    files = {
        "-worksheet.html": worksheet_html(sheet, env, answers=False).encode(),
        "-answers.html": worksheet_html(sheet, env, answers=True).encode(),
    }
    yield [*request.builders], files


def _worksheet_docx(request: Request) -> Made:
    from pelican_bayes.article.exports.worksheet_word import worksheet_files

    yield [*request.builders], partial(worksheet_files, _sheet(request))


def _moodle(request: Request) -> Made:
    from pelican_bayes.article.exports.moodle import moodle_xml

    sheet = _sheet(request, for_quiz=True)
    yield [*request.builders], {"-moodle.xml": moodle_xml(sheet, request.style)}


def _qti(request: Request) -> Made:
    from pelican_bayes.article.exports.qti import qti_zip

    sheet = _sheet(request, for_quiz=True)
    yield [*request.builders], {"-qti.zip": qti_zip(sheet, request.style)}


FORMATS = {
    "svg": Format(partial(_figures, "svg"), ("--bare", "--steps"), takes_posts=True),
    "png": Format(partial(_figures, "png"), ("--bare", "--steps"), takes_posts=True),
    "pdf": Format(partial(_figures, "pdf"), ("--bare", "--steps"), takes_posts=True),
    "html": Format(_page, takes_posts=True),
    "markdown": Format(_markdown, takes_posts=True),
    "docx": Format(_docx, takes_posts=True),
    "calculator": Format(_calculator),
    "worksheet": Format(_worksheet, ("--versions",)),
    "worksheet-docx": Format(_worksheet_docx, ("--versions",)),
    "moodle": Format(_moodle, ("--versions",)),
    "qti": Format(_qti, ("--versions",)),
}
