//! Reading and checking levels, and verifying saves. These give their answers at once.

use std::ffi::c_char;

use tilefall_host::{Setup, tools};

use crate::arguments::texts;
use crate::reply::{Code, Reply, answer};

/// Replies with the level of a game's standard form, on a random board. Sokoban has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_standard_level(kind: *const c_char) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [kind] = unsafe { texts([kind]) };
    answer(|| Ok(Reply::text(kind.game()?.standard_level()?)))
}

/// Replies with a `Listing` for each level of a file. One that cannot be read has an error there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_read_levels(kind: *const c_char, levels: *const c_char) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [kind, levels] = unsafe { texts([kind, levels]) };
    answer(|| Ok(Reply::data(kind.game()?.engine().read_levels(levels.level()?)?)))
}

/// Replays a player's save, and replies with its true result, a `Verdict`.
///
/// The level and the attempt are the server's own: the seed that it gave out, and what this player
/// owned. The work is bounded unless the save `is_trusted`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_verify(
    kind: *const c_char,
    level: *const c_char,
    save: *const c_char,
    attempt: *const c_char,
    is_trusted: bool,
) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [kind, level, save, attempt] = unsafe { texts([kind, level, save, attempt]) };
    answer(|| {
        let setup = Setup::new(kind.game()?, level.level()?);
        let setup = Setup { attempt: attempt.json("attempt")?, ..setup };
        Ok(Reply::data(setup.verify(save.save()?, is_trusted)?))
    })
}

/// Replies with a `Warning` for each thing in a level that is valid, but probably a mistake.
///
/// `options` are `CheckOptions` as JSON, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_check(
    kind: *const c_char,
    level: *const c_char,
    options: *const c_char,
) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [kind, level, options] = unsafe { texts([kind, level, options]) };
    answer(|| {
        let (kind, level) = (kind.game()?, Some(level.level()?));
        Ok(Reply::data(tools::check(kind, level, &options.json("options")?)?))
    })
}

/// Replies with the moves of the bot's game that a report counts for a seed, one a line.
///
/// `options` are `BotOptions` as JSON, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_bot_moves(
    kind: *const c_char,
    level: *const c_char,
    options: *const c_char,
) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [kind, level, options] = unsafe { texts([kind, level, options]) };
    answer(|| {
        let (kind, level) = (kind.game()?, Some(level.level()?));
        Ok(Reply::Moves(tools::bot_moves(kind, level, &options.json("options")?)?))
    })
}
