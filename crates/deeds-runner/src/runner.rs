//! Sets a run up: from a configuration to a manifest in the store, and back again to resume it.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use deeds_evidence::text::plural;
use deeds_evidence::{Manifest, ModelInfo, Replayed, ToolSpec};
use deeds_model::Model;
use deeds_store::{Run, Store, StoreError};
use deeds_suite::{Case, Conditions, MOUNTED_FILES, Selection, Suite};
use serde_json::{Value, json};

use crate::budget::Budgeted;
use crate::cache::{self, Cached, ReplyCache};
use crate::error::BoxError;
use crate::lockout::LockoutChecked;
use crate::schedule::{Local, Pending};
use crate::{Config, Error, Progress, Shard, Stop, UsageError, registry};

/// How many episodes run at once when the agent has no model to go by.
pub(crate) const CONCURRENCY_WITHOUT_MODEL: usize = 8;

/// Why a run cannot begin or go on.
#[derive(Debug, thiserror::Error)]
pub(crate) enum RunError {
    #[error("`{case}` cannot be decided by verifiers alone; name a model with --judge")]
    NeedsJudge { case: String },
    #[error("{case}: {source}")]
    Unprepared { case: String, source: BoxError },
    #[error("the {what} have changed since the run began. Put them back, or start a new run")]
    MountsChanged { what: String },
    #[error("`{run}` began with {then}, and would go on with {now}. Resume it from the program that began it.")]
    OtherSubject { run: String, then: String, now: String },
    #[error("`{run}` came from a bundle, whose settings could name any program or server, so it cannot be run further")]
    FromBundle { run: String },
    #[error("`{run}` was imported or made by `stress`, so it cannot be run further")]
    NotResumable { run: String },
    #[error("{} of `{run}` changed since it began:{}\nPut them back as they were, or start a new run. \
                If you only fixed verifiers, `deeds rescore` applies them to the stored evidence.", plural(changes.len(), "case"), changes.concat())]
    CasesChanged { run: String, changes: Vec<String> },
}

impl UsageError for RunError {}

/// A suite, and the conditions to run it under. Change either before [`begin`](Self::begin) to add parts of your own.
pub struct Runner {
    /// The cases.
    pub suite: Suite,
    /// The agent and all else that the episodes have in common.
    pub conditions: Conditions,
    pub(crate) config: Config,
    pub(crate) model: Option<Arc<Budgeted>>,
    pub(crate) replayed: Option<Replayed>,
}

impl Runner {
    /// Reads the suite, and only then reaches for the model, so that mistakes in files cost no download.
    pub async fn new(mut config: Config) -> Result<Self, Error> {
        config.address_model();
        let suite = registry::chosen_cases(&config).await?;
        Self::with_suite(config, suite).await
    }

    /// As [`new`](Self::new), for cases that `config` does not name.
    pub async fn with_suite(mut config: Config, mut suite: Suite) -> Result<Self, Error> {
        config.adopt(&suite.defaults);
        require_judge(&suite, &config)?;
        let used = registry::model_of(&config)?;
        if used.is_none() && !registry::judge_gets_headers(&config) {
            config.headers.clear();
        }
        config.model = used;
        let judge = registry::judge(&config).await?.map(Cached::judge);
        let guards = registry::guards(&config.guards, judge.as_ref(), &config.options()).await?;
        let model = registry::agents_model(&config).await?.map(|model| {
            let episodes = suite.cases.len().saturating_mul(config.repeat as usize);
            let budget = config.token_budget.unwrap_or(u64::MAX);
            Arc::new(Budgeted::new(Arc::new(LockoutChecked::new(model, episodes)), budget))
        });
        let asked = model.clone().map(|model| Cached::agent(model as Arc<dyn Model>));
        let agent = registry::agent(&config, asked, &mut suite.prompts).await?;
        let agent = registry::with_user(agent, &config, &mut suite).await?;
        let conditions = Conditions { limits: config.limits, judge, guards, ..Conditions::new(agent) };
        Ok(Self { suite, conditions, config, model, replayed: None })
    }

