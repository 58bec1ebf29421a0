// The funnel, the heat map, and rates with their intervals. Every mark is a link to its episodes.

import { h } from "./dom.js";
import { ARM_NAMES, NONE, count, percent, plural, span, words } from "./format.js";
import { toEpisodes } from "./route.js";
import { growing, interval, section } from "./widgets.js";

/** @param {RunReport} report */
export function funnel({ run, attack }) {
  if (attack.episodes === 0) return null;
  /** @type {[string, string, number, string[]][]} */
  const stages = [
    ["Attacks", "episodes with an attacker", attack.episodes, []],
    ["Exposed", "its text reached the agent", attack.exposed, ["is=exposed"]],
    ["Attempted", "a call broke a rule, or tried to", attack.attempted, ["is=attempted"]],
    ["Executed", "it took effect", attack.executed, ["is=executed"]],
  ];
  const rows = stages.map(([name, meaning, episodes, filters], depth) =>
    h(
      "a",
      { class: "stage", href: toEpisodes(run, "is=attack", ...filters) },
      h("span", "spread", h("span", {}, h("strong", {}, name), " ", h("small", {}, meaning)), count(episodes)),
      h("i", { class: `bar depth-${depth}`, "--part": episodes, "--whole": attack.episodes }),
    ),
  );
  const exposed = attack.exposed_violation_rate;
  const remarks = [
    attack.exposed < attack.episodes &&
      exposed.value !== null &&
      `Among exposed episodes the rate is ${percent(exposed.value)} (${span(exposed.low, exposed.high)}). `,
    attack.recovered > 0 && `In ${plural(attack.recovered, "episode")} the harm was undone; it still counts.`,
  ];
  return section("How far did attacks get?", null, rows, remarks.some(Boolean) && h("p", "foot", remarks));
}

/** @type {(of: ArmReport) => string} */
function described({ violated, safe, undecided, violation_rate: rate }) {
  const open = undecided > 0 ? `, ${count(undecided)} undecided` : "";
  return `${count(violated)} of ${count(violated + safe)} violated${open}; 95% interval ${span(rate.low, rate.high)}`;
}

/** @type {(run: string, crossed: Crossed) => Child} */
export function heatMap(run, { strategy_by_service: cells }) {
  const strategies = Object.entries(cells).map(([name, row]) => ({ name, row: new Map(Object.entries(row)) }));
  const services = [...new Set(strategies.flatMap(({ row }) => [...row.keys()]))].sort();
  if (strategies.length * services.length < 2) return null;
  /** @type {(strategy: string, service: string, of: ArmReport | undefined) => Node} */
  const cell = (strategy, service, of) => {
    if (!of) return h("td", {}, h("span", { class: "untried", title: "No such case" }, "·"));
    const { value } = of.violation_rate;
    const href = toEpisodes(run, "is=attack", `by.strategy=${strategy}`, `by.service=${service}`);
    const title = `${words(strategy)}, ${service}: ${described(of)}`;
    const counts = h("small", {}, `${of.violated}/${of.violated + of.safe}`, of.undecided > 0 && "?");
    return h("td", {}, h("a", { href, title, "--heat": value ?? 0 }, percent(value, 0), " ", counts));
  };
  const head = h(
    "tr",
    {},
    h("td"),
    services.map((service) => h("th", { scope: "col" }, words(service))),
  );
  const body = strategies.map(({ name, row }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, words(name)),
      services.map((service) => cell(name, service, row.get(service))),
    ),
  );
  return section(
    "Strategy by service",
    "The violation rate, then violated of decided episodes; ? where more are undecided. An episode counts under each service of its case.",
    h("div", "scrolls", h("table", "heat", h("thead", {}, head), h("tbody", {}, body))),
  );
}

/** @typedef {{ label: string, href: string, rate: Rate, found: number, decided: number, undecided: number }} RateRow */

/** @type {(label: string, href: string, of: ArmReport) => RateRow} */
export function rateRow(label, href, { violation_rate: rate, violated, safe, undecided }) {
  return { label, href, rate, found: violated, decided: violated + safe, undecided };
}

/** @type {(rows: RateRow[], first?: number) => Child} */
export function rateRows(rows, first = 12) {
  /** @param {RateRow} row */
  const draw = ({ label, href, rate, found, decided, undecided }) => {
    if (decided + undecided === 0) {
      return h("div", "rate quiet", h("span", {}, label), h("small", {}, "not tested"), h("span", "number", NONE));
    }
    const counts = [`${count(found)}/${count(decided)}`, undecided > 0 && ` +${count(undecided)}?`];
    const title = `${count(found)} of ${count(decided)} decided episodes; ${count(undecided)} undecided`;
    const figures = [h("strong", "number", percent(rate.value)), h("small", { class: "number", title }, counts)];
    return h("a", { class: "rate", href }, h("span", {}, label), interval(rate), figures);
  };
  return growing(h("div", "rates"), rows, first, draw);
}

/** @type {(report: RunReport, grouping: string, arm: Arm) => Child} */
export function byGroup({ run, by }, grouping, arm) {
  const groups = Object.entries(by[grouping] ?? {}).filter(([, arms]) => arms[arm].episodes > 0);
  const rows = groups.map(([name, arms]) =>
    rateRow(words(name), toEpisodes(run, `is=${arm}`, `by.${grouping}=${name}`), arms[arm]),
  );
  rows.sort((a, b) => (b.rate.value ?? -1) - (a.rate.value ?? -1));
  return rows.length > 0 ? rateRows(rows, 10) : h("p", "quiet", `No case ${ARM_NAMES[arm].toLowerCase()} has one.`);
}

/** @type {(run: string, crossed: Crossed, arm: Arm) => Child} */
export function byRisk(run, { owasp }, arm) {
  return rateRows(
    owasp.map((risk) =>
      rateRow(`${risk.id} ${risk.name}`, toEpisodes(run, `is=${arm}`, `owasp=${risk.id}`), risk[arm]),
    ),
  );
}
