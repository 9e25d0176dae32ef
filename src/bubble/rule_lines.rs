//! The lines under a level's board that set its rules.
//!
//! ```text
//! 0 0 S 1 1 S 2 2
//!  0 . 1 . 1 . 2
//! stone = S
//! goals = drop 2 S, top 4
//! ```

use super::setup::check_rules;
use super::{LevelError, Pressure, Rules};
use crate::text::{Line, bare};

/// Sets a rule from its text, or gives `None` if that is not a value of it.
type RuleParser = fn(&mut Rules, &str) -> Option<()>;

const COLOUR: &str = "one digit or letter";
const NUMBER: &str = "a whole number";

/// Each rule's name, what its value must be, and how it is set.
const RULES: [(&str, &str, RuleParser); 14] = [
    ("stone", COLOUR, |rules, text| text.parse().ok().map(|it| rules.stone = Some(it))),
    ("bomb", COLOUR, |rules, text| text.parse().ok().map(|it| rules.bomb = Some(it))),
    ("rainbow", COLOUR, |rules, text| text.parse().ok().map(|it| rules.rainbow = Some(it))),
    ("bomb_radius", NUMBER, |rules, text| text.parse().ok().map(|it| rules.bomb_radius = it)),
    ("shots", NUMBER, |rules, text| text.parse().ok().map(|it| rules.shots = Some(it))),
    ("visible_rows", NUMBER, |rules, text| {
        text.parse().ok().map(|it| rules.visible_rows = Some(it))
    }),
    ("height", NUMBER, |rules, text| text.parse().ok().map(|it| rules.height = it)),
    ("min_group", NUMBER, |rules, text| text.parse().ok().map(|it| rules.min_group = it)),
    ("collision", NUMBER, |rules, text| text.parse().ok().map(|it| rules.collision = it)),
    ("queue", NUMBER, |rules, text| text.parse().ok().map(|it| rules.queue = it)),
    ("swap", "yes or no", |rules, text| switch(text).map(|it| rules.swap = it)),
    ("pressure", "none, ceiling SHOTS or rows SHOTS", |rules, text| {
        pressure(text).map(|it| rules.pressure = it)
    }),
    ("script", "digits and letters", |rules, text| {
        rules.script = text.split([' ', '\t', ',']).collect();
        Some(())
    }),
    (
        "goals",
        "goals such as clear, top 4, pop 30 or drop 3 S, with commas between",
        |rules, text| {
            let goals = text.split(',').map(|goal| goal.parse().ok());
            goals.collect::<Option<_>>().map(|it| rules.goals = it)
        },
    ),
];

fn switch(text: &str) -> Option<bool> {
    let words = [("yes", true), ("true", true), ("no", false), ("false", false)];
    words.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|(_, is_on)| is_on)
}

fn pressure(text: &str) -> Option<Pressure> {
    let (kind, shots) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let is = |name: &str| kind.eq_ignore_ascii_case(name);
    match shots.trim().parse() {
        Ok(every) if is("ceiling") => Some(Pressure::Ceiling { every }),
        Ok(every) if is("rows") => Some(Pressure::Rows { every }),
        _ => (is("none") && shots.is_empty()).then_some(Pressure::None),
    }
}

/// The index in [`RULES`] of the rule that a line sets, and its value.
fn split(text: &str) -> Option<(usize, &str)> {
    let text = bare(text);
    RULES.iter().enumerate().find_map(|(index, &(name, expected, set))| {
        let (written, rest) = text.split_at_checked(name.len())?;
        let fold = |byte: u8| if b" -".contains(&byte) { b'_' } else { byte.to_ascii_lowercase() };
        if !written.bytes().map(fold).eq(name.bytes()) {
            return None;
        }
        let value = bare(rest.trim_start_matches([' ', '\t', ',', ';', ':', '=']));
        let is_valid = || set(&mut Rules::default(), value).is_some();
        // `Bomb 1`, `Stone age` and `Height: the tower` are titles.
        let is_lower_case = written.starts_with(char::is_lowercase);
        let is_rule = match rest.trim_start().chars().next()? {
            '=' => true,
            ':' => is_lower_case || is_valid(),
            _ if name == "script" || !rest.starts_with([' ', '\t', ',', ';']) => false,
            _ => (is_lower_case || expected != COLOUR) && is_valid(),
        };
        is_rule.then_some((index, value))
    })
}

/// Whether a line under a board has the form of a rule, known or not.
pub(super) fn has_form(text: &str) -> bool {
    text.contains('=') || is_meant_as_rule(text)
}

/// Whether a line sets a rule, or tries to, as `shot: 9` and `moves = 9` do.
pub(super) fn is_meant_as_rule(text: &str) -> bool {
    if !bare(text).starts_with(|first: char| first.is_ascii_alphabetic()) {
        return false;
    }
    let is_attempt = |(key, value): (&str, &str)| {
        let is_like_a_name = |word: &str| {
            let starts =
                |name: &str| name.get(..word.len()).map(|it| it.eq_ignore_ascii_case(word));
            word.len() > 3 && RULES.iter().any(|(name, ..)| starts(name) == Some(true))
        };
        let is_key = key.len() > 3 && key.chars().all(|it| it.is_ascii_lowercase() || it == '_');
        is_key && text.contains('=') && !value.is_empty()
            || key.split([' ', '_']).any(is_like_a_name) && value.parse::<u32>().is_ok()
    };
    let parts = bare(text).split_once(['=', ':']).map(|(key, value)| (key.trim(), value.trim()));
    let is_goal = |(key, value): (&str, &str)| {
        key.eq_ignore_ascii_case("goal") && value.parse::<super::Goal>().is_ok()
    };
    split(text).is_some() || parts.is_some_and(is_goal) || parts.is_some_and(is_attempt)
}

pub(super) fn read<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Rules, LevelError> {
    let (mut rules, mut is_set) = (Rules::default(), [false; RULES.len()]);
    for Line { number: line, text, .. } in lines {
        let Some((index, value)) = split(text) else {
            let names = RULES.map(|(name, ..)| name).join(", ");
            return Err(LevelError::at(
                line,
                format_args!("there is no such rule; the rules are {names}"),
            ));
        };
        let (name, expected, set) = RULES[index];
        if core::mem::replace(&mut is_set[index], true) {
            return Err(LevelError::at(line, format_args!("{name} is set already")));
        } else if set(&mut rules, value).is_none() {
            return Err(LevelError::at(line, format_args!("{name} takes {expected}")));
        }
        check_rules(&rules).map_err(|cause| LevelError::at(line, cause))?;
    }
    Ok(rules)
}
