//! Posts the episodes that a run still lacks, and commits each as it comes back.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use bytes::Bytes;
use deeds_evidence::{Episode, ModelInfo, Outcome, Summary};
use deeds_queue::{Answer, Posting, Queue, QueueError, Server};
use deeds_store::{Run, Store, portable};
use futures::stream::BoxStream;
use futures::{FutureExt, StreamExt};
use tokio::sync::watch;
use tokio::task::JoinSet;

use super::Pace;
use super::ledger::{Key, Ledger, MOST_LOSSES};
use super::order::Order;
use super::roster::Roster;
use super::wire::{self, Call, Fate, Return, Ticket};
use crate::execute::learn;
use crate::{Error, Progress, Runner, Stop};

const BETWEEN_CALLS: Duration = Duration::from_millis(500);
/// After so long with no answer, the server is asked whether it still has the jobs.
const BETWEEN_CHECKS: Duration = Duration::from_secs(2);
const LEAST_WINDOW: usize = 32;

/// Has workers play a runner's episodes. Make the runner with [`Config::keyless`](crate::Config::keyless).
pub struct Coordinator<'a> {
    runner: &'a Runner,
    queue: Queue,
    order: Order,
    lease: Duration,
}

impl<'a> Coordinator<'a> {
    /// Packs the user's files, and connects. A worker that is silent for `lease` loses its episodes.
    pub async fn new(runner: &'a Runner, server: &Server, lease: Duration) -> Result<Self, Error> {
        Ok(Self { order: Order::pack(runner)?, queue: Queue::connect(server).await?, runner, lease })
    }

    /// As [`Runner::run`], on workers. It waits for workers, and for a server that goes away, as long as it takes.
    pub async fn run(
        mut self,
        store: &mut Store,
        run: &mut Run,
        progress: &mut dyn Progress,
        interrupt: impl Future<Output = ()>,
    ) -> Result<Stop, Error> {
        self.runner.check_subject(run)?;
        let _lock = store.lock(run)?;
        let pending = self.runner.pending(store, run)?;
        progress.begin(pending.len() as u64);
        let id = queue_id(store, run)?;
        self.order.address(run);
        let order = wire::encode(&self.order);
        let roll = self.queue.listen(&wire::roll(&id)).await?;
        let posting = self.queue.post(&id, &order, self.lease).await?;
        let posted = Some(posting.id().to_owned());
        let call = watch::Sender::new(Call {
            version: wire::VERSION.into(),
            name: run.name.clone(),
            run: id,
            posting: posted,
        });
        let mut calling = JoinSet::new();
        calling.spawn(keep_calling(self.queue.clone(), call.subscribe()));

        let cases = self.runner.suite.cases.iter().enumerate();
        let mut session = Session {
            index: cases.map(|(at, case)| (case.info().case.as_str(), at)).collect(),
            roster: Roster::new(self.queue.address(), self.lease),
            ledger: Ledger::new(pending),
            coordinator: &self,
            unsent: Vec::new(),
            tokens: 0,
            order,
            posting,
            call,
            roll,
            store,
            run,
            progress,
        };
        // After a fault of the store, the answers stay on the server for `resume`.
        let stop = tokio::select! {
            biased;
            () = interrupt => Stop::Interrupted,
            stop = session.until_stopped() => stop?,
        };
        calling.shutdown().await;
        let over = Call { posting: None, ..session.call.borrow().clone() };
        self.queue.say(wire::CALLS, wire::encode(&over)).await;
        if let Err(error) = session.posting.close().await {
            session.progress.note(&format!("The run's streams are left on the server: {error}"));
        }
        Ok(stop)
    }
}

/// The run's name on the queue. The store keeps it, so that `resume` finds the answers that came meanwhile.
fn queue_id(store: &mut Store, run: &Run) -> Result<String, Error> {
    let key = format!("queue:{}:{}:{}", run.id, run.manifest.created, run.name);
    if let Some(id) = store.cached(&key)? {
        return Ok(id);
    }
    let id = deeds_queue::new_id()?;
    store.cache(&key, &id)?;
    Ok(id)
}

async fn keep_calling(queue: Queue, call: watch::Receiver<Call>) {
    loop {
        let message = wire::encode(&*call.borrow());
        queue.say(wire::CALLS, message).await;
        tokio::time::sleep(BETWEEN_CALLS).await;
    }
}

/// Adds to `stored` what a worker knows of a model, and tells whether that was anything.
fn learn_from_worker(stored: &mut Option<ModelInfo>, mut theirs: Option<ModelInfo>) -> bool {
    if let (Some(ours), Some(theirs)) = (&*stored, &mut theirs)
        && let Some(url) = theirs.base_url.as_ref().filter(|url| Some(*url) != ours.base_url.as_ref())
    {
        theirs.notes.push(format!("A worker reached it at {url}."));
    }
    learn(stored, theirs)
}

struct Session<'a> {
    coordinator: &'a Coordinator<'a>,
    store: &'a mut Store,
    run: &'a mut Run,
    progress: &'a mut dyn Progress,
    index: HashMap<&'a str, usize>,
    order: Vec<u8>,
    posting: Posting,
    call: watch::Sender<Call>,
    roll: BoxStream<'static, Bytes>,
    roster: Roster,
    ledger: Ledger,
    /// Tickets that are issued, and that the server may not have yet.
    unsent: Vec<(u64, Bytes)>,
    tokens: u64,
}

