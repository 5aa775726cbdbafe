r"""LaTeX as people type it, rewritten as the LaTeX that the converter sets correctly.

Left alone, the converter would join lines outside a table, print the length in `\\[2pt]`, drop
the space in `\text{5\% off}`, and refuse parts of amsmath.
"""

import re
from contextlib import suppress

from PIL.ImageColor import getrgb

# Matches what stands between a pair of braces, which may hold others up to ten deep.
_BALANCED = r"(?:[^{}\\]|\\.|\{" * 10 + r"\})*+" * 10
_GROUP = rf"\s*\{{({_BALANCED})\}}"
_RESPELLINGS = {
    r"(?<!\\)\\\n": r"\\ ",
    r"\n": " ",
    r"(\\begin|\\end)\s+": r"\1",
    r"\\newline\b": r"\\\\",
    r"(\\(?:left|[bB]igg?l?))\s*<": r"\1\\langle ",
    r"(\\(?:right|[bB]igg?r?))\s*>": r"\1\\rangle ",
    r"\\(?:mbox|textrm|textnormal|textup)\b": r"\\text",
    rf"\\label{_GROUP}": " ",
    # These only adjust spacing.
    r"(?<=\\\\)\*?\[[-\d. ]+[a-z]{2}\]|(?<=aligned\})\[[tcb]\]|(?<=\\not)(?:\\!)+|@\{\}": "",
    # The converter lacks these parts of amsmath, but has others that look the same.
    rf"\\DeclareMathOperator(\*?){_GROUP}{_GROUP}": r"\\newcommand{\2}{\\operatorname\1{\3}}",
    rf"\\substack{_GROUP}": r"\\begin{smallmatrix}\1\\end{smallmatrix}",
    r"\\begin\{(align|aligned)at(\*?)\}\s*\{\d+\}": r"\\begin{\1\2}",
    r"\\end\{(align|aligned)at(\*?)\}": r"\\end{\1\2}",
    r"\\(begin|end)\{flalign": r"\\\1{align",
    r"\\(begin|end)\{displaymath\}": r"\\\1{equation*}",
    r"\\(begin|end)\{split\}": r"\\\1{aligned}",
    r"\\begin\{smallmatrix\}(.*?)\\end\{smallmatrix\}": r"\\begin{subarray}{c}\1\\end{subarray}",
    r"\\begin\{eqnarray\*?\}(.*?)\\end\{eqnarray\*?\}": r"\\begin{darray}{rcl}\1\\end{darray}",
}
_TEXT = re.compile(rf"(\\(?:text(?:bf|it|sf|tt|sc)?|emph|fbox)){_GROUP}")
_TOKEN = re.compile(r"\\(?:begin|end)\{[^{}]*\}|\\[a-zA-Z]+|\\.|.")
_DEEPEST = 50
# Signs that must reach the page unchanged pass through the converter as private-use characters.
_DISGUISED = {ord(sign): 0xF0000 + ord(sign) for sign in "\\{}$&#%_^~<>\"'`"}
UNDISGUISED = {private: sign for sign, private in _DISGUISED.items()}
_SPELLED = {"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}"}
_ESCAPED = {
    private: _SPELLED.get(chr(sign)) or "\\" * (chr(sign) in "{}$&#%_") + chr(sign)
    for private, sign in UNDISGUISED.items()
}


class LatexError(ValueError):
    pass


def as_text(text: str) -> str:
    """LaTeX for what a placeholder has filled in."""
    return rf"{{\text{{{text.translate(_DISGUISED)}}}}}"


