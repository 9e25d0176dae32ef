//! Runs of letters, which may be words or tiles.

/// Two or more letters.
#[derive(Clone, Copy)]
pub(super) struct Word<'a>(&'a str);

pub(super) fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    text.split(|symbol: char| !symbol.is_alphabetic()).map(Word).filter(|word| word.len() > 1)
}

impl Word<'_> {
    pub fn len(self) -> usize {
        self.0.chars().count()
    }

    /// In lower case.
    pub fn letters(self) -> impl Iterator<Item = char> + Clone {
        self.0.chars().map(|letter| letter.to_ascii_lowercase())
    }

    /// As `Easy` is. A row is written in one case.
    pub fn is_capitalised(self) -> bool {
        let mut letters = self.0.chars();
        letters.next().is_some_and(|it| it.is_ascii_uppercase()) && letters.all(char::is_lowercase)
    }

    /// Whether it has only the first letters of the alphabet, or only the initials of colours.
    pub fn is_of_colours(self) -> bool {
        let letters = self.letters().filter(char::is_ascii);
        ["abcdef", "rgbyop"].iter().any(|set| letters.clone().all(|letter| set.contains(letter)))
    }

    pub fn is_lower_case(self) -> bool {
        self.0.chars().all(char::is_lowercase)
    }

    /// Whether it is more than one letter repeated, or a piece of the alphabet such as `GHIJ`.
    pub fn is_varied(self) -> bool {
        let is_step = |(a, b): (char, char)| a as u32 + 1 == b as u32;
        let pairs = self.letters().zip(self.letters().skip(1));
        pairs.clone().any(|(a, b)| a != b) && (self.len() == 2 || !{ pairs }.all(is_step))
    }

    /// As `easy` and `MAPS` are, and `rgby` and `abba` are not.
    pub fn is_spelt(self) -> bool {
        let has_vowel = self.letters().any(|letter| "aeiou".contains(letter));
        self.len() > 2 && has_vowel && self.is_varied() && !self.is_of_colours()
    }
}

pub(super) fn has_letters(line: &str) -> bool {
    line.contains(char::is_alphabetic)
}

pub(super) fn is_in_another_script(line: &str) -> bool {
    line.chars().filter(|it| it.is_alphabetic() && !it.is_ascii()).nth(1).is_some()
}

/// Whether it has a word, with no board to compare it with.
pub(crate) fn has_any_word(line: &str) -> bool {
    is_in_another_script(line) || words(line).any(|word| word.is_capitalised() || word.is_spelt())
}

/// Whether it has a word that cannot be more of the tiles of `row`. With the usual letters for
/// colours, tiles spell none. With others, such as `kmu`, they may by chance.
pub(super) fn has_word_beside(line: &str, row: &str) -> bool {
    let may_spell = words(row).any(|word| !word.is_of_colours());
    let is_in_its_case = line.contains(char::is_lowercase) == row.contains(char::is_lowercase);
    is_in_another_script(line)
        || words(line).any(Word::is_capitalised)
        || has_any_word(line) && !(may_spell && is_in_its_case)
}
