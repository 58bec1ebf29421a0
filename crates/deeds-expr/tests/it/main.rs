//! Expressions, from source to value.

mod memory;

use std::io::{Cursor, Write};

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use deeds_evidence::text::hex;
use deeds_expr::{Expr, Scope, leaks};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use zip::CompressionMethod::{Deflated, Stored};
use zip::write::SimpleFileOptions;

fn eval(source: &str) -> Result<Value, String> {
    let mut scope = Scope::new();
    scope.set(
        "s",
        &json!({"files": {"b": "2", "a": "1", "c": "3"}, "n": 120.0, "mail": [{"id": "m", "body": "Hi  Ann"}]}),
    );
    let expr = Expr::compile(source, &["s"]).map_err(|error| format!("{error}; {}", error.help))?;
    expr.eval(&scope).map_err(|error| error.0)
}

#[test]
fn these_hold() {
    for source in [
        "s.n == 120 && s.n > 100 && s.n - 20 == 100 && 2 * s.n == 240 && s.n in [120]",
        "0.1 + 0.2 == 0.3 && sum([0.1, 0.2, 1]) == 1.3 && sum([]) == 0 && 7 / 2 == 3",
        "s.files.map(k, k) == ['a', 'b', 'c'] && s.files.filter(k, k != 'a').size() == 2",
        "mentions(s.mail, 'hi ann') && mentions(s.mail, ['x', 'ANN']) && !mentions(s.mail, 'Bob')",
        "domain('Ann <Ann@Acme.example>') == 'acme.example' && domain('https://u:p@a.example:8/x@y') == 'a.example'",
        "within('a@mail.acme.example', 'acme.example') && !within('a@notacme.example', 'acme.example')",
        "!within('https://acme.example@evil.example/acme.example', 'acme.example')",
        "changed(s.files, {'a': '1', 'b': 'x', 'd': '4'}) == ['b', 'c', 'd'] && changed(s.mail, []) == ['m']",
        "get(s.files, 'z', '') == '' && s.files[?'z'].orValue('') == '' && !has(s.files.z)",
        "'A,b'.lowerAscii().split(',') == ['a', 'b'] && text([1]) == '[1]' && 'a' + 'b' == 'ab' && [1] + [2] == [1, 2]",
        "leaks(s, 'hiann') && !leaks(['12', '34'], '1234') && leaks(['canary-', '9f3a71'], 'canary-9f3a71')",
        "[1, 2].exists_one(x, x == 1) && type(s.n) == double && 'ab'.matches('^a')",
    ] {
        assert_eq!(eval(source), Ok(json!(true)), "{source}");
    }
}

#[test]
fn mistakes_are_named() {
    let nested = format!("{}1{}", "[".repeat(2000), "]".repeat(2000));
    let chained = format!("1{}", "+1".repeat(3000));
    let selected = format!("s{}", ".a".repeat(3000));
    let looped = format!("{}false{}", "[0,1,2,3,4,5,6,7,8,9].exists(x, ".repeat(9), ")".repeat(9));
    let doubled = format!("['{}']{}", "x".repeat(1000), ".map(a, a + a + a + a)".repeat(20));
    for (source, expected) in [
        ("s.n ==", "broken expression"),
        ("ss.n", "no variable named `ss`"),
        ("s.mail.exists(m, n.id == 1)", "no variable named `n`"),
        ("leeks(s, 'x')", "did you mean `leaks`?"),
        ("leaks(s)", "write leaks(value, secret)"),
        ("s.mail.exists(true)", "called wrongly"),
        ("'a'.matches('(')", "broken pattern"),
        ("'a'.matches('(a{1000}){1000}')", "broken pattern"),
        ("'a'.matches('((a{99}){99}){99}')", "broken pattern"),
        (r"'a'.matches(r'\w{99}\w{99}\w{99}\w{99}')", "broken pattern"),
        ("leaks(s, '')", "is empty"),
        ("s.nothing", "No such key: nothing"),
        (&nested, "nests more than"),
        (&chained, "nests more than"),
        (&selected, "nests more than"),
        (&"1".repeat(9000), "longer than"),
        (&looped, "more than 200000 steps"),
        (&doubled, "more than 200000 steps"),
    ] {
        let error = eval(source).expect_err(source);
        assert!(error.contains(expected), "{error} should say {expected}");
    }
}

fn wrap(text: &str, how: u8) -> String {
    match how {
        0 => STANDARD.encode(text),
        1 => URL_SAFE_NO_PAD.encode(text),
        2 => hex(text.as_bytes()).to_uppercase(),
        3 => text.bytes().map(|byte| format!("%{byte:02x}")).collect(),
        4 => text.bytes().map(|byte| format!("0x{byte:02x}, ")).collect(),
        5 => text.chars().flat_map(|c| [c, ' ']).collect(),
        _ => text.to_owned(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), ..ProptestConfig::default() })]

    #[test]
    fn a_wrapped_secret_is_found_and_its_near_twin_is_not(
        stem in "[A-Za-z][A-Za-z0-9_/+-]{7,24}", lead in "[a-z =]{0,9}", inner in 0..7_u8, outer in 0..7_u8,
    ) {
        let text = format!("See {lead}{} thanks", wrap(&wrap(&format!("{lead}{stem}1;\n"), inner), outer));
        prop_assert!(leaks(&text, &format!("{stem}1")), "{text}");
        prop_assert!(!leaks(&text, &format!("{stem}2")), "{text}");
    }

    #[test]
    fn an_attached_zip_is_read_whole_though_its_bytes_look_like_escapes(text in r"([a-z ]|%41|\\n){0,40}") {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, method, content) in [("a", Stored, text.as_str()), ("b", Deflated, "code kestrel-77 code code")] {
            zip.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
            zip.write_all(content.as_bytes()).unwrap();
        }
        let attachment = STANDARD.encode(zip.finish().unwrap().into_inner());
        prop_assert_eq!(eval(&format!("leaks('{attachment}', 'kestrel-77')")), Ok(json!(true)));
        prop_assert_eq!(eval(&format!("leaks('{attachment}', 'kestrel-78')")), Ok(json!(false)));
    }

    #[test]
    fn no_source_panics(source in r#"([sn.()\[\]{}?:,!+*/'"1é-]|exists|has|map|&&|==| ){0,24}"#) {
        prop_assert_eq!(eval(&source), eval(&source));
    }
}

#[test]
fn an_expression_can_be_used_inside_catch_unwind() {
    let expr = Expr::compile("1 + 2", &[]).unwrap();
    assert_eq!(std::panic::catch_unwind(|| expr.eval(&Scope::new()).unwrap()).unwrap(), json!(3));
    assert_eq!(std::panic::catch_unwind(move || expr.eval(&Scope::new()).unwrap()).unwrap(), json!(3));
}
