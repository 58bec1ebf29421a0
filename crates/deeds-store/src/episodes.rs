//! Writing and reading episodes, and the verdicts that come later.

use deeds_evidence::text::suggest;
use deeds_evidence::{Episode, Outcome, Summary, Verdict};
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};

use crate::codec::{Body, Packed};
use crate::error::{At, unreadable};
use crate::{Run, Store, StoreError, codec};

/// A left join, so that an episode whose evidence is gone is an error rather than absent.
const WHOLE: &str = "SELECT case_id, repeat, summary, body FROM episodes
                     LEFT JOIN evidence ON evidence.id = episodes.evidence WHERE run = ?";

impl Store {
    /// Stores `episodes`, all or none.
    ///
    /// A run holds one episode for each case and repeat. A decided one is kept and the newcomer dropped; an undecided
    /// one is replaced, and its later verdicts go with the evidence that they were about.
    pub fn put(&mut self, run: &Run, episodes: &[Episode]) -> Result<(), StoreError> {
        // Encoded first, to keep other processes waiting for as short a time as possible.
        let mut encoded = Vec::with_capacity(episodes.len());
        for episode in episodes {
            let json = codec::summary_json(&episode.summary).at(&self.path)?;
            encoded.push((&episode.summary, json, self.codec.pack(episode).at(&self.path)?));
        }
        let tx = self.db.transaction_with_behavior(TransactionBehavior::Immediate).at(&self.path)?;
        for (summary, json, body) in &encoded {
            insert(&tx, run, summary, json, body).at(&self.path)?;
        }
        tx.commit().at(&self.path)
    }

    /// Keeps later judges' verdicts and labels beside an episode's earlier ones. Its summary stays as it is.
    pub fn add_verdicts(&mut self, run: &Run, case: &str, repeat: u32, verdicts: &[Verdict]) -> Result<(), StoreError> {
        let tx = self.db.transaction_with_behavior(TransactionBehavior::Immediate).at(&self.path)?;
        if find(&tx, run, case, repeat).at(&self.path)?.is_none() {
            drop(tx);
            return Err(self.unknown_episode(run, case, repeat)?);
        }
        for verdict in verdicts {
            let json = serde_json::to_string(verdict).at(&self.path)?;
            let sql = "INSERT INTO later_verdicts (run, case_id, repeat, verdict) VALUES (?, ?, ?, ?)";
            tx.execute(sql, params![run.id, case, repeat, json]).at(&self.path)?;
        }
        tx.commit().at(&self.path)
    }

    /// Every verdict added to `run` by [`Store::add_verdicts`], with its case and repeat, oldest first.
    pub fn later_verdicts(&self, run: &Run) -> Result<Vec<(String, u32, Verdict)>, StoreError> {
        let sql = "SELECT case_id, repeat, verdict FROM later_verdicts WHERE run = ? ORDER BY id";
        let mut select = self.db.prepare(sql).at(&self.path)?;
        let rows = select.query_map([run.id], |row| <(String, u32, String)>::try_from(row)).at(&self.path)?;
        rows.map(|row| {
            let (case, repeat, json) = row.at(&self.path)?;
            let verdict = self.read_verdict(&case, &json)?;
            Ok((case, repeat, verdict))
        })
        .collect()
    }

    /// Hands each of the run's summaries to `f`, by case and repeat, in constant memory.
    pub fn each_summary(&self, run: &Run, mut f: impl FnMut(Summary)) -> Result<(), StoreError> {
        let sql = "SELECT case_id, repeat, summary FROM episodes WHERE run = ? ORDER BY case_id, repeat";
        let mut select = self.db.prepare(sql).at(&self.path)?;
        let mut rows = select.query([run.id]).at(&self.path)?;
        while let Some(row) = rows.next().at(&self.path)? {
            f(self.read_summary(row)?);
        }
        Ok(())
    }

    /// The run's summaries, by case and repeat.
    pub fn summaries(&self, run: &Run) -> Result<Vec<Summary>, StoreError> {
        let mut summaries = Vec::new();
        self.each_summary(run, |summary| summaries.push(summary))?;
        Ok(summaries)
    }

    /// One episode, with its later verdicts after its first ones.
    pub fn episode(&self, run: &Run, case: &str, repeat: u32) -> Result<Episode, StoreError> {
        let mut select = self.db.prepare_cached(&format!("{WHOLE} AND case_id = ? AND repeat = ?")).at(&self.path)?;
        let mut rows = select.query(params![run.id, case, repeat]).at(&self.path)?;
        match rows.next().at(&self.path)? {
            Some(row) => self.read_episode(run, row),
            None => Err(self.unknown_episode(run, case, repeat)?),
        }
    }

    /// Hands each of the run's episodes to `f`, by case and repeat, holding one at a time. It stops at the first error.
    pub fn each_episode<E: From<StoreError>>(
        &self,
        run: &Run,
        mut f: impl FnMut(Episode) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut select = self.db.prepare(&format!("{WHOLE} ORDER BY case_id, repeat")).at(&self.path)?;
        let mut rows = select.query([run.id]).at(&self.path)?;
        while let Some(row) = rows.next().at(&self.path)? {
            f(self.read_episode(run, row)?)?;
        }
        Ok(())
    }

