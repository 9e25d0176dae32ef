//! `sample_games COUNT` prints so many generated games of each kind, one a line, for a binding's tests
//! to play again.
//!
//! The moves, scores and saves are the library's own. The events are the host's, in serde's JSON.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::str::FromStr;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use tilefall::play::Session;
use tilefall::{Rng, bubble, collapse, diamond_dash, link, match3, samegame, sokoban, testing};
use tilefall_host::saves::{self, Storable};
use tilefall_host::{Game, data};

const TURNS: usize = 12;

/// What a level game may allow besides its listed moves.
const ASIDES: [&str; 6] = ["hammer:1,1", "shuffle", "extra", "row:0,1", "grant:hammer", "fire:1,2"];

fn main() -> io::Result<()> {
    let count = std::env::args().nth(1).and_then(|it| it.parse().ok()).unwrap_or(1_000);
    print::<match3::Match3>(count, testing::match3_setups(), |it, seed| it.seed(seed))?;
    print::<collapse::Collapse>(count, testing::collapse_setups(), |it, seed| it.seed(seed))?;
    print::<link::Link>(count, testing::link_setups(), |it, seed| it.seed(seed))?;
    print::<bubble::Bubble>(count, testing::bubble_setups(), |it, seed| it.seed(seed))?;
    print::<samegame::SameGame>(count, testing::samegame_setups(), |it, seed| it.seed(seed))?;
    print::<diamond_dash::DiamondDash>(count, testing::diamond_dash_setups(), |it, seed| {
        it.seed(seed)
    })?;
    print::<sokoban::Sokoban>(count, testing::sokoban_setups(), |it, _| it)
}

fn print<G: Storable<Move: Display + FromStr>>(
    count: usize,
    setups: impl Strategy<Value = G::Setup>,
    seeded: fn(G::Setup, u64) -> G::Setup,
) -> io::Result<()> {
    let (mut runner, mut rng) = (TestRunner::deterministic(), Rng::new(1));
    let (mut out, mut printed) = (BufWriter::new(io::stdout().lock()), 0);
    while printed < count {
        // Every other seed is too large for a double.
        let seed = rng.next_u64() >> (32 * (printed % 2));
        let setup = seeded(setups.new_tree(&mut runner).expect("it has values").current(), seed);
        if let Ok(session) = Session::<G>::new(setup) {
            writeln!(out, "{}", played(session, seed, &mut rng))?;
            printed += 1;
        }
    }
    out.flush()
}

fn played<G: Storable<Move: Display + FromStr>>(
    mut session: Session<G>,
    seed: u64,
    rng: &mut Rng,
) -> Value {
    let save = |session: &Session<G>| saves::write(&session.record()).expect("it can be saved");
    let start = save(&session);
    let mut game = Game::load(&start, true).expect("a save loads");
    let (view, mut turns, mut listed) = (game.view(), Vec::new(), Vec::new());
    while turns.len() < TURNS {
        session.game().legal_moves(&mut listed);
        let Some(mv) = rng.choose(&listed).map(ToString::to_string) else { break };
        let text = ASIDES.get(rng.below(40) as usize).map_or(mv, ToString::to_string);
        let is_played = text.parse().is_ok_and(|mv| session.play(mv, &mut ()).is_ok());
        turns.push(json!({
            "legal_moves": Vec::from_iter(listed.iter().map(ToString::to_string)).join(" "),
            "move": text,
            "events": is_played.then(|| game.play(&text).expect("the library took it")),
            "score": session.game().score().to_string(),
            "status": session.game().status(),
        }));
    }
    let state = game.state();
    let tiles = Vec::from_iter((0..).map_while(|index| game.tile(data::TileIndex(index)).ok()));
    json!({
        "kind": G::NAME, "seed": seed.to_string(), "start": start, "view": view, "turns": turns,
        "state": state, "tiles": tiles, "save": save(&session),
    })
}
