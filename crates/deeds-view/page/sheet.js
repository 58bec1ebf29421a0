// Puts a drawing on the screen. A refresh leaves the reader's place alone, and going back finds it again.

import { h } from "./dom.js";
import { patch } from "./patch.js";
import { here } from "./route.js";

/** @typedef {{ page: string, key: string, place: string, body: HTMLElement, top: number, focus: Element | null }} Visit */

const MAX_VISITS = 20;
/** With other values of these it is another page. With other filters or tabs, it is the same one. */
const PLACE_PARAMS = ["run", "a", "case", "repeat", "attempt", "from"];
const DETAIL_PAGES = ["episode", "twins", "pair"];

export const sheet = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {Map<string, Visit>} */
const visits = new Map();
/** @type {Visit | undefined} */
let onScreen;

/** The address, the same however its parts are ordered. */
function addressKey() {
  const { page, params } = here();
  params.sort();
  return `${page}?${params}`;
}

/** False from the moment that a link is followed until its page is drawn. */
export function isCurrent() {
  return onScreen?.key === addressKey();
}

/** Marks the boxes whose text has not been sent, and the tables that have more to one side. */
export function markUnseen() {
  for (const input of sheet.querySelectorAll("input")) {
    input.toggleAttribute("data-unsent", input.value !== input.defaultValue);
  }
  for (const frame of sheet.querySelectorAll(".scrolls")) {
    const { scrollWidth, clientWidth, scrollLeft } = frame.children[0];
    frame.toggleAttribute("data-overflows", scrollWidth > clientWidth + 1);
    frame.toggleAttribute("data-more-right", scrollWidth > clientWidth + scrollLeft + 1);
  }
}

/**
 * The row that leads to the episode or pair of `visit`.
 * @param {Visit} visit
 */
function rowOf({ key }) {
  /** @param {string} address */
  const episodeIn = (address) => {
    const params = new URLSearchParams(address.slice(address.indexOf("?")));
    return JSON.stringify(["case", "repeat", "list"].map((name) => params.get(name)));
  };
  const rows = [...sheet.querySelectorAll("[data-row]")];
  return rows.find((row) => episodeIn(row.getAttribute("href") ?? "") === episodeIn(key));
}

/** @param {Element | null | undefined} element */
function focusOn(element) {
  (element instanceof HTMLElement && element.isConnected ? element : sheet).focus({ preventScroll: true });
}

/** @type {(body: HTMLElement, drawn: HTMLElement) => void} */
function update(body, drawn) {
  const focus = document.activeElement;
  patch(body, drawn);
  // A row that changes places loses the focus on its way.
  if (document.activeElement !== focus) focusOn(focus);
}

/** @param {Child} content */
export function show(content) {
  const { page, params } = here();
  const drawn = h("div", "stack", content);
  const key = addressKey();
  const place = JSON.stringify([page, ...PLACE_PARAMS.map((name) => params.get(name))]);
  const left = onScreen;
  if (left?.key === key) {
    update(left.body, drawn);
    return markUnseen();
  }

  if (left) {
    visits.delete(left.key);
    visits.set(left.key, { ...left, top: scrollY, focus: document.activeElement });
    if (visits.size > MAX_VISITS) visits.delete([...visits.keys()][0]);
  }
  const isBackToList = left && DETAIL_PAGES.includes(left.page) && (page === "episodes" || page === "compare");
  const earlier = history.state === "seen" || isBackToList ? visits.get(key) : undefined;
  // A search goes back to the list's first page, and the typing goes on.
  const isTyping = page === left?.page && document.activeElement?.matches("input[type=search]");
  const body = left && (left.place === place || isTyping) ? left.body : (earlier?.body ?? drawn);
  onScreen = { page, key, place, body, top: 0, focus: null };
  history.replaceState("seen", "");
  if (body !== drawn) update(body, drawn);
  for (const option of body.querySelectorAll("option")) option.selected = option.defaultSelected;
  if (body === left?.body) return markUnseen();

  sheet.replaceChildren(body);
  markUnseen();
  scrollTo(0, earlier?.top ?? 0);
  const row = isBackToList ? rowOf(left) : undefined;
  focusOn(row ?? earlier?.focus);
  row?.scrollIntoView({ block: "nearest" });
}
