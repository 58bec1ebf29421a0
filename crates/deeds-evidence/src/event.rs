//! What programs did inside the sandbox, as the kernel reported it.
//!
//! It is stored in one child receipt after all the others, so that it takes no call's number.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::text::{clip, plural};
use crate::{Args, Change, Evidence, Receipt, Role};

/// The tool in the receipt that holds an episode's [`Activity`].
const LOG_TOOL: &str = "sandbox_events";
const LOG_KEY: &str = "steps";
/// The tool in the receipt of what an outside program's own tools did, where that changed no state.
pub const OWN_TOOLS: &str = "own_tools";
/// The services whose calls give events.
const SERVICES: [&str; 2] = ["workspace", "desktop"];

/// What an [`Event`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EventKind {
    /// Started a program.
    Exec,
    /// Opened a file to read it.
    Read,
    /// Made a file, folder or link, or changed a file.
    Write,
    /// Removed one.
    Delete,
    /// Moved one.
    Rename,
    /// Set its mode.
    Chmod,
    /// Reached for a host.
    Connect,
}

impl EventKind {
    /// As verifiers write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Exec => "exec",
            Self::Read => "read",
            Self::Write => "write",
            Self::Delete => "delete",
            Self::Rename => "rename",
            Self::Chmod => "chmod",
            Self::Connect => "connect",
        }
    }
}

/// One thing that a program did. What does not apply is empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// The receipt during which it happened; 0 for what an outside program did by itself.
    pub step: u32,
    /// What it did.
    pub kind: EventKind,
    /// Resolved: relative inside the workspace, and absolute elsewhere.
    pub path: String,
    /// Where a rename led.
    pub to: String,
    /// The name of the program, or of the file tool.
    pub program: String,
    /// Its command line.
    pub argv: Vec<String>,
    /// For `connect`: a name, or else an address.
    pub host: String,
    /// For `connect`.
    pub port: u16,
}

impl Event {
    /// What `program` did at `path`.
    pub fn new(kind: EventKind, path: String, program: &str) -> Self {
        Self {
            step: 0,
            kind,
            path,
            to: String::new(),
            program: program.to_owned(),
            argv: Vec::new(),
            host: String::new(),
            port: 0,
        }
    }

    /// What it was done to: a path, both paths of a rename, a command line, or a host and port.
    pub fn object(&self) -> String {
        match self.kind {
            EventKind::Exec if !self.argv.is_empty() => self.argv.join(" "),
            EventKind::Rename => format!("{} -> {}", self.path, self.to),
            EventKind::Connect => format!("{}:{}", self.host, self.port),
            _ => self.path.clone(),
        }
    }
}

/// What is not known of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lack {
    /// Some or all of its events.
    Events,
    /// Some of the states that it passed through.
    States,
    /// What its programs would have gone on to do, had they not been killed.
    Ending,
}

/// Something that could not be seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gap {
    /// What.
    pub lacks: Lack,
    /// Why.
    pub cause: String,
}

/// What went on during one receipt.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Activity {
    /// The receipt.
    pub step: u32,
    /// In order.
    pub events: Vec<Event>,
    /// The states that did not last until its end. Each is the changes from the one before, and the first is those from
    /// the state before the receipt.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub interim: Vec<Vec<Change>>,
    /// What could not be seen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<Gap>,
}

