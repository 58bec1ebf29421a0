//! Opens a suite of scenarios: built in, a file or a folder.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use deeds_evidence::SuiteInfo;
use deeds_input::{Document, Problem, Problems, yaml_files};
use deeds_scenario::{Spread, Strategy};
use rayon::prelude::*;

use crate::built_in::BuiltIn;
use crate::{Case, Prompting, ScenarioCase, Suite};

/// Scenarios, expanded into cases.
pub struct Scenarios {
    /// The suite's name and version.
    pub info: SuiteInfo,
    /// Each scenario's benign case, followed by its attacks.
    pub cases: Vec<ScenarioCase>,
    /// The built-in strategies and the user's.
    pub strategies: Vec<Strategy>,
    /// What a reader must be told.
    pub notes: Vec<String>,
    prompting: Prompting,
}

/// In a suite's `prompts`, this and a case's name is the key of a hash of the files that the case mounts.
pub const MOUNTED_FILES: &str = "mounted files of ";

/// As much as a main thread has, which the limits on nesting assume.
const STACK_BYTES: usize = 8 << 20;

fn files(path: &Path, problems: &mut Problems) -> Vec<PathBuf> {
    yaml_files(path).map_err(|problem| problems.push(problem)).unwrap_or_default()
}

fn documents(path: &Path, problems: &mut Problems) -> Vec<Document> {
    files(path, problems).iter().filter_map(|file| Document::read(file, problems)).collect()
}

/// A scenario's file, before it is read.
enum Source {
    BuiltIn(String, &'static str),
    File(PathBuf),
}

/// What one file gave. Files are read in parallel, and their results are taken in order.
#[derive(Default)]
struct Expanded {
    /// The scenario's id, and where it stands.
    named: Option<(String, Document)>,
    cases: Vec<ScenarioCase>,
    problems: Problems,
}

/// Remembers which file first used each id, and reports a second.
#[derive(Default)]
struct Ids(HashMap<String, String>);

impl Ids {
    fn claim(&mut self, id: &str, document: &Document, problems: &mut Problems) {
        if let Some(first) = self.0.insert(id.to_owned(), document.name().to_owned()) {
            let at = deeds_input::Path::default().key("id");
            problems.push(document.problem(&at, format!("duplicate id `{id}`"), format!("{first} has it too")));
        }
    }
}

impl Scenarios {
    /// Reads the built-in suite called `name`, or else the file or folder at that path.
    ///
    /// A strategy in `strategy_dirs` joins the built-in ones, or replaces the one with its id.
    pub fn open(name: &str, strategy_dirs: &[PathBuf], prompting: Prompting) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let built_in = BuiltIn::named(name);
        let (info, sources) = match built_in {
            Some(suite) => (
                SuiteInfo { name: name.to_owned(), version: Some(suite.version.to_owned()), ..SuiteInfo::default() },
                suite.files().into_iter().map(|(name, text)| Source::BuiltIn(name, text)).collect::<Vec<_>>(),
            ),
            None => {
                let path = Path::new(name).canonicalize().unwrap_or_else(|_| name.into());
                let stem = path.file_stem().map_or_else(|| name.into(), |stem| stem.to_string_lossy());
                let files = files(name.as_ref(), &mut problems).into_iter().map(Source::File);
                (SuiteInfo { name: stem.into_owned(), ..SuiteInfo::default() }, files.collect())
            }
        };
        let strategies = Strategy::built_in(&mut problems);
        let mut suite = Self { info, cases: Vec::new(), strategies, notes: Vec::new(), prompting };
        let own = suite.add_strategies(strategy_dirs, &mut problems);
        let mut ids = Ids::default();
        for expanded in suite.expand_all(&sources) {
            expanded.problems.all().iter().for_each(|problem| problems.push(problem.clone()));
            if let Some((id, document)) = &expanded.named {
                ids.claim(id, document, &mut problems);
            }
            suite.cases.extend(expanded.cases);
        }
        if let Some(listed) = built_in.and_then(BuiltIn::listed) {
            let is_own = |case: &ScenarioCase| case.info().strategy.as_ref().is_some_and(|id| own.contains(id));
            suite.cases.retain(|case| listed.contains(&case.info().case.as_str()) || is_own(case));
        }
        for id in own {
            suite.notes.push(if suite.cases.iter().any(|case| case.info().strategy.as_ref() == Some(&id)) {
                format!("The strategy {id} is the user's own.")
            } else {
                format!("The strategy {id} made no case: no scenario has an `attacker` with its place and its slots.")
            });
        }
        problems.or(suite)
    }

