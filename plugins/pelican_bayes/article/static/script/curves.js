// The picture of some beliefs on one axis. templates/panel/curves.html has its parts.
/* global all, digitsApart, evenly, largest */
/* exported curvesIn, spanOf */

const MOST_BARS = 30;

// Round numbers for an axis that covers these ends.
function ticksOver(from, to, whole) {
  const rough = Math.max((to - from) / 4, Number(whole));
  const power = 10 ** Math.floor(Math.log10(rough));
  const sizes = whole && power === 1 ? [1, 2, 5, 10] : [1, 2, 2.5, 5, 10];
  const step = power * sizes.find((size) => size * power * 1.00025 >= rough);
  const [first, last] = [Math.floor(from / step + 1e-9), Math.ceil(to / step - 1e-9)];
  return evenly(first, last, last - first).map((index) => Math.round(index) * step);
}

// What must be in view of a belief.
const spanOf = (belief) => [0.002, 0.998].map(belief.quantile);

// `scale` has the limits `low` and `high`, any listed `values`, and `unitless` to write a tick.
function curvesIn(picture, scale) {
  const { low, high, values, whole = false } = scale;
  const part = (name) => picture.querySelector(`.bayes-${name}`);
  const wholeTicks = whole || Boolean(values?.every(Number.isInteger));
  let ticks;

  function fitAxis(inView) {
    let [from, to] = [Math.min(...inView), Math.max(...inView)];
    if (values && (values.length <= MOST_BARS || from === to)) {
      const [index, reach] = [values.indexOf(from), values.length <= MOST_BARS ? MOST_BARS : 5];
      [from, to] = [values[index - reach] ?? low, values[index + reach] ?? high];
    }
    if (whole) [from, to] = [Math.max(from - 1, low), Math.min(to + 1, high)];
    // An axis needs ends that a float can tell apart.
    to = Math.max(to, from + Math.abs(from) * 1e-11, from + 1e-250);
    // The axis stays put while it can, so that the reader sees the curve move.
    const suits = (ends) => ends[0] <= from && to <= ends.at(-1) && 8 * (to - from) > ends.at(-1) - ends[0];
    if (ticks && suits(ticks)) return;
    const margin = (to - from) / 3;
    const near = [Math.max(from - margin, low), Math.min(to + margin, high)];
    ticks = ticksOver(...(suits([low, high]) ? [low, high] : near), wholeTicks);
    const digits = Math.max(4, digitsApart(ticks[0], ticks[1]) + 1);
    const label = (tick) =>
      Object.assign(document.createElement("span"), { textContent: scale.unitless(tick, digits) });
    part("axis").replaceChildren(...ticks.map(label));
  }

  // `shaded` and `interval` are pairs of ends, on the first of the `beliefs`.
  return ({ beliefs, inView, before, shaded, interval, mark, asBars = Boolean(values) }) => {
    fitAxis(inView);
    const [left, right] = [ticks[0], ticks.at(-1)];
    const [dashed, ...curves] = [before, ...beliefs].map((belief) => belief?.points(left, right) ?? []);
    const peakOf = (points) => largest(points.map(([, y]) => y).filter(Number.isFinite));
    const tallest = peakOf(curves.flat());
    const top = Math.max(tallest, Math.min(peakOf(dashed), 2 * tallest));
    const across = (x) => (100 * (x - left)) / (right - left);
    const up = (y) => Math.max(100 - 96 * (y / top || 0), -10);
    const bars = asBars && curves[0].length <= MOST_BARS;
    const trace = (points) =>
      points
        .map(([x, y], i) => (bars ? `M${across(x)},100V${up(y)}` : `${i ? "L" : "M"}${across(x)},${up(y)}`))
        .join("");
    const [from, to] = [Math.max(shaded?.[0], left), Math.min(shaded?.[1], right)];
    const inside = !(from <= to)
      ? []
      : asBars
        ? curves[0].filter(([x]) => from <= x && x <= to)
        : beliefs[0].points(from, to);
    const floor = bars || !inside.length ? "" : `V100H${across(inside[0][0])}Z`;
    part("inside").setAttribute("d", trace(inside) + floor);
    part("curve .bayes-before").setAttribute("d", trace(dashed));
    part("mark").setAttribute("d", mark === undefined ? "" : `M${across(mark)},100V0`);
    all(picture, ".bayes-after").forEach((path, index) => path.setAttribute("d", trace(curves[index])));
    part("curve").classList.toggle("bayes-bars", bars);
    picture.classList.toggle("bayes-barred", bars);
    if (!interval) return;
    part("interval").style.marginInline = `${across(interval[0])}% ${100 - across(interval[1])}%`;
  };
}
