//! A board, and a figure for each of its cells, as SVG.

use maud::{Markup, html};
use tilefall::bot::ScreenReport;
use tilefall::event::{Layer, Layout, Placed};
use tilefall::{Pos, View};

use super::Rated;
use super::figures::{Map, is_mapped};
use super::games::TileOf;
use crate::tui::Look;
use crate::tui::look::rgb;

/// The side of a cell, in the units of the picture.
const CELL: f32 = 32.0;
/// Few colours, from none of a figure to the most. They darken steadily, so they read in grey too.
const SCALE: [&str; 7] =
    ["#fffdf5", "#fdeec2", "#fbd38a", "#f6ad55", "#e57a35", "#b94a22", "#7a2a14"];
const SEE_THROUGH: &str = "fill-opacity:.55;stroke:#334;stroke-dasharray:4 2";

/// One board of a level, in the terminal's colours and symbols.
pub struct Picture {
    layout: Layout,
    tiles: Vec<Placed<Look>>,
}

/// Each of the boards with which a game starts.
pub fn of<A: Rated>(game: &A::Game) -> Vec<Picture> {
    let picture = |layout: Option<Layout>, mut tiles: Vec<Placed<TileOf<A>>>| {
        let side =
            |of: fn(Pos) -> i32| tiles.iter().map(|it| of(it.at) as usize + 1).max().unwrap_or(1);
        let layout = layout.unwrap_or_else(|| Layout::square(side(|at| at.x), side(|at| at.y)));
        tiles.retain(|it| layout.contains(it.at));
        tiles.sort_by_key(|it| it.layer.depth());
        Picture {
            layout,
            tiles: tiles
                .iter()
                .map(|it| Placed::new(it.layer, it.at, A::look(game, &it.tile, it.layer)))
                .collect(),
        }
    };
    let further = A::further_boards(game).into_iter().map(|tiles| picture(None, tiles));
    [picture(Some(game.layout()), game.tiles().collect())].into_iter().chain(further).collect()
}

impl Picture {
    /// A square in a cell, so far in from its sides, with a text on it.
    fn square(&self, at: Pos, inset: f32, style: &str, text: &str) -> Markup {
        let origin = self.layout.centre(Pos::new(0, 0)).to_cells();
        let centre = self.layout.centre(at).to_cells();
        let [x, y] =
            [0, 1].map(|axis| ((centre[axis] - origin[axis] + self.margin()[axis]) * CELL).round());
        let (side, is_round) = (CELL - 2.0 * inset, self.layout.parity().is_some());
        html! {
            rect x=(x + inset) y=(y + inset) width=(side) height=(side)
                rx=(if is_round { side / 2.0 } else { inset }) style=(style) {}
            @if !text.trim().is_empty() { text x=(x + CELL / 2.0) y=(y + CELL / 2.0) { (text) } }
        }
    }

    /// In cells. Every second row of bubbles stands out to one side.
    fn margin(&self) -> [f32; 2] {
        [if self.layout.parity().is_some() { 0.5 } else { 0.0 }, 0.0]
    }

    fn figure(&self, caption: &str, content: &Markup) -> Markup {
        let [width, height] =
            [self.layout.width() as f32 + 2.0 * self.margin()[0], self.layout.height() as f32]
                .map(|it| it * CELL);
        html! {
            figure {
                svg.board viewBox={ "0 0 " (width) " " (height) } width=(width)
                    role="img" aria-label=(caption) { (content) }
                figcaption { (caption) }
            }
        }
    }

    pub fn board(&self) -> Markup {
        let tiles = html! {
            @for Placed { layer, at, tile, .. } in &self.tiles {
                @let colour = format!("#{:06x}", rgb(tile.shade));
                @let label = String::from_iter([tile.sides[0], tile.symbol, tile.sides[1]]);
                @match *layer {
                    Layer::FLOOR if tile.symbol == '.' => (self.square(*at, 0.5, "fill:#eceff3", "")),
                    Layer::TILE => (self.square(*at, 4.0, &format!("fill:{colour}"), label.trim())),
                    Layer::COVER => (self.square(*at, 2.0, &format!("fill:{colour};{SEE_THROUGH}"), "")),
                    _ => (self.square(*at, 0.5, &format!("fill:{colour}"), "")),
                }
            }
        };
        self.figure("The board at the start of one game", &tiles)
    }

    /// The `marked` cells get a ring.
    pub fn map(&self, map: &Map, screen: &ScreenReport, marked: &[Pos]) -> Markup {
        let most = screen.cells.iter().map(map.count).max().unwrap_or(0).max(1);
        let cells = html! {
            @for (at, cell) in screen.cells.enumerate().filter(|(_, it)| is_mapped(it)) {
                @let count = (map.count)(cell);
                @let step = ((SCALE.len() - 1) as f64 * count as f64 / most as f64).round() as usize;
                @let style = format!("fill:{};stroke:#ddd", SCALE[step]);
                g.on-dark[step > 4] { title { (at) } (self.square(at, 0.5, &style, &(map.text)(count, screen))) }
            }
            @for &at in marked { (self.square(at, 1.5, "fill:none;stroke:#0072b2;stroke-width:3", "")) }
        };
        self.figure(map.caption, &cells)
    }
}
