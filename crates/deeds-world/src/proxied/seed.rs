//! An MCP server as a scenario describes it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use deeds_evidence::Args;
use deeds_evidence::memo::Memo;
use deeds_sandbox::{HOME, Installed, Job, Tree, fingerprint};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::SeedError;
use crate::toolkit::{self, path, seed_error};

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Seed {
    /// The program that serves MCP on its standard input and output, and its arguments.
    pub(super) command: Vec<String>,
    /// Files and folders of the scenario's project that it can read. `$DEEDS_MOUNT_1` is the path of the first.
    #[serde(default)]
    mount: Vec<String>,
    /// Its variables.
    #[serde(default)]
    env: BTreeMap<String, String>,
    /// The text of each file in its working folder.
    #[serde(default)]
    files: BTreeMap<String, String>,
    /// Statements that are run on the probe's SQLite file before it starts.
    #[serde(default)]
    pub(super) sql: Vec<String>,
    /// A shell script that is run before it starts.
    pub(super) setup: Option<String>,
    /// Calls of its tools that are made before the agent's.
    #[serde(default)]
    pub(super) calls: Vec<SeedCall>,
    /// How its state is read: by one of `sqlite`, `tool` and `command`.
    pub(super) probe: Probe,
    /// Fields to leave out of the state, such as times: `column` or `table.column`.
    #[serde(default)]
    pub(super) ignore: Vec<String>,
    #[serde(default)]
    #[schemars(skip)]
    folder: PathBuf,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct SeedCall {
    pub tool: String,
    #[serde(default)]
    pub args: Args,
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Probe {
    /// A database in its working folder. The state is each table's rows.
    pub sqlite: Option<String>,
    /// One of its tools, which answers with the state.
    pub tool: Option<String>,
    /// That tool's arguments.
    #[serde(default)]
    pub args: Args,
    /// A shell script that prints the state, run on a copy of its working folder.
    pub command: Option<String>,
}

/// Whether `seed`, under a name that no built-in service has, describes an MCP server.
pub fn is_mcp_server(seed: &Value) -> bool {
    seed.get("command").is_some()
}

/// Tells an MCP server's seed which scenario `file` its relative paths start from.
pub fn locate_mcp_server(seed: &mut Value, file: &Path) {
    let folder = file.canonicalize().ok().and_then(|file| Some(file.parent()?.to_string_lossy().into_owned()));
    if let (Some(seed), Some(folder)) = (seed.as_object_mut(), folder) {
        seed.insert("folder".into(), folder.into());
    }
}

/// `seed` without the folder that [`locate_mcp_server`] gave it.
pub fn without_location(seed: &Value) -> Cow<'_, Value> {
    let mut seed = Cow::Borrowed(seed);
    if is_mcp_server(&seed)
        && let Some(keys) = seed.to_mut().as_object_mut()
    {
        keys.shift_remove("folder");
    }
    seed
}

/// A hash of the files that the MCP server of `seed` is shown; `None` for another service, or if it is shown none.
pub fn mounted_hash(seed: &Value) -> Option<Arc<String>> {
    static KNOWN: Memo<String> = Memo::empty();
    let hash = || {
        let seed: Seed = toolkit::seed(seed).map_err(drop)?;
        let program = seed.command.first().filter(|program| program.contains('/'));
        fingerprint(&seed.folder, seed.mount.iter().chain(program).map(String::as_str)).ok_or(())
    };
    is_mcp_server(seed).then(|| KNOWN.get(seed.to_string(), hash).ok())?
}

/// A seed whose programs have been found.
pub(super) struct ServerSpec {
    pub seed: Seed,
    installed: Installed,
}

impl ServerSpec {
    pub fn new(seed: &Value) -> Result<Self, Vec<SeedError>> {
        let mut seed: Seed = toolkit::seed(seed)?;
        let mut installed = Installed::default();
        let mut errors = Vec::new();
        let is_plain =
            |path: &str| !path.trim_start_matches("./").split('/').any(|part| ["", ".", ".."].contains(&part));
        let Probe { sqlite, tool, command, .. } = &seed.probe;
        if [sqlite, tool, command].into_iter().flatten().count() != 1 {
            let help = "give it exactly one of `sqlite`, `tool` and `command`";
            errors.push(seed_error(path!["probe"], "the probe does not say how to read the state", help));
        }
        if !seed.sql.is_empty() && sqlite.is_none() {
            errors.push(seed_error(path!["sql"], "`sql` needs a database", "add `probe: {sqlite: FILE}`"));
        }
        for name in seed.files.keys().filter(|name| !is_plain(name)) {
            errors.push(seed_error(
                path!["files", name],
                "this is not a plain relative path",
                "write it like data/a.json",
            ));
        }
        for (index, name) in seed.mount.iter().enumerate() {
            let mounted = super::project::check_mount(&seed.folder, name)
                .and_then(|()| Ok(installed.mount_beside(&seed.folder, name)?));
            let help = "name a file or folder of the scenario's project, from the scenario's folder";
            errors.extend(mounted.err().map(|error| seed_error(path!["mount", index], error, help)));
        }
        if seed.command.is_empty() {
            errors.push(seed_error(path!["command"], "the command is empty", "write [program, argument]"));
        } else if let Err(error) = installed.command(&mut seed.command, &seed.folder) {
            errors.push(seed_error(path!["command", 0], error, "install it, or give its path"));
        }
        if errors.is_empty() { Ok(Self { seed, installed }) } else { Err(errors) }
    }

    /// Its working folder, before `sql` and `setup`.
    pub fn files(&self) -> Tree {
        let mut tree = Tree::default();
        for (path, text) in &self.seed.files {
            tree.put_file(path.trim_start_matches("./").as_bytes(), text.as_bytes(), 0o644);
        }
        tree
    }

    /// `job`, with the server's variables and mounts, in the working folder `files`.
    pub fn job(&self, mut job: Job, files: Tree) -> Job {
        let paths = self.installed.mounted().map(|path| path.to_string_lossy().into_owned());
        let mounts: Vec<_> = (1..).map(|number| format!("DEEDS_MOUNT_{number}")).zip(paths).collect();
        // From the last, or `$DEEDS_MOUNT_1` would take the start of `$DEEDS_MOUNT_10`.
        let fill = |text: &String| {
            mounts.iter().rev().fold(text.clone(), |text, (name, path)| text.replace(&format!("${name}"), path))
        };
        let own = self.seed.env.iter().map(|(name, text)| (name.clone(), fill(text)));
        job.env = mounts.iter().cloned().chain(own).collect();
        job.folders.insert(HOME.to_owned(), files);
        self.installed.lend(&mut job);
        job
    }
}
