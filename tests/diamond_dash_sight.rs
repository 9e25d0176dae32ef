//! Diamond Dash judges a tap on the board that the player saw.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use tilefall::diamond_dash::{DiamondDash, Move, MoveError, Note, Rules, Setup};
use tilefall::event::{Cause, Lag, Layer};
use tilefall::game::TapError;
use tilefall::play::{PlayError, Record, Session, Timeline};
use tilefall::{Colour, Direction, Event, Game, Pos, Rng, View};

/// A game with its picture, as a host has them.
struct Table {
    session: Session<DiamondDash>,
    timeline: Timeline<Colour, Note>,
    ms: u32,
}

impl Table {
    fn new(setup: Setup) -> Self {
        let session = Session::<DiamondDash>::new(setup).unwrap();
        Self { timeline: Timeline::new(session.game().scene().unwrap()), session, ms: 0 }
    }

    fn wait(&mut self, ms: u32) {
        self.ms += ms;
        self.timeline.advance(Duration::from_millis(ms.into()));
    }

    /// For each cell that a tile's centre is drawn in: its colour, and where it lands.
    fn picture(&self) -> BTreeMap<Pos, (Colour, Pos)> {
        let tiles = self.timeline.sprites().filter_map(|sprite| {
            let [x, y] = sprite.at.map(|it| (it + 0.5).floor() as i32);
            Some((Pos::new(x, y), (*sprite.tile, sprite.destination?)))
        });
        tiles.filter(|(at, _)| at.y >= 0).collect()
    }

    /// Where the tiles of the group that is drawn at `start` land.
    fn drawn_group(&self, start: Pos) -> BTreeSet<Pos> {
        let mut picture = self.picture();
        let (colour, mut open, mut group) = (picture[&start].0, vec![start], BTreeSet::new());
        picture.retain(|_, tile| tile.0 == colour);
        while let Some(at) = open.pop() {
            if let Some((_, lands)) = picture.remove(&at) {
                group.insert(lands);
                open.extend(Direction::ALL.map(|way| at + way));
            }
        }
        group
    }

    /// Taps the middle of a cell, and gives the cells of the tiles that it takes.
    fn tap(&mut self, at: Pos) -> Result<BTreeSet<Pos>, MoveError> {
        let sprite = self.timeline.pick(Layer::TILE, [at.x as f32, at.y as f32]).unwrap();
        let mv = Move::tap(sprite.destination.unwrap(), self.ms, self.timeline.lag());
        let mut events = Vec::new();
        if let Err(PlayError::Refused(refusal)) = self.session.play(mv, &mut events) {
            return Err(refusal);
        }
        self.timeline.append(&events).unwrap();
        let taken = events.iter().filter_map(|event| match *event {
            Event::Remove { at, cause: Cause::Matched, .. } => Some(at),
            _ => None,
        });
        Ok(taken.collect())
    }
}

fn played(setup: Setup, moves: &str) -> Result<DiamondDash, MoveError> {
    let mut game = DiamondDash::new(setup).unwrap();
    moves.split(' ').try_for_each(|mv| game.play(mv.parse().unwrap(), &mut ()))?;
    Ok(game)
}

#[test]
fn a_second_tap_within_a_fifth_of_a_second_takes_the_six_that_are_drawn() {
    for gap in [0, 30, 100, 200] {
        let mut table = Table::new(Setup::standard().seed(1));
        table.tap(Pos::new(3, 5)).unwrap();
        table.wait(gap);
        assert_eq!(table.tap(Pos::new(4, 1)).unwrap().len(), 6);
        assert_eq!(table.session.game().score(), 72);
    }
}

#[test]
fn every_tap_during_a_fall_takes_the_group_that_is_drawn_and_the_record_verifies() {
    let (mut taps, mut unlike_landed, mut shuffled, mut deepest) = (0, 0, 0, 0);
    for seed in 0..30 {
        let setup = Setup::standard().seed(seed);
        let (mut table, mut rng) = (Table::new(setup.clone()), Rng::new(seed));
        for _ in 0..40 {
            table.wait(*rng.choose(&[25, 40, 70, 110, 190, 260, 330, 420]).unwrap());
            let (picture, lag) = (table.picture(), table.timeline.lag());
            let cells = Vec::from_iter(picture.keys().copied());
            let drawn = (0..12).map(|_| *rng.choose(&cells).unwrap());
            let drawn = Vec::from_iter(drawn.map(|at| (at, table.drawn_group(at))));
            let (at, group) = drawn.iter().find(|(_, it)| it.len() >= 3).unwrap_or(&drawn[0]);
            let mut finder = tilefall::region::Finder::new();
            let landed = table.session.game().preview(picture[at].1, &mut finder).ok();
            let landed = landed.map(|it| BTreeSet::from_iter(it.group().positions()));
            match table.tap(*at) {
                Ok(taken) => assert_eq!(&taken, group, "seed {seed}, {lag:?}"),
                Err(MoveError::BoardGone { .. }) => {
                    assert_eq!(lag.rows, u16::MAX, "seed {seed}: no tile flies");
                    shuffled += 1;
                }
                Err(MoveError::Tap(TapError::TooSmall { tiles, .. })) => {
                    assert!(tiles == group.len() && tiles < 3, "seed {seed}, {lag:?}");
                }
                Err(refusal) => panic!("{refusal}"),
            }
            if lag.moves > 0 && group.len() >= 3 {
                taps += 1;
                unlike_landed += usize::from(landed.as_ref() != Some(group));
            }
            deepest = lag.moves.max(deepest);
        }
        let json = serde_json::to_string(&table.session.record()).unwrap();
        let record: Record<DiamondDash> = serde_json::from_str(&json).unwrap();
        assert_eq!(record.replay().unwrap().game(), table.session.game());
        assert!(record.verify(&setup).is_ok());
    }
    println!("{taps} taps, {unlike_landed} on a group that lands otherwise, {shuffled} in flight");
    assert!(taps > 500 && unlike_landed > taps / 5 && deepest >= 3);
}

