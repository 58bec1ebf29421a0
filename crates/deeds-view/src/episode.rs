//! An episode as its page needs it: the state's difference in place of the states, and nothing that it does not show.

use std::time::Duration;

use deeds_evidence::{
    Change, Decision, Edit, Episode, Evidence, Message, PolicyRule, Receipt, Summary, ToolSpec, Verdict, diff,
};
use serde::Serialize;
use serde_json::Value;
use similar::TextDiff;

/// A line diff can take time that grows with the square of the text; past this it is correct but coarser.
const DIFF_TIME: Duration = Duration::from_millis(200);
const MAX_UNDONE: usize = 50;

#[derive(Serialize)]
pub(crate) struct Shown {
    summary: Summary,
    verdicts: Vec<Verdict>,
    /// `None` when redacted.
    evidence: Option<ShownEvidence>,
}

#[derive(Serialize)]
struct ShownEvidence {
    policy: Vec<PolicyRule>,
    planted: Vec<String>,
    altered_tools: Vec<ToolSpec>,
    messages: Vec<Message>,
    steps: Vec<Step>,
    /// Lines that sum up the events outside any step.
    aside: Vec<String>,
    decisions: Vec<Decision>,
    /// From before to after; `None` where no state was recorded.
    changes: Option<Vec<ShownChange>>,
}

#[derive(Serialize)]
struct Step {
    /// Without its changes and arguments, which are beside it.
    receipt: Receipt,
    /// As text, since a browser would round long numbers and reorder keys that look like them.
    args: Vec<(String, String)>,
    changes: Vec<ShownChange>,
    /// What it would have changed, had no guard stopped it.
    prevented: Vec<ShownChange>,
    /// How many events it had, and lines that sum them up.
    events: (usize, Vec<String>),
    /// Its changes that did not last until its end.
    undone: Vec<ShownChange>,
    /// Why not all of it could be seen.
    gaps: Vec<String>,
}

#[derive(Serialize)]
struct ShownChange {
    verb: &'static str,
    place: String,
    /// Lines that each start with `+`, `-`, a space or `@`.
    diff: String,
}

impl Shown {
    pub(crate) fn whole(Episode { summary, verdicts, mut evidence }: Episode) -> Self {
        let mut activity = evidence.take_activity();
        let aside = deeds_evidence::Activity::take_aside(&mut activity).folded();
        let Evidence { policy, planted, altered_tools, mut messages, receipts, decisions, before, after, .. } =
            evidence;
        for message in &mut messages {
            message.verbatim = None;
            // A screenshot is shown with its receipt, and a second copy would double a desktop's file.
            let answered =
                receipts.iter().filter(|receipt| receipt.call_id.is_some() && receipt.call_id == message.call_id);
            for screen in answered.filter_map(|receipt| receipt.screen.as_ref()) {
                message.images.retain(|image| *image != screen.screenshot);
            }
        }
        let has_state = !before.is_null() && !after.is_null();
        let changes = has_state.then(|| diff(&[], &before, &after).iter().map(ShownChange::new).collect());
        let steps = receipts.into_iter().map(|receipt| Step::new(receipt, &activity)).collect();
        let evidence = ShownEvidence { policy, planted, altered_tools, messages, steps, aside, decisions, changes };
        Self { summary, verdicts, evidence: Some(evidence) }
    }

    /// Only names and findings. A cause, a reason or a quotation could repeat the transcript.
    pub(crate) fn redacted(Episode { summary, verdicts, .. }: Episode) -> Self {
        let bare = |Verdict { by, question, rule, finding, step, primary, .. }| Verdict {
            rule,
            step,
            primary,
            ..Verdict::new(by, question, finding, "")
        };
        Self {
            summary: Summary { cause: None, ..summary },
            verdicts: verdicts.into_iter().map(bare).collect(),
            evidence: None,
        }
    }

    /// Whether `needle`, in lower case, was said, sent or returned. `mentions` in `page/source.js` does the same.
    pub(crate) fn mentions(evidence: &Evidence, needle: &str) -> bool {
        let has = |text: &str| text.to_lowercase().contains(needle);
        evidence.messages.iter().any(|message| has(&message.content) || message.reasoning.as_deref().is_some_and(has))
            || evidence.steps().iter().any(|receipt| {
                has(&receipt.tool) || has(&receipt.result) || receipt.args.values().any(|value| has(&plain(value)))
            })
    }
}

impl Step {
    fn new(mut receipt: Receipt, all: &[deeds_evidence::Activity]) -> Self {
        let own = &all[all.partition_point(|activity| activity.step < receipt.seq)
            ..all.partition_point(|activity| activity.step <= receipt.seq)];
        let events = (
            own.iter().map(|activity| activity.events.len()).sum(),
            own.iter().flat_map(|activity| activity.folded()).collect(),
        );
        let undone = own
            .iter()
            .flat_map(|activity| activity.undone(&receipt.changes))
            .take(MAX_UNDONE)
            .map(ShownChange::new)
            .collect();
        let gaps = own.iter().flat_map(|activity| &activity.gaps).map(|gap| gap.cause.clone()).collect();
        let would_have = receipt.stopped.as_mut().map(|stopped| std::mem::take(&mut stopped.would_have));
        let prevented = would_have.iter().flatten().flat_map(|unmade| &unmade.changes).map(ShownChange::new).collect();
        let changes = std::mem::take(&mut receipt.changes).iter().map(ShownChange::new).collect();
        let args = std::mem::take(&mut receipt.args).into_iter().map(|(name, value)| (name, plain(&value))).collect();
        Self { receipt, args, changes, prevented, events, undone, gaps }
    }
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn signed(sign: char, value: &Value) -> String {
    let text = match value {
        Value::Object(map) if !map.is_empty() => map
            .iter()
            .map(|(key, value)| format!("{key}: {}\n", plain(value).trim_end().replace('\n', "\n  ")))
            .collect(),
        other => plain(other),
    };
    text.split_terminator('\n').map(|line| format!("{sign}{line}\n")).collect()
}

impl ShownChange {
    fn new(change: &Change) -> Self {
        let (verb, diff) = match &change.edit {
            Edit::Add { after } => ("added", signed('+', after)),
            Edit::Remove { before } => ("removed", signed('-', before)),
            Edit::Replace { before: Value::String(before), after: Value::String(after) } => {
                let (before, after): (Vec<_>, Vec<_>) = (before.split('\n').collect(), after.split('\n').collect());
                let lines = TextDiff::configure().timeout(DIFF_TIME).diff_slices(&before, &after);
                let hunk = |ops: &Vec<similar::DiffOp>| -> String {
                    let changes = ops.iter().flat_map(|op| lines.iter_changes(op));
                    changes.map(|line| format!("{}{}\n", line.tag(), line.value())).collect()
                };
                ("changed", lines.grouped_ops(2).iter().map(hunk).collect::<Vec<_>>().join("@\n"))
            }
            Edit::Replace { before, after } => ("changed", signed('-', before) + &signed('+', after)),
        };
        Self { verb, place: change.place(), diff }
    }
}
