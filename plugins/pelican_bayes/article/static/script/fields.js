// One box or menu, with its slider. topics/panel/controls.py describes each kind.
/* global LANGUAGE, commas, decimal, fraction, equal, fromFloat, percent, read, readTries, toFloat, worded */
/* exported Field */

const range = (length, entry) => Array.from({ length }, (_, index) => entry(index));

// Round numbers from one power of ten up to another.
function decades(low, high) {
  const steps = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9];
  return [...range(high - low, (i) => steps.map((step) => step * 10 ** (low + i))).flat(), 10 ** high];
}

// The values that a slider, an arrow key or a drag can choose, around the present one.
function stopsAround(value, { kind, step }) {
  const power = (x) => Math.floor(Math.log10(x || 1));
  if (step) return range(101, (i) => (Math.round(value / step) + i - 50) * step);
  if (kind === "probability") {
    const rare = (x) => [0, ...decades(Math.min(power(x) - 1, -3), -1)];
    const common = rare(Math.max(1 - value, 1e-9 * (value < 1))).map((x) => 1 - x);
    return [...rare(value), ...range(79, (i) => (i + 11) / 100), ...common.reverse()];
  }
  if (kind === "ratio" || kind === "amount")
    return [0, ...decades(Math.min(power(value), 0) - 2, Math.max(power(value), 0) + 2)];
  if (value <= 50) return range(Math.max(20, 4 * value) + 1, (i) => i);
  return [...range(10, (i) => i), ...decades(1, power(value) + 2)];
}

// A box that opened on a percentage lends its sign to 1 and above. Where it held 1%, "0.5" may be a
// half or half a per cent. "40/60" may be a fraction or a split.
function readChance(text, opening, unit) {
  const [, top, bottom] = text.match(/^\s*(\d+) ?\/ ?(\d+)\s*$/) ?? [];
  if (top !== bottom && Number(top) + Number(bottom) === 100) return null;
  const size = !/[/:e]-?\s*\d|[\^⁻¼-¾⅐-⅞⁄]/.test(text) && read(text, "ratio");
  const held = opening.includes("%") && read(opening, "probability", unit);
  if (size?.[0] && size[0] >= size[1]) return held ? read(`${text}%`, "probability") : null;
  const nearAsPercent = size?.[0] && held && toFloat(size) / 10 >= toFloat(held);
  return nearAsPercent ? null : read(text, "probability", unit);
}

class Field {
  constructor(control, spec) {
    this.spec = spec;
    this.box = control.querySelector("[name]");
    this.slider = control.querySelector("[type=range]");
    this.help = control.querySelector("small");
    this.label = control.querySelector("label").textContent;
    this.original = this.box.defaultValue ?? this.box.querySelector("[selected]").value;
  }

  // Setting a share of a whole back to its first value still holds it there.
  get changed() {
    return this.set && (this.inWhole || this.box.value !== this.original);
  }

  // With no text, it goes back to the author's number.
  fill(text) {
    this.box.value = text ?? this.original;
    this.text = null;
    this.update();
    this.set = text !== undefined;
  }

  // Takes the share that the reader's own numbers leave for it.
  giveWay(value) {
    if (equal(value, this.value)) return;
    this.box.value = equal(value, fraction(this.spec.exact)) ? this.original : percent(value);
    this.update();
    Object.assign(this, { value, set: false });
  }

  // Null if the box holds nothing usable.
  parse(text) {
    const { kind, exact, unit, list, least = -Infinity, most = Infinity } = this.spec;
    if (kind === "choice") return text ? this.box.selectedIndex : null;
    if (kind === "tries") {
      const counts = readTries(text);
      return counts && counts[0] + counts[1] <= most && !(this.spec.always && counts[1]) ? counts : null;
    }
    const one = (entry) => {
      const value = kind === "probability" ? readChance(entry, this.original, unit) : read(entry, kind, unit);
      return value && least <= toFloat(value) && toFloat(value) <= most ? value : null;
    };
    if (!list) return text === this.original ? fraction(exact) : one(text);
    const values = text
      .replace(/^\s*\[|\]\s*$/g, "")
      .split(/,\s|;/)
      .filter((entry) => entry.trim())
      .map(one);
    return values.includes(null) || (this.spec.length ?? values.length) !== values.length ? null : values;
  }

  // A value that was slid keeps its stops, or the slider would move under the reader's hand.
  update(slid) {
    if (this.text === this.box.value) return;
    this.set = this.text !== undefined;
    this.text = this.box.value;
    const value = (this.value = this.parse(this.text));
    const { kind, list, least = -Infinity, most = Infinity } = this.spec;
    if (!this.slider) return;
    this.slider.disabled = !value || (list && value.length !== 1);
    this.slider.setAttribute("aria-valuetext", this.text);
    if (slid || this.slider.disabled) return;
    const here = kind === "tries" ? value[0] : toFloat(list ? value[0] : value);
    this.tries = kind === "tries" ? here + value[1] : most;
    const stops =
      kind === "tries" && this.tries <= 1000 ? range(this.tries + 1, (i) => i) : stopsAround(here, this.spec);
    // The typed value is a stop too, so that one step either way always passes it.
    const others = stops.filter((stop) => Math.abs(stop - here) > Math.abs(here) * 1e-12);
    this.stops = [...others, here]
      .filter((stop) => least <= stop && stop <= this.tries)
      .sort((a, b) => a - b);
    this.typed = { stop: this.stops.indexOf(here), text: this.text };
    this.slider.max = this.stops.length - 1;
    this.slider.value = this.typed.stop;
  }

  textAt(stop) {
    const [value, { kind }] = [this.stops[stop], this.spec];
    if (stop === this.typed.stop) return this.typed.text;
    if (kind === "tries")
      return worded("of", { part: commas(Math.round(value)), whole: commas(this.tries) });
    if (kind === "probability") return percent(fromFloat(value), 13);
    // As a factor, "1,500" could be read in two ways.
    return decimal(fromFloat(value), 13).replaceAll(LANGUAGE.group, kind === "count" ? "$&" : "");
  }

  slideTo(stop) {
    this.slider.value = stop;
    this.box.value = this.textAt(Number(this.slider.value));
    this.update(true);
  }
}
