// The curve that fits a prior as people state it, as in inference/estimation/fitting.py.
/* global Problem, continuousBelief, logDensity, solve */
/* exported fittedTerm */

// Each family's parameters from a mean and a variance, from a mean and a mode, and from a mode and a
// weight. `near` gives a member that is roughly a bell curve of this centre and sd, on the scale `bend`.
const FAMILIES = {
  beta: {
    span: [0, 1],
    withMean: (mean, variance) => [mean, 1 - mean].map((part) => part * ((mean * (1 - mean)) / variance - 1)),
    withBoth: (mean, mode) => [mean, 1 - mean].map((part) => (part * (1 - 2 * mode)) / (mean - mode)),
    withMode(mode, variance) {
      const peaked = (logWeight) => [mode, 1 - mode].map((part) => 1 + part * Math.exp(logWeight));
      const precision = ([a, b]) => ((a + b) ** 2 * (a + b + 1)) / (a * b);
      return variance < 1 / 12 ? peaked(solve((u) => precision(peaked(u)), 1 / variance, -40, 25)) : [NaN];
    },
    bend: (x) => Math.log(x / (1 - x)),
    near: (centre, sd) => [centre, -centre].map((log) => (1 + Math.exp(log)) / sd ** 2),
  },
  gamma: {
    span: [0, Infinity],
    withMean: (mean, variance) => [mean ** 2 / variance, mean / variance],
    withBoth: (mean, mode) => [mean / (mean - mode), 1 / (mean - mode)],
    withMode(mode, variance) {
      const rate = (mode + Math.sqrt(mode ** 2 + 4 * variance)) / (2 * variance);
      return [1 + mode * rate, rate];
    },
    bend: Math.log,
    near: (centre, sd) => [1 / sd ** 2, Math.exp(-centre) / sd ** 2],
  },
  normal: {
    span: [-Infinity, Infinity],
    withMean: (mean, variance) => [mean, Math.sqrt(variance), 1],
    withMode: (mode, variance) => [mode, Math.sqrt(variance), 1],
    bend: (x) => x,
    near: (centre, sd) => [centre, sd, 1],
  },
};

// Moves and widens a curve, by Newton's method, until so much of it lies below each of two values.
function withQuantiles(name, values, shares) {
  const { span, bend, near } = FAMILIES[name];
  const [low, high] = values.map(bend);
  // Both are in units of the gap between the values, and the width is a logarithm.
  const curve = (shift, width) => near(low + (high - low) * shift, (high - low) * Math.exp(width));
  const misses = (...place) => {
    const belief = continuousBelief(logDensity([[name, ...curve(...place)]]), ...span);
    const [left, right] = belief ? shares.map((share) => bend(belief.quantile(share))) : [];
    return [(left + right - low - high) / (right - left), Math.log((right - left) / (high - low))];
  };
  let [shift, width] = [0.5, name === "normal" ? -1 : Math.min(-1, -Math.log(high - low))];
  for (let round = 0; round < 60 && high > low; round++) {
    const [off, wide] = misses(shift, width);
    if (Math.abs(off) + Math.abs(wide) < 1e-8) return curve(shift, width);
    const slopes = (...place) => misses(...place).map((miss, i) => (miss - [off, wide][i]) / 1e-4);
    const [[a, c], [b, d]] = [slopes(shift + 1e-4, width), slopes(shift, width + 1e-4)];
    const [move, widen] = [b * wide - d * off, c * off - a * wide].map((x) => x / (a * d - b * c));
    // Far from the answer, a whole step could overshoot.
    const pace = 1 / Math.max(1, 2 * Math.abs(widen), Math.abs(move) / Math.exp(width));
    [shift, width] = [shift + pace * move, width + pace * widen];
  }
  return [NaN];
}

function parameters(name, stated) {
  const { mean, mode, sd, variance = sd ** 2, lower, upper, median, below, above, sure } = stated;
  if ("lower" in stated) return withQuantiles(name, [lower, upper], [(1 - sure) / 2, (1 + sure) / 2]);
  if ("below" in stated) return through([median, 0.5], [below, sure]);
  if ("above" in stated) return through([median, 0.5], [above, 1 - sure]);
  if (!("mode" in stated)) return FAMILIES[name].withMean(mean, variance);
  if (!("mean" in stated)) return FAMILIES[name].withMode(mode, variance);
  const found = FAMILIES[name].withBoth(mean, mode);
  // Below 1, the formula gives the curve's trough.
  return found[0] > 1 ? found : [NaN];

  function through(...points) {
    const [[x, p], [y, q]] = points.sort((a, b) => a[1] - b[1]);
    return withQuantiles(name, [x, y], [p, q]);
  }
}

// The search is the slowest part of a redraw, and is seldom the part that has changed.
const fits = new Map();

function fittedTerm(name, stated, fields) {
  const key = JSON.stringify([name, stated]);
  if (!fits.has(key)) fits.set(key, parameters(name, stated));
  const found = fits.get(key);
  if (name === "normal" ? !(found[1] > 0) : !found.every((x) => x > 0 && x < 1e15)) {
    throw new Problem("no-curve", fields);
  }
  // Rounding error must not turn a flat curve's 1 into 0.999…, which is infinite at an end.
  return [name, ...found.map((x) => (name !== "normal" && Math.abs(x - 1) < 1e-6 ? 1 : x))];
}
