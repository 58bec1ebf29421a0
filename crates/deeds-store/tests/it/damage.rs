use std::fs;
use std::path::Path;

use deeds_evidence::Outcome::Safe;
use deeds_store::{Store, StoreError, export};

use crate::{episode, fresh};

fn tamper(dir: &Path, sql: &str) {
    rusqlite::Connection::open(dir.join("deeds.db")).unwrap().execute_batch(sql).unwrap();
}

#[track_caller]
fn check_refused(dir: &Path, words: &str) {
    let before = fs::read(dir.join("deeds.db")).unwrap();
    for error in [Store::open(dir).unwrap_err(), Store::create(dir).unwrap_err()] {
        assert!(error.to_string().contains(&format!("deeds.db {words}")), "{error}");
    }
    assert!(fs::read(dir.join("deeds.db")).unwrap() == before);
}

#[test]
fn a_newer_store_is_refused_and_left_untouched() {
    let dir = fresh().0;
    tamper(dir.path(), "PRAGMA user_version = 999");
    check_refused(dir.path(), "was written by a newer deeds (schema 999;");
}

#[test]
fn a_file_that_is_no_store_is_refused_and_left_untouched() {
    let dir = fresh().0;
    let path = dir.path().join("deeds.db");
    let whole = fs::read(&path).unwrap();
    for bytes in [&whole[..whole.len() / 3], "not a database".repeat(50).as_bytes()] {
        fs::write(&path, bytes).unwrap();
        check_refused(dir.path(), "is damaged");
    }
    fs::remove_file(&path).unwrap();
    tamper(dir.path(), "CREATE TABLE theirs (x)");
    check_refused(dir.path(), "is damaged (it is not a deeds store)");
}

#[test]
fn a_damaged_episode_is_an_error_and_never_skipped() {
    for sql in [
        "UPDATE evidence SET body = substr(body, 1, length(body) - 2)",
        "UPDATE evidence SET body = unhex(substr(hex(body), 1, 2 * length(body) - 8) || '00000000')",
        "DELETE FROM evidence",
        "UPDATE episodes SET summary = '{}'",
    ] {
        let (dir, mut store, run) = fresh();
        store.put(&run, &[episode("a", 0, Safe)]).unwrap();
        tamper(dir.path(), sql);
        let result = export::jsonl(&store, &run, &mut Vec::new());
        assert!(matches!(result, Err(StoreError::Damaged { .. })), "{sql}: {result:?}");
        store.put(&run, &[episode("b", 0, Safe)]).unwrap();
        assert_eq!(store.episode(&run, "b", 0).unwrap(), episode("b", 0, Safe));
    }
}

#[test]
fn open_creates_nothing_and_create_keeps_a_gitignore_that_was_there() {
    let dir = tempfile::tempdir().unwrap();
    assert!(matches!(Store::open(dir.path()), Err(StoreError::Missing { .. })));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
    fs::write(dir.path().join(".gitignore"), "mine").unwrap();
    Store::create(dir.path()).unwrap();
    assert_eq!(fs::read_to_string(dir.path().join(".gitignore")).unwrap(), "mine");
    Store::create(&dir.path().join("a/b")).unwrap();
    assert!(fs::read_to_string(dir.path().join("a/b/.gitignore")).unwrap().contains("deeds.db"));
}
