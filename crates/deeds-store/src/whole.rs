//! Stores a run and its episodes in one step.

use deeds_evidence::{Episode, Manifest};

use crate::episodes::insert;
use crate::error::At;
use crate::{Run, Store, StoreError, codec};

impl Store {
    /// Adds a run with all of its episodes. If that fails, or the process ends first, there is no such run.
    pub fn put_run(&mut self, name: &str, manifest: &Manifest, episodes: &[Episode]) -> Result<Run, StoreError> {
        // Encoded first, to keep other processes waiting for as short a time as possible.
        let mut encoded = Vec::with_capacity(episodes.len());
        for episode in episodes {
            let json = codec::summary_json(&episode.summary).at(&self.path)?;
            encoded.push((&episode.summary, json, self.codec.pack(episode).at(&self.path)?));
        }
        self.db.execute_batch("BEGIN IMMEDIATE").at(&self.path)?;
        let stored = self.begin_run(name, manifest).and_then(|run| {
            for (summary, json, body) in &encoded {
                insert(&self.db, &run, summary, json, body).at(&self.path)?;
            }
            self.db.execute_batch("COMMIT").at(&self.path)?;
            Ok(run)
        });
        if !self.db.is_autocommit() {
            self.db.execute_batch("ROLLBACK").at(&self.path)?;
        }
        stored
    }
}
