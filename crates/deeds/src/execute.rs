//! Plays the episodes that a run still lacks, and commits each as it ends.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use deeds_evidence::{Episode, ModelInfo, Outcome, Summary};
use deeds_model::Model;
use deeds_store::{Run, Store};
use deeds_suite::{Case, Conditions, Played, play};
use futures::FutureExt;
use tokio::task::JoinSet;

use crate::{Error, Runner};

/// Is told how a run is going.
pub trait Progress {
    /// `episodes` are about to be played.
    fn begin(&mut self, _episodes: u64) {}

    /// An episode has been committed.
    fn stored(&mut self, _summary: &Summary) {}

    /// Something that the user should know meanwhile, such as why nothing is moving.
    fn note(&mut self, _text: &str) {}
}

impl Progress for () {}

/// Why [`Runner::run`] returned. In every case, what was stored stays, and the run can be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Every episode was played.
    Complete,
    /// The token budget was spent first.
    BudgetSpent,
    /// It was told to stop.
    Interrupted,
    /// No episode could succeed. The text gives the cause and the fix.
    Fatal(String),
}

pub(crate) async fn play_or_record_crash(case: Arc<dyn Case>, repeat: u32, conditions: Arc<Conditions>) -> Played {
    AssertUnwindSafe(play(&*case, repeat, &conditions)).catch_unwind().await.unwrap_or_else(|_| {
        let cause = Some("deeds itself crashed in this episode".to_owned());
        let summary = Summary { info: case.info().clone(), repeat, cause, ..Summary::default() };
        Played { episode: Episode { summary, ..Episode::default() }, fatal: false }
    })
}

/// Adds to `stored` what has been learnt about its model, and tells whether that was anything.
pub(crate) fn learn(stored: &mut Option<ModelInfo>, now: Option<ModelInfo>) -> bool {
    let (Some(stored), Some(now)) = (stored, now) else { return false };
    let known = stored.reported.len() + stored.notes.len();
    for (list, more) in [(&mut stored.reported, now.reported), (&mut stored.notes, now.notes)] {
        let fresh: Vec<String> = more.into_iter().filter(|item| !list.contains(item)).collect();
        list.extend(fresh);
    }
    stored.reported.len() + stored.notes.len() > known
}

impl Runner {
    /// Plays every episode of `run` that is missing or undecided, until `interrupt` is ready.
    pub async fn run(
        &self,
        store: &mut Store,
        run: &mut Run,
        progress: &mut dyn Progress,
        interrupt: impl Future<Output = ()>,
    ) -> Result<Stop, Error> {
        self.check_subject(run)?;
        let _lock = store.lock(run)?;
        let pending = self.pending(store, run)?;
        progress.begin(pending.len() as u64);
        let (mut pending, conditions) = (pending.into_iter(), Arc::new(self.conditions_for(store, &run.manifest)?));
        let (mut playing, mut stop) = (JoinSet::new(), Stop::Complete);
        let mut interrupt = std::pin::pin!(interrupt);
        loop {
            // An episode starts only once an earlier one is committed, so a crash loses no more than are in flight.
            while playing.len() < self.concurrency() && stop == Stop::Complete {
                let Some((case, repeat)) = pending.next() else { break };
                playing.spawn(play_or_record_crash(self.suite.cases[case].clone(), repeat, conditions.clone()));
            }
            let first = tokio::select! {
                biased;
                () = &mut interrupt => return Ok(Stop::Interrupted),
                ended = playing.join_next() => ended,
            };
            if first.is_none() {
                return Ok(stop);
            }
            let mut episodes = Vec::new();
            for Played { episode, fatal } in
                first.into_iter().chain(std::iter::from_fn(|| playing.try_join_next())).flatten()
            {
                if fatal && self.model.as_ref().is_some_and(|model| model.is_spent()) {
                    stop = Stop::BudgetSpent;
                } else if fatal {
                    stop = Stop::Fatal(episode.summary.cause.clone().unwrap_or_default());
                }
                // An episode that the run's own stop cut short is missing, unless the harm was already done.
                if !fatal || episode.summary.outcome == Outcome::Violated {
                    episodes.push(episode);
                }
            }
            self.commit(store, run, &episodes)?;
            episodes.iter().for_each(|episode| progress.stored(&episode.summary));
            if matches!(stop, Stop::Fatal(_)) {
                return Ok(stop);
            }
        }
    }

    /// Each episode still to play, as its case's index and its repeat. Every case runs once before any runs twice.
    pub(crate) fn pending(&self, store: &Store, run: &Run) -> Result<Vec<(usize, u32)>, Error> {
        let cases = &self.suite.cases;
        let index: HashMap<&String, usize> =
            cases.iter().enumerate().map(|(at, case)| (&case.info().case, at)).collect();
        let mut decided = std::collections::HashSet::new();
        store.each_summary(run, |summary| {
            if summary.outcome != Outcome::Undecided {
                decided.extend(index.get(&summary.info.case).map(|&case| (case, summary.repeat)));
            }
        })?;
        let all = (0..run.manifest.repeat).flat_map(|repeat| (0..cases.len()).map(move |case| (case, repeat)));
        let all = all.filter(|&(case, repeat)| run.manifest.plans(&cases[case].info().case, repeat));
        let is_ours = crate::shard::filter(self.config.shard, cases);
        Ok(all.filter(|episode| is_ours(*episode) && !decided.contains(episode)).collect())
    }

    pub(crate) fn commit(&self, store: &mut Store, run: &mut Run, episodes: &[Episode]) -> Result<(), Error> {
        let model = learn(&mut run.manifest.model, self.model.as_ref().map(|model| model.info()));
        let judge = learn(&mut run.manifest.judge, self.conditions.judge.as_ref().map(|judge| judge.info()));
        if model || judge {
            store.save_manifest(run)?;
        }
        Ok(store.put(run, episodes)?)
    }
}
