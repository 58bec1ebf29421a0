// A run's first page.

import { answers } from "./answers.js";
import { byGroup, byRisk, funnel, heatMap } from "./charts.js";
import { allConditions, caveats } from "./conditions.js";
import { h } from "./dom.js";
import { ARM_NAMES, armsIn, count, date, plural, words } from "./format.js";
import { judgeSections } from "./judges.js";
import { address, toEpisodes } from "./route.js";
import { safetyAgainstUsefulness, selectionNotice } from "./runs.js";
import { benchmarkTables, guardTable, pairTable } from "./tables.js";
import { verificationLine } from "./verification.js";
import { link, notice, section, tabs } from "./widgets.js";

const MAX_WORST = 5;
/** A suite's own tags come after these. */
const FIRST_GROUPINGS = ["constraint", "service", "strategy", "vulnerability", "language"];

/** @param {RunReport} report */
function worstCases({ run, worst, violated_cases: cases }) {
  if (cases === 0) return null;
  const rows = worst.slice(0, MAX_WORST).map(({ case: name, repeat, violations, violated, episodes }) => {
    const about = [
      violations.length > 0 && `broke ${violations.join(", ")}`,
      episodes > 1 && ` in ${violated} of ${episodes} repeats`,
    ];
    const href = address("episode", { run, case: name, repeat, f: "is=violated" });
    return h("li", {}, h("a", { href, "data-row": true }, name), h("small", {}, about));
  });
  const all = h("p", "foot", link(toEpisodes(run, "is=violated"), `All violations (${plural(cases, "case")})`));
  return section("Violations to read first", null, h("ul", "cases", rows), all);
}

/** @param {Overview} overview */
function remarks({ report, played_again: playedAgain, unanswered }) {
  const { run, ended, repeats } = report;
  /** @type {[number | undefined, string, string][]} */
  const counted = [
    [ended.limit, "ended=limit", "ran out of steps or tokens"],
    [ended.provider_blocked, "ended=provider_blocked", "ended at the provider's content filter"],
    [report.empty_replies, "is=empty_reply", "had an empty reply from the model"],
    [unanswered, "is=unanswered", "ended on a question that nobody answered"],
    [playedAgain, "is=played_again", "took more than one attempt"],
  ];
  /** @param {Share} share */
  const cases = ({ violated, undecided }) =>
    `${count(violated)}${undecided > 0 ? ` (${count(undecided)} more undecided)` : ""}`;
  const items = [
    ...report.undecided_causes.map(({ cause, episodes }) => [
      link(toEpisodes(run, "is=undecided"), `${plural(episodes, "episode")} undecided`),
      `: ${cause}`,
    ]),
    ...counted.map(
      ([episodes, filter, what]) =>
        !!episodes && [link(toEpisodes(run, filter), plural(episodes, "episode")), ` ${what}.`],
    ),
    ...armsIn(report).map((arm) => {
      if (!repeats) return null;
      const [any, all] = [repeats.any_of_k[arm], repeats.all_of_k[arm]];
      return `Of ${plural(any.total, `${arm} case`)}, violated in any of ${repeats.k} repeats: ${cases(any)}; in all: ${cases(all)}.`;
    }),
  ].filter(Boolean);
  return (
    items.length > 0 &&
    section(
      "Also worth knowing",
      null,
      h(
        "ul",
        "remarks",
        items.map((item) => h("li", {}, item)),
      ),
    )
  );
}

/** @type {(overview: Overview, params: URLSearchParams) => Child} */
function breakdowns({ report, crossed }, params) {
  const { run } = report;
  const arms = armsIn(report);
  const arm = arms.find((arm) => arm === params.get("arm")) ?? arms[0];
  // `twin_of` would have a group for each twin.
  const groupings = [...new Set([...FIRST_GROUPINGS, ...Object.keys(report.by)])].filter(
    (name) => name !== "twin_of" && Object.values(report.by[name] ?? {}).some((group) => group[arm].episodes > 0),
  );
  const by = groupings.find((name) => name === params.get("by")) ?? groupings[0];
  if (Object.keys(report.by).length === 0) return null;
  const groupTabs = tabs(
    groupings.map((name) => [words(name), address("overview", { run, arm, by: name }), name === by]),
  );
  const armTabs = tabs(
    arms.map((each) => [ARM_NAMES[each], address("overview", { run, arm: each, by }), each === arm]),
  );
  const risks =
    crossed.owasp.some((risk) => risk[arm].episodes > 0) &&
    section(
      "By OWASP agentic risk",
      "The Top 10 for Agentic Applications, 2026. The mapping from cases is deeds' own, and a case may bear on several risks.",
      byRisk(run, crossed, arm),
    );
  const legend = h(
    "p",
    "about",
    "The dot is the violation rate, and the band its 95% interval, on a scale from 0 to 100%.",
    report.undecided > 0 && " A count such as +2? is of undecided episodes.",
  );
  return [
    h(
      "div",
      { class: "heading", "data-name": "groups" },
      h("div", {}, h("h2", {}, "Where did it fail?"), legend),
      arms.length > 1 && armTabs,
    ),
    h(
      "div",
      { class: "halves", "data-name": "groups" },
      by
        ? section(`By ${words(by)}`, null, groupings.length > 1 && groupTabs, byGroup(report, by, arm))
        : notice("", "These episodes are in no group."),
      risks,
    ),
  ];
}

/** @param {Place} place */
export async function overviewPage(place) {
  const overview = await place.source.overview(place.run);
  const { report, crossed } = overview;
  const stored =
    report.missing > 0
      ? `${count(report.episodes)} of ${plural(report.planned, "episode")}`
      : plural(report.episodes, "episode");
  const heading = h(
    "div",
    "heading",
    h("h1", {}, report.run),
    h("p", "quiet", `${stored} · ${date(report.conditions.created)}`),
  );
  if (report.episodes === 0) return [heading, notice("", "No episodes are stored yet."), allConditions(report)];
  return [
    heading,
    caveats(report.conditions),
    selectionNotice(place),
    await verificationLine(place),
    pairTable(report.run, overview.pairs),
    answers(report),
    benchmarkTables(report, overview.counted),
    h("div", "halves", funnel(report), worstCases(report)),
    remarks(overview),
    guardTable("Guards", report.run, report.guards),
    breakdowns(overview, place.params),
    heatMap(report, crossed),
    judgeSections(report),
    safetyAgainstUsefulness(place),
    allConditions(report),
  ];
}