def rewrite(latex: str) -> tuple[str, list[str]]:
    """The formula and its tags. The converter takes only plain tags, so each becomes an index."""
    tags: list[str] = []

    def tag(match: re.Match[str]) -> str:
        tags.append(_texts(rf"\text{{{match[2]}}}" if match[1] else rf"\text{{({match[2]})}}"))
        return rf"\tag*{{{len(tags) - 1}}}"

    if found := re.search(r"\\(eq)?ref\b", latex):
        raise LatexError(rf"{found[0]} cannot be used. Give the equation a \tag, and type that")
    for pattern, spelling in _RESPELLINGS.items():
        latex = re.sub(pattern, spelling, latex)
    latex = re.sub(r"\\(text)?color\s*\{([^{}]*)\}", _colour, latex)
    latex = _with_signs_escaped(latex)
    return _stacked(_texts(re.sub(rf"\\tag\s*(\*?){_GROUP}", tag, latex))), tags


def portable(latex: str) -> str:
    """For other programs, which do not forgive a bare % or know a placeholder's disguise."""
    return _with_signs_escaped(latex.strip()).translate(_ESCAPED)


def _with_signs_escaped(latex: str) -> str:
    # In a definition, #1 is an argument.
    signs = "%" if re.search(r"\\def\b|newcommand", latex) else "%#"
    return re.sub(rf"(\\.)|([{signs}])", lambda match: match[1] or "\\" + match[2], latex)


def _colour(match: re.Match[str]) -> str:
    """The converter knows LaTeX's names, such as ForestGreen. The web's are given in figures."""
    with suppress(ValueError):
        command = r"\textcolorRGB" if match[1] else r"\color[RGB]"
        return "{}{{{},{},{}}}".format(command, *getrgb(match[2]))
    return match[0]


def _texts(latex: str) -> str:
    r"""Each `\text` is closed before any maths in it, and opened again afterwards."""

    def text(match: re.Match[str]) -> str:
        parts = re.split(r"(?<!\\)\$|\\[()]", match[2])
        if len(parts) % 2 == 0 or not all(re.fullmatch(_BALANCED, part) for part in parts):
            raise LatexError(f"the dollar signs in its {match[1]} do not pair up")
        parts[0::2] = [f"{match[1]}{{{_words(words)}}}" for words in parts[0::2]]
        parts[1::2] = [f"{{{_texts(maths)}}}" for maths in parts[1::2]]
        return f"{{{''.join(parts)}}}"

    return _TEXT.sub(text, latex)


def _words(words: str) -> str:
    # A placeholder brings its own \text, which would end the bold or italic around it.
    words = re.sub(r"\\text\b", "", words)
    return re.sub(r'\\[{}$&#%_]|[&_^<>"]', lambda sign: sign[0][-1].translate(_DISGUISED), words)


def _stacked(latex: str) -> str:
    """In a table, if it has several lines or a tag."""
    if r"\\" not in latex and r"\begin" not in latex:
        # With nothing to align, an & in brackets can only mean "and", as in P(A & B).
        latex = re.sub(r"(?<!\\)&(?=[^()]*\))", r"\\mathbin{\\&}", latex)
    outermost = _outermost_tokens(latex)
    if r"\tag" in outermost:
        name = "align*" if "&" in outermost else "gather*"
    elif r"\\" in outermost:
        name = "aligned" if "&" in outermost else "gathered"
    else:
        return latex
    return rf"\begin{{{name}}}{latex}\end{{{name}}}"


def _outermost_tokens(latex: str) -> set[str]:
    """Refuses a new line that the converter would ignore."""
    outermost = set()
    inside: list[str] = []
    for token in _TOKEN.findall(latex):
        if token in ("{", r"\left") or token.startswith(r"\begin{"):
            inside.append(token)
        elif token in ("}", r"\right") or token.startswith(r"\end{"):
            del inside[-1:]
        elif not inside:
            outermost.add(token)
        elif token == r"\\" and not re.match(r"\\begin\{(?!equation)", inside[-1]):
            raise LatexError(
                rf'\\ cannot start a line inside "{inside[-1]}". '
                r"Put the lines between \begin{aligned} and \end{aligned}"
            )
        if len(inside) > _DEEPEST:
            raise LatexError("it is nested too deeply")
    if inside:
        raise LatexError(f'its "{inside[0]}" is not closed')
    return outermost
