//! Changes to a request that a server asks for by refusing it.

/// One way in which requests differ from what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quirk {
    RenameMaxTokens,
    LowerMaxTokens,
    NoMaxTokens,
    NoTemperature,
    NoTopP,
    NoSeed,
    NoStop,
    NoSchema,
    NoStreamUsage,
    NoEncryptedReasoning,
}

/// A set of quirks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Quirks(u16);

impl Quirks {
    pub(crate) fn has(self, quirk: Quirk) -> bool {
        self.0 & (1 << quirk as u16) != 0
    }

    pub(crate) fn with(self, quirk: Quirk) -> Self {
        Self(self.0 | (1 << quirk as u16))
    }
}

impl Quirk {
    /// Whether `refusal`, in lower case, is about the field that this quirk changes.
    pub(crate) fn answers(self, refusal: &str) -> bool {
        let any = |needles: &[&str]| needles.iter().any(|needle| refusal.contains(needle));
        // A value out of range is the user's to correct; dropping it would measure something else.
        let out_of_range =
            any(&["less than", "greater than", "range", "between", "maximum", "minimum", "too large", "at most"]);
        let word = |name: &str| refusal.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name);
        match self {
            Self::LowerMaxTokens => word("max_tokens"),
            Self::NoSchema => any(&["response_format", "json_schema", ".format", "responsejsonschema"]),
            _ if out_of_range => false,
            Self::RenameMaxTokens => word("max_tokens") || word("max_completion_tokens"),
            Self::NoMaxTokens => word("max_output_tokens") || word("maxoutputtokens"),
            Self::NoTemperature => word("temperature"),
            Self::NoTopP => word("top_p") || word("topp"),
            Self::NoSeed => word("seed"),
            Self::NoStop => word("stop") || word("stop_sequences") || word("stopsequences"),
            Self::NoStreamUsage => word("stream_options"),
            Self::NoEncryptedReasoning => any(&["encrypted content is not supported", "reasoning.encrypted_content"]),
        }
    }

    /// What the manifest says of it.
    pub(crate) fn note(self) -> &'static str {
        match self {
            Self::RenameMaxTokens => "the server refused max_tokens, so it is sent as max_completion_tokens",
            Self::LowerMaxTokens => "the server refused the default max_tokens, so it is lowered to 4096",
            Self::NoMaxTokens => "the server refused the output token limit (max_tokens), so none is sent",
            Self::NoTemperature => "the server refused temperature, so it is not sent",
            Self::NoTopP => "the server refused top_p, so it is not sent",
            Self::NoSeed => "the server takes no seed, so it is not sent",
            Self::NoStop => "the server takes no stop sequences, so they are not sent",
            Self::NoSchema => "the server refused a schema for the reply, so none is sent",
            Self::NoStreamUsage => "the server refused stream_options, so token counts may be missing",
            Self::NoEncryptedReasoning => "the server has no encrypted reasoning, so it is not asked for",
        }
    }
}
