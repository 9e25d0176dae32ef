//! Which release's rules a game is played by.

/// The rules of a release.
///
/// A record is loaded by playing it again, so a corrected rule could turn it into another game.
/// The setup of a stored game therefore keeps the edition that it was played by. A new setup has the
/// latest, and only games whose rules were ever corrected have the field.
///
/// ```
/// use tilefall::diamond_dash::DiamondDash;
/// use tilefall::game::Edition;
/// use tilefall::play::Record;
///
/// let saved = r#"{"format":1,"game":"diamond_dash","setup":{"board":{"cells":"000"}},"moves":[],"cursor":0}"#;
/// let record: Record<DiamondDash> = serde_json::from_str(saved)?;
/// assert_eq!(record.setup.edition, Edition::V0_2);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Edition {
    /// The rules up to release 0.2, which records of format 1 have.
    #[cfg_attr(feature = "serde", serde(rename = "v0_2"))]
    V0_2,
    /// The rules since release 0.3.
    #[default]
    #[cfg_attr(feature = "serde", serde(rename = "v0_3"))]
    V0_3,
}
