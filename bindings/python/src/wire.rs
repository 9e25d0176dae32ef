//! How options, data and errors cross.

use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tilefall_host::data::Attempt;
use tilefall_host::{Error, Setup};

pyo3::import_exception!(tilefall._errors, TilefallError);

/// An error of the engine's, or one that Python raised meanwhile.
pub struct Raised(PyErr);

pub type Outcome<T> = Result<T, Raised>;

impl From<Error> for Raised {
    fn from(Error { code, reason, line, column, at }: Error) -> Self {
        let code = json(&code).replace('"', "");
        Self(TilefallError::new_err((code, reason, line, column, at.map(|it| (it.x, it.y)))))
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Raised> for PyErr {
    fn from(Raised(error): Raised) -> Self {
        error
    }
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the host's data has only text as keys")
}

/// The error names the option. Where it is in the JSON would mean nothing to the caller.
pub fn options<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    let value: serde_json::Value = serde_json::from_str(json).map_err(Error::argument)?;
    serde_path_to_error::deserialize(value).map_err(|error| {
        let said = error.to_string().replace("attempt.", "");
        Error::argument(format_args!("{:.500}", tilefall::text::harmless(&said).to_string()))
    })
}

pub fn setup<'a>(kind: &str, level: Option<&'a str>, attempt: &str) -> Result<Setup<'a>, Error> {
    Ok(Setup { attempt: options::<Attempt>(attempt)?, ..Setup::new(kind.parse()?, level) })
}
