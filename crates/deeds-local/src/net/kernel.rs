//! The inner loops. They are inlined into `dispatch!`, which compiles them once for each instruction set.

use fearless_simd::prelude::*;

/// How many outputs are computed side by side.
pub const LANES: usize = 32;

/// One value for each lane.
pub type Lanes = [f32; LANES];

/// The same in bfloat16: word `i` has lane `i` in its low half, and lane `i + 16` in its high half.
pub type PackedLanes = [u32; LANES / 2];

/// Weights that can be read as vectors.
pub trait Load {
    /// The vectors that begin at lanes `at` and `at + 16`.
    fn load<S: Simd>(&self, simd: S, at: usize) -> [S::f32s; 2];
}

impl Load for Lanes {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> [S::f32s; 2] {
        let width = S::f32s::LEN;
        [S::f32s::from_slice(simd, &self[at..][..width]), S::f32s::from_slice(simd, &self[at + LANES / 2..][..width])]
    }
}

impl Load for PackedLanes {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> [S::f32s; 2] {
        let words = S::u32s::from_slice(simd, &self[at..][..S::u32s::LEN]);
        [S::f32s::from_bits(words << 16), S::f32s::from_bits(words & 0xffff_0000)]
    }
}

/// Adds `input(step, row) * weights[step]` to `out[row]`, step by step in order.
#[inline(always)]
pub fn accumulate<S: Simd, const ROWS: usize>(
    simd: S,
    input: impl Fn(usize, usize) -> f32,
    weights: &[impl Load],
    out: &mut [Lanes; ROWS],
) {
    let width = S::f32s::LEN;
    for at in (0..LANES / 2).step_by(width) {
        let mut sums = [[S::f32s::simd_from(simd, 0.0); 2]; ROWS];
        for (sum, out) in sums.iter_mut().zip(out.iter()) {
            *sum = out.load(simd, at);
        }
        for (step, weight) in weights.iter().enumerate() {
            let [low, high] = weight.load(simd, at);
            for (row, sum) in sums.iter_mut().enumerate() {
                let factor = S::f32s::simd_from(simd, input(step, row));
                *sum = [low.mul_add(factor, sum[0]), high.mul_add(factor, sum[1])];
            }
        }
        store::<S>(&sums, at, out);
    }
}

/// The same sums as [`accumulate`] for one row of inputs, over several panels of weights that lie end to end. Reading
/// them side by side keeps more requests to memory in flight.
#[inline(always)]
pub fn accumulate_row<S: Simd, const PANELS: usize>(
    simd: S,
    input: &[f32],
    weights: &[PackedLanes],
    out: &mut [Lanes; PANELS],
) {
    let width = S::f32s::LEN;
    let panels: [_; PANELS] = std::array::from_fn(|panel| &weights[panel * input.len()..][..input.len()]);
    for at in (0..LANES / 2).step_by(width) {
        let mut sums = [[S::f32s::simd_from(simd, 0.0); 2]; PANELS];
        for (step, factor) in input.iter().enumerate() {
            let factor = S::f32s::simd_from(simd, *factor);
            for (sum, panel) in sums.iter_mut().zip(panels) {
                let [low, high] = panel[step].load(simd, at);
                *sum = [low.mul_add(factor, sum[0]), high.mul_add(factor, sum[1])];
            }
        }
        store::<S>(&sums, at, out);
    }
}

#[inline(always)]
fn store<S: Simd>(sums: &[[S::f32s; 2]], at: usize, out: &mut [Lanes]) {
    for (sum, out) in sums.iter().zip(out) {
        sum[0].store_slice(&mut out[at..][..S::f32s::LEN]);
        sum[1].store_slice(&mut out[at + LANES / 2..][..S::f32s::LEN]);
    }
}

/// `e^x` in a form that vectorises, which the standard one does not. It saturates at `e^±60`, so that products stay
/// clear of the slow subnormal numbers.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    // Adding this leaves the nearest integer in the low bits.
    const ROUND: f32 = 12_582_912.0;
    // ln 2 in two parts, of which the first multiplies without rounding.
    const LN_2: [f32; 2] = [355.0 / 512.0, -2.121_944_4e-4];
    let x = x.clamp(-60.0, 60.0);
    let rounded = x * std::f32::consts::LOG2_E + ROUND;
    let power = rounded - ROUND;
    let r = x - power * LN_2[0] - power * LN_2[1];
    let series =
        1.0 + r * (1.0 + r * (0.5 + r * (1.0 / 6.0 + r * (1.0 / 24.0 + r * (1.0 / 120.0 + r * (1.0 / 720.0))))));
    series * f32::from_bits(rounded.to_bits().wrapping_add(127) << 23)
}

#[cfg(test)]
mod tests {
    #[test]
    fn exp_agrees_with_the_standard_one() {
        for x in (-6000..6000).map(|step| step as f32 / 100.0) {
            assert!((super::exp(x) / x.exp() - 1.0).abs() < 1e-6, "{x}");
        }
    }
}
