// The page's language, respelled in English by the rules of scenario/syntax/notation.py.
// A reader means what the page means, so nothing is in doubt here.
/* global LANGUAGE */
/* exported inEnglish, swapMarks */

const NOTATION = LANGUAGE.notation;
const RULES = NOTATION.rules.map(([pattern, meanings]) => [new RegExp(pattern, "gu"), meanings]);

function unmarked(typed, whole, mark, decimals, index, text) {
  // "16.667 %" has no other meaning than the English one.
  const isPercent = mark === NOTATION.thousands && /^ ?%/.test(text.slice(index + typed.length));
  if (isPercent || (!mark && !(decimals && LANGUAGE.decimal === ","))) return typed;
  // After a leading zero, a point cannot be taken to mark thousands.
  return whole.replace(/\D/g, "").replace(/.+/, decimals ? `0$&.${decimals}` : "$&");
}

function inEnglish(tidied) {
  // Turkish puts the sign first.
  let text = tidied.replace(/^% ?(\d\S*)$/, "$1%");
  if (NOTATION.thousands) text = text.replace(new RegExp(NOTATION.numerals, "g"), unmarked);
  for (const [pattern, meanings] of RULES) text = text.replace(pattern, (word) => meanings[word]);
  return text;
}

// In the address, 1,250 and 2.718 mean what they do in English, whatever the page's language.
function swapMarks(text) {
  if (LANGUAGE.decimal !== ",") return text;
  const either = /(?<![\d.,])([1-9]\d{0,2})([.,])(?=\d{3}(?![.,]?\d|\s?%))/g;
  return text.replace(either, (_, whole, mark) => whole + (mark === "," ? "." : ","));
}
