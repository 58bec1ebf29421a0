//! Deleting a run takes all that only it used, and nothing else.

use deeds_evidence::{Episode, Image, Manifest, Message, Outcome};
use deeds_store::{CacheUse, StoreError};

use crate::{episode, fresh};

fn showing(pictures: &[&str]) -> Episode {
    let mut episode = episode("a", 0, Outcome::Safe);
    let images = pictures.iter().map(|data| Image { media_type: "image/png".into(), base64: (*data).into() }).collect();
    episode.evidence.messages.push(Message { images, ..Message::user("Look.") });
    episode
}

#[test]
fn what_another_run_shares_stays_and_the_last_run_leaves_nothing() {
    let (dir, mut store, first) = fresh();
    store.put(&first, &[showing(&["own", "shared"])]).unwrap();
    let second = store.put_run("second", &Manifest::default(), &[showing(&["shared"])]).unwrap();
    let mut used = CacheUse::default();
    used.added = ["own", "shared"].map(|key| (key.to_owned(), "reply".to_owned())).into();
    store.use_cache(&first, &used).unwrap();
    used.added.remove(0);
    store.use_cache(&second, &used).unwrap();
    store.cache("of an import", "reply").unwrap();

    let db = rusqlite::Connection::open(dir.path().join("deeds.db")).unwrap();
    let rows =
        |table: &str| db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, u32>(0)).unwrap();
    store.delete(std::slice::from_ref(&first)).unwrap();
    assert_eq!(["blobs", "evidence", "cache"].map(rows), [1, 1, 2]);
    assert_eq!(store.episode(&second, "a", 0).unwrap(), showing(&["shared"]));
    assert!(store.cached("shared").unwrap().is_some());
    assert!(matches!(store.lock(&first), Err(StoreError::UnknownRun { .. })));

    store.delete(&[second]).unwrap();
    let tables: Vec<String> = (db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap())
        .query_map([], |row| row.get(0))
        .and_then(Iterator::collect)
        .unwrap();
    assert!(tables.iter().all(|table| rows(table) == 0), "{tables:?}");
}

#[test]
fn a_run_in_progress_is_refused_with_all_named_beside_it_and_is_not_held_up_by_the_deletion_of_another() {
    let (_dir, mut store, first) = fresh();
    let second = store.begin_run("second", &Manifest::default()).unwrap();
    let _in_progress = store.lock(&second).unwrap();
    assert!(matches!(store.delete(&[first.clone(), second]), Err(StoreError::Locked { .. })));
    assert_eq!(store.runs().unwrap().len(), 2);
    assert!(store.delete(&[first]).unwrap().not_shrunk.unwrap().contains("second"));
}
