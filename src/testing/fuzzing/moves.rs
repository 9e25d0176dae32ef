//! Moves of every kind, legal or not. Those of SameGame and sokoban are a position and a direction.

use arbitrary::{Arbitrary, Result, Unstructured};

use super::{one_in, pick};
use crate::cascade::{self, Booster};
use crate::grid::{Direction, Pos};
use crate::testing::levels::BOOSTERS;
use crate::{bubble, diamond_dash, link, match3};

impl<'a, P: Arbitrary<'a>> Arbitrary<'a> for cascade::Move<P> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        let mv = match bytes.int_in_range(0..=14)? {
            0..=4 => Self::Play(bytes.arbitrary()?),
            5 | 6 => Self::Hammer(bytes.arbitrary()?),
            7 => Self::Shuffle,
            8 => Self::Extra,
            9 => Self::Fire(bytes.arbitrary()?),
            10 => Self::Grant(booster(bytes)?),
            11 => Self::GiveUp,
            12 | 13 => match booster(bytes)? {
                Booster::Named(name) => Self::Boost(name, bytes.arbitrary()?, bytes.arbitrary()?),
                _ => Self::Hammer(bytes.arbitrary()?),
            },
            _ => Self::Wait(ms(bytes)?),
        };
        Ok(if one_in(bytes, 8)? { mv.at_ms(ms(bytes)?) } else { mv })
    }
}

fn booster(bytes: &mut Unstructured<'_>) -> Result<Booster> {
    let name = pick(bytes, &[&["hammer", "shuffle", "extra"][..], &BOOSTERS].concat())?;
    Ok(name.parse().unwrap_or(Booster::Hammer))
}

fn ms(bytes: &mut Unstructured<'_>) -> Result<u32> {
    Ok(if one_in(bytes, 16)? { u32::MAX } else { bytes.arbitrary::<u16>()?.into() })
}

from_bytes! {
    match3::Swap => |bytes| {
        let from: Pos = bytes.arbitrary()?;
        let to = if one_in(bytes, 4)? { bytes.arbitrary()? } else { from + bytes.arbitrary::<Direction>()? };
        match3::Swap { from, to }
    };
    link::Path => |bytes| {
        let mut path = link::Path::new(bytes.arbitrary()?);
        for _ in 0..bytes.int_in_range(0..=12)? {
            let to = path.end().offset(bytes.int_in_range(-1..=1)?, bytes.int_in_range(-1..=1)?);
            path = path.then(to).unwrap_or(path);
        }
        path
    };
    diamond_dash::Move => |bytes| {
        let ms = ms(bytes)?;
        match one_in(bytes, 4)? {
            false if one_in(bytes, 4)? => {
                let lag = crate::event::Lag::new(bytes.int_in_range(0..=17)?, bytes.int_in_range(0..=4)?);
                diamond_dash::Move::tap(bytes.arbitrary()?, ms, lag)
            }
            false => diamond_dash::Move::Tap { at: bytes.arbitrary()?, ms },
            true => diamond_dash::Move::Wait { ms },
        }
    };
    bubble::Angle => |bytes| bubble::Angle::clamped(bytes.int_in_range(-900..=900)?);
    bubble::Move => |bytes| match one_in(bytes, 4)? {
        false => bubble::Move::Shoot(bytes.arbitrary()?),
        true => bubble::Move::Swap,
    };
}
