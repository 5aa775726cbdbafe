// A belief about a quantity, from the logarithm of its density, on a grid. Either kind of belief has
// a mean, quantiles, the chance `below` a value, the `average` of a function, `nodes` that stand for
// it in a sum, the log odds of a claim, and points to draw. With no total, there is null instead.
/* exported evenly, largest, total, solve, logDensity, listedBelief, continuousBelief */

const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const largest = (numbers) => numbers.reduce((a, b) => Math.max(a, b), -Infinity);
const logPower = (x, power) => (power ? power * Math.log(x) : 0);
const evenly = (from, to, gaps) =>
  Array.from({ length: gaps + 1 }, (_, i) => from + ((to - from) * i) / gaps);

const runningTotals = (numbers, sum = 0) => [0, ...numbers.map((number) => (sum += number))];

// How many of some rising numbers are less than x.
function countBelow(numbers, x) {
  let [least, most] = [0, numbers.length];
  while (least < most) {
    const middle = (least + most) >> 1;
    if (numbers[middle] < x) least = middle + 1;
    else most = middle;
  }
  return least;
}

// Where a rising function reaches a target.
function solve(rising, target, least, most, halvings = 50) {
  for (let i = 0; i < halvings; i++) {
    if (rising((least + most) / 2) < target) least = (least + most) / 2;
    else most = (least + most) / 2;
  }
  return most;
}

function logSum(logs) {
  const top = largest(logs);
  return top > -Infinity ? top + Math.log(total(logs.map((log) => Math.exp(log - top)))) : top;
}

// Each prior and likelihood of topics/estimate/panel.py. `rest` is 1 − x, with all its digits.
const TERMS = {
  beta: (alpha, beta) => (x, rest) => logPower(x, alpha - 1) + logPower(rest, beta - 1),
  gamma: (shape, rate) => (x) => logPower(x, shape - 1) - rate * x,
  power: (power) => (x) => logPower(x, power),
  peak: (low, peak, high) => (x) =>
    x === peak ? 0 : Math.log(Math.max(0, x < peak ? (x - low) / (peak - low) : (high - x) / (high - peak))),
  listed: (weights) => (x, rest, index) => Math.log(weights[index]),
  tries:
    ([yes, no], hit, alarm) =>
    (x, rest) =>
      logPower(x * hit + rest * alarm, yes) + logPower(x * (1 - hit) + rest * (1 - alarm), no),
  serials(numbers) {
    const highest = largest(numbers);
    return (x) => (x < highest ? -Infinity : logPower(x, -numbers.length));
  },
  counts: (counts, exposure) => TERMS.gamma(total(counts) + 1, counts.length * exposure),
  normal(given, sd, each) {
    const readings = [given].flat();
    const [mean, count] = [total(readings) / readings.length, readings.length * each];
    return (x) => (count ? (-count * ((x - mean) / sd) ** 2) / 2 : 0);
  },
};

function logDensity(terms) {
  const parts = terms.map(([name, ...numbers]) => TERMS[name](...numbers));
  return (x, rest, index) => parts.reduce((log, part) => log + part(x, rest, index), 0);
}

function listedBelief(log, values) {
  const logs = values.map((x, index) => log(x, 1 - x, index));
  const whole = logSum(logs);
  if (!Number.isFinite(whole)) return null;
  const chances = logs.map((own) => Math.exp(own - whole));
  const running = runningTotals(chances);
  const average = (f) => total(chances.map((chance, i) => chance && chance * f(values[i])));
  // In floats, 0.3 − 0.1 misses 0.2.
  const slack = 1e-14 * Math.max(-values[0], values.at(-1));
  return {
    mean: average((x) => x),
    average,
    edges: [],
    nodes: () => values.map((x, i) => [x, chances[i]]),
    below: (x, orEqual) => running[countBelow(values, orEqual ? x + slack : x - slack)],
    quantile: (share) => values[Math.max(countBelow(running, share - 1e-12) - 1, 0)],
    // As in inference/estimation/narrowest.py.
    narrowest(level) {
      const best = runningTotals([...chances].sort((a, b) => b - a));
      const count = best.findIndex((sum) => sum >= level - 1e-12);
      const starts = [...values.keys()].filter((i) => running[i + count] - running[i] >= best[count] - 1e-12);
      const first = starts[(starts.length - 1) >> 1];
      return starts.length ? [values[first], values[first + count - 1]] : null;
    },
    logOdds: ([first, last]) =>
      logSum(logs.slice(first, last)) - logSum([...logs.slice(0, first), ...logs.slice(last)]),
    points(from, to) {
      const points = values.map((x, i) => [x, chances[i]]).filter(([x]) => from <= x && x <= to);
      return points.filter((_, i) => i % Math.ceil(points.length / 500) === 0);
    },
  };
}

