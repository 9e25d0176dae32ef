//! Where a level's fields are in its file, in either format.

use std::ops::Range;

/// No level nests deeper.
pub const MAX_DEPTH: usize = 10;

/// A value, which is a field of a table or an item of a list.
pub struct Node {
    /// Empty in a list.
    pub name: String,
    /// Where its name starts, or else its value.
    pub start: usize,
    /// For a TOML table with a header, this is the header alone.
    pub value: Range<usize>,
    pub is_table: bool,
    /// In the order of the file.
    pub children: Vec<Node>,
}

impl Node {
    /// Whether it has this name, in any of the spellings that the library takes.
    pub fn is(&self, name: &str) -> bool {
        plain(&self.name) == plain(name)
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.is(name))
    }

    pub fn written<'a>(&self, text: &'a str) -> &'a str {
        &text[self.value.clone()]
    }

    /// Everything inside it, at any depth.
    pub fn descendants(&self) -> Box<dyn Iterator<Item = &Self> + '_> {
        Box::new(self.children.iter().flat_map(|it| [it].into_iter().chain(it.descendants())))
    }

    /// The nodes that lead to the smallest one at a byte. It is empty if only this one is there.
    pub fn path_to(&self, at: usize) -> Vec<&Self> {
        // The fields of a TOML table may be anywhere, so every branch is searched.
        let paths = self.children.iter().filter_map(|child| {
            let mut path = child.path_to(at);
            (!path.is_empty() || (child.start..child.value.end).contains(&at)).then(|| {
                path.insert(0, child);
                path
            })
        });
        let size = |path: &Vec<&Self>| path.last().map(|it| it.value.end.abs_diff(it.start));
        paths.min_by_key(size).unwrap_or_default()
    }
}

/// A name without what differs between its spellings.
pub fn plain(name: &str) -> String {
    name.to_ascii_lowercase().replace(['_', '-', ' '], "").replace("colour", "color")
}

/// Whether a field of this name holds a file's levels.
pub fn is_list_of_levels(name: &str) -> bool {
    ["level", "levels"].iter().any(|it| it.eq_ignore_ascii_case(name))
}
