"""A Markdown extension that hides the placeholders of posts with a `Scenario:` header."""

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from ..article.tokens import hide


class _Hider(Preprocessor):
    embeds = False

    def run(self, lines: list[str]) -> list[str]:
        # Pelican converts a post's summary after its body, by when the header is forgotten.
        self.embeds |= any(getattr(self.md, "Meta", {}).get("scenario", ()))
        return hide("\n".join(lines)).split("\n") if self.embeds else lines


class Placeholders(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # Just after the header is read, and before code blocks are set aside.
        md.preprocessors.register(_Hider(md), "bayes", 26.5)


def makeExtension() -> Placeholders:
    return Placeholders()
