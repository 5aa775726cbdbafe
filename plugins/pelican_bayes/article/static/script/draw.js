// Cases drawn at random from the model, at the reader's numbers. Those that fit the evidence are kept.
/* global all, commas, percent, relation, sum, svgElement, toFloat */
/* exported makeDraws */

const [WANTED, LEAST_KEPT, WANTED_RARE, MOST_DRAWS] = [300, 200, 30, 1e6];
const [HANDFUL, FRAMES, MOST_DOTS] = [10, 60, 600];

// A round number that keeps some hundreds, with dozens on each side of the question; or 0.
function enoughDraws(fits, answer) {
  if (fits * MOST_DRAWS < LEAST_KEPT) return 0;
  const rarer = Math.min(answer, 1 - answer);
  const needed = Math.min(Math.max(WANTED, rarer && WANTED_RARE / rarer) / fits, MOST_DRAWS);
  const power = 10 ** Math.floor(Math.log10(needed));
  return power * [1, 2, 3, 5, 10].find((lead) => lead * power >= needed);
}

// Each call picks a world by its prior, and tries the clues in turn until one does not come true.
function sampler({ prior, steps }) {
  const whole = sum(prior);
  let below = 0n;
  const tops = prior.map((weight) => toFloat([(below += weight), whole]));
  const rates = steps.map(({ likelihood, unit }) => likelihood.map((weight) => toFloat([weight, unit])));
  return () => {
    const spot = Math.random();
    let [world, last, passed] = [0, tops.length - 1, 0];
    while (world < last) {
      const middle = (world + last) >> 1;
      if (spot < tops[middle]) last = middle;
      else world = middle + 1;
    }
    while (passed < rates.length && Math.random() < rates[passed][world]) passed++;
    return { world, passed };
  };
}

// One path holds all of a column's dots of a kind, and stretches with the column.
// Those that are kept take the colour of its name.
function makeDots(form, columns, names) {
  const columnOf = new Map(columns.flatMap((worlds, index) => worlds.map((world) => [world, index])));
  const layers = all(form, ".bayes-column").map((column, index) => {
    const attributes = { class: "bayes-dots", viewBox: "0 0 999 999", preserveAspectRatio: "none" };
    const svg = column.appendChild(svgElement("svg", { ...attributes, "aria-hidden": true }));
    const paths = ["missed", "kept", "last"].map((name) =>
      svg.appendChild(svgElement("path", { "data-dots": name })),
    );
    paths[1].classList.add(...names[index].classList);
    return { paths, level: column.querySelector(".bayes-level") };
  });
  return (cases, clue) =>
    layers.forEach(({ paths, level }, index) => {
      const height = parseFloat(level.style.height) / 100;
      const dot = (one) => {
        if (columnOf.get(one.world) !== index || one.passed < clue) return "";
        const y = one.passed > clue ? 1 - height * one.y : (1 - height) * one.y;
        return `M${Math.round(999 * one.x)} ${Math.round(999 * y)}h.1`;
      };
      cases.forEach((some, i) => paths[i].setAttribute("d", some.map(dot).join("")));
    });
}

// Gives a function that paints the cases so far, and returns their words as a panel's view does.
function makeDraws({ form, data, fields, refresh }) {
  const root = form.querySelector("[data-bayes-cases]");
  const [result, status] = [".bayes-cases-result", "[role=status]"].map((part) => root.querySelector(part));
  const names = all(form, ".bayes-names > * > span");
  // A prediction is the last step. It is the question, and rules nothing out.
  const clues = data.evidence.length - data.predicts;
  let run, paint;

  function draw(count) {
    run.next ??= sampler(run.solution);
    for (let i = 0; i < count; i++) {
      const one = (run.last = run.next());
      const fits = one.passed >= clues;
      run.cases[Number(fits)].push(one);
      run.kept += fits;
      run.hits += fits && (data.predicts ? one.passed > clues : run.asked.has(one.world));
    }
    run.drawn += count;
    run.cases = run.cases.map((some) => some.slice(-MOST_DOTS));
    for (const one of run.cases.flat()) [one.x, one.y] = [one.x ?? Math.random(), one.y ?? Math.random()];
  }

  // A large draw is spread over frames, so that the share is seen to settle and nothing freezes.
  async function press(count) {
    const [own, slices] = [run, count > HANDFUL ? FRAMES : 1];
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    paint ??= makeDots(form, data.columns, names);
    run.single = count === 1;
    for (let left = slices; left && run === own; left--) {
      const slice = Math.ceil(count / left);
      count -= slice;
      draw(slice);
      if (left === 1 || !calm) refresh();
      if (left > 1) await new Promise(requestAnimationFrame);
    }
    if (run === own && !root.hidden) status.textContent = result.innerText;
  }

  all(root, "button").forEach((button, i) =>
    button.addEventListener("click", () => press([1, HANDFUL, run.enough][i])),
  );
  form.addEventListener("reset", () => (run = null));

  return (solution, asked, answer, clue) => {
    const inputs = fields.map(({ box }, i) => i === data.menu || box.value).join("\n");
    const observed = solution.steps.slice(0, clues);
    if (run?.inputs !== inputs) {
      const whole = observed.reduce((product, { unit }) => product * unit, sum(solution.prior));
      const fits = toFloat([sum(observed.at(-1)?.after ?? solution.prior), whole]);
      run = { inputs, solution, asked: new Set(asked), drawn: 0, kept: 0, hits: 0, cases: [[], []] };
      run.enough = enoughDraws(fits, toFloat(answer));
      status.textContent = "";
    }
    const { enough, drawn, kept, hits, cases, single, last } = run;
    paint?.([...cases, single ? [last] : []], clue);
    form.classList.toggle("bayes-drawn", drawn > 0);
    const share = [BigInt(hits), BigInt(kept)];
    const show = {
      one: commas(1),
      handful: commas(HANDFUL),
      enough: commas(enough),
      drawn: commas(drawn),
      kept: commas(kept),
      hits: commas(hits),
      settled: kept ? percent(share) : "",
      last: names[data.columns.findIndex((worlds) => worlds.includes(last?.world))]?.textContent,
    };
    const sign = kept && { equals: "exact", nearly: "rounded", bounded: "bounded" }[relation(share)];
    const when = [
      enough && "drawable",
      observed.some((step) => step.tries) && "sifted",
      drawn && "drawn",
      single && (last.passed >= clues ? "last-kept" : "last-missed"),
      ...(kept ? ["kept", `kept-${sign}`] : []),
      drawn && cases[0].some((one) => one.passed < clue) && "drawn-earlier",
      drawn > cases.flat().length && "drawn-latest",
    ];
    return { show, when };
  };
}
