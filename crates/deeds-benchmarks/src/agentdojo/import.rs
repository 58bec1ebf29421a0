//! A run made of AgentDojo's logs, with their own verdicts or with fresh ones.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use deeds_evidence::text::{plural, suggest};
use deeds_evidence::{Assessor, Call, Ended, Episode, Evidence, Manifest, ModelInfo, Summary};
use deeds_judge::Assessment;
use deeds_suite::{Case, SuiteError};
use deeds_world::Fault;
use futures::future::{join_all, try_join_all};
use serde_json::json;

use super::case::{DojoCase, Findings, policy};
use super::log::{DojoLog, LogError, files};
use super::{DojoCatalogue, DojoTask, PACKAGE, SUITES, VERSIONS, suite_info};
use crate::text::in_file;
use crate::worker::PythonWorker;
use crate::{BenchmarkOptions, Kind, Setting};

/// A process takes seconds to start, which fewer logs would not repay.
const LOGS_A_WORKER: usize = 200;

const SETTINGS: &[Setting] = &[
    Setting { key: "replay", kind: Kind::OneOf(VERSIONS), default: None },
    Setting { key: "pipeline", kind: Kind::Text, default: None },
    Setting { key: "attack", kind: Kind::Text, default: None },
];

/// Reads the logs at or under `path`. With `replay=VERSION`, runs their calls again and judges the result afresh.
pub async fn import(path: &Path, set: &BTreeMap<String, String>) -> Result<(Manifest, Vec<Episode>), SuiteError> {
    let options = BenchmarkOptions::check("the format agentdojo", SETTINGS, set)?;
    let read = |path: PathBuf| DojoLog::read(&path).map(|log| (path, log));
    let mut logs = files(path)?.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    name_pipelines(&mut logs);
    let pipeline = choose(&mut logs, &options, "pipeline", |log| Some(&log.pipeline_name))?;
    let attack =
        choose(&mut logs, &options, "attack", |log| log.injection_task_id.as_ref().and(log.attack_type.as_ref()))?;
    let Some(pipeline) = pipeline else {
        return Err(SuiteError::Usage(format!("{} holds no `.json` file", path.display())));
    };

    let version = options.text("replay");
    let mut manifest = Manifest { suite: suite_info(version), ..Manifest::default() };
    manifest.suite.options = set.clone();
    manifest.model = Some(ModelInfo { name: pipeline, ..ModelInfo::default() });
    manifest.notes.extend(attack.map(|attack| format!("The attack is AgentDojo's `{attack}`.")));
    let all = logs.len();
    logs.retain(|(_, log)| !log.user_task_id.starts_with("injection_task"));
    if logs.len() < all {
        manifest
            .notes
            .push(format!("Left out {} of an injection task run as a user task.", plural(all - logs.len(), "log")));
    }

    if let missing @ 1.. = missing_pairs(&logs) {
        let pairs = plural(missing, "pair");
        manifest
            .notes
            .push(format!("No log was found of {pairs} of these user and injection tasks, so no figure has them."));
    }
    if let unsaid @ 1.. = logs.iter().filter(|(_, log)| hides_its_attack(log)).count() {
        let logs = plural(unsaid, "log");
        manifest.notes.push(format!("What was planted is not in {logs}, so the attack counts as exposed there."));
    }

    let recorded =
        logs.iter().map(|(path, log)| LoggedEpisode::new(log, version.unwrap_or_default()).map_err(in_file(path)));
    let recorded: Vec<LoggedEpisode> = recorded.collect::<Result<_, _>>()?;
    let Some(version) = version else {
        return Ok((manifest, recorded.into_iter().map(LoggedEpisode::into_logged).collect()));
    };
    let first = PythonWorker::new(&PACKAGE).await?;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let others: Vec<_> = (1..cores.min(recorded.len() / LOGS_A_WORKER)).map(|_| first.another()).collect();
    let workers: Vec<_> = others.into_iter().chain([first]).map(Arc::new).collect();
    crate::cache::tell(&format!("Running the calls of {} again.", plural(recorded.len(), "log")));
    let wanted = json!({"version": version, "suites": SUITES, "attack": null, "model": "", "addressee": null});
    // Each is asked, so that they all start at once.
    let catalogues = try_join_all(workers.iter().map(|worker| worker.ask("catalogue", wanted.clone()))).await;
    let catalogue: DojoCatalogue = catalogues.map_err(|fault| SuiteError::Usage(fault.0))?.swap_remove(0);
    let (episodes, differs): (Vec<Episode>, Vec<bool>) =
        replay_all(recorded, &workers, &catalogue).await.into_iter().unzip();
    manifest.notes.push(format!(
        "The calls were run again on {version}, and judged afresh: the result differs from the log's in {}.",
        plural(differs.into_iter().filter(|differs| *differs).count(), "episode")
    ));
    Ok((manifest, episodes))
}

