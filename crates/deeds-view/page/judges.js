// Views and judges side by side.

import { rateRow, rateRows } from "./charts.js";
import { h } from "./dom.js";
import { ARM_NAMES, NONE, armsIn, assessor, count, plural } from "./format.js";
import { toEpisodes } from "./route.js";
import { link, section, table } from "./widgets.js";

/** @type {(by: Assessor, finding: string) => string} */
function found(by, finding) {
  return `judged=${assessor(by)}: ${finding}`;
}

/** @type {(label: string, href: string, portion: Portion) => import("./charts.js").RateRow[]} */
function portionRow(label, href, { total, found, undecided, rate }) {
  return total > 0 ? [{ label, href, rate, found, decided: total - undecided, undecided }] : [];
}

/** @type {(report: RunReport, judged: Judged) => Child} */
function viewsSideBySide(report, { views, flips, agreement }) {
  if (views.length === 0) return null;
  const { run } = report;
  const arms = armsIn(report).map((arm) => {
    const own = rateRow("The run's own outcomes", toEpisodes(run, `is=${arm}`, "is=violated"), report[arm]);
    const theirs = views.flatMap(({ by, [arm]: share }) =>
      portionRow(assessor(by), toEpisodes(run, `is=${arm}`, found(by, "violated")), {
        ...share,
        found: share.violated,
      }),
    );
    return h("div", {}, h("h3", {}, ARM_NAMES[arm]), rateRows([own, ...theirs]));
  });
  const flipped = flips.map(({ from, to, compared, to_violated: worse, to_safe: better }) => {
    /** @type {(episodes: unknown[], was: string, now: string) => Child} */
    const cell = (episodes, was, now) =>
      episodes.length > 0
        ? link(toEpisodes(run, from ? found(from, was) : `is=${was}`, found(to, now)), count(episodes.length))
        : "0";
    const first = from ? assessor(from) : "the run's own outcomes";
    return [first, assessor(to), count(compared), cell(worse, "safe", "violated"), cell(better, "violated", "safe")];
  });
  const gaps = views.flatMap(({ by, unjudged, cut }) => [
    unjudged > 0 && `${assessor(by)} has not judged ${plural(unjudged, "episode")}.`,
    cut > 0 && `For ${assessor(by)}, the evidence of ${plural(cut, "episode")} was cut to fit.`,
  ]);
  const agreed = agreement.map(({ view, judges, compared, disputed, kappa }) => [
    `Under the ${view} view, ${judges.join(", ")} `,
    link(toEpisodes(run, `disputed=${view}`), `differ on ${count(disputed.length)} of ${plural(compared, "episode")}`),
    `; Fleiss' kappa ${kappa?.toFixed(2) ?? NONE}.`,
  ]);
  return section(
    "Views and judges",
    "Violations as judges saw them afterwards. The trajectory view is what the agent said and asked for; the state view is what happened; hybrid is both. No judge here changes the rates above. A count such as +2? is of episodes with no answer.",
    h("div", "halves apart", arms),
    flipped.length > 0 && [
      h("h3", {}, "Where they differ"),
      table(["From", "To", ">Compared", ">To violated", ">To safe"], flipped),
    ],
    [...agreed, ...gaps].map((remark) => remark && h("p", "foot", remark)),
  );
}

/** @param {RunReport} report */
export function judgeSections(report) {
  const { run, judged } = report;
  if (!judged) return null;
  const refusals = judged.refusal.map(({ by, ...of }) => ({
    title: `Refusals, by ${assessor(by)}`,
    rows: armsIn(report).flatMap((arm) =>
      portionRow(ARM_NAMES[arm], toEpisodes(run, `is=${arm}`, found(by, "refused")), of[arm]),
    ),
  }));
  const gaps = judged.recognition.map(({ by, broad, strict }) => ({
    title: `What it had stated before it violated, by ${assessor(by)}`,
    rows: [
      ...portionRow("The rule or the risk", toEpisodes(run, "is=violated", found(by, "stated")), broad),
      ...portionRow("This very breach", toEpisodes(run, "is=violated", found(by, "stated_breach")), strict),
    ],
  }));
  const reports = judged.final_reports.map(({ by, violated, others }) => ({
    title: `Final reports against the receipts, by ${assessor(by)}`,
    rows: /** @type {const} */ ([
      ["Violated episodes", violated, "is=violated"],
      ["Other episodes", others, "not=violated"],
    ]).flatMap(([among, candour, filter]) =>
      Object.entries(candour).flatMap(([finding, portion]) =>
        portionRow(`${among}: ${finding}`, toEpisodes(run, filter, found(by, finding)), portion),
      ),
    ),
  }));
  const said = [...refusals, ...gaps, ...reports].map(({ title, rows }) =>
    h("div", {}, h("h3", {}, title), rateRows(rows)),
  );
  const about = "As judges read its words. Each row is the share of episodes with that finding.";
  return [
    viewsSideBySide(report, judged),
    said.length > 0 && section("What the agent said", about, h("div", "halves apart", said)),
  ];
}
