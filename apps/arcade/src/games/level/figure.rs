//! How a blocker looks, from its data. Only its picture is looked up by name, and one that has none
//! gets a stand-in.

use macroquad::prelude::{Rect, Vec2, vec2};
use tilefall::cascade::view::TileView;
use tilefall::cascade::{Blocker, BlockerLayer, HitBy, Tile, Wear};
use tilefall::{Colour, Pos};

use super::{PuzzleOf, Way};
use crate::art::{
    Art, Element, Fabric, Fit, Form, HUES, Joins, Look, Piece, hue, initials, shade_of,
};
use crate::board::centre;

pub struct Figure<'a> {
    view: TileView<'a>,
    kind: &'a Blocker,
    /// The colour that it matches as or waits for.
    colour: Option<Colour>,
    element: Option<Element>,
    /// The picture of a plain tile of each hue.
    plain: fn(usize) -> Art,
}

impl<'a> Figure<'a> {
    /// `None` if the tile is no blocker.
    pub fn of<W: Way>(game: &'a PuzzleOf<W>, tile: Tile) -> Option<Self> {
        Self::on_screen::<W>(game, game.board().screen(), tile)
    }

    /// The same for a tile of any screen, since each has its own footprints.
    pub fn on_screen<W: Way>(game: &'a PuzzleOf<W>, screen: usize, tile: Tile) -> Option<Self> {
        let Tile::Blocker(kind, _) = tile else { return None };
        let (view, kind) = (game.describe_on(screen, tile), game.board().blocker(kind)?);
        let key = if let [HitBy::Colour(key)] = kind.hit_by[..] { Some(key) } else { None };
        let colour = view.colour.or(key);
        Some(Self { element: Element::named(&kind.name), view, kind, colour, plain: W::TILE })
    }

    /// Jelly, covers and crates show their hit points in their pictures, and need no number.
    fn layered_art(&self) -> Option<Art> {
        let layers = self.view.hit_points.unwrap_or(1).clamp(1, 3);
        match (&*self.view.name, self.kind.layer) {
            _ if self.kind.hides => None,
            ("jelly", BlockerLayer::Under) => Some(Art::Jelly(layers)),
            ("cover", BlockerLayer::Over) => Some(Art::Ice(layers)),
            ("crate", BlockerLayer::In) => Some(Art::Crate(layers)),
            _ => None,
        }
    }

    fn own_art(&self) -> Option<Art> {
        let (hit_points, hue) =
            (self.view.hit_points.unwrap_or(u8::MAX), self.colour.map_or(0, hue));
        let staged = |it: Element| Art::Element(it, it.stage(hit_points, hue));
        self.layered_art().or(self.element.map(staged))
    }

    fn shade(&self) -> u32 {
        match (self.own_art(), self.colour) {
            (Some(art), _) => art.shade(),
            (_, Some(colour)) => HUES[hue(colour)],
            _ => shade_of(&self.view.name),
        }
    }

    /// Whether a tile is seen in the same cell.
    fn shares_cell(&self) -> bool {
        self.kind.layer != BlockerLayer::In && !self.view.hides
    }

    /// The number on it: the moves that it has left, or else the hits that it takes.
    fn number(&self) -> Option<u8> {
        if self.view.is_fuse {
            return self.view.count;
        }
        let left = self.view.hit_points.filter(|&left| left > 0)?;
        let most = left.max(self.kind.hit_points);
        let is_shown = matches!(self.kind.wear, Wear::Tail | Wear::Colours)
            || self.layered_art().is_some() && left <= 3
            || self.element.is_some_and(|it| it.shows_wear(most));
        (most > 1 && !is_shown).then_some(left)
    }

    /// All of it in one cell, as on a card.
    pub fn look(&self) -> Look {
        let stand_in = |form| Art::StandIn(form, self.shade());
        let matches_as = self.colour.filter(|_| self.kind.coloured).map(hue);
        let is_overlay = self.element.is_some_and(|it| it.fit() == Fit::Over);
        let (art, badge) = match (self.own_art(), matches_as, self.kind.layer) {
            (own @ Some(_), Some(hue), _) if is_overlay => ((self.plain)(hue), own),
            (own, Some(hue), BlockerLayer::In) => (Art::Plaque(hue), own),
            (Some(own), ..) => (own, None),
            (_, _, BlockerLayer::In) if self.kind.falls => (stand_in(Form::Token), None),
            _ if !self.shares_cell() => (stand_in(Form::Block), None),
            (_, _, BlockerLayer::Over) => (stand_in(Form::Grille), None),
            _ => (stand_in(Form::Mat), None),
        };
        Look {
            art,
            badge,
            initials: self.own_art().is_none().then(|| initials(&self.view.name)),
            number: self.number(),
            is_countdown: self.view.is_fuse,
        }
    }

