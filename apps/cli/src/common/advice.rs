//! Running the library's searches against the clock, and showing the move that one has found.

use std::time::{Duration, Instant};

use tilefall::bot::{Answer, Search, SlicedSearch};
use tilefall::{Game, Lookahead};

use super::{Bots, Focus};

/// How long the search may hold up one frame.
const BETWEEN_FRAMES: Duration = Duration::from_millis(15);
/// How long the work between two looks at the clock should take.
const SLICE: Duration = Duration::from_millis(1);

/// Searches for one slice, and then for as many more as should end before `deadline`.
pub fn think<G: Game>(search: &mut dyn SlicedSearch<G>, deadline: Instant) {
    let (mut work, mut slowest) = (1, Duration::ZERO);
    while !search.is_finished() {
        let start = Instant::now();
        search.advance(work);
        let taken = start.elapsed();
        // Work grows at most twofold, and so does the pause when a solver enlarges its tables.
        slowest = slowest.max(taken);
        if Instant::now() + 2 * slowest >= deadline {
            break;
        }
        work = if taken < SLICE { work * 2 } else { work.div_ceil(2) };
    }
}

/// The best moves so far, or why there are none.
type Plan<G> = Result<Vec<<G as Game>::Move>, &'static str>;

pub fn plan<G: Game>(search: &dyn SlicedSearch<G>) -> Plan<G> {
    Some(search.plan()).filter(|moves| !moves.is_empty()).ok_or(match search.answer() {
        Answer::Unsolvable => "This position is unsolvable",
        Answer::Searching => "The solver gave up: it needs more time",
        _ => "The solver gave up: it is out of memory",
    })
}

/// A hint for the position on the screen.
pub struct Hint<A: Bots> {
    /// The game's own hint needs none.
    search: Option<Box<dyn SlicedSearch<A::Game>>>,
    /// When the search stops, while it runs.
    pub deadline: Option<Instant>,
    /// What to show, unless the player has put it aside.
    pub focus: Option<Focus>,
}

impl<A: Bots> Hint<A> {
    /// Starts a search, or gives more time to the one `before`.
    pub fn ask(before: Option<Self>, game: &A::Game) -> Self {
        let start = |_| A::solver(game).unwrap_or_else(|| Box::new(Search::new(game, 0)));
        let search = before.map_or_else(|| A::HINT_TIME.map(start), |hint| hint.search);
        let deadline = Some(Instant::now() + A::HINT_TIME.unwrap_or_default());
        Self { search, deadline, focus: Some(Focus::text("Thinking…")) }
    }

    /// Searches for a frame's worth of time. If that brings the answer, it gives what to show.
    pub fn advance(&mut self, app: &mut A, game: &A::Game) -> Option<&Focus> {
        let deadline = self.deadline?;
        let Some(search) = self.search.as_deref_mut() else {
            return self.show(app, game, game.hint().map(|mv| vec![mv]).ok_or("There is no move"));
        };
        think(search, Instant::now() + BETWEEN_FRAMES);
        if !search.is_finished() && Instant::now() < deadline {
            return None;
        }
        let plan = search.plan_from(game).map_or_else(|| plan(search), Ok);
        self.show(app, game, plan)
    }

    /// The hint for a new position, if that is on the way that it planned.
    pub fn follow(mut self, app: &mut A, game: &A::Game) -> Option<Self> {
        let rest = self.search.as_ref()?.plan_from(game).filter(|moves| !moves.is_empty())?;
        self.show(app, game, Ok(rest));
        Some(self)
    }

    fn show(&mut self, app: &mut A, game: &A::Game, plan: Plan<A::Game>) -> Option<&Focus> {
        self.deadline = None;
        Some(self.focus.insert(plan.map_or_else(Focus::text, |moves| {
            let focus = app.hint(game, &moves);
            Focus { text: format!("Hint: {}", focus.text), ..focus }
        })))
    }

    /// Lays the hint over what the player is pointing at.
    pub fn overlay(&self, focus: &mut Focus) {
        let Some(hint) = self.focus.as_ref().filter(|_| !focus.is_question) else { return };
        focus.text.clone_from(&hint.text);
        focus.marks.extend(&hint.marks);
        if !hint.cells.is_empty() {
            (focus.cells, focus.labels) = (hint.cells.clone(), hint.labels.clone());
        }
    }
}
