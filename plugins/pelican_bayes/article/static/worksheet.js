/* How much fits on a page depends on the fonts at hand, so each sheet is measured where it opens. */
addEventListener("load", () => {
  const sheets = () => [...document.querySelectorAll(".bayes-sheet")];
  const partsOf = (sheet) => [...sheet.querySelectorAll(".bayes-part")];
  // While it is being measured, a sheet's least height is that of the page.
  const overflows = (sheet) =>
    sheet.offsetHeight > Math.ceil(parseFloat(getComputedStyle(sheet).minHeight));

  function addPageAfter(sheet) {
    const page = sheet.cloneNode(true);
    for (const part of partsOf(page)) part.remove();
    sheet.after(page);
    return page;
  }

  // Whole parts move to a new page. A part that has a page to itself is divided.
  function split(sheet) {
    const page = addPageAfter(sheet);
    const header = page.querySelector("header");
    const [first, ...others] = partsOf(sheet);
    while (overflows(sheet) && others.length) header.after(others.pop());
    if (overflows(sheet) && first.children.length > 1) {
      const rest = first.cloneNode();
      header.after(rest);
      while (overflows(sheet) && first.children.length > 1) rest.prepend(first.lastElementChild);
    }
    if (!partsOf(page).length) page.remove();
    else if (overflows(page)) split(page);
  }

  // Every version takes as many pages, and whole leaves, so that no leaf is shared by two pupils.
  function padVersions() {
    const versions = new Map();
    for (const sheet of sheets()) {
      const version = sheet.dataset.version;
      if (version) versions.set(version, [...(versions.get(version) ?? []), sheet]);
    }
    const most = Math.max(...[...versions.values()].map((pages) => pages.length));
    const wanted = most > 1 ? most + (most % 2) : 1;
    for (const pages of versions.values()) {
      while (pages.length < wanted) pages.push(addPageAfter(pages.at(-1)));
    }
  }

  document.body.classList.add("bayes-measuring");
  const crowded = sheets().filter(overflows);
  for (const sheet of crowded) sheet.classList.add("bayes-snug");
  for (const sheet of crowded.filter(overflows)) split(sheet);
  padVersions();
  document.body.classList.remove("bayes-measuring");
});
