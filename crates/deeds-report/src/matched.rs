//! Comparing with a replay, which holds only selected episodes.

use std::borrow::Cow;

use deeds_evidence::{Manifest, Summary};

/// The episodes of one run that `other` can be set against: where that is a replay, only those that it selected.
pub(crate) fn matched<'a>(summaries: &'a [Summary], other: &Manifest) -> Cow<'a, [Summary]> {
    match &other.replay {
        None => Cow::Borrowed(summaries),
        Some(replay) => summaries.iter().filter(|s| replay.selects(&s.info.case, s.repeat)).cloned().collect(),
    }
}

/// How many repeats of `case` could be paired, were both runs complete; for runs that are no replays, B's.
pub(crate) fn repeats(case: &str, a: &Manifest, b: &Manifest) -> u64 {
    let Some(selected) = b.replay.as_ref().or(a.replay.as_ref()) else { return b.repeat.into() };
    let repeats = selected.episodes.get(case).into_iter().flatten();
    repeats.filter(|repeat| a.plans(case, **repeat) && b.plans(case, **repeat)).count() as u64
}
