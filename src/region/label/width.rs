//! The two sizes of a label.

/// A number that a [`Labeller`](super::Labeller) can write: `u32`, or `u16` for up to 65,535 regions.
pub trait Label: Width {}

impl Label for u16 {}
impl Label for u32 {}

/// No other crate can name this, so it seals [`Label`].
#[expect(unnameable_types, reason = "that is the seal")]
pub trait Width: Copy + Default + Into<u32> {
    const MOST: usize;

    /// The cells that one mask covers.
    const LANES: usize;

    fn narrow(label: u32) -> Self;

    /// Writes `label` of each of the first `LANES` cells whose bit is set, and 0 to the others.
    fn write_masked(out: &mut [Self], bits: u64, label: impl Fn(usize) -> Self);

    /// The cells themselves, if they can hold the number of any run.
    fn as_wide(cells: &mut [Self]) -> Option<&mut [u32]>;
}

macro_rules! width {
    ($type:ty, $lanes:literal, $as_wide:expr) => {
        impl Width for $type {
            const MOST: usize = Self::MAX as usize;
            const LANES: usize = $lanes;

            #[inline(always)]
            fn narrow(label: u32) -> Self {
                label as Self
            }

            #[inline(always)]
            fn write_masked(out: &mut [Self], bits: u64, label: impl Fn(usize) -> Self) {
                static KEEP_SET: [[$type; $lanes]; 1 << $lanes] = {
                    let mut table = [[0; $lanes]; 1 << $lanes];
                    let mut entry = 0;
                    while entry < $lanes << $lanes {
                        let (bits, place) = (entry / $lanes, entry % $lanes);
                        table[bits][place] = if bits >> place & 1 == 1 { <$type>::MAX } else { 0 };
                        entry += 1;
                    }
                    table
                };
                let keep = &KEEP_SET[bits as usize % KEEP_SET.len()];
                let kept: [Self; $lanes] = core::array::from_fn(|place| label(place) & keep[place]);
                out[..$lanes].copy_from_slice(&kept);
            }

            #[inline(always)]
            fn as_wide(cells: &mut [Self]) -> Option<&mut [u32]> {
                $as_wide(cells)
            }
        }
    };
}

width!(u16, 8, |_| None);
width!(u32, 4, Some);
