// The panel of an estimate: the belief before and after the data, or the forecast that is asked for.
/* global Quantity, curvesIn, forecastView, fromFloat, hiddenValue, percent, spanOf, start, startPanel,
   timesTenTo */

// Floats cannot hold the smallest chances, so the power of ten is kept apart.
function chanceFrom(logOdds) {
  if (!Number.isFinite(logOdds)) return [BigInt(logOdds > 0), 1n];
  const tens = Math.max(Math.min(logOdds / Math.LN10, 20), -10100);
  const [pro, con] = timesTenTo(fromFloat(10 ** (tens - Math.floor(tens))), Math.floor(tens));
  return [pro, pro + con];
}

// Each view of the question draws its picture, and gives its texts and whether the chance is in reach.
function beliefView(picture, quantity, { claim, predicted }) {
  const { values, low, high } = quantity;
  const draw = curvesIn(picture, quantity);
  // The shading is always what the headline speaks of.
  const asked =
    claim && (values ? [values[claim[0]], values[claim[1] - 1]] : [claim[0] ?? low, claim[1] ?? high]);
  return (posterior, { interval, mean }, before) => {
    const shaded = asked ?? (predicted ? null : interval);
    draw({ beliefs: [posterior], inView: [...spanOf(posterior), ...interval], before, shaded, interval });
    if (predicted) {
      const [hit, alarm] = predicted.map((given) => quantity.argument(given));
      return { posterior: percent(fromFloat(mean * hit + (1 - mean) * alarm, 9)), reach: "in-reach" };
    }
    if (!claim) return {};
    const logOdds = posterior.logOdds(claim);
    const isBeyond = logOdds > -Infinity && logOdds < -10010 * Math.LN10;
    return { posterior: percent(chanceFrom(logOdds)), reach: isBeyond ? "out-of-reach" : "in-reach" };
  };
}

function estimateView({ form, data, fields, refresh }) {
  const quantity = new Quantity(data.quantity, fields);
  const picture = form.querySelector(".bayes-picture");
  const answer = data.coming ? forecastView(picture, quantity, data) : beliefView(picture, quantity, data);
  const game = data.drawn && hiddenValue(form, quantity, data, refresh);
  let solved;

  function solveFor(typed) {
    const posterior = quantity.posterior(data.terms);
    const prior = quantity.believe(quantity.logOf(data.terms.slice(0, 1)));
    const summary = quantity.summary(posterior);
    const { reach, ...texts } = answer(posterior, summary, prior);
    const pooled = quantity.pooledTries(data.terms);
    const when = [summary.mean === null ? "median" : "mean", prior && "proper", reach, pooled && "copied"];
    return { typed, prior, show: { ...summary.texts, ...texts, ...pooled }, when };
  }

  return () => {
    // Drawing from the hidden value changes no box.
    const typed = JSON.stringify(fields.map(({ box }) => box.value));
    if (solved?.typed !== typed) solved = solveFor(typed);
    const played = game?.(solved.prior);
    return { show: { ...solved.show, ...played?.show }, when: [...solved.when, ...(played?.when ?? [])] };
  };
}

start("[data-bayes-try][data-kind=estimate]", (root) => startPanel(root, estimateView));