// Maps every number t into the span, as [x, 1 − x, the logarithm of dx/dt]. In t, even a density
// that is infinite at an end dies away on both sides.
function stretch(low, high) {
  return (t) => {
    if (low > -Infinity && high < Infinity) {
      const [share, rest] = [1 / (1 + Math.exp(-t)), 1 / (1 + Math.exp(t))];
      return [
        low + (high - low) * share,
        1 - high + (high - low) * rest,
        Math.log((high - low) * share * rest),
      ];
    }
    if (low > -Infinity) return [low + Math.exp(t), 0, t];
    return high < Infinity ? [high - Math.exp(-t), 0, -t] : [Math.sinh(t), 0, Math.log(Math.cosh(t))];
  };
}

// The t that `stretch` maps to an x within the span.
function unstretch(x, low, high) {
  if (low > -Infinity) return Math.log(high < Infinity ? (x - low) / (high - x) : x - low);
  return high < Infinity ? -Math.log(high - x) : Math.asinh(x);
}

const FURTHEST = 600;

// Closes in on where the weight lies, and adds it up there by Simpson's rule.
function integrate(log, low, high) {
  if (low >= high) return { logTotal: -Infinity };
  const at = stretch(low, high);
  const height = (t) => {
    const [x, rest, slope] = at(t);
    return log(x, rest) + slope;
  };
  let [from, to, top] = [-FURTHEST, FURTHEST, 0];
  for (let width = Infinity; to - from < width / 2;) {
    width = to - from;
    const grid = evenly(from, to, 100);
    const heights = grid.map(height);
    top = largest(heights);
    if (!Number.isFinite(top)) return { logTotal: top };
    const kept = heights.map((own) => own > top - 36 || own === top);
    [from, to] = [grid[Math.max(kept.indexOf(true) - 1, 0)], grid[Math.min(kept.lastIndexOf(true) + 1, 100)]];
  }
  if (Math.max(height(-FURTHEST), height(FURTHEST)) > top - 15) return { logTotal: Infinity };
  // With no ends, a wide curve across zero is squeezed into a small part of t.
  const cells = 4 * Math.ceil(Math.max(100, (low > -Infinity || high < Infinity ? 1.5 : 8) * (to - from)));
  const step = (to - from) / cells;
  const weight = (t) => Math.exp(height(t) - top);
  const weights = evenly(from, to, 2 * cells).map(weight);
  // The area under the parabola through a cell's three weights, up to the share u of its width.
  const area = (cell, u) =>
    u * weights[2 * cell] * (1 - 1.5 * u + (2 * u * u) / 3) +
    u * u * (weights[2 * cell + 1] * (2 - (4 * u) / 3) + weights[2 * cell + 2] * ((2 * u) / 3 - 0.5));
  const running = runningTotals(Array.from({ length: cells }, (_, cell) => area(cell, 1)));
  const whole = running[cells];
  const edges = evenly(from, to, cells).map((t) => at(t)[0]);
  return {
    logTotal: top + Math.log(whole * step),
    // Fewer will do for an average, where the cells are narrow.
    edges: step < 0.025 ? edges.filter((_, index) => index % 4 === 0) : edges,
    // Cells are cut finer until `scale`, which says how fast the summand changes, moves little in each.
    nodes(scale = () => 0) {
      const nodes = [];
      for (let cell = 0; cell < cells; cell++) {
        const parts = Math.ceil(Math.abs(scale(edges[cell + 1]) - scale(edges[cell]))) || 1;
        for (let i = 0; i < 2 * parts; i++) {
          // Gauss's rule of two points.
          const t = from + step * (cell + ((i >> 1) + 0.5 + ((i % 2) - 0.5) / Math.sqrt(3)) / parts);
          nodes.push([at(t)[0], weight(t) / (2 * parts * whole)]);
        }
      }
      return nodes;
    },
    below(x) {
      if (x <= edges[0] || x >= edges[cells]) return Number(x > edges[0]);
      const place = Math.max((unstretch(x, low, high) - from) / step, 0);
      const cell = Math.min(Math.floor(place), cells - 1);
      return (running[cell] + area(cell, Math.min(place - cell, 1))) / whole;
    },
    quantile(share) {
      const cell = Math.min(Math.max(countBelow(running, share * whole) - 1, 0), cells - 1);
      const u = solve((u) => running[cell] + area(cell, u), share * whole, 0, 1);
      return at(from + step * (cell + u))[0];
    },
  };
}

