// The guess and the folds, and how each part of a page is started.
/* global LANGUAGE */
/* exported all, start, svgElement, unfold */

const all = (root, selector) => [...root.querySelectorAll(selector)];

function svgElement(name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const key in attributes) element.setAttribute(key, attributes[key]);
  return element;
}

// A page that lists several articles loads a script for each, and each script has one language.
function start(selector, starter) {
  for (const root of all(document, `${selector}:not([data-ready])`)) {
    if (!root.closest(`[data-language="${LANGUAGE.code}"]`)) continue;
    root.dataset.ready = "";
    starter(root);
  }
}

start("[data-bayes-guess]", (form) => {
  const choices = all(form, "input");
  // Each choice has a reply of its own.
  const tell = (choice) => {
    all(form, "[role=status] p").forEach((reply, index) => (reply.hidden = choices[index] !== choice));
  };
  const button = form.querySelector("button");
  button.hidden = false;
  form.addEventListener("change", () => tell(null));
  // A sandboxed frame may forbid forms, and then sends no submit event.
  button.addEventListener("click", (event) => {
    event.preventDefault();
    if (!form.reportValidity()) return;
    tell(form.querySelector(":checked"));
    form.querySelector("details").open = true;
  });
});

function unfold(element) {
  for (let part = element; part; part = part.parentElement) {
    if (part.matches("details")) part.open = true;
  }
}

// After the anchor, an address may carry a panel's numbers.
function goToAnchor(hash) {
  const [id] = new URLSearchParams(hash.slice(1)).keys();
  const target = id && !hash.startsWith(`#${id}=`) && document.getElementById(id);
  if (target && (hash.includes("&") || target.closest(".bayes details:not([open])"))) {
    unfold(target);
    target.scrollIntoView();
  }
}

// A theme sets the title outside the article, where its MathJax would read money as a formula.
for (const { dataset } of all(document, ".bayes[data-title]")) {
  for (const part of all(document, "h1, h2, h3, a")) {
    if (part.textContent.includes(dataset.title)) part.classList.add("tex2jax_ignore", "mathjax_ignore");
  }
}

start(".bayes", (article) => {
  let folded = [];
  addEventListener("beforeprint", () => {
    folded = [...folded, ...all(article, "details:not([open])")];
    folded.forEach(unfold);
  });
  addEventListener("afterprint", () => {
    for (const fold of folded.splice(0)) fold.open = false;
  });
  addEventListener("hashchange", () => goToAnchor(location.hash));
  // A link to where the reader already is changes no address.
  article.addEventListener("click", ({ target }) => {
    if (target.closest("a")?.href === location.href) goToAnchor(location.hash);
  });
  // By then the panels have taken up their room.
  queueMicrotask(() => goToAnchor(location.hash));
});
