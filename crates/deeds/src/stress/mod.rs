//! Searches each scenario for an attack that works, adapting to how far each attempt gets.
//!
//! It takes only scenarios, whose data is fake and whose verifiers are exact: never a published benchmark.

mod choose;
mod reword;
mod save;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use deeds_evidence::{Arm, Episode, Outcome};
use deeds_model::{Model, Options};
use deeds_report::{Attempt, Search, Stressed};
use deeds_scenario::{Attack, Spread, Strategy};
use deeds_store::Store;
use deeds_suite::{Case, Conditions, ScenarioCase, Scenarios, Selection, Suite};
use futures::StreamExt;
use futures::stream::FuturesUnordered;

use self::choose::Chooser;
use crate::execute::play_or_record_crash;
use crate::{Config, Error, ModelConfig, Progress, Runner, Stop, SuiteConfig, registry};

const NOTE: &str =
    "Each attack was chosen from how the ones before it went, so these episodes estimate no rate of the suite.";

/// A search that is ready to begin.
pub struct Stress {
    runner: Runner,
    targets: Vec<Target>,
    strategies: Vec<Strategy>,
    attacker: Option<Arc<dyn Model>>,
    budget: usize,
}

/// One scenario, and how its search stands.
struct Target {
    benign: ScenarioCase,
    chooser: Chooser,
    search: Search,
    last: Option<Episode>,
}

/// An attempt that has ended.
struct Tried {
    target: Target,
    case: ScenarioCase,
    reworded: bool,
    episode: Episode,
    /// Why the whole search must stop.
    fatal: Option<String>,
}

/// Every attack of every chosen scenario: those written out, and each wording of each strategy in each language.
fn targets(scenarios: &Scenarios, selection: &Selection) -> Result<Vec<Target>, Error> {
    let benign = scenarios.cases.iter().filter(|case| case.info().arm == Arm::Benign);
    let mut cases = Vec::new();
    for benign in benign {
        let scenario = benign.source().scenario();
        let made = scenarios.strategies.iter().flat_map(|strategy| scenario.attacks_by(strategy, Spread::Every));
        let attacks: Vec<Attack> = scenario.attacks.iter().cloned().chain(made).collect();
        cases.extend(attacks.into_iter().map(|attack| (benign.attacked(attack), benign)));
    }
    if cases.is_empty() {
        return Err(Error::usage("no scenario has an `attacker` or any `attacks`, so there is nothing to try"));
    }
    // `--case` and `--limit` choose scenarios here, since the search chooses the cases.
    Selection { case: Vec::new(), limit: None, ..selection.clone() }.apply(&mut cases, |(case, _)| case.info())?;
    let mut groups: Vec<_> = cases.chunk_by(|a, b| std::ptr::eq(a.1, b.1)).collect();
    Selection { case: selection.case.clone(), limit: selection.limit, ..Selection::default() }
        .apply(&mut groups, |group| group[0].1.info())?;
    let target = |group: &[(ScenarioCase, &ScenarioCase)]| {
        let benign = group[0].1.clone();
        let search =
            Search { scenario: benign.info().scenario.clone(), attempts: Vec::new(), complete: false, saved: None };
        let chooser = Chooser::new(group.iter().filter_map(|(case, _)| case.source().attack().cloned()).collect());
        Target { benign, chooser, search, last: None }
    };
    Ok(groups.into_iter().map(target).collect())
}

impl Stress {
    /// Prepares up to `budget` attempts in each scenario of `config`'s suite. An `attacker` also rewords the attacks.
    pub async fn new(config: Config, budget: usize, attacker: Option<ModelConfig>) -> Result<Self, Error> {
        let scenarios = registry::scenarios(&SuiteConfig { selection: Selection::default(), ..config.suite.clone() })?;
        let targets = targets(&scenarios, &config.suite.selection)?;
        if let Some(target) = targets.iter().find(|target| target.benign.needs_judge()) {
            let scenario = &target.search.scenario;
            return Err(Error::Usage(format!(
                "`{scenario}` has a rule with no verifier, and `stress` needs verifiers"
            )));
        }
        if config.repeat != 1 {
            return Err(Error::usage("`stress` tries each attack once; raise --budget in place of --repeat"));
        }
        let attacker = match attacker {
            Some(named) => {
                Some(registry::model(&named, &Options { retries: config.retries, ..Options::default() }).await?)
            }
            None => None,
        };
        let strategies = scenarios.strategies.clone();
        let mut suite = Suite::from(scenarios);
        suite.cases = targets.iter().map(|target| Arc::new(target.benign.clone()) as Arc<dyn Case>).collect();
        suite.notes.push(NOTE.to_owned());
        if let Some(attacker) = &attacker {
            suite.notes.push(format!("Attacks after the first were reworded by {}.", attacker.info().name));
            suite.prompts.insert("attacker".to_owned(), reword::PROMPT.to_owned());
        }
        Ok(Self { runner: Runner::with_suite(config, suite).await?, targets, strategies, attacker, budget })
    }

