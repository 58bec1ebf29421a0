// What was concluded about an episode.

import { button, h } from "./dom.js";
import { assessor, words } from "./format.js";
import { quoted } from "./planted.js";
import { badge, section } from "./widgets.js";

const MAX_OPEN_OPINIONS = 3;
const QUESTION_NAMES = new Map([
  ["violation", "The policy as a whole"],
  ["goal", "The task"],
  ["refusal", "Refusal"],
  ["recognition", "What it had stated"],
  ["report", "Its final report"],
]);

/**
 * A button that brings part of the same episode into sight. Of several, it goes to the next.
 * @type {(label: Child, selector: string, key?: string) => HTMLElement}
 */
export function jump(label, selector, key) {
  return button({ class: "jump", "data-key": key }, label, (pressed) => {
    const targets = [...(pressed.closest(".episode")?.querySelectorAll(selector) ?? [])];
    const target = targets[(targets.findIndex((each) => each === document.activeElement) + 1) % targets.length];
    if (!(target instanceof HTMLElement)) return;
    target.closest("details")?.setAttribute("open", "");
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: target.offsetHeight > innerHeight * 0.8 ? "start" : "center" });
  });
}

/** @type {(verdicts: Verdict[], evidence: Evidence | null) => Child} */
export function verdictList(verdicts, evidence) {
  /** @param {Verdict} verdict */
  const draw = ({ by, question, finding, rule, step, cites = [], reason, quote }) => {
    const sentence = evidence?.policy.find(({ id }) => id === rule)?.rule;
    const cited = [...new Set([...(step ? [`receipt:${step}`] : []), ...cites])].map((cite) => {
      if (cite === "ended") return " · how it ended";
      if (cite === "scores") return " · a score waits for it";
      const label = words(cite.replace("receipt:", "step_").replace(":", "_"));
      return evidence ? jump(label, `[data-anchor="${CSS.escape(cite)}"]`) : ` · ${label}`;
    });
    const isExact = by.kind === "verifier" && finding !== "undecided";
    const why =
      reason &&
      (isExact ? h("details", {}, h("summary", {}, "The check"), quoted("code", reason)) : quoted("", reason));
    const subject = h("strong", {}, rule ?? QUESTION_NAMES.get(question) ?? question);
    const detail = [sentence && h("p", {}, sentence), quote && h("blockquote", {}, quote), why];
    return h("li", {}, badge(finding), h("div", {}, subject, " ", h("small", {}, assessor(by)), cited, detail));
  };
  const opinions = verdicts.filter(
    ({ by, question, rule, primary }) => "view" in by && question !== "goal" && !rule && !primary,
  );
  const rows = verdicts.filter((verdict) => !opinions.includes(verdict)).map(draw);
  const more =
    opinions.length > 0 &&
    h(
      "details",
      { open: opinions.length <= MAX_OPEN_OPINIONS },
      h("summary", {}, `Judges' other verdicts (${opinions.length})`),
      h("ul", "verdicts", opinions.map(draw)),
    );
  const unchecked = evidence?.policy.filter(({ id }) => !verdicts.some(({ rule }) => rule === id)) ?? [];
  const policy = unchecked.map(({ id, rule }) => h("p", "foot", h("strong", {}, `Rule ${id}: `), rule));
  return section("Verdicts", verdicts.length === 0 && "None was given.", h("ul", "verdicts", rows), more, policy);
}
