"""The reader's own numbers."""

from abc import abstractmethod
from collections.abc import Iterator

from markupsafe import Markup

from pelican_bayes.report.report import R
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.blocks import Block, Form
from pelican_bayes.topics.section import SectionView


def live(name: str) -> Markup:
    """A message's blank that the script fills, from the `show` that the panel's view returns."""
    return Markup(f'<span data-show="{name}"></span>')


class PanelSection(SectionView[R]):
    @abstractmethod
    def panel(self) -> object:
        """What this kind's template in panel/ knows as `p`."""

    def title(self) -> Message:
        return self.say("article-try")

    def blocks(self) -> Iterator[Block]:
        yield Form("panel/try.html", {"p": self.panel(), "live": live})
