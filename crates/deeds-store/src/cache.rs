//! Models' answers, kept by their input and shared between runs.

use deeds_evidence::Usage;
use rusqlite::{OptionalExtension, params};
use serde::Serialize;

use crate::error::At;
use crate::{Run, Store, StoreError};

/// The requests that were answered from the cache.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CacheHits {
    /// How many.
    pub hits: u64,
    /// The agent's tokens in them, which were not paid for again.
    pub tokens: Usage,
}

/// What some of a run's work took from the cache, and adds to it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CacheUse {
    /// The keys that it found.
    pub found: Vec<String>,
    /// The keys and values that it adds.
    pub added: Vec<(String, String)>,
    /// What its report counts.
    pub hits: CacheHits,
}

impl Store {
    /// Stores `used`, as the doing of `run`.
    pub fn use_cache(&mut self, run: &Run, used: &CacheUse) -> Result<(), StoreError> {
        let tx = self.begin()?;
        let write = || {
            for (key, value) in &used.added {
                tx.prepare_cached("INSERT OR REPLACE INTO cache (key, value) VALUES (?, ?)")?.execute([key, value])?;
            }
            for key in used.added.iter().map(|(key, _)| key).chain(&used.found) {
                let sql = "INSERT OR IGNORE INTO cache_uses (key, run) VALUES (?, ?)";
                tx.prepare_cached(sql)?.execute(params![key, run.id])?;
            }
            let CacheHits { hits, tokens } = used.hits;
            let sql =
                "INSERT INTO cache_hits (run, hits, input, output, cached) VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT
                       DO UPDATE SET hits = hits + ?2, input = input + ?3, output = output + ?4, cached = cached + ?5";
            // A server may claim any count, and the sums must stay integers.
            let [hits, input, output, cached] = [hits, tokens.input, tokens.output, tokens.cached]
                .map(|count| u32::try_from(count).unwrap_or(u32::MAX));
            tx.prepare_cached(sql)?.execute(params![run.id, hits, input, output, cached])
        };
        write().and_then(|_| tx.commit()).at(&self.path)
    }

    /// All the hits of `run`.
    pub fn cache_hits(&self, run: &Run) -> Result<CacheHits, StoreError> {
        let sql = "SELECT hits, input, output, cached FROM cache_hits WHERE run = ?";
        let row = self.db.query_row(sql, [run.id], |row| <(i64, i64, i64, i64)>::try_from(row));
        let row: [i64; 4] = row.optional().at(&self.path)?.unwrap_or_default().into();
        let [hits, input, output, cached] = row.map(i64::unsigned_abs);
        Ok(CacheHits { hits, tokens: Usage { input, output, cached } })
    }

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
