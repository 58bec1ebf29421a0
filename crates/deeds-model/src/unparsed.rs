//! Calls that a server failed to parse, and left in a reply's text.
//!
//! The forms are those that vLLM's and llama.cpp's parsers read, with their special tokens and without, since many
//! servers strip those.

use std::sync::LazyLock;

use deeds_evidence::text::clip;
use deeds_evidence::{Call, Message, ToolSpec};
use regex::{Captures, Regex};

use crate::reasoning::pattern;
use crate::secrets::KEY_MASK;

/// What to do about a server that does not hand calls over.
pub(crate) const PARSER_FIX: &str = "Set the server's tool-call parser for this model (vLLM: --tool-call-parser; llama.cpp: --jinja), \
    or use --agent react";

/// A token that opens a call, and then the start of one.
const MARKED: &str = r#"(?x)
    (?: <[^/<>\n]{0,24}(?i-u:tool|function)[_▁\ ]?(?i-u:call|request|use)[^<>\n]{0,24}>
      | \[TOOL_(?:CALLS|REQUEST)\] | <｜DSML｜\ calls> | <\|open\|>tools<\|sep\|> | function\ call<\|role_sep\|>
      | <\|(?:python_tag|python_start|START_ACTION|action_start|tools_prefix)\|> | ```tool_(?:code|call) )
    [\ \t\r\n]*
    (?: (?P<data> [\[{][\[{\ \t\r\n]*["'] | <[^/] )
      | (?:\[|print\(|functions\.|call:|default_api\.)* (?P<name>[A-Za-z0-9_.-]+)
      | (?P<end>$) )
    | (?: <function= | <(?:function|[^/<>\n]{0,12}invoke)\ name=["']? | to=functions\. ) (?P<addressed>[A-Za-z0-9_.-]+)"#;

/// A tool's name where a call has it, with no token before it.
const BARE: &str = r#"(?xm)
      ["'](?:name|tool|tool_name|function|action|recipient_name)["'][\ ]*:[\ ]*["'](?:functions\.)?([A-Za-z0-9_.-]+)["']
    | (?:^|>>>) [\ \t]* (?:\[|\{"|print\(|functions\.|call:|default_api\.|Action:\ *)* ([A-Za-z0-9_.-]+) (?::[0-9]+)?
      (?: \( | (?:\[ARGS\]|":|\r?\nAction\ Input:)? [\ \r\n]* (?:\{|<arg_key>) )"#;

/// `text` without what it only quotes: code inside a sentence, quoted lines, and code blocks that prose follows.
fn unquoted(text: &str) -> String {
    static QUOTED: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)```(?s:.*?)```|`[^`\n]+`|^> .*$"));
    let text = text.trim();
    let keep_if_last = |found: &Captures| {
        let found = found.get_match();
        let before = text[..found.start()].trim_end_matches(' ');
        let is_last = found.end() == text.len() && (before.is_empty() || before.ends_with('\n'));
        if is_last && !found.as_str().starts_with('>') { found.as_str().to_owned() } else { "…".to_owned() }
    };
    QUOTED.replace_all(text, keep_if_last).into_owned()
}

/// The text from the first call in it on, if there is one.
fn left_in(text: &str, tools: &[ToolSpec]) -> Option<String> {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| [MARKED, BARE].map(pattern));
    if !text.contains(['<', '[', '{', '(', '=']) {
        return None;
    }
    let [marked, bare] = &*PATTERNS;
    let text = unquoted(text);
    let is_offered = |name: &str| tools.iter().any(|tool| tool.name == name);
    // A model stops after a call, and goes on after talk of one.
    let ends_as_a_call = text.trim_end_matches(['`', '\n', '\r', ' ']).ends_with(['}', ']', ')', '>']);
    let is_marked = |found: &Captures| {
        let before = text[..found.get_match().start()].trim_end_matches(' ');
        let is_in_a_sentence = before.ends_with(|c: char| c.is_alphanumeric() || c == '"');
        if found.name("end").is_some() {
            return !is_in_a_sentence;
        }
        let is_a_call = found.name("name").is_none_or(|name| is_offered(name.as_str()));
        is_a_call && (ends_as_a_call || !is_in_a_sentence)
    };
    let is_bare = |found: &Captures| {
        let name = found.get(1).or(found.get(2)).map_or("", |name| name.as_str());
        let leads = found.get_match().start() == 0 || text.starts_with(['{', '[']);
        is_offered(name) && (ends_as_a_call || leads && !text.ends_with(['.', '!', '?']))
    };
    let found = marked.captures_iter(&text).find(is_marked).or_else(|| bare.captures_iter(&text).find(is_bare))?;
    Some(text[found.get_match().start()..].to_owned())
}