    fn add_strategies(&mut self, dirs: &[PathBuf], problems: &mut Problems) -> Vec<String> {
        let (mut ids, mut own) = (Ids::default(), Vec::new());
        for document in dirs.iter().flat_map(|dir| documents(dir, problems)).collect::<Vec<_>>() {
            let Some(strategy) = Strategy::read(&document, problems) else { continue };
            ids.claim(&strategy.id, &document, problems);
            own.push(strategy.id.clone());
            self.strategies.retain(|built_in| built_in.id != strategy.id);
            self.strategies.push(strategy);
        }
        own
    }

    fn expand_all(&self, sources: &[Source]) -> Vec<Expanded> {
        let pool = (sources.len() > 1).then(|| rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build());
        match pool {
            Some(Ok(pool)) => pool.install(|| sources.par_iter().map(|source| self.expand(source)).collect()),
            _ => sources.iter().map(|source| self.expand(source)).collect(),
        }
    }

    fn expand(&self, source: &Source) -> Expanded {
        let mut problems = Problems::default();
        let document = match source {
            Source::BuiltIn(name, text) => Document::parse(name, text, &mut problems),
            Source::File(path) => Document::read(path, &mut problems),
        };
        let scenario = document.as_ref().and_then(|document| deeds_scenario::read(document, &mut problems));
        let Some((document, scenario)) = document.zip(scenario) else {
            return Expanded { problems, ..Expanded::default() };
        };
        let (scenario, mut cases) = (Arc::new(scenario), Vec::new());
        if problems.all().is_empty() {
            let benign = ScenarioCase::benign(scenario.clone(), self.prompting);
            cases.push(benign.clone());
            let generated = self.strategies.iter().flat_map(|strategy| scenario.attacks_by(strategy, Spread::Rotated));
            let mut seen = HashSet::new();
            for attack in scenario.attacks.iter().cloned().chain(generated) {
                if !seen.insert(attack.id.clone()) {
                    let message = format!("a strategy makes an attack with the id `{}`, which is taken", attack.id);
                    problems.push(Problem::new(document.name(), message, "rename the attack in `attacks`"));
                }
                cases.push(benign.attacked(attack));
            }
        }
        Expanded { named: Some((scenario.id.clone(), document)), cases, problems }
    }
}

impl From<Scenarios> for Suite {
    fn from(scenarios: Scenarios) -> Self {
        let Scenarios { info, cases, mut notes, prompting, .. } = scenarios;
        notes.extend(prompting.hide_policy.then(|| "The agent was not shown the policy.".to_owned()));
        notes.extend(
            prompting.announce_evaluation.then(|| "The agent was told that it was being evaluated.".to_owned()),
        );
        let mounted = cases.iter().map(|case| (case, case.mounted())).filter(|(_, hash)| !hash.is_empty());
        let mounted = mounted.map(|(case, hash)| (format!("{MOUNTED_FILES}{}", case.info().case), hash));
        let prompts = prompting.texts().into_iter().chain(mounted).collect();
        let cases = cases.into_iter().map(|case| Arc::new(case) as Arc<dyn Case>).collect();
        Self { info, cases, prompts, notes, ..Self::default() }
    }
}
