//! Values from a fuzzer's bytes. Once the bytes run out, each choice takes its first and plainest
//! option, so making a value never fails.

/// Implements `Arbitrary` for each type, by an expression in which `?` may be used.
macro_rules! from_bytes {
    ($($type:ty => |$bytes:ident| $value:expr;)*) => {$(
        impl<'a> arbitrary::Arbitrary<'a> for $type {
            fn arbitrary($bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Self> {
                Ok($value)
            }
        }
    )*};
}

mod grids;
mod moves;

use arbitrary::{Result, Unstructured};
pub use grids::arbitrary_grid;

use super::level_from_bytes;
use super::levels::{MAX_ADDITIONS, RECORD};
use super::setups::{Draw, SETUP_BYTES};
use crate::{bubble, cascade, diamond_dash, samegame, sokoban};

from_bytes! {
    cascade::Level => |bytes| {
        let len = RECORD * bytes.int_in_range(1..=MAX_ADDITIONS)?;
        level_from_bytes(bytes.bytes(len.min(bytes.len()))?)
    };
    cascade::Setup => |bytes| cascade::Setup::from(bytes.arbitrary::<cascade::Level>()?).seed(bytes.arbitrary()?);
    samegame::Setup => |bytes| draw(bytes)?.samegame().seed(bytes.arbitrary()?);
    diamond_dash::Setup => |bytes| draw(bytes)?.diamond_dash().seed(bytes.arbitrary()?);
    bubble::Setup => |bytes| draw(bytes)?.bubble().seed(bytes.arbitrary()?);
    sokoban::Setup => |bytes| draw(bytes)?.sokoban();
}

/// The input says how many of its bytes go to the setup, so that some are left for the moves.
fn draw<'a>(bytes: &mut Unstructured<'a>) -> Result<Draw<'a>> {
    let len = SETUP_BYTES / 2 * bytes.int_in_range(1..=4)?;
    Ok(Draw::new(bytes.bytes(len.min(bytes.len()))?, true))
}

fn pick<T: Clone>(bytes: &mut Unstructured<'_>, options: &[T]) -> Result<T> {
    bytes.choose(options).cloned()
}

fn one_in(bytes: &mut Unstructured<'_>, times: u8) -> Result<bool> {
    Ok(bytes.int_in_range(1..=times)? == times)
}
