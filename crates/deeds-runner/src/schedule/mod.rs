//! The one loop that schedules episodes, for a run, a search and a fleet alike.
//!
//! A [`Plan`] says which episodes are wanted, and an [`Executor`] does the work. Between them, this loop commits each
//! attempt's evidence before it has it assessed.

mod local;
mod pending;

use std::collections::HashMap;
use std::sync::Arc;

use deeds_evidence::text::name_of;
use deeds_evidence::{AttemptRecord, Episode, ModelInfo, Outcome, Summary};
use deeds_store::{CacheUse, Run, Store};
use deeds_suite::Case;

pub use self::local::{Local, assess, keep};
pub use self::pending::Pending;
pub use self::pending::is_played;
use crate::episode_key::{EpisodeKey, key_of};
use crate::{Error, Progress, Stop};

/// What one episode lacks.
pub struct Task {
    pub case: Arc<dyn Case>,
    pub repeat: u32,
    /// The stored attempts that lack a verdict. They come first, since one may turn out to be a violation.
    pub to_assess: Vec<u32>,
    /// Whether it has not been played, or only until a fault.
    pub to_play: bool,
}

/// Where a schedule's tasks come from.
#[expect(async_fn_in_trait, reason = "the loop runs on one task")]
pub trait Plan {
    /// Whether it will give no further task, unless one that is under way leads to another.
    fn is_empty(&self) -> bool;

    /// The next task. It is never ready while there is none, and may be dropped at any time.
    async fn next(&mut self) -> Result<Task, Stop>;

    /// Learns that `key` has got as far as it can, with `last` as its last attempt. Tells whether that is progress.
    fn finished(
        &mut self,
        _key: &EpisodeKey,
        _last: Option<Episode>,
        _store: &mut Store,
        _run: &mut Run,
    ) -> Result<bool, Error> {
        Ok(true)
    }
}

/// One piece of work.
pub enum WorkItem {
    Play(Arc<dyn Case>, u32),
    Assess(Arc<dyn Case>, Box<AttemptRecord>),
}

/// What came of some work.
pub enum ExecutorEvent {
    /// A new attempt. A worker that was given up on may still send one.
    Evidence(Arc<dyn Case>, Box<AttemptRecord>),
    /// A stored attempt, with its verdicts.
    Verdicts(Box<AttemptRecord>),
    /// A job is over, whatever came of it. Each gives one of these.
    Over(EpisodeKey),
    /// What is known by now of the agent's model and of the judge.
    Models(Box<[Option<ModelInfo>; 2]>),
    /// What a job took from the cache, and adds to it.
    Cache(CacheUse),
    /// Nothing new may begin.
    Stop(Stop),
}

/// Does jobs, in this process or elsewhere.
#[expect(async_fn_in_trait, reason = "the loop runs on one task")]
pub trait Executor {
    /// How many episodes may be under way at once.
    fn capacity(&self) -> usize;

    fn start(&mut self, job: WorkItem);

    /// What has happened since the last call, whose events have been committed by now. There may be nothing.
    async fn events(&mut self, progress: &mut dyn Progress) -> Vec<ExecutorEvent>;

    /// Ends all work at once, and gives the evidence that can be had of it.
    async fn abandon(&mut self) -> Vec<ExecutorEvent>;
}

/// An episode that is under way.
struct OpenEpisode {
    task: Task,
    jobs: usize,
    /// Whether the plan gave it.
    is_planned: bool,
    /// As it was last stored; `None` while it is missing, or nothing of it has been stored here.
    summary: Option<Summary>,
    last: Option<Episode>,
}

/// Adds to `stored` what has been learnt about its model, and tells whether that was anything.
pub fn merge_model_info(stored: &mut Option<ModelInfo>, now: Option<ModelInfo>) -> bool {
    let (Some(stored), Some(now)) = (stored, now) else { return false };
    let known = stored.reported.len() + stored.notes.len();
    for (list, more) in [(&mut stored.reported, now.reported), (&mut stored.notes, now.notes)] {
        let fresh: Vec<String> = more.into_iter().filter(|item| !list.contains(item)).collect();
        list.extend(fresh);
    }
    stored.reported.len() + stored.notes.len() > known
}

/// Has `executor` do all that `plan` asks, or until something stops it. The caller holds the run's lock.
pub async fn schedule(
    plan: &mut impl Plan,
    executor: &mut impl Executor,
    (store, run): (&mut Store, &mut Run),
    progress: &mut dyn Progress,
    interrupt: impl Future<Output = ()>,
) -> Result<Stop, Error> {
    let mut state = Scheduler { store, run, open: HashMap::new(), stop: None };
    let mut interrupt = std::pin::pin!(interrupt);
    while !state.open.is_empty() || state.stop.is_none() && !plan.is_empty() {
        // An episode starts only once an earlier one is committed, so a crash loses no more than are in flight.
        let has_room = state.stop.is_none() && state.open.len() < executor.capacity();
        let touched = tokio::select! {
            biased;
            () = &mut interrupt => {
                state.commit(executor.abandon().await, progress)?;
                return Ok(Stop::Interrupted);
            }
            task = plan.next(), if has_room => state.begin(task),
            events = executor.events(progress) => {
                let (touched, new) = state.commit(events, progress)?;
                new.into_iter().for_each(|job| executor.start(job));
                touched
            }
        };
        for key in touched {
            if let Some(job) = state.next_job(&key)? {
                executor.start(job);
            } else if let Some(OpenEpisode { is_planned: true, summary, last, .. }) = state.close(&key)
                && plan.finished(&key, last.filter(|_| summary.is_some()), state.store, state.run)?
            {
                summary.iter().for_each(|summary| progress.stored(summary));
            }
        }
    }
    Ok(state.stop.unwrap_or(Stop::Complete))
}

