//! The title, author and notes of a level or a collection, and merging two changes of them.

use serde::{Deserialize, Serialize};
use sokoban_format::{Collection, Entry};

/// The words that go with a level or a collection. Empty means absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Words {
    pub title: String,
    pub author: String,
    pub notes: String,
}

impl Words {
    pub fn of(entry: &Entry) -> Self {
        Self::new(entry.title(), entry.author(), entry.notes())
    }

    /// The words of a collection itself.
    pub fn of_header(file: &Collection) -> Self {
        Self::new(file.title(), file.author(), file.notes())
    }

    fn new(title: Option<&str>, author: Option<&str>, notes: &str) -> Self {
        Self {
            title: title.unwrap_or_default().to_owned(),
            author: author.unwrap_or_default().to_owned(),
            notes: notes.to_owned(),
        }
    }

    /// `entry` with these words.
    pub fn put_on(&self, entry: Entry) -> Entry {
        (entry.with_title(&self.title).with_author(&self.author)).with_notes(&self.notes)
    }

    /// A collection with these words and no level.
    pub fn to_header(&self) -> Collection {
        let mut header = Collection::new();
        header.set_title(&self.title);
        header.set_author(&self.author);
        header.set_notes(&self.notes);
        header
    }

    /// Both sides' changes to `base`, unless they gave it different titles or authors.
    pub fn merge(base: &Self, ours: &Self, theirs: &Self) -> Option<Self> {
        Some(Self {
            title: changed(&base.title, &ours.title, &theirs.title)?.clone(),
            author: changed(&base.author, &ours.author, &theirs.author)?.clone(),
            notes: (changed(&base.notes, &ours.notes, &theirs.notes).cloned())
                .unwrap_or_else(|| merge_lines(&base.notes, &ours.notes, &theirs.notes)),
        })
    }

    /// Whether all that `older` says is still here.
    pub fn contain(&self, older: &Self) -> bool {
        let keeps = |now: &str, old: &str| old.is_empty() || now == old;
        keeps(&self.title, &older.title)
            && keeps(&self.author, &older.author)
            && (older.notes.lines()).all(|line| has_line(&self.notes, line))
    }
}

/// The side that differs from `base`. There is none if both do, each in its own way.
pub(super) fn changed<'a, T: PartialEq>(base: &T, ours: &'a T, theirs: &'a T) -> Option<&'a T> {
    match ours == base {
        true => Some(theirs),
        false => (theirs == base || theirs == ours).then_some(ours),
    }
}

/// Our lines but for those that they took out, and then the lines that they added.
fn merge_lines(base: &str, ours: &str, theirs: &str) -> String {
    let kept = (ours.lines()).filter(|line| !has_line(base, line) || has_line(theirs, line));
    let added = (theirs.lines()).filter(|line| !has_line(base, line) && !has_line(ours, line));
    Vec::from_iter(kept.chain(added)).join("\n")
}

fn has_line(text: &str, line: &str) -> bool {
    text.lines().any(|own| own == line)
}
