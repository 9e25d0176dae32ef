//! What can be told of a level without play, for any seed.

use alloc::vec::Vec;

use super::Warning;
use crate::bubble::{Bubble, Goal, Pressure, Rules, Start, Tile};
use crate::grid::{Colour, Palette};

/// The bubbles that a level has, and those that can come.
struct Stock<'a> {
    start: &'a Bubble,
    board: &'a Start,
    rules: &'a Rules,
}

pub(super) fn warnings(start: &Bubble, board: &Start) -> Vec<Warning> {
    let stock = Stock { start, board, rules: start.rules() };
    let mut warnings = Vec::from_iter(start.goals().filter_map(|it| stock.disprove(it.goal)));
    let met = start.goals().filter(|progress| progress.is_met());
    warnings.extend(met.map(|progress| Warning::AlreadyMet { goal: progress.goal }));
    warnings.extend(stock.idle_rules());
    warnings
}

impl Stock<'_> {
    /// The most bubbles of a colour, or of any, that the board starts with.
    fn drawn(&self, colour: Option<Colour>) -> u64 {
        let count = |colour| {
            self.start.field.counts().matching(colour) + self.start.hidden.counts().matching(colour)
        };
        u64::from(match (self.board, colour) {
            (&Start::Random { colours, .. }, Some(it)) if Palette::first(colours).contains(it) => {
                count(None)
            }
            _ => count(colour),
        })
    }

    fn scripted(&self, colour: Colour) -> u64 {
        let script = self.rules.script.chars().filter_map(Colour::from_symbol);
        script.filter(|&it| it == colour).count() as u64
    }

    fn appears(&self, colour: Colour) -> bool {
        self.drawn(Some(colour)) + self.scripted(colour) > 0
    }

    /// The most bubbles of a colour, or of any, that are ever on the field, if there is a bound.
    fn most(&self, colour: Option<Colour>) -> Option<u64> {
        // Only plain bubbles come at random.
        if let Some(special) = colour.filter(|&it| self.rules.tile(it) != Tile::Plain(it)) {
            return Some(self.drawn(colour) + self.scripted(special));
        }
        let shots = u64::from(self.rules.shots?);
        let rows = match self.rules.pressure {
            Pressure::Rows { every } => shots / u64::from(every),
            _ => 0,
        };
        Some(self.drawn(colour) + shots + rows * self.start.cells().width() as u64)
    }

    /// The stones of the top row and its other cells, unless new rows take its place.
    fn top_row(&self) -> Option<[u32; 2]> {
        let (Start::Cells { cells, short_rows, parity }, stone) = (self.board, self.rules.stone?)
        else {
            return None;
        };
        let stones = cells.rows().next()?.iter().filter(|&&cell| cell == Some(stone)).count();
        let length = cells.width() - usize::from(*short_rows && parity.is_shifted(0));
        let stays = !matches!(self.rules.pressure, Pressure::Rows { .. });
        stays.then_some([stones, length - stones].map(|count| count as u32))
    }

    fn disprove(&self, goal: Goal) -> Option<Warning> {
        match goal {
            Goal::Clear => None,
            Goal::FreeTop { cells } => {
                let [_, most] = self.top_row()?;
                (cells > most).then_some(Warning::StonesOnTop { goal, most })
            }
            Goal::Pop { colour: Some(colour), .. } | Goal::Drop { colour: Some(colour), .. }
                if !self.appears(colour) =>
            {
                Some(Warning::NoColour { goal, colour })
            }
            Goal::Pop { count, colour } | Goal::Drop { count, colour } => {
                let (all, count) = (self.most(colour)?, u64::from(count));
                let of_stones = self.top_row().filter(|_| colour == self.rules.stone);
                let most = all - of_stones.map_or(0, |[stones, _]| stones.into());
                match count {
                    _ if count > all => Some(Warning::TooFew { goal, most: all }),
                    _ if count > most => Some(Warning::StonesOnTop { goal, most: most as u32 }),
                    _ => None,
                }
            }
        }
    }

    fn idle_rules(&self) -> impl Iterator<Item = Warning> {
        let rules = self.rules;
        // Levels often share one list of roles, and each uses some. That is no slip while every
        // letter on the board has a role.
        let mut plain = rules.plain(Palette::first(Colour::COUNT)).iter();
        let is_shared = rules.roles().any(|colour| self.appears(colour))
            && !plain.any(|it| it.symbol().is_alphabetic() && self.drawn(Some(it)) > 0);
        let is_absent =
            |role: Option<Colour>| !is_shared && role.is_some_and(|it| !self.appears(it));
        let sets_radius = rules.bomb_radius != Rules::default().bomb_radius;
        let shows_all = rules.visible_rows.is_some() && self.start.hidden_rows() == 0;
        let in_use = "a bubble of that colour on the board or in the script";
        let fields = [
            (is_absent(rules.stone), "stone", "a bubble of that colour on the board"),
            (is_absent(rules.bomb), "bomb", in_use),
            (is_absent(rules.rainbow), "rainbow", in_use),
            (sets_radius && rules.bomb.is_none(), "bomb_radius", "`bomb`"),
            (shows_all, "visible_rows", "a board that has more rows than that"),
        ];
        let idle = fields.into_iter().filter(|&(is_idle, ..)| is_idle);
        idle.map(|(_, field, needs)| Warning::NoEffect { field, needs })
    }
}
