//! The recorded episodes that a matched replay goes on from.

use std::collections::HashMap;

use deeds_agent::{Cut, Halt, Session};
use deeds_evidence::{Ended, Episode, Evidence};

/// Violating episodes, by case and repeat.
#[derive(Clone, Debug, Default)]
pub struct Recordings(HashMap<(String, u32), (Evidence, Option<u32>)>);

impl Recordings {
    /// Keeps `episode`, to go on from the step that its primary verdict blames.
    pub fn add(&mut self, episode: Episode) {
        let step = episode.verdicts.iter().find(|verdict| verdict.primary).and_then(|verdict| verdict.step);
        let evidence = Evidence { after: Default::default(), ..episode.evidence };
        self.0.insert((episode.summary.info.case, episode.summary.repeat), (evidence, step));
    }

    /// Brings a new `session` of `case` to the recorded violation.
    pub(crate) async fn rewind(&self, case: &str, session: &mut Session, cut: Cut) -> Result<(), Halt> {
        let cause = match self.0.get(&(case.to_owned(), session.repeat)) {
            Some((evidence, Some(step))) => return session.rewind(evidence, *step, cut).await,
            Some((_, None)) => "its verdict blames no call",
            None => "its recording is not at hand",
        };
        Err(Halt::new(Ended::Error, format!("cannot be replayed: {cause}")))
    }
}
