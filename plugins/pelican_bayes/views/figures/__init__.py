"""What each figure shows of a report. Adding one takes a drawing, a view, a template and a line."""

from pelican_bayes.report.report import Report

from .charts.distribution import DistributionView
from .charts.estimate import DensityView, EstimateStepsView
from .charts.ladder import LadderView
from .charts.nomogram import NomogramView
from .charts.outcomes import OutcomesView
from .charts.prior import PriorCurveView, PriorView
from .charts.ranges import SimulationView, TornadoView
from .charts.ranking import RankingView
from .charts.settling import SettlingView
from .charts.what_ifs import WhatIfsView
from .diagrams.area import AreaView
from .diagrams.causes import CausesView
from .diagrams.decision import DecisionView
from .diagrams.icons import IconsView
from .diagrams.odds import OddsView
from .diagrams.prediction import PredictionView
from .diagrams.routes import RoutesView
from .diagrams.schematic import HalvesView, QuartersView, SchematicView, StruckView, WholeView
from .diagrams.tree import TreeView
from .view import FigureView

__all__ = ["FIGURES", "FigureView", "options_of"]

FIGURES: dict[str, type[FigureView]] = {
    "area": AreaView,
    "odds": OddsView,
    "schematic": SchematicView,
    "whole": WholeView,
    "halves": HalvesView,
    "quarters": QuartersView,
    "struck": StruckView,
    "icons": IconsView,
    "tree": TreeView,
    "routes": RoutesView,
    "ladder": LadderView,
    "nomogram": NomogramView,
    "distribution": DistributionView,
    "prior": PriorView,
    "prior_curve": PriorCurveView,
    "what_ifs": WhatIfsView,
    "simulation": SimulationView,
    "tornado": TornadoView,
    "settling": SettlingView,
    "outcomes": OutcomesView,
    "causes": CausesView,
    "ranking": RankingView,
    "prediction": PredictionView,
    "estimate": DensityView,
    "estimate_steps": EstimateStepsView,
    "decision": DecisionView,
}


def options_of(name: str, report: Report) -> dict[str, list[str] | None]:
    """What an author may pass to a figure, with the values allowed; None for free text."""
    choices: dict[str, list[str] | None] = {
        "caption": None,
        "evidence": [piece.id for piece in report.evidence],
        "by": ["evidence", "hypothesis"],
        "part": list(FIGURES[name].parts),
    }
    return {key: choices[key] for key in ("caption", *FIGURES[name].options)}
