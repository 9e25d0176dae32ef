//! The run-length notation that rows and moves share: `3#` is `###`, and `2(l2u)` is `luuluu`.

use alloc::vec::Vec;

use crate::limits::MAX_GROUP_DEPTH;

/// What is wrong with a row of a board, or with LURD.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum NotationError {
    #[error("unexpected {symbol:?}")]
    Stray { symbol: char },
    #[error("a count is zero")]
    ZeroCount,
    #[error("a count has nothing after it")]
    DanglingCount,
    #[error("a group is empty")]
    EmptyGroup,
    #[error("a parenthesis has no partner")]
    Unbalanced,
    #[error("groups nest past the limit of {MAX_GROUP_DEPTH}")]
    TooDeep,
    #[error("the length is past the limit of {limit}")]
    TooLong { limit: usize },
}

/// Where the runs go: into a count, or into a list.
pub(super) trait Output<T> {
    fn len(&self) -> usize;
    fn push_run(&mut self, item: T, count: usize);
    /// Adds `copies` more of everything from `start` on.
    fn repeat_from(&mut self, start: usize, copies: usize);
}

impl<T> Output<T> for usize {
    fn len(&self) -> usize {
        *self
    }

    fn push_run(&mut self, _: T, count: usize) {
        *self = self.saturating_add(count);
    }

    fn repeat_from(&mut self, start: usize, copies: usize) {
        *self = self.saturating_add((*self - start).saturating_mul(copies));
    }
}

impl<T: Copy> Output<T> for Vec<T> {
    fn len(&self) -> usize {
        self.len()
    }

    fn push_run(&mut self, item: T, count: usize) {
        self.resize(self.len() + count, item);
    }

    fn repeat_from(&mut self, start: usize, copies: usize) {
        let end = self.len();
        (0..copies).for_each(|_| self.extend_from_within(start..end));
    }
}

/// Expands characters, each paired with the place that an error would name.
///
/// `limit` is checked after each run, so expand into a count before expanding into a list.
pub(super) fn expand<T, Place: Copy>(
    symbols: impl Iterator<Item = (Place, char)>,
    item: impl Fn(char) -> Option<T>,
    limit: usize,
    out: &mut impl Output<T>,
) -> Result<(), (Place, NotationError)> {
    let mut groups = Vec::new();
    let mut pending: Option<(Place, usize)> = None;
    for (place, symbol) in symbols {
        let (run_place, count) = pending.unwrap_or((place, 1));
        if let Some(digit) = symbol.to_digit(10) {
            let tens = pending.map_or(0, |(_, count)| count.saturating_mul(10));
            pending = Some((run_place, tens.saturating_add(digit as usize)));
            continue;
        }
        let mut blamed = run_place;
        match symbol {
            _ if count == 0 => return Err((run_place, NotationError::ZeroCount)),
            '(' if groups.len() == MAX_GROUP_DEPTH => return Err((place, NotationError::TooDeep)),
            '(' => groups.push((run_place, out.len(), count)),
            ')' if pending.is_some() => return Err((run_place, NotationError::DanglingCount)),
            ')' => {
                let (opened, start, count) =
                    groups.pop().ok_or((place, NotationError::Unbalanced))?;
                if start == out.len() {
                    return Err((opened, NotationError::EmptyGroup));
                }
                out.repeat_from(start, count - 1);
                blamed = opened;
            }
            _ => out.push_run(item(symbol).ok_or((place, NotationError::Stray { symbol }))?, count),
        }
        if out.len() > limit {
            return Err((blamed, NotationError::TooLong { limit }));
        }
        pending = None;
    }
    match (pending, groups.pop()) {
        (Some((place, _)), _) => Err((place, NotationError::DanglingCount)),
        (_, Some((place, ..))) => Err((place, NotationError::Unbalanced)),
        _ => Ok(()),
    }
}
