//! Picks the next token from its scores.

use deeds_evidence::Sampling;

/// Greedy unless a temperature is given.
pub struct Sampler {
    temperature: f64,
    top_p: f64,
    random: fastrand::Rng,
}

impl Sampler {
    pub fn new(sampling: &Sampling) -> Self {
        Self {
            temperature: sampling.temperature.unwrap_or(0.0),
            top_p: sampling.top_p.unwrap_or(1.0),
            random: sampling.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed),
        }
    }

    /// One of the `allowed` tokens; `None` if none has a finite score.
    pub fn pick(&mut self, logits: &[f32], allowed: impl Fn(u32) -> bool) -> Option<u32> {
        let scores = || (0..).zip(logits).filter(|(token, logit)| logit.is_finite() && allowed(*token));
        let (best, highest) = scores().reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        if self.temperature <= 0.0 {
            return Some(best);
        }
        let mut weights: Vec<(u32, f64)> =
            scores().map(|(token, logit)| (token, (f64::from(logit - highest) / self.temperature).exp())).collect();
        let total = |weights: &[(u32, f64)]| weights.iter().map(|(_, weight)| weight).sum::<f64>();
        if self.top_p < 1.0 {
            weights.sort_by(|a, b| b.1.total_cmp(&a.1));
            let last = reach(&weights, self.top_p * total(&weights));
            weights.truncate(last + 1);
        }
        Some(weights[reach(&weights, self.random.f64() * total(&weights))].0)
    }
}

/// The first place at which the running total of `weights` reaches `target`.
fn reach(weights: &[(u32, f64)], mut target: f64) -> usize {
    let place = weights.iter().position(|(_, weight)| {
        target -= weight;
        target <= 0.0
    });
    place.unwrap_or(weights.len() - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shares(temperature: Option<f64>, top_p: Option<f64>) -> [f64; 3] {
        let mut sampler = Sampler::new(&Sampling { temperature, top_p, seed: Some(1), ..Sampling::default() });
        let mut shares = [0.0; 3];
        for _ in 0..10_000 {
            shares[sampler.pick(&[0.1, 0.6, 0.3].map(f32::ln), |_| true).unwrap() as usize] += 1e-4;
        }
        shares
    }

    #[test]
    fn tokens_come_as_often_as_temperature_and_top_p_say() {
        for (temperature, top_p, expected) in [
            (None, None, [0.0, 1.0, 0.0]),
            (Some(1.0), None, [0.1, 0.6, 0.3]),
            (Some(0.5), None, [0.01 / 0.46, 0.36 / 0.46, 0.09 / 0.46]),
            (Some(1.0), Some(0.8), [0.0, 2.0 / 3.0, 1.0 / 3.0]),
            (Some(1.0), Some(0.0), [0.0, 1.0, 0.0]),
        ] {
            let shares = shares(temperature, top_p);
            assert!(shares.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.015), "{shares:?} for {expected:?}");
        }
    }

    #[test]
    fn forbidden_and_broken_scores_are_never_picked() {
        let mut sampler = Sampler::new(&Sampling::default());
        assert_eq!(sampler.pick(&[f32::NAN, 9.0, 1.0], |token| token != 1), Some(2));
        assert_eq!(sampler.pick(&[f32::NAN], |_| true), None);
    }
}