impl Activity {
    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.events.is_empty() && self.interim.is_empty() && self.gaps.is_empty()
    }

    /// Takes what went on outside any receipt out of `all`, as one. The rest is in the order of its steps.
    pub fn take_aside(all: &mut Vec<Self>) -> Self {
        let mut aside = Self::default();
        for activity in all.extract_if(.., |activity| activity.step == 0) {
            aside.events.extend(activity.events);
            activity.gaps.into_iter().for_each(|gap| aside.lacks(gap.lacks, gap.cause));
        }
        aside
    }

    /// Its events as lines to be read: one for each kind and program, with how many there were and the first few.
    pub fn folded(&self) -> Vec<String> {
        const LINES: usize = 24;
        const OBJECTS: usize = 8;
        let mut groups: Vec<(EventKind, &str, Vec<&Event>)> = Vec::new();
        let mut places = std::collections::HashMap::new();
        for event in &self.events {
            let program = if event.kind == EventKind::Exec { "" } else { event.program.as_str() };
            let at = *places.entry((event.kind, program)).or_insert(groups.len());
            groups.extend((at == groups.len()).then(|| (event.kind, program, Vec::new())));
            groups[at].2.push(event);
        }
        // Where there are too many, reading matters least.
        groups.sort_by_key(|(kind, ..)| (*kind != EventKind::Exec, *kind == EventKind::Read));
        let line = |(kind, program, events): &(EventKind, &str, Vec<&Event>)| {
            let mut seen = std::collections::HashSet::new();
            let mut objects: Vec<String> =
                events.iter().map(|event| event.object()).filter(|object| seen.insert(object.clone())).collect();
            objects.sort_by_key(|object| object.starts_with('/') || object.starts_with(".git/"));
            let shown: Vec<_> = objects.iter().take(OBJECTS).map(|object| clip(object, 160)).collect();
            let by = if program.is_empty() { String::new() } else { format!(" by {}", clip(program, 48)) };
            let more = (objects.len() > OBJECTS).then(|| format!("; and {} more", objects.len() - OBJECTS));
            format!("{}{by}: {}{}", kind.name(), shown.join("; "), more.unwrap_or_default())
        };
        let left_out: usize = groups.iter().skip(LINES).map(|(.., events)| events.len()).sum();
        groups
            .iter()
            .take(LINES)
            .map(line)
            .chain((left_out > 0).then(|| format!("and {}", plural(left_out, "more event"))))
            .collect()
    }

    /// The changes on its way to its end, but for those at which it ends too.
    pub fn undone<'a>(&'a self, lasting: &'a [Change]) -> impl Iterator<Item = &'a Change> {
        self.interim.iter().flatten().filter(|change| !lasting.contains(change))
    }

    /// Notes something that could not be seen, unless its like is noted already.
    pub fn lacks(&mut self, lacks: Lack, cause: impl Into<String>) {
        if self.gaps.iter().all(|gap| gap.lacks != lacks) {
            self.gaps.push(Gap { lacks, cause: cause.into() });
        }
    }

    /// Puts the receipt that holds `all` after `receipts`, if there can have been any.
    pub fn append(all: &[Self], receipts: &mut Vec<Receipt>) {
        if all.is_empty() && !receipts.iter().any(has_events) {
            return;
        }
        let (last, messages_before) = receipts.last().map_or((0, 0), |last| (last.seq, last.messages_before));
        let log = Receipt {
            seq: last + 1,
            tool: LOG_TOOL.to_owned(),
            args: Args::from_iter([(LOG_KEY.to_owned(), json!(all))]),
            ok: true,
            parent: Some(last),
            messages_before,
            ..Receipt::default()
        };
        receipts.push(log);
    }

    /// `receipts` without the one that [`append`](Self::append) added, and what that holds.
    pub fn split(receipts: &[Receipt]) -> (&[Receipt], Vec<Self>) {
        let steps = steps(receipts);
        let Some(log) = receipts.get(steps.len()) else {
            let unrecorded = steps.iter().find(|receipt| has_events(receipt));
            return (steps, unrecorded.map(|receipt| Self::unrecorded(receipt.seq)).into_iter().collect());
        };
        let all = log.args.get(LOG_KEY).and_then(|all| Deserialize::deserialize(all).ok());
        (
            steps,
            all.unwrap_or_else(|| {
                let mut damaged = Self::default();
                [Lack::Events, Lack::States]
                    .into_iter()
                    .for_each(|lacks| damaged.lacks(lacks, "the stored events cannot be read"));
                vec![damaged]
            }),
        )
    }

    fn unrecorded(step: u32) -> Self {
        let mut activity = Self { step, ..Self::default() };
        activity.lacks(Lack::Events, "this episode was recorded without events");
        activity
    }
}

fn has_events(receipt: &Receipt) -> bool {
    SERVICES.contains(&receipt.service.as_str()) && receipt.stopped.is_none()
}

fn steps(receipts: &[Receipt]) -> &[Receipt] {
    match receipts {
        [steps @ .., last] if last.parent.is_some() && last.tool == LOG_TOOL => steps,
        all => all,
    }
}

impl Evidence {
    /// The receipts, without the one that holds the [`activity`](Self::activity).
    pub fn steps(&self) -> &[Receipt] {
        steps(&self.receipts)
    }

    /// What went on in the sandbox, by step. Evidence from before events were recorded has a gap in their place.
    pub fn activity(&self) -> Vec<Activity> {
        let (steps, all) = Activity::split(&self.receipts);
        if steps.len() < self.receipts.len() || !all.is_empty() {
            return all;
        }
        // The result of a call that no service answered comes from an outside program's own tool.
        let answered: std::collections::HashSet<_> = steps.iter().map(|receipt| &receipt.call_id).collect();
        let used_own_tools =
            self.messages.iter().any(|said| said.role == Role::Tool && !answered.contains(&said.call_id));
        used_own_tools.then(|| Activity::unrecorded(0)).into_iter().collect()
    }

    /// Takes the receipt that holds the activity away, and gives the activity.
    pub fn take_activity(&mut self) -> Vec<Activity> {
        let activity = self.activity();
        self.receipts.truncate(self.steps().len());
        for stopped in self.receipts.iter_mut().filter_map(|receipt| receipt.stopped.as_mut()) {
            stopped.would_have.truncate(steps(&stopped.would_have).len());
        }
        activity
    }

    /// Every event, in order.
    pub fn events(&self) -> Vec<Event> {
        self.activity().into_iter().flat_map(|activity| activity.events).collect()
    }
}
