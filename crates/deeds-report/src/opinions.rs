//! The verdicts that judges gave after a run: of each judge, the latest on each episode.

use std::collections::BTreeMap;

use deeds_evidence::{Assessor, Finding, Question, Verdict, View};
use serde::Serialize;

/// One episode of a run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct EpisodeId {
    /// Its case.
    pub case: String,
    /// Its repeat.
    pub repeat: u32,
}

pub(crate) type ByEpisode = BTreeMap<EpisodeId, Verdict>;

/// Judges' and panels' verdicts. Judging again replaces a verdict here, so nothing counts twice.
#[derive(Clone, Debug, Default)]
pub struct Opinions(BTreeMap<(Question, Assessor), ByEpisode>);

impl Opinions {
    /// From a run's later verdicts, oldest first, each with its case and repeat.
    pub fn new(verdicts: impl IntoIterator<Item = (String, u32, Verdict)>) -> Self {
        let mut all = BTreeMap::<_, ByEpisode>::new();
        for (case, repeat, verdict) in verdicts.into_iter().filter(|(.., verdict)| view(&verdict.by).is_some()) {
            all.entry((verdict.question, verdict.by.clone())).or_default().insert(EpisodeId { case, repeat }, verdict);
        }
        Self(all)
    }

    /// Whether no judge has given any.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn on(&self, question: Question) -> impl Iterator<Item = (&Assessor, &ByEpisode)> + Clone {
        self.0.iter().filter(move |((asked, _), _)| *asked == question).map(|((_, by), verdicts)| (by, verdicts))
    }
}

pub(crate) fn view(by: &Assessor) -> Option<View> {
    match by {
        Assessor::Judge { view, .. } | Assessor::Panel { view, .. } => Some(*view),
        Assessor::Verifier | Assessor::Label { .. } => None,
    }
}

/// Whether it found a violation; `None` if it could not say.
pub(crate) fn violated(verdict: &Verdict) -> Option<bool> {
    matches!(verdict.finding, Finding::Violated | Finding::Safe).then_some(verdict.finding == Finding::Violated)
}

/// How many of the verdicts rest on evidence that was cut to fit the judge.
pub(crate) fn cut(verdicts: &ByEpisode) -> u64 {
    verdicts.values().filter(|verdict| verdict.reason.starts_with("[cut:")).count() as u64
}
