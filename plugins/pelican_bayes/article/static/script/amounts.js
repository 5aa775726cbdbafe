// What only an estimate's boxes hold, by the rules of amounts.py and units.py in scenario/syntax.
/* global READERS, SHARE, numeral, ratio, tidy */
/* exported withoutUnit */

READERS.amount = (text) => {
  const digits = text.replace(/^[-+] ?/, "");
  const value = SHARE.test(digits) ? ratio(digits.match(SHARE)) : numeral(digits, "measured");
  return value && [text.startsWith("-") ? -value[0] : value[0], value[1]];
};

function withoutUnit(text, unit) {
  const sign = /^\p{Sc}/u.test(unit) ? unit[0] : "";
  const suffix = tidy(unit.slice(sign.length));
  const ending = [tidy(unit), suffix].find((words) => words && text.endsWith(words));
  const amount = ending ? text.slice(0, -ending.length) : text;
  // Where the unit is "£ million", "£2" is not 2 of them.
  const signed = ending || /^($|\/|(per|an?|each) )/.test(suffix);
  return (signed && amount.replace(/^-/, "")[0] === sign ? amount.replace(sign, "") : amount).trim();
}
