"""The files that an article links to."""

import re
from hashlib import sha256

FOLDER = "bayes"
# Pelican's way of linking to a file, wherever the page that shows it may be.
LINK = f"{{static}}/{FOLDER}/"


def asset_name(stem: str, suffix: str, content: bytes) -> str:
    """The hash in the name means that no browser shows an old figure beside new numbers."""
    plain = re.sub(r"[^a-z0-9_]+", "-", stem.lower()).strip("-")[:80] or "figure"
    return f"{plain}-{sha256(content).hexdigest()[:10]}.{suffix}"


PANELS = re.compile(
    r'<div class="bayes-panels" role="img" aria-label="([^"]*)" data-href="([^"]*)">.*?</div>',
    re.DOTALL,
)


def with_figure_files(html: str) -> str:
    """Swaps inline figures for their files, since feed readers drop SVG and load no styles."""
    return PANELS.sub(r'<img src="\2" alt="\1">', html)
