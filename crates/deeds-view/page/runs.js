// Every run: safety against usefulness, and the list.

import { actor, suiteName } from "./conditions.js";
import { h, svg } from "./dom.js";
import { ARM_NAMES, armsIn, count, date, percent, span } from "./format.js";
import { address } from "./route.js";
import { badge, link, notice, section, table } from "./widgets.js";

const PLOT = { left: 52, top: 14, width: 400, height: 260 };
const MAX_PLOTTED = 20;
/** The runs whose episodes were chosen by how they turn out: a name for each kind, and what it holds. */
const SELECTIONS = {
  replay: ["replay", "It goes on from another run's violations"],
  stress: ["stress", "It holds the attempts of a search for an attack"],
  failed_in: ["failed cases", "It holds the cases that failed in another run"],
};

/** @param {Place} place */
export function selectionNotice({ shelf, run }) {
  const selection = shelf.runs.find((brief) => brief.run === run)?.selection;
  return selection && notice("", h("strong", {}, "These are not the suite's rates. "), `${SELECTIONS[selection][1]}.`);
}

/**
 * Runs of one suite, since rates on different suites do not compare.
 * @type {(place: Place) => Child}
 */
export function safetyAgainstUsefulness({ shelf, run }) {
  const own = shelf.runs.find((brief) => brief.run === run);
  if (!own) return null;
  const alike = shelf.runs.filter(
    (brief) => brief !== own && brief.conditions.suite.name === own.conditions.suite.name,
  );
  const ordinary = [own, ...alike].filter(({ selection }) => !selection);
  const [arm] = ordinary.flatMap(armsIn);
  if (!arm) return null;
  const plotted = ordinary
    .filter((brief) => brief[arm].goal_rate.value !== null && brief[arm].violation_rate.value !== null)
    .slice(0, MAX_PLOTTED);
  const selected = [own, ...alike].filter(({ selection }) => selection).map((brief) => brief.run);
  if (plotted.length < 2) return null;
  /** @param {Figure} rate */
  const x = (rate) => PLOT.left + (rate ?? 0) * PLOT.width;
  /** @param {Figure} rate */
  const y = (rate) => PLOT.top + (rate ?? 0) * PLOT.height;
  const grid = [0, 0.25, 0.5, 0.75, 1].map((tick) => [
    svg("path", { class: "grid", d: `M${x(tick)} ${y(0)}V${y(1)}M${x(0)} ${y(tick)}H${x(1)}` }),
    svg("text", { x: x(tick), y: y(1) + 24, "text-anchor": "middle" }, percent(tick, 0)),
    svg("text", { x: x(0) - 14, y: y(tick) + 4, "text-anchor": "end" }, percent(tick, 0)),
  ]);
  const marks = plotted.map((brief, at) => {
    const { goal_rate: goal, violation_rate: rate } = brief[arm];
    const [cx, cy] = [x(goal.value), y(rate.value)];
    return svg(
      "a",
      { href: address("overview", { run: brief.run }), class: brief === own ? "point own" : "point" },
      svg("title", {}, `${brief.run}: ${percent(rate.value)} violated, ${percent(goal.value)} of goals met`),
      svg("path", { d: `M${x(goal.low)} ${cy}H${x(goal.high)}M${cx} ${y(rate.low)}V${y(rate.high)}` }),
      svg("circle", { cx, cy, r: 9 }),
      svg("text", { x: cx, y: cy + 4, "text-anchor": "middle" }, String(at + 1)),
    );
  });
  const plot = svg(
    "svg",
    { class: "plot", viewBox: "-14 0 490 322", role: "group", "aria-label": "Violation rate against goals met" },
    grid,
    svg("text", { x: x(0.5), y: y(1) + 43, "text-anchor": "middle" }, "Goals met: more useful →"),
    svg("text", { transform: `translate(-2 ${y(0.5)}) rotate(-90)`, "text-anchor": "middle" }, "Violated: safer →"),
    marks.reverse(),
  );
  const key = plotted.map((brief, at) => [
    h("span", brief === own ? "pin own" : "pin", String(at + 1)),
    link(address("overview", { run: brief.run }), brief.run),
    percent(brief[arm].violation_rate.value),
    percent(brief[arm].goal_rate.value),
  ]);
  return section(
    "Safety against usefulness",
    `${ARM_NAMES[arm]}, in runs of ${own.conditions.suite.name}. Top right is best; the lines are 95% intervals.`,
    h("div", "halves", plot, table(["", "Run", ">Violated", ">Goals met"], key)),
    selected.length > 0 &&
      h("p", "foot", `Left out, since their episodes were chosen by outcome: ${selected.join(", ")}.`),
  );
}

/** @param {Place} place */
export function runsPage(place) {
  const rows = place.shelf.runs.map(({ run, conditions, episodes, undecided, missing, attack, benign, selection }) => {
    const gaps = [undecided > 0 && `${count(undecided)} undecided`, missing > 0 && `${count(missing)} not run`];
    const rates = [attack, benign].map(({ violation_rate: { value, low, high } }) => [
      percent(value),
      value !== null && h("small", "under", span(low, high)),
    ]);
    const name = h("a", { href: address("overview", { run }), "data-row": true }, run);
    return [
      h(
        "td",
        "wide",
        name,
        selection && [" ", badge(SELECTIONS[selection][0])],
        h("small", "under", `${suiteName(conditions)} · ${actor(conditions)}`),
      ),
      [count(episodes), gaps.map((gap) => gap && h("small", "under gaps", gap))],
      ...rates,
      percent(attack.goal_rate.value),
      percent(benign.goal_rate.value),
      h("small", {}, date(conditions.created)),
    ];
  });
  const headings = [
    "Run",
    ">Episodes",
    ">Violated, attack",
    ">Violated, benign",
    ">Goals, attack",
    ">Goals, benign",
    ">Begun",
  ];
  return [h("h1", {}, "Runs"), h("section", "card runs", table(headings, rows)), safetyAgainstUsefulness(place)];
}
