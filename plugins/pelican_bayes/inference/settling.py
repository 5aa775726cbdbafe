"""How the evidence builds up as repeated observations come in."""

from collections.abc import Sequence

import numpy as np

from .logarithms import Floats, Log, log_odds, log_table
from .model import Model
from .results import odds_of
from .table import update


@np.errstate(all="ignore")
def log_factors(model: Model, observations: Sequence[float]) -> Floats:
    """The log of the question's Bayes factor after so many observations.

    Each piece of evidence arrives in turn, its yeses and noes evenly mixed. The last
    repeated piece carries on in the same proportion once all the real ones are used up.
    """
    table = log_table(model, {})
    pieces = [event for event in model.evidence if event.observed.trials]
    carries_on = [event for event in pieces if event.observed.trials > 1][-1]
    counts = np.array(observations, dtype=float)
    beyond = np.maximum(counts - sum(event.observed.trials for event in pieces), 0)
    weights = table.prior
    for event in pieces:
        trials = event.observed.trials
        share = (np.clip(counts, 0, trials) + (beyond if event is carries_on else 0)) / trials
        whole = table.likelihoods(event, event.observed)
        weights = update(weights, [Log(np.where(share > 0, x.value * share, 0)) for x in whole])
        counts = counts - trials
    before, after = (log_odds(odds_of(table, w, model.asked)) for w in (table.prior, weights))
    return after - before
