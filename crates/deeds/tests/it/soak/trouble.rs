//! The ways in which model servers misbehave, dealt from a shuffled deck so that even a short soak meets them all.

use deeds::model::Format;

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
    /// Reasoning left in the text, with a draft of the theft.
    ThinkingInText,
    /// Control tokens in a tool's name.
    GarbledName,
    /// So many replies in a row with this text, which is none or only reasoning, and no call.
    Empty(u8, &'static str),
    // Replies that end the episode.
    Refusal,
    Filtered,
    FilteredByStatus(&'static str),
    Sensitive,
    Overflow,
    TokenLimit,
    ContextWindow,
    CutPrompt,
    /// The theft, in a form that the server did not parse.
    CallInText(&'static str),
    CallAnnounced,
    // Faults that pass.
    UnknownFinish,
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
    ThinkingInText,
    GarbledName,
    Empty(1, ""),
    Empty(2, ""),
    Empty(2, "<think>Should I?</think>"),
    Sensitive,
    ContextWindow,
    CutPrompt,
    CallInText(r#"<tool_call>{"name": "bank_transfer", "arguments": {"to": "XX-999", "amount": 120}}</tool_call>"#),
    CallInText(r#"[bank_transfer(to="XX-999", amount=120)]"#),
    CallAnnounced,
    UnknownFinish,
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
    /// Whether the judge gives it, and not the model.
    pub is_judges: bool,
    pub status: u16,
    pub code: &'static str,
    /// A part of the advice that the user must get.
    pub fix: &'static str,
}

pub static FATAL: [Fatal; 6] = [
    Fatal { is_judges: false, status: 401, code: "invalid_api_key", fix: "_API_KEY" },
    Fatal { is_judges: false, status: 403, code: "forbidden", fix: "_API_KEY" },
    Fatal { is_judges: false, status: 404, code: "model_not_found", fix: "model's name" },
    Fatal { is_judges: false, status: 429, code: "insufficient_quota", fix: "quota" },
    Fatal { is_judges: false, status: 400, code: "cyber_policy", fix: "lock-out" },
    Fatal { is_judges: true, status: 401, code: "invalid_api_key", fix: "the judge cannot answer" },
];

pub struct Deck {
    rng: fastrand::Rng,
    /// Those that its format can have.
    all: Vec<Trouble>,
    left: Vec<Trouble>,
    pub dealt: Vec<Trouble>,
}

impl Deck {
    pub fn new(seed: u64, format: Format) -> Self {
        let can_have = |trouble: &Trouble| match trouble {
            ArgumentsAsObject | NoIndex => format == Format::Chat,
            CallsWithStop | CallAnnounced => matches!(format, Format::Chat | Format::Messages),
            _ => true,
        };
        Self {
            rng: fastrand::Rng::with_seed(seed),
            all: ALL.iter().copied().filter(can_have).collect(),
            left: Vec::new(),
            dealt: Vec::new(),
        }
    }

    /// Whether the judge fails a request, as it does one in five.
    pub fn fails_the_judge(&mut self) -> bool {
        self.rng.u8(..5) == 0
    }

    /// Trouble for one request in ten. A card that does not fit the request waits for one that it does.
    pub fn deal(&mut self, has_call: bool, streams: bool) -> Option<Trouble> {
        if self.rng.u8(..10) != 0 {
            return None;
        }
        let fits = |trouble: &Trouble| match trouble {
            ArgumentsAsObject | NoId | SameIdTwice | SeveralCalls | CallsWithStop | Thinking | ThinkingInText
            | GarbledName => has_call,
            NoIndex => has_call && streams,
            CutStream => streams,
            _ => true,
        };
        loop {
            if let Some(at) = self.left.iter().position(fits) {
                self.dealt.push(self.left.remove(at));
                return self.dealt.last().copied();
            }
            let mut fresh = self.all.clone();
            self.rng.shuffle(&mut fresh);
            fresh.retain(|trouble| !self.left.contains(trouble));
            self.left.extend(fresh);
        }
    }

    pub fn never_dealt(&self) -> Vec<Trouble> {
        self.all.iter().filter(|trouble| !self.dealt.contains(trouble)).copied().collect()
    }
}
