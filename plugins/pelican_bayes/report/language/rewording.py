"""A site's own .ftl files, whose messages take the place of the built-in ones."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from pelican_bayes.scenario.files import read_source
from pelican_bayes.scenario.mistakes import Mistake, Place, Refusal, Source, closest

from .built_in import built_in, sources, topics
from .choice import tidy_code
from .locales import locale_of

_CODE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]+)*")


class OwnMessage(NamedTuple):
    entry: ast.Message | ast.Term
    source: Source

    def refusal(self, problem: str) -> Refusal:
        return self.source.refusal([_mistake(problem, self.entry, self.source)])


def own_messages(folder: Path) -> dict[str, dict[str, OwnMessage]]:
    """By the language that their folder is named for, or else under "".

    Raises a `Refusal` with every mistake of the first faulty file.
    """
    languages: dict[str, dict[str, OwnMessage]] = {}
    for file in sorted(folder.rglob("*.ftl")):
        found = languages.setdefault(_language_of(file.relative_to(folder)), {})
        source, mistakes = read_source(file), []
        for entry in FluentParser().parse(source.text).body:
            mistakes += [_mistake(problem, entry, source) for problem in _problems(entry, found)]
            if isinstance(entry, ast.Message | ast.Term):
                found[entry.id.name] = OwnMessage(entry, source)
        if mistakes:
            raise source.refusal(mistakes)
    return languages


def _language_of(file: Path) -> str:
    name = file.parent.name
    return tidy_code(name) if _CODE.fullmatch(name) and locale_of(name) else ""


def _problems(entry: ast.SyntaxNode, earlier: dict[str, OwnMessage]) -> Iterator[str]:
    if isinstance(entry, ast.Junk):
        yield 'cannot read this message. Write "id = words", and indent any further lines.'
    if not isinstance(entry, ast.Message):
        return
    id = entry.id.name
    if id in earlier:
        yield f'"{id}" is reworded already, in {earlier[id].source.path}. Keep one of the two.'
    elif not (english := built_in(id)):
        meant = closest(id, [known for topic in topics() for known in sources(topic)])
        advice = f'Did you mean "{meant}"?' if meant else 'Run "pelican-bayes messages FILE".'
        yield f'there is no message "{id}". {advice}'
    elif not entry.value:
        yield f'"{id}" has no words.'
    elif unknown := blanks(entry) - (offered := blanks(english)):
        has = ", ".join(f"${name}" for name in sorted(offered)) or "none"
        yield f'"{id}" has no blank ${min(unknown)}. It has {has}.'


def blanks(entry: ast.SyntaxNode) -> set[str]:
    names: set[str] = set()

    class Variables(Visitor):
        def visit_VariableReference(self, node: Any) -> None:
            names.add(node.id.name)

    Variables().visit(entry)
    return names


def _mistake(problem: str, entry: ast.SyntaxNode, source: Source) -> Mistake:
    span = getattr(entry, "id", entry).span
    return Mistake(problem, Place.after(source.text[: span.start]) if span else Place())
