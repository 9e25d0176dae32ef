//! How sure a rate is.

/// The 95% Wilson interval of a rate, from 0 to 1.
pub fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (games, wins) = (games as f64, wins as f64);
    let margin = Z * square_root(wins * (games - wins) / games.max(1.0) + Z * Z / 4.0);
    [-margin, margin]
        .map(|margin| ((wins + Z * Z / 2.0 + margin) / (games + Z * Z)).clamp(0.0, 1.0))
}

/// By Newton's method, since `core` has no square root.
pub(super) fn square_root(square: f64) -> f64 {
    if square <= 0.0 {
        return 0.0;
    }
    let mut root = square.max(1.0);
    loop {
        let closer = (root + square / root) / 2.0;
        if closer >= root {
            return root;
        }
        root = closer;
    }
}