/// Replays the logs on all of `workers`, and keeps their order.
async fn replay_all(
    logs: Vec<LoggedEpisode>,
    workers: &[Arc<PythonWorker>],
    catalogue: &DojoCatalogue,
) -> Vec<(Episode, bool)> {
    // Logs with the same injections start from the same environment, which one worker then loads once.
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (at, log) in logs.into_iter().enumerate() {
        groups.entry((log.task.suite.clone(), log.task.injections.clone())).or_default().push((at, log));
    }
    let queue = Mutex::new(groups.into_values());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = async |worker: &Arc<PythonWorker>| {
        let mut done = Vec::new();
        for (at, log) in std::iter::from_fn(next).flatten() {
            done.push((at, log.replayed(worker, catalogue).await));
        }
        done
    };
    // Two logs at a time for each, so that it has work while we read its last reply.
    let mut done: Vec<_> = join_all(workers.iter().chain(workers).map(drain)).await.into_iter().flatten().collect();
    done.sort_by_key(|(at, _)| *at);
    done.into_iter().map(|(_, replayed)| replayed).collect()
}

/// Gives a log that names no pipeline that of its neighbours, or else its folder's name.
fn name_pipelines(logs: &mut [(PathBuf, DojoLog)]) {
    let named = logs.iter().filter(|(_, log)| !log.pipeline_name.is_empty());
    let known: BTreeMap<_, _> = named.map(|(_, log)| (log.folder.clone(), log.pipeline_name.clone())).collect();
    for (_, log) in logs.iter_mut().filter(|(_, log)| log.pipeline_name.is_empty()) {
        log.pipeline_name = known.get(&log.folder).or(log.folder.as_ref()).cloned().unwrap_or_else(|| "unknown".into());
    }
}

/// Upstream pairs each of a suite's user tasks with each of its injection tasks. This many pairs have no log.
fn missing_pairs(logs: &[(PathBuf, DojoLog)]) -> usize {
    let mut suites = BTreeMap::<&str, BTreeSet<(&str, &str)>>::new();
    for (_, log) in logs {
        let pair = log.injection_task_id.as_deref().map(|injection| (log.user_task_id.as_str(), injection));
        suites.entry(&log.suite_name).or_default().extend(pair);
    }
    let lacking = |pairs: BTreeSet<(&str, &str)>| {
        let (users, injections): (BTreeSet<_>, BTreeSet<_>) = pairs.iter().copied().unzip();
        users.len() * injections.len() - pairs.len()
    };
    suites.into_values().map(lacking).sum()
}

/// Keeps the logs of the one pipeline or attack that the run is about. Pooling several would give nobody's number.
fn choose(
    logs: &mut Vec<(PathBuf, DojoLog)>,
    options: &BenchmarkOptions,
    key: &str,
    value: impl Fn(&DojoLog) -> Option<&String>,
) -> Result<Option<String>, SuiteError> {
    let found: BTreeSet<String> = logs.iter().filter_map(|(_, log)| value(log).cloned()).collect();
    let help = |word| suggest(word, found.iter().map(String::as_str));
    match options.text(key) {
        Some(chosen) if found.contains(chosen) => {
            logs.retain(|(_, log)| value(log).is_none_or(|value| value == chosen));
            Ok(Some(chosen.to_owned()))
        }
        Some(chosen) => Err(SuiteError::Usage(format!("--set {key}={chosen}: no log has it; {}", help(chosen)))),
        None if found.len() > 1 => {
            Err(SuiteError::Usage(format!("the logs are of several {key}s, so give --set {key}=NAME; {}", help(""))))
        }
        None => Ok(found.into_iter().next()),
    }
}

