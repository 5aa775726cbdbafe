// What the panels of an estimate and a comparison share: beliefs from the boxes, and how they are written.
/* global LANGUAGE, Problem, continuousBelief, evenly, fittedTerm, fromFloat, listedBelief, logDensity,
   number, percent, toFloat, total */
/* exported Quantity, digitsApart, summedChance */

// Enough digits that rounding moves neither end by more than a quarter of the gap.
function digitsApart(...ends) {
  const moves = (end, digits) => 4 * Math.abs(end.toPrecision(digits) - end) > Math.abs(ends[1] - ends[0]);
  let digits = 3;
  while (ends[0] !== ends[1] && digits < 15 && ends.some((end) => moves(end, digits))) digits++;
  return digits;
}

// A chance that was summed over a grid, which cuts off the far tails. Its last digits are noise.
function summedChance(chance) {
  const [rare, whole] = fromFloat(Math.max(Math.min(chance, 1 - chance), 1e-9), 7);
  const posterior = percent([chance > 0.5 ? whole - rare : rare, whole]);
  return { posterior, reach: chance < 1e-6 ? "off-grid" : "in-reach" };
}

// topics/estimate/boxes.py describes `data`.
class Quantity {
  constructor(data, fields) {
    Object.assign(this, data, { fields, low: data.low ?? -Infinity, high: data.high ?? Infinity });
    const grid = data.listed?.gaps && evenly(this.low, this.high, data.listed.gaps);
    this.values = grid ? grid.map((x) => Number(x.toPrecision(14))) : data.listed;
  }

  // A term's argument is a number, or the name of the box that holds it.
  argument(given) {
    const { value, spec } = this.fields.find(({ box }) => box.name === given) ?? {};
    return !spec ? given : spec.kind === "tries" ? value : spec.list ? value.map(toFloat) : toFloat(value);
  }

  boxesOf(term) {
    return this.fields.filter(({ box }) => [...term, ...Object.values(term[2] ?? {})].includes(box.name));
  }

  filled(term) {
    if (term[0] !== "stated") return term.map((given, index) => (index ? this.argument(given) : given));
    const stated = Object.entries(term[2]).map(([key, given]) => [key, this.argument(given)]);
    return fittedTerm(term[1], Object.fromEntries(stated), this.boxesOf(term));
  }

  // Of the prior and the data, with the data taken as many times as the reader asks.
  logOf([prior, ...pieces]) {
    const [start, fit] = [[prior], pieces].map((terms) => logDensity(terms.map((term) => this.filled(term))));
    const copies = this.argument(this.copies);
    return (x, rest, index) => start(x, rest, index) + copies * fit(x, rest, index);
  }

  believe(log) {
    return this.values ? listedBelief(log, this.values) : continuousBelief(log, this.low, this.high);
  }

  // Where there is no total, the boxes at fault are those of the first term that leaves none.
  posterior(terms) {
    const belief = this.believe(this.logOf(terms));
    if (belief) return belief;
    const logs = terms.map((_, index) => this.logOf(terms.slice(0, index + 1)));
    const tried = this.values ?? (this.share ? [(this.low + this.high) / 2] : []);
    const rulesOut = (log) => tried.length && tried.every((x, index) => log(x, 1 - x, index) === -Infinity);
    const fault = Math.max(logs.findIndex(rulesOut), 0);
    throw new Problem(fault ? "impossible" : "no-total", this.boxesOf(terms[fault]));
  }

  // What the copies of some tries come to, if there are any.
  pooledTries(terms) {
    const copies = this.argument(this.copies);
    const seen = terms.filter(([name]) => name === "tries").map((term) => this.argument(term[1]));
    const written = (counts) => number(fromFloat(copies * total(counts), 15));
    if (copies === 1 || !seen.length) return null;
    return { hits: written(seen.map(([yes]) => yes)), tries: written(seen.flat()) };
  }

  // The last digits of a sum are noise, which must not decide a tie.
  unitless(x, digits) {
    const units = Math.min(Math.ceil(Math.log10(Math.abs(x))), 13);
    return (this.share ? percent : number)(fromFloat(x, Math.max(digits, units) + 4), digits);
  }

  // The unit's sign goes in front, and the template adds the rest.
  written(x, digits, isBare) {
    // Only a listed value, or the end of a narrowest interval, is quite 100%.
    const isShort = this.share && !this.values && !(this.narrowest && x === 1);
    const size = this.unitless(isShort ? Math.min(x, 1 - 10 ** -(digits + 4)) : Math.abs(x), digits);
    // "1.0 goals a game" needs no guess at the singular.
    const tenths = this.tenths && !isBare && size === "1" ? `${LANGUAGE.decimal}0` : "";
    return (x < 0 ? "−" : "") + this.sign + size + tenths;
  }

  // Its interval, and the texts of that and the best estimate.
  summary(belief) {
    const { level, values } = this;
    // Where the likeliest values are in separate parts, equal tails still hold the level.
    const narrowest = this.narrowest ? belief.narrowest(level) : null;
    const [lower, upper] = narrowest ?? [(1 - level) / 2, (1 + level) / 2].map(belief.quantile);
    // Even an interval of one value is told from its neighbour.
    const beside = values ? values[Math.abs(values.indexOf(upper) - 1)] : lower;
    const digits = Math.max(digitsApart(lower, upper), digitsApart(beside, upper));
    const { mean } = belief;
    const centre = mean ?? belief.quantile(0.5);
    const isNoise = lower < 0 && Math.abs(centre) < (upper - lower) * 1e-8;
    const texts = {
      centre: this.written(isNoise ? 0 : centre, digits),
      lower: this.written(lower, digits, true),
      upper: this.written(upper, digits),
    };
    return { mean, interval: [lower, upper], digits, texts };
  }
}