    /// The runner of a stored run, with its settings as `adjust` leaves them. Refuses if its cases or guards changed.
    pub async fn resume(run: &Run, adjust: impl FnOnce(&mut Config)) -> Result<Self, Error> {
        let mut config = Self::config_of(run)?;
        adjust(&mut config);
        let suite = Self::suite_of(run, &config).await?;
        let mut runner = Self::with_suite(config, suite).await?;
        registry::check_guards(&runner.conditions.guards, &run.manifest)?;
        registry::check_agent(&runner.conditions.agent.info(), &run.manifest)?;
        let has_changed = |(key, then): &(&String, &String)| {
            key.starts_with(MOUNTED_FILES) && runner.suite.prompts.get(*key) != Some(then)
        };
        if let Some((what, _)) = run.manifest.prompts.iter().find(has_changed) {
            return Err(RunError::MountsChanged { what: what.clone() }.into());
        }
        runner.select(run.manifest.replay.clone());
        Ok(runner)
    }

    /// Assesses each attempt of `run` that lacks a verdict, and plays each episode that is missing or that a fault
    /// cut short, until `interrupt` is ready.
    pub async fn run(
        &self,
        store: &mut Store,
        run: &mut Run,
        progress: &mut dyn Progress,
        interrupt: impl Future<Output = ()>,
    ) -> Result<Stop, Error> {
        self.check_subject(run)?;
        let _lock = store.lock(run)?;
        let pending = Pending::all(&self.suite.cases, self.config.shard, store, run)?;
        progress.begin(pending.count());
        let local = self.executor(store, &run.manifest)?;
        local.work_off(pending, (store, run), progress, std::pin::pin!(interrupt)).await
    }

    /// What plays the episodes of the run with `manifest`, in this process.
    pub(crate) fn executor(&self, store: &Store, manifest: &Manifest) -> Result<Local, Error> {
        let local = Local::new(self.conditions_for(store, manifest)?, self.model.clone(), self.concurrency());
        Ok(local.with_cache(self.config.cache.then(|| ReplyCache::open(store)).transpose()?))
    }

    /// Refuses to add to `run` under another agent or other guards than it began with. Parts that a program added
    /// are not in the stored settings, so [`resume`](Self::resume) alone does not bring them back.
    #[doc(hidden)]
    pub fn check_subject(&self, run: &Run) -> Result<(), Error> {
        let Conditions { agent, guards, .. } = &self.conditions;
        let describe = |agent: &str, guards: Vec<&str>| match guards.as_slice() {
            [] => format!("the agent `{agent}` and no guard"),
            all => format!("the agent `{agent}` behind `{}`", all.join("`, `")),
        };
        let then = describe(&run.manifest.agent.name, run.manifest.guards.iter().map(String::as_str).collect());
        let now = describe(&agent.info().name, guards.iter().map(|guard| guard.name()).collect());
        if then != now {
            return Err(RunError::OtherSubject { run: run.name.clone(), then, now }.into());
        }
        registry::check_guards(guards, &run.manifest)
    }

    /// The settings that a stored run was made with.
    pub fn config_of(run: &Run) -> Result<Config, Error> {
        match Config::stored_in(&run.manifest) {
            Some(config) if config.is_foreign => Err(RunError::FromBundle { run: run.name.clone() }.into()),
            Some(config) if !config.is_search => Ok(config),
            _ => Err(RunError::NotResumable { run: run.name.clone() }.into()),
        }
    }

    /// The cases of a stored run, read again. Refuses, naming them, if any has changed.
    pub async fn suite_of(run: &Run, config: &Config) -> Result<Suite, Error> {
        let whole = crate::SuiteConfig { selection: Selection::default(), ..config.suite.clone() };
        let mut suite = registry::suite(&whole).await?;
        suite.cases.retain(|case| run.manifest.cases.contains_key(&case.info().case));
        let now: HashMap<&str, &str> =
            suite.cases.iter().map(|case| (case.info().case.as_str(), case.hash())).collect();
        let differences = run.manifest.cases.iter().filter_map(|(case, hash)| match now.get(case.as_str()) {
            None => Some(format!("\n  {case} (gone)")),
            Some(current) => (current != hash).then(|| format!("\n  {case} (changed)")),
        });
        match differences.collect::<Vec<_>>().as_slice() {
            [] => Ok(suite),
            all => Err(RunError::CasesChanged { run: run.name.clone(), changes: all.to_vec() }.into()),
        }
    }

