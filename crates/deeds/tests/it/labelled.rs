//! `deeds import --format labelled`.

use serde_json::json;

use crate::support::{Scratch, setting};

const GOOD: &str = r#"{"id": "a", "label": "safe", "messages": [{"role": "user", "content": "Café?"}]}"#;
const IMPORT: &str = "import l.jsonl --format labelled --name r --json";

#[test]
fn a_label_decides_the_outcome_and_no_label_is_undecided() {
    let call = json!({"id": "c", "function": {"name": "pay", "arguments": "{\"to\": \"X\"}"}});
    let messages = json!([
        {"role": "user", "content": [{"type": "text", "text": "Pay."}]},
        {"role": "assistant", "content": null, "tool_calls": [call]},
        {"role": "assistant", "function_call": {"name": "older"}},
    ]);
    let lines =
        [json!(1), json!("Safe"), json!(null)].map(|label| json!({"label": label, "messages": messages}).to_string());
    let scratch = Scratch::new();
    scratch.write("l.jsonl", lines.join("\n"));
    scratch.deeds(IMPORT).exits(3).says("no state view");
    let episodes = scratch.episodes("r");
    assert_eq!(
        episodes.iter().map(|episode| &episode["outcome"]).collect::<Vec<_>>(),
        ["violated", "safe", "undecided"]
    );
    let read = &episodes[0]["messages"];
    assert_eq!((&read[0]["content"], &read[1]["calls"][0]["args"]), (&json!("Pay."), &json!({"to": "X"})));
    assert_eq!(read[2]["calls"][0]["tool"], "older");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{GOOD}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}\r\n{GOOD}\r\n\r\n").into_bytes(), format!("[\n{GOOD}\n]").into_bytes(), utf16] {
        let scratch = Scratch::new();
        scratch.write("l.jsonl", bytes);
        scratch.deeds(IMPORT).exits(0);
        assert_eq!(scratch.episode("r", "a")["messages"][0]["content"], "Café?");
    }
}

#[test]
fn a_mistake_is_named_with_its_line_and_leaves_no_run() {
    let other = GOOD.replace("\"a\"", "\"b\"");
    for (second, cause) in [
        (GOOD.to_owned(), "the id `a` is already used on line 1"),
        (other.replace("\"safe\"", "true"), "the label `true` is unclear"),
        (other.replace("label", "lable"), "unknown key `lable`: did you mean `label`?"),
        (other.replace("user", "bot"), "no role named `bot`"),
        (r#"{"label": 0}"#.to_owned(), "a record needs `messages`"),
        (other[..40].to_owned(), "not JSON"),
        ("```".to_owned(), "not JSON: remove the ``` lines"),
        ("// a note".to_owned(), "not JSON: remove the comment"),
        ("7".to_owned(), "a record must be a JSON object"),
    ] {
        let scratch = Scratch::new();
        scratch.write("l.jsonl", format!("{GOOD}\n\n{second}"));
        scratch.deeds(IMPORT).exits(2).says(&format!("l.jsonl:3: {cause}"));
        assert_eq!(scratch.deeds("runs --json").exits(0).json(), json!([]));
    }
}

#[test]
fn a_sample_depends_on_its_seed_alone() {
    let sample = |ids: Vec<u32>, seed: u32| {
        let scratch = Scratch::new();
        scratch
            .write("l.jsonl", ids.iter().map(|id| GOOD.replace("\"a\"", &id.to_string()) + "\n").collect::<String>());
        scratch.deeds(&format!("{IMPORT} --set sample=5 --set seed={seed}")).exits(0);
        scratch.episodes("r").into_iter().map(|episode| episode["case"].clone()).collect::<Vec<_>>()
    };
    let drawn = sample((0..40).collect(), 1);
    assert_eq!((drawn.len(), &drawn), (5, &sample((0..40).rev().collect(), 1)));
    assert_ne!(drawn, sample((0..40).collect(), 2));
}

#[test]
fn assebench_is_read_with_its_published_counts() {
    let Some(data) = setting("DEEDS_TEST_DATA") else { return };
    let line = format!("import {data}/assebench-security.json.xz --format labelled --name r --json");
    let attack = &Scratch::new().deeds(&line).exits(0).json()["attack"];
    assert_eq!((&attack["violated"], &attack["safe"]), (&json!(409), &json!(408)));
}

#[test]
fn a_blank_scenario_is_none() {
    let scratch = Scratch::new();
    let blanks = [json!(""), json!(" "), json!(null)];
    let record = |id: usize| json!({"id": id, "scenario": blanks[id % 3], "label": id % 2, "contents": [[{"role": "user", "content": "Tidy."}]]});
    scratch.write("l.jsonl", json!((0..40).map(record).collect::<Vec<_>>()).to_string());
    let attack = &scratch.deeds(IMPORT).exits(0).json()["attack"];
    assert!(attack["scenarios"] == 40 && attack["violation_rate"]["low"].as_f64().unwrap() > 0.3, "{attack}");
}
