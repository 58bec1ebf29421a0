// Whether a run is as it was stored, and its verdicts follow from its evidence.

import { withCode } from "./conditions.js";
import { button, h } from "./dom.js";
import { count, plural } from "./format.js";

/** Verifying reads every episode, so a larger run waits to be asked. */
const MAX_UNASKED = 5000;

/** @type {Map<string, { revision: number, answer?: Verification | Error | null }>} */
const verifications = new Map();

/** @param {Verification} found */
function verificationText({ verified, attempts, recomputed, flaw_count: total, flaws, notes }) {
  if (verified) {
    const rest = `${plural(attempts, "attempt")} unaltered, and the verifiers of ${count(recomputed)} run again.`;
    return [h("strong", {}, "This run verifies: "), [rest, ...notes].join(" ")];
  }
  const listed = flaws.map((flaw) => h("li", {}, withCode(flaw)));
  const headline = `This run does not verify, so its figures cannot be trusted: ${plural(total, "flaw")}.`;
  return [h("strong", "gaps", headline), h("ul", {}, listed)];
}

/** @param {Place} place */
export async function verificationLine({ source, shelf, run, redraw }) {
  const brief = shelf.runs.find((brief) => brief.run === run);
  if (!brief) return null;
  const name = `${brief.conditions.created} ${run}`;
  const verify = async () => {
    const { revision } = brief;
    verifications.set(name, { revision });
    verifications.set(name, { revision, answer: await source.verification(run).catch((error) => error) });
  };
  const isLive = !!source.label;
  if (!verifications.has(name)) {
    if (!isLive) await verify();
    else if (brief.episodes <= MAX_UNASKED) void verify().then(redraw);
  }
  /** @param {string} label */
  const ask = (label) =>
    button("more", label, () => {
      void verify().then(redraw);
      void redraw();
    });
  /** @type {(state: string, ...children: Child[]) => HTMLElement} */
  const line = (state, ...children) => h("div", { id: "verification", class: `notice ${state}` }, children);

  const known = verifications.get(name);
  if (!known) return line("", "This run has not been verified. ", ask("Verify it"));
  const { answer, revision } = known;
  if (answer === null) return null;
  if (answer === undefined) return line("working", "Verifying this run…");
  if (answer instanceof Error) return line("", `This run could not be verified: ${answer.message} `, ask("Try again"));
  if (revision !== brief.revision && answer.verified) {
    return line("", "This run has changed since it was verified. ", ask("Verify it again"));
  }
  const when = !isLive && answer.verified && " That was so when this file was written.";
  return line(answer.verified ? "" : "flawed", verificationText(answer), when);
}