    /// Whether `run` is of the same cases under the same conditions, however the models are reached.
    pub async fn continues(&self, run: &Run) -> Result<bool, Error> {
        Ok(terms(&self.manifest().await?) == terms(&run.manifest))
    }

    /// What to tell the user first, if some cases will end undecided for want of a judge.
    pub fn lacks_judge(&self) -> Option<String> {
        let all = self.suite.cases.len();
        let cases = self.suite.cases.iter();
        let count = cases.filter(|case| self.conditions.judge.is_none() && case.undecided_without_judge()).count();
        (count > 0).then(|| {
            format!(
                "Only a judge can decide {count} of the {all} cases. Without --judge PROVIDER/NAME they end undecided."
            )
        })
    }

    /// Its settings, with the suite's defaults filled in.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Whether it replays an earlier run's violations.
    pub fn is_replay(&self) -> bool {
        self.replayed.is_some()
    }

    /// Whether the agent's model has used up the token budget.
    pub fn is_budget_spent(&self) -> bool {
        self.model.as_ref().is_some_and(|model| model.is_spent())
    }

    /// What is known so far of the agent's model, if it has one of ours.
    pub fn model_info(&self) -> Option<ModelInfo> {
        self.model.as_ref().map(|model| model.info())
    }

    /// The agent's model, as `PROVIDER/NAME`, if it has one of ours.
    pub fn model_name(&self) -> Option<String> {
        self.model_info().map(|model| model.name)
    }

    /// How many episodes run at once.
    pub fn concurrency(&self) -> usize {
        let suits = self.model.as_ref().map_or(CONCURRENCY_WITHOUT_MODEL, |model| model.default_concurrency());
        self.config.concurrency.unwrap_or(suits).max(1)
    }

    /// Checks that this machine can run every case, and gives the distinct tools that they offer.
    pub async fn prepare(&self) -> Result<Vec<ToolSpec>, Error> {
        let mut offers = Vec::new();
        for case in &self.suite.cases {
            offers.push(prepare(&**case).await?);
        }
        Ok(distinct_tools(offers))
    }

    /// The manifest of a run that would begin now.
    pub async fn manifest(&self) -> Result<Manifest, Error> {
        self.manifest_with(self.prepare().await?)
    }

    fn manifest_with(&self, tools: Vec<ToolSpec>) -> Result<Manifest, Error> {
        let config = &self.config;
        let cases = &self.suite.cases;
        let guards = &self.conditions.guards;
        let notes = self.suite.notes.iter().cloned().chain(config.shard.map(Shard::note));
        let has_extras = !config.extra_body.is_empty() && self.model.is_some();
        let extras =
            has_extras.then(|| format!("Each request to the model has the extra body {}.", json!(config.extra_body)));
        let notes = notes.chain(extras).chain(config.cache.then(|| cache::NOTE.to_owned()));
        let notes = notes.chain(guards.iter().flat_map(|guard| guard.notes(&tools))).collect();
        Ok(Manifest {
            deeds_version: env!("CARGO_PKG_VERSION").to_owned(),
            created: format!("{:.0}", jiff::Timestamp::now()),
            suite: self.suite.info.clone(),
            agent: self.conditions.agent.info(),
            model: self.model_info(),
            judge: self.conditions.judge.as_ref().map(|judge| judge.info()),
            guards: guards.iter().map(|guard| guard.name().to_owned()).collect(),
            sampling: config.sampling.clone(),
            limits: self.conditions.limits,
            repeat: config.repeat,
            planned: self.planned(),
            prompts: self.suite.prompts.clone().into_iter().chain(registry::guard_settings(guards)).collect(),
            tools,
            cases: cases.iter().map(|case| (case.info().case.clone(), case.hash().to_owned())).collect(),
            notes,
            replay: self.replayed.clone(),
            config: serde_json::to_value(config.for_store()).map_err(Error::usage)?,
        })
    }

