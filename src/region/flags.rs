//! Between a byte for each cell, which is what the compiler can vectorise, and a bit for each.
//!
//! x86-64 has one instruction for the way to bits, which no plain Rust compiles to.

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub(super) use by_multiplying::{to_bits, to_flags};
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(super) use by_vector::{to_bits, to_flags};

/// The cells that are turned at once.
pub(super) const LANES: usize = 16;

/// 255 for each cell that is in, and 0 for each other.
pub(super) type Flags = [u8; LANES];

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod by_vector {
    use safe_arch::{
        cmp_eq_mask_i8_m128i, m128i, move_mask_i8_m128i, set_splat_i16_m128i, unpack_low_i8_m128i,
        unpack_low_i16_m128i, unpack_low_i32_m128i,
    };

    use super::Flags;

    #[inline(always)]
    pub fn to_bits(flags: Flags) -> u64 {
        move_mask_i8_m128i(m128i::from(flags)) as u32 as u64
    }

    #[inline(always)]
    pub fn to_flags(bits: u16) -> Flags {
        let once = set_splat_i16_m128i(bits as i16);
        let twice = unpack_low_i8_m128i(once, once);
        let four_times = unpack_low_i16_m128i(twice, twice);
        let places = m128i::from([0x8040_2010_0804_0201_u64; 2]);
        cmp_eq_mask_i8_m128i(unpack_low_i32_m128i(four_times, four_times) & places, places).into()
    }
}

#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
mod by_multiplying {
    use super::Flags;

    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

    #[inline(always)]
    pub fn to_bits(mut flags: Flags) -> u64 {
        // Left to itself, the optimiser merges this with the test of the cells, and vectorises neither.
        core::hint::black_box(&mut flags);
        // The multiplication lines a bit of each byte up in its top byte.
        let gather = |eight: u64| (eight & EACH_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let both = u128::from_le_bytes(flags);
        gather(both as u64) | gather((both >> 64) as u64) << 8
    }

    #[inline(always)]
    pub fn to_flags(bits: u16) -> Flags {
        let bytes = bits.to_le_bytes();
        let mut own: Flags = core::array::from_fn(|place| bytes[place / 8] & 1 << (place % 8));
        core::hint::black_box(&mut own);
        own.map(|bit| if bit == 0 { 0 } else { u8::MAX })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_ways_turn_every_set_of_cells_alike() {
        for bits in 0..=u16::MAX {
            let flags = core::array::from_fn(|place| u8::MAX * (bits >> place & 1) as u8);
            assert_eq!([super::to_flags(bits), super::by_multiplying::to_flags(bits)], [flags; 2]);
            let back = [super::to_bits(flags), super::by_multiplying::to_bits(flags)];
            assert_eq!(back, [u64::from(bits); 2]);
        }
    }
}
