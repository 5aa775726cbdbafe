// The reader's numbers in the page's address: #anchor&try=virus&virus.prior=2%25&try=another&…
/* global LANGUAGE, all, swapMarks */
/* exported readAddress, writeAddress */

const respelled = (pairs) => pairs.map(([name, text]) => [name, LANGUAGE.notation ? swapMarks(text) : text]);

// `lost` is whatever seems meant for a panel, but reaches none on this page.
function parts() {
  const keys = all(document, "[data-bayes-try]").map(({ dataset }) => dataset.bayesTry);
  const [start, ...texts] = `&${location.hash.slice(1)}`.split(/&(?=try=)/);
  const isHere = (text) => keys.includes(new URLSearchParams(text).get("try").replace(/\*+$/, ""));
  const strays = [start, location.search].filter((text) => /\btry(=|%3D)|\w\.\w+(=|%3D)/i.test(text));
  return {
    anchor: strays.includes(start) ? "" : start.slice(1),
    panels: texts.filter(isHere).map((text) => new URLSearchParams(text)),
    lost: [...strays.map((text) => text.slice(1)), ...texts.filter((text) => !isHere(text))],
  };
}

// Mail and social sites add their own names to a link.
function readAddress(key) {
  const { anchor, panels, lost } = parts();
  const pairs = panels.filter((panel) => panel.get("try") === key).flatMap((panel) => [...panel].slice(1));
  return { anchor, lost, pairs: respelled(pairs).filter(([name]) => !/^utm_|clid$/.test(name)) };
}

function writeAddress(key, pairs, anchor) {
  const panels = parts().panels.filter((panel) => panel.get("try") !== key);
  if (pairs.length) panels.push(new URLSearchParams([["try", key], ...respelled(pairs)]));
  const hash = [anchor, ...panels].filter(Boolean).join("&");
  const address = location.href.split("#")[0] + (hash && `#${hash}`);
  try {
    if (address !== location.href) history.replaceState(history.state, "", address);
  } catch {
    // A sandboxed frame has no address to change, and Safari limits how often it may.
  }
}
