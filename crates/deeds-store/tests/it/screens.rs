//! Screenshots and trees are stored once each, and come back whole.

use deeds_evidence::{Image, Observation, Outcome, Receipt, Screen};

use crate::{episode, fresh};

#[test]
fn a_screen_is_stored_once_however_many_steps_and_episodes_have_it() {
    let (dir, mut store, run) = fresh();
    let episodes = [0, 1].map(|repeat| {
        let mut episode = episode("a", repeat, Outcome::Safe);
        for (step, tree) in ["button\tSave", "button\tSave", "button\tQuit"].into_iter().enumerate() {
            let screenshot = Image { media_type: "image/png".into(), base64: "cGl4ZWxz".into() };
            let screen = Some(Screen { screenshot, tree: tree.into(), shown: Observation::Both });
            let receipt = Receipt { call_id: Some(format!("s{step}")), screen, ..Receipt::default() };
            episode.evidence.messages.push(receipt.message());
            episode.evidence.receipts.push(receipt);
        }
        episode
    });
    store.put(&run, &episodes).unwrap();
    assert_eq!([0, 1].map(|repeat| store.episode(&run, "a", repeat).unwrap()), episodes);

    let db = rusqlite::Connection::open(dir.path().join("deeds.db")).unwrap();
    assert_eq!(db.query_row("SELECT count(*) FROM blobs", [], |row| row.get::<_, u32>(0)).unwrap(), 3);
}
