// Numbers as the article writes them, by the rules of report/formats.py.
/* global LANGUAGE, gcd, hexLength, nearest, timesTenTo */
/* exported commas, decimal, rounded, equal, number, percent, readable, relation, asOdds, odds, spokenOdds */
/* exported worded */

const worded = (id, blanks) => LANGUAGE[id].replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
const GROUPS = new RegExp(`\\B(?=(\\d{${LANGUAGE.grouping[1]}})*\\d{${LANGUAGE.grouping[0]}}$)`, "g");
const commas = (whole) => String(whole).replace(GROUPS, LANGUAGE.group);

function withDecimals(units, decimals) {
  return [commas(units), decimals.replace(/0+$/, "")].filter(Boolean).join(LANGUAGE.decimal);
}

const equal = (a, b) => a[0] * b[1] === b[0] * a[1];
const ONE = [1n, 1n];

// The rounded value as a whole number of so many digits, and the power of ten to apply.
function significant(value, digits) {
  let power = Math.floor((hexLength(value[0]) - hexLength(value[1])) * Math.log10(16)) - digits - 2;
  const scaled = timesTenTo(value, -power);
  for (; nearest(...scaled) >= 10n ** BigInt(digits); power++) scaled[1] *= 10n;
  return [nearest(...scaled), power];
}

function rounded(value, digits) {
  if (!value[0]) return value;
  const [whole, power] = significant(value, digits);
  return timesTenTo([whole, 1n], power);
}

function decimal([top, bottom], digits) {
  if (top <= 0) return top ? `−${decimal([-top, bottom], digits)}` : "0";
  const [whole, power] = significant([top, bottom], digits);
  const [text, magnitude] = [String(whole), power + digits - 1];
  if (magnitude < -7 || magnitude > 14) {
    const raised = [...String(magnitude)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[digit] ?? "⁻").join("");
    return withDecimals(text[0], text.slice(1)) + `\xa0×\xa010${raised}`;
  }
  if (power >= 0) return commas(text + "0".repeat(power));
  const padded = text.padStart(1 - power, "0");
  return withDecimals(padded.slice(0, power), padded.slice(power));
}

const readsAsOne = (value, digits) =>
  value[0] > 0 && !equal(value, ONE) && equal(rounded(value, digits), ONE);

function digitsShortOfOne(value, digits = 3) {
  while (digits < 6 && readsAsOne(value, digits)) digits++;
  return digits;
}

const isPlainWhole = ([top, bottom]) => !(top % bottom) && Math.abs(Number(top / bottom)) < 1e15;
const number = (value, digits) => decimal(value, isPlainWhole(value) ? 15 : digitsShortOfOne(value, digits));

function percent(value, least) {
  const digits = digitsShortOfOne(value, least);
  if (!readsAsOne(value, digits)) return worded("percent", { number: decimal(timesTenTo(value, 2), digits) });
  const nines = withDecimals(99, "9".repeat(digits - 2));
  return worded("over", { number: worded("percent", { number: nines }) });
}

// How a share stands to its percentage, by the rules of report/share.py.
function relation(value, least) {
  const digits = digitsShortOfOne(value, least);
  if (readsAsOne(value, digits)) return "bounded";
  return equal(value, rounded(value, digits)) ? "equals" : "nearly";
}

const showsExactly = (value) => isPlainWhole(value) || equal(value, rounded(value, digitsShortOfOne(value)));
const about = (exact, text) => (exact ? text : worded("about", { number: text }));

// For a prior or a likelihood: in full if that is short, and as "1 in" if it is rare.
function readable([top, bottom]) {
  if (top && top * (bottom % top ? 100000n : 1000n) < bottom) {
    return about(showsExactly([bottom, top]), worded("in", { part: 1, whole: number([bottom, top]) }));
  }
  return percent([top, bottom], equal(rounded([top, bottom], 6), [top, bottom]) ? 6 : 3);
}

// The smallest whole numbers in these proportions or, if unwieldy, multiples of the least.
function odds(weights) {
  const least = weights.filter(Boolean).reduce((a, b) => (a < b ? a : b));
  let divisor = weights.reduce((common, weight) => common && gcd(weight, common), least);
  if (least >= 1000n * divisor || weights.some((weight) => weight >= 10n ** 12n * divisor)) divisor = least;
  return inUnitsOf(divisor, weights);
}

function inUnitsOf(divisor, weights) {
  const values = weights.map((weight) => [weight, divisor]);
  return asOdds(
    values.map((value) => number(value)),
    values.every(showsExactly),
  );
}

function asOdds(entries, exact) {
  const after = entries[2] && entries.join(" : ").length > 24 ? " " : "\xa0";
  return { entries, text: about(exact, entries.join(`\xa0:${after}`)) };
}

// Two sides as a person would say them, by the rules of report/odds.py.
function spokenOdds(weights) {
  if (weights.length > 2 || weights.includes(0n)) return odds(weights);
  const [least, most] = weights[0] < weights[1] ? weights : [weights[1], weights[0]];
  const divisor = gcd(most, least);
  const short = (least <= 9n * divisor && most <= 999n * divisor) || least + most <= 100n * divisor;
  return inUnitsOf(divisor && short ? divisor : least, weights);
}
