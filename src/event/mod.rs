//! What happened on a board, in one vocabulary for every pass and game.
//!
//! The old board plus the events is the new board, so a host can keep one sprite alive for each
//! tile from the events alone. [`Event::Step`] divides them into steps that animate together.
//! Within a step, changes come first, then all departures, then all arrivals, whatever their order
//! in the list: a swap is two moves in one step. [`Scene`] applies them in just that way.
//!
//! ```
//! use tilefall::event::{Event, Layer, Layout, Placed, Scene};
//! use tilefall::Pos;
//!
//! let (left, right, layer) = (Pos::new(0, 0), Pos::new(1, 0), Layer::TILE);
//! let tiles = [Placed::new(layer, left, 'a'), Placed::new(layer, right, 'b')];
//! let mut scene = Scene::new(Layout::square(2, 1), tiles)?;
//!
//! let swap: [Event<char>; 2] = [
//!     Event::moved(layer, left, right),
//!     Event::moved(layer, right, left),
//! ];
//! scene.apply(&swap)?;
//! assert_eq!(scene.get(layer, left), Some(&'b'));
//! # Ok::<(), tilefall::event::SceneError>(())
//! ```

mod lag;
mod layout;
mod scene;
mod sink;
mod vocabulary;

pub use lag::Lag;
pub use layout::{Layer, Layout, Placed, Point};
pub use scene::{Scene, SceneError};
pub use sink::{Sink, relay};
pub use vocabulary::{Cause, Event, NoNote, steps};
