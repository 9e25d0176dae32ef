//! The stored form of a game's mechanics: a name, and one text in RON.
//!
//! Idle members are left out of both. So a save may have fewer members than the game that opens it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::marker::PhantomData;

use serde::de::value::{Error, SeqAccessDeserializer, UnitDeserializer};
use serde::de::{DeserializeOwned, DeserializeSeed, Error as _, SeqAccess};
use serde::ser::Serialize;

use super::stand_in::Choices;
use super::{Idle, Lineup, Mechanic, Roster, is_none};
use crate::limits::MAX_MECHANIC_BYTES;

/// The name and the state of the active members, if there are any.
pub(in crate::cascade) fn write<M: Mechanic + Serialize + DeserializeOwned>(
    all: &M,
    mut idle: Idle,
) -> Result<Option<[String; 2]>, String> {
    if is_none::<M>() {
        return Ok(None);
    }
    let state = ron::to_string(all).map_err(|error| error.to_string())?;
    if read_state::<M>(&state)? != *all {
        return Err("it would load as another value, as when serde skips a field".into());
    }
    Ok(match idle.0 {
        0 => Some([M::name(), state]),
        _ => without_idle(&M::lineup(), &state, &mut idle),
    })
}

fn without_idle(lineup: &Lineup, state: &str, idle: &mut Idle) -> Option<[String; 2]> {
    let all = match lineup {
        Lineup::One(name) => return (!idle.take_first()).then(|| [name.clone(), state.into()]),
        Lineup::Tuple(all) => all.iter().zip(entries(state, false)),
    };
    let active = all.filter_map(|(lineup, state)| without_idle(lineup, state, idle));
    let (mut names, mut states): (Vec<_>, Vec<_>) = active.map(|[a, b]| (a, b)).unzip();
    match names.len() {
        0 | 1 => Some([names.pop()?, states.pop()?]),
        _ => Some([format!("({})", names.join(", ")), format!("({})", states.join(","))]),
    }
}

/// The entries of a tuple of types or of values in RON. Any other text has none.
fn entries(tuple: &str, is_of_types: bool) -> Vec<&str> {
    let inner = tuple.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or("");
    let (mut depth, mut quote, mut is_escaped) = (0_usize, None, false);
    let is_end = |symbol: char| {
        match (quote, symbol) {
            _ if core::mem::take(&mut is_escaped) => {}
            (Some(_), '\\') => is_escaped = true,
            (Some(opened), _) => quote = quote.filter(|_| symbol != opened),
            (None, '"' | '\'') if !is_of_types => quote = Some(symbol),
            (None, '(' | '[' | '{' | '<') => depth += 1,
            (None, ')' | ']' | '}' | '>') => depth = depth.saturating_sub(1),
            (None, _) => return symbol == ',' && depth == 0,
        }
        false
    };
    inner.split(is_end).map(str::trim).filter(|entry| !entry.is_empty()).take(7).collect()
}

fn read_state<M: DeserializeOwned>(state: &str) -> Result<M, String> {
    check_size(state)?;
    ron::from_str(state).map_err(|error| error.to_string())
}

fn check_size(state: &str) -> Result<(), String> {
    match state.len() > MAX_MECHANIC_BYTES {
        true => Err(format!("it is past the limit of {MAX_MECHANIC_BYTES} bytes")),
        false => Ok(()),
    }
}

/// The mechanics of a save, which has a name and a state unless it was made with none.
pub(in crate::cascade) fn read<M: Mechanic + DeserializeOwned>(
    saved: Option<[&str; 2]>,
) -> Result<Roster<M>, String> {
    let unloaded = |cause| format!("the mechanic {} does not load: {cause}", M::name());
    let missed = |name: &str| {
        lacking::<M>(&format!("the mechanic {:?}", String::from_iter(name.chars().take(200))))
    };
    // So a game without mechanics links no reader of RON.
    if is_none::<M>() {
        let all = M::deserialize(UnitDeserializer::<Error>::new()).map_err(|it| it.to_string())?;
        return saved.map_or(Ok(Roster { all, idle: Idle(0) }), |[name, _]| Err(missed(name)));
    }
    let (lineup, mut states) = (M::lineup(), Vec::new());
    let members = lineup.members();
    if let Some([name, state]) = saved {
        if name == M::name() {
            return Ok(Roster { all: read_state(state).map_err(unloaded)?, idle: Idle(0) });
        }
        check_size(state).map_err(unloaded)?;
        if !assign(name, state, &members, &mut states, 0) {
            return Err(missed(name));
        }
    }
    states.resize(members.len(), None);
    let mut source = Members::new(&members, states);
    let all = source.solve(&lineup).map_err(|error| unloaded(error.to_string()))?;
    Ok(Roster { all, idle: source.idle })
}

