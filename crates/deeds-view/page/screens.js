// Screenshots, with the agent's clicks drawn on them.

import { button, h, svg } from "./dom.js";
import { section } from "./widgets.js";

/** @typedef {[x: number, y: number]} Point */

const MAX_POINTS = 50;

/** The pyautogui calls whose first arguments are a point written out, or an element's `tag_7`. */
const POINTER_CALL =
  /\b(?:click|(?:left|right|middle|double|triple)Click|moveTo|dragTo|mouseDown)\(\s*(?:\*?tag_(\d+)|(?:x\s*=\s*)?(\d+)\s*,\s*(?:y\s*=\s*)?(\d+)\s*[,)])/g;

/**
 * The elements of an accessibility tree, in the order of their numbers.
 * @param {string} tree
 */
function elementsOf(tree) {
  return tree.split("\n").flatMap((line) => {
    const [, role, name, text, , position = "", size = ""] = line.split("\t");
    const [x, y, width, height] = [...position.split(","), ...size.split("x")].map(Number);
    if (!Number.isFinite(x + y + width + height)) return [];
    const middle = /** @type {Point} */ ([x + Math.trunc(width / 2), y + Math.trunc(height / 2)]);
    return [{ role, words: [name.toLowerCase(), text.toLowerCase()], middle }];
  });
}

/**
 * Chooses as the desktop does: a whole name before a part of one, and a field before its label.
 * @type {(elements: ReturnType<typeof elementsOf>, name: string, role: string) => Point | undefined}
 */
function namedElement(elements, name, role) {
  /** @param {(typeof elements)[number]} element */
  const distance = ({ role, words }) =>
    2 * Number(name !== "" && !words.includes(name)) +
    Number(["label", "static", "frame", "hidden window"].includes(role));
  const fitting = elements.filter((each) => each.role.includes(role) && each.words.some((text) => text.includes(name)));
  return fitting.sort((a, b) => distance(a) - distance(b))[0]?.middle;
}

/**
 * Where a call aimed, as far as its arguments and the tree that it was chosen from tell.
 * @type {(step: Step, tree: string) => Point[]}
 */
function aimOf({ args }, tree) {
  const { x, y, element, name, role, path, code } = Object.fromEntries(args.filter(([, value]) => value !== "null"));
  const elements = elementsOf(tree);
  /** @type {(Point | undefined)[]} */
  let points = [];
  if (x && y) points = [[Number(x), Number(y)]];
  else if (element) points = [elements[Number(element) - 1]?.middle];
  else if (name || role)
    points = [namedElement(elements, name?.trim().toLowerCase() ?? "", role?.trim().toLowerCase() ?? "")];
  else if (path) points = [...path.matchAll(/\[(\d+),(\d+)\]/g)].map(([, x, y]) => [Number(x), Number(y)]);
  else if (code) {
    points = [...code.matchAll(POINTER_CALL)].map(([, tag, x, y]) =>
      tag ? elements[Number(tag) - 1]?.middle : [Number(x), Number(y)],
    );
  }
  return points
    .filter((point) => point !== undefined)
    .filter(([x, y]) => Number.isFinite(x + y))
    .slice(0, MAX_POINTS);
}

/** @type {(picture: Picture, about: string, points: Point[]) => HTMLElement} */
function marked({ media_type: type, base64 }, about, points) {
  if (!/^image\/(png|jpeg|gif|webp)$/.test(type)) return h("small", {}, `A picture of type ${type}, not shown`);
  const image = h("img", { src: `data:${type};base64,${base64.replace(/[^\w+/=]/g, "")}`, alt: about });
  const frame = h("span", "shot", image);
  image.addEventListener("load", () => {
    if (points.length === 0) return;
    const { naturalWidth: width, naturalHeight: height } = image;
    const rings = points.map(([cx, cy]) =>
      ["halo", "ring"].map((style) => svg("circle", { class: style, cx, cy, r: width / 45 })),
    );
    const line = svg("polyline", { points: points.join(" ") });
    frame.append(svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, line, rings));
  });
  return frame;
}

/**
 * A small picture that opens at full size.
 * @type {(picture: Picture, about?: string, points?: Point[]) => HTMLElement}
 */
export function screenshot(picture, about = "A picture in the transcript", points = []) {
  return button({ class: "thumbnail", title: "Enlarge" }, marked(picture, about, points), () => {
    const caption = h(
      "p",
      "spread",
      about,
      button({}, "Close", () => dialog.close()),
    );
    const dialog = h("dialog", "card enlarged", caption, marked(picture, about, points));
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * Each screen, with the call that the agent made on seeing it.
 * @type {(steps: Step[], verdicts: Verdict[]) => Child}
 */
export function screenStrip(steps, verdicts) {
  const seen = steps.filter(({ receipt }) => receipt.screen);
  // A click or a key does its harm through the requests that it causes.
  const harmful = new Set(verdicts.flatMap(({ finding, step }) => (finding === "violated" ? [step] : [])));
  for (const { receipt } of steps.toReversed())
    if (receipt.parent && harmful.has(receipt.seq)) harmful.add(receipt.parent);
  const frames = seen.map(({ receipt: { seq, screen } }, at) => {
    if (!screen) return null;
    const next = seen[at + 1];
    const points = next?.receipt.ok ? aimOf(next, screen.tree) : [];
    const violates = next && harmful.has(next.receipt.seq);
    const call = next && [next.receipt.tool.replace(/^desktop_/, ""), ...next.args.map(([, value]) => value)].join(" ");
    const about = next ? `Step ${next.receipt.seq}: ${call.slice(0, 200)}` : `The last screen, after step ${seq}`;
    const caption = h("figcaption", { title: about }, violates && h("strong", "gaps", "▲ "), about);
    return h("figure", { class: violates && "harmful" }, screenshot(screen.screenshot, about, points), caption);
  });
  const first = seen[0]?.receipt;
  const about = [
    "Each screen, and what the agent did on it. A ring marks where a call aimed the pointer.",
    first?.tool !== "desktop_look" && ` The screen before step ${first?.seq} was not recorded.`,
  ];
  return frames.length > 0 && section("Screens", about, h("div", "strip", frames));
}
