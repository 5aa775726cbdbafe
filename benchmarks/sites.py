"""Sites to time, built by a fresh install."""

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
from .measure import ENVIRONMENT, Timer, timer

ROOT = Path(__file__).parents[1]
SHIPPED = sorted((ROOT / "scenarios").glob("*.yaml"))
FIRST = "scenarios/a000.yaml"
_EDITS = count()


def clear(folder: Path, *names: str) -> None:
    for name in ("output", "cache", *names):
        shutil.rmtree(folder / name, ignore_errors=True)


def retitle(path: Path) -> str:
    title = f"Edit {next(_EDITS)} done"
    path.write_text(re.sub(r"(?i)^(title:).*", rf"\1 {title}", path.read_text()))
    return title


class Install:
    def __init__(self, work: Path) -> None:
        """In an environment of its own, so that no build loads the plugins that the tests use."""
        self.work = work
        subprocess.run([sys.executable, "-m", "venv", work / "venv"], check=True)
        self.python, self.pelican, self.bayes = (
            str(work / "venv" / "bin" / name) for name in ("python", "pelican", "pelican-bayes")
        )
        pip = [self.python, "-m", "pip", "install", "--quiet", str(ROOT)]
        subprocess.run(pip, check=True, stderr=subprocess.DEVNULL)
        # Matplotlib lists the fonts on its first run.
        timer(work, [self.python, "-c", "import matplotlib.pyplot"])()

    def site(self, texts: Iterable[str], settings: str = "") -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.work))
        timer(self.work, [self.bayes, "init", folder])()
        (folder / "scenarios" / "example.yaml").unlink()
        with (folder / "pelicanconf.py").open("a") as file:
            file.write(settings)
        for index, text in enumerate(texts):
            (folder / "scenarios" / f"a{index:03}.yaml").write_text(text)
        return folder

    def yardstick(self, size: int) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.work))
        yardstick.generate(size, folder)
        # Where the yardstick runs, this plugin is not installed.
        with (folder / "pelicanconf.py").open("a") as settings:
            settings.write("PLUGINS = []\n")
        return folder

    def cold(self, site: Path) -> Timer:
        return timer(site, [self.pelican], before=lambda: clear(site))

    @contextmanager
    def serving(self, site: Path) -> Iterator[Timer]:
        """Times a save as a browser sees it: until it hears of the build and has the new page."""
        command = [self.bayes, "serve", "--port", "0"]
        with subprocess.Popen(
            command, cwd=site, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True
        ) as server:
            assert server.stdout
            (address,) = re.findall(r"http://\S+", server.stdout.readline())
            fetch = build_opener(ProxyHandler({})).open

            def save() -> float:
                began = time.perf_counter()
                title = retitle(site / FIRST)
                with fetch(f"{address}__builds", timeout=120) as builds:
                    for _ in filter(bytes.strip, builds):
                        with fetch(f"{address}a000.html") as page:
                            if title in page.read().decode():
                                break
                return time.perf_counter() - began

            try:
                with fetch(f"{address}__builds", timeout=120) as builds:
                    next(line for line in builds if line.strip() not in (b"", b"data: 0"))
                yield save
            finally:
                server.terminate()
