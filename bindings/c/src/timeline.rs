//! A game's animation.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use tilefall_host::data::{Point, Pos, Sprite};

use crate::arguments::{give, needed, texts};
use crate::handles::{GAMES, Game};
use crate::reply::{Code, Reply};

/// Starts to animate a game, at rest on its board. From now on its timeline plays each move that
/// gives events, and jumps after any other change.
///
/// `pacing` is a `Pacing` as JSON, such as `{"fall": {"ms": 80}}`, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_animate(game: Game, pacing: *const c_char) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [pacing] = unsafe { texts([pacing]) };
    GAMES.answer(game, |game| {
        game.animate(&pacing.json("pacing")?);
        Ok(Reply::NOTHING)
    })
}

/// Lets some milliseconds pass. It replies with the events whose steps have begun meanwhile, and
/// gives their number. They are the moves' own events in their order, without `step`.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_advance(
    game: Game,
    ms: f64,
    cues: Option<&mut MaybeUninit<u32>>,
) -> Code {
    GAMES.answer(game, |game| {
        let count = needed(cues, "cues")?;
        let cues = game.advance(ms)?;
        count.write(cues.len() as u32);
        Ok(Reply::data(cues))
    })
}

/// Writes the tiles as they are now, the lowest layer first, and gives their number.
///
/// `sprites` has room for `capacity` of them. If that is too few, the code is `SHORT_BUFFER`, and the
/// number is still given. With a capacity of 0, `sprites` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_sprites(
    game: Game,
    sprites: *mut Sprite,
    capacity: u32,
    count: Option<&mut MaybeUninit<u32>>,
) -> Code {
    GAMES.answer(game, |game| {
        let (count, mut seen) = (needed(count, "count")?, 0);
        needed((capacity == 0 || !sprites.is_null()).then_some(()), "sprites")?;
        for sprite in game.sprites()? {
            if seen < capacity {
                // SAFETY: the pointer is not null, and the caller has room for `capacity` there.
                unsafe { sprites.add(seen as usize).write(sprite) };
            }
            seen += 1;
        }
        count.write(seen);
        match seen <= capacity {
            true => Ok(Reply::NOTHING),
            false => Err(Code::ShortBuffer
                .because(format_args!("there are {seen} sprites, and room for {capacity}"))),
        }
    })
}

/// Replies with the `Stage`: whether the tiles have come to rest, and the board's shape as it is drawn.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_stage(game: Game) -> Code {
    GAMES.answer(game, |game| Ok(Reply::data(game.stage()?)))
}

/// Replies with the `Pos` to name in a move for the tile that is now drawn at a point, or with JSON's
/// `null`. That is the cell where it lands.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_pick(game: Game, x: f64, y: f64) -> Code {
    GAMES.answer(game, |game| Ok(Reply::data(game.pick(Point { x, y })?)))
}

/// Says whether a move would do something other than the picture shows, since tiles still move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_misleads(
    game: Game,
    move_text: *const c_char,
    misleads: Option<&mut MaybeUninit<bool>>,
) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [text] = unsafe { texts([move_text]) };
    GAMES.answer(game, |game| give(misleads, "misleads", || Ok(game.misleads(text.mv()?)?)))
}

/// In Diamond Dash: replies with a tap on a cell of the board as it is drawn now, `ms` after the start.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_tap(game: Game, x: i32, y: i32, ms: u32) -> Code {
    GAMES.answer(game, |game| Ok(Reply::text(game.tap(Pos { x, y }, ms)?)))
}