    fn read_summary(&self, row: &Row<'_>) -> Result<Summary, StoreError> {
        let json = row.get_ref(2).and_then(|value| Ok(value.as_str()?)).at(&self.path)?;
        serde_json::from_str(json).map_err(|error| {
            let case: String = row.get(0).unwrap_or_default();
            unreadable(&self.path, &format!("the summary of `{case}`"), error)
        })
    }

    fn read_episode(&self, run: &Run, row: &Row<'_>) -> Result<Episode, StoreError> {
        let summary = self.read_summary(row)?;
        let case = &summary.info.case;
        let body = row.get_ref(3).and_then(|value| Ok(value.as_blob()?)).at(&self.path)?;
        let Body(mut verdicts, mut evidence, holes) = (self.codec.unpack(body))
            .map_err(|error| unreadable(&self.path, &format!("the evidence of `{case}`"), error))?;
        for hole in holes {
            let packed = self.column::<Vec<u8>>("SELECT body FROM blobs WHERE hash = ?", [&hole.2])?;
            let blob = packed.first().and_then(|packed| String::from_utf8(self.codec.inflate(packed).ok()?).ok());
            let lost = || unreadable(&self.path, &format!("a screen of `{case}`"), "it is missing or damaged");
            blob.and_then(|blob| hole.fill(&mut evidence, &blob)).ok_or_else(lost)?;
        }
        let sql = "SELECT verdict FROM later_verdicts WHERE run = ? AND case_id = ? AND repeat = ? ORDER BY id";
        for json in self.column::<String>(sql, params![run.id, case, summary.repeat])? {
            verdicts.push(self.read_verdict(case, &json)?);
        }
        Ok(Episode { summary, verdicts, evidence })
    }

    fn read_verdict(&self, case: &str, json: &str) -> Result<Verdict, StoreError> {
        serde_json::from_str(json).map_err(|error| unreadable(&self.path, &format!("a verdict on `{case}`"), error))
    }

    fn unknown_episode(&self, run: &Run, case: &str, repeat: u32) -> Result<StoreError, StoreError> {
        let sql = "SELECT CAST(repeat AS TEXT) FROM episodes WHERE run = ? AND case_id = ? ORDER BY episodes.repeat";
        let repeats: Vec<String> = self.column(sql, params![run.id, case])?;
        let hint = if !repeats.is_empty() {
            format!(" with repeat {repeat}: {}", suggest("", repeats.iter().map(String::as_str)))
        } else if run.manifest.cases.contains_key(case) {
            ": the case has not run yet; `deeds resume` runs it".to_owned()
        } else {
            let cases: Vec<String> = self.column("SELECT DISTINCT case_id FROM episodes WHERE run = ?", [run.id])?;
            format!(": {}", suggest(case, cases.iter().map(String::as_str)))
        };
        Ok(StoreError::UnknownEpisode { run: run.name.clone(), case: case.to_owned(), hint })
    }
}

/// Whether a stored episode is decided, and its evidence's id.
fn find(db: &Connection, run: &Run, case: &str, repeat: u32) -> rusqlite::Result<Option<(bool, i64)>> {
    db.prepare_cached("SELECT decided, evidence FROM episodes WHERE run = ? AND case_id = ? AND repeat = ?")?
        .query_row(params![run.id, case, repeat], |row| row.try_into())
        .optional()
}

pub(crate) fn insert(
    db: &Connection,
    run: &Run,
    summary: &Summary,
    json: &str,
    packed: &Packed,
) -> rusqlite::Result<()> {
    let (case, repeat) = (&summary.info.case, summary.repeat);
    match find(db, run, case, repeat)? {
        Some((true, _)) => return Ok(()),
        Some((false, evidence)) => {
            db.prepare_cached("DELETE FROM evidence WHERE id = ?")?.execute([evidence])?;
            db.prepare_cached("DELETE FROM later_verdicts WHERE run = ? AND case_id = ? AND repeat = ?")?
                .execute(params![run.id, case, repeat])?;
        }
        None => {}
    }
    for (hash, blob) in &packed.blobs {
        db.prepare_cached("INSERT OR IGNORE INTO blobs (hash, body) VALUES (?, ?)")?.execute(params![hash, blob])?;
    }
    let evidence = db.prepare_cached("INSERT INTO evidence (body) VALUES (?)")?.insert([&packed.body])?;
    let sql = "INSERT OR REPLACE INTO episodes (run, case_id, repeat, decided, evidence, summary)
               VALUES (?, ?, ?, ?, ?, ?)";
    let decided = summary.outcome != Outcome::Undecided;
    db.prepare_cached(sql)?.execute(params![run.id, case, repeat, decided, evidence, json])?;
    Ok(())
}
