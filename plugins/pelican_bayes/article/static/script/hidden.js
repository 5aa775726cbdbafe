// A value is picked from the prior and hidden. The reader draws results from it, and then looks.
/* global curvesIn, fromFloat, logDensity, number, spanOf, total */
/* exported hiddenValue */

const bell = () => Math.sqrt(-2 * Math.log(1 - Math.random())) * Math.cos(2 * Math.PI * Math.random());

// Events come after random waits. Too many to wait for are spread like a bell.
function eventsAround(mean) {
  if (mean > 1000) return Math.round(mean + Math.sqrt(mean) * bell());
  let count = -1;
  for (let time = 0; time <= mean; count++) time -= Math.log(1 - Math.random());
  return count;
}

// For each likelihood of density.js: one result at the value x, and the term that some results make.
const SAMPLERS = {
  tries: (seen, hit, alarm) => ({
    result: (x) => Number(Math.random() < x * hit + (1 - x) * alarm),
    term: (results) => ["tries", [total(results), results.length - total(results)], hit, alarm],
  }),
  counts: (seen, over) => ({
    result: (x) => eventsAround(x * over),
    term: (results) => ["counts", results, over],
  }),
  normal: (seen, sd) => ({
    result: (x) => x + sd * bell(),
    term: (results) => ["normal", results, sd, 1],
  }),
  serials: () => ({
    result: (x) => 1 + Math.floor(Math.random() * x),
    term: (results) => ["serials", results],
  }),
};

// Gives a function like a panel's view, of the prior if that has a total.
function hiddenValue(form, quantity, { terms, drawn }, refresh) {
  const game = form.querySelector("[data-bayes-hidden]");
  const count = (x) => number(fromFloat(x));
  let round;

  form.addEventListener("reset", () => (round = null), true);
  game.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (!button || !round) return;
    for (let i = 0; i < button.value; i++) round.results.push(round.sampler.result(round.value));
    if (!button.value) round = round.isShown ? null : { ...round, isShown: true };
    refresh();
  });

  game.addEventListener("toggle", () => refresh());

  return (prior) => {
    if (!game.open) return null;
    // Nothing can be picked from a prior with no total, so the round then starts after the data.
    const given = prior ? terms.slice(0, 1) : terms;
    const [log, [name, ...numbers]] = [quantity.logOf(given), quantity.filled(drawn)];
    const before = prior ?? quantity.believe(log);
    // A change of the starting curve, or of how results come, starts a new round.
    const model = JSON.stringify([before.points(...spanOf(before)), numbers.slice(1)]);
    if (round?.model !== model) {
      const draw = curvesIn(game, quantity);
      round = { model, draw, value: before.quantile(Math.random()), results: [] };
      round.sampler = SAMPLERS[name](...numbers);
    }
    const { value, results, isShown } = round;
    const fit = logDensity([round.sampler.term(results)]);
    const belief = quantity.believe((x, rest, index) => log(x, rest, index) + fit(x, rest));
    const { interval, digits, texts } = quantity.summary(belief);
    const mark = isShown ? value : undefined;
    const inView = [...spanOf(belief), ...interval, mark ?? interval[0]];
    round.draw({ beliefs: [belief], inView, before, shaded: interval, interval, mark });
    const written = name === "normal" ? (x) => quantity.written(x, Math.min(digits, 6), true) : count;
    const show = {
      "drawn-hits": count(name === "tries" ? total(results) : 0),
      "drawn-count": count(results.length),
      "drawn-latest": results.slice(-3).map(written).join("; "),
      "drawn-lower": texts.lower,
      "drawn-upper": texts.upper,
      "drawn-value": quantity.written(value, digits),
    };
    const verdict = interval[0] <= value && value <= interval[1] ? "caught" : "missed";
    const stage = isShown ? ["shown", verdict] : ["unseen"];
    return { show, when: [results.length ? "drawn" : "undrawn", ...stage] };
  };
}
