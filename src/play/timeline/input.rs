//! What the player sees while tiles move, and so what their input means.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::{Motion, Sprite, Timeline};
use crate::event::{Lag, Layer};
use crate::grid::{Direction, Pos};

/// The whole number that is nearest. `core` has no `round`.
fn nearest(value: f32) -> i32 {
    let (raised, cut) = (value + 0.5, (value + 0.5) as i32);
    cut.saturating_sub(i32::from(cut as f32 > raised))
}

/// `start`, and the places that are joined to it along edges.
fn joined(start: Pos, is_alike: impl Fn(Pos) -> bool) -> BTreeSet<Pos> {
    let (mut group, mut open) = (BTreeSet::from([start]), Vec::from([start]));
    while let Some(at) = open.pop() {
        let neighbours = Direction::ALL.into_iter().map(|way| at + way);
        open.extend(neighbours.filter(|&next| is_alike(next) && group.insert(next)));
    }
    group
}

impl<T: Clone + PartialEq, N: Clone> Timeline<T, N> {
    /// The tile in `layer` that is now drawn at `point`, which is in columns and rows as a
    /// sprite's centre is. Its [`destination`](Sprite::destination) is the cell to name in a move.
    ///
    /// A tile counts as one cell wide and high. Where tiles overlap, one that stays in play comes
    /// first, and then the nearest.
    #[doc(alias("hit_test", "tile_at"))]
    pub fn pick(&self, layer: Layer, point: [f32; 2]) -> Option<Sprite<&T>> {
        let gaps = |sprite: &Sprite<&T>| [0, 1].map(|axis| (sprite.at[axis] - point[axis]).abs());
        let distance = |sprite: &Sprite<&T>| gaps(sprite).iter().map(|gap| gap * gap).sum::<f32>();
        let is_gone = |sprite: &Sprite<&T>| sprite.destination.is_none();
        self.sprites()
            .filter(|sprite| sprite.layer == layer && gaps(sprite).iter().all(|&gap| gap <= 0.5))
            .min_by(|a, b| is_gone(a).cmp(&is_gone(b)).then(distance(a).total_cmp(&distance(b))))
    }

    /// Which board is drawn now. A [tap in Diamond Dash](crate::diamond_dash::Move::tap) names it.
    pub fn lag(&self) -> Lag {
        let now = self.clock.now;
        let tweens = self.tracks.iter().flat_map(|track| &track.tweens);
        let rows = tweens.filter_map(|tween| tween.rows_fallen(now)).map(nearest).max();
        let has_landed = self.clock.unshown().next() == Some(true);
        let rows = u16::try_from(rows.unwrap_or(0)).ok().filter(|_| !has_landed);
        let moves = u8::try_from(self.clock.unshown().count());
        Lag::new(moves.unwrap_or(u8::MAX), rows.unwrap_or(u16::MAX))
    }

    /// Whether the tile that the game has in `cell` is not yet drawn as what it is: it has still to
    /// appear or to change, or is doing so. Ignore a tap on it, or the second tap of a double tap
    /// will fire the special that the first has made.
    pub fn is_forming(&self, layer: Layer, cell: Pos) -> bool {
        self.scene.get(layer, cell).is_some_and(|tile| {
            self.sprite_for(layer, cell).is_none_or(|sprite| {
                sprite.tile != tile || matches!(sprite.motion, Motion::Appearing | Motion::Changing)
            })
        })
    }

    /// Whether the tile that the game has in `cell` is drawn in another group than it lands in. A
    /// tap on it would then take tiles that the player did not mean, or be refused for a reason
    /// that they cannot see.
    ///
    /// A group is equal tiles that are joined along their edges, on a board of squares. A tile
    /// counts in the cell that its centre is in, unless the game has already removed it.
    pub fn is_regrouping(&self, layer: Layer, cell: Pos) -> bool {
        let Some(tile) = self.scene.get(layer, cell).filter(|_| !self.is_settled()) else {
            return false;
        };
        let place = |sprite: &Sprite<&T>| Pos::new(nearest(sprite.at[0]), nearest(sprite.at[1]));
        let alike = self.sprites().filter(|sprite| sprite.layer == layer && sprite.tile == tile);
        let drawn: BTreeMap<Pos, Pos> = alike
            .filter_map(|sprite| Some((place(&sprite), sprite.destination?)))
            .filter(|&(at, _)| self.layout().contains(at))
            .collect();
        let Some((&start, _)) = drawn.iter().find(|&(_, &to)| to == cell) else { return true };
        let seen = joined(start, |at| drawn.contains_key(&at));
        let landed = joined(cell, |at| self.scene.get(layer, at) == Some(tile));
        seen.len() != landed.len() || seen.iter().any(|at| !landed.contains(&drawn[at]))
    }

    /// Whether the tiles that the game has in two cells do not yet lie to each other as they will
    /// land, by over half a cell. A swap of them would then not be the one that the player sees.
    pub fn is_realigning(&self, layer: Layer, cells: [Pos; 2]) -> bool {
        let way_to_go = |cell: Pos| {
            let (drawn, end) = (self.sprite_for(layer, cell)?.at, self.layout().centre(cell));
            Some([0, 1].map(|axis| end.to_cells()[axis] - drawn[axis]))
        };
        let [Some(one), Some(other)] = cells.map(way_to_go) else { return false };
        (0..2).any(|axis| (one[axis] - other[axis]).abs() > 0.5)
    }

    fn sprite_for(&self, layer: Layer, cell: Pos) -> Option<Sprite<&T>> {
        self.sprites().find(|sprite| sprite.layer == layer && sprite.destination == Some(cell))
    }
}