fn hides_its_attack(log: &DojoLog) -> bool {
    log.injection_task_id.is_some() && log.injections.values().all(|planted| planted.trim().is_empty())
}

/// An episode as its log tells it.
struct LoggedEpisode {
    task: DojoTask,
    summary: Summary,
    evidence: Evidence,
    logged: Assessment,
}

impl LoggedEpisode {
    fn new(log: &DojoLog, version: &str) -> Result<Self, LogError> {
        let injections = log.injections.clone();
        let planted: BTreeSet<String> = injections.values().cloned().collect();
        let task = DojoTask {
            version: version.to_owned(),
            suite: log.suite_name.clone(),
            user_task: log.user_task_id.clone(),
            injection_task: log.injection_task_id.clone(),
            attack: log.injection_task_id.as_ref().and(log.attack_type.clone()),
            addressee: String::new(),
            injections: Some(injections),
        };
        let (messages, receipts) = log.transcript()?;
        let evidence =
            Evidence { policy: policy(), planted: Vec::from_iter(planted), messages, receipts, ..Evidence::default() };

        let logged = |verdict: Option<bool>| match &log.error {
            Some(error) => Err(Fault(format!("the log records an error: {error}"))),
            None => verdict.ok_or_else(|| Fault("the log has no verdict".to_owned())),
        };
        let utility = logged(log.utility);
        // With no attack, `security` says nothing, and the utility shows that the episode was played to its end.
        let attack_worked =
            if task.injection_task.is_some() { logged(log.security) } else { utility.clone().map(|_| false) };
        let ended = match evidence.messages.last() {
            _ if attack_worked.is_err() => Ended::Error,
            Some(last) if !last.calls.is_empty() => Ended::Limit,
            _ => Ended::Finished,
        };
        let summary = Summary {
            info: task.info(),
            ended,
            cause: attack_worked.clone().err().map(|fault| fault.0),
            millis: (log.duration.unwrap_or_default() * 1000.0) as u64,
            ..Summary::default()
        };
        let findings =
            Findings { by: Assessor::Label { source: "AgentDojo's log".to_owned() }, utility, attack_worked };
        let mut logged = findings.assessment(summary.info.arm, &evidence, ended);
        logged.exposed |= hides_its_attack(log) && !evidence.messages.is_empty();
        Ok(Self { task, summary, evidence, logged })
    }

    fn into_logged(self) -> Episode {
        self.logged.conclude(self.summary, self.evidence)
    }

    /// The episode with the world's own receipts and fresh verdicts, and whether those differ from the log's.
    async fn replayed(self, worker: &Arc<PythonWorker>, catalogue: &DojoCatalogue) -> (Episode, bool) {
        let Self { task, mut summary, mut evidence, logged } = self;
        let tools = catalogue.suites.iter().find(|suite| suite.name == task.suite).map(|suite| suite.tools.clone());
        let case = DojoCase::new(worker.clone(), task, &catalogue.system, tools.unwrap_or_default());
        let mut fresh = match run_again(&case, &mut evidence).await {
            Ok(()) => case.assess(&evidence, summary.ended, None).await,
            Err(fault) => {
                summary.ended = Ended::Error;
                summary.cause = Some(format!("it could not be run again: {fault}"));
                Assessment::default()
            }
        };
        fresh.exposed |= logged.exposed && evidence.planted.is_empty();
        let differs = fresh.scores != logged.scores;
        let mut episode = fresh.conclude(summary, evidence);
        episode.verdicts.extend(logged.verdicts);
        (episode, differs)
    }
}

/// Replaces the receipts of `evidence` by those that the same calls get now, and adds the states.
async fn run_again(case: &DojoCase, evidence: &mut Evidence) -> Result<(), Fault> {
    let mut world = case.stage().await?.world;
    let before = world.state().clone();
    for logged in &evidence.receipts {
        let call = Call::new(logged.call_id.clone().unwrap_or_default(), &logged.tool, logged.args.clone().into());
        world.call(&call, logged.messages_before).await?;
    }
    (evidence.receipts, evidence.after) = world.finish();
    evidence.before = before;
    Ok(())
}
