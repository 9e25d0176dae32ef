//! One game in play.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use tilefall_host::data::{Point, Pos, TileIndex};
use tilefall_host::{self as host, Setup};

use crate::arguments::{give, texts};
use crate::handles::{GAMES, Game};
use crate::reply::{Code, Reply, answer};

/// Whether a game goes on.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Status {
    /// It does.
    Playing,
    /// The player won.
    Won,
    /// The player lost.
    Lost,
}

/// Starts a game, such as `match3`, from the text of a file of levels.
///
/// `attempt` is an `Attempt` as JSON, such as `{"seed": 7, "boosters": {"hammer": 1}}`, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_start(
    kind: *const c_char,
    level: *const c_char,
    attempt: *const c_char,
    game: Option<&mut MaybeUninit<Game>>,
) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [kind, level, attempt] = unsafe { texts([kind, level, attempt]) };
    answer(|| {
        let setup = Setup::new(kind.game()?, level.level()?);
        let setup = Setup { attempt: attempt.json("attempt")?, ..setup };
        give(game, "game", || Ok(GAMES.add(host::Game::start(&setup)?)))
    })
}

/// Resumes a save, by replaying it. The work is bounded unless it `is_trusted`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_load(
    save: *const c_char,
    is_trusted: bool,
    game: Option<&mut MaybeUninit<Game>>,
) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [save] = unsafe { texts([save]) };
    answer(|| give(game, "game", || Ok(GAMES.add(host::Game::load(save.save()?, is_trusted)?))))
}

/// Makes a copy with the same history, which is not animated.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_clone(game: Game, copy: Option<&mut MaybeUninit<Game>>) -> Code {
    GAMES.answer(game, |game| give(copy, "copy", || Ok(GAMES.add(game.clone()))))
}

/// Replies with the level, the seed and the moves. Every later release opens that, in any language.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_save(game: Game) -> Code {
    GAMES.answer(game, |game| Ok(Reply::text(game.save()?)))
}

/// Replies with its `Kind`.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_kind(game: Game) -> Code {
    GAMES.answer(game, |game| Ok(Reply::data(game.kind())))
}

/// Says whether the game goes on.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_status(game: Game, status: Option<&mut MaybeUninit<Status>>) -> Code {
    GAMES.answer(game, |game| {
        give(status, "status", || {
            Ok(match game.status() {
                tilefall::Status::Playing => Status::Playing,
                tilefall::Status::Won => Status::Won,
                tilefall::Status::Lost => Status::Lost,
            })
        })
    })
}

/// Gives the score so far.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_score(game: Game, score: Option<&mut MaybeUninit<i64>>) -> Code {
    GAMES.answer(game, |game| give(score, "score", || Ok(game.score())))
}

/// Replies with its `State`: the goals, the moves that are left, the stars, the boosters and more.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_state(game: Game) -> Code {
    GAMES.answer(game, |game| Ok(Reply::data(game.state())))
}

/// Replies with the `View` of the board at rest.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_view(game: Game) -> Code {
    GAMES.answer(game, |game| Ok(Reply::data(game.view())))
}

/// Replies with the `Tile` that an index in a view, an event or a sprite stands for. That never
/// changes within one game.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_tile(game: Game, index: u32) -> Code {
    GAMES.answer(game, |game| Ok(Reply::data(game.tile(TileIndex(index))?)))
}

/// Replies with the moves worth telling apart, one a line. Boosters are not listed.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_legal_moves(game: Game) -> Code {
    GAMES.answer(game, |game| Ok(Reply::Moves(game.legal_moves())))
}

/// Replies with the moves that led to the game as it stands, one a line.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_played(game: Game) -> Code {
    GAMES.answer(game, |game| Ok(Reply::Moves(game.played())))
}

/// Replies with the move that a player would see as best, or with nothing if the game is over or waits.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_hint(game: Game) -> Code {
    GAMES.answer(game, |game| Ok(Reply::text(game.hint())))
}

/// Replies with the `Preview` of a move, or with JSON's `null` if the rules would refuse it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_preview(game: Game, move_text: *const c_char) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [text] = unsafe { texts([move_text]) };
    GAMES.answer(game, |game| Ok(Reply::data(game.preview(text.mv()?)?)))
}

/// Plays a move, such as `3,4-3,5`, and replies with a list of each `Event`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_play(game: Game, move_text: *const c_char) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [text] = unsafe { texts([move_text]) };
    GAMES.answer(game, |game| Ok(Reply::data(game.play(text.mv()?)?)))
}

/// Plays a move without events, which is faster. All tiles then have new ids.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_apply(game: Game, move_text: *const c_char) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [text] = unsafe { texts([move_text]) };
    GAMES.answer(game, |game| Ok(game.apply(text.mv()?).map(|()| Reply::NOTHING)?))
}

/// Takes back the last turn, and says whether there was one. All tiles then have new ids.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_undo(game: Game, is_undone: Option<&mut MaybeUninit<bool>>) -> Code {
    GAMES.answer(game, |game| give(is_undone, "is_undone", || Ok(game.undo())))
}

/// Plays the next undone turn again. It replies with its events, or with JSON's `null`.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_redo(game: Game) -> Code {
    GAMES.answer(game, |game| Ok(Reply::data(game.redo())))
}

/// Undoes or redoes until this many moves are played, and says whether that has changed anything.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_seek(
    game: Game,
    played: u32,
    has_changed: Option<&mut MaybeUninit<bool>>,
) -> Code {
    GAMES.answer(game, |game| give(has_changed, "has_changed", || Ok(game.seek(played as usize))))
}

/// In the bubble shooter: replies with the shot that goes toward a point, in columns and rows.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_aim(game: Game, x: f64, y: f64) -> Code {
    GAMES.answer(game, |game| Ok(Reply::text(game.aim(Point { x, y })?)))
}

/// In link: replies with the path after the pointer has come to a cell, or with nothing if it cannot
/// go there. With a null or empty path, one begins there. A path that is long enough is a move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_follow(game: Game, path: *const c_char, x: i32, y: i32) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [path] = unsafe { texts([path]) };
    GAMES.answer(game, |game| Ok(Reply::text(game.follow(path.optional_move()?, Pos { x, y })?)))
}

/// In sokoban: replies with the steps that take the player to a cell, or with nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_route(game: Game, x: i32, y: i32) -> Code {
    GAMES.answer(game, |game| Ok(Reply::text(game.route(Pos { x, y }, None)?)))
}

/// In sokoban: replies with the steps that take a box to a cell, or with nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_route_box(game: Game, x: i32, y: i32, box_x: i32, box_y: i32) -> Code {
    let pushed = Some(Pos { x: box_x, y: box_y });
    GAMES.answer(game, |game| Ok(Reply::text(game.route(Pos { x, y }, pushed)?)))
}
