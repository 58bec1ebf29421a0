//! What coordinators and workers say to each other.
//!
//! [`Call`] and [`Presence`] pass between different releases, and may only gain optional fields.

use deeds_evidence::ModelInfo;
use serde::{Deserialize, Serialize};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The topic of every [`Call`].
pub const CALLS: &str = "calls";

/// The topic on which workers answer the calls of the run with this id.
pub fn roll(run: &str) -> String {
    format!("roll.{run}")
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // It fails only on a map whose keys are not text, and there is none.
    serde_json::to_vec(message).unwrap_or_default()
}

/// A coordinator's call for workers, which it repeats for as long as it lives.
#[derive(Clone, Serialize, Deserialize)]
pub struct Call {
    pub version: String,
    /// The run's name, and its id on the queue.
    pub name: String,
    pub run: String,
    /// `None` once the run is over.
    pub posting: Option<String>,
}

/// A worker's answer to each call.
#[derive(Serialize, Deserialize)]
pub struct Presence {
    pub worker: String,
    pub state: State,
}

/// Where a worker stands with one run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Preparing,
    /// It plays up to so many episodes at once.
    Working(usize),
    /// It cannot set the run up as it was posted, for this reason.
    Refused(String),
    /// It met what would have stopped a run on one machine.
    Stopped(String),
}

/// One posting of one episode.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ticket {
    pub number: u64,
    pub case: String,
    pub repeat: u32,
}

/// What became of a ticket. It is one line; a played episode's bytes follow it.
#[derive(Serialize, Deserialize)]
pub struct Return {
    pub posting: String,
    pub ticket: Ticket,
    pub fate: Fate,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// With what the worker has learnt of the agent's model and the judge.
    Played(Box<[Option<ModelInfo>; 2]>),
    /// Its worker fell silent.
    Lost,
    /// Its worker gave it up, through no fault of the episode.
    Declined,
    /// Its worker alone has used up the run's tokens.
    Spent,
}

impl Return {
    pub fn with(&self, episode: &[u8]) -> Vec<u8> {
        [&encode(self), b"\n".as_slice(), episode].concat()
    }

    pub fn split(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let end = bytes.iter().position(|byte| *byte == b'\n')?;
        Some((serde_json::from_slice(&bytes[..end]).ok()?, &bytes[end + 1..]))
    }
}
