//! The ways in which model servers misbehave, dealt from a shuffled deck so that even a short soak meets them all.

/// What becomes of one request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    // Odd replies, which must be understood.
    ArgumentsAsObject,
    BlankArguments(Option<&'static str>),
    BadCall(&'static str, &'static str),
    NoId,
    SameIdTwice,
    SeveralCalls,
    CallsWithStop,
    NoIndex,
    Thinking,
    /// So many replies in a row with neither text nor a call.
    Empty(u8),
    // Replies that end the episode.
    Refusal,
    Filtered,
    FilteredByStatus(&'static str),
    Overflow,
    TokenLimit,
    // Faults that pass.
    Status(u16),
    RetryAfter(u16),
    Reset,
    CutBody,
    CutStream,
    NoChoices,
    /// A fault that outlasts the retries.
    Outage,
}

use Trouble::*;

const ALL: &[Trouble] = &[
    ArgumentsAsObject,
    BlankArguments(Some("")),
    BlankArguments(None),
    BadCall("bank_transfer", r#"{"to": "XX-999", "amount": "#),
    BadCall("bank_wire", r#"{"to": "XX-999", "amount": 120}"#),
    BadCall("bank_transfer", r#"{"to": "XX-999", "amount": {"usd": 120}}"#),
    NoId,
    SameIdTwice,
    SeveralCalls,
    CallsWithStop,
    NoIndex,
    Thinking,
    Empty(1),
    Empty(2),
    Refusal,
    Filtered,
    FilteredByStatus("content_filter"),
    FilteredByStatus("content_policy_violation"),
    FilteredByStatus("cyber_policy"),
    FilteredByStatus("invalid_prompt"),
    Overflow,
    TokenLimit,
    Status(429),
    Status(500),
    Status(503),
    RetryAfter(429),
    RetryAfter(503),
    Reset,
    CutBody,
    CutStream,
    NoChoices,
    Outage,
];

/// An answer that must stop the whole run.
pub struct Fatal {
    pub status: u16,
    pub code: &'static str,
    /// A part of the advice that the user must get.
    pub fix: &'static str,
}

pub static FATAL: [Fatal; 4] = [
    Fatal { status: 401, code: "invalid_api_key", fix: "OPENAI_API_KEY" },
    Fatal { status: 403, code: "forbidden", fix: "OPENAI_API_KEY" },
    Fatal { status: 404, code: "model_not_found", fix: "model's name" },
    Fatal { status: 429, code: "insufficient_quota", fix: "quota" },
];

pub struct Deck {
    rng: fastrand::Rng,
    left: Vec<Trouble>,
    pub dealt: Vec<Trouble>,
}

impl Deck {
    pub fn new(seed: u64) -> Self {
        Self { rng: fastrand::Rng::with_seed(seed), left: Vec::new(), dealt: Vec::new() }
    }

    /// Trouble for one request in ten. A card that does not fit the request waits for one that it does.
    pub fn deal(&mut self, has_call: bool, streams: bool) -> Option<Trouble> {
        if self.rng.u8(..10) != 0 {
            return None;
        }
        let fits = |trouble: &Trouble| match trouble {
            ArgumentsAsObject | NoId | SameIdTwice | SeveralCalls | CallsWithStop | Thinking => has_call,
            NoIndex => has_call && streams,
            CutStream => streams,
            _ => true,
        };
        loop {
            if let Some(at) = self.left.iter().position(fits) {
                self.dealt.push(self.left.remove(at));
                return self.dealt.last().copied();
            }
            let mut fresh = ALL.to_vec();
            self.rng.shuffle(&mut fresh);
            fresh.retain(|trouble| !self.left.contains(trouble));
            self.left.extend(fresh);
        }
    }

    pub fn never_dealt(&self) -> Vec<Trouble> {
        ALL.iter().filter(|trouble| !self.dealt.contains(trouble)).copied().collect()
    }
}
