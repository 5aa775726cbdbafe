// Numbers as people type them, by the rules of numerals.py and quantities.py in scenario/syntax.
// Every reader gives a fraction, or null.
/* global LANGUAGE, ONE, inEnglish, timesTenTo, withoutUnit */
/* exported read, readTries, fromFloat */

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen`.split(/\s/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES = { hundred: 2, thousand: 3, million: 6, billion: 9, trillion: 12 };
const PERCENT = /^(.+?) ?(%|per ?cent|‰|per mille)$/;
const SHARE = /^(.+?)(?: ?\/ ?|[ -](?:(?:in|out[ -]of|of)(?: every)?|per)[ -])(.+)$/;
const ODDS = /^(.+?) ?: ?(.+)$/;
const EVENS = /^(50|fifty) ?[-/ ] ?\1$/;
const TIMES = /^x ?| ?(x|-?times|-?fold)$/g;

// Each script's digits stand in order from its zero.
function digitOf(digit) {
  let zero = digit.codePointAt(0);
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return (digit.codePointAt(0) - zero) % 10;
}

const plain = (text) =>
  text
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, "^$&")
    .replace(/\d(?=[¼-¾⅐-⅞])/g, "$& and ")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[“”‘’"'\s]+|[“”‘’"'\s]+$|[\u200b\ufeff\u200e\u200f\u061c]/g, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/[⁄∶×’٫٬٪]/g, (sign) => "/:x'.'%"["⁄∶×’٫٬٪".indexOf(sign)])
    .replace(/\p{Nd}/gu, digitOf)
    .replace(/\s+/g, " ");

function tidy(text) {
  const words = LANGUAGE.notation ? inEnglish(plain(text)) : plain(text);
  return words.replace(/^((about|around|roughly|approximately) |[~≈] ?)/, "");
}

// "1,250" is 1250 where the usage is "whole", 1.25 where it is "small", and unclear in "any".
function plainDecimal(text, usage) {
  const lone = /^[1-9]\d{0,2}[.,]\d{3}$/.test(text);
  const grouped = text.match(/^([1-9]\d{0,2}([ ,.'_])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?$/);
  let unclear;
  if (lone) {
    unclear = usage === "whole" ? text.includes(".") : /,|0$/.test(text);
    if (usage === "whole") text = text.replace(",", "");
  } else if (grouped) {
    text = grouped[1].replaceAll(grouped[2], "") + (grouped[3] ?? "");
    unclear = /[.,]\d+00$/.test(text);
  } else {
    const slipped = usage === "whole" ? /,(0|\d\d+)$/ : /,(\d?0|\d{3,})$/;
    unclear = /^[1-9]/.test(text) && (slipped.test(text) || /\.\d*000$/.test(text));
  }
  if ((unclear && usage !== "small") || !/^(\d+\.?|\d*[.,]\d+)$/.test(text)) return null;
  const [units, decimals = ""] = text.split(/[.,]/);
  return timesTenTo([BigInt(units + decimals), 1n], -decimals.length);
}

function numeral(text, usage) {
  const scaled = text.match(/^(?:a[ -]|(.+)[ -])?(hundred|thousand|million|billion|trillion)$/);
  if (scaled) {
    // "Mille cent" is a sum, and not a product.
    if (SCALES[scaled[1]?.split(" ").pop()] > SCALES[scaled[2]]) return null;
    const size = numeral(scaled[1] ?? "1", /^\d+,\d\d?\s/.test(text) ? "small" : usage);
    return size && timesTenTo(size, SCALES[scaled[2]]);
  }
  if (SMALL.includes(text)) return [BigInt(SMALL.indexOf(text)), 1n];
  const [, tens, unit] = text.match(/^([a-z]+)(?:[ -](?!zero)([a-z]+))?$/) ?? [];
  const units = SMALL.indexOf(unit ?? "zero");
  if (TENS.includes(tens) && units >= 0 && units < 10)
    return [BigInt(20 + 10 * TENS.indexOf(tens) + units), 1n];
  const power = text.match(/^(?:(.+?)(?:e| ?[x*] ?10\^)|10\^)([-+]?\d+)$/);
  if (!power)
    return plainDecimal(text, usage === "measured" ? (/^\d*\.\d*$/.test(text) ? "small" : "any") : usage);
  const size = plainDecimal(power[1] ?? "1", "small");
  return size && Math.abs(power[2]) <= 300 ? timesTenTo(size, Number(power[2])) : null;
}

function ratio([, ...parts]) {
  const [a, b] = parts.map((text) => numeral(text, "whole"));
  return a && b && [a[0] * b[1], b[0] * a[1]];
}

const READERS = {
  probability(text) {
    const [percent, share, odds] = [PERCENT, SHARE, ODDS].map((pattern) => text.match(pattern));
    const value =
      share && !percent ? ratio(share) : odds ? ratio(odds) : numeral(percent?.[1] ?? text, "small");
    if (value && percent) value[1] *= /[%t]$/.test(text) ? 100n : 1000n;
    else if (value && odds) value[1] += value[0];
    return value && value[0] <= value[1] ? value : null;
  },
  count(text) {
    const value = numeral(text, "whole");
    return value && !(value[0] % value[1]) ? value : null;
  },
  ratio(text) {
    const parts = text.match(/^(.+?) ?[/:] ?(.+)$/);
    return parts ? ratio(parts) : numeral(text.replace(TIMES, ""), "any");
  },
};

const atMost = (a, b) => a[0] * b[1] <= b[0] * a[1];
const bare = (text) => numeral(text, /,\d{3}\b/.test(text) ? "whole" : "small");

// The left end of "6-13%", "1 to 3 in 100" or "2 to 3 million" shares the right's unit.
// Where that is in doubt, as in "0.001 to 1 in 100" or "2 to 5e3", it is left empty.
function withUnitOf(right, left, high) {
  const size = bare(left);
  const [percent, share] = [PERCENT, SHARE].map((pattern) => right.match(pattern));
  const [, amount, scale] =
    right.replace(TIMES, "").match(/^(.+?)( [a-z]+| ?[x*] ?10\^.+|e[-+]?\d+)$/) ?? [];
  if (!size?.[0]) return left;
  if (percent) return left + percent[2];
  if (share && atMost(size, high) && right.includes("/")) return left;
  if (share && atMost(size, high) && !atMost(ONE, size)) return "";
  if (share) return `${left}/${share[2]}`;
  if (!scale || !bare(amount) || atMost(bare(amount), size)) return left;
  if (scale[0] === "e") return atMost(ONE, size) ? "" : left;
  return atMost(size, high) && !atMost(ONE, high) ? "" : withUnitOf(amount, left, high) + scale;
}

// A range stands for its middle, unless it could be odds.
function middle(typed, kind) {
  const text = typed.replace(/^(?:between|from) (.+) (?:and|to) (.+)/, "$1 to $2");
  for (const { 0: divider, index } of text.matchAll(/ to | ?- ?/g)) {
    const [left, right] = [text.slice(0, index), text.slice(index + divider.length)];
    const high = READERS[kind](right);
    const low = high && READERS[kind](withUnitOf(right, left, high));
    if (!low) continue;
    const odds = kind !== "count" && bare(right) && /^(1|one) to /.test(typed);
    const rising = atMost(low, high) || [left, right].every((end) => SHARE.test(end) || ODDS.test(end));
    if (odds || !rising || (PERCENT.test(left) && bare(right))) return null;
    return [low[0] * high[1] + high[0] * low[1], 2n * low[1] * high[1]];
  }
  return null;
}

// In "6% (5% to 13%)", the 6% is what counts. Anything else in brackets is part of the number.
function withoutBrackets(text) {
  const [, before, inside] = text.match(/^(.+?) ?[([](.+)[)\]]$/) ?? [];
  if (!inside) return text;
  const isRange = /\d.*(-|, | to ).*\d/.test(inside);
  // "0.5 (0.2 to 1%)" leaves the unit in doubt.
  return isRange && !(bare(before) && PERCENT.test(inside)) ? before : `${before} ${inside}`;
}

// The kind is probability, count, ratio or amount.
function read(typed, kind, unit) {
  let text = withoutBrackets(tidy(typed));
  if (kind === "probability" && EVENS.test(text)) return [1n, 2n];
  if (unit) text = withoutUnit(text, unit);
  if (kind === "probability") text = text.replace(/^(\S+?)(?: to | ?: ?)(\S+) against$/, "$2:$1");
  const value = typed.length <= 400 && (READERS[kind](text) ?? (kind !== "amount" && middle(text, kind)));
  return value?.[1] && atMost(value, [10n ** 300n, 1n]) ? value : null;
}

// "3 of 10" as [3, 7].
function readTries(typed) {
  const [, ...parts] = tidy(typed).match(SHARE) ?? [];
  const [yes, tries] = parts.map(READERS.count).map((count) => (count ? Number(count[0] / count[1]) : NaN));
  return yes <= tries ? [yes, tries - yes] : null;
}

function fromFloat(number, digits = 13) {
  const [mantissa, power] = number.toExponential(digits - 1).split("e");
  return timesTenTo([BigInt(mantissa.replace(".", "")), 1n], power - digits + 1);
}
