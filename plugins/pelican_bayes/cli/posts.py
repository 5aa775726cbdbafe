"""Reading a Markdown post as the site does, but without a build."""

from pathlib import Path

from pelican.readers import Readers

from pelican_bayes.article.exports.page import Page
from pelican_bayes.article.rendered import Post, Rendered
from pelican_bayes.article.renderer import Renderer
from pelican_bayes.scenario.files import read_source
from pelican_bayes.scenario.mistakes import Place, Refusal, Source
from pelican_bayes.site.options import Options
from pelican_bayes.site.read.posts import PostReader, embeds
from pelican_bayes.site.read.unread import refusing_failures
from pelican_bayes.site.render.library import Library


class _OnePost(Library):
    """Reads only the scenarios that the post names, and keeps their figures."""

    def __init__(self, options: Options, renderer: Renderer) -> None:
        super().__init__(options, check_only=False)
        self.renderer = renderer
        self.find_scenarios()

    def render_post(
        self, path: Path, post: Post, source: Source, wanted: list[str], place: Place
    ) -> Rendered:
        files = self.files_called(wanted, source, place, post.lang)
        sources = {name: read_source(file) for name, file in files.items()}
        builders = self.renderer.builders_for(post, sources)
        html = self.renderer.filled(builders, post, source, self.stems).html
        lang = post.lang or self.renderer.style.language.default
        self.page = Page(post.title or path.stem, lang, html, source, [*builders.values()])
        return Rendered(html)


def read_post(file: Path, options: Options, renderer: Renderer) -> Page:
    if not embeds(file):
        raise Refusal(f'{file}: this post has no "Scenario:" line, so there is nothing to export.')
    library = _OnePost(options, renderer)
    with refusing_failures(file):
        PostReader(Readers(options.settings), library, {}).read(str(file))
    return library.page
