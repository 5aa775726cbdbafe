// The panel of a scenario with hypotheses: its answer, and one clue as a picture and a sentence.
/* global Problem, asOdds, balanced, countHeads, decimal, equal, gcd, makeArea, makeDraws, number, odds,
   percent, readable, relation, solveNetwork, spokenOdds, start, startPanel, sum, toFloat */

const within = (weights, worlds) => sum(worlds.map((world) => weights[world]));

// A column with no width has no likelihood of its own, so its first world stands in.
function likelihoodIn(worlds, { before, after, likelihood, unit }) {
  const weight = within(before, worlds);
  return weight ? [within(after, worlds), weight * unit] : [likelihood[worlds[0]], unit];
}

// Bayes factors are known only in proportion, so the largest fills its column.
function regionsOf(step, columns) {
  const whole = sum(step.before);
  const top = step.relative && step.likelihood.reduce((a, b) => (a > b ? a : b));
  return columns.map((worlds) => ({
    width: toFloat([within(step.before, worlds), whole]),
    height: toFloat(likelihoodIn(worlds, top ? { ...step, unit: top } : step)),
  }));
}

// Several sides are told as percentages, unless small whole numbers will do.
function oddsOf(weights) {
  if (weights.length < 3) return spokenOdds(weights).text;
  const divisor = weights.reduce((common, weight) => common && gcd(weight, common), sum(weights));
  if (divisor && weights.every((weight) => weight <= 999n * divisor)) return odds(weights).text;
  const shares = weights.map((weight) => [weight, sum(weights)]);
  // "About" cannot stand before "over".
  const exact = relation(shares[0]) === "bounded" || shares.every((share) => relation(share) === "equals");
  return asOdds(
    shares.map((share) => percent(share)),
    exact,
  ).text;
}

