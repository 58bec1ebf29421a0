// Draws the page that the address names, and draws it again when the store changes.

import { comparePage, pairPage } from "./compare.js";
import { button, h, menu, replace, visible } from "./dom.js";
import { episodePage } from "./episode.js";
import { onKey, showKeys } from "./keys.js";
import { episodesPage } from "./list.js";
import { overviewPage } from "./overview.js";
import { address, here } from "./route.js";
import { runsPage } from "./runs.js";
import { openSource } from "./source.js";
import { badge, link, notice } from "./widgets.js";

/** @type {Map<string, { tab: string, draw: (place: Place) => Child | Promise<Child> }>} */
const PAGES = new Map([
  ["overview", { tab: "overview", draw: overviewPage }],
  ["episodes", { tab: "episodes", draw: episodesPage }],
  ["episode", { tab: "episodes", draw: episodePage }],
  ["runs", { tab: "runs", draw: runsPage }],
  ["compare", { tab: "compare", draw: comparePage }],
  ["pair", { tab: "compare", draw: pairPage }],
]);
const POLL_MILLIS = 2000;

const data = openSource();
const topBar = /** @type {HTMLElement} */ (document.getElementById("bar"));
const sheet = /** @type {HTMLElement} */ (document.getElementById("page"));
const connection = h("small", { id: "connection", role: "status" }, data.label && "live");
/** @type {Shelf | undefined} */
let stored;
let draws = 0;
let shownPlace = "";
/** Whether a link or the history has led elsewhere since the last drawing. What was typed is then dropped. */
let hasMoved = false;

/** @param {string | null} theme */
function setTheme(theme) {
  try {
    if (theme) localStorage.setItem("deeds-theme", theme);
    theme ??= localStorage.getItem("deeds-theme");
  } catch {
    // A file may have no storage; the choice then lasts until it is closed.
  }
  if (theme) document.documentElement.dataset.theme = theme;
}

function toggleTheme() {
  const isDark =
    (document.documentElement.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) ===
    "dark";
  setTheme(isDark ? "light" : "dark");
}

/** @type {(shelf: Shelf, run: string, current: string | undefined) => void} */
function drawBar({ runs, redacted }, run, current) {
  const names = runs.length > 1 ? ["overview", "episodes", "runs", "compare"] : ["overview", "episodes"];
  const links = names.map((name, at) =>
    h("a", { href: address(name, { run }), "aria-current": name === current && "page", "data-key": at + 1 }, name),
  );
  const options = runs.map((brief) => h("option", { value: brief.run, selected: brief.run === run }, brief.run));
  const picker = menu({ id: "run", "aria-label": "Run" }, options, (run) => {
    location.hash = address(current ?? "overview", { run });
  });
  replace(
    topBar,
    h("strong", "name", "deeds"),
    h("nav", {}, links),
    redacted && badge("redacted"),
    connection,
    runs.length > 1 && picker,
    button({ class: "icon", "data-key": "d", "aria-label": "Dark or light", title: "Dark or light" }, "◐", toggleTheme),
    button({ class: "icon", "data-key": "?", "aria-label": "Keys", title: "Keys" }, "?", showKeys),
  );
}

/** @type {(name: string, params: URLSearchParams) => Promise<Child>} */
async function contentOf(name, params) {
  const shelf = (stored ??= await data.shelf());
  if (shelf.runs.length === 0)
    return notice("", "The store has no runs yet. They appear here as deeds run stores them.");
  const [page, run] = [PAGES.get(name), params.get("run") ?? shelf.runs[0].run];
  drawBar(shelf, run, page?.tab);
  if (!page) throw new Error(`There is no page named ${name}.`);
  return page.draw({ source: data, shelf, run, params, redraw });
}

async function redraw() {
  const turn = (draws += 1);
  const { page, params } = here();
  const focused = document.activeElement;
  sheet.setAttribute("aria-busy", "true");
  const content = await contentOf(page, params).catch((error) =>
    h("p", { class: "notice", role: "alert" }, String(error.message), " ", link("#/", "Back to the start")),
  );
  if (turn !== draws) return;

  const place = JSON.stringify([page, ...["run", "case", "repeat", "from"].map((name) => params.get(name))]);
  const [top, typing] = [scrollY, document.activeElement];
  replace(sheet, content);
  sheet.removeAttribute("aria-busy");
  document.title = visible(`${params.get("case") ?? params.get("run") ?? stored?.runs[0]?.run ?? page} · deeds`);
  // A search goes back to the list's first page, and the typing goes on.
  if (typing instanceof HTMLInputElement && !hasMoved) keepFocus(typing);
  else if (place === shownPlace && !(focused instanceof HTMLInputElement)) keepFocus(focused);
  else sheet.focus({ preventScroll: true });
  scrollTo(0, place === shownPlace ? top : 0);
  [shownPlace, hasMoved] = [place, false];
}

/**
 * Gives the focus, and what was being typed, to whatever took the place of `old`.
 * @param {Element | null} old
 */
function keepFocus(old) {
  const href = old?.getAttribute("href");
  const heir = href ? sheet.querySelector(`a[href="${CSS.escape(href)}"]`) : old?.id && document.getElementById(old.id);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  if (heir instanceof HTMLInputElement && old instanceof HTMLInputElement) {
    heir.value = old.value;
    heir.setSelectionRange(old.selectionStart, old.selectionEnd);
    heir.dispatchEvent(new Event("input"));
  }
}

/** An episode that is being read is left alone, and so is a page with a menu in use. */
async function poll() {
  const began = performance.now();
  if (!document.hidden && !(document.activeElement instanceof HTMLSelectElement)) {
    const shelf = await data.shelf().catch(() => null);
    replace(connection, shelf ? "live" : h("strong", "gaps", "not connected"));
    const { page, params } = here();
    /** @param {Shelf | undefined} of */
    const shown = (of) =>
      JSON.stringify(
        of?.runs.map((brief) => (page === "episodes" && brief.run !== (params.get("run") ?? brief.run) ? 0 : brief)),
      );
    const isNews = shelf && shown(shelf) !== shown(stored);
    stored = shelf ?? stored;
    if (isNews && page !== "episode" && page !== "pair") await redraw();
  }
  // A large run takes a while to count again, and the run itself needs the machine more.
  setTimeout(poll, Math.max(POLL_MILLIS, 4 * (performance.now() - began)));
}

setTheme(null);
addEventListener("hashchange", () => {
  hasMoved = true;
  void redraw();
});
addEventListener("keydown", onKey);
await redraw();
if (data.label) setTimeout(poll, POLL_MILLIS);
