//! The words that go with a collection, a level or a move list.

use crate::keys::Property;
use crate::lines::normalize;
use crate::plain_text;

/// A title, an author and notes, all [plain](plain_text) and trimmed. Empty means absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Description {
    title: Box<str>,
    author: Box<str>,
    notes: Box<str>,
}

impl Description {
    pub(crate) fn title(&self) -> Option<&str> {
        Some(&*self.title).filter(|title| !title.is_empty())
    }

    pub(crate) fn author(&self) -> Option<&str> {
        Some(&*self.author).filter(|author| !author.is_empty())
    }

    pub(crate) fn notes(&self) -> &str {
        &self.notes
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        self.title = plain_text(title).trim().into();
    }

    pub(crate) fn set_author(&mut self, author: &str) {
        self.author = plain_text(author).trim().into();
    }

    pub(crate) fn set_notes(&mut self, notes: &str) {
        let mut prose = String::new();
        for line in normalize(notes).lines().map(plain_text) {
            let text = without_comment_marks(&line);
            if !text.is_empty() || line.trim().is_empty() {
                prose.push_str(text);
                prose.push('\n');
            }
        }
        self.notes = prose.trim_start_matches('\n').trim_end().into();
    }
}

/// A mark among the notes would end the comment that they are written in.
fn without_comment_marks(mut line: &str) -> &str {
    while let Some(mark) = Property::parse(line).filter(|p| p.is_comment_mark()) {
        line = mark.value;
    }
    line.trim_end()
}
