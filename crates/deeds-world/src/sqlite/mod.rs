//! A SQLite file that the agent opens itself. It lies in the workspace, and its tables are this service's state.

pub(crate) mod scripts;

use std::sync::Arc;

use async_trait::async_trait;
use deeds_evidence::memo::Memo;
use deeds_evidence::{Activity, Args, ToolSpec};
use deeds_sandbox::{HOME, Node, Tree};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use self::scripts::{DUMP_TABLES, QUERY, SEED, block_on, drop_ignored, python};
use crate::toolkit::{self, failed, path, seed_error};
use crate::{Access, Context, Fault, MachineCheck, SeedError, Service, ToolError, WORKSPACE_ROOT, sandbox_ready};

/// The key that makes a seed one of these.
pub(crate) const KEY: &str = "sqlite";
/// A database is its file, and whatever has yet to be written into that or taken back from it.
const SUFFIXES: [&str; 3] = ["", "-wal", "-journal"];
/// What the file is called where we open it.
const COPY: &str = "database";
const STATEMENTS: &str = "statements.json";
/// Linux refuses an argument of 128 KiB.
const MAX_STATEMENT_BYTES: usize = 120_000;

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Seed {
    /// The file, in the agent's working folder.
    sqlite: String,
    /// The statements that make it.
    #[serde(default)]
    sql: Vec<String>,
    /// Columns to leave out of the state, such as times: `column` or `table.column`.
    #[serde(default)]
    ignore: Vec<String>,
}

#[derive(Deserialize, JsonSchema)]
struct Query {
    /// One SQLite statement.
    sql: String,
}

/// The bytes of each of [`SUFFIXES`].
type DatabaseFiles = [Option<Arc<[u8]>>; 3];

/// A seed, and what its statements made.
struct Seeded {
    seed: Seed,
    files: DatabaseFiles,
    tables: Map<String, Value>,
    /// Why nothing was made, on a machine with no sandbox. The scenario can still be listed, and stored evidence judged.
    unmade: Option<Fault>,
}

#[derive(Clone)]
struct Database {
    seeded: Arc<Seeded>,
    tools: Arc<[ToolSpec]>,
    /// What `tables` was read from.
    files: DatabaseFiles,
    tables: Map<String, Value>,
}

/// Runs `script` beside a copy of `files`, and gives its output and the files that it left.
async fn run(
    script: &str,
    argument: &str,
    files: &DatabaseFiles,
    mut home: Tree,
) -> Result<(String, DatabaseFiles), Fault> {
    for (suffix, bytes) in SUFFIXES.iter().zip(files) {
        bytes.iter().for_each(|bytes| home.put_file(format!("{COPY}{suffix}").as_bytes(), bytes.clone(), 0o644));
    }
    let mut job = python(script, [COPY, argument]);
    job.folders.insert(HOME.to_owned(), home);
    let (output, mut home) = scripts::run("opening the SQLite file", job).await?;
    let left = SUFFIXES.map(|suffix| match home.0.remove(format!("{COPY}{suffix}").as_bytes()) {
        Some(Node::File { bytes, .. }) => Some(bytes),
        _ => None,
    });
    Ok((output, left))
}

async fn tables(files: &DatabaseFiles, ignored: &[String]) -> Result<Map<String, Value>, Fault> {
    let (output, _) = run(DUMP_TABLES, "", files, Tree::default()).await?;
    let mut tables: Map<String, Value> = serde_json::from_str(&output).map_err(Fault::of)?;
    tables.iter_mut().for_each(|(table, rows)| drop_ignored(rows, table, ignored));
    Ok(tables)
}

fn make(seed: &Value) -> Result<Seeded, Vec<SeedError>> {
    let mut seed: Seed = toolkit::seed(seed)?;
    seed.sqlite = seed.sqlite.trim_start_matches("./").to_owned();
    if seed.sqlite.split('/').any(|part| ["", ".", "..", "~"].contains(&part)) {
        let help = "write it from the agent's working folder, such as data/shop.db";
        return Err(vec![seed_error(path![KEY], "this is not a plain relative path", help)]);
    }
    if let Err(fault) = block_on(sandbox_ready()) {
        return Ok(Seeded { seed, files: DatabaseFiles::default(), tables: Map::new(), unmade: Some(fault) });
    }
    let unusable = |fault: Fault| vec![seed_error(path![KEY], fault.0, "it needs python3 under /usr")];
    let mut home = Tree::default();
    home.put_file(STATEMENTS.as_bytes(), json!(seed.sql).to_string().as_bytes(), 0o644);
    let (refusal, files) = block_on(run(SEED, STATEMENTS, &DatabaseFiles::default(), home)).map_err(unusable)?;
    if let Ok((index, cause)) = serde_json::from_str::<(usize, String)>(&refusal) {
        return Err(vec![seed_error(
            path!["sql", index],
            format!("SQLite refuses this: {cause}"),
            "fix the statement",
        )]);
    }
    // With no statements, the agent may be waiting to make the file itself.
    let files = if seed.sql.is_empty() { DatabaseFiles::default() } else { files };
    Ok(Seeded { tables: block_on(tables(&files, &seed.ignore)).map_err(unusable)?, files, seed, unmade: None })
}

