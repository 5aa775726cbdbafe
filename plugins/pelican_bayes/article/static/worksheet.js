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

  // A part moves to a new page whole, unless it is too long for any page.
  function split(sheet) {
    const page = addPageAfter(sheet);
    const header = page.querySelector("header");
    const room = page.offsetHeight - 1.5 * header.offsetHeight;
    for (const part of partsOf(sheet).reverse()) {
      if (!overflows(sheet)) break;
      // Something must stay, or the pages would never end.
      const least = partsOf(sheet).length > 1 ? 0 : 1;
      const whole = !least && part.offsetHeight < room;
      const moved = part.cloneNode();
      while ((whole || overflows(sheet)) && part.children.length > least) {
        moved.prepend(part.lastElementChild);
      }
      if (moved.children.length) header.after(moved);
      if (!part.children.length) part.remove();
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
