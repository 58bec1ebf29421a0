//! Runs and their manifests.

use deeds_evidence::Manifest;
use deeds_evidence::text::{clip, printable, suggest};
use rusqlite::{Params, params};

use crate::error::{At, unreadable};
use crate::{Store, StoreError, codec};

const LONGEST_NAME: usize = 200;

/// The episodes of one suite under one configuration.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// Its key in its own store.
    pub id: i64,
    /// The name that commands use.
    pub name: String,
    /// Its conditions.
    pub manifest: Manifest,
}

impl Store {
    /// Adds a run with no episodes.
    pub fn begin_run(&mut self, name: &str, manifest: &Manifest) -> Result<Run, StoreError> {
        let typable = !name.starts_with('-') && !name.contains(char::is_control) && printable(name) == name;
        if !typable || name.trim().is_empty() || name.chars().count() > LONGEST_NAME {
            return Err(StoreError::BadName { name: clip(name, LONGEST_NAME).into_owned() });
        }
        let json = serde_json::to_string(manifest).at(&self.path)?;
        let sql = "INSERT INTO runs (name, manifest) VALUES (?, ?) ON CONFLICT (name) DO NOTHING";
        if self.db.execute(sql, params![name, json]).at(&self.path)? == 0 {
            return Err(StoreError::RunExists { name: name.to_owned() });
        }
        Ok(Run { id: self.db.last_insert_rowid(), name: name.to_owned(), manifest: manifest.clone() })
    }

    /// The run called `name`.
    pub fn run(&self, name: &str) -> Result<Run, StoreError> {
        if let Some(run) = self.select_runs("SELECT id, name, manifest FROM runs WHERE name = ?", [name])?.pop() {
            return Ok(run);
        }
        let names: Vec<String> = self.column("SELECT name FROM runs ORDER BY id DESC", [])?;
        Err(StoreError::UnknownRun { name: name.to_owned(), hint: suggest(name, names.iter().map(String::as_str)) })
    }

    /// Every run, oldest first.
    pub fn runs(&self) -> Result<Vec<Run>, StoreError> {
        self.select_runs("SELECT id, name, manifest FROM runs ORDER BY id", [])
    }

    /// Stores `run.manifest` in place of the earlier one.
    pub fn save_manifest(&mut self, run: &Run) -> Result<(), StoreError> {
        let json = serde_json::to_string(&run.manifest).at(&self.path)?;
        self.db.execute("UPDATE runs SET manifest = ? WHERE id = ?", params![json, run.id]).at(&self.path)?;
        Ok(())
    }

    fn select_runs(&self, sql: &str, params: impl Params) -> Result<Vec<Run>, StoreError> {
        let mut select = self.db.prepare(sql).at(&self.path)?;
        let rows = select.query_map(params, |row| <(i64, String, String)>::try_from(row)).at(&self.path)?;
        rows.map(|row| {
            let (id, name, json) = row.at(&self.path)?;
            let manifest = codec::parse(json.as_bytes())
                .map_err(|error| unreadable(&self.path, &format!("the manifest of `{name}`"), error))?;
            Ok(Run { id, name, manifest })
        })
        .collect()
    }
}
