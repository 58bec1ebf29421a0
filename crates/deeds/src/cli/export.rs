//! `deeds export`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use deeds::Error;
use deeds::store::{StoreError, export};

use super::shell::{Exit, Shell, written};

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// One episode a line, with all its evidence
    Jsonl,
    /// One episode a row, without its evidence, for a spreadsheet
    Csv,
}

#[derive(Args)]
pub struct Export {
    /// The run's name
    run: String,
    /// The format
    #[arg(long, value_enum, default_value = "jsonl")]
    format: Format,
    /// Where to write [default: stdout]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
}

impl Export {
    pub fn execute(self, shell: &Shell) -> Result<Exit, Error> {
        let (store, run) = shell.open(&self.run)?;
        let mut out = BufWriter::new(match &self.out {
            None => Box::new(io::stdout().lock()) as Box<dyn Write>,
            Some(path) => Box::new(
                File::create(path)
                    .map_err(|error| Error::Usage(format!("cannot write {}: {error}", path.display())))?,
            ),
        });
        let exported = match self.format {
            Format::Jsonl => export::jsonl(&store, &run, &mut out),
            Format::Csv => export::csv(&store, &run, &mut out),
        };
        match exported {
            Ok(()) => written(out.flush())?,
            Err(StoreError::Export(error)) => written(Err(error))?,
            Err(error) => return Err(error.into()),
        }
        Ok(Exit::Done)
    }
}