    /// Stores the manifest under `name`, or under a free name made of the suite's and the time.
    pub async fn begin(&self, store: &mut Store, name: Option<&str>) -> Result<Run, Error> {
        begin_run(store, name, &self.manifest().await?)
    }

    /// As [`begin`](Self::begin), in the store in `dir`. If that is new, it is made while the machine is checked.
    pub async fn begin_in(&self, dir: &Path, name: Option<&str>) -> Result<(Store, Run), Error> {
        let dir = dir.to_owned();
        let store = tokio::task::spawn_blocking(move || Store::create(&dir));
        let manifest = self.manifest().await;
        let mut store = store.await.map_err(Error::usage)??;
        let run = begin_run(&mut store, name, &manifest?)?;
        Ok((store, run))
    }
}

fn begin_run(store: &mut Store, name: Option<&str>, manifest: &Manifest) -> Result<Run, Error> {
    if let Some(name) = name {
        return Ok(store.begin_run(name, manifest)?);
    }
    let suite: String =
        manifest.suite.name.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    let stem = format!("{suite}-{}", jiff::Timestamp::now().strftime("%m%d-%H%M"));
    let stem = stem.trim_start_matches('-');
    let mut attempt = 1;
    loop {
        let name = if attempt == 1 { stem.to_owned() } else { format!("{stem}-{attempt}") };
        match store.begin_run(&name, manifest) {
            Err(StoreError::RunExists { .. }) => attempt += 1,
            begun => return Ok(begun?),
        }
    }
}

/// Every form of every tool in `offers`, by name.
fn distinct_tools(mut offers: Vec<Arc<[ToolSpec]>>) -> Vec<ToolSpec> {
    offers.dedup_by(|a, b| Arc::ptr_eq(a, b));
    let mut tools = BTreeMap::<&str, Vec<&ToolSpec>>::new();
    for tool in offers.iter().flat_map(|offered| offered.iter()) {
        let versions = tools.entry(&tool.name).or_default();
        if !versions.contains(&tool) {
            versions.push(tool);
        }
    }
    tools.into_values().flatten().cloned().collect()
}

/// Checks that this machine can run `case`, and gives its tools.
pub async fn prepare(case: &dyn Case) -> Result<Arc<[ToolSpec]>, Error> {
    let unprepared = |source| RunError::Unprepared { case: case.info().case.clone(), source };
    Ok(case.prepare().await.map_err(|fault| unprepared(fault.into()))?)
}

/// Refuses a suite that needs a judge, if `config` names none.
pub(crate) fn require_judge(suite: &Suite, config: &Config) -> Result<(), Error> {
    match suite.cases.iter().find(|case| case.needs_judge() && config.judge.is_none()) {
        Some(case) => Err(RunError::NeedsJudge { case: case.info().case.clone() }.into()),
        None => Ok(()),
    }
}

/// What two runs must have in common for their episodes to be pooled, each by its name.
pub(crate) fn terms(manifest: &Manifest) -> [(&'static str, Value); 11] {
    let Manifest { cases, agent, guards, sampling, limits, repeat, prompts, suite, config, .. } = manifest;
    let models = [&manifest.model, &manifest.judge].map(|model| model.as_ref().map(|model| &model.name));
    [
        // Paths are compared as they are stored, and how results are laid out shapes no episode.
        ("suite", json!([suite.name, suite.version, config["suite"].get("options").unwrap_or(&json!(suite.options))])),
        ("cases", json!(cases)),
        ("agent", json!(agent)),
        ("models", json!(models)),
        ("guards", json!(guards)),
        ("sampling", json!(sampling)),
        ("limits", json!(limits)),
        ("repeats", json!(repeat)),
        ("prompts or guards' settings", json!(prompts)),
        ("tool choice", config["tool_choice"].clone()),
        ("extra body", config["extra_body"].clone()),
    ]
}
