"""French spelling where a catalogue's word meets an author's: "qu’il", "s’il", "du taux"."""

import re

# Most words in h elide, but not these. A name in H may always stand apart.
_ASPIRATED = "ha(?:i|ll|m|n|r[ei]|s|u)|hér(?:is|o[ns])|hêt|hib|ho(?:c|ma|nt|rs|tt|u)|hu(?:it|t)"
_VOWEL = rf"(?!(?i:onz|oui\b)|{_ASPIRATED})(?:(?i:[aàâæeéèêëiîïoôœuùû])|h)"
# The word, how the rest must start, and what they make. A captured article is swallowed.
_RULES = [
    ("que", _VOWEL, "qu’"),
    ("si", r"ils?\b", "s’"),
    ("de", _VOWEL, "d’"),
    ("de", "(le )", "du "),
    ("de", "(les )", "des "),
    ("à", "(le )", "au "),
    ("à", "(les )", "aux "),
]


def joined(words: str, html: str) -> str:
    before, space, last = words.rpartition(" ")
    for word, start, together in _RULES:
        if word == last and (found := re.match(rf"((?:<[^>]*>)*){start}", html)):
            rest = found[1] + html[found.end() :] if found.lastindex == 2 else html
            return f"{before}{space}{together}{rest}"
    return f"{words} {html}" if words else html
