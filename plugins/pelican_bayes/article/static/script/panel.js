// "Try your own numbers": keeps the boxes, the picture, the words and the address in step.
/* global Field, WORDS, all, readAddress, unfold, writeAddress */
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
  let strangers = [];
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
    Object.assign(WORDS, root.dataset);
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
    if (strangers.length) when.push("damaged");
    // A frame has an address too, but the reader cannot see it.
    if (window === top) when.push("addressed");
    show.damaged = strangers.join(", ");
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

  // Names with no dot, such as utm_source, were never a panel's.
  function fill(pairs) {
    const given = new Map(pairs);
    for (const { box, original } of fields) {
      box.value = given.get(box.name) ?? original;
      given.delete(box.name);
    }
    strangers = [...given.keys()].filter((name) => name.includes("."));
    refresh();
  }

  function followAddress(event) {
    const { anchor, pairs } = readAddress(key);
    const isNew = pairs.some(([name, value]) => form.elements[name] && form.elements[name].value !== value);
    // A link within the page takes the reader's numbers along.
    if (event && followed === event.newURL && !pairs.length) remember(anchor);
    else fill(pairs);
    followed = null;
    if (isNew && !anchor) {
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
  form.addEventListener("change", () => remember());
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    fill([]);
    remember();
  });
  // The picture stays at the top of the screen, and must not cover the box in use.
  form.addEventListener("focusin", ({ target }) => {
    const [stage, control] = [form.querySelector(".bayes-stage"), target.closest(".bayes-control")];
    const [above, box] = [stage, control ?? stage].map((part) => part.getBoundingClientRect());
    if (control && box.left < above.right && box.top < above.bottom && target.matches(":focus-visible")) {
      scrollBy({ top: box.top - above.bottom, behavior: "instant" });
    }
  });
  addEventListener("click", ({ target }) => (followed = target.closest("a")?.href), true);
  addEventListener("hashchange", followAddress);

  root.querySelector("[data-without-script]").hidden = true;
  form.hidden = false;
  refresh();
  followAddress();
}
