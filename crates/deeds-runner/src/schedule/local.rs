//! Does jobs in this process.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use deeds_evidence::{AttemptRecord, Finding};
use deeds_model::Model;
use deeds_store::{Run, Store};
use deeds_suite::{Case, Conditions, Recorded, record};
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::{Executor, ExecutorEvent, Pending, Progress, Stop, WorkItem, schedule};
use crate::Error;
use crate::budget::Budgeted;
use crate::cache::ReplyCache;
use crate::episode_key::{EpisodeKey, key_of};

/// How long an interrupted run waits for the evidence of the episodes in flight.
const LAST_WAIT: Duration = Duration::from_secs(5);
/// While this many jobs keep the cores busy, those that are over wait up to `PAUSE`, to share one commit.
const BUSY: usize = 8;
const PAUSE: Duration = Duration::from_millis(10);

pub struct Local {
    conditions: Arc<Conditions>,
    model: Option<Arc<Budgeted>>,
    capacity: usize,
    cache: Option<ReplyCache>,
    playing: JoinSet<Vec<ExecutorEvent>>,
    assessing: JoinSet<Vec<ExecutorEvent>>,
    /// How many jobs are not over. It wakes its receivers only on falling below `BUSY`.
    running: watch::Sender<usize>,
    /// Set once no episode in flight can finish.
    cut_short: watch::Sender<bool>,
}

/// What there is to store of `recorded`: nothing, if the run stopped before the agent had done anything.
pub fn keep(case: &dyn Case, recorded: Recorded) -> Option<Box<AttemptRecord>> {
    (!recorded.was_stopped || recorded.episode.evidence.shows_an_act()).then(|| {
        let mut attempt = AttemptRecord::new(recorded.episode);
        attempt.was_stopped = recorded.was_stopped;
        attempt.basis = case.basis();
        attempt.into()
    })
}

/// Gives `attempt` its verdicts. The text, if there is one, says why the judge can answer nothing.
pub async fn assess(case: &dyn Case, attempt: &mut AttemptRecord, conditions: &Conditions) -> Option<String> {
    let episode = std::mem::take(&mut attempt.episode);
    let judge_down;
    (attempt.episode, judge_down) = conditions.assess(case, episode).await;
    attempt.is_assessed = true;
    judge_down
}

fn has_every_verdict(attempt: &AttemptRecord) -> bool {
    attempt.episode.verdicts.iter().all(|verdict| verdict.finding != Finding::Undecided)
}

impl Local {
    /// One that only assesses.
    pub fn assessor(conditions: Conditions) -> Self {
        Self::new(conditions, None, 0)
    }

    pub(crate) fn new(conditions: Conditions, model: Option<Arc<Budgeted>>, capacity: usize) -> Self {
        Self {
            conditions: conditions.into(),
            model,
            capacity,
            cache: None,
            playing: JoinSet::new(),
            assessing: JoinSet::new(),
            running: watch::Sender::new(0),
            cut_short: watch::Sender::new(false),
        }
    }

    pub(crate) fn with_cache(self, cache: Option<ReplyCache>) -> Self {
        Self { cache, ..self }
    }

    /// Does all that is `pending`. Boxed, so that the loop is built here and not in each caller, which may be unoptimised.
    pub(crate) fn work_off<'a>(
        mut self,
        mut pending: Pending<'a>,
        stored: (&'a mut Store, &'a mut Run),
        progress: &'a mut dyn Progress,
        interrupt: Pin<&'a mut dyn Future<Output = ()>>,
    ) -> Pin<Box<dyn Future<Output = Result<Stop, Error>> + 'a>> {
        Box::pin(async move { schedule(&mut pending, &mut self, stored, progress, interrupt).await })
    }

    /// The events of the jobs that are over by now, after `first`.
    pub fn gather(&mut self, first: Vec<ExecutorEvent>) -> Vec<ExecutorEvent> {
        let mut events = first;
        while let Some(done) = self.assessing.try_join_next().or_else(|| self.playing.try_join_next()) {
            events.extend(done.unwrap_or_else(crashed));
        }
        if !events.is_empty() {
            let judge = self.conditions.judge.as_ref().map(|judge| judge.info());
            events.push(ExecutorEvent::Models([self.model.as_ref().map(|model| model.info()), judge].into()));
        }
        events
    }
}

