from itertools import pairwise

import pytest

from pelican_bayes.topics.areas.figures import AreaFigure
from pelican_bayes.topics.areas.sliding import LEAST
from tests.figures.drawings import boxes
from tests.support import ROOT, report_of
from tests.topics.test_areas import FIVE, TAXI, TWO

SCENARIOS = {
    "doors": ROOT / "scenarios" / "doors.yaml",
    "two clues": TAXI,
    "five": FIVE % ("b", "5%", "1%"),
    "even": TWO % ("50%", "50%", "50%"),
    "one survivor": TWO % ("20%", "50%", "0%"),
    "dots": TWO % ("0.2%", "99%", "1%"),
    "too thin to see": TWO % ("1e-9", "99%", "1e-7"),
}


def area(box):
    return box.width * box.height


@pytest.mark.parametrize("continued", [False, True])
@pytest.mark.parametrize("name", SCENARIOS)
def test_the_solid_parts_keep_their_areas_and_their_order_until_they_meet(name, continued):
    view = AreaFigure(report_of(SCENARIOS[name]), continued=continued)
    figure = view.draw()
    slides, source = figure.motion.slides, figure.panels[figure.motion.source]
    assert len(slides) == sum(map(bool, view.areas.shares_kept))
    for colour, (start, *way, end) in slides:
        (filled,) = boxes(source, colour)
        assert start == pytest.approx(filled, abs=LEAST)
        assert view.areas.survivors == "dots" or [end] == boxes(figure.panels[-1], colour)
        if not view.areas.lens and min(*filled[2:], *way[-1][2:]) > LEAST:
            assert list(map(area, way)) == pytest.approx([area(filled)] * len(way))
    for stop in zip(*(slide.boxes for slide in slides), strict=True):
        assert all(left.right <= right.x + 1e-9 for left, right in pairwise(stop))
        assert all(0 <= box.x <= box.right <= source.width for box in stop)
