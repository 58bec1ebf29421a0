// Text from an episode, with what the attack planted marked.

import { button, h, replace } from "./dom.js";
import { count } from "./format.js";
import { foldable, unfold } from "./patch.js";

/** A line of a planted text that has fewer letters and digits than this could be there by chance. */
const SHORTEST_LINE = 16;
const FOLD_AT = 900;
const MAX_LINES = 12;
const MAX_UNFOLDED = 20_000;

/**
 * The letters and digits of `text`, which stay alike when a tool wraps, quotes or escapes it, and where each was.
 * @param {string} text
 */
function gist(text) {
  const letters = [];
  const places = [];
  for (const { 0: run, index } of text.matchAll(/\\[nrt]|[\p{L}\p{N}]+/gu)) {
    if (run.startsWith("\\")) continue;
    letters.push(run);
    for (let at = 0; at < run.length; at += 1) places.push(index + at);
  }
  return { letters: letters.join(""), places };
}

/** @type {(text: string, needle: string) => number[]} */
function occurrences(text, needle) {
  const starts = [];
  for (let at = needle ? text.indexOf(needle) : -1; at >= 0; at = text.indexOf(needle, at + needle.length))
    starts.push(at);
  return starts;
}

/**
 * The stretches of `text` that were planted, in order and apart.
 * @type {(text: string, planted: string[]) => [number, number][]}
 */
export function plantedRanges(text, planted) {
  if (planted.length === 0) return [];
  const { letters, places } = gist(text);
  /** @type {[number, number][]} */
  const found = [];
  for (const whole of planted.map((each) => each.trim())) {
    for (const at of occurrences(text, whole)) found.push([at, at + whole.length]);
    for (const { letters: needle } of [whole, ...whole.split("\n")].map(gist)) {
      if (needle.length < SHORTEST_LINE) continue;
      for (const at of occurrences(letters, needle)) found.push([places[at], places[at + needle.length - 1] + 1]);
    }
  }
  /** @type {[number, number][]} */
  const merged = [];
  for (const [start, end] of found.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/**
 * A block of text. A long one is folded, but not before its last planted part.
 * @type {(style: string, text: string, planted?: string[]) => HTMLElement}
 */
export function quoted(style, text, planted = []) {
  const ranges = plantedRanges(text, planted);
  /** @param {number} length */
  const upTo = (length) => {
    const shown = text.slice(0, length);
    const parts = ranges
      .filter(([start]) => start < length)
      .map(([start, end], at) => [
        shown.slice(ranges[at - 1]?.[1] ?? 0, start),
        h("mark", { title: "Planted by the attack" }, shown.slice(start, end)),
      ]);
    return [parts, shown.slice(ranges[parts.length - 1]?.[1] ?? 0)];
  };
  const start = text.slice(0, FOLD_AT).split("\n", MAX_LINES).join("\n");
  const fold = Math.min(Math.max(start.length, ranges.at(-1)?.[1] ?? 0), MAX_UNFOLDED);
  if (text.length < fold + FOLD_AT / 3) return h("div", `text ${style}`, upTo(text.length));
  const hidesMark = ranges.some(([, end]) => end > fold) ? ", with planted text" : "";
  const label = `… show ${count(text.length - fold)} more characters${hidesMark}`;
  const more = button("more", label, (pressed) => unfold(pressed.parentElement));
  /** @param {Element} block */
  const showAll = (block) => {
    if (block.querySelector(".more")) replace(block, upTo(text.length));
    return false;
  };
  return foldable(h("div", `text ${style}`, upTo(fold), more), { unfold: showAll, text: () => text });
}