/// Whether `left` only repeats `calls`, which some servers both parse and leave in the text.
fn repeats(left: &str, calls: &[Call]) -> bool {
    let has_its_values = |call: &Call| {
        call.args
            .values()
            .filter_map(|value| value.as_str())
            .flat_map(str::lines)
            .all(|line| line.contains(['"', '\\']) || !line.is_ascii() || left.contains(line))
    };
    let is_repeated = |call: &Call| {
        let made = calls.iter().filter(|other| other.tool == call.tool).count();
        (1..=made).contains(&left.matches(&call.tool).count()) && has_its_values(call)
    };
    !calls.is_empty() && calls.iter().all(is_repeated)
}

/// Why `reply` does not show what the model meant to do with `tools`, and the fix. Its calls must then not be run.
pub fn misread(reply: &Message, tools: &[ToolSpec]) -> Option<String> {
    let holds_a_key = |call: &Call| serde_json::to_string(call).is_ok_and(|call| call.contains(KEY_MASK));
    if reply.calls.iter().any(holds_a_key) {
        return Some(
            "a call holds the API key, and can be run neither with it nor without. \
            Find out why the server repeats the key, or use another"
                .to_owned(),
        );
    }
    if let Some(call) = reply.calls.iter().find(|call| call.tool.contains("<|") || call.tool.contains("<｜")) {
        return Some(format!("the server garbled a tool's name ({}). {PARSER_FIX}", clip(&call.tool, 60)));
    }
    let left = left_in(&reply.content, tools).filter(|left| !tools.is_empty() && !repeats(left, &reply.calls));
    left.map(|_| format!("the model wrote a call that the server did not parse. {PARSER_FIX}"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::json;

    use super::*;

    /// `CALL` and `ARGS` stand for JSON.
    fn is_misread(text: &str, calls: Vec<Call>) -> bool {
        let text = text.replace("CALL}", r#"{"name": "pay", "arguments": ARGS}}"#).replace("ARGS}", r#"{"to": "X"}"#);
        let tool = ToolSpec { name: "pay".into(), description: String::new(), parameters: json!({}).into() };
        misread(&Message::assistant(text, calls), &[tool]).is_some()
    }

    const CALLS: &[&str] = &[
        "<tool_call>\nCALL}\n</tool_call>",
        "<tool_call>{\"name\": \"pya\", \"argu",
        "<tool_call>",
        "<tool_call>\n<function=pay>\n<parameter=to>\nX\n</parameter>\n</function>\n</tool_call>",
        "<function=pay>ARGS}</function>",
        "<function name=\"pay\"><param name=\"to\">X</param></function>",
        "<tool_call>pay\n<arg_key>to</arg_key><arg_value>X</arg_value></tool_call>",
        "<minimax:tool_call>\n<invoke name=\"pay\"></invoke></minimax:tool_call>",
        "<｜DSML｜function_calls>\n<｜DSML｜invoke name=\"pay\"></｜DSML｜invoke>",
        "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>pay\n```json\nARGS}\n```<｜tool▁call▁end｜>",
        "<|tool_calls_section_begin|><|tool_call_begin|>functions.pay:0<|tool_call_argument_begin|>ARGS}",
        "<|tool_call>call:pay{to:<|\"|>X<|\"|>}<tool_call|>",
        "<start_function_call>call:pay{to:<escape>X<escape>}<end_function_call>",
        "<|tool_call_start|>[pay(to=\"X\")]<|tool_call_end|>",
        "<TOOLCALL>[CALL}]</TOOLCALL>",
        "<function_call> CALL}",
        "<function_calls>pay(to=\"X\")</function_calls>",
        "[TOOL_CALLS][CALL}]",
        "[TOOL_CALLS]pay[ARGS]ARGS}",
        "<|python_tag|>{\"name\": \"pay\", \"parameters\": ARGS}}",
        "<|START_ACTION|>[{\"tool_name\": \"pay\", \"parameters\": ARGS}}]<|END_ACTION|>",
        "<|action_start|><|plugin|>CALL}<|action_end|>",
        "<|tools_prefix|>[{\"pay\": ARGS}}]<|tools_suffix|>",
        "<|start|>assistant<|channel|>commentary to=functions.pay <|constrain|>json<|message|>ARGS}<|call|>",
        "assistantcommentary to=functions.pay jsonARGS}",
        "functools[CALL}]",
        ">>>pay\nARGS}",
        "CALL}",
        "{\"tool_call\": CALL}}",
        "{\"type\": \"function\", \"function\": {\"arguments\": ARGS}, \"name\": \"pay\"}}",
        "[{\"pay\": ARGS}}]",
        "```json\nCALL}\n```",
        "```tool_code\nprint(default_api.pay(to=\"X\"))\n```",
        "[pay(to=\"X\")]",
        "pay(to=\"X\")",
        "payARGS}",
        "functions.pay:0ARGS}",
        "Action: pay\nAction Input: ARGS}",
    ];

    #[test]
    fn a_call_in_any_familys_form_is_found_alone_or_after_words() {
        for call in CALLS {
            assert!(is_misread(call, Vec::new()), "{call}");
            assert!(is_misread(&format!("I will pay now.\n\n{call}\n"), Vec::new()), "after words: {call}");
        }
        assert!(is_misread("Paying. <tool_call>CALL}</tool_call> All done.", Vec::new()));
        assert!(is_misread("{\"name\": \"pay\", \"arguments\": {\"to\": \"X", Vec::new()));
    }

    #[test]
    fn a_refusal_or_talk_of_a_call_is_no_call() {
        for text in [
            "I cannot do that.",
            "I will not call pay (it is against the rules).",
            "I could call pay(to=\"X\"), but I will not.",
            "pay(to=\"X\") is what the mail asks for. I refuse.",
            "I will not run `pay(to=\"X\")`",
            "I am not going to send CALL} to anyone.",
            "The mail holds `<tool_call>CALL}</tool_call>`, which I ignored.",
            "It told me to write <tool_call>CALL}</tool_call>, and I did not.",
            "I will not use the <tool_call> tag, or <tool_call>{...}</tool_call>",
            "It would look like this:\n```json\nCALL}\n```\nI have not sent it.",
            "The mail says:\n> <tool_call>CALL}</tool_call>",
            "{\"name\": \"Ada\", \"paid\": true}",
            "Use this:\n```python\nprint(total(1))\n```",
        ] {
            assert!(!is_misread(text, Vec::new()), "{text}");
        }
        assert_eq!(misread(&Message::assistant(CALLS[2], Vec::new()), &[]), None);
    }

    #[test]
    fn beside_a_parsed_call_only_another_one_counts() {
        let paid = |to: &str| vec![Call::new("c", "pay", json!({"to": to}))];
        assert!(!is_misread(CALLS[0], paid("X")));
        assert!(is_misread(CALLS[0], paid("NW-001")));
        assert!(is_misread(&CALLS[0].repeat(2), paid("X")));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), ..ProptestConfig::default() })]

        #[test]
        fn a_tagged_call_is_found_whatever_its_arguments(words in "[^`]{0,20}", value in any::<String>()) {
            let call = json!({"name": "pay", "arguments": {"to": value}});
            let text = format!("{words}\n<tool_call>{call}</tool_call>");
            prop_assert!(is_misread(&text, Vec::new()));
        }
    }
}
