// Results that are still to come, and how independent beliefs compare. A forecast has a belief's
// `below` and `quantile`. A piece to come is ["tries", tries, hit, alarm], ["counts", exposure],
// ["normal", sd] or ["serials"].
/* global Problem, continuousBelief, curvesIn, digitsApart, evenly, fromFloat, listedBelief, logDensity,
   number, solve, spanOf, summedChance */
/* exported forecast, forecastView, chanceOf, difference, noise */

// topics/estimate/reach.py leaves out a panel that would start anywhere near this.
const MOST_COUNTED = 200_000;

const chanceOf = (belief, { low, high, closed }) =>
  (high === null ? 1 : belief.below(high, closed)) - (low === null ? 0 : belief.below(low, !closed));

// One independent belief minus another.
function difference(first, second) {
  const below = (gap, orEqual) =>
    first.average(
      (x) => 1 - second.below(x - gap, !orEqual),
      second.edges.map((edge) => edge + gap),
    );
  const ends = [1e-11, 1 - 1e-11].map((share) => first.quantile(share) - second.quantile(1 - share));
  return { below, edges: evenly(...ends, 100), quantile: (share) => solve(below, share, ...ends, 26) };
}

// Adds up each value's forecast of a count. `ratio(x)(k)` is the chance of k + 1 over that of k.
function counted(belief, mean, ratio, most = Infinity) {
  const highest = Math.max(...[1e-13, 1 - 1e-13].map((share) => mean(belief.quantile(share))));
  const reach = Math.min(most, Math.ceil(highest + 8 * Math.sqrt(highest) + 20));
  if (reach > MOST_COUNTED) throw new Problem("beyond");
  // On this scale, a count's standard deviation is at least 1.
  const scale = (x) => 2 * Math.sqrt(reach) * Math.asin(Math.sqrt(Math.min(mean(x) / reach, 1)));
  const [chances, own] = [new Float64Array(reach + 1), new Float64Array(reach + 1)];
  for (const [x, chance] of belief.nodes(scale)) {
    if (chance < 1e-16) continue;
    const [peak, next] = [Math.min(Math.round(mean(x)), reach), ratio(x)];
    let [first, last, sum] = [peak, peak, (own[peak] = 1)];
    for (; last < reach && own[last] > 1e-13; last++) sum += own[last + 1] = own[last] * next(last);
    for (; first > 0 && own[first] > 1e-13; first--) sum += own[first - 1] = own[first] / next(first - 1);
    for (let k = first; k <= last; k++) chances[k] += (own[k] * chance) / sum;
  }
  return listedBelief((count) => Math.log(chances[count]), [...chances.keys()]);
}

const noise = (sd) => continuousBelief(logDensity([["normal", 0, sd, 1]]), -Infinity, Infinity);

const FORECASTS = {
  tries(belief, tries, hit, alarm) {
    const yes = (x) => x * hit + (1 - x) * alarm;
    const ratio = (x) => {
      const odds = yes(x) / (1 - yes(x));
      return (k) => (odds * (tries - k)) / (k + 1);
    };
    return counted(belief, (x) => tries * yes(x), ratio, tries);
  },
  counts(belief, over) {
    const ratio = (x) => (k) => (x * over) / (k + 1);
    return counted(belief, (x) => x * over, ratio);
  },
  normal: (belief, sd) => difference(belief, noise(sd)),
  serials(belief) {
    const below = (number, orEqual) => {
      const last = Math.max(orEqual ? Math.floor(number) : Math.ceil(number) - 1, 0);
      return belief.average((size) => Math.min(last / size, 1));
    };
    const most = belief.quantile(1);
    const quantile = (share) => Math.floor(solve((x) => below(x, true), share - 1e-12, 0, most));
    return { below, quantile };
  },
};

const forecast = (belief, [name, ...numbers]) => FORECASTS[name](belief, ...numbers);

// As `points` for a picture: up to 30 bars, with an edge on the question's line.
function barsOf(result, line, whole) {
  return (from, to) => {
    const least = Math.max((to - from) / 29, Number(whole));
    const unit = 10 ** Math.floor(Math.log10(least));
    const width = unit * [1, 2, 5, 10].find((size) => size * unit >= least);
    const [first, last] = [Math.floor((from - line) / width), Math.ceil((to - line) / width)];
    const edges = evenly(first, last, last - first).map((index) => line + Math.round(index) * width);
    const totals = edges.map((edge) => result.below(edge));
    const bars = edges.slice(1).map((edge, i) => [edge - width / 2, totals[i + 1] - totals[i]]);
    return bars.filter(([x]) => from <= x && x <= to);
  };
}

function forecastView(picture, quantity, { coming, result: claim }) {
  const whole = coming[0] !== "normal";
  const count = (x) => number(fromFloat(x));
  const [low, high] = [whole ? 0 : -Infinity, coming[0] === "tries" ? coming[1] : Infinity];
  const unitless = whole ? count : (x, digits) => quantity.unitless(x, digits);
  const draw = curvesIn(picture, { low, high, whole, unitless });
  // A count's claim includes its ends, and its bar reaches half a count beyond them.
  const shaded = [(claim.low ?? -Infinity) - whole / 2, (claim.high ?? Infinity) + whole / 2];
  return (posterior) => {
    const result = forecast(posterior, coming);
    const interval = [(1 - quantity.level) / 2, (1 + quantity.level) / 2].map(result.quantile);
    const beliefs = [{ points: barsOf(result, shaded.find(Number.isFinite), whole) }];
    draw({ beliefs, inView: [...spanOf(result), ...interval], shaded, interval, asBars: true });
    const [least, most] = interval.map((end, index) =>
      whole ? count(end) : quantity.written(end, digitsApart(...interval), !index),
    );
    return { least, most, ...summedChance(chanceOf(result, claim)) };
  };
}
