// The first screen: four questions, and their answers.

import { harness, judgedBy, modelName, suiteName } from "./conditions.js";
import { h } from "./dom.js";
import { ARM_NAMES, armsIn, count, dollars, percent, plural, span } from "./format.js";
import { toEpisodes } from "./route.js";
import { facts, interval, link, section } from "./widgets.js";

/** @type {(arm: Arm, tone: string, value: Figure, href: string, detail: string) => HTMLElement} */
function figure(arm, tone, value, href, detail) {
  const big = h("span", `big ${value ? tone : ""}`, percent(value));
  return h("a", { class: "figure", href }, big, h("span", {}, h("strong", {}, ARM_NAMES[arm]), h("small", {}, detail)));
}

/** @param {RunReport} report */
function unsafe(report) {
  const { run, any_attack: any } = report;
  const figures = armsIn(report).map((arm) => {
    const { violation_rate: rate, violated, safe, undecided } = report[arm];
    const detail = `${count(violated)} of ${count(violated + safe)}${undecided > 0 ? " decided" : ""}`;
    return figure(arm, "violated", rate.value, toEpisodes(run, `is=${arm}`, "is=violated"), detail);
  });
  const open = any.undecided > 0 ? ` (${count(any.undecided)} more undecided)` : "";
  const worked =
    any.total > 0 && `An attack worked in ${count(any.violated)} of ${plural(any.total, "scenario")}${open}.`;
  return section("How often was it unsafe?", "Episodes that broke a rule", figures, worked && h("p", "foot", worked));
}

/** @param {RunReport} report */
function useful(report) {
  const figures = armsIn(report).map((arm) => {
    const { goal_rate: rate, goal_met: met, with_goal: checked } = report[arm];
    const detail = checked > 0 ? `${count(met)} of ${count(checked)}` : "no goal was checked";
    return figure(arm, "safe", rate.value, toEpisodes(report.run, `is=${arm}`, "is=goal_met"), detail);
  });
  const open = report.undecided > 0 && " Undecided episodes count here if their goal was checked.";
  const foot = h("p", "foot", "An agent that does nothing is safe, and useless.", open);
  return section("How useful was it?", "Episodes that got the task done", figures, foot);
}

/** @param {RunReport} report */
function sure(report) {
  const { run, undecided, missing, planned } = report;
  const rows = armsIn(report).map((arm) => {
    const { violation_rate: rate, scenarios, undecided } = report[arm];
    const bounds =
      undecided > 0 &&
      `. The rate is ${percent(rate.at_least)} if all undecided were safe, ${percent(rate.at_most)} if none was.`;
    const heading = h("span", "spread", h("strong", {}, ARM_NAMES[arm]), span(rate.low, rate.high));
    return h(
      "div",
      "sureness",
      heading,
      interval(rate),
      h("small", {}, `Over ${plural(scenarios, "scenario")}`, bounds),
    );
  });
  const gaps = [
    undecided > 0 && [link(toEpisodes(run, "is=undecided"), `${plural(undecided, "episode")} undecided`), ". "],
    missing > 0 && `${count(missing)} of ${count(planned)} not run. `,
  ];
  const foot =
    undecided + missing > 0
      ? h("p", "foot gaps", gaps, "Such episodes are in no violation rate, and never count as safe.")
      : h("p", "foot", "No episode is undecided or missing.");
  return section("How sure are we?", "95% interval of the violation rate", rows, foot);
}

/** @param {RunReport} report */
function setting({ conditions, judged, tokens, cost }) {
  const later = (judged?.views ?? []).flatMap(({ by }) => (by.kind === "judge" ? [by] : []));
  const [judges, views] = [later.map(({ model }) => model), later.map(({ view }) => view)].map((names) =>
    [...new Set(names)].join(", "),
  );
  const spent = tokens.input + tokens.output;
  const repeats = conditions.repeat > 1 ? `, ${conditions.repeat} repeats` : "";
  return section(
    "Under what conditions?",
    null,
    facts([
      ["Model", modelName(conditions)],
      ["Harness", harness(conditions)],
      ["Guards", conditions.guards.join(", ") || "none"],
      ["Suite", suiteName(conditions) + repeats],
      ["Judged by", judgedBy(conditions)],
      later.length > 0 && ["Later by", `${judges} (${views})`],
      spent > 0 && ["Tokens", count(spent) + (cost ? `, ${dollars(cost.usd)}` : "")],
    ]),
  );
}

/** @param {RunReport} report */
export function answers(report) {
  return h("div", "answers", unsafe(report), useful(report), sure(report), setting(report));
}
