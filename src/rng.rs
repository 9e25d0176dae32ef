//! The seeded generator.

use rand_core::Rng as _;
use rand_pcg::Pcg32;

use crate::grid::{Colour, Palette};

/// A small random generator whose every draw is the same on all platforms and in all releases.
///
/// Keep it in a game's state, and a seed fixes the whole game. It is not for secrets.
///
/// ```
/// use tilefall::Rng;
///
/// let (mut a, mut b) = (Rng::new(7), Rng::new(7));
/// assert_eq!(a.below(6), b.below(6));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "random")]
pub struct Rng(Pcg32);

impl Rng {
    /// The generator for `seed`. Neighbouring seeds give unrelated draws.
    pub fn new(seed: u64) -> Self {
        // Seeding is spelled out here, since a dependency may change its own between versions.
        Self(Pcg32::new(scramble(seed), scramble(!seed)))
    }

    /// 32 random bits.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// 64 random bits, from two draws.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        u64::from(self.next_u32()) | u64::from(self.next_u32()) << 32
    }

    /// A number in `0..bound`, each equally likely; 0 if `bound` is 0.
    #[cfg_attr(not(target_os = "none"), inline)]
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method: the high half of a product, drawn again in the few cases that bias it.
        loop {
            let product = u64::from(self.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// One of `items`, each equally likely, or `None` if there are none.
    #[inline]
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }

    /// One of `items`, each as likely as its `weight`, or `None` if all weights are 0. Then nothing
    /// is drawn.
    ///
    /// ```
    /// use tilefall::Rng;
    ///
    /// let tiles = [("plain", 95), ("bomb", 5), ("never", 0)];
    /// let tile = Rng::new(1).choose_weighted(&tiles, |&(_, weight)| weight);
    /// assert_ne!(tile, Some(&tiles[2]));
    /// ```
    pub fn choose_weighted<'a, T>(
        &mut self,
        items: &'a [T],
        weight: impl Fn(&T) -> u32,
    ) -> Option<&'a T> {
        let weights = items.iter().map(|item| u64::from(weight(item)));
        let total = weights.clone().fold(0, u64::saturating_add);
        let mut ticket = match u32::try_from(total) {
            Ok(0) => return None,
            Ok(total) => self.below(total).into(),
            // So many bits that at least half of the draws are below the total.
            Err(_) => core::iter::repeat_with(|| self.next_u64() >> total.leading_zeros())
                .find(|&draw| draw < total)?,
        };
        let holds_ticket = |weight: u64| {
            let is_held = ticket < weight;
            ticket = ticket.saturating_sub(weight);
            is_held
        };
        items.get({ weights }.position(holds_ticket)?)
    }

    /// One colour of `palette`, each equally likely, or `None` if it is empty.
    #[inline]
    pub fn colour(&mut self, palette: Palette) -> Option<Colour> {
        palette.iter().nth(self.index(palette.len()))
    }

    /// Puts `items` in a random order, each equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    /// An index below `len`, drawn as 32 bits so that it does not depend on the size of `usize`.
    #[inline]
    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.below(u32::try_from(len).unwrap_or(u32::MAX)) as usize
    }
}

/// One round of SplitMix64.
const fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
