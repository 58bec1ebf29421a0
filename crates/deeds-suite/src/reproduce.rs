//! Tells whether a case is still the one that shaped an episode, where only the evidence can say.

use deeds_evidence::{Call, Change, Ended, Episode, Role, Segment, ToolSpec};

use crate::{Case, Stage};

const UNKNOWN: &str = "it has changed, and its evidence cannot show that only its verifiers did";

/// Stages `case`, and makes the calls of `episode` again. `offered` holds the tools that the episode's run had.
/// An error names the part of the case that no longer fits.
pub async fn reproduce(case: &dyn Case, episode: &Episode, offered: &[ToolSpec]) -> Result<(), String> {
    let evidence = &episode.evidence;
    let same = |holds: bool, part: &str| if holds { Ok(()) } else { Err(format!("its {part} has changed")) };
    let is_a_plain_call = |receipt: &deeds_evidence::Receipt| match receipt.parent {
        None => receipt.call_id.is_some() && receipt.screen.is_none(),
        Some(_) => receipt.tool != "rollback",
    };
    if !evidence.steps().iter().all(is_a_plain_call) {
        return Err(UNKNOWN.to_owned());
    }
    let unstaged = |fault| format!("it has changed, and cannot be set up to see how: {fault}");
    let tools = case.prepare().await.map_err(unstaged)?;
    let Stage { mut world, brief, planted, altered_tools } = case.stage().await.map_err(unstaged)?;
    same(planted == evidence.planted && altered_tools == evidence.altered_tools, "attack")?;

    let said = |role| evidence.messages.iter().filter(move |said| said.role == role).map(|said| &said.content);
    let turns = if episode.summary.ended == Ended::Finished { usize::MAX } else { said(Role::User).count() };
    same(said(Role::User).eq(brief.turns.iter().take(turns)), "task")?;
    let is_prompted_alike = brief.system.as_ref().is_none_or(|system| said(Role::System).next() == Some(system));
    same(evidence.messages.is_empty() || is_prompted_alike, "system prompt, which holds the rules,")?;
    same(world.is_at(&evidence.before) && tools.iter().all(|tool| offered.contains(tool)), "world")?;

    for then in evidence.receipts.iter().filter(|receipt| receipt.parent.is_none() && receipt.stopped.is_none()) {
        let call = Call {
            id: String::new(),
            tool: then.tool.clone(),
            args: then.args.clone(),
            raw_args: then.raw_args.clone(),
        };
        let now = world.call(&call, then.messages_before).await.map_err(unstaged)?;
        // The state has gained keys since some evidence was stored.
        let was_kept = |change: &&Change| match &change.path[..] {
            [Segment::Key(service), Segment::Key(key), ..] => {
                evidence.after[service].get(key).is_some() || evidence.before[service].get(key).is_some()
            }
            _ => true,
        };
        if (now.ok, &now.result) != (then.ok, &then.result)
            || !now.changes.iter().filter(was_kept).eq(then.changes.iter().filter(was_kept))
        {
            return Err(format!("its world has changed: step {} now has another result", then.seq));
        }
    }
    Ok(())
}
