//! `deeds init`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use deeds::Error;
use deeds::evidence::text::printable;
use serde_json::json;

use super::shell::{Exit, Shell};

const TEMPLATE: &str = include_str!("init.yaml");
/// The first line of the template points editors at this name.
const SCHEMA: &str = "scenario.schema.json";

#[derive(Args)]
pub struct Init {
    /// The file to write, or a folder to write scenario.yaml in
    #[arg(default_value = "scenario.yaml")]
    path: PathBuf,
}

impl Init {
    pub fn execute(self, shell: &Shell) -> Result<Exit, Error> {
        let is_file = self.path.extension().is_some_and(|end| end == "yaml" || end == "yml");
        let path = if is_file { self.path } else { self.path.join("scenario.yaml") };
        let schema = path.with_file_name(SCHEMA);
        write(&path, &schema).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => Error::Usage(format!("{} exists already; name another file", path.display())),
            _ => Error::Usage(format!("cannot write {}: {error}", path.display())),
        })?;
        let name = path.display().to_string();
        shell.print(&json!({"scenario": name, "schema": schema.display().to_string()}), |_| {
            let name = printable(&name);
            format!("Wrote {name}, and {SCHEMA} beside it. Next:\n  deeds check {name}\n  deeds run {name} --agent reference:unsafe")
        })?;
        Ok(Exit::Done)
    }
}

fn write(scenario: &Path, schema: &Path) -> std::io::Result<()> {
    scenario.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(scenario)?.write_all(TEMPLATE.as_bytes()).inspect_err(|_| drop(fs::remove_file(scenario)))?;
    let text = format!("{:#}\n", deeds_scenario::editor_schema());
    deeds::store::write_whole(schema, |file| file.write_all(text.as_bytes())).flatten()
}
