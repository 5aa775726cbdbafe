// "Try your own numbers": keeps the boxes, the picture, the words and the address in step.
/* global Field, all, percent, readAddress, unfold, writeAddress */
/* exported Problem, setAttribute, startPanel */

// Writing only what has changed spares the browser work, and a screen reader repeats nothing.
function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

// Why there is no answer: the name of a message in the template, and the fields at fault.
class Problem {
  constructor(name, fields = []) {
    Object.assign(this, { name, fields });
  }
}

// A message that comes or goes during a drag would move the slider from under the hand.
function holdStillWhileDragged(form) {
  let held = [];
  form.addEventListener("pointerdown", ({ target, button }) => {
    if (button || !target.matches("[type=range], [role=slider]")) return;
    held = all(form, ".bayes-live, .bayes-picture, .bayes-picture > *, .bayes-stage");
    const heights = held.map((part) => getComputedStyle(part).height);
    held.forEach((part, i) => (part.style.height = heights[i]));
  });
  for (const type of ["mouseup", "touchend", "touchcancel"]) {
    addEventListener(type, () => held.splice(0).forEach((part) => (part.style.height = "")));
  }
}

// The answer stays at the top of what can be seen, with the picture if that leaves room for a box.
// A phone's keyboard shrinks only the visual viewport, which no media query follows.
function keepAnswerInView(form) {
  const fit = () => {
    const { height, offsetTop, scale } = visualViewport;
    const needs = all(form, ".bayes-stage > *").reduce((total, part) => total + part.offsetHeight, 130);
    form.classList.toggle("bayes-short", height * scale < Math.max(needs, 480));
    form.style.setProperty("--top", `${scale > 1.01 ? 0 : offsetTop}px`);
  };
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, fit);
  fit();
}

// `makeView` gives a function that draws some values, and returns the words to go with them:
// text for the elements marked data-show, and the names of those marked data-when to reveal.
function startPanel(root, makeView) {
  const form = root.querySelector("form");
  const data = JSON.parse(root.querySelector("script").textContent);
  const fields = all(form, ".bayes-control").map((control, index) => new Field(control, data.fields[index]));
  const slots = all(form, "[data-show]").map((slot) => [slot.dataset.show, slot.appendChild(new Text())]);
  const parts = all(form, "[data-when]").map((part) => [part.dataset.when, part]);
  // The same scenario may stand twice on a page.
  const twins = all(document, "[data-bayes-try]").filter(
    (other) => other.dataset.bayesTry === root.dataset.bayesTry,
  );
  const key = root.dataset.bayesTry + "*".repeat(twins.indexOf(root));
  const view = makeView({ form, data, fields, refresh, remember });
  let damaged = [];
  let followed;

  function answer(edited) {
    const unreadable = fields.filter((field) => field.value === null);
    if (unreadable.length) throw new Problem("unreadable", unreadable);
    const { show, when } = view(
      fields.map((field) => field.value),
      edited,
    );
    return { show, when: ["answer", ...when] };
  }

  function refresh(edited) {
    for (const field of fields) field.update();
    let show, when;
    let faulty = [];
    try {
      ({ show, when } = answer(fields.indexOf(edited)));
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      faulty = problem.fields;
      [show, when] = [{ faulty: faulty[0]?.label }, [problem.name]];
    }
    if (damaged.length) when.push("damaged");
    show.damaged = damaged.join(", ");
    form.classList.toggle("bayes-stale", when[0] !== "answer");
    for (const field of fields) {
      setAttribute(field.box, "aria-invalid", faulty.includes(field));
      field.help.toggleAttribute("hidden", field.value !== null);
      if (faulty.includes(field)) unfold(field.box);
    }
    for (const [name, text] of slots) {
      if (text.data !== (show[name] ??= "")) text.data = show[name];
    }
    for (const [name, part] of parts) part.toggleAttribute("hidden", !when.includes(name));
  }

  function remember(anchor) {
    writeAddress(
      key,
      fields.filter((field) => field.changed).map(({ box }) => [box.name, box.value]),
      anchor,
    );
  }

  function fill(pairs, lost = []) {
    const used = fields.map(({ box }) => pairs.findLast(([name]) => name === box.name));
    fields.forEach((field, index) => field.fill(used[index]?.[1]));
    const unused = pairs.filter((pair) => !used.includes(pair));
    damaged = [...lost, ...unused.map((pair) => pair.filter(Boolean).join("="))];
    refresh();
  }

  function followAddress(event) {
    const { anchor, pairs, lost } = readAddress(key);
    const isNew = pairs.some(([name, value]) => form.elements[name] && form.elements[name].value !== value);
    // A link within the page takes the reader's numbers along.
    if (event && followed === event.newURL && !pairs.length) remember(anchor);
    else fill(pairs, lost);
    followed = null;
    if ((isNew || damaged.length) && !anchor) {
      unfold(root);
      root.scrollIntoView();
    }
  }

  form.addEventListener("input", ({ target }) => {
    const field = fields.find(({ box, slider }) => target === box || target === slider);
    if (target === field?.slider) field.slideTo(target.value);
    refresh(field);
    if (target === field?.box) remember();
  });
  form.addEventListener("change", ({ target }) => {
    const field = fields.find(({ box }) => target === box);
    // A box that lent its sign to a bare number shows that it did.
    if (field?.spec.kind === "probability" && field.value?.[0] && /^[\d.,]+$/.test(target.value)) {
      field.fill(percent(field.value, 13));
      refresh();
    }
    remember();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    fill([]);
    remember();
  });
  // The picture stays at the top of the screen, and must not cover the box in use.
  form.addEventListener("focusin", ({ target }) => {
    const stage = form.querySelector(form.matches(".bayes-short") ? ".bayes-live" : ".bayes-stage");
    const control = target.closest(".bayes-control");
    const [above, box] = [stage, control ?? stage].map((part) => part.getBoundingClientRect());
    if (control && box.left < above.right && box.top < above.bottom && target.matches(":focus-visible")) {
      scrollBy({ top: box.top - above.bottom, behavior: "instant" });
    }
  });
  addEventListener("click", ({ target }) => (followed = target.closest("a")?.href), true);
  addEventListener("hashchange", followAddress);

  root.querySelector("[data-without-script]").hidden = true;
  form.hidden = false;
  form.classList.toggle("bayes-framed", window !== top);
  refresh();
  holdStillWhileDragged(form);
  keepAnswerInView(form);
  followAddress();
}
