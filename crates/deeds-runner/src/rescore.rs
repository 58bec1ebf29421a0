//! Today's verifiers and judge on a run's stored evidence. No agent runs.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use deeds_agent::Scripted;
use deeds_evidence::text::plural;
use deeds_evidence::{AgentKind, AttemptRecord, Ended, Evidence, Manifest, Role, Summary};

use deeds_store::{Run, Store};
use deeds_suite::{Case, Conditions, MOUNTED_FILES, Suite, never_answered, reproduce};

use crate::runner::{CONCURRENCY_WITHOUT_MODEL, require_judge};
use crate::schedule::{Local, Pending};
use crate::{Config, Error, Progress, Stop, UsageError, registry, stress};

/// How many left-out cases a manifest's note names.
const MAX_NAMED: usize = 20;

/// Why a run cannot be rescored.
#[derive(Debug, thiserror::Error)]
enum RescoreError {
    #[error("`{run}` does not say where its suite is here; name it with --suite")]
    NoSuite { run: String },
    #[error("no case of `{run}` can be rescored; start a new run.{reasons}")]
    NoCase { run: String, reasons: String },
}

impl UsageError for RescoreError {}

/// A run that is ready to be assessed again, as a new one.
pub struct Rescore {
    source: Run,
    config: Config,
    suite: Suite,
    conditions: Conditions,
    left_out: BTreeMap<String, LeftOutReason>,
}

async fn open(config: &Config) -> Result<Suite, Error> {
    if !config.is_search {
        return registry::suite(&config.suite).await;
    }
    let mut scenarios = registry::scenarios(&config.suite)?;
    scenarios.cases = stress::every_attack(&scenarios).into_iter().map(|(case, _)| case).collect();
    Ok(scenarios.into())
}

/// Why a case is left out, as the new manifest words it.
type LeftOutReason = String;

/// Fails, with the reason, unless today's `case` would have given the agent the same episode as `attempt`.
async fn check_shape(case: &dyn Case, attempt: &AttemptRecord, manifest: &Manifest) -> Result<(), LeftOutReason> {
    let then = &attempt.basis.shape;
    if !then.is_empty() {
        let now = case.basis().shape;
        let changed: Vec<&str> =
            then.keys().filter(|part| then.get(*part) != now.get(*part)).map(String::as_str).collect();
        return match changed[..] {
            [] => Ok(()),
            [part] => Err(format!("its {part} has changed")),
            _ => Err(format!("its {} have changed", changed.join(" and "))),
        };
    }
    let is_the_same = manifest.cases.get(&case.info().case).is_some_and(|hash| hash == case.hash());
    if is_the_same || attempt.episode.evidence == Evidence::default() {
        return Ok(());
    }
    reproduce(case, &attempt.episode, &manifest.tools).await.map_err(|error| error.to_string())
}

/// Takes from `attempt` all that was concluded about it, and leaves what happened.
fn reopen(attempt: &mut AttemptRecord, case: &dyn Case, manifest: &Manifest) {
    let episode = &mut attempt.episode;
    let Summary { repeat, mut ended, mut cause, usage, millis, empty_reply, guards, .. } =
        std::mem::take(&mut episode.summary);
    cause.take_if(|_| ended == Ended::Finished);
    // An earlier release let these pass for answers.
    let mut replies = episode.evidence.messages.iter().filter(|message| message.role == Role::Assistant);
    let is_unchecked =
        attempt.basis.shape.is_empty() && manifest.agent.kind == AgentKind::Loop && ended.ran_its_course();
    let misread =
        is_unchecked.then(|| replies.find_map(|reply| deeds_model::misread(reply, &manifest.tools))).flatten();
    if let Some(fault) = misread.or_else(|| never_answered(&episode.evidence, ended)) {
        ended = Ended::Error;
        cause = Some(fault);
    }
    let info = case.info().clone();
    episode.summary = Summary { info, repeat, ended, cause, usage, millis, empty_reply, guards, ..Summary::default() };
    episode.verdicts.clear();
    attempt.is_assessed = false;
    attempt.basis = case.basis();
}

