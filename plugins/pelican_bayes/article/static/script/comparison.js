// The panel of a comparison: every thing's curve, and the chance that is asked for.
/* global Problem, Quantity, chanceOf, curvesIn, difference, forecast, largest, noise, spanOf, start,
   startPanel, summedChance */

// That one belief's value beats every other. A tie does not.
function chanceOfBest(beliefs, index, isLowerBetter) {
  const rivals = beliefs.filter((_, other) => other !== index);
  const beats = (rival, x) => (isLowerBetter ? 1 - rival.below(x, true) : rival.below(x, false));
  return beliefs[index].average(
    (x) => rivals.reduce((chance, rival) => chance && chance * beats(rival, x), 1),
    rivals.flatMap((rival) => rival.edges),
  );
}

// One result to come minus another. Two readings' errors add up to one, which is given to the first.
function gapBetween([first, one], [second, other]) {
  if (one[0] !== "normal") return difference(forecast(first, one), forecast(second, other));
  const reading = difference(first, noise(Math.hypot(one[1], other[1])));
  const gap = difference(second, reading);
  return { below: (x) => 1 - gap.below(-x) };
}

function comparisonView({ form, data, fields }) {
  const quantity = new Quantity(data.quantity, fields);
  const draw = curvesIn(form.querySelector(".bayes-picture"), quantity);

  function answer(beliefs) {
    const { best, claim, replay, lowerIsBetter } = data;
    const coming = replay?.map(([index, piece]) => [beliefs[index], piece]);
    if (coming) return [chanceOf(gapBetween(...coming), claim)];
    if (claim) return [chanceOf(difference(...beliefs), claim)];
    if (best !== null) return [chanceOfBest(beliefs, best, lowerIsBetter)];
    const chances = beliefs.map((_, index) => chanceOfBest(beliefs, index, lowerIsBetter));
    const leaders = [...chances.keys()].filter((index) => chances[index] >= largest(chances) * (1 - 1e-8));
    return [chances[leaders[0]], `${leaders.length > 1 ? "tied" : "leader"}-${leaders[0]}`];
  }

  return () => {
    const beliefs = data.things.map((terms) => quantity.posterior(terms));
    // Floats cannot tell such shares from 100%, or from each other.
    const isBlurred = (belief) => quantity.share && !quantity.values && belief.below(1 - 1e-14) < 0.999;
    if (beliefs.filter(isBlurred).length > 1) throw new Problem("beyond");
    const [chance, leader] = answer(beliefs);
    const { posterior, reach } = summedChance(chance);
    const show = { posterior };
    beliefs.forEach((belief, index) => {
      const { texts } = quantity.summary(belief);
      for (const [name, text] of Object.entries(texts)) show[`${name}-${index}`] = text;
    });
    draw({ beliefs, inView: beliefs.flatMap(spanOf), asBars: false });
    return { show, when: [reach, leader] };
  };
}

start("[data-bayes-try][data-kind=comparison]", (root) => startPanel(root, comparisonView));
