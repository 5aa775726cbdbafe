"""Getting rendered articles: from the cache if they are there, else from the renderer."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from pelican_bayes.article.rendered import Post, Rendered
from pelican_bayes.loading import collecting_seldom, loading, without_idle_threads
from pelican_bayes.report.language.choice import LanguageChoice
from pelican_bayes.scenario.mistakes import Refusal, Source

from .cache import Cache, CompiledTemplates, digest, fingerprint
from .workers import BATCH, shared_map

if TYPE_CHECKING:
    from pelican_bayes.article.checker import Checker
    from pelican_bayes.article.renderer import Renderer

    # Workers import this module, and have no need of Pelican.
    from pelican_bayes.site.options import Options

Result = TypeVar("Result", bound=Rendered | Refusal)
# The styles and the script are half of an article, so the cache keeps them once for all.
_SHARED = (".css", ".js")


class Job(NamedTuple):
    # By name: one for an article, and one or more for a post.
    scenarios: dict[str, Source]
    post: tuple[Post, Source] | None = None
    # The site's other scenarios, which only a post's mistakes mention.
    others: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        texts = [(name, source.text) for name, source in self.scenarios.items()]
        return f"article-{digest(texts, self.post and self.post[0])}"

    def has_tables_of(self, rendered: Rendered) -> bool:
        """Which tables a scenario names is known only once it has been read."""
        return all(
            table.is_unchanged(self.scenarios[name])
            for name, tables in rendered.tables.items()
            for table in tables
        )


class Setup(NamedTuple):
    """All that a worker process needs to know."""

    cache: Cache
    colours: tuple[str | tuple[str, ...], ...]
    templates: Path | None
    language: LanguageChoice
    cards: bool
    check_only: bool


@lru_cache(maxsize=1)
def _renderer(setup: Setup) -> "Renderer | Checker":
    without_idle_threads()
    # An unchanged site never pays for these imports.
    # A site's own templates can be checked only by using them.
    if setup.check_only and not setup.templates:
        from pelican_bayes.article.checker import Checker
        from pelican_bayes.report.catalogues import Catalogues

        return Checker(Catalogues(choice=setup.language))
    with loading():
        from pelican_bayes.article.renderer import Renderer
        from pelican_bayes.article.style import Style

    renderer = Renderer(Style(setup.colours, setup.templates, setup.language), setup.cards)
    if not setup.check_only:
        renderer.env.bytecode_cache = CompiledTemplates(setup.cache)
    return renderer


def _render(setup: Setup, job: Job) -> Rendered | Refusal:
    name, source = next(iter(job.scenarios.items()))
    try:
        renderer = _renderer(setup)
        with collecting_seldom():
            if job.post:
                rendered = renderer.post(job.scenarios, *job.post, job.others)
            else:
                rendered = renderer.article(source, name)
    except Refusal as refusal:
        # Without its traceback, which would keep the whole scenario in memory.
        return Refusal(*refusal.args)
    except Exception as error:
        error.add_note(f"This happened while making an article from {source.path}.")
        raise
    if not setup.check_only:
        _store(setup.cache, job.key, rendered)
    return rendered


def _store(cache: Cache, key: str, rendered: Rendered) -> None:
    shared = [name for name in rendered.assets if name.endswith(_SHARED)]
    for name in shared:
        if not cache.get(_shared_key(name)):
            cache.set(_shared_key(name), rendered.assets[name])
    cache.set(key, rendered._replace(assets=rendered.assets | dict.fromkeys(shared, b"")))


def _shared_key(name: str) -> str:
    return f"shared-{digest(name)}"


class CachedRenderer:
    # A preview builds again and again, and need not read the whole cache each time.
    latest: ClassVar[dict[tuple[Setup, str], Rendered]] = {}

    def __init__(self, options: "Options", check_only: bool) -> None:
        self.options = options
        self.cache = Cache(options.cache, fingerprint(options))
        self.setup = Setup(
            cache=self.cache,
            colours=options.colours,
            templates=options.templates,
            language=options.language,
            cards=options.shows_cards,
            check_only=check_only,
        )
        self._used: set[str] = set()
        self._earlier, CachedRenderer.latest = CachedRenderer.latest, {}
        self._assets: dict[str, bytes] = {}

    def render(self, jobs: Sequence[Job]) -> list[Rendered | Refusal]:
        cached = [self._cached(job) for job in jobs]
        missing = [job for job, rendered in zip(jobs, cached, strict=True) if rendered is None]
        making = map(self._sharing_assets, shared_map(partial(_render, self.setup), missing))
        made = iter(list(_with_progress(making, len(missing))))
        if missing and self.setup.templates and fingerprint(self.options) != self.cache.fingerprint:
            # A template was saved meanwhile, so there is no telling which wording these have.
            self.cache.keep_only(())
            _renderer.cache_clear()
        return [rendered or next(made) for rendered in cached]

    def _cached(self, job: Job) -> Rendered | None:
        self._used.add(key := job.key)
        rendered = self._earlier.get((self.setup, key)) or self._stored(key)
        if not (rendered and job.has_tables_of(rendered)):
            return None
        if not self.setup.cards:
            rendered = rendered.without_card()
        elif not rendered.card:
            return None
        self.latest[self.setup, key] = self._sharing_assets(rendered)
        return rendered

    def _stored(self, key: str) -> Rendered | None:
        rendered: Rendered | None = self.cache.get(key)
        if not rendered:
            return None
        for name, data in rendered.assets.items():
            if not data:
                rendered.assets[name] = self._assets.get(name) or self.cache.get(_shared_key(name))
        return rendered if all(rendered.assets.values()) else None

    def _sharing_assets(self, result: Result) -> Result:
        """Each article comes with its own copy of the site's styles and script. One will do."""
        if isinstance(result, Rendered):
            for name, data in result.assets.items():
                result.assets[name] = self._assets.setdefault(name, data)
        return result

    def drop_unused(self) -> None:
        shared = (name for name in self._assets if name.endswith(_SHARED))
        self.cache.keep_only([*self._used, *map(_shared_key, shared)])


def _with_progress(
    results: Iterable[Rendered | Refusal], total: int
) -> Iterable[Rendered | Refusal]:
    # Imported here, since the workers have no other need of Pelican.
    from pelican.log import console

    if not console.is_terminal or total < BATCH:
        return results
    from rich.progress import track

    return track(results, "Drawing articles", total, console=console, transient=True)
