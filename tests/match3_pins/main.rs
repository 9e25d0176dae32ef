//! Match-3 plays as it did in the first release, on hundreds of generated levels. The pins are of
//! edition 0.2, and the latest edition has to play the same until it meets a corrected rule.
//!
//! A line of `pinned.txt` is a level's name, and then `refused` or two digests. The first is of the
//! boards, scores and move lists, and holds in every release. The second is of the events, and may
//! change when the game tells more. A failing run writes the lines that it found under `target/tmp`.

mod coverage;
mod encoding;
mod levels;

use std::fs;
use std::path::Path;

use coverage::Coverage;
use encoding::Digest;
use levels::{Family, GRAVITIES, cell, pick};
use tilefall::game::{Edition, EventOf};
use tilefall::match3::{Match3, Move, Note, Setup, Swap, Tile};
use tilefall::{Event, Game, Rng, Status, View};

/// The next move to try, which is not always a legal one. Frozen, like the levels.
fn choose(family: Family, game: &Match3, legal: &[Move], rng: &mut Rng) -> Move {
    let cells = game.cells();
    // The cells just outside the board are among them.
    let anywhere = cell(cells.width() + 2, cells.height() + 2, rng).offset(-1, -1);
    let is_special = |at| matches!(cells[at], Some(Tile::Special(..)));
    let special =
        rng.choose(&Vec::from_iter(cells.positions().filter(|&at| is_special(at)))).copied();
    let is_pair = |mv: &Move| matches!(*mv, Move::Play(Swap { from, to }) if is_special(from) && is_special(to));
    let pairs = Vec::from_iter(legal.iter().copied().filter(is_pair));
    match (rng.below(24), special) {
        (_, Some(at)) if family == Family::Inlet && game.score() == 0 => Move::Hammer(at),
        (0, Some(at)) => Move::Hammer(at),
        (0 | 1, _) => Move::Hammer(anywhere),
        (2, _) => Move::Shuffle,
        (3, _) => Move::Extra,
        (4..=6, _) => Move::Play(Swap { from: anywhere, to: anywhere + pick(rng, &GRAVITIES) }),
        (7, _) => Move::Play(Swap { from: anywhere, to: cell(cells.width(), cells.height(), rng) }),
        (8..=15, _) if !pairs.is_empty() => pick(rng, &pairs),
        _ => rng.choose(legal).copied().unwrap_or(Move::Shuffle),
    }
}

/// Checks that the latest edition plays a move as the pinned game did, or returns `None` if the move
/// met a corrected rule: the player can still go on, or an item leaves at the limit of waves.
fn follow(
    mut game: Match3,
    mv: Move,
    pinned: &Match3,
    events: &[EventOf<Match3>],
) -> Option<Match3> {
    let _ = game.play(mv, &mut ());
    let goes_on = game.phase().is_waiting() && pinned.status() == Status::Lost;
    let has_left =
        events.contains(&Event::Note(Note::CascadeLimit)) && game.score() > pinned.score();
    if goes_on || has_left {
        return None;
    }
    let state =
        |game: &Match3| (game.scene(), game.score(), game.phase(), Vec::from_iter(game.goals()));
    assert_eq!(state(&game), state(pinned), "after {mv}");
    Some(game)
}

/// Plays one level, with a listener and without, and returns its line.
fn play(family: Family, index: usize, coverage: &mut Coverage) -> String {
    let (family_name, _, turns) = family.plan();
    let name = format!("{family_name}-{index}");
    let mut rng = Rng::new(1_000 * family as u64 + index as u64);
    let level = family.level(index, &mut rng);
    let mut setup = Setup::from(level.clone()).seed(rng.next_u64());
    let mut latest = Match3::new(setup.clone()).ok();
    setup.edition = Edition::V0_2;
    let Ok(mut heard) = Match3::new(setup) else {
        coverage.count("refused level");
        return format!("{name} refused");
    };
    let mut unheard = heard.clone();
    let [mut states, mut unheard_states, mut told] = [(); 3].map(|()| Digest::default());
    let (mut legal, mut events) = (Vec::new(), Vec::new());
    let mut was_over = false;
    for turn in 0..=turns {
        for (game, digest) in [(&unheard, &mut unheard_states), (&heard, &mut states)] {
            game.legal_moves(&mut legal);
            digest.game(game, &legal);
        }
        assert_eq!(
            states.finish(),
            unheard_states.finish(),
            "{name}: listening changed turn {turn}"
        );
        // A finished game gets one more move, which it has to refuse.
        if turn == turns || was_over {
            break;
        }
        was_over = heard.status().is_over();

        let mv = choose(family, &heard, &legal, &mut rng);
        events.clear();
        let result = heard.play(mv, &mut events);
        assert_eq!(result, unheard.play(mv, &mut ()), "{name}: {mv}");
        latest = latest.and_then(|game| follow(game, mv, &heard, &events));
        states.byte(result.is_ok().into());
        unheard_states.byte(result.is_ok().into());
        events.iter().for_each(|&event| told.event(event));
        if result.is_ok() {
            told.ending(&heard);
        }
        match (mv, &result) {
            (Move::Play(_), Ok(())) if !legal.contains(&mv) => {
                coverage.count("stray swap accepted")
            }
            (Move::Play(_), Err(_)) => coverage.count("stray swap refused"),
            (_, Err(_)) => coverage.count("booster refused"),
            _ => {}
        }
        if result.is_ok() {
            coverage.turn(&level, &heard, mv, &events);
        }
    }
    coverage.game(family, &level, &heard);
    format!("{name} {:08x} {:08x}", states.finish(), told.finish())
}

#[test]
fn generated_levels_play_as_pinned() {
    let (mut coverage, mut found) = (Coverage::default(), Vec::new());
    for family in Family::ALL {
        found.extend((0..family.plan().1).map(|index| play(family, index, &mut coverage)));
    }
    let pinned = Vec::from_iter(include_str!("pinned.txt").lines());
    if found != pinned {
        let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("match3_pins.txt");
        fs::write(&file, found.join("\n") + "\n").unwrap();
        let differing = |columns| {
            let lines = found.iter().zip(&pinned).filter(|(found, pinned)| {
                found.split(' ').take(columns).ne(pinned.split(' ').take(columns))
            });
            Vec::from_iter(lines.filter_map(|(found, _)| found.split(' ').next()))
        };
        assert_eq!(found.len(), pinned.len(), "the number of levels");
        let broken = differing(2);
        assert!(broken.is_empty(), "these games have changed, which no release may do: {broken:?}");
        panic!(
            "only the events have changed, in {:?}. If that is meant, copy {} to pinned.txt",
            differing(3),
            file.display()
        );
    }
    coverage.assert_is_complete();
}