/// To play on without a mechanic that a save has would be another game.
pub(in crate::cascade) fn lacking<M: Mechanic>(saved: &str) -> String {
    match is_none::<M>() {
        true => format!("this was saved with {saved}, and the game has no mechanic"),
        false => format!("this was saved with {saved}, and the game's mechanic is {:?}", M::name()),
    }
}

/// Gives the state of each saved member to the next of the game's that has its name, and says whether
/// all found one. They must keep their order, since they are called in it.
fn assign<'a>(
    name: &str,
    state: &'a str,
    members: &[&str],
    states: &mut Vec<Option<&'a str>>,
    depth: u8,
) -> bool {
    if let Some(skipped) = members[states.len()..].iter().position(|&member| member == name) {
        states.resize(states.len() + skipped, None);
        states.push(Some(state));
        return true;
    }
    let (names, parts) = (entries(name, true), entries(state, false));
    (depth < 8 && names.len() > 1 && names.len() == parts.len())
        && names.iter().zip(parts).all(|(name, it)| assign(name, it, members, states, depth + 1))
}

/// Gives each member in turn: from its state, or else a stand-in.
pub(super) struct Members<'a, 'de> {
    names: &'a [&'a str],
    states: Vec<Option<&'de str>>,
    choices: Vec<Choices>,
    pub next: usize,
    pub idle: Idle,
}

impl<'a, 'de> Members<'a, 'de> {
    pub fn new(names: &'a [&'a str], states: Vec<Option<&'de str>>) -> Self {
        let choices = names.iter().map(|_| Choices::default()).collect();
        Self { names, states, choices, next: 0, idle: Idle(0) }
    }

    /// Reads all the members, again and again until each stand-in is accepted.
    pub fn solve<M: DeserializeOwned>(&mut self, lineup: &Lineup) -> Result<M, Error> {
        loop {
            self.next = 0;
            match self.assemble(lineup, PhantomData) {
                Err(_) if self.states[self.next].is_none() && self.choices[self.next].advance() => {
                }
                outcome => return outcome,
            }
        }
    }

    /// Reads the next members, which are grouped like this.
    pub fn assemble<S: DeserializeSeed<'de>>(
        &mut self,
        lineup: &Lineup,
        seed: S,
    ) -> Result<S::Value, Error> {
        if let Lineup::Tuple(all) = lineup {
            return seed.deserialize(SeqAccessDeserializer::new(Tuple(all.iter(), self)));
        }
        let value = match self.states[self.next] {
            Some(state) => {
                ron::Options::default().from_str_seed(state, seed).map_err(Error::custom)
            }
            None => self.stand_in(seed),
        }?;
        self.next += 1;
        Ok(value)
    }

    fn stand_in<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        let name = self.names[self.next];
        let value = seed.deserialize(self.choices[self.next].answers()).ok();
        // `None` and `()` do nothing as they are.
        let bit = match name.starts_with("Option<") || name == "()" {
            true => Some(0),
            false => 1_u64.checked_shl(self.next as u32),
        };
        self.idle.0 |= bit.unwrap_or(0);
        bit.and(value).ok_or_else(|| {
            Error::custom(format_args!(
                "the save is from before {name}, of which no idle value can be made: use Option<{name}>"
            ))
        })
    }
}

struct Tuple<'a, 'b, 'de>(core::slice::Iter<'b, Lineup>, &'b mut Members<'a, 'de>);

impl<'de> SeqAccess<'de> for Tuple<'_, '_, 'de> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.0.next().map(|lineup| self.1.assemble(lineup, seed)).transpose()
    }
}
