//! A short name for the rules of a level.

use alloc::string::{String, ToString};
use core::fmt::{self, Write};

use serde::Serialize;

use crate::game::Recordable;

/// A digest of a level's rules alone, to keep its high scores or its statistics under.
///
/// It ignores the seed, what a player brings, and a level's title, stars and indentation. It is the
/// same on every platform and in every release. It tells levels apart, but can be forged, so
/// [`verify`](super::Record::verify) compares the rules themselves. As text it is 16 hex digits.
///
/// ```
/// use tilefall::match3::{Level, Match3, Setup};
/// use tilefall::play::Fingerprint;
///
/// let level = Level::random(8, 8, 5).moves(20);
/// let of = |setup: Setup| Fingerprint::of::<Match3>(&setup);
/// assert_eq!(of(level.clone().into())?, of(Setup::from(level.clone().title("New")).seed(9))?);
/// assert_ne!(of(level.clone().into())?, of(level.moves(21).into())?);
/// # Ok::<(), tilefall::play::FingerprintError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u64);

/// The setup cannot be stored, because of a mechanic or a game of your own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FingerprintError(String);

impl Fingerprint {
    /// The fingerprint of the [level](Recordable::level_and_seed) in a setup of the game `G`.
    ///
    /// # Errors
    /// If the setup cannot be serialised.
    pub fn of<G: Recordable<Setup: Serialize>>(setup: &G::Setup) -> Result<Self, FingerprintError> {
        // The stored form leaves defaults out, so a field that a release adds changes nothing.
        let mut digest = Fnv1a(0xcbf2_9ce4_8422_2325);
        ron::ser::to_writer(&mut digest, &(G::NAME, G::level_and_seed(setup).0))
            .map_err(|error| FingerprintError(error.to_string()))?;
        Ok(Self(digest.0))
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

struct Fnv1a(u64);

impl Write for Fnv1a {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mix = |digest: u64, byte: u8| (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        self.0 = text.bytes().fold(self.0, mix);
        Ok(())
    }
}
