//! Telling that a store has changed, without reading it again.

use crate::error::At;
use crate::{Run, Store, StoreError};

impl Store {
    /// A number that changes whenever another connection commits. It costs almost nothing.
    pub fn outside_commits(&self) -> Result<i64, StoreError> {
        self.db.query_row("PRAGMA data_version", [], |row| row.get(0)).at(&self.path)
    }

    /// Numbers that change when `run` gains an episode or a verdict, or an undecided episode is assessed or played again.
    pub fn revision(&self, run: &Run) -> Result<[i64; 5], StoreError> {
        // An assessment keeps its evidence's id; the summary's length and `decided` then tell.
        let sql = "SELECT count(*), coalesce(sum(decided), 0), coalesce(max(evidence), 0),
                          coalesce(sum(octet_length(summary) + attempts), 0), (SELECT count(*) FROM later_verdicts WHERE run = ?1)
                   FROM episodes WHERE run = ?1";
        self.db
            .query_row(sql, [run.id], |row| <(i64, i64, i64, i64, i64)>::try_from(row))
            .map(Into::into)
            .at(&self.path)
    }
}
