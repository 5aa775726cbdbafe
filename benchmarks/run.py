"""Times every interface beside the yardstick, and prints the tables of docs/performance.md."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from . import yardstick
from .measure import peak_megabytes, seconds, start, wait_for
from .scenarios import LARGEST, ordinary

ROOT = Path(__file__).parents[1]
EDITS = count()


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


class Bench:
    def __init__(self, work: Path) -> None:
        """A fresh install, so that neither side loads the plugins that the tests use."""
        self.work = work
        subprocess.run([sys.executable, "-m", "venv", work / "venv"], check=True)
        self.python, self.pelican, self.bayes = (
            work / "venv" / "bin" / name for name in ("python", "pelican", "pelican-bayes")
        )
        pip = [str(self.python), "-m", "pip", "install", "--quiet", str(ROOT)]
        subprocess.run(pip, check=True, stderr=subprocess.DEVNULL)
        seconds(work, [self.python, "-c", "import matplotlib.pyplot"], runs=1)

    def site(self, texts: Iterable[str]) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.work))
        seconds(self.work, [self.bayes, "init", folder], runs=1)
        (folder / "scenarios" / "example.yaml").unlink()
        for index, text in enumerate(texts):
            (folder / "scenarios" / f"a{index:03}.yaml").write_text(text)
        return folder

    def cold(self, site: Path, runs: int) -> float:
        return seconds(site, [self.pelican], before=lambda: clear(site), runs=runs)

    def builds(self, size: int, cold_runs: int) -> tuple[float, float]:
        """Returns our cold build, and the yardstick's build after one edit."""
        ours, theirs = self.site(map(ordinary, range(size))), self.work / f"yardstick-{size}"
        yardstick.generate(size, theirs)
        # Where the yardstick runs, this plugin is not installed.
        with (theirs / "pelicanconf.py").open("a") as settings:
            settings.write("PLUGINS = []\n")
        script = ([str(self.python), "prebuild.py"], [str(self.pelican), "-q"])
        times = {
            "cold": (
                self.cold(ours, 3),
                seconds(theirs, *script, before=lambda: clear(theirs, "content"), runs=cold_runs),
            ),
            "unchanged": (seconds(ours, [self.pelican]), seconds(theirs, *script)),
            "one edit": (
                seconds(ours, [self.pelican], before=lambda: retitle(ours / "scenarios/a000.yaml")),
                seconds(theirs, *script, before=lambda: retitle(theirs / "src/a000.md")),
            ),
        }
        for name, (own, baseline) in times.items():
            row(f"{name}, {size} scenarios", own, baseline, f"{baseline / own:.1f}×")
        return times["cold"][0], times["one edit"][1]

    def serve(self, size: int) -> float:
        """From saving a file until the server hands over the new page."""
        site, port, times = self.site(map(ordinary, range(size))), "8765", []
        server = start([self.bayes, "serve", "--port", port], site)
        try:
            wait_for(site / "output/index.html", "Scenario")
            for _ in range(7):
                time.sleep(0.7)
                began = time.perf_counter()
                title = retitle(site / "scenarios/a000.yaml")
                wait_for(site / "output/a000.html", title)
                with build_opener(ProxyHandler({})).open(
                    f"http://127.0.0.1:{port}/a000.html"
                ) as page:
                    assert title in page.read().decode()
                times.append(time.perf_counter() - began)
        finally:
            server.terminate()
        return median(times)

    def commands(self) -> None:
        site = self.site([(ROOT / f"scenarios/{n}.yaml").read_text() for n in ("virus", "birder")])
        start_up = seconds(site, [self.pelican, "--version"], runs=9)
        table("command", "virus (s)", "birder, with ranges (s)")
        row("`pelican --version`", start_up, start_up)
        exports = (f"export --format {kind}" for kind in ("svg", "png", "pdf", "html", "worksheet"))
        for command in ("solve", "solve --json", "check", *exports):
            words = [str(self.bayes), *command.split()]
            row(
                f"`{command}`", *(seconds(site, [*words, f"scenarios/a00{n}.yaml"]) for n in (0, 1))
            )

    def largest(self) -> None:
        table("one large scenario", "`solve --json` (s)", "cold `pelican` (s)")
        for name, text in LARGEST.items():
            site = self.site([text])
            solving = seconds(site, [self.bayes, "solve", "--json", "scenarios/a000.yaml"], runs=3)
            row(name, solving, self.cold(site, 3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="leave out 300 and 3,000 scenarios")
    quick = parser.parse_args().quick
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(Path(work))
        table("build", "pelican-bayes (s)", "yardstick (s)", "times faster")
        _, one_edit = bench.builds(30, cold_runs=3)
        serving = bench.serve(30)
        row("save under `serve`, 30 scenarios", serving, one_edit, f"{one_edit / serving:.1f}×")
        if not quick:
            cold, _ = bench.builds(300, cold_runs=1)
            table("at scale", "result")
            many = bench.cold(bench.site(map(ordinary, range(3000))), 1)
            row("cold, 3,000 scenarios", f"{many:.1f} s, {many / cold:.1f} times that of 300")
            ranged = bench.site(ordinary(index, ranged=True) for index in range(300))
            row("cold, 300 scenarios with ranges", f"{bench.cold(ranged, 1):.1f} s")
            peak = peak_megabytes(bench.site(map(ordinary, range(300))), [bench.pelican])
            row("peak memory, cold, 300 scenarios", f"{peak:.0f} MB")
        bench.commands()
        bench.largest()


if __name__ == "__main__":
    main()