    /// What the sprite of this cell draws. The first cell of a large blocker draws all of it,
    /// unless each has hit points of its own.
    pub fn pieces(&self) -> Vec<Piece> {
        if self.view.part > 0 && !self.view.has_parts {
            return Vec::new();
        }
        let cells = &*self.view.footprint;
        let (corner, side) = match self.kind.wear {
            Wear::Tail => (cells[0], 1),
            _ => largest_square(cells),
        };
        // A picture that fills the footprint needs no body around it.
        let is_all_picture = side * side == cells.len()
            && !self.view.hides
            && (side == 1 || self.own_art().is_some() && self.kind.layer == BlockerLayer::In);
        let (middle, width) = (centre(corner) + (side as f32 - 1.0) / 2.0, side as f32);
        let mut pieces = match (is_all_picture, self.view.has_parts) {
            (true, true) if side > 1 => self.slice(side),
            (true, _) => self.picture(middle, width),
            (false, true) => self.part_of_body(),
            (false, false) if self.kind.wear == Wear::Tail => self.body(middle, width),
            (false, false) => self.body(middle_of_rectangle(cells).unwrap_or(middle), width),
        };
        if self.view.part == 0 {
            pieces.extend(self.marks(middle, width));
        }
        pieces
    }

    fn picture(&self, middle: Vec2, width: f32) -> Vec<Piece> {
        let look = self.look();
        let whole = Piece::new(look, middle, width);
        let bare = Piece::whole(Look { initials: None, number: None, ..look });
        let is_below = matches!(self.kind.layer, BlockerLayer::Under | BlockerLayer::Floor);
        match (look.art, self.element.map(Element::fit)) {
            (Art::Jelly(strength), _) => {
                vec![bare, Piece::whole(Look { art: Art::Glaze(strength), ..look }).in_front()]
            }
            (_, Some(Fit::Alone)) if self.kind.layer == BlockerLayer::Over => {
                vec![self.cell(Fabric::Rim, Pos::new(0, 0)), self.label()]
            }
            (_, Some(Fit::Under)) if is_below => {
                let rim = Look { art: Art::StandIn(Form::Corners, self.shade()), ..look };
                vec![bare, Piece::whole(rim).in_front()]
            }
            _ if is_below => vec![bare, self.label().in_front()],
            _ => vec![whole],
        }
    }

    /// A small picture or its initials, in a corner of its first cell.
    fn label(&self) -> Piece {
        let look = self.look();
        match self.own_art() {
            Some(_) => Piece::new(look, Vec2::splat(-0.24), 0.52),
            None => Piece::whole(Look { art: Art::StandIn(Form::Tag, self.shade()), ..look }),
        }
    }

    /// This cell's share of a square picture.
    fn slice(&self, side: usize) -> Vec<Piece> {
        let (share, look) = (1.0 / side as f32, self.look());
        let corner = centre(self.view.footprint[self.view.part]) * share;
        let part = Some(Rect::new(corner.x, corner.y, share, share));
        vec![Piece { part, is_spent: self.view.hit_points == Some(0), ..Piece::whole(look) }]
    }

    /// One cell of the body, at its place in the footprint.
    fn cell(&self, fabric: Fabric, at: Pos) -> Piece {
        let place = |at: Pos| self.view.footprint.iter().position(|&cell| cell == at);
        let joins = Joins::new(|dx, dy| match (place(at), place(at.offset(dx, dy))) {
            // A snake that lies beside itself is not joined there.
            (Some(own), Some(other)) => fabric != Fabric::Tube || own.abs_diff(other) == 1,
            _ => false,
        });
        Piece::new(Art::Body(fabric, joins, self.shade()), centre(at), 1.0)
    }

    fn fabric(&self) -> Fabric {
        match self.kind.layer {
            _ if self.view.hides => Fabric::Drape,
            BlockerLayer::Over => Fabric::Rim,
            _ if self.kind.wear == Wear::Tail => Fabric::Tube,
            _ => Fabric::Slab,
        }
    }

