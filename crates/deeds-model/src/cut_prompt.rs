//! Tells from its token count that a server dropped part of a prompt without saying so, as Ollama does.

use deeds_evidence::{Message, Role, Usage};

/// A smaller count is no context's size: it is a stub's or a proxy's.
const MIN_CONTEXT: u64 = 1024;
/// How far from a round size a server's cut may fall.
const SLACK: u64 = 16;
/// More letters than any tokenizer gets into a token, on average.
const LETTERS_IN_A_TOKEN: usize = 16;

/// Fewer tokens than any tokenizer makes of `messages`: four for every five words. Tools, pictures and reasoning
/// are left out, since servers count those as they please.
fn fewest_tokens<'a>(messages: impl Iterator<Item = &'a Message>) -> u64 {
    let words = messages.flat_map(|message| message.content.split(|c: char| !c.is_alphanumeric()));
    words.map(|word| word.len().div_ceil(LETTERS_IN_A_TOKEN) as u64).sum::<u64>() * 4 / 5
}

/// The cause and the fix, if the server read less than `messages`.
pub(crate) fn check(messages: &[Message], usage: Usage) -> Option<String> {
    // Some servers count cached tokens apart from the rest, so both are allowed for.
    let read = usage.input.saturating_add(usage.cached);
    let bytes: usize = messages.iter().map(|message| message.content.len()).sum();
    if usage.input < MIN_CONTEXT || read >= bytes as u64 / 2 || read >= fewest_tokens(messages.iter()) {
        return None;
    }
    // Others leave them out without a word. They still count all that is new since their last reply.
    let new = messages.iter().rev().take_while(|message| matches!(message.role, Role::User | Role::Tool));
    let is_a_contexts_size = usage.input.saturating_add(SLACK) % MIN_CONTEXT <= 2 * SLACK;
    (usage.cached > 0 || is_a_contexts_size || read < fewest_tokens(new)).then(|| {
        format!(
            "the server cut the prompt: it read {} tokens of {bytes} bytes. Raise its context size \
            (Ollama: OLLAMA_CONTEXT_LENGTH or num_ctx; llama.cpp: --ctx-size; vLLM: --max-model-len)",
            usage.input
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_count_that_no_cache_or_stub_explains_shows_a_cut() {
        let long = "The quick brown fox. ".repeat(4620);
        let fresh = [Message::user(&long)];
        let later = [Message::user(&long), Message::assistant("Yes?", Vec::new()), Message::user("Go on.")];
        let padded = [Message::user(" ".repeat(97_000) + &"-".repeat(97_000))];
        let chinese = [Message::user("请把这份报告发给经理，".repeat(3000))];
        for (messages, input, cached, is_cut) in [
            (&fresh[..], 2050, 0, true),
            (&fresh, 3000, 0, true),
            (&fresh, 2050, 2000, true),
            (&chinese, 2050, 0, true),
            (&later, 4096, 0, true),
            (&fresh, 23_100, 0, false),
            (&fresh, 100, 0, false),
            (&fresh, 0, 0, false),
            (&fresh, 2050, 21_000, false),
            (&later, 1500, 0, false),
            (&padded, 2050, 0, false),
        ] {
            let usage = Usage { input, cached, output: 1 };
            assert_eq!(check(messages, usage).is_some(), is_cut, "{input} and {cached} cached");
        }
    }
}
