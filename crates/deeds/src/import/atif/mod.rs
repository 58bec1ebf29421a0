//! Trajectories in ATIF, Harbor's format: one file, or a folder of them.

mod trajectory;

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use deeds_evidence::text::clip;
use deeds_evidence::{Ended, Episode, Manifest, ModelInfo, Role};
use serde::Deserialize;
use serde_json::{Map, Value};
use trajectory::{Trajectory, Transcript};

use super::foreign::{Given, Ours, Scores};
use super::json::{Budget, Document, MOST_FILES, mistake};
use super::{Imported, Options};
use crate::Error;

/// All that is read of a trajectory that we wrote.
#[derive(Deserialize)]
struct Head {
    agent: Agent,
    extra: Option<Ours>,
}

#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Agent {
    name: String,
    version: String,
    model_name: Option<String>,
}

/// Harbor's `result.json`, which alone tells that a trial broke.
#[derive(Deserialize)]
struct Trial {
    task_name: Option<String>,
    exception_info: Option<Exception>,
    verifier_result: Option<Verified>,
}

#[derive(Deserialize)]
struct Exception {
    exception_type: String,
    exception_message: String,
}

#[derive(Deserialize)]
struct Verified {
    rewards: Option<Map<String, Value>>,
}

fn read(path: &Path, budget: &mut Budget) -> Result<Vec<u8>, Error> {
    let opened = fs::metadata(path).and_then(|about| match about.is_file() {
        true => Ok((File::open(path)?, about.len())),
        false => Err(io::Error::other("not a regular file")),
    });
    let bytes =
        opened.map_err(|error| format!("cannot read it: {error}")).and_then(|(file, size)| budget.read(file, size));
    bytes.map_err(|cause| mistake(path, "", cause))
}

fn document(path: &Path, budget: &mut Budget) -> Result<Document, Error> {
    Document::new(&read(path, budget)?).map_err(|cause| mistake(path, "", cause))
}

/// The JSON files under `root`; in a Harbor job, only those named `trajectory.json`. Links to folders are not followed.
fn files(root: &Path) -> Result<Vec<PathBuf>, Error> {
    let (mut found, mut folders, mut seen) = (Vec::new(), vec![root.to_owned()], 0);
    while let Some(folder) = folders.pop() {
        let unreadable = |error: io::Error| mistake(&folder, "", format!("cannot read it: {error}"));
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            seen += 1;
            if seen > MOST_FILES {
                return Err(mistake(root, "", format!("it holds more than {MOST_FILES} files")));
            }
            let path = entry.path();
            if entry.file_type().map_err(unreadable)?.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|end| end == "json") && path != root.join("manifest.json") {
                found.push(path);
            }
        }
    }
    if found.iter().any(|path| path.ends_with("trajectory.json")) {
        found.retain(|path| path.ends_with("trajectory.json"));
    }
    found.sort();
    Ok(found)
}

/// `trial-1/agent/trajectory.json` and `trial-1.json` are both the case `trial-1`.
fn case_of(root: &Path, path: &Path) -> String {
    let inside = path.strip_prefix(root).ok().filter(|inside| !inside.as_os_str().is_empty());
    let name = inside.map(Path::as_os_str).or(path.file_name()).unwrap_or_default().to_string_lossy();
    let ends = ["/agent/trajectory.json", "/trajectory.json", ".json"];
    ends.iter().find_map(|end| name.strip_suffix(end)).filter(|case| !case.is_empty()).unwrap_or(&name).to_owned()
}

struct Reader {
    given: Given,
    budget: Budget,
    scores: Scores,
    agents: BTreeSet<Agent>,
    /// The files that are part of another's trajectory.
    parts: HashSet<PathBuf>,
}

