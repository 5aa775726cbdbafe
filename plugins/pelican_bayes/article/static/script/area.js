// The area figure, live and true to scale: columns as wide as the priors, filled to the likelihoods.
/* global all, setAttribute */
/* exported makeArea */

// In pixels. panel.css draws nothing thinner.
const HAIRLINE = 1.5;
const KEYS = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  End: 1e4,
  Home: -1e4,
};

// `regionsWith(field, text)` gives the regions if a box held that text, or null.
function makeArea({ form, fields, refresh, remember }, regionsWith) {
  const square = form.querySelector(".bayes-square");
  const [columns, names, callouts, shares] = ["square", "names", "callouts", "shares"].map((row) =>
    all(form, `.bayes-${row} > *`),
  );
  const levels = all(square, ".bayes-level");
  const grips = all(square, "[role=slider]").map((element) => ({
    element,
    column: columns.findIndex((column) => column.contains(element)),
    isEdge: element.matches(".bayes-edge"),
  }));
  let size = { width: 0, height: 0 };
  let drawn, drag;

  // Where a grip stands, as a share of the square's side.
  const place = ({ column, isEdge }, regions) =>
    isEdge ? regions.slice(0, column + 1).reduce((x, { width }) => x + width, 0) : regions[column].height;

  function dragTo(grip, target) {
    const { field } = grip;
    const miss = (stop) => {
      const regions = stop in field.stops && (drag.known[stop] ??= regionsWith(field, field.textAt(stop)));
      return regions ? Math.abs(place(grip, regions) - target) : Infinity;
    };
    let best = Number(field.slider.value);
    let least = miss(best);
    for (let stride = 128; stride >= 1; stride /= 2) {
      for (const stop of [best - stride, best + stride]) {
        const distance = miss(stop);
        if (distance < least) [best, least] = [stop, distance];
      }
    }
    if (best === Number(field.slider.value)) return;
    field.slideTo(best);
    refresh();
  }

  for (const grip of grips) {
    const { element, isEdge } = grip;
    const along = (event) => (isEdge ? event.clientX / size.width : -event.clientY / size.height);
    element.addEventListener("pointerdown", (event) => {
      if (event.button || !grip.field.value) return;
      element.setPointerCapture(event.pointerId);
      drag = { grip, from: place(grip, drawn), grasped: along(event), known: [] };
    });
    element.addEventListener("pointermove", (event) => {
      if (drag?.grip === grip) dragTo(grip, drag.from + along(event) - drag.grasped);
    });
    element.addEventListener("lostpointercapture", () => {
      drag = null;
      refresh();
      remember();
    });
    element.addEventListener("keydown", (event) => {
      if (!KEYS[event.key] || event.altKey) return;
      event.preventDefault();
      grip.field.slideTo(Number(grip.field.slider.value) + KEYS[event.key] * grip.sign);
      refresh();
    });
    element.addEventListener("keyup", ({ key }) => KEYS[key] && remember());
  }

  new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    refresh();
  }).observe(square);

  // `moves` names the field behind each edge and each height, and which way it moves the grip.
  // It returns whether any part had to be drawn thicker than it is.
  return function draw(regions, labels, moves) {
    drawn = regions;
    square.classList.toggle("bayes-dragged", Boolean(drag));
    drawn.forEach(({ width, height }, i) => {
      const { kept, dropped, other, rate, share } = labels[i];
      // An edge's handle reaches 11 px into the column.
      const fits = (text, part, needs) =>
        width * size.width > 10 * text.length + 22 && part * size.height > needs;
      for (const part of [columns[i], names[i], callouts[i]]) part.style.flexGrow = 1000 * width;
      shares[i].style.flexGrow = 1000 * share;
      shares[i].toggleAttribute("hidden", !share);
      levels[i].style.height = `${100 * height}%`;
      const states = {
        empty: !width,
        unfilled: !height,
        "kept-fits": fits(kept, height, columns[2] ? 40 : 22),
        "dropped-fits": dropped && fits(dropped, 1 - height, 22),
        "other-fits": width * size.width > 7 * other.length + 22 && (1 - height) * size.height > 48,
        "rate-fits": width * size.width > Math.max(44, 7 * rate.length),
      };
      const state = Object.keys(states)
        .filter((name) => states[name])
        .join(" ");
      for (const part of [columns[i], callouts[i]]) setAttribute(part, "data-state", state);
    });
    for (const grip of grips) {
      const [index, sign] = moves[grip.isEdge ? "edges" : "heights"]?.[grip.column] ?? [];
      Object.assign(grip, { field: fields[index], sign });
      grip.element.toggleAttribute("hidden", !sign);
      const values = {
        label: grip.field?.label,
        valuetext: grip.field?.text,
        valuenow: Math.round(100 * place(grip, drawn)),
      };
      for (const name in values) setAttribute(grip.element, `aria-${name}`, values[name] ?? "");
    }
    const lengths = drawn.flatMap(({ width, height }, i) =>
      width ? [width * size.width, height * size.height, labels[i].share * size.width] : [],
    );
    return lengths.some((length) => length > 0 && length < HAIRLINE);
  };
}
