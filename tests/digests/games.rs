//! Digests of whole seeded games. The same code runs natively and as WebAssembly.

use std::any::Any;
use std::fmt::Write;

use tilefall::cascade::{BlockerId, BlockerState};
use tilefall::game::Recordable;
use tilefall::grid::Palette;
use tilefall::match3::{Goal, Level, Rules, Spawner};
use tilefall::{Grid, Rng, Status, View, bubble, diamond_dash, match3, samegame, sokoban};

/// The first release had no such notes, and the pins show that all else is as it was.
const LATER_NOTES: &[&str] =
    &["GoalProgress", "Struck", "Formed", "Withstood", "Advanced", "MovesChanged", "PhaseChanged"];

/// FNV-1a over text, which unlike `Hash` does not depend on the size of `usize`.
struct Digest(u32);

impl Write for Digest {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        self.0 = text
            .bytes()
            .fold(self.0, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        Ok(())
    }
}

/// The pins have a plain bubble as its colour alone, and jelly, covers and crates by their names.
fn as_pinned<G: Recordable>(mut text: String) -> String {
    for colour in Palette::first(if G::NAME == "bubble" { 5 } else { 0 }).iter() {
        text = text.replace(&format!("{:?}", bubble::Tile::Plain(colour)), &format!("{colour:?}"));
    }
    let named =
        [(BlockerId::JELLY, "Jelly"), (BlockerId::COVER, "Cover"), (BlockerId::CRATE, "Crate")];
    for (kind, name) in named.into_iter().take(if text.contains("Blocker") { 3 } else { 0 }) {
        for points in 1..=3 {
            let tile = match3::Tile::Blocker(kind, BlockerState::default().hit_points(points));
            text = text.replace(&format!("{tile:?}"), &format!("{name}({points})"));
        }
    }
    text
}

/// The pins also have events that only repeated the status.
fn pinned_ending<G: Recordable + 'static>(game: &G) -> &'static str {
    let as_match3 = (game as &dyn Any).downcast_ref::<match3::Match3>();
    match (G::NAME, game.status()) {
        _ if as_match3.is_some_and(|it| it.moves_left() == Some(0)) => "Note(OutOfMoves)",
        ("diamond_dash", Status::Won | Status::Lost) => "StepNote(TimeUp)",
        ("bubble", Status::Lost) => "Note(LineCrossed)",
        _ => "",
    }
}

/// Plays eight seeds at random, and digests every board and score, and every event.
fn digests<G: Recordable + View + 'static>(setup: impl Fn(u64) -> G::Setup) -> [u32; 2] {
    let [mut boards, mut told] = [(); 2].map(|()| Digest(0x811c_9dc5));
    for seed in (0..8).map(|turn| u64::MAX / 7 * turn) {
        let (mut game, mut rng, mut moves) =
            (G::start(setup(seed)).unwrap(), Rng::new(!seed), Vec::new());
        for _ in 0..200 {
            game.legal_moves(&mut moves);
            let Some(&mv) = rng.choose(&moves) else { break };
            let mut digest = |event| {
                let text = as_pinned::<G>(format!("{event:?}"));
                if !LATER_NOTES.iter().any(|name| text.starts_with(&format!("Note({name}"))) {
                    told.write_str(&text).unwrap();
                }
            };
            game.play(mv, &mut digest).unwrap();
            told.write_str(pinned_ending(&game)).unwrap();
            for placed in game.scene().unwrap().tiles() {
                let tile = as_pinned::<G>(format!("{:?}", placed.tile));
                write!(boards, "{} {} {tile}", placed.layer.depth(), placed.at).unwrap();
            }
            write!(boards, "{} {}", game.score(), game.status()).unwrap();
        }
    }
    [boards.0, told.0]
}

fn mixed_level() -> Level {
    let colours = ["0", "1", "2", "3"]
        .into_iter()
        .fold(Spawner::default(), |spawner, name| spawner.weight(name, 9));
    Level::new("_??*??_\n???????\n??#?=??\n???????\n?_???#?\n???????\n???????")
        .jelly(".......\n.......\n.......\n.12321.\n.......\n.......\n1111111")
        .covers(".......\n.1...2.\n.......\n.......\n.......\n...1...\n.......")
        .colours(4)
        .spawners([colours.weight("item", 1)])
        .goals([Goal::Jelly, Goal::Items(9)])
        .moves(40)
        .rules(Rules::default().squares(true))
}

/// The digests of the game on line `line` of `pinned.txt`, from 0.
pub fn of_line(line: u32) -> [u32; 2] {
    match line {
        0 => digests::<samegame::SameGame>(|seed| samegame::Setup::standard().seed(seed)),
        1 => digests::<samegame::SameGame>(|seed| samegame::Setup::soluble(12, 9, 4).seed(seed)),
        2 => digests::<diamond_dash::DiamondDash>(|seed| {
            diamond_dash::Setup::standard().colours(5 + (seed % 9) as u8).seed(seed)
        }),
        3 => digests::<match3::Match3>(|seed| match3::Setup::from(mixed_level()).seed(seed)),
        4 => digests::<match3::Match3>(|seed| {
            match3::Setup::from(Level::random(4, 4, 6).moves(30)).seed(seed)
        }),
        5 => digests::<bubble::Bubble>(|seed| {
            let pressures =
                [bubble::Pressure::Ceiling { every: 8 }, bubble::Pressure::Rows { every: 6 }];
            bubble::Setup::standard()
                .rules(bubble::Rules::default().pressure(pressures[(seed % 2) as usize]))
                .seed(seed)
        }),
        _ => digests::<sokoban::Sokoban>(|_| {
            sokoban::Setup::from_cells(
                Grid::from_text("------\n-$@$--\n-.#*.-\n------", sokoban::Cell::from_symbol)
                    .unwrap(),
            )
        }),
    }
}
