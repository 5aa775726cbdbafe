// Bayes' rule on the tables of topics/panel/network.py: a weight for every world.
/* global Problem, fraction, gcd, hexLength, sum */
/* exported balanced, solveNetwork */

// Fractions as whole numbers, and the number that stands for 1.
function inCommon(fractions) {
  const unit = fractions.reduce((common, [, bottom]) => common * (bottom / (gcd(common, bottom) || 1n)), 1n);
  return [fractions.map(([top, bottom]) => (top * unit) / bottom), unit];
}

// The shares of a whole keep their total: those that are not held give way, in proportion.
function balanced(wholes, values, fields, isHeld) {
  const result = [...values];
  for (const whole of wholes) {
    const own = whole.map((i) => fraction(fields[i].spec.exact));
    const [amounts, unit] = inCommon([...own, ...whole.map((i) => values[i])]);
    const [first, now] = [amounts.slice(0, whole.length), amounts.slice(whole.length)];
    const held = whole.map((i) => isHeld(fields[i]));
    const left = sum(first) - sum(now.filter((_, k) => held[k]));
    const free = sum(first.filter((_, k) => !held[k]));
    if (left < 0 || (left && !free)) {
      throw new Problem(left < 0 ? "sum" : "shortfall", whole.map((i) => fields[i]).filter(isHeld));
    }
    whole.forEach((i, k) => {
      if (!held[k]) result[i] = [first[k] * left, (free || 1n) * unit];
    });
  }
  return result;
}

// A table's cells as whole numbers, and the number that stands for 100%.
function weigh(table, values, fields) {
  const cells = table.cells.map(([constant, ...terms]) => {
    const cell = terms.reduce(([a, b], [factor, field]) => {
      const [[c, d], [e, f]] = [fraction(factor), values[field]];
      const [top, bottom] = [a * d * f + c * e * b, b * d * f];
      const divisor = gcd(top < 0 ? -top : top, bottom) || 1n;
      return [top / divisor, bottom / divisor];
    }, fraction(constant));
    if (cell[0] < 0)
      throw new Problem(
        "sum",
        terms.map(([, field]) => fields[field]),
      );
    return cell;
  });
  const [weights, unit] = inCommon(table.joint ? asRates(table, cells, fields) : cells);
  return { rows: table.rows.map((row) => row.map((cell) => weights[cell])), unit };
}

// Each share of everyone, over the total of its row.
function asRates(table, cells, fields) {
  const [shares] = inCommon(cells);
  return table.rows.flatMap((row) => {
    const total = sum(row.map((cell) => shares[cell]));
    const boxes = row.map((cell) => fields[table.cells[cell][1][1]]);
    if (!total) throw new Problem("empty", boxes);
    return row.map((cell) => [shares[cell], total]);
  });
}

// How often each outcome was seen: from a menu, from "3 of 10", or from a box for each.
function countsOf(piece, values) {
  const given = piece.fields.map((field) => values[field]);
  if (piece.asked) return [1, 0];
  if (given.length > 1) return given.map(([top, bottom]) => Number(top / bottom));
  return piece.rows[0].map((_, outcome) => given[0][outcome] ?? Number(given[0] === outcome));
}

// The number of sequences that give these counts.
function orders(counts) {
  let [ways, tries] = [1n, 0n];
  for (const count of counts) {
    for (let k = 1n; k <= count; k++) ways = (ways * ++tries) / k;
  }
  return ways;
}

// A step for each piece of evidence. Its `likelihood`, and what that adds to `after`, is out of `unit`.
function solveNetwork({ latent, evidence }, values, fields) {
  const tables = latent.map((table) => weigh(table, values, fields));
  const chance =
    (world) =>
    (weight, { of, states }, i) =>
      weight * tables[i].rows[of[world]][states[world]];
  const prior = latent[0].of.map((_, world) => latent.reduce(chance(world), 1n));
  if (!sum(prior))
    throw new Problem(
      "empty",
      latent[0].cells.map(([, [, field]]) => fields[field]),
    );
  let [after, length] = [prior, 0];
  const steps = evidence.map((piece) => {
    const { rows, unit } = weigh(piece, values, fields);
    const counts = countsOf(piece, values);
    const tries = counts.reduce((a, b) => a + b);
    length += tries * Math.max(...[unit, ...rows.flat()].map(hexLength));
    if (length * (prior.length + 8) > 3e6) throw new Problem("long");
    const ways = piece.ordered ? 1n : orders(counts);
    const byRow = rows.map((row) =>
      row.reduce((weight, cell, i) => weight * cell ** BigInt(counts[i]), ways),
    );
    const [before, likelihood] = [after, piece.of.map((row) => byRow[row])];
    after = before.map((weight, world) => weight * likelihood[world]);
    if (!sum(after) && !piece.asked) throw new Problem("impossible");
    const relative = piece.relative && tries > 0;
    return { piece, counts, tries, relative, before, likelihood, after, unit: unit ** BigInt(tries) };
  });
  return { prior, steps, size: sum(tables[0].rows[0]) / tables[0].unit };
}
