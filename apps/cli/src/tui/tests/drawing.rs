//! The viewport, the animation and the forms of tiles.

use std::collections::HashSet;
use std::time::Duration;

use crate::games::cascade::forms::{WIDE_SQUARES, cover, film, ground, patterned};
use crate::tui::animation::Animation;
use crate::tui::look::block;
use crate::tui::viewport::{HEXAGONS, SQUARES, Scales};
use crate::tui::{Brush, Look, Viewport};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use tilefall::event::{Event, Layer, Layout};
use tilefall::grid::Parity;
use tilefall::play::Pacing;
use tilefall::sokoban::{Cell, Setup, Sokoban};
use tilefall::{Colour, Direction, Game, Grid, Pos};

/// What shows without colour when these are drawn, one over another, in a window so high.
fn stacked(looks: &[Look], scales: Scales, rows: u16) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 20, rows));
    let view = Viewport::fit(Layout::square(1, 1), 0, &scales[2..], buffer.area.as_size()).unwrap();
    let mut brush = Brush::new(&mut buffer, view, false);
    looks.iter().for_each(|&look| brush.at([0.0; 2]).tile(look, None));
    buffer.content.iter().map(|cell| cell.symbol()).collect()
}

fn between(sides: [char; 2], look: Look) -> Look {
    Look { sides, ..look }
}

#[test]
fn the_cursor_is_on_screen_and_a_click_on_its_symbol_finds_it() {
    let layouts = [
        (Layout::square(7, 8), SQUARES),
        (Layout::square(50, 40), SQUARES),
        (Layout::hex(9, 6, Parity::Odd), HEXAGONS),
        (Layout::hex(45, 30, Parity::Even), HEXAGONS),
    ];
    for (layout, scales) in layouts {
        for (columns, rows) in [(6, 7), (30, 12), (80, 24), (200, 60)] {
            let mut before = None;
            for cursor in (0..40)
                .flat_map(|y| (0..50).map(move |x| Pos::new(x, y)))
                .filter(|&pos| layout.contains(pos))
            {
                let view = Viewport::fit(layout, 0, scales, Size::new(columns, rows)).unwrap();
                let view = view.showing(cursor, 0, before);
                let [column, row] = view.middle(layout.centre(cursor).to_cells());
                assert!((0..columns.into()).contains(&column) && (0..rows.into()).contains(&row));
                assert_eq!(view.cell_at([column, row]), Some(cursor));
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
    let cells = Grid::from_text(&format!("#@{}$.#", " ".repeat(500)), Cell::from_symbol).unwrap();
    let mut game = Sokoban::new(Setup::from_cells(cells)).unwrap();
    let (mut animation, mut events) = (Animation::new(&game, Pacing::default()), Vec::new());
    for _ in 0..500 {
        game.play(Direction::Right, &mut events).unwrap();
        events.push(Event::Step);
    }
    animation.append(&events);
    let (start, second) = (animation.now, Duration::from_secs(1));
    assert!(animation.timeline.as_ref().unwrap().duration() > 30 * second);
    animation.advance(start + second, |_| None);
    let timeline = animation.timeline.as_ref().unwrap();
    let player = timeline
        .sprites()
        .find(|it| it.destination == Some(game.player()) && it.layer == Layer::TILE);
    assert_eq!((player.unwrap().at[0] - 1.0).ceil(), 167.0);
    animation.advance(start + 4 * second, |_| None);
    assert!(animation.is_still());
}

#[test]
fn without_colour_every_layer_of_a_cell_can_be_seen() {
    let ice = between(['#'; 2], Look::new(cover, '#', 3));
    let looks = [Look::new(ground, '~', 1), Look::new(block, 'A', 2), ice];
    assert!(stacked(&looks, SQUARES, 10).contains("#A#~"));
}

#[test]
fn a_blocker_shows_its_mark_and_its_number_beside_the_colour() {
    let flanked = [between(['%', '2'], Look::new(block, 'A', 1))];
    let clamped = [Look::new(block, 'A', 1), between(['%', '2'], Look::new(cover, '2', 2))];
    for looks in [&flanked[..], &clamped] {
        assert!(stacked(looks, WIDE_SQUARES, 7).contains("%A2"));
    }
}

#[test]
fn in_a_low_window_a_film_still_shows_beside_a_patterned_tile() {
    let looks = [Look::new(film, '~', 1), between(['='; 2], Look::new(patterned, 'A', 2))];
    assert!(stacked(&looks, WIDE_SQUARES, 7).contains("=A=~"));
}

#[test]
fn the_pointer_tells_apart_the_characters_of_one_cell() {
    let layout = Layout::hex(8, 12, Parity::Odd);
    let view = Viewport::fit(layout, 2, HEXAGONS, Size::new(80, 24)).unwrap();
    let [column, row] = view.middle([3.0, 13.0]);
    assert!(view.area.contains((column as u16, row as u16).into()));
    assert_eq!(
        [view.point_at([column, row]), view.point_at([column + 1, row])],
        [[3.0, 13.0], [3.25, 13.0]]
    );
}
