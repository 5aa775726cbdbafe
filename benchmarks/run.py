"""Times every interface beside the yardstick, and prints the tables of docs/performance.md."""

import argparse
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean

from pelican_bayes.cli.formats import FORMATS

from .drag import drags
from .largest import LARGEST
from .measure import Timer, medians, time_and_memory, timer
from .scenarios import WIDER, ordinary
from .sites import FIRST, ROOT, SHIPPED, Install, clear, retitle
from .tables import row, table, times

USUAL = 300


def builds(size: int, install: Install) -> None:
    ours, theirs = install.site(map(ordinary, range(size))), install.yardstick(size)
    script = ([install.python, "prebuild.py"], [install.pelican, "-q"])
    their_cold = timer(theirs, *script, before=lambda: clear(theirs, "content"))
    their_edit = timer(theirs, *script, before=lambda: retitle(theirs / "src/a000.md"))
    our_edit = timer(ours, [install.pelican], before=lambda: retitle(ours / FIRST))

    def report(name: str, own: float, baseline: float) -> None:
        row(name, own, baseline, times(baseline / own))

    table(f"{size} scenarios", "pelican-bayes (s)", "yardstick (s)", "times faster")
    if size < USUAL:
        report("cold", *medians(install.cold(ours), their_cold, runs=3))
    else:
        # The yardstick is too slow to repeat, so it runs once between two sets of ours.
        [before], baseline = medians(install.cold(ours), runs=3), their_cold()
        report("cold", mean([before, *medians(install.cold(ours), runs=3)]), baseline)
    report("unchanged", *medians(timer(ours, [install.pelican]), timer(theirs, *script)))
    report("one edit", *medians(our_edit, their_edit))
    with install.serving(ours) as save:
        report("save under `serve`", *medians(save, their_edit))


def wider(install: Install) -> None:
    kinds = {"ordinary": ordinary, **WIDER}
    sites = {name: install.site(map(kind, range(USUAL))) for name, kind in kinds.items()}
    address = 'SITEURL = "https://example.org"\n'
    sites["with pictures for sharing"] = install.site(map(ordinary, range(USUAL)), address)
    seconds = medians(*map(install.cold, sites.values()), runs=2)
    table(f"{USUAL} scenarios of one kind", "cold (s)", "against ordinary")
    for name, taken in zip(sites, seconds, strict=True):
        row(name, taken, times(taken / seconds[0]))


def scale(install: Install) -> None:
    table("scenarios", "cold (s)", "unchanged (s)", "one edit (s)", "peak memory, cold (MB)")
    for size in (USUAL, 10 * USUAL):
        site = install.site(map(ordinary, range(size)))
        cold, megabytes = time_and_memory(site, [install.pelican])
        edit = timer(site, [install.pelican], before=partial(retitle, site / FIRST))
        again = medians(timer(site, [install.pelican]), edit, runs=1)
        row(f"{size:,}", cold, *again, round(megabytes))


def commands(install: Install) -> None:
    site, shipped = install.site([]), ROOT / "scenarios"

    def command(words: str, *files: Path) -> Timer:
        return timer(
            site, [install.bayes, *words.split(), *files], before=partial(clear, site, "export")
        )

    solving = (command("solve", file) for file in SHIPPED)
    start_up, *seconds = medians(timer(site, [install.pelican, "--version"]), *solving, runs=5)
    table("`solve`", "seconds", f"against `pelican --version` ({start_up:.2f} s)")
    for file, taken in zip(SHIPPED, seconds, strict=True):
        row(file.stem, taken, times(taken / start_up))

    examples = [shipped / f"{name}.yaml" for name in ("virus", "birder", "globe")]
    table("command", *(f"{file.stem} (s)" for file in examples), f"all {len(SHIPPED)} (s)")
    row("`solve --json`", *medians(*(command("solve --json", f) for f in examples), runs=3), "")
    exports = (f"export --format {kind}" for kind in FORMATS)
    for words in ("check", *exports, "export --format png --steps"):
        each = medians(*(command(words, file) for file in examples), runs=3)
        row(f"`{words}`", *each, command(words, *SHIPPED)())


def versions(install: Install) -> None:
    # The shipped scenarios make claims that leave fewer versions.
    texts = {"a test": ordinary(0), "a share": WIDER["a share"](1)}
    sites = [install.site([text]) for text in texts.values()]
    table("`export --versions`", *(f"{name} (s)" for name in texts))
    formats = [kind for kind, format in FORMATS.items() if "--versions" in format.options]
    for count, kind in product((10, 100), formats):
        command = [install.bayes, "export", "--format", kind, "--versions", str(count), FIRST]
        timers = (timer(site, command, before=partial(clear, site, "export")) for site in sites)
        row(f"{count} as `{kind}`", *medians(*timers, runs=3))


def largest(install: Install) -> None:
    table("one large scenario", "`solve --json` (s)", "cold `pelican` (s)")
    for name, text in LARGEST.items():
        site = install.site([text])
        solving = timer(site, [install.bayes, "solve", "--json", FIRST])
        row(name, *medians(solving, install.cold(site), runs=3))


PARTS: dict[str, Callable[[Install], None]] = {
    "small": partial(builds, 30),
    "usual": partial(builds, USUAL),
    "wider": wider,
    "scale": scale,
    "commands": commands,
    "versions": versions,
    "largest": largest,
    "drag": lambda _: drags(SHIPPED),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="default: all")
    parts = parser.parse_args().only
    with tempfile.TemporaryDirectory() as work:
        install = Install(Path(work))
        for part in parts:
            PARTS[part](install)


if __name__ == "__main__":
    main()
