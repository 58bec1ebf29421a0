//! `deeds show`.

use clap::Args;
use deeds::Error;
use deeds::report::terminal;

use super::shell::{Exit, Shell};

#[derive(Args)]
pub struct Show {
    /// The run's name
    run: String,
    /// The case's name
    case: String,
    /// Which repeat, from 0
    #[arg(long, value_name = "N", default_value_t = 0)]
    repeat: u32,
}

impl Show {
    pub fn execute(self, shell: &Shell) -> Result<Exit, Error> {
        let (store, run) = shell.open(&self.run)?;
        shell.print(&store.episode(&run, &self.case, self.repeat)?, terminal::episode)?;
        Ok(Exit::Done)
    }
}
