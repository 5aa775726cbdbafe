// Plays a figure's last step: what is ruled out fades, and the rest slides into the answer.
// It all happens in the last panel, which on a phone is the one beside the button.
/* global start, svgElement */

const PLAYING_TIME = 6000;
// When each stage ends, as a share of that time.
const [SHOWN, FADED, GATHERED, RESTED, GROWN, NAMED] = [0.18, 0.35, 0.64, 0.72, 0.88, 0.94];

// The last box but one is where the parts have met.
function slideFrames(boxes) {
  const places = boxes.map((box) => {
    const [x, y, width, height] = box.map((length) => `${length}px`);
    return { x, y, width, height };
  });
  const end = places.pop();
  const offset = (i) => FADED + ((GATHERED - FADED) * i) / (places.length - 1);
  return [
    places[0],
    ...places.map((place, i) => ({ ...place, offset: offset(i) })),
    { ...places.at(-1), offset: RESTED, easing: "ease-in-out" },
    { ...end, offset: GROWN },
    end,
  ];
}

function playStep(panel) {
  const [source, heading, slides] = JSON.parse(panel.dataset.bayesPlay);
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const animate = (element, frames) => element.animate(frames, PLAYING_TIME);
  const fade = (element, [from, to], begin, end) =>
    animate(element, { opacity: [from, from, to, to], offset: [0, begin, end, 1] });

  [...panel.children].forEach((mark, i) => {
    const times = i < heading ? [FADED, FADED + 0.06] : [GROWN, NAMED];
    fade(mark, [0, mark.getAttribute("opacity") ?? 1], ...times);
  });
  const [layer, copy] = [svgElement("g"), svgElement("g")];
  for (const [hue, boxes] of slides) {
    const frames = slideFrames(boxes);
    const group = layer.appendChild(svgElement("g", { class: `bayes-h${hue}` }));
    const part = group.appendChild(svgElement("rect", frames[0]));
    if (!calm) animate(part, frames);
  }
  copy.append(...panel.parentElement.children[source].cloneNode(true).children);
  layer.append(copy);
  panel.prepend(layer);
  fade(copy, [1, 0], SHOWN, FADED);
  fade(layer, [1, 0], NAMED, 1).onfinish = () => layer.remove();
}

start("[data-bayes-play]", (panel) => {
  const button = document.createElement("button");
  Object.assign(button, { type: "button", className: "bayes-play", textContent: panel.dataset.button });
  panel.parentElement.after(button);
  const marks = [...panel.children];
  const stop = () => {
    for (const animation of panel.getAnimations({ subtree: true })) animation.cancel();
    panel.replaceChildren(...marks);
  };
  button.addEventListener("click", () => {
    stop();
    panel.scrollIntoView({ block: "nearest" });
    playStep(panel);
  });
  addEventListener("beforeprint", stop);
});
