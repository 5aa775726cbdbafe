"""How long the panel takes to follow a drag and to draw cases, on a slowed processor too.

Run as `python -m benchmarks.drag [SCENARIO ...]`. It needs Chromium and Playwright.
"""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from pelican_bayes.article.exports.calculator import calculator_page
from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.scenario.files import read_source

from .sites import SHIPPED
from .tables import row, table

SLOWDOWN, MOVES, RUNS = 4, 40, 2
# The script spreads a large draw over so many.
FRAMES = 60


def drag(page: Page) -> int:
    handle = page.locator(".bayes-edge:visible, [type=range]:visible").first
    handle.hover()
    box = handle.bounding_box()
    assert box
    page.mouse.down()
    for move in range(1, MOVES + 1):
        page.mouse.move(box["x"] + box["width"] / 2 + 2 * move, box["y"] + box["height"] / 2)
    page.mouse.up()
    return MOVES


def draw(page: Page) -> int:
    page.locator("[data-bayes-cases] button").last.click()
    page.wait_for_selector("[data-bayes-cases] [role=status]:not(:empty)", state="attached")
    return FRAMES


def per_frame(page: Page, act: Callable[[Page], int], slowdown: int) -> float:
    """The main thread's milliseconds: its script, style, layout and paint."""
    page.get_by_role("button", name="Reset").click()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    # Other programs inflate the time on the clock far more than the processor's own.
    clock = "threadTicks" if slowdown == 1 else "timeTicks"
    session.send("Performance.enable", {"timeDomain": clock})

    def busy() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(float(m["value"]) for m in metrics if m["name"] == "TaskDuration")

    before, frames = busy(), act(page)
    spent = busy() - before
    session.detach()
    return 1000 * spent / frames


def drags(paths: list[Path]) -> None:
    renderer, slowed = Renderer(Style()), f"slowed {SLOWDOWN} times"
    table("panel", "one move (ms)", slowed, "one frame of its largest draw (ms)", slowed)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for path in paths:
            builder = renderer.builder(read_source(path), path.stem)
            if not builder.kind.has("try"):
                continue
            page = browser.new_page(viewport={"width": 360, "height": 740})
            page.set_content(calculator_page(builder))
            can_draw = page.locator("[data-bayes-cases]").is_visible()
            best = (
                min(per_frame(page, act, slowdown) for _ in range(RUNS))
                for act in ([drag, draw] if can_draw else [drag])
                for slowdown in (1, SLOWDOWN)
            )
            row(path.stem, *(f"{milliseconds:.1f}" for milliseconds in best))
            page.close()


if __name__ == "__main__":
    drags([*map(Path, sys.argv[1:])] or SHIPPED)