struct Scheduler<'a> {
    store: &'a mut Store,
    run: &'a mut Run,
    open: HashMap<EpisodeKey, OpenEpisode>,
    /// The first reason to stop.
    stop: Option<Stop>,
}

impl Scheduler<'_> {
    fn begin(&mut self, task: Result<Task, Stop>) -> Vec<EpisodeKey> {
        match task {
            Ok(task) => {
                let key = (task.case.info().case.clone(), task.repeat);
                let open = OpenEpisode { task, jobs: 0, is_planned: true, summary: None, last: None };
                self.open.entry(key.clone()).or_insert(open).is_planned = true;
                vec![key]
            }
            Err(stop) => {
                self.stop.get_or_insert(stop);
                Vec::new()
            }
        }
    }

    /// Stores all of `events` at once. Gives the episodes whose jobs ended, and the jobs that assess the new evidence.
    fn commit(
        &mut self,
        events: Vec<ExecutorEvent>,
        progress: &mut dyn Progress,
    ) -> Result<(Vec<EpisodeKey>, Vec<WorkItem>), Error> {
        let mut attempts: Vec<AttemptRecord> = Vec::new();
        let mut over = Vec::new();
        let mut has_learnt = false;
        for event in events {
            match event {
                ExecutorEvent::Evidence(case, attempt) => {
                    let is_known = attempt.delivery.is_some()
                        && (attempts.iter().any(|other| other.delivery == attempt.delivery)
                            || self.store.was_delivered(self.run, &attempt)?);
                    if !is_known {
                        let task = Task {
                            case,
                            repeat: attempt.episode.summary.repeat,
                            to_assess: Vec::new(),
                            to_play: false,
                        };
                        let unplanned = OpenEpisode { task, jobs: 0, is_planned: false, summary: None, last: None };
                        self.open.entry(key_of(&attempt)).or_insert(unplanned);
                        attempts.push(*attempt);
                    }
                }
                ExecutorEvent::Verdicts(attempt) => attempts.push(*attempt),
                ExecutorEvent::Over(key) => over.push(key),
                ExecutorEvent::Cache(used) if used.found.is_empty() && used.added.is_empty() => {}
                ExecutorEvent::Cache(used) => {
                    self.store.use_cache(self.run, &used)?;
                    progress.reused(used.hits.tokens);
                }
                ExecutorEvent::Models(models) => {
                    let [model, judge] = *models;
                    has_learnt |= merge_model_info(&mut self.run.manifest.model, model)
                        | merge_model_info(&mut self.run.manifest.judge, judge);
                }
                ExecutorEvent::Stop(stop) => {
                    tracing::debug!(?stop, "the run is stopping");
                    self.stop.get_or_insert(stop);
                }
            }
        }
        if has_learnt {
            self.store.save_manifest(self.run)?;
        }
        let summaries = if attempts.is_empty() { Vec::new() } else { self.store.save(self.run, &mut attempts)? };
        let mut jobs = Vec::new();
        for (attempt, summary) in attempts.into_iter().zip(summaries) {
            log(&attempt);
            let Some(open) = self.open.get_mut(&key_of(&attempt)) else { continue };
            open.summary = summary;
            if attempt.is_assessed {
                open.last = Some(attempt.episode);
            } else {
                open.jobs += 1;
                jobs.push(WorkItem::Assess(open.task.case.clone(), attempt.into()));
            }
        }
        for key in &over {
            self.open.get_mut(key).into_iter().for_each(|open| open.jobs -= 1);
        }
        Ok((over, jobs))
    }

    /// What the episode `key` needs next, once its earlier jobs are over.
    fn next_job(&mut self, key: &EpisodeKey) -> Result<Option<WorkItem>, Error> {
        let Some(open) = self.open.get_mut(key).filter(|open| open.jobs == 0 && self.stop.is_none()) else {
            return Ok(None);
        };
        let case = open.task.case.clone();
        let is_settled = |summary: &Summary| summary.outcome == Outcome::Violated || summary.ended.ran_its_course();
        let job = if let Some(number) = open.task.to_assess.pop() {
            let attempts = self.store.attempts(self.run, &key.0, key.1)?;
            attempts
                .into_iter()
                .find(|attempt| attempt.number == number)
                .map(|attempt| WorkItem::Assess(case, attempt.into()))
        } else {
            let must_play = std::mem::take(&mut open.task.to_play) && !open.summary.as_ref().is_some_and(is_settled);
            must_play.then_some(WorkItem::Play(case, key.1))
        };
        open.jobs += usize::from(job.is_some());
        Ok(job)
    }

    fn close(&mut self, key: &EpisodeKey) -> Option<OpenEpisode> {
        self.open.get(key).filter(|open| open.jobs == 0)?;
        self.open.remove(key)
    }
}

fn log(attempt: &AttemptRecord) {
    let Summary { info, repeat, ended, outcome, .. } = &attempt.episode.summary;
    let stage = if attempt.is_assessed { "verdicts stored" } else { "evidence stored" };
    tracing::debug!(
        case = ?info.case,
        repeat,
        attempt = attempt.number,
        ended = name_of(ended),
        outcome = name_of(outcome),
        "{stage}"
    );
}