function hypothesesView(panel) {
  const { data, fields } = panel;
  const { groups, columns, wholes } = data;
  const menu = fields[data.menu];
  const clue = () => menu?.value ?? 0;
  const draws = panel.form.querySelector("[data-bayes-cases]") && makeDraws(panel);
  for (const index of wholes.flat()) fields[index].inWhole = true;

  // With no evidence, the picture shows a step that changes nothing.
  function stepOf({ prior, steps }) {
    return (
      steps[clue()] ?? { piece: {}, before: prior, after: prior, likelihood: prior.map(() => 1n), unit: 1n }
    );
  }

  const draw = makeArea(panel, (field, text) => {
    const values = fields.map((other) => (other === field ? field.parse(text) : other.value));
    try {
      if (values.includes(null)) return null;
      const whole = balanced(wholes, values, fields, (other) => other === field || other.changed);
      return regionsOf(stepOf(solveNetwork(data, whole, fields)), columns);
    } catch (problem) {
      if (problem instanceof Problem) return null;
      throw problem;
    }
  });

  // The question's worlds or, if it names none, those of the most probable hypothesis.
  function focusOf(weights) {
    if (data.asked) return { worlds: data.asked };
    const totals = groups.map((worlds) => within(weights, worlds));
    const most = totals.reduce((a, b) => (a > b ? a : b));
    const leader = totals.indexOf(most);
    return { worlds: groups[leader], leader, tied: totals.lastIndexOf(most) > leader };
  }

  // The crowd before the pictured clue and after it, as functions of some worlds.
  function headsOf({ prior, steps, size }, focus) {
    const upTo = steps.slice(0, clue() + 1);
    if (data.predicts || upTo.some((step) => step.relative) || !upTo.at(-1)?.tries) return null;
    let whole = sum(prior);
    const levels = [{ after: prior, unit: 1n }, ...upTo].map(({ after, unit }) => ({
      shares: groups.map((worlds) => within(after, worlds)),
      whole: (whole *= unit),
    }));
    const preferred = data.crowd ? BigInt(data.crowd) : size;
    const heads = countHeads(
      levels,
      groups.map(([world]) => focus.includes(world)),
      preferred,
      data,
    );
    // Like the article, it does not follow a vast crowd from clue to clue.
    if (!heads || (clue() && heads.size > data.largest)) return null;
    // A pinned crowd that had to grow is scaled back, which gives it decimals.
    const written = (count) => decimal([count * BigInt(data.pinned ?? heads.size), heads.size], 15);
    const tally = (count, exact) => ({ count, exact, text: count || exact ? written(count) : "< 1" });
    const [before, after] = [-2, -1].map((k) => (worlds) => {
      const inside = (amounts) => sum(amounts.filter((_, i) => !worlds || worlds.includes(groups[i][0])));
      const [count, level] = [inside(heads.counts.at(k)), levels.at(k)];
      return tally(count, count * level.whole === inside(level.shares) * heads.size);
    });
    const dropped = (worlds) => {
      const { before: was, after: is, unit } = upTo.at(-1);
      const none = within(was, worlds) * unit === within(is, worlds);
      return tally(before(worlds).count - after(worlds).count, none);
    };
    return { before, after, dropped, grown: data.stated && !data.pinned && heads.size > preferred };
  }

  function picture(solution, focus) {
    const step = stepOf(solution);
    const { piece, tries, relative } = step;
    const heads = headsOf(solution, focus);
    const [before, after] = [sum(step.before), sum(step.after)];
    const outcome = tries === 1 ? step.counts.indexOf(1) : tries ? "several" : "none";
    const [title, other] = data.titles[clue()][outcome];
    const show = { title, other };
    const rates = columns.map((worlds) => likelihoodIn(worlds, step));
    const common = rates.reduce((product, [, bottom]) => product * bottom, 1n);
    // Factors that were stated against 1 stay as they were typed.
    const factors = !relative
      ? []
      : rates.some((rate) => equal(rate, [1n, 1n]))
        ? rates.map((rate) => number(rate))
        : spokenOdds(rates.map(([top, bottom]) => (top * common) / bottom)).entries;
    const labels = columns.map((worlds, i) => {
      const [width, kept] = [within(step.before, worlds), within(step.after, worlds)];
      const area = (part) => (relative || !tries ? "" : percent([part, before * step.unit]));
      const texts = {
        total: heads ? heads.before(worlds).text : readable([width, before]),
        kept: heads ? heads.after(worlds).text : area(kept),
        dropped: heads
          ? heads.dropped(worlds).text
          : relative
            ? ""
            : area(width * step.unit - kept),
        rate: relative ? `×${factors[i]}` : tries ? readable(rates[i]) : "",
      };
      for (const name in texts) show[`${name}-${i}`] = texts[name];
      return { ...texts, other, share: toFloat([kept, after || 1n]) };
    });
    const tooThin = draw(regionsOf(step, columns), labels, {
      edges: data.edges,
      heights: piece.heights?.[outcome],
    });
    const share = piece.asked ? [after, before * step.unit] : [within(step.after, focus), after];
    Object.assign(show, {
      to: percent(share),
      share: percent(share),
      from: percent([within(step.before, focus), before]),
    });
    const later = solution.steps.slice(clue() + 1).some((other) => other.tries);
    const earlier = solution.steps.slice(0, clue()).some((other) => other.tries);
    const when = [tooThin && "too-thin", later && "so-far", earlier && "earlier"];
    when.push(piece.asked ? "predicted" : "updated");
    if (!heads) return { show, when: [...when, "uncounted", tries && !piece.asked && "shares"] };
    const [fit, both] = [heads.after(), heads.after(focus)];
    // The sum must be true as printed, so rounded counts that miss the third digit give two.
    const quotient = [both.count, fit.count];
    const digits = percent(quotient) === show.share ? 3 : 2;
    Object.assign(show, { fit: fit.text, both: both.text, share: percent(quotient, digits) });
    const sign = { equals: "exact", nearly: "rounded", bounded: "bounded" }[relation(quotient, digits)];
    return { show, when: [...when, sign, "shares", heads.grown && "grown"] };
  }

  return (typed, edited) => {
    const own = data.evidence.findIndex((piece) => piece.inputs.includes(edited));
    if (menu && own >= 0) menu.fill(menu.box.options[own].value);
    const values = balanced(wholes, typed, fields, (field) => field.changed);
    for (const index of wholes.flat()) fields[index].giveWay(values[index]);
    const solution = solveNetwork(data, values, fields);
    const { prior, steps } = solution;
    steps.forEach(({ piece, tries }, i) => {
      const changed = steps
        .slice(0, i)
        .flatMap((step) => step.piece.fields.map((field) => fields[field]))
        .filter((field) => field.changed);
      if (piece.givenEarlier && tries && changed.length) throw new Problem("given-earlier", changed);
    });
    const last = steps.at(-1);
    const posterior = data.predicts ? last.before : (last?.after ?? prior);
    const focus = focusOf(posterior);
    const chance = data.predicts
      ? [sum(last.after), sum(posterior) * last.unit]
      : [within(posterior, focus.worlds), sum(posterior)];
    const { show, when } = picture(solution, focus.worlds);
    if (draws) {
      const drawn = draws(solution, focus.worlds, chance, clue());
      Object.assign(show, drawn.show);
      when.push(...drawn.when);
    }
    const asWritten = fields.every((field) => field === menu || !field.changed);
    const [before, after] =
      (asWritten && data.odds) ||
      [prior, posterior].map((weights) => oddsOf(data.sides.map((worlds) => within(weights, worlds))));
    const unmoved = data.sides.every((worlds) =>
      equal(...[prior, posterior].map((weights) => [within(weights, worlds), sum(weights)])),
    );
    return {
      show: { ...show, posterior: percent(chance), before, after, leader: data.labels[focus.leader] },
      when: [...when, focus.tied ? "tied" : "ahead", unmoved || before === after ? "unmoved" : "moved"],
    };
  };
}

start("[data-bayes-try][data-kind=hypotheses]", (root) => startPanel(root, hypothesesView));
