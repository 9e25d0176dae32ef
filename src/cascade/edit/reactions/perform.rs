//! What each action does.

use core::mem::{swap, take};

use super::{Run, Subject};
use crate::cascade::board::Extent;
use crate::cascade::edit::{Edit, Source};
use crate::cascade::tables::{Act, Deed, HitKind, Hues, Kind, Reach};
use crate::cascade::{Blast, Loss, Note, Paint, Phase, Pick, Tile, Wear};
use crate::event::{Event, Layer, Sink};
use crate::grid::{Colour, Pos};

impl Edit<'_> {
    /// Does an action once, and says whether it found anything to do it to.
    pub(super) fn perform(&mut self, act: &Act, run: &mut Run<'_>) -> bool {
        let mut cells = take(&mut self.wave.reactions.cells);
        cells.clear();
        let has_place = run.subject.is_some() || !act.deed.needs_a_cell();
        let is_done = if act.place.is_owner() && has_place && !matches!(act.deed, Deed::Put(_)) {
            cells.extend(run.subject.map(|subject| subject.at));
            self.apply_to_owner(act, run).is_some()
        } else {
            if !self.has_spread(act, run) {
                self.select(act, run, &mut cells);
            }
            if act.deed == Deed::Step {
                let left = self.step_to_one_of(&cells, run);
                cells.clear();
                cells.extend(left);
            } else if let (Deed::Gravity(tilt), false) = (&act.deed, cells.is_empty()) {
                _ = self.turn_gravity_at(&cells, *tilt);
            } else {
                for &at in &cells {
                    let target = self.target(&act.place, at, run.hues);
                    self.apply(act, at, target, run);
                }
            }
            !cells.is_empty()
        };
        self.wave.reactions.cells = cells;
        let memory = &mut self.wave.reactions;
        swap(&mut memory.cells, &mut memory.same);
        is_done && self.look(1)
    }

    /// Whether this action has already put its one flooring on all the cells of this clear. Each
    /// tile of a large clear would otherwise go over all the others.
    fn has_spread(&mut self, act: &Act, run: &Run<'_>) -> bool {
        let (Deed::Put(tiles), Reach::Swept, Pick::All, Some(signal)) =
            (&act.deed, &act.place.reach, act.place.pick, run.signal)
        else {
            return false;
        };
        let stays = matches!(tiles[..], [(Some(Kind::Blocker(kind)), _)] if self.blueprint.blockers[kind].layer < Layer::TILE);
        let mark = (signal.origin.number, core::ptr::from_ref(act).addr());
        stays
            && matches!(signal.origin.source, Source::Clear(_))
            && core::mem::replace(&mut self.wave.reactions.spread, mark) == mark
    }

    /// The owner may have left the board, and the level may have no cell.
    fn apply_to_owner(&mut self, act: &Act, run: &mut Run<'_>) -> Option<()> {
        let is_blocker = matches!(run.rule.owner, Some(Kind::Blocker(_)));
        if act.deed == Deed::Restart && !is_blocker {
            let rules = self.tables.script.as_ref()?.rules.iter();
            let own = rules.filter(|rule| rule.owner == run.rule.owner);
            own.for_each(|it| {
                it.count.into_iter().for_each(|at| self.board.tally.counts[at] = it.every)
            });
            return Some(());
        }
        let Some(subject) = run.subject else { return self.apply_to_game(&act.deed, None, run) };
        let standing = self.standing(subject);
        match &act.deed {
            Deed::Become(tiles) => {
                let (from, old) = (self.extent_of(subject), standing.or(subject.tile));
                let colour = old.and_then(Tile::colour).or(run.hues.other);
                let new = self.draw_tile(tiles, colour)?;
                let landed = self.turn_into(new, from, standing);
                run.subject = Some(landed.unwrap_or(Subject { is_gone: true, ..subject }));
                landed.map(|_| ())
            }
            Deed::Release(tiles) => self.release(tiles, self.extent_of(subject), run.hues),
            Deed::Hit | Deed::Remove | Deed::Paint(_) | Deed::Restart => {
                let at = self.weak_spot(subject.at, standing?);
                let layer = self.layer_of(standing?);
                self.apply(act, at, self.get(layer, at), run)?;
                let tile = self.get(layer, subject.at);
                run.subject =
                    Some(Subject { tile: tile.or(standing), is_gone: tile.is_none(), ..subject });
                Some(())
            }
            _ => self.apply(act, subject.at, standing, run),
        }
    }

    /// A cell of a blocker that has hit points left.
    fn weak_spot(&self, at: Pos, tile: Tile) -> Pos {
        let (layer, mut cells) = (self.layer_of(tile), self.cells_of(self.extent(tile, at)));
        let has_points = |&cell: &Pos| self.get(layer, cell).and_then(Tile::hit_points) != Some(0);
        if has_points(&at) { at } else { cells.find(has_points).unwrap_or(at) }
    }

    /// Does an action in one cell, where it is about `target`.
    fn apply(&mut self, act: &Act, at: Pos, target: Option<Tile>, run: &Run<'_>) -> Option<()> {
        let (place, hues) = (&act.place, run.hues);
        match &act.deed {
            Deed::Put(tiles) => {
                let tile = self.draw_tile(tiles, self.tile(at).and_then(Tile::colour))?;
                self.has_room_for(tile, at, place.on.as_ref()).then(|| self.set(at, tile).ok())?
            }
            Deed::Become(tiles) => {
                let new = self.draw_tile(tiles, target?.colour().or(hues.other))?;
                self.turn_into(new, self.extent(target?, at), target).map(|_| ())
            }
            Deed::Release(tiles) => self.release(tiles, Extent::of_cell(at), hues),
            Deed::Remove => self.remove(self.layer_of(target?), at).ok(),
            Deed::Hit => {
                self.spend(1).ok()?;
                self.begin_origin(Source::Rule, at);
                match target {
                    Some(it @ Tile::Blocker(kind, state))
                        if place.is_owner() || place.names(it) =>
                    {
                        let has_parts = self.blueprint.blockers[kind].data.wear == Wear::Parts;
                        (state.hit_points > 0 || !has_parts)
                            .then(|| self.damage(at, it, HitKind::Blast))?;
                    }
                    _ => _ = self.strike(at, HitKind::Blast),
                }
                self.award(at);
                Some(())
            }
            Deed::Blast(blasts) => self.blast_from(blasts, at, target, hues),
            Deed::Paint(paint) => {
                let tile = self.tile(at)?;
                let colour = self.mix(*paint, tile.colour()?, hues)?;
                self.set(at, tile.recoloured(colour)).ok()
            }
            Deed::Restart => {
                let blocker @ Tile::Blocker(kind, _) = target? else { return None };
                let data = &self.blueprint.blockers[kind].data;
                let start = data
                    .on
                    .iter()
                    .map(|it| it.every)
                    .find(|&every| every > 0)
                    .unwrap_or(data.count);
                self.spend(1).ok().map(|()| self.recount(at, blocker, |_| start))
            }
            deed => self.apply_to_game(deed, Some(at), run),
        }
    }

    /// Does an action that changes no cell.
    fn apply_to_game(&mut self, deed: &Deed, at: Option<Pos>, run: &Run<'_>) -> Option<()> {
        match *deed {
            Deed::Moves(moves) => return self.add_moves(moves).ok(),
            Deed::Gravity(tilt) => return self.turn_gravity(tilt).ok(),
            Deed::Points(points) => return self.add_points(points.into(), at).ok(),
            _ => self.spend(1).ok()?,
        }
        let outcome = &mut self.board.tally.outcome;
        match *deed {
            Deed::Progress(goals) => {
                self.board.count_toward(|index, _| goals >> index & 1 == 1, 1);
                self.tell_advances(at);
            }
            Deed::Win => *outcome = Some(Phase::Won),
            Deed::Lose => {
                let loss = if run.rule.every > 0 { Loss::Countdown } else { Loss::Reaction };
                outcome.get_or_insert(Phase::Lost(loss));
            }
            Deed::Note(index) => self.events.emit(Event::Note(Note::Cue { index, at })),
            _ => return None,
        }
        Some(())
    }

    fn blast_from(
        &mut self,
        blasts: &[Blast],
        at: Pos,
        tile: Option<Tile>,
        hues: Hues,
    ) -> Option<()> {
        let colour = tile.and_then(Tile::colour).or(hues.other);
        // Without a colour, one that clears a colour counts the whole board for the commonest.
        let counts = |blast| colour.is_none() && matches!(blast, &Blast::Colour | &Blast::Spread);
        let looks = blasts.iter().map(|it| if counts(it) { self.cells().len() } else { 16 }).sum();
        (self.look(looks) && self.spend(1).is_ok()).then(|| {
            self.begin_origin(Source::Rule, at);
            self.fire(blasts, at, colour, None);
            self.award(at);
        })
    }

    fn mix(&mut self, paint: Paint, old: Colour, hues: Hues) -> Option<Colour> {
        let palette = self.palette();
        match paint {
            Paint::Next => palette.iter().find(|&colour| colour > old).or(palette.iter().next()),
            Paint::Random => self.rng.colour(palette),
            Paint::Own => hues.own,
            Paint::Other => hues.other,
            Paint::Colour(colour) => Some(colour),
        }
    }

    /// One of some tiles by their weights. Without a `colour`, it draws one if it needs one.
    fn draw_tile(&mut self, tiles: &[(Option<Kind>, u16)], colour: Option<Colour>) -> Option<Tile> {
        let &(kind, _) = match tiles {
            [only] => only,
            _ => self.rng.choose_weighted(tiles, |&(_, weight)| weight.into())?,
        };
        let sample = self.make_in(kind, colour.or(self.palette().iter().next()))?;
        if colour.is_some() || sample.colour().is_none() {
            return Some(sample);
        }
        let colour = self.rng.colour(self.board.palette());
        self.make_in(kind, colour)
    }

    /// A new tile, which takes `colour` if its kind has one. No kind is a plain tile.
    pub(super) fn make_in(&self, kind: Option<Kind>, colour: Option<Colour>) -> Option<Tile> {
        kind.or(colour.map(Kind::Plain))?.make(
            &self.tables.specials,
            &self.blueprint.blockers,
            || colour,
        )
    }

    /// Puts `new` in place of the tile that has or had the cells `from`.
    fn turn_into(
        &mut self,
        mut new: Tile,
        from: Extent,
        standing: Option<Tile>,
    ) -> Option<Subject> {
        let blockers = &self.blueprint.blockers;
        if let Tile::Blocker(kind, _) = new {
            let data = &blockers[kind].data;
            if let Some(part) = from.part.filter(|_| data.joined) {
                new = blockers.reshaped(new, part);
            }
            if let Some(Tile::Blocker(was, state)) = standing {
                let is_alike = blockers[was].data.hit_points == data.hit_points
                    && [&blockers[was].data, data].iter().all(|it| it.wear == Wear::Whole);
                new = if is_alike { new.with_hit_points(state.hit_points) } else { new };
            }
        }
        if let Some(old) = standing {
            if self.layer_of(old) == self.layer_of(new) && self.extent(new, from.first) == from {
                return self.set(from.first, new).ok().map(|()| Subject::present(from.first, new));
            }
            self.remove(self.layer_of(old), from.first).ok()?;
        }
        self.release_one(new, from).map(|at| Subject::present(at, new))
    }

    /// Moves the subject, and gives the cell that it has left.
    fn step_to_one_of(&mut self, cells: &[Pos], run: &mut Run<'_>) -> Option<Pos> {
        let subject = run.subject?;
        let (from, tile) = (subject.at, self.standing(subject)?);
        let is_free = self.layer_of(tile) == Layer::TILE && self.get(Layer::COVER, from).is_none();
        let to = match cells {
            _ if !is_free => return None,
            [] | [_] => *cells.first()?,
            _ => *self.rng.choose(cells)?,
        };
        let displaced = self.tile(to).and_then(Kind::of).filter(|it| !matches!(it, Kind::Plain(_)));
        self.swap(from, to).ok()?;
        run.subject = Some(Subject::present(to, tile));
        if let Some(kind) = displaced.filter(|_| self.look(self.wave.reactions.queue.len() / 8)) {
            let mut waiting = self.wave.reactions.queue.iter_mut().filter_map(|it| it.1.as_mut());
            waiting.find(|it| **it == (kind, to)).into_iter().for_each(|it| it.1 = from);
        }
        let memory = &mut self.wave.reactions;
        if let Some((_, Some((_, at)))) = memory.queue.get_mut(memory.turn) {
            *at = to;
        }
        Some(from)
    }
}
