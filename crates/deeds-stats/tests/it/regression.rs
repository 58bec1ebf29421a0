//! The stratified exact test, against counting every way to deal the episodes.

use deeds_stats::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn count(hits: u64, misses: u64) -> Count {
    Count { hits, misses }
}

/// For each way to deal each case's episodes between the runs, the second run's hits.
fn every_deal(cases: &[(Count, Count)]) -> Vec<u64> {
    cases.iter().fold(vec![0], |totals, (a, b)| {
        let deals = (0_u64..1 << (a.total() + b.total())).filter(|deal| u64::from(deal.count_ones()) == b.total());
        let hits: Vec<u64> = deals.map(|deal| (deal & ((1 << (a.hits + b.hits)) - 1)).count_ones().into()).collect();
        totals.iter().flat_map(|total| hits.iter().map(move |more| total + more)).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(12), cases: 100, ..ProptestConfig::default() })]

    #[test]
    fn p_is_the_share_of_deals_that_are_at_least_as_bad(counts in prop::collection::vec([0..3_u64, 0..2, 0..2, 0..3], 0..4)) {
        let cases: Vec<_> = counts.iter().map(|&[a, b, c, d]| (count(a, b), count(c, d))).collect();
        let deals = every_deal(&cases);
        let share = |least: u64| deals.iter().filter(|hits| **hits >= least).count() as f64 / deals.len() as f64;
        let test = stratified_exact(cases.iter().copied());
        prop_assert!((test.p - share(cases.iter().map(|(_, b)| b.hits).sum())).abs() < 1e-9);
        prop_assert!((test.smallest - share(*deals.iter().max().unwrap())).abs() < 1e-9);
    }
}

#[test]
fn single_episodes_give_mcnemars_p_even_in_their_thousands() {
    for (up, down) in [(5, 0), (12, 7), (1100, 1000), (0, 3000)] {
        let cases = [vec![(count(0, 1), count(1, 0)); up], vec![(count(1, 0), count(0, 1)); down]].concat();
        assert!((stratified_exact(cases).p - mcnemar(up as u64, down as u64).higher).abs() < 1e-9);
    }
}

#[test]
fn only_tests_that_could_fail_share_the_level() {
    let level = |smallest: [f64; 3]| shared_level(&smallest.map(|smallest| ExactTest { p: 1.0, smallest }), 0.06);
    assert_eq!([[0.001, 1.0, 0.5], [0.001, 0.04, 1.0], [0.001; 3]].map(level), [0.06, 0.03, 0.02]);
}
