//! `deeds show`.

use std::path::{Path, PathBuf};

use base64::Engine;
use clap::Args;
use deeds::Error;
use deeds::evidence::Episode;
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
    /// Write each step's screenshot and accessibility tree into this folder
    #[arg(long, value_name = "DIR")]
    screens: Option<PathBuf>,
}

impl Show {
    pub fn execute(self, shell: &Shell) -> Result<Exit, Error> {
        let (store, run) = shell.open(&self.run)?;
        let episode = store.episode(&run, &self.case, self.repeat)?;
        if let Some(folder) = &self.screens {
            let unwritable = |error| Error::Usage(format!("cannot write the screens to {}: {error}", folder.display()));
            write_screens(&episode, folder).map_err(unwritable)?;
        }
        shell.print(&episode, terminal::episode)?;
        Ok(Exit::Done)
    }
}

fn write_screens(episode: &Episode, folder: &Path) -> std::io::Result<()> {
    std::fs::create_dir_all(folder)?;
    for receipt in &episode.evidence.receipts {
        let Some(screen) = &receipt.screen else { continue };
        let png = base64::engine::general_purpose::STANDARD.decode(&screen.screenshot.base64);
        std::fs::write(folder.join(format!("step-{}.png", receipt.seq)), png.map_err(std::io::Error::other)?)?;
        std::fs::write(folder.join(format!("step-{}.tsv", receipt.seq)), &screen.tree)?;
    }
    Ok(())
}