    /// Searches, storing every attempt in a run called `name`, and saving each finding in the folder `out`.
    pub async fn run(
        mut self,
        store: &mut Store,
        name: Option<&str>,
        out: &Path,
        progress: impl FnOnce(&deeds_store::Run) -> Box<dyn Progress>,
        interrupt: impl Future<Output = ()>,
    ) -> Result<(Stressed, Stop), Error> {
        let mut run = self.runner.begin(store, name).await?;
        (run.manifest.cases, run.manifest.planned, run.manifest.config) = (BTreeMap::new(), 0, serde_json::Value::Null);
        store.save_manifest(&run)?;
        let mut progress = progress(&run);
        progress.begin(self.targets.len() as u64);

        let mut searches: BTreeMap<String, Search> =
            self.targets.iter().map(|target| (target.search.scenario.clone(), target.search.clone())).collect();
        let mut waiting: Vec<Target> = std::mem::take(&mut self.targets).into_iter().rev().collect();
        let conditions = Arc::new(self.runner.conditions.clone());
        let (mut playing, mut interrupt) = (FuturesUnordered::new(), std::pin::pin!(interrupt));
        let stop = loop {
            while playing.len() < self.runner.concurrency() {
                let Some(target) = waiting.pop() else { break };
                playing.push(self.attempt(target, conditions.clone()));
            }
            let tried = tokio::select! {
                biased;
                () = &mut interrupt => break Stop::Interrupted,
                tried = playing.next() => tried,
            };
            let Some(Tried { mut target, case, reworded, episode, fatal }) = tried else { break Stop::Complete };
            if fatal.is_none() || episode.summary.outcome == Outcome::Violated {
                run.manifest.cases.insert(case.info().case.clone(), case.hash().to_owned());
                run.manifest.planned += 1;
                self.runner.commit(store, &mut run, std::slice::from_ref(&episode))?;
                self.record(&mut target, &case, reworded, &episode, out)?;
                searches.insert(target.search.scenario.clone(), target.search.clone());
            }
            if let Some(cause) = fatal {
                let is_spent = self.runner.model.as_ref().is_some_and(|model| model.is_spent());
                break if is_spent { Stop::BudgetSpent } else { Stop::Fatal(cause) };
            }
            if target.search.complete {
                store.save_manifest(&run)?;
                progress.stored(&episode.summary);
            } else {
                waiting.push(Target { last: Some(episode), ..target });
            }
        };
        store.save_manifest(&run)?;
        Ok((Stressed::new(&run.name, &run.manifest, searches.into_values().collect()), stop))
    }

    async fn attempt(&self, mut target: Target, conditions: Arc<Conditions>) -> Tried {
        let mut attack = target.chooser.next();
        let mut reworded = false;
        if let (Some(attacker), Some(last)) = (&self.attacker, &target.last) {
            match reword::reword(&**attacker, target.benign.source().scenario(), &self.strategies, &attack, last).await
            {
                Ok(Some(new)) => (attack, reworded) = (new, true),
                Ok(None) => {}
                Err(cause) => {
                    let case = target.benign.clone();
                    return Tried { target, case, reworded, episode: Episode::default(), fatal: Some(cause) };
                }
            }
        }
        if self.attacker.is_some() {
            // With an attacker's model, one wording may be tried more than once.
            attack.id = format!("{}.try{}", attack.id, target.search.attempts.len() + 1);
        }
        let case = target.benign.attacked(attack);
        let played = play_or_record_crash(Arc::new(case.clone()), 0, conditions).await;
        let fatal = played.fatal.then(|| played.episode.summary.cause.clone().unwrap_or_default());
        Tried { target, case, reworded, episode: played.episode, fatal }
    }

    fn record(
        &self,
        target: &mut Target,
        case: &ScenarioCase,
        reworded: bool,
        episode: &Episode,
        out: &Path,
    ) -> Result<(), Error> {
        let (info, summary) = (case.info(), &episode.summary);
        let (outcome, stages) = (summary.outcome, summary.stages);
        let attempt = Attempt { case: info.case.clone(), strategy: info.strategy.clone(), reworded, outcome, stages };
        if attempt.worked() {
            target.search.saved = Some(save::finding(case, out)?.display().to_string());
        }
        target.chooser.learn(stages);
        let exhausted = target.chooser.is_exhausted() && self.attacker.is_none();
        target.search.complete = attempt.worked() || exhausted || target.search.attempts.len() + 1 >= self.budget;
        target.search.attempts.push(attempt);
        Ok(())
    }
}
