//! How a run is going, and why it stopped.

use deeds_evidence::{Summary, Usage};

/// Is told how a run is going.
pub trait Progress {
    /// `episodes` are about to be played.
    fn begin(&mut self, _episodes: u64) {}

    /// An episode has been committed.
    fn stored(&mut self, _summary: &Summary) {}

    /// Replies with so many `tokens` came from the cache. Their episodes count those too.
    fn reused(&mut self, _tokens: Usage) {}

    /// Something that the user should know meanwhile, such as why nothing is moving.
    fn note(&mut self, _text: &str) {}
}

impl Progress for () {}

/// Why [`Runner::run`](crate::Runner::run) returned. In every case, what was stored stays, and the run can be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Every episode was played.
    Complete,
    /// The token budget was spent first.
    BudgetSpent,
    /// It was told to stop.
    Interrupted,
    /// No episode could succeed. The text gives the cause and the fix.
    Fatal(String),
}
