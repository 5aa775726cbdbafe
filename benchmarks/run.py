"""Times every interface beside the yardstick, and prints the tables of docs/performance.md."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from . import yardstick
from .measure import Timer, medians, peak_megabytes, start, timer, wait_for
from .scenarios import LARGEST, ordinary

ROOT = Path(__file__).parents[1]
EDITS = count()
FIRST = "scenarios/a000.yaml"
PORT = "8765"


def row(*cells: object) -> None:
    texts = (f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(texts)} |", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


def clear(folder: Path, *names: str) -> None:
    for name in ("output", "cache", *names):
        shutil.rmtree(folder / name, ignore_errors=True)


def retitle(path: Path) -> str:
    title = f"Edit {next(EDITS)} done"
    path.write_text(re.sub(r"(?i)^(title:).*", rf"\1 {title}", path.read_text()))
    return title


def compare(name: str, ours: Timer, theirs: Timer, runs: int = 7) -> None:
    own, baseline = medians(ours, theirs, runs=runs)
    row(name, own, baseline, f"{baseline / own:.1f}×")


class Bench:
    def __init__(self, work: Path) -> None:
        """A fresh install, so that neither side loads the plugins that the tests use."""
        self.work = work
        subprocess.run([sys.executable, "-m", "venv", work / "venv"], check=True)
        self.python, self.pelican, self.bayes = (
            str(work / "venv" / "bin" / name) for name in ("python", "pelican", "pelican-bayes")
        )
        pip = [self.python, "-m", "pip", "install", "--quiet", str(ROOT)]
        subprocess.run(pip, check=True, stderr=subprocess.DEVNULL)
        timer(work, [self.python, "-c", "import matplotlib.pyplot"])()

    def site(self, texts: Iterable[str]) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.work))
        timer(self.work, [self.bayes, "init", folder])()
        (folder / "scenarios" / "example.yaml").unlink()
        for index, text in enumerate(texts):
            (folder / "scenarios" / f"a{index:03}.yaml").write_text(text)
        return folder

    def cold(self, site: Path) -> Timer:
        return timer(site, [self.pelican], before=lambda: clear(site))

    def builds(self, size: int) -> None:
        ours, theirs = self.site(map(ordinary, range(size))), self.work / f"yardstick-{size}"
        yardstick.generate(size, theirs)
        # Where the yardstick runs, this plugin is not installed.
        with (theirs / "pelicanconf.py").open("a") as settings:
            settings.write("PLUGINS = []\n")
        script = ([self.python, "prebuild.py"], [self.pelican, "-q"])
        their_cold = timer(theirs, *script, before=lambda: clear(theirs, "content"))
        their_edit = timer(theirs, *script, before=lambda: retitle(theirs / "src/a000.md"))
        our_edit = timer(ours, [self.pelican], before=lambda: retitle(ours / FIRST))
        compare(f"cold, {size} scenarios", self.cold(ours), their_cold, runs=3)
        compare(f"unchanged, {size} scenarios", timer(ours, [self.pelican]), timer(theirs, *script))
        compare(f"one edit, {size} scenarios", our_edit, their_edit)
        with self.serving(ours) as save:
            compare(f"save under `serve`, {size} scenarios", save, their_edit)

    @contextmanager
    def serving(self, site: Path) -> Iterator[Timer]:
        """Times a save, until the server hands over the new page."""

        def save() -> float:
            began = time.perf_counter()
            title = retitle(site / FIRST)
            wait_for(site / "output/a000.html", title)
            # The server answers only once the whole build is done.
            with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{PORT}/a000.html") as page:
                assert title in page.read().decode()
            return time.perf_counter() - began

        title = retitle(site / FIRST)
        server = start([self.bayes, "serve", "--port", PORT], site)
        try:
            wait_for(site / "output/index.html", title)
            time.sleep(2)
            yield save
        finally:
            server.terminate()
            server.wait()

    def at_scale(self) -> None:
        table("at scale", "result")
        few, many = (self.site(map(ordinary, range(size))) for size in (300, 3000))
        ranged = self.site(ordinary(index, ranged=True) for index in range(300))
        base, with_ranges, large = medians(*map(self.cold, (few, ranged, many)), runs=3)
        row("cold, 3,000 scenarios", f"{large:.1f} s, {large / base:.1f} times that of 300")
        row(
            "cold, 300 with ranges",
            f"{with_ranges:.1f} s, {with_ranges / base:.1f} times that without",
        )
        clear(few)
        row("peak memory, cold, 300 scenarios", f"{peak_megabytes(few, [self.pelican]):.0f} MB")

    def commands(self) -> None:
        site = self.site([(ROOT / f"scenarios/{n}.yaml").read_text() for n in ("virus", "birder")])
        table("command", "virus (s)", "birder, with ranges (s)", "`pelican --version` (s)")
        exports = (f"export --format {kind}" for kind in ("svg", "png", "pdf", "html", "worksheet"))
        for command in ("solve", "solve --json", "check", *exports):
            words = [self.bayes, *command.split()]
            timers = [timer(site, [*words, f"scenarios/a00{n}.yaml"]) for n in (0, 1)]
            row(f"`{command}`", *medians(*timers, timer(site, [self.pelican, "--version"])))

    def largest(self) -> None:
        table("one large scenario", "`solve --json` (s)", "cold `pelican` (s)")
        for name, text in LARGEST.items():
            site = self.site([text])
            solving = timer(site, [self.bayes, "solve", "--json", FIRST])
            row(name, *medians(solving, self.cold(site), runs=3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="leave out 300 and 3,000 scenarios")
    quick = parser.parse_args().quick
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(Path(work))
        table("build", "pelican-bayes (s)", "yardstick (s)", "times faster")
        bench.builds(30)
        if not quick:
            bench.builds(300)
            bench.at_scale()
        bench.commands()
        bench.largest()


if __name__ == "__main__":
    main()