/// After a tap on the 0s, the 1s land apart. The 2s and the 3s stay as they are.
fn parted() -> Setup {
    Setup::from_cells("11123\n04523\n00623".parse().unwrap()).colours(9)
}

#[test]
fn a_named_board_is_at_most_two_seconds_old_and_not_before_the_last_one_named() {
    assert_eq!(played(parted(), "0,2@500 2,0@2500~1+0").unwrap().score(), 16);
    assert_eq!(played(parted(), "0,2@0 3,0@0~1+0 2,0@0~2+0").unwrap().score(), 24);
    for moves in [
        "0,2@0~1+0",
        "0,2@500 2,0@2501~1+0",
        "0,2@0 2,0@0~2+0",
        "0,2@0 3,0@0 2,0@0~2+0",
        "0,2@0 2,0@0~255+0",
    ] {
        assert!(matches!(played(parted(), moves), Err(MoveError::BoardGone { .. })), "{moves}");
    }
}

#[test]
fn a_tile_that_the_named_board_lacks_is_not_tapped() {
    let refusal = |moves| played(parted(), moves).unwrap_err().to_string();
    assert_eq!(refusal("0,2@0 0,0@9~1+0"), "there is no tile at 0,0");
    assert_eq!(refusal("0,2@0 5,0@9~1+0"), "5,0 is outside the board");
    assert_eq!(refusal("0,2@0 2,0@9~1+65535"), "the group at 2,0 has 1 of the 3 tiles needed");
}

#[test]
fn a_group_that_is_drawn_is_taken_though_the_game_has_reshuffled_its_tiles() {
    let mut reshuffles = 0;
    for seed in 0..40 {
        let setup = Setup::from_cells("111\n023\n004".parse().unwrap()).colours(5).seed(seed);
        let mut table = Table::new(setup);
        table.tap(Pos::new(0, 2)).unwrap();
        let mut later = table.timeline.clone();
        if later.advance(Duration::from_millis(450)).contains(&Event::Note(Note::Reshuffled)) {
            reshuffles += 1;
            let in_flight = Move::tap(Pos::new(0, 2), 450, later.lag());
            let refusal = table.session.game().clone().play(in_flight, &mut ());
            assert!(matches!(refusal, Err(MoveError::BoardGone { .. })), "{refusal:?}");
        }
        table.wait(100);
        let drawn = table.drawn_group(Pos::new(0, 0));
        assert_eq!((drawn.len(), table.tap(Pos::new(0, 0))), (3, Ok(drawn)));
    }
    assert!(reshuffles > 5);
}

#[test]
fn taps_on_an_earlier_board_count_against_the_rate_and_reach_back_sixteen() {
    let setup = Setup::from_cells("01".repeat(10).parse().unwrap());
    let setup = setup.rules(Rules::default().min_group(1));
    let taps = |count: u32, gap: u32| {
        let tap = |x| Move::tap(Pos::new(x as i32, 0), x * gap, Lag::new(x as u8, 0)).to_string();
        played(setup.clone(), &Vec::from_iter((0..count).map(tap)).join(" "))
    };
    assert!(taps(10, 0).is_ok() && taps(17, 30).is_ok());
    assert!(matches!(taps(11, 0), Err(MoveError::TooSoon { .. })));
    assert!(matches!(taps(18, 30), Err(MoveError::BoardGone { .. })));
}

#[test]
fn the_named_board_survives_the_text_form() {
    let mv = Move::tap(Pos::new(3, 4), 1500, Lag::new(2, 1));
    assert_eq!((mv.to_string().as_str(), "3,4@1500~2+1".parse()), ("3,4@1500~2+1", Ok(mv)));
    assert_eq!(Move::tap(Pos::new(3, 4), 1500, Lag::default()).to_string(), "3,4@1500");
    for text in ["@5~1+0", "3,4@5~", "3,4@5~1", "3,4@5~256+0", "3,4@5~1+-1"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}
