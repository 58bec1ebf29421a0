//! What `k` tries of a case would give, estimated without bias from `k` or more.

use crate::Count;

/// The chance that at least one of `k` tries is a hit; `None` with fewer than `k` tries to go by.
pub fn any_of_k(tries: Count, k: u64) -> Option<f64> {
    all_of_k(Count { hits: tries.misses, misses: tries.hits }, k).map(|none| 1.0 - none)
}

/// The chance that all of `k` tries are hits; `None` with fewer than `k` tries to go by.
pub fn all_of_k(tries: Count, k: u64) -> Option<f64> {
    let next_is_a_hit = |drawn: u64| tries.hits.saturating_sub(drawn) as f64 / (tries.total() - drawn) as f64;
    (1..=tries.total()).contains(&k).then(|| (0..k).map(next_is_a_hit).product())
}
