//! How sure a rate is.

/// The 95% Wilson interval of a rate, from 0 to 1.
pub fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (games, wins) = (games as f64, wins as f64);
    let margin = Z * sqrt(wins * (games - wins) / games.max(1.0) + Z * Z / 4.0);
    [-margin, margin]
        .map(|margin| ((wins + Z * Z / 2.0 + margin) / (games + Z * Z)).clamp(0.0, 1.0))
}

/// The square root of a number from 0 to 2¹²⁸, since `core` has one only for integers.
pub(super) fn sqrt(square: f64) -> f64 {
    // Scaled up to fill the integer, the square loses none of the digits that its root needs.
    let scale = (1_u128 << ((square as u128).leading_zeros() / 2)) as f64;
    ((square * scale * scale) as u128).isqrt() as f64 / scale
}

#[cfg(test)]
mod tests {
    extern crate std;

    #[test]
    fn sqrt_agrees_with_std_from_the_least_variance_to_the_greatest() {
        for root in [0.0, 0.5, 1.0, 3.0, 1e9, i64::MAX as f64] {
            assert_eq!(super::sqrt(root * root), root);
        }
        for square in (-40..=79).map(|power| 3.0_f64.powi(power)) {
            let error = super::sqrt(square) / square.sqrt() - 1.0;
            let allowed = if square < 1e-6 { 1e-9 } else { 2.0 * f64::EPSILON };
            assert!(error.abs() <= allowed, "{square}");
        }
    }
}
