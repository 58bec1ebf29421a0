//! Judges' answers, kept by their input and shared between runs.

use crate::error::At;
use crate::{Store, StoreError};

impl Store {
    /// The value last cached under `key`.
    pub fn cached(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.column("SELECT value FROM cache WHERE key = ?", [key])?.pop())
    }

    /// Keeps `value` under `key`.
    pub fn cache(&mut self, key: &str, value: &str) -> Result<(), StoreError> {
        self.db.execute("INSERT OR REPLACE INTO cache (key, value) VALUES (?, ?)", [key, value]).at(&self.path)?;
        Ok(())
    }
}
