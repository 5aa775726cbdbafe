"""One build of a site, followed through Pelican's signals."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Literal

from pelican import signals
from pelican.generators import ArticlesGenerator, PagesGenerator
from pelican.urlwrappers import Category

from pelican_bayes.loading import collecting_seldom
from pelican_bayes.scenario.mistakes import Mistake, Place, Refusal

from . import patches, theme
from .editions import Editions
from .failures import explaining_failures, stopping_cleanly
from .options import Options
from .read.links import broken_links, links_of, links_to_scenarios, match_accents
from .read.reading import Reading
from .read.unfilled import unfilled
from .read.unread import rough_source
from .reading_order import unreadable_orders
from .render.cache import CompiledTemplates
from .render.library import Library
from .write.clashes import clashes
from .write.drafts import show_drafts
from .write.lock import one_at_a_time
from .write.output import Output

Purpose = Literal["build", "preview", "check"]

# The lists in which a generator keeps what it is going to write.
_LISTS = {
    ArticlesGenerator: ("articles", "hidden_articles", "drafts", "drafts_translations"),
    PagesGenerator: ("pages", "hidden_pages", "draft_pages", "draft_translations"),
}


class _Checked(Exception):
    """Stops Pelican before it writes anything."""


class Build:
    outermost: ClassVar["Build | None"] = None

    def __init__(self, pelican: Any, purpose: Purpose) -> None:
        self.pelican, self.purpose = pelican, purpose
        if purpose == "preview":
            show_drafts(pelican.settings)
        main = Build.outermost or self
        self.options = Options(pelican.settings, main.pelican.settings["DEFAULT_LANG"])
        self.library = Library(self.options, check_only=purpose == "check")
        self.output = Output(pelican, self.options, self.library, purpose == "preview")
        # Posts and pages that Pelican leaves out because it cannot read them.
        self.unread: list[Refusal] = []
        self._ending = ExitStack()
        self._editions: Editions | None = None

    def run(self, run_pelican: Callable[[], None]) -> None:
        """Raises one `Refusal` for all that is wrong, with the output as it was."""
        if Build.outermost:
            self._run(run_pelican, Build.outermost)
            return
        with (
            stopping_cleanly(),
            one_at_a_time(self.options.content),
            suppress(_Checked),
            explaining_failures(self.pelican.settings),
            self._ending,
        ):
            Build.outermost = self
            self._ending.callback(setattr, Build, "outermost", None)
            patches.forget_contents()
            self._run(run_pelican, self)

    def _run(self, run_pelican: Callable[[], None], outermost: "Build") -> None:
        pelican, ending = self.pelican, outermost._ending
        if self.purpose != "check":
            self.output.undo.recover()
        self.library.read_scenarios()
        if self.purpose != "check":
            # A site within a site is finished, or put back, along with it.
            within = None if outermost is self else outermost.output.undo
            ending.enter_context(self.output.writing(within))
        with ExitStack() as stack:
            # The output is emptied by `Output`, which can put it back.
            stack.callback(setattr, pelican, "delete_outputdir", pelican.delete_outputdir)
            pelican.delete_outputdir = False
            # Connected only now, these come after every other plugin's receivers.
            for signal, receiver in (
                (signals.generator_init, self._equip_theme),
                (signals.article_generator_init, self._read_with),
                (signals.page_generator_init, self._read_with),
                (signals.all_generators_finalized, self._commit),
                (signals.article_writer_finalized, self._write_front_pages),
            ):
                stack.enter_context(signal.connected_to(partial(self._if_ours, receiver)))
            stack.enter_context(collecting_seldom())
            run_pelican()
        self.library.tidy_cache()

    def _if_ours(self, receiver: Callable[..., None], sender: Any, **more: Any) -> None:
        generator = sender[0] if isinstance(sender, list) else sender
        if generator.settings is self.pelican.settings:
            receiver(sender, **more)

    def _equip_theme(self, generator: Any) -> None:
        self._editions = self._editions or Editions(generator.settings, generator.context)
        theme.equip(generator.env, self._editions)
        if self.options.has_own_theme and self.purpose != "check":
            jinja = [generator.settings[key] for key in ("JINJA_ENVIRONMENT", "JINJA_FILTERS")]
            generator.env.bytecode_cache = CompiledTemplates(self.library.cache, jinja)

    def _write_front_pages(self, generator: Any, writer: Any) -> None:
        if self._editions and self.options.has_own_theme:
            self._editions.write_front_pages(generator, writer)

    def _read_with(self, generator: Any) -> None:
        Reading(generator, self.library, self.unread)

    def _commit(self, generators: list[Any]) -> None:
        """The last chance to refuse. After this, Pelican writes."""
        context, library = generators[0].context, self.library
        contents = list(_to_be_written(generators))
        ours = [content for content in contents if content in library and content.save_as]
        refusals = [*library.refusals, *self._clashes(ours, contents, context)]
        if library.in_use:
            refusals += self._faulty_texts([c for c in contents if c.save_as], context)
        if self.options.has_own_theme:
            refusals += unreadable_orders(context["articles"])
        if self._would_lose_pages():
            refusals += self.unread
        if refusals:
            raise Refusal("\n".join(sorted(set(map(str, refusals)))))
        if self.purpose == "check":
            raise _Checked
        for content in ours:
            # Only now, so that a plugin which cuts summaries has had its turn.
            content.metadata.setdefault("summary", library.entry(content).rendered.summary)
            # Pelican fails on a draft with no category, even where categories are turned off.
            if content.status == "draft":
                default = Category(context["DEFAULT_CATEGORY"], content.settings)
                vars(content).setdefault("category", default)
        self.output.begin(ours, contents, generators)

    def _faulty_texts(self, contents: list[Any], context: Any) -> Iterator[Refusal]:
        """Links and placeholders that would be published as they were typed."""
        library = self.library
        names = {*library.names.values(), *library.stems}
        # Another plugin may add articles that have no file.
        for content in (content for content in contents if content.source_path):
            file, is_ours = Path(content.source_path), content in library
            if links := links_of(content) if is_ours else [*links_to_scenarios(content, library)]:
                match_accents(links, content, context)
                source = library.entry(content).source if is_ours else rough_source(file)
                if mistakes := list(broken_links(links, content, source, context)):
                    yield source.refusal(mistakes)
            if file not in library.scenarios and (
                refusal := unfilled(content, names, strict=self.purpose == "check")
            ):
                yield refusal

    def _would_lose_pages(self) -> bool:
        """A plain build leaves an unreadable post's last page in place, as Pelican always has."""
        empties = self.pelican.settings["DELETE_OUTPUT_DIRECTORY"]
        return self.purpose != "build" or (empties and self.library.in_use)

    def _clashes(self, ours: list[Any], contents: list[Any], context: Any) -> Iterator[Refusal]:
        scenarios = [c for c in ours if Path(c.source_path) in self.library.scenarios]
        if not scenarios:
            return
        others = self._editions.others if self._editions and self.options.has_own_theme else []
        fronts = [edition.home for edition in others]
        for article, message in clashes(scenarios, contents, context, fronts):
            source, rendered = self.library.entry(article)
            yield source.refusal([Mistake(message, rendered.places.get("slug", Place()))])


def _to_be_written(generators: list[Any]) -> Iterator[Any]:
    for generator in generators:
        for kind, lists in _LISTS.items():
            if isinstance(generator, kind):
                for name in (*lists, "translations", "hidden_translations"):
                    yield from getattr(generator, name)
