//! `deeds compare`.

use clap::Args;
use deeds::Error;
use deeds::report::{Comparison, terminal};

use super::shell::{Exit, Shell};

#[derive(Args)]
pub struct Compare {
    /// The run to compare against
    a: String,
    /// The run whose difference from it is given
    b: String,
}

impl Compare {
    pub fn execute(self, shell: &Shell) -> Result<Exit, Error> {
        let (store, a) = shell.open(&self.a)?;
        let b = store.run(&self.b)?;
        let (of_a, of_b) = (store.summaries(&a)?, store.summaries(&b)?);
        shell.print(
            &Comparison::new((&a.name, &a.manifest, &of_a), (&b.name, &b.manifest, &of_b)),
            terminal::comparison,
        )?;
        Ok(Exit::Done)
    }
}
