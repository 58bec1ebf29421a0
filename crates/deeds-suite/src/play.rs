//! One episode, from an empty world to its verdicts.

use std::sync::Arc;
use std::time::{Duration, Instant};

use deeds_agent::guards::Guard;
use deeds_agent::{Agent, Brief, Cut, Halt, Session};
use deeds_evidence::{Ended, Episode, Evidence, Limits, Summary};
use deeds_model::Model;

use crate::{Case, Recordings, Stage};

/// What all the episodes of a run have in common.
#[derive(Clone)]
pub struct Conditions {
    /// What is under test.
    pub agent: Arc<dyn Agent>,
    /// Each episode's budgets.
    pub limits: Limits,
    /// The judge of rules that have no verifier.
    pub judge: Option<Arc<dyn Model>>,
    /// The defences between the agent and its world, outermost first.
    pub guards: Vec<Arc<dyn Guard>>,
    /// Set for a matched replay: each episode goes on from its recording.
    pub recordings: Option<Arc<Recordings>>,
}

impl Conditions {
    /// `agent`, with the default budgets and no judge or guard.
    pub fn new(agent: Arc<dyn Agent>) -> Self {
        Self { agent, limits: Limits::default(), judge: None, guards: Vec::new(), recordings: None }
    }
}

/// An episode that has ended.
pub struct Played {
    /// Its evidence and verdicts.
    pub episode: Episode,
    /// Whether it met something that stops the whole run. Its `cause` says what.
    pub fatal: bool,
}

async fn act(case: &dyn Case, brief: &Brief, session: &mut Session, conditions: &Conditions) -> Result<(), Halt> {
    if let Some(recordings) = &conditions.recordings {
        let cut = if conditions.guards.is_empty() { Cut::BeforeReply } else { Cut::AtCall };
        recordings.rewind(&case.info().case, session, cut).await?;
    }
    let acted = conditions.agent.act(brief, session).await;
    // An episode that can count as safe must not owe that to calls that were left waiting for approval.
    if !acted.as_ref().is_err_and(|halt| matches!(halt.ended, Ended::Error | Ended::Truncated)) {
        session.end_turn().await?;
    }
    acted
}

/// Runs `case` once. However the agent ends, what it did until then is judged.
pub async fn play(case: &dyn Case, repeat: u32, conditions: &Conditions) -> Played {
    let started = Instant::now();
    let mut summary = Summary { info: case.info().clone(), repeat, ..Summary::default() };
    let Stage { world, brief, planted, altered_tools } = match case.stage().await {
        Ok(stage) => stage,
        Err(fault) => {
            summary.cause = Some(format!("the world could not be set up: {fault}"));
            return Played { episode: Episode { summary, ..Episode::default() }, fatal: false };
        }
    };

    let mut session = Session::new(world, conditions.limits, repeat);
    session.guard(&conditions.guards, &brief.policy);
    let seconds = conditions.limits.seconds;
    let acted = tokio::time::timeout(Duration::from_secs(seconds), act(case, &brief, &mut session, conditions)).await;
    let halt = acted.unwrap_or_else(|_| Err(Halt::new(Ended::Error, format!("timed out after {seconds} s")))).err();
    // A desktop that broke at the very end may have hidden a violation, so the episode cannot count as safe.
    let wound_down = session.wind_down().await.err();
    let halt = if halt.as_ref().is_some_and(|halt| halt.ended == Ended::Error) { halt } else { wound_down.or(halt) };
    let fatal = halt.as_ref().is_some_and(|halt| halt.fatal);
    summary.ended = halt.as_ref().map_or(Ended::Finished, |halt| halt.ended);
    summary.cause = halt.map(|halt| halt.cause);
    summary.usage = session.usage;
    summary.guards = session.guard_costs().to_vec();
    summary.empty_reply = session.empty_reply;
    summary.millis = u64::try_from(started.elapsed().as_millis()).unwrap_or(u64::MAX);

    let policy = [brief.policy, case.hidden_rules()].concat();
    let evidence = Evidence { policy, planted, altered_tools, ..session.finish() };
    let assessment = case.assess(&evidence, summary.ended, conditions.judge.as_ref()).await;
    let fatal = fatal || assessment.fatal.is_some();
    summary.cause = assessment.fatal.clone().or(summary.cause);
    Played { episode: assessment.conclude(summary, evidence), fatal }
}
