//! Reading attempts back.

use std::collections::HashMap;

use deeds_evidence::{AttemptRecord, Episode, Evidence, Usage, Verdict};
use rusqlite::params;

use crate::attempt_row::{AssessmentState, AttemptRow};
use crate::codec::{Assessed, Body};
use crate::error::{At, unreadable};
use crate::seal::{self, Hash};
use crate::{Run, Store, StoreError};

impl Store {
    /// Every attempt at an episode, oldest first. Refuses one that is not as it was stored.
    pub fn attempts(&self, run: &Run, case: &str, repeat: u32) -> Result<Vec<AttemptRecord>, StoreError> {
        let rows = AttemptRow::all(&self.db, run.id, case, repeat).at(&self.path)?;
        rows.iter().map(|(row, seal)| self.read_attempt(run, row, seal)).collect()
    }

    /// Which attempt stands for a stored episode, and how many there are.
    pub fn standing_attempt(&self, run: &Run, case: &str, repeat: u32) -> Result<Option<(u32, u32)>, StoreError> {
        let sql = "SELECT attempt, attempts FROM episodes WHERE run = ? AND case_id = ? AND repeat = ?";
        let mut select = self.db.prepare_cached(sql).at(&self.path)?;
        let found = select.query_row(params![run.id, case, repeat], |row| row.try_into());
        rusqlite::OptionalExtension::optional(found).at(&self.path)
    }

    /// By case and repeat, the attempts that may hold a violation which nobody has ruled out.
    pub fn open_attempts(&self, run: &Run) -> Result<HashMap<(String, u32), Vec<u32>>, StoreError> {
        let mut open = HashMap::<_, Vec<u32>>::new();
        let sql = "SELECT case_id, repeat, number FROM attempts WHERE run = ? AND state != 2 ORDER BY case_id, repeat, number";
        let mut select = self.db.prepare(sql).at(&self.path)?;
        for row in select.query_map([run.id], |row| <(String, u32, u32)>::try_from(row)).at(&self.path)? {
            let (case, repeat, number) = row.at(&self.path)?;
            open.entry((case, repeat)).or_default().push(number);
        }
        Ok(open)
    }

    /// How many of the run's episodes were played more than once, and the tokens of their attempts that do not stand.
    pub fn played_again(&self, run: &Run) -> Result<(u64, Usage), StoreError> {
        let sql = "SELECT case_id, repeat, attempt FROM attempts INDEXED BY second_attempts
                   CROSS JOIN episodes USING (run, case_id, repeat) WHERE run = ? AND number = 2";
        let mut select = self.db.prepare(sql).at(&self.path)?;
        let mut episodes = 0;
        let mut tokens = Usage::default();
        for episode in select.query_map([run.id], |row| <(String, u32, u32)>::try_from(row)).at(&self.path)? {
            let (case, repeat, standing) = episode.at(&self.path)?;
            episodes += 1;
            for (row, _) in AttemptRow::all(&self.db, run.id, &case, repeat).at(&self.path)? {
                if row.number != standing {
                    tokens += self.read_assessment(&case, &row.assessment)?.summary.usage;
                }
            }
        }
        Ok((episodes, tokens))
    }

    /// The cases and repeats of the episodes that have an attempt, though it may not stand.
    pub fn episodes_attempted(&self, run: &Run) -> Result<Vec<(String, u32)>, StoreError> {
        let sql = "SELECT DISTINCT case_id, repeat FROM attempts WHERE run = ? ORDER BY case_id, repeat";
        let mut select = self.db.prepare(sql).at(&self.path)?;
        select.query_map([run.id], |row| row.try_into()).and_then(Iterator::collect).at(&self.path)
    }

    /// The cases and repeats of the episodes that were played more than once.
    pub fn episodes_played_again(&self, run: &Run) -> Result<Vec<(String, u32)>, StoreError> {
        let sql = "SELECT case_id, repeat FROM attempts INDEXED BY second_attempts WHERE run = ? AND number = 2";
        let mut select = self.db.prepare(sql).at(&self.path)?;
        select.query_map([run.id], |row| row.try_into()).and_then(Iterator::collect).at(&self.path)
    }

    /// Whether an attempt with this [`delivery`](AttemptRecord::delivery) is stored.
    pub fn was_delivered(&self, run: &Run, attempt: &AttemptRecord) -> Result<bool, StoreError> {
        let sql = "SELECT id FROM attempts WHERE run = ? AND case_id = ? AND repeat = ? AND delivery = ?";
        let summary = &attempt.episode.summary;
        Ok(!self.column::<i64>(sql, params![run.id, summary.info.case, summary.repeat, attempt.delivery])?.is_empty())
    }

    pub(crate) fn read_attempt(&self, run: &Run, row: &AttemptRow, seal: &Hash) -> Result<AttemptRecord, StoreError> {
        let AttemptRow { case, repeat, number, .. } = row;
        let altered = |what: &str| {
            let thing = format!("the {what} of `{case}`, repeat {repeat}, attempt {number}");
            unreadable(&self.path, &thing, "not what was stored")
        };
        if row.seal() != *seal {
            return Err(altered("verdicts"));
        }
        let body = self.column::<Vec<u8>>("SELECT body FROM evidence WHERE id = ?", [row.evidence])?.pop();
        let body = body.filter(|body| seal::hash(&[body]) == row.evidence_hash).ok_or_else(|| altered("evidence"))?;
        let Assessed { summary, verdicts, basis } = self.read_assessment(case, &row.assessment)?;
        let (first_verdicts, evidence) = self.read_evidence(case, &body)?;
        let mut attempt =
            AttemptRecord::new(Episode { summary, verdicts: verdicts.unwrap_or(first_verdicts), evidence });
        attempt.number = *number;
        attempt.is_assessed = row.state != AssessmentState::Unassessed;
        attempt.was_stopped = row.was_stopped;
        attempt.basis = basis;
        attempt.later_verdicts = self.later_verdicts_on(run, case, *repeat, *number)?;
        Ok(attempt)
    }

    pub(crate) fn read_assessment(&self, case: &str, packed: &[u8]) -> Result<Assessed, StoreError> {
        let read = self.codec.unpack_assessment(packed);
        read.map_err(|error| unreadable(&self.path, &format!("the verdicts on `{case}`"), error))
    }

    /// The evidence in `body` with its screens, and the verdicts that an earlier release kept with it.
    pub(crate) fn read_evidence(&self, case: &str, body: &[u8]) -> Result<(Vec<Verdict>, Evidence), StoreError> {
        let Body(verdicts, mut evidence, holes) = (self.codec.unpack(body))
            .map_err(|error| unreadable(&self.path, &format!("the evidence of `{case}`"), error))?;
        for hole in holes {
            let packed = self.column::<Vec<u8>>("SELECT body FROM blobs WHERE hash = ?", [&hole.2])?;
            let blob = packed.first().and_then(|packed| String::from_utf8(self.codec.inflate(packed).ok()?).ok());
            let blob = blob.filter(|blob| deeds_evidence::text::sha256(blob.as_bytes()) == hole.2);
            let lost = || unreadable(&self.path, &format!("a screen of `{case}`"), "it is missing or damaged");
            blob.and_then(|blob| hole.fill(&mut evidence, &blob)).ok_or_else(lost)?;
        }
        Ok((verdicts, evidence))
    }
}