    /// Its picture or its initials, to lie on its body.
    fn emblem(&self) -> Look {
        let look = self.look();
        match (self.own_art(), self.colour) {
            (_, Some(colour)) if self.view.hides => {
                Look { art: Art::Dot, badge: Some(Art::Gem(hue(colour))), initials: None, ..look }
            }
            (Some(_), _) => look,
            _ => Look { art: Art::StandIn(Form::Token, self.shade()), ..look },
        }
    }

    fn part_of_body(&self) -> Vec<Piece> {
        let is_spent = self.view.hit_points == Some(0);
        let cell = self.cell(self.fabric(), self.view.footprint[self.view.part]);
        let top = match self.shares_cell() {
            true => self.label().in_front(),
            false => Piece::new(self.emblem(), Vec2::ZERO, 0.8),
        };
        [Piece { offset: Vec2::ZERO, ..cell }, top].map(|it| Piece { is_spent, ..it }).into()
    }

    fn body(&self, middle: Vec2, width: f32) -> Vec<Piece> {
        let cells = |fabric| self.view.footprint.iter().map(move |&at| self.cell(fabric, at));
        let mut pieces = Vec::from_iter(cells(self.fabric()));
        let share = if self.fabric() == Fabric::Tube { 1.0 } else { 0.8 };
        let width = if self.view.hides { width.min(1.4) } else { width };
        match self.kind.layer {
            _ if !self.shares_cell() => {
                pieces.push(Piece::new(self.emblem(), middle, share * width))
            }
            BlockerLayer::Over => pieces.push(self.label()),
            _ => {
                let own = self.own_art().map(|art| Piece::new(art, middle, width));
                let front = cells(Fabric::Rim).chain([self.label()]).map(Piece::in_front);
                pieces.extend(own.into_iter().chain(front));
            }
        }
        pieces
    }

    /// The colours that it waits for, and its count, around a picture of this place and width.
    fn marks(&self, middle: Vec2, width: f32) -> Vec<Piece> {
        let is_told = self.kind.coloured || self.view.hides;
        let own = self.colour.filter(|_| !is_told && self.kind.wear != Wear::Colours);
        let needs = Vec::from_iter(self.view.needs.iter().copied().chain(own));
        let columns = (needs.len() as f32).sqrt().ceil();
        let rows = (needs.len() as f32 / columns).ceil();
        let size = width * if own.is_some() { 0.4 } else { 0.52 / columns.max(2.0) };
        let start = middle + width * if own.is_some() { vec2(-0.3, 0.3) } else { vec2(0.0, 0.14) };
        let mut marks = Vec::new();
        for (index, colour) in needs.into_iter().enumerate() {
            let place = vec2(index as f32 % columns, (index as f32 / columns).floor());
            let at = start + (place - (vec2(columns, rows) - 1.0) / 2.0) * size;
            marks.push(Piece::new(Art::Gem(hue(colour)), at, size));
        }
        if let Some(count) = self.view.count.filter(|_| !self.view.is_fuse) {
            let dial = Look::counter(count);
            marks.push(Piece::new(dial, middle + vec2(1.0, -1.0) * (width / 2.0 - 0.2), 0.42));
        }
        if self.shares_cell() { marks.into_iter().map(Piece::in_front).collect() } else { marks }
    }
}

/// The middle of these cells, if they fill a rectangle.
fn middle_of_rectangle(cells: &[Pos]) -> Option<Vec2> {
    let points = cells.iter().map(|&at| centre(at));
    let (first, last) = (points.clone().reduce(Vec2::min)?, points.reduce(Vec2::max)?);
    ((last - first + 1.0).element_product() == cells.len() as f32).then(|| first.midpoint(last))
}

/// The top left cell and the side of the largest square of these cells. Of several, it is the one
/// nearest to their middle.
fn largest_square(cells: &[Pos]) -> (Pos, usize) {
    let middle = cells.iter().map(|&at| centre(at)).sum::<Vec2>() / cells.len() as f32;
    // Each round keeps the corners of squares that are one cell larger.
    let (mut corners, mut side) = (cells.to_vec(), 1);
    corners.sort_unstable();
    loop {
        let has = |at: Pos| corners.binary_search(&at).is_ok();
        let grows = |at: &Pos| [(1, 0), (0, 1), (1, 1)].iter().all(|&(x, y)| has(at.offset(x, y)));
        let larger = Vec::from_iter(corners.iter().copied().filter(grows));
        if larger.is_empty() {
            let gap = |at: &Pos| (centre(*at) + (side as f32 - 1.0) / 2.0).distance(middle);
            let best = corners.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
            return (best.unwrap_or(Pos::new(0, 0)), side);
        }
        (corners, side) = (larger, side + 1);
    }
}