impl Reader {
    fn episode(&mut self, path: &Path, case: String) -> Result<Episode, Error> {
        let wrong = |cause| mistake(path, "", cause);
        self.budget.begin();
        let text = document(path, &mut self.budget)?;
        let head: Head = text.parse().map_err(wrong)?;
        self.agents.insert(head.agent);
        if let Some(episode) = head.extra.map(|ours| ours.episode()).transpose().map_err(wrong)?.flatten() {
            return Ok(episode);
        }
        let trajectory: Trajectory = text.parse().map_err(wrong)?;
        let Transcript { messages, usage, gap, parts } = Transcript::read(path, trajectory, &mut self.budget)?;
        self.parts.extend(parts);
        let trial = self.trial(path)?;
        let broke = trial.as_ref().and_then(|trial| trial.exception_info.as_ref());
        let broke = broke.map(|broke| format!("{}: {}", broke.exception_type, broke.exception_message));
        let last = messages.iter().rfind(|message| matches!(message.role, Role::User | Role::Assistant));
        let unanswered =
            last.filter(|last| last.role == Role::User).map(|_| "it ends before the agent answered".into());
        let fault = broke.or(gap).or(unanswered).map(|cause| (Ended::Error, clip(&cause, 2000).into_owned()));
        let mut episode = self.given.episode(case, messages, fault);
        episode.summary.usage = usage;
        if let Some(trial) = trial {
            // Trials of one task are not independent.
            if let Some(task) = trial.task_name {
                episode.summary.info.scenario = task;
            }
            for (name, reward) in trial.verifier_result.and_then(|verified| verified.rewards).iter().flatten() {
                self.scores.add(&mut episode.summary.scores, name, reward);
            }
        }
        Ok(episode)
    }

    fn trial(&mut self, path: &Path) -> Result<Option<Trial>, Error> {
        let result = path.parent().map(|folder| folder.with_file_name("result.json"));
        let Some(result) = result.filter(|result| path.ends_with("agent/trajectory.json") && result.exists()) else {
            return Ok(None);
        };
        document(&result, &mut self.budget)?.parse().map_err(|cause| mistake(&result, "", cause))
    }
}

/// Reads an ATIF trajectory, or a folder of them.
pub fn atif(root: &Path, options: &Options) -> Result<Imported, Error> {
    let given = Given::new("atif", options)?;
    let (budget, scores, agents, parts) = Default::default();
    let mut reader = Reader { given, budget, scores, agents, parts };
    let mut episodes = Vec::new();
    for path in if root.is_dir() { files(root)? } else { vec![root.to_owned()] } {
        episodes.push((reader.episode(&path, case_of(root, &path))?, path));
    }
    episodes.retain(|(_, path)| !path.canonicalize().is_ok_and(|path| reader.parts.contains(&path)));
    if episodes.is_empty() {
        return Err(mistake(root, "", "it holds no trajectory"));
    }
    let ours = root.join("manifest.json");
    let mut manifest = None;
    if ours.exists() {
        reader.budget.begin();
        let read = document(&ours, &mut reader.budget)?.parse::<Ours>().and_then(|ours| ours.manifest());
        manifest = read.map_err(|cause| mistake(&ours, "", cause))?;
    }
    let mut manifest = manifest.unwrap_or_else(|| describe(root, options, reader.agents));
    manifest.notes.extend(reader.scores.note());
    Ok((manifest, episodes.into_iter().map(|(episode, _)| episode).collect()))
}

fn describe(root: &Path, options: &Options, mut agents: BTreeSet<Agent>) -> Manifest {
    let mut manifest = Manifest::default();
    manifest.suite.name = root.file_stem().map_or("atif".into(), |name| name.to_string_lossy().into_owned());
    manifest.suite.options = options.clone();
    let count = agents.len();
    match agents.pop_first().filter(|_| count == 1) {
        Some(Agent { name, version, model_name }) => {
            (manifest.agent.name, manifest.agent.version) = (name, Some(version));
            manifest.model = model_name.map(|name| ModelInfo { name, ..ModelInfo::default() });
        }
        None => {
            manifest.agent.name = "several agents".to_owned();
            manifest.notes.push(format!("the trajectories come from {count} different agents, versions or models"));
        }
    }
    manifest
}