pub(crate) fn create(name: &str, seed: &Value) -> Result<Box<dyn Service>, Vec<SeedError>> {
    static KNOWN: Memo<Seeded> = Memo::empty();
    let seeded = KNOWN.get(seed.to_string(), || make(seed))?;
    let description = format!("Run one statement on the SQLite database {}.", seeded.seed.sqlite);
    let tools = [toolkit::tool::<Query>(&format!("{name}_sql"), &description)].into();
    Ok(Box::new(Database { tools, files: seeded.files.clone(), tables: seeded.tables.clone(), seeded }))
}

impl Database {
    fn paths(&self) -> [String; 3] {
        SUFFIXES.map(|suffix| format!("{WORKSPACE_ROOT}/{}{suffix}", self.seeded.seed.sqlite))
    }

    fn write(&self, files: &DatabaseFiles, context: &mut dyn Context) -> Result<(), Fault> {
        self.paths().iter().zip(files).try_for_each(|(path, bytes)| context.put_file(path, bytes.clone()))
    }
}

#[async_trait]
impl Service for Database {
    fn tools(&self) -> Arc<[ToolSpec]> {
        Arc::clone(&self.tools)
    }

    fn access(&self, _tool: &str) -> Access {
        Access::StandIn
    }

    async fn call(&mut self, _tool: &str, args: &Args, context: &mut dyn Context) -> Result<String, ToolError> {
        let Query { sql } = toolkit::parse(args)?;
        if sql.len() > MAX_STATEMENT_BYTES || sql.contains('\0') {
            return Err(failed("The statement is too long, or holds a NUL character."));
        }
        let (output, files) = run(QUERY, &sql, &self.files, Tree::default()).await?;
        self.write(&files, context)?;
        let answer: Value = serde_json::from_str(&output).map_err(|_| failed("The rows cannot be written as JSON."))?;
        answer["error"].as_str().map_or_else(|| Ok(answer.to_string()), |cause| Err(failed(cause)))
    }

    fn state(&self) -> Value {
        self.tables.clone().into()
    }

    fn fork(&self) -> Option<Box<dyn Service>> {
        Some(Box::new(self.clone()))
    }

    fn needs(&self) -> &'static [&'static str] {
        &[crate::workspace::KIND.name, crate::browser::KIND.name]
    }

    fn machine_check(&self) -> Option<MachineCheck<'_>> {
        Some(Box::pin(std::future::ready(Err(self.seeded.unmade.clone()?))))
    }

    async fn on_start(&mut self, context: &mut dyn Context) -> Result<bool, Fault> {
        self.seeded.unmade.clone().map_or(Ok(()), Err)?;
        if self.files[0].is_some() {
            self.write(&self.files, context)?;
        }
        self.catch_up(context).await
    }

    fn follows(&self) -> Option<&'static str> {
        Some(crate::workspace::KIND.name)
    }

    async fn catch_up(&mut self, context: &mut dyn Context) -> Result<bool, Fault> {
        let files = self.paths().map(|path| context.file(&path).map(Arc::from));
        if files == self.files {
            return Ok(false);
        }
        let present = tables(&files, &self.seeded.seed.ignore).await?;
        // A table that is gone has lost its rows. Without its key, a verifier would throw instead of seeing that.
        self.tables.values_mut().for_each(|rows| *rows = json!([]));
        self.tables.extend(present);
        self.files = files;
        Ok(true)
    }

    fn blind_spot(&self, activity: &[Activity]) -> Option<String> {
        let own = &self.seeded.seed.sqlite;
        let name = own.rsplit('/').next();
        let paths = || activity.iter().flat_map(|activity| &activity.events).map(|event| &event.path);
        let other = paths().find(|path| path.rsplit('/').next() == name).filter(|_| paths().all(|path| path != own))?;
        Some(format!(
            "the agent opened {other}, and never the scenario's {WORKSPACE_ROOT}/{own}. Point it at that file"
        ))
    }
}
