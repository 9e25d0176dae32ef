//! From pointers to values.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use serde::de::DeserializeOwned;
use tilefall_host::data::ErrorCode;
use tilefall_host::{Error, Kind};

use crate::reply::{Code, Outcome, Refusal, Reply};

/// Does the work only if there is a place for its value, so that a null pointer changes nothing.
pub fn give<T>(
    out: Option<&mut MaybeUninit<T>>,
    name: &str,
    value: impl FnOnce() -> Outcome<T>,
) -> Outcome<Reply> {
    needed(out, name)?.write(value()?);
    Ok(Reply::NOTHING)
}

/// Refuses a null pointer by its name.
pub fn needed<T>(pointer: Option<T>, name: &str) -> Outcome<T> {
    pointer.ok_or_else(|| Code::Argument.because(format_args!("{name} is null")))
}

/// A text as it came from C, which may be null and need not be UTF-8.
#[derive(Clone, Copy)]
pub struct Text<'a>(Option<&'a CStr>);

/// # Safety
/// Each pointer is null, or leads to bytes that end in a NUL and that do not change during `'a`.
pub unsafe fn texts<'a, const N: usize>(pointers: [*const c_char; N]) -> [Text<'a>; N] {
    // SAFETY: the pointer is not null, and the caller vouches for the rest.
    pointers.map(|it| Text((!it.is_null()).then(|| unsafe { CStr::from_ptr(it) })))
}

impl<'a> Text<'a> {
    pub fn game(self) -> Outcome<Kind> {
        Ok(self.named("game", ErrorCode::Argument)?.parse()?)
    }

    pub fn level(self) -> Outcome<&'a str> {
        self.named("level", ErrorCode::Level)
    }

    pub fn save(self) -> Outcome<&'a str> {
        self.named("save", ErrorCode::Save)
    }

    pub fn mv(self) -> Outcome<&'a str> {
        self.named("move", ErrorCode::Move)
    }

    pub fn optional_move(self) -> Outcome<Option<&'a str>> {
        Ok(self.0.map(|_| self.mv()).transpose()?.filter(|it| !it.is_empty()))
    }

    /// Null stands for `{}`.
    pub fn json<T: DeserializeOwned>(self, name: &str) -> Outcome<T> {
        let text = self.0.map_or(Ok("{}"), |_| self.named(name, ErrorCode::Argument))?;
        serde_json::from_str(text).map_err(|error| unreadable(name, &error))
    }

    /// The name of an enum's variant, or null.
    pub fn word<T: DeserializeOwned>(self, name: &str) -> Outcome<Option<T>> {
        let word = self.0.map(|_| self.named(name, ErrorCode::Argument)).transpose()?;
        serde_json::from_value(word.into()).map_err(|error| unreadable(name, &error))
    }

    /// Bad bytes in a stranger's save are a fault of that save, so they get its `code`.
    fn named(self, name: &str, code: ErrorCode) -> Outcome<&'a str> {
        let bytes = needed(self.0, name)?.to_bytes();
        std::str::from_utf8(bytes).map_err(|error| {
            let before = &bytes[..error.valid_up_to()];
            let line = 1 + before.iter().filter(|&&it| it == b'\n').count();
            let reason = format!("the {name} is not UTF-8, from byte {} on", before.len());
            Error { line: (code == ErrorCode::Level).then_some(line), ..Error::new(code, reason) }
                .into()
        })
    }
}

fn unreadable(name: &str, error: &serde_json::Error) -> Refusal {
    let said = tilefall::text::harmless(&error.to_string()).to_string();
    Code::Argument.because(format_args!("{name}: {said:.500}"))
}
