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
mod setups;

use arbitrary::{Result, Unstructured};
pub use grids::arbitrary_grid;

fn pick<T: Clone>(bytes: &mut Unstructured<'_>, options: &[T]) -> Result<T> {
    bytes.choose(options).cloned()
}

fn one_in(bytes: &mut Unstructured<'_>, times: u8) -> Result<bool> {
    Ok(bytes.int_in_range(1..=times)? == times)
}