// Slides an interval along until its ends are equally high. Null if the belief is flat, or if some
// value outside is then likelier than one inside.
function highestRegion(log, quantile, low, high, level) {
  const heightAt = (x) => log(x, 1 - x);
  const height = (share) => heightAt(quantile(share));
  let [least, most] = [0, 1 - level];
  for (let i = 0; i < 36; i++) {
    const tail = (least + most) / 2;
    if (height(tail) < height(tail + level)) least = tail;
    else most = tail;
  }
  const ends = [least ? quantile(least) : low, most < 1 - level ? quantile(most + level) : high];
  const inside = evenly(most, least + level, 20).map(height);
  const beyond = [
    ...(least ? evenly(0, least, 10) : []),
    ...(most < 1 - level ? evenly(most + level, 1, 10) : []),
  ];
  const [floor, slack] = [Math.min(...inside), 1e-4];
  const holds = largest(inside) > floor && !beyond.some((share) => height(share) > floor + slack);
  return holds && ends.every(Number.isFinite) ? ends : null;
}

function continuousBelief(log, low, high) {
  const { logTotal, edges, nodes, below, quantile } = integrate(log, low, high);
  if (!Number.isFinite(logTotal)) return null;
  const between = (from, to) => integrate(log, Math.max(from, low), Math.min(to, high)).logTotal;
  return {
    // A tail that falls off only as a power may have no mean.
    get mean() {
      if (high === Infinity && log(1e200, 0) > logTotal - 1e6) return null;
      const middle = quantile(0.5);
      return middle + total(nodes().map(([x, chance]) => (x - middle) * chance));
    },
    // Simpson's rule over the chance, with cells also cut where f is steep.
    average(f, cuts = []) {
      const within = cuts.filter((x) => edges[0] < x && x < edges.at(-1));
      const xs = Float64Array.from([...edges, ...within]).sort();
      let [sum, left, before] = [0, f(xs[0]), 0];
      for (let i = 1; i < xs.length; i++) {
        const x = (xs[i - 1] + xs[i]) / 2;
        const [middle, half, right, after] = [f(x), below(x), f(xs[i]), below(xs[i])];
        const halves = (half - before) * (left + middle) + (after - half) * (middle + right);
        sum += (4 * halves - (after - before) * (left + right)) / 6;
        [left, before] = [right, after];
      }
      return sum;
    },
    edges,
    nodes,
    below,
    quantile,
    narrowest: (level) => highestRegion(log, quantile, low, high, level),
    logOdds: ([from, to]) =>
      between(from ?? low, to ?? high) - logSum([between(low, from ?? low), between(to ?? high, high)]),
    points: (from, to) =>
      evenly(Math.max(from, low), Math.min(to, high), 200).map((x) => [
        x,
        Math.exp(log(x, 1 - x) - logTotal),
      ]),
  };
}
