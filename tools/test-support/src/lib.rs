//! Finds what a test needs from outside, and keeps account of the tests that skip. `tools/skips.py` reads it.

use std::fs::File;
use std::io::Write;

/// The value of a `DEEDS_TEST_*` setting. Without it, the calling test must return, and counts as skipped.
pub fn setting(name: &str) -> Option<String> {
    setting_where(name, |_| true)
}

/// As [`setting`], for a test that needs more of the value than that it is there.
pub fn setting_where(name: &str, suits: impl FnOnce(&str) -> bool) -> Option<String> {
    let value = std::env::var(name).ok().filter(|value| !value.is_empty() && suits(value));
    let thread = std::thread::current();
    let test = thread.name().unwrap_or_default();
    if value.is_none() {
        // Past the test harness's capture.
        let _ = std::io::stderr().write_all(format!("skipped: {test} needs {name}\n").as_bytes());
    }
    if let Some(ledger) = std::env::var_os("DEEDS_TEST_LEDGER") {
        let line =
            format!("{} {test} {name} {}\n", std::process::id(), if value.is_some() { "found" } else { "lacked" });
        let written =
            File::options().create(true).append(true).open(ledger).and_then(|mut file| file.write_all(line.as_bytes()));
        assert!(written.is_ok(), "DEEDS_TEST_LEDGER cannot be written: {written:?}");
    }
    value
}
