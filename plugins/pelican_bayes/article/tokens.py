"""Placeholders and LaTeX, hidden from Markdown and other filters as plain words.

Each is spelled out in hexadecimal, so the word alone is enough to bring it back, even from
Pelican's cache. One that turns out to stand in code is put back as it was typed.
"""

import re

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_SPECIAL = re.compile(
    rf"""
      \\\$
    | \$\$(?:[^$`\n]|\n(?!\n)|\\\$){{1,5000}}?\$\$
    | \\\[(?=\s|\\)(?:[^`\n]|\n(?!\n)){{1,5000}}?\\\]
    | \\\((?:[^`\n]){{1,500}}?\\\)
    # As in Pandoc, so that "$5 or $10" stays money.
    | (?<![\w$])\$(?![\s$])(?:[^$`\\\n]|\\.|\n(?!\n)){{1,500}}(?<![\s(])\$(?![\w$]|\{{\{{)
    | (?P<command>\\[a-zA-Z]+(?:{_GROUP})+)
    | \{{\{{[^{{}}`]{{0,300}}\}}\}}
    """,
    re.VERBOSE,
)
TOKEN = r"bayes0(?:[0-9a-f]{2})+x"


def hide(markdown: str) -> str:
    return _SPECIAL.sub(lambda m: m["command"] or f"bayes0{m[0].encode().hex()}x", markdown)


def reveal(token: str) -> str:
    return bytes.fromhex(token.removeprefix("bayes0").removesuffix("x")).decode(errors="replace")
