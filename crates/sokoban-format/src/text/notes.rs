//! The text that goes with a collection, a board or a move list: its keys, comments and prose.

use super::marks::{QUOTE_MARK, is_numbered, is_skipped, key_in};
use crate::description::Description;
use crate::keys::Property;
use crate::lines::{Line, Lines, uncommented};

/// If `line` opens a comment that has an end mark, takes it from `lines` and returns its inner lines.
pub(super) fn skip_comment<'a>(
    line: Line<'a>,
    lines: &mut Lines<'a>,
) -> Option<impl Iterator<Item = &'a str> + use<'a>> {
    Property::parse(line.text).filter(|key| key.opens_comment())?;
    // Only the quote marks of the opening line are removed: any others are part of the comment.
    let margin = &line.raw[..line.raw.len() - line.raw.trim_start_matches([' ', '\t', '>']).len()];
    let inner = move |line: Line<'a>| line.raw.strip_prefix(margin).unwrap_or(line.text);

    let mut ahead = lines.clone();
    let mark = ahead.find_map(|line| {
        let key = Property::parse(inner(line)).filter(|key| key.is_comment_mark());
        key.map(|key| (key, line.start))
    });
    let (_, end) = mark.filter(|(key, _)| key.closes_comment())?;
    let body = std::mem::replace(lines, ahead);
    Some(body.take_while(move |line| line.start < end).map(inner))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Collection,
    Level,
    Moves,
}

/// Gathers the text about one subject.
pub(super) struct Notes<'a> {
    subject: Subject,
    pub(super) title_line: &'a str,
    pub(super) title_key: Option<&'a str>,
    pub(super) author: Option<&'a str>,
    pub(super) other_game: Option<&'static str>,
    prose: String,
}

impl<'a> Notes<'a> {
    pub(super) fn new(subject: Subject) -> Self {
        Self {
            subject,
            title_line: "",
            title_key: None,
            author: None,
            other_game: None,
            prose: String::new(),
        }
    }

    pub(super) fn add(&mut self, text: &'a str) {
        let mut lines = Lines::new(text);
        while let Some(line) = lines.next() {
            let text = uncommented(line.text);
            if text.is_empty() {
                if !self.prose.is_empty() && !self.prose.ends_with("\n\n") {
                    self.prose.push('\n');
                }
            } else if let Some(comment) = skip_comment(line, &mut lines) {
                self.add_prose(text);
                comment.for_each(|line| self.add_prose(line));
            } else if !is_skipped(line.text) && !key_in(&line).is_some_and(|key| self.take(key)) {
                let remark = line.text.strip_prefix(";COMMENT ");
                self.add_prose(remark.map_or(text, str::trim_start));
            }
        }
    }

    fn add_prose(&mut self, line: &str) {
        (self.prose).push_str(line.strip_prefix(QUOTE_MARK).unwrap_or(line));
        self.prose.push('\n');
    }

    /// Whether `key` gave the title, author or game. A second one that differs stays a note.
    fn take(&mut self, key: Property<'a>) -> bool {
        if let Some(game) = key.other_game().filter(|_| self.subject != Subject::Moves) {
            return *self.other_game.get_or_insert(game) == game;
        }
        let field =
            if key.is("title") || key.is("collection") && self.subject == Subject::Collection {
                &mut self.title_key
            } else if key.is("author") && self.subject != Subject::Moves {
                &mut self.author
            } else {
                return false;
            };
        key.value.is_empty() || *field.get_or_insert(key.value) == key.value
    }

    pub(super) fn finish(mut self) -> Description {
        let title = self.title_key.unwrap_or(self.title_line);
        let is_displaced = !self.title_line.is_empty() && self.title_line != title;
        if is_displaced && !is_numbered(self.title_line) {
            self.prose = format!("{}\n{}", self.title_line, self.prose.trim_start());
        }
        let mut description = Description::default();
        description.set_title(title);
        if let Some(author) = self.author {
            description.set_author(author);
        }
        if !self.prose.is_empty() {
            description.set_notes(&self.prose);
        }
        description
    }
}
