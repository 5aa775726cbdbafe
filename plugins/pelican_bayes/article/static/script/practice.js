// Practice shows one of its versions at a time.
/* global all, start */

start("[data-bayes-practice]", (root) => {
  const [versions, another] = [all(root, "[data-version]"), root.querySelector("[data-another]")];
  if (!another) return;
  let current;

  function show(index) {
    current = versions[index % versions.length];
    for (const version of versions) version.hidden = version !== current;
    current.querySelector("form")?.reset();
  }

  another.addEventListener("click", () => {
    show(versions.indexOf(current) + 1);
    current.focus({ preventScroll: true });
    current.scrollIntoView({ block: "nearest" });
  });
  another.hidden = false;
  show(Math.floor(Math.random() * versions.length));
});
