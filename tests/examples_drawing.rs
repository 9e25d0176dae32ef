//! The examples' animation and viewport, which need no terminal.
#![allow(dead_code, reason = "only a part of each module is tested here")]

#[path = "../examples/common/animation.rs"]
mod animation;
#[path = "../examples/common/canvas.rs"]
mod canvas;
#[path = "../examples/common/look.rs"]
mod look;
#[path = "../examples/common/tiles.rs"]
mod tiles;
#[path = "../examples/common/viewport.rs"]
mod viewport;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use animation::Animation;
use canvas::Canvas;
use look::{Form, Look};
use tilefall::event::{Event, Layer, Layout, Placed, Scene};
use tilefall::grid::Parity;
use tilefall::play::Pacing;
use tilefall::{Colour, Pos};
use viewport::{Subject, Viewport};

#[test]
fn the_cursor_is_on_screen_and_a_click_on_its_symbol_finds_it() {
    let layouts = [
        Layout::square(7, 8),
        Layout::square(50, 40),
        Layout::hex(9, 6, Parity::Odd),
        Layout::hex(45, 30, Parity::Even),
    ];
    for layout in layouts {
        for (columns, rows) in [(6, 7), (30, 12), (80, 24), (200, 60)] {
            let canvas = Canvas::new(columns, rows, true);
            let mut before = None;
            for cursor in (0..40)
                .flat_map(|y| (0..50).map(move |x| Pos::new(x, y)))
                .filter(|&pos| layout.contains(pos))
            {
                let subject =
                    Subject { layout, apron: 0, has_ground: false, cell: cursor, surround: 0 };
                let view = Viewport::fit(subject, &canvas, before).unwrap();
                let [column, row] = view.middle(layout.centre(cursor).to_cells());
                assert!((0..canvas.columns).contains(&column) && (0..canvas.rows).contains(&row));
                assert_eq!(view.cell_at(column, row), Some(cursor));
                before = Some(view);
            }
        }
    }
}

#[test]
fn every_colour_has_its_own_symbol_and_shade() {
    let looks = (0..Colour::COUNT).filter_map(Colour::new).map(Look::from);
    let (symbols, shades): (HashSet<_>, HashSet<_>) =
        looks.map(|look| (look.symbol, look.shade)).unzip();
    assert_eq!((symbols.len(), shades.len()), (36, 36));
}

#[test]
fn a_long_walk_is_hurried() {
    let layer = Layer::TILE;
    let scene = Scene::new(Layout::square(501, 1), [Placed::new(layer, Pos::new(0, 0), '@')]);
    let step = |x| [Event::moved(layer, Pos::new(x, 0), Pos::new(x + 1, 0)), Event::Step];
    let events: Vec<Event<char>> = (0..500).flat_map(step).collect();
    let (start, second) = (Instant::now(), Duration::from_secs(1));
    let mut animation = Animation::new(scene.unwrap(), &events, Pacing::default(), start).unwrap();
    assert!(animation.timeline.duration() > 30 * second);
    assert_eq!(animation.advance(start + second).len(), 167);
    animation.advance(start + 4 * second);
    assert!(animation.timeline.is_finished());
}

#[test]
fn without_colour_every_layer_of_a_cell_can_be_seen() {
    let mut canvas = Canvas::new(20, 10, false);
    let subject = Subject {
        layout: Layout::square(1, 1),
        apron: 0,
        has_ground: false,
        cell: Pos::new(0, 0),
        surround: 0,
    };
    let view = Viewport::fit(subject, &canvas, None).unwrap();
    for look in [Form::Ground.look('~', 1), Form::Block.look('A', 2), Form::Cover.look('#', 3)] {
        tiles::draw(&mut canvas, view, [0.0; 2], look, None);
    }
    assert!(canvas.lines().any(|(line, _)| line.contains("#A#~")));
}

#[test]
fn a_blocker_shows_its_mark_and_its_number_beside_the_colour() {
    let flanked = [Form::Flanked('%', '2').look('A', 1)];
    let clamped = [Form::Block.look('A', 1), Form::Clamp('%').look('2', 2)];
    for looks in [&flanked[..], &clamped] {
        let mut canvas = Canvas::new(20, 7, false);
        let (layout, cell) = (Layout::square(1, 1), Pos::new(0, 0));
        let subject = Subject { layout, apron: 0, has_ground: true, cell, surround: 0 };
        let view = Viewport::fit(subject, &canvas, None).unwrap();
        looks.iter().for_each(|&look| tiles::draw(&mut canvas, view, [0.0; 2], look, None));
        assert!(canvas.lines().any(|(line, _)| line.contains("%A2")));
    }
}

#[test]
fn in_a_low_window_a_film_still_shows_beside_a_patterned_tile() {
    let mut canvas = Canvas::new(20, 7, false);
    let (layout, cell) = (Layout::square(1, 1), Pos::new(0, 0));
    let subject = Subject { layout, apron: 0, has_ground: true, cell, surround: 0 };
    let view = Viewport::fit(subject, &canvas, None).unwrap();
    for look in [Form::Film.look('~', 1), Form::Patterned('=').look('A', 2)] {
        tiles::draw(&mut canvas, view, [0.0; 2], look, None);
    }
    assert!(canvas.lines().any(|(line, _)| line.contains("=A=~")));
}

#[test]
fn the_pointer_tells_apart_the_characters_of_one_cell() {
    let subject = Subject {
        layout: Layout::hex(8, 12, Parity::Odd),
        apron: 2,
        has_ground: false,
        cell: Pos::new(0, 0),
        surround: 0,
    };
    let view = Viewport::fit(subject, &Canvas::new(80, 24, true), None).unwrap();
    let [column, row] = view.middle([3.0, 13.0]);
    assert!(view.covers(column, row));
    assert_eq!(
        [view.point_at(column, row), view.point_at(column + 1, row)],
        [[3.0, 13.0], [3.25, 13.0]]
    );
}