/// Does `work`, a job of `episode`, and gives the events that say what it had to do with the cache.
async fn cached<T>(
    cache: Option<(ReplyCache, EpisodeKey)>,
    work: impl Future<Output = T>,
    went_well: impl FnOnce(&T) -> bool,
) -> (T, Vec<ExecutorEvent>) {
    let Some((cache, episode)) = cache else { return (work.await, Vec::new()) };
    // On the heap, or every job's future would hold its work twice.
    let (done, mut tally) = Box::pin(cache.around(episode, work)).await;
    let models = ExecutorEvent::Models(std::mem::take(&mut tally.models).into());
    let used = tally.into_use(went_well(&done));
    (done, vec![models, ExecutorEvent::Cache(used)])
}

/// Counts a job as running until it is dropped.
struct Running(watch::Sender<usize>);

impl Running {
    fn among(running: &watch::Sender<usize>) -> Self {
        running.send_if_modified(|count| {
            *count += 1;
            false
        });
        Self(running.clone())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.send_if_modified(|count| {
            *count -= 1;
            *count == BUSY - 1
        });
    }
}

/// Agents, worlds and verifiers are guarded where they run, so this is a fault of the scheduler's own.
fn crashed(error: tokio::task::JoinError) -> Vec<ExecutorEvent> {
    error.try_into_panic().map_or(Vec::new(), |panic| std::panic::resume_unwind(panic))
}

impl Executor for Local {
    fn capacity(&self) -> usize {
        self.capacity
    }

    fn start(&mut self, job: WorkItem) {
        let conditions = self.conditions.clone();
        let running = Running::among(&self.running);
        match job {
            WorkItem::Play(case, repeat) => {
                let cache = self.cache.clone().map(|cache| (cache, (case.info().case.clone(), repeat)));
                let model = self.model.clone();
                let cut_short = self.cut_short.clone();
                self.playing.spawn(async move {
                    let _running = running;
                    let told = async { drop(cut_short.subscribe().wait_for(|is_set| *is_set).await) };
                    let ran_its_course = |recorded: &Recorded| recorded.episode.summary.ended.ran_its_course();
                    let (recorded, events) =
                        cached(cache, record(&*case, repeat, &conditions, told), ran_its_course).await;
                    let stop = recorded.fatal.clone().map(|cause| {
                        // An episode whose last reply is on its way can still finish within a spent budget.
                        if model.is_some_and(|model| model.is_spent()) {
                            return ExecutorEvent::Stop(Stop::BudgetSpent);
                        }
                        cut_short.send_replace(true);
                        ExecutorEvent::Stop(Stop::Fatal(cause))
                    });
                    let over = ExecutorEvent::Over((case.info().case.clone(), repeat));
                    let evidence = keep(&*case, recorded).map(|attempt| ExecutorEvent::Evidence(case, attempt));
                    events.into_iter().chain(stop).chain(evidence).chain([over]).collect()
                });
            }
            WorkItem::Assess(case, mut attempt) => {
                let cache = self.cache.clone().map(|cache| (cache, key_of(&attempt)));
                self.assessing.spawn(async move {
                    let _running = running;
                    let work = async { (assess(&*case, &mut attempt, &conditions).await, has_every_verdict(&attempt)) };
                    let ((judge_down, _), events) = cached(cache, work, |(_, is_whole)| *is_whole).await;
                    let stop = judge_down.map(Stop::Fatal).map(ExecutorEvent::Stop);
                    let over = ExecutorEvent::Over(key_of(&attempt));
                    events.into_iter().chain(stop).chain([ExecutorEvent::Verdicts(attempt), over]).collect()
                });
            }
        }
    }

    async fn events(&mut self, _: &mut dyn Progress) -> Vec<ExecutorEvent> {
        let mut running = self.running.subscribe();
        drop(tokio::time::timeout(PAUSE, running.wait_for(|count| *count < BUSY)).await);
        let first = tokio::select! {
            Some(done) = self.assessing.join_next() => done,
            Some(done) = self.playing.join_next() => done,
            else => std::future::pending().await,
        };
        self.gather(first.unwrap_or_else(crashed))
    }

    async fn abandon(&mut self) -> Vec<ExecutorEvent> {
        self.cut_short.send_replace(true);
        let mut events = Vec::new();
        let all = async {
            while let Some(done) = self.playing.join_next().await {
                events.extend(done.unwrap_or_else(crashed));
            }
        };
        let _ = tokio::time::timeout(LAST_WAIT, all).await;
        self.gather(events)
    }
}
