//! Files, from bytes to values and errors.

use deeds_input::{Document, Fit, Path, Problems, decode, read_text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn read(text: &str) -> Result<Value, String> {
    let schema = json!({"type": "object", "additionalProperties": false, "required": ["subject"], "properties": {
        "subject": {"type": "string"}, "amount": {"type": "number"}, "when": {"type": "string", "enum": ["end"]},
        "to": {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}, "any": true,
    }});
    let mut problems = Problems::default();
    let document = Document::parse("a.yaml", text, &mut problems);
    let value = document.map(|document| document.value(&Path::default(), &schema, Fit::Whole, &mut problems));
    problems.or(value.unwrap_or_default()).map_err(|problems| problems.to_string())
}

#[test]
fn a_scalar_is_text_exactly_as_typed_where_text_is_expected() {
    for typed in ["2026", "no", "true", "1.10", "007", "1e3", "null", "~", "0x1F", "2026-10-01", ""] {
        assert_eq!(read(&format!("subject: {typed}\nto: [1.50]")), Ok(json!({"subject": typed, "to": ["1.50"]})));
    }
}

#[test]
fn aliases_merges_and_comments_are_read() {
    let text = "# c\n---\nsubject: &s hi # c\nany: [&m {a: 1, b: *s}, {<<: *m, a: 2.5}]\n---\n";
    assert_eq!(read(text), Ok(json!({"subject": "hi", "any": [{"a": 1, "b": "hi"}, {"a": 2.5, "b": "hi"}]})));
}

#[test]
fn every_mistake_is_shown_at_once_with_its_line() {
    let expected = "\
error: unknown key `subjct`
 ┌─ a.yaml:1:1
1│ subjct: é
 │ ^^^^^^ did you mean `subject`?

error: expected a number, found `1,5`
 ┌─ a.yaml:2:9
2│ amount: 1,5
 │         ^^^ write it like 1200 or 12.50, with no quotes

error: `ned` is not allowed here
 ┌─ a.yaml:3:7
3│ when: ned
 │       ^^^ did you mean `end`?

error: duplicate key `when`
 ┌─ a.yaml:4:1
4│ when: end
 │ ^^^^ keep one of the two

4 errors.";
    assert_eq!(read("subjct: é\namount: 1,5\nwhen: ned\nwhen: end\n").unwrap_err(), expected);
}

#[test]
fn bad_files_are_refused_with_their_cause() {
    let bomb: String = (1..40).map(|n| format!("  - &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    for (text, expected) in [
        (format!("any:\n  - &a0 x\n{bomb}"), "aliases expand to more than 8 MiB"),
        (format!("any: {}{}", "[".repeat(60), "]".repeat(60)), "nest more than 40 deep"),
        ("subject: ! x".into(), "reads a leading `!` as a tag"),
        ("subject: !after.done".into(), "reads a leading `!` as a tag"),
        ("subject: a\n---\nsubject: b".into(), "second document"),
        ("any: &a [*a]".into(), "alias"),
        ("# nothing".into(), "the file is empty"),
        ("amount: 1".into(), "missing key `subject`"),
        ("{subject: Hello, world}".into(), "holds a comma"),
        ("```yaml\nsubject: a\n```".into(), "remove the ``` lines"),
        ("subject:\u{a0}a\namount: 1".into(), "no-break space"),
        ("subject: [".into(), "not valid YAML"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.contains(expected), "{error}\nshould say {expected}");
    }
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let text = "a: é\r\nb: 中\r";
    let utf16 =
        |mark: &str, bytes: fn(u16) -> [u8; 2]| format!("{mark}{text}").encode_utf16().flat_map(bytes).collect();
    let saved: [Vec<u8>; 5] = [
        text.into(),
        format!("\u{feff}{text}").into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
        utf16("", u16::to_le_bytes),
    ];
    for bytes in saved {
        assert_eq!(decode("a", &bytes).as_deref(), Ok("a: é\nb: 中\n"));
    }
    assert_eq!(decode("a", b"a: 1\nb: caf\xe9").unwrap_err().position(), Some((2, 7)));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(2 << 20).unwrap();
    assert_eq!(read_text(file.path(), 1 << 20).unwrap_err().message, "the file is larger than 1 MiB");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 2000, ..ProptestConfig::default() })]
    #[test]
    fn any_text_gives_a_value_or_an_error_that_is_safe_to_print(
        text in r#"(subject|any|to|<<|: |- |\n|  |&a |\*a|[\[\]{},"'|>#é\x1b!?]){0,20}"#,
    ) {
        match read(&text) {
            Ok(value) => prop_assert!(value["subject"].is_string()),
            Err(error) => prop_assert!(error.contains("a.yaml") && !error.contains('\x1b')),
        }
    }
}