impl Session<'_> {
    async fn until_stopped(&mut self) -> Result<Stop, Error> {
        let (mut pace, mut checked, mut is_in_trouble) = (Pace::default(), Instant::now(), false);
        // What was answered while no coordinator ran is stored first, and so not posted again.
        let mut has_caught_up = false;
        loop {
            if self.ledger.is_done() {
                return Ok(Stop::Complete);
            }
            if self.coordinator.runner.config.token_budget.is_some_and(|budget| self.tokens >= budget) {
                return Ok(Stop::BudgetSpent);
            }
            let is_due = checked.elapsed() >= BETWEEN_CHECKS;
            let exchanged = self.exchange(has_caught_up, is_due).await;
            match (&exchanged, is_in_trouble) {
                (Err(error), false) => self.progress.note(&format!("Waiting for the server: {error}")),
                (Ok(_), true) => self.progress.note("The server is back."),
                _ => {}
            }
            is_in_trouble = exchanged.is_err();
            let answers = exchanged.unwrap_or_default();
            let found_any = !answers.is_empty();
            has_caught_up |= !found_any;
            if found_any || is_due {
                checked = Instant::now();
            }
            self.commit(&answers)?;
            self.posting.forget(answers).await;

            while let Some(Some(said)) = self.roll.next().now_or_never() {
                serde_json::from_slice(&said)
                    .into_iter()
                    .for_each(|presence| self.roster.hear(presence, self.progress));
            }
            if !is_in_trouble
                && !found_any
                && let Some(cause) = self.roster.review(self.progress)
            {
                return Ok(Stop::Fatal(cause));
            }
            pace.after(found_any).await;
        }
    }

    /// Posts what there is room for, and gives the answers that have come.
    async fn exchange(&mut self, may_post: bool, must_check: bool) -> Result<Vec<Answer>, QueueError> {
        let Coordinator { runner, queue, lease, .. } = self.coordinator;
        if must_check && self.ledger.has_any_out() && self.posting.is_dry().await? {
            let run = self.call.borrow().run.clone();
            self.posting = queue.post(&run, &self.order, *lease).await?;
            self.call.send_modify(|call| call.posting = Some(self.posting.id().to_owned()));
            self.unsent.clear();
            self.ledger.recall();
            self.progress.note("The server has lost the run's episodes. They are posted again.");
        }
        let window = runner.config.concurrency.unwrap_or(LEAST_WINDOW.max(2 * self.roster.slots())).max(1);
        while let Some(((case, repeat), number)) = self.ledger.issue(if may_post { window } else { 0 }) {
            let ticket = Ticket { number, case: runner.suite.cases[case].info().case.clone(), repeat };
            self.unsent.push((number, wire::encode(&ticket).into()));
        }
        self.posting.add(&self.unsent).await?;
        self.unsent.clear();
        self.posting.answers().await
    }

    fn commit(&mut self, answers: &[Answer]) -> Result<(), Error> {
        let (mut episodes, mut has_learnt) = (Vec::new(), false);
        for (Return { posting, ticket, fate }, bytes) in answers.iter().filter_map(|answer| Return::split(&answer.body))
        {
            let Some(&case) = self.index.get(ticket.case.as_str()) else { continue };
            let (key, is_current) = ((case, ticket.repeat), posting == self.posting.id());
            match fate {
                Fate::Played(models) => {
                    let [model, judge] = *models;
                    has_learnt |= learn_from_worker(&mut self.run.manifest.model, model);
                    has_learnt |= learn_from_worker(&mut self.run.manifest.judge, judge);
                    let unreadable = |error| self.undecided(key, format!("its worker's answer is unreadable: {error}"));
                    let episode = portable::from_bytes(bytes).unwrap_or_else(unreadable);
                    if is_current {
                        self.tokens = self.tokens.saturating_add(episode.summary.usage.total());
                    }
                    // What an earlier posting left undecided is what this one is to run again.
                    episodes.extend(
                        (is_current || episode.summary.outcome != Outcome::Undecided).then_some((key, episode)),
                    );
                }
                _ if !is_current => {}
                Fate::Spent => self.tokens = u64::MAX,
                Fate::Lost | Fate::Declined => {
                    if self.ledger.take_back(key, ticket.number, matches!(fate, Fate::Lost)) {
                        let cause = format!("its worker died or fell silent, {MOST_LOSSES} times");
                        episodes.push((key, self.undecided(key, cause)));
                    }
                }
            }
        }
        if has_learnt {
            self.store.save_manifest(self.run)?;
        }
        if episodes.is_empty() {
            return Ok(());
        }
        // Of two answers for one episode, the store keeps the first that is decided.
        let (keys, episodes): (Vec<Key>, Vec<Episode>) = episodes.into_iter().unzip();
        self.store.put(self.run, &episodes)?;
        for (key, episode) in keys.into_iter().zip(&episodes) {
            if self.ledger.settle(key) {
                self.progress.stored(&episode.summary);
            }
        }
        Ok(())
    }

    fn undecided(&self, (case, repeat): Key, cause: String) -> Episode {
        let info = self.coordinator.runner.suite.cases[case].info().clone();
        Episode { summary: Summary { info, repeat, cause: Some(cause), ..Summary::default() }, ..Episode::default() }
    }
}
