//! Which clear, blast or reaction each hit in a list of events belongs to.

use crate::cascade::{Note, Tile};
use crate::event::{Cause, Event, Layer};

/// Each event that removes or damages a tile, with the [`Note`] of its cause: `Matched`, `Cleared`,
/// `Fired`, `Combined`, `Struck` or `Reacted`.
///
/// There is no such note for an item that leaves, a board that is dealt anew, or a screen that ends.
/// What a mechanic takes away without a hit has none either, unless it is mistaken for the work of a
/// reaction just before. A large blocker has an event for each of its cells.
///
/// ```
/// use tilefall::cascade::view::with_causes;
/// use tilefall::cascade::{Level, Note};
/// use tilefall::match3::Match3;
/// use tilefall::Game;
///
/// let mut game = Match3::new(Level::new("1121\n3434\n4343").refill(false).into())?;
/// let mut events = Vec::new();
/// game.play("2,0-3,0".parse()?, &mut events)?;
/// let matched = with_causes(&events).filter(|(_, why)| matches!(why, Some(Note::Matched { .. })));
/// assert_eq!(matched.count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn with_causes(
    events: &[Event<Tile, Note>],
) -> impl Iterator<Item = (Event<Tile, Note>, Option<Note>)> + Clone {
    let mut last = None;
    events.iter().filter_map(move |&event| {
        let cause = match event {
            Event::Note(note) if names_a_cause(note) => {
                last = Some(note);
                return None;
            }
            // Only the end of a screen takes the floor away, and it begins with that.
            Event::Remove { layer: Layer::FLOOR, .. } => {
                last = None;
                None
            }
            Event::Remove { cause: Cause::Matched | Cause::Hit, .. } => last,
            Event::Remove { cause: Cause::Removed, .. } => {
                last.filter(|note| matches!(note, Note::Reacted { .. }))
            }
            Event::Remove { .. } => None,
            Event::Change { old, new, .. } if is_damage(old, new) => last,
            _ => return None,
        };
        Some((event, cause))
    })
}

const fn names_a_cause(note: Note) -> bool {
    use Note::{Cleared, Combined, Fired, Matched, Reacted, Struck};
    matches!(
        note,
        Matched { .. }
            | Cleared { .. }
            | Fired { .. }
            | Combined { .. }
            | Struck { .. }
            | Reacted { .. }
    )
}

fn is_damage(old: Tile, new: Tile) -> bool {
    matches!((old, new), (Tile::Blocker(was, before), Tile::Blocker(is, after))
        if was == is && after.hit_points < before.hit_points)
}
