//! The pieces that captions are made of.

use std::fmt::Display;
use std::time::Duration;

use macroquad::prelude::KeyCode;
use tilefall::game::TapError;

use crate::art::Look;

/// A number beside the board.
pub struct Stat {
    pub label: String,
    pub value: String,
    /// The index of the goal that it counts, and a picture to draw in place of the label.
    pub goal: Option<(usize, Look)>,
}

impl Stat {
    pub fn new(label: impl Into<String>, value: impl Display) -> Self {
        Self { label: label.into(), value: value.to_string(), goal: None }
    }
}

/// A sentence on a card.
pub struct Line {
    pub icon: Option<Look>,
    pub text: String,
    pub is_stressed: bool,
}

impl Line {
    pub fn new(icon: impl Into<Look>, text: impl Into<String>) -> Self {
        Self { icon: Some(icon.into()), ..Self::plain(text) }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self { icon: None, text: text.into(), is_stressed: false }
    }
}

/// A button beside the board.
pub struct Command {
    pub label: String,
    /// The key that it stands for.
    pub key: KeyCode,
    pub icon: Option<Look>,
    /// Whether the player has picked up what it stands for.
    pub is_held: bool,
}

impl Command {
    pub fn new(label: impl Into<String>, key: KeyCode) -> Self {
        Self { label: label.into(), key, icon: None, is_held: false }
    }
}

pub struct Question {
    pub heading: &'static str,
    pub text: String,
    /// Each with the key that it stands for.
    pub answers: Vec<(String, KeyCode)>,
}

/// `1 tile`, `2 tiles`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let stem = noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']));
    if let Some(stem) = stem.filter(|_| number != "1") {
        return format!("{number} {stem}ies");
    }
    let ending = match noun {
        _ if number == "1" => "",
        _ if noun.ends_with(['s', 'x']) || noun.ends_with("ch") || noun.ends_with("sh") => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

pub fn article(noun: &str) -> &'static str {
    if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" }
}

/// `1:05`.
pub fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// `1:05.3`.
pub fn exact_minutes(time: Duration) -> String {
    format!("{}.{}", minutes(time), time.subsec_millis() / 100)
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn explain_tap(refusal: &TapError) -> String {
    match refusal {
        TapError::TooSmall { needed, .. } => format!("A group needs {needed} alike that touch."),
        _ => "There is no tile there.".into(),
    }
}
