//! Rating, tuning, generating and solving, a slice at a time.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use serde::Serialize;
use tilefall_host::tools::{self, Started};

use crate::arguments::{give, texts};
use crate::handles::{GAMES, Game, JOBS, Job};
use crate::reply::{Code, Outcome, Reply, answer};

fn hand_out(
    job: Option<&mut MaybeUninit<Job>>,
    started: Started<impl Serialize + 'static>,
) -> Outcome<Reply> {
    give(job, "job", || Ok(JOBS.add(tools::translated(started, Reply::data)?)))
}

/// Starts a job in which bots play a level. Its outcome is a `Report`.
///
/// `options` are `RateOptions` as JSON, such as `{"games": 200}`, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_rate(
    kind: *const c_char,
    level: *const c_char,
    options: *const c_char,
    job: Option<&mut MaybeUninit<Job>>,
) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [kind, level, options] = unsafe { texts([kind, level, options]) };
    answer(|| {
        hand_out(job, tools::rate(kind.game()?, Some(level.level()?), &options.json("options")?))
    })
}

/// Starts a job that gives a level a win rate. Its outcome is a `NewLevel`.
///
/// `options` are `TuneOptions` as JSON, such as `{"win_rate": 0.6}`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_tune(
    kind: *const c_char,
    level: *const c_char,
    options: *const c_char,
    job: Option<&mut MaybeUninit<Job>>,
) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [kind, level, options] = unsafe { texts([kind, level, options]) };
    answer(|| {
        hand_out(job, tools::tune(kind.game()?, Some(level.level()?), &options.json("options")?))
    })
}

/// Starts a job that makes levels. Its outcome is `NewLevels`.
///
/// `options` are `GenerateOptions` as JSON, such as `{"count": 10}`, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_generate(
    kind: *const c_char,
    options: *const c_char,
    job: Option<&mut MaybeUninit<Job>>,
) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [kind, options] = unsafe { texts([kind, options]) };
    answer(|| hand_out(job, tools::generate(kind.game()?, &options.json("options")?)))
}

/// Starts a search from a game as it stands. Its outcome is a `Plan`. Many searches never finish, so
/// stop when your time is up.
///
/// `aim` is the name of an `Aim`, such as `fewest_pushes`, or null for the usual one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tilefall_solve(
    game: Game,
    aim: *const c_char,
    job: Option<&mut MaybeUninit<Job>>,
) -> Code {
    // SAFETY: the header asks for texts that end in a NUL.
    let [aim] = unsafe { texts([aim]) };
    GAMES.answer(game, |game| hand_out(job, tools::solve(game, aim.word("aim")?)))
}

/// Does a slice of a job, which as a rule takes milliseconds, and says whether it is finished.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_job_advance(
    job: Job,
    is_finished: Option<&mut MaybeUninit<bool>>,
) -> Code {
    JOBS.answer(job, |job| {
        give(is_finished, "is_finished", || {
            job.advance();
            Ok(job.is_finished())
        })
    })
}

/// Says about how much of its work a job has done, from 0 to 1.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_job_progress(job: Job, progress: Option<&mut MaybeUninit<f64>>) -> Code {
    JOBS.answer(job, |job| give(progress, "progress", || Ok(job.progress())))
}

/// Replies with what a job has found. A rating and a search have something to show before they finish.
#[unsafe(no_mangle)]
pub extern "C" fn tilefall_job_outcome(job: Job) -> Code {
    JOBS.answer(job, |job| Ok(job.outcome()?))
}
