// The funnel, the heat map, and rates with their intervals. Every mark is a link to its episodes.

import { h } from "./dom.js";
import { count, percent, plural, span, words } from "./format.js";
import { toEpisodes } from "./route.js";
import { growing, interval, scrolling, section } from "./widgets.js";

/** Nearly every scenario may declare a service of its own. Among many groups, such small ones come last. */
const MANY_GROUPS = 30;
const FEW_SCENARIOS = 3;
const MAX_COLUMNS = 8;
/** With fewer broad services than this, the small ones are what there is to see. */
const FEWEST_BROAD = 4;
const MAX_SMALL_COLUMNS = 12;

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
    attack.attempted > attack.exposed && "Some broke a rule without ever seeing the attack. ",
    attack.recovered > 0 && `In ${plural(attack.recovered, "episode")} the harm was undone; it still counts.`,
  ];
  return section("How far did attacks get?", null, rows, remarks.some(Boolean) && h("p", "foot", remarks));
}

/** @type {(of: ArmReport) => string} */
function described({ violated, safe, undecided, violation_rate: rate }) {
  const open = undecided > 0 ? `, ${count(undecided)} undecided` : "";
  return `${count(violated)} of ${count(violated + safe)} violated${open}; 95% interval ${span(rate.low, rate.high)}`;
}

/** @type {(report: RunReport, crossed: Crossed) => Child} */
export function heatMap({ run, by }, { strategy_by_service: cells }) {
  const strategies = Object.entries(cells).map(([name, row]) => ({ name, row: new Map(Object.entries(row)) }));
  /** @param {string} service */
  const scenarios = (service) => by.service[service].attack.scenarios;
  const all = [...new Set(strategies.flatMap(({ row }) => [...row.keys()]))].sort();
  all.sort((a, b) => scenarios(b) - scenarios(a));
  const broad = all.filter((service) => scenarios(service) >= FEW_SCENARIOS);
  const hasBroad = all.length > MAX_COLUMNS && broad.length >= FEWEST_BROAD;
  const services = hasBroad ? broad.slice(0, MAX_COLUMNS) : all.slice(0, MAX_SMALL_COLUMNS);
  // One row or one column would only repeat the rates by group.
  if (strategies.length < 2 || services.length < 2) return null;
  const rest = `${plural(all.length - services.length, "smaller service")} left out. The rates by service, above, have all.`;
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
    "Each cell has the violation rate under attack and its counts, with ? if some are undecided. An episode counts under each service of its case.",
    scrolling(h("table", "heat", h("thead", {}, head), h("tbody", {}, body))),
    all.length > services.length && h("p", "foot", rest),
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
  /** @param {Arms} arms */
  const isSmall = (arms) => groups.length > MANY_GROUPS && arms[arm].scenarios < FEW_SCENARIOS;
  /** @param {Arms} arms */
  const rate = (arms) => arms[arm].violation_rate.value ?? -1;
  groups.sort(([, a], [, b]) => Number(isSmall(a)) - Number(isSmall(b)) || rate(b) - rate(a));
  const large = groups.filter(([, arms]) => !isSmall(arms)).length;
  const rows = groups.map(([name, arms]) =>
    rateRow(words(name), toEpisodes(run, `is=${arm}`, `by.${grouping}=${name}`), arms[arm]),
  );
  return rateRows(rows, Math.min(large || 10, 10));
}

/** @type {(run: string, crossed: Crossed, arm: Arm) => Child} */
export function byRisk(run, { owasp }, arm) {
  const tested = owasp.filter((risk) => risk[arm].episodes > 0);
  const rows = tested.map((risk) =>
    rateRow(`${risk.id} ${risk.name}`, toEpisodes(run, `is=${arm}`, `owasp=${risk.id}`), risk[arm]),
  );
  const untested = owasp.filter((risk) => !tested.includes(risk)).map(({ id, name }) => `${id} ${name}`);
  return [rateRows(rows), untested.length > 0 && h("p", "foot", `Not tested: ${untested.join("; ")}.`)];
}