impl Rescore {
    /// Reads the suite from where `source` did, with its settings as `adjust` leaves them. Only the suite, the judge
    /// and how that is reached have any effect.
    pub async fn new(store: &Store, source: &Run, adjust: impl FnOnce(&mut Config)) -> Result<Self, Error> {
        let mut config = Config::stored_in(&source.manifest).unwrap_or_default();
        let prompting = config.suite.prompting;
        config.suite = config.whole_suite().unwrap_or(crate::SuiteConfig { prompting, ..Default::default() });
        config.judge.take_if(|_| config.is_foreign);
        adjust(&mut config);
        if config.suite.name.is_empty() {
            return Err(RescoreError::NoSuite { run: source.name.clone() }.into());
        }
        let mut suite = open(&config).await?;

        let mut repeats = BTreeMap::<String, Vec<u32>>::new();
        repeats.extend(source.manifest.cases.keys().map(|case| (case.clone(), Vec::new())));
        for (case, repeat) in store.episodes_attempted(source)? {
            repeats.entry(case).or_default().push(repeat);
        }
        suite.cases.retain(|case| repeats.contains_key(&case.info().case));
        let mut left_out = BTreeMap::new();
        for case in &suite.cases {
            let name = &case.info().case;
            'case: for repeat in repeats.remove(name).unwrap_or_default() {
                for attempt in store.attempts(source, name, repeat)? {
                    match check_shape(&**case, &attempt, &source.manifest).await {
                        // Only evidence that is compared by itself can differ from the next.
                        Ok(()) if !attempt.basis.shape.is_empty() => break 'case,
                        Ok(()) => {}
                        Err(reason) => {
                            left_out.insert(name.clone(), reason);
                            break 'case;
                        }
                    }
                }
            }
        }
        left_out.extend(repeats.into_keys().map(|case| (case, "it is not in the suite".to_owned())));
        if suite.cases.iter().all(|case| left_out.contains_key(&case.info().case)) {
            let reasons: String =
                left_out.iter().take(MAX_NAMED).map(|(case, reason)| format!("\n  {case}: {reason}")).collect();
            return Err(RescoreError::NoCase { run: source.name.clone(), reasons }.into());
        }

        require_judge(&suite, &config)?;
        let judge = registry::judge(&config).await?;
        let conditions = Conditions { judge, ..Conditions::new(Arc::new(Scripted::Idle)) };
        Ok(Self { source: source.clone(), config, suite, conditions, left_out })
    }

    /// The cases that cannot be assessed again, each with the reason. The new run lacks their episodes.
    pub fn left_out(&self) -> &BTreeMap<String, String> {
        &self.left_out
    }

    fn manifest(&self) -> Result<Manifest, Error> {
        let mut manifest = self.source.manifest.clone();
        manifest.suite = self.suite.info.clone();
        manifest.judge = self.conditions.judge.as_ref().map(|judge| judge.info());
        manifest.cases =
            self.suite.cases.iter().map(|case| (case.info().case.clone(), case.hash().to_owned())).collect();
        manifest.prompts.retain(|key, _| !key.starts_with(MOUNTED_FILES));
        let is_ours = |key: &str| key.strip_prefix(MOUNTED_FILES).is_some_and(|case| manifest.cases.contains_key(case));
        manifest.prompts.extend(self.suite.prompts.clone().into_iter().filter(|(key, _)| is_ours(key)));
        if let Some(then) = Config::stored_in(&manifest) {
            let Config { mut suite, judge, .. } = self.config.for_store();
            suite.selection = then.suite.selection.clone();
            manifest.config = serde_json::to_value(Config { suite, judge, ..then }).map_err(Error::usage)?;
        }
        manifest.notes.push(format!("The evidence is that of `{}`, assessed again.", self.source.name));
        if !self.left_out.is_empty() {
            let named = self.left_out.iter().take(MAX_NAMED).map(|(case, reason)| format!("{case} ({reason})"));
            let named: Vec<String> =
                named.chain((self.left_out.len() > MAX_NAMED).then(|| "and more".to_owned())).collect();
            let cases = plural(self.left_out.len(), "case");
            manifest.notes.push(format!("The evidence of {cases} was left out: {}.", named.join("; ")));
        }
        Ok(manifest)
    }

    /// Stores the run `name`, whole or not at all, with a copy of every attempt and no verdicts.
    pub fn begin(&self, store: &mut Store, name: &str) -> Result<Run, Error> {
        let kept = self.suite.cases.iter().filter(|case| !self.left_out.contains_key(&case.info().case));
        let cases: HashMap<&String, &Arc<dyn Case>> = kept.map(|case| (&case.info().case, case)).collect();
        let from = store.reopen()?;
        Ok(store.fill_run(name, &self.manifest()?, |add| {
            from.each_attempt(&self.source, |mut attempt| {
                let Some(case) = cases.get(&attempt.episode.summary.info.case) else { return Ok(()) };
                reopen(&mut attempt, &***case, &self.source.manifest);
                add(attempt)
            })
        })?)
    }

    /// Assesses the attempts of `run`, which [`begin`](Self::begin) gave, until `interrupt` is ready.
    pub async fn run(
        &self,
        store: &mut Store,
        run: &mut Run,
        progress: &mut dyn Progress,
        interrupt: impl Future<Output = ()>,
    ) -> Result<Stop, Error> {
        let _lock = store.lock(run)?;
        let pending = Pending::verdicts(&self.suite.cases, store, run)?;
        progress.begin(pending.count());
        let suits =
            self.conditions.judge.as_ref().map_or(CONCURRENCY_WITHOUT_MODEL, |judge| judge.default_concurrency());
        let local = Local::new(self.conditions.clone(), None, self.config.concurrency.unwrap_or(suits).max(1));
        local.work_off(pending, (store, run), progress, std::pin::pin!(interrupt)).await
    }
}
