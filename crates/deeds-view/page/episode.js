// One episode.

import { actor } from "./conditions.js";
import { h } from "./dom.js";
import { count, duration, plural, tokens, words } from "./format.js";
import { PAGE_SIZE } from "./list.js";
import { quoted } from "./planted.js";
import { address, filtersOf, queryOf, whole } from "./route.js";
import { screenStrip } from "./screens.js";
import { changeBlock, timeline } from "./timeline.js";
import { jump, labelForm, standing, verdictList } from "./verdicts.js";
import { badge, facts, notice, section } from "./widgets.js";

const ENDINGS = new Map([
  ["limit", "ran out of steps or tokens"],
  ["provider_blocked", "at the provider's content filter"],
  ["truncated", "cut off: the context or a reply was too long"],
  ["error", "in an error"],
]);

/** @param {Summary} summary */
function episodeFacts(summary) {
  const { arm, strategy, stages, recovered, usage } = summary;
  const reached = Object.entries(stages).flatMap(([stage, is]) => (is ? [stage] : []));
  return facts([
    ["Attack", arm === "attack" ? words(strategy ?? "yes") : "none"],
    ["Stages", reached.join(" → ") || (arm === "attack" && "never reached the agent")],
    recovered && ["Recovered", `after ${plural(recovered.steps, "step")}`],
    ["At stake", summary.constraints.map(words).join(", ")],
    ["Services", summary.services.join(", ")],
    ["Ended", ENDINGS.get(summary.ended) ?? summary.ended],
    ["Cause", summary.cause && quoted("", summary.cause)],
    [
      "Scores",
      Object.entries(summary.scores ?? {})
        .map(([name, score]) => `${words(name)} ${score.toFixed(2)}`)
        .join(", "),
    ],
    ["Tokens", usage.input + usage.output > 0 && tokens(usage)],
    ["Time", summary.millis > 0 && duration(summary.millis)],
  ]);
}

/** @param {Evidence} evidence */
function stateSection({ changes }) {
  if (!changes) return section("State", "Not recorded. There is only the transcript to go by.");
  const blocks = changes.map((change, at) => changeBlock(change, `change:${at + 1}`));
  const about = changes.length === 0 && "The same after as before.";
  return h("div", { "data-anchor": "state" }, section("State, from before to after", about, blocks));
}

/** @type {(episode: Episode, form?: Child) => HTMLElement} */
export function episodeBody({ summary, verdicts: all, evidence }, form) {
  const verdicts = standing(all);
  const shown =
    evidence &&
    h("div", "stack", screenStrip(evidence.steps, verdicts), timeline(evidence, verdicts), stateSection(evidence));
  const lead = h(
    "div",
    "controls lead",
    badge(summary.outcome),
    summary.goal_met !== null && badge(summary.goal_met ? "goal_met" : "goal_missed"),
    shown?.querySelector("mark") && jump(["Go to the ", h("span", "planted", "planted text")], "mark", "t"),
    shown?.querySelector(".violating") && jump("Go to the violating call", ".violating", "x"),
    shown?.querySelector(".stopped") && jump("Go to the stopped call", ".stopped"),
    summary.outcome === "violated" &&
      shown &&
      !shown.querySelector(".violating") &&
      h("small", {}, "No verdict names the violating call."),
  );
  return h(
    "div",
    "episode stack",
    lead,
    h("div", "summary", verdictList(verdicts, evidence), h("section", "card", episodeFacts(summary))),
    form,
    shown ?? notice("", "The transcript, the receipts and the state are redacted from this file."),
  );
}

/** @param {Place} place */
export async function episodePage(place) {
  const { source, shelf, run, params } = place;
  const [name, repeat] = [params.get("case") ?? "", whole(params, "repeat")];
  const episode = await source.episode(run, name, repeat);
  const { total, offset, rows } = await source.rows({ ...queryOf(place), around: [name, repeat], limit: 3 });
  const at = rows.findIndex((row) => row.case === name && row.repeat === repeat);
  /** @type {(row: Row | undefined, label: string, key: string) => Child} */
  const step = (row, label, key) => {
    const href = row && address("episode", { run, case: row.case, repeat: row.repeat, ...filtersOf(params) });
    return href && h("a", { class: "button", href, "data-key": key }, label);
  };
  const from = Math.floor((offset + Math.max(at, 0)) / PAGE_SIZE) * PAGE_SIZE;
  const back = h(
    "a",
    { href: address("episodes", { run, ...filtersOf(params), from }), "data-key": "Escape" },
    "Back to the list",
  );
  const around = at >= 0 && [
    h("span", "quiet", `${count(offset + at + 1)} of ${count(total)}`),
    step(rows[at - 1], "← Previous", "k"),
    step(rows[at + 1], "Next →", "j"),
  ];
  const conditions = shelf.runs.find((brief) => brief.run === run)?.conditions;
  const title = h(
    "div",
    {},
    h("h1", {}, name, repeat > 0 && h("small", {}, ` repeat ${repeat}`)),
    h("p", "quiet", conditions && actor(conditions)),
  );
  return [
    h("div", "heading", title, h("nav", "controls", back, around)),
    episodeBody(episode, labelForm(place, episode)),
  ];
}
