//! The text that each kind of change puts into a file, and where.

use std::ops::Range;

use super::original::{Original, Splice};
use crate::description::Description;
use crate::lines::Lines;
use crate::text::{self, Outline, Page, Style};
use crate::{Entry, MoveList, slc};

/// It says nothing, and keeps the line above it from being read as a title.
const GUARD: &str = "Comment:\nComment-End:\n";

/// One way to word a change. How a file is read depends on its layout, so several are tried.
#[derive(Clone, Copy)]
pub(super) struct Wording {
    pub(super) style: Style,
    /// Write the level anew, rather than keep all of its text that still holds.
    pub(super) rewrites: bool,
    /// Put a [`GUARD`] below the text that gets a new neighbour.
    pub(super) guards: bool,
}

/// A file as it is, with the places of its levels.
#[derive(Clone, Copy)]
pub(super) struct Splicer<'a> {
    pub(super) original: &'a Original,
    /// The normalized text, which all places refer to.
    pub(super) text: &'a str,
    pub(super) entries: &'a [Entry],
    pub(super) outlines: &'a [Outline],
    pub(super) is_xml: bool,
    pub(super) wording: Wording,
}

impl Splicer<'_> {
    /// Makes the level at `index` into `new`.
    pub(super) fn replace(self, index: usize, new: &Entry) -> Vec<Splice> {
        let parts =
            (!self.is_xml && !self.wording.rewrites).then(|| self.changed_parts(index, new));
        parts.flatten().unwrap_or_else(|| {
            let body = self.body(index);
            let text = self.compose(std::slice::from_ref(new), index, index + 1);
            let mut text = text + &self.remarks(body.clone());
            if !self.is_xml
                && self
                    .outlines
                    .get(index + 1)
                    .is_some_and(|next| next.span.start == body.end)
            {
                text += &self.original.adopt("\n");
            }
            let above = if self.is_xml {
                body.start
            } else {
                self.end_above(index)
            };
            let guard = Splice {
                span: above..above,
                text: self.guard_above(index, new.title().is_none()),
            };
            vec![guard, Splice { span: body, text }]
        })
    }

    /// Puts `new` ahead of the level at `index`.
    pub(super) fn insert(self, index: usize, new: &[Entry]) -> Vec<Splice> {
        let is_untitled = new.first().is_some_and(|entry| entry.title().is_none());
        self.insert_text(index, self.compose(new, index, index), is_untitled)
    }

    /// Puts a copy of the level at `from` ahead of the level at `index`.
    pub(super) fn copy(self, from: usize, index: usize) -> Vec<Splice> {
        if self.wording.rewrites {
            return self.insert(index, &self.entries[from..=from]);
        }
        let body = self.body(from);
        let text = match self.is_xml {
            true => self.original.slice(body).to_owned(),
            false => self.lines_where(body, |line| !text::is_skipped(line)),
        };
        self.insert_text(index, text, self.entries[from].title().is_none())
    }

    /// Takes out the level at `index`, all but its `::` lines.
    pub(super) fn remove(self, index: usize) -> Vec<Splice> {
        let mut span = self.body(index);
        let mut text = self.remarks(span.clone());
        if self.is_xml {
            span.start = self.text[..span.start].trim_end().len();
        } else if !text.is_empty() {
            text += &self.guard(self.wording.guards);
        } else if index + 1 == self.outlines.len() {
            span.start = self.end_above(index);
        } else {
            let above = self.end_above(index);
            // One of the two spaces around it must stay, and the upper one may be none.
            if above < span.start || above == 0 {
                span.end = self.outlines[index].span.end;
            }
            let guard = Splice {
                span: above..above,
                text: self.guard(self.wording.guards),
            };
            return vec![guard, Splice { span, text }];
        }
        vec![Splice { span, text }]
    }

    /// Gives the file the words of `header`.
    pub(super) fn header(self, header: &Description) -> Vec<Splice> {
        if self.is_xml {
            let parts = slc::header_changes(self.text, header).into_iter();
            let splice = |part: slc::Part| Splice {
                span: part.span,
                text: self.original.adopt(&part.text),
            };
            return parts.map(splice).collect();
        }
        let span = 0..self.end_above(0);
        let words = Page::with_header(self.title_key(), header).finish(self.title_follows(0));
        let mut text = self.remarks(span.clone()) + &self.original.adopt(&words);
        text += &self.guard(self.wording.guards);
        let first = self.outlines.first().map(|first| first.span.start);
        if first == Some(span.end) && !text.is_empty() {
            text += &self.original.adopt("\n");
        }
        vec![Splice { span, text }]
    }

    /// Writes all but the `::` lines anew.
    pub(super) fn whole(self, header: &Description, entries: &[&Entry]) -> Vec<Splice> {
        let mut page = Page::with_header(self.title_key(), header);
        (entries.iter()).for_each(|entry| page.entry(entry, self.wording.style));
        let span = 0..self.end_of_words(self.text.len());
        let text = self.remarks(span.clone()) + &self.original.adopt(&page.finish(true));
        vec![Splice { span, text }]
    }

    fn title_key(self) -> &'static str {
        match self.wording.style {
            Style::CommentAbove | Style::CommentBelow => "Title",
            Style::LineAbove | Style::KeyAbove | Style::KeyBelow => "Collection",
        }
    }

    fn insert_text(self, index: usize, level: String, is_untitled: bool) -> Vec<Splice> {
        let at = |place: usize, text| Splice {
            span: place..place,
            text,
        };
        let next = self.outlines.get(index).map(|outline| outline.span.start);
        if self.is_xml {
            let apart = self.original.adopt(&format!("\n{}", slc::INDENT));
            let end = self
                .text
                .rfind("</LevelCollection")
                .map(|end| self.text[..end].trim_end().len());
            return match (next, self.outlines.last().map(|last| last.span.end).or(end)) {
                (Some(next), _) => vec![at(next, level + &apart)],
                (None, end) => Vec::from_iter(end.map(|end| at(end, apart + &level))),
            };
        }

        let above = self.end_above(index);
        let mut text = self.guard_above(index, is_untitled);
        let blank = self.original.adopt("\n");
        if above > 0 {
            text += &blank;
        }
        text += &level;
        if let Some(next) = next {
            text += &self.guard(self.wording.guards);
            if next == above {
                text += &blank;
            }
        }
        vec![at(above, text)]
    }

    /// The smallest splices that make the level at `index` into `new`, if each part has a place.
    fn changed_parts(self, index: usize, new: &Entry) -> Option<Vec<Splice>> {
        let (old, outline, end) = (
            &self.entries[index],
            &self.outlines[index],
            self.body(index).end,
        );
        let mut splices = Vec::new();
        let mut put = |span: Range<usize>, text: &str| {
            splices.push(Splice {
                span,
                text: self.original.adopt(text),
            });
        };
        if old.notes() != new.notes() || old.other_game() != new.other_game() {
            return None;
        }
        if !old.has_same_board(new) {
            put(outline.board.clone(), &text::board_text(new)?);
        }

        let keys = outline.board.end.max(outline.title_line.end);
        let keys = keys + self.text[keys..].find('\n')? + 1;
        match (old.title(), new.title()) {
            (old, new) if old == new => {}
            (None, Some(title)) => match text::title_above(title, self.wording.style) {
                Some(line) => put(
                    outline.board.start..outline.board.start,
                    &format!("{line}\n\n"),
                ),
                None => put(keys..keys, &text::key_line("Title", Some(title))),
            },
            (_, title) => {
                let words = |span: &Range<usize>| &self.text[span.clone()];
                let (line, key) = (&outline.title_line, &outline.title_key);
                if !key.is_empty() {
                    put(key.clone(), title?);
                }
                if key.is_empty() || words(line) == words(key) {
                    put(line.clone(), title?);
                }
            }
        }
        match (old.author(), new.author()) {
            (old, new) if old == new => {}
            (None, author) => put(keys..keys, &text::key_line("Author", author)),
            (_, author) => put(outline.author.clone(), author?),
        }

        match new.move_lists().strip_prefix(old.move_lists()) {
            Some([]) => {}
            Some(added) => put(end..end, &self.lists(added, new, index + 1)),
            None => {
                let span = self.end_of_words(outline.lists?)..end;
                let remarks =
                    Lines::new(&self.text[span.clone()]).filter(|line| text::is_skipped(line.text));
                let remarks: String = remarks.flat_map(|line| [line.raw, "\n"]).collect();
                put(
                    span,
                    &(self.lists(new.move_lists(), new, index + 1) + &remarks),
                );
            }
        }
        Some(splices)
    }

    /// New text for `entries`, which will stand at `index` with the level now at `next` below them.
    fn compose(self, entries: &[Entry], index: usize, next: usize) -> String {
        self.original.adopt(&if self.is_xml {
            let elements = entries.iter().zip(index + 1..);
            let elements: Vec<_> = elements
                .map(|(entry, number)| slc::element(entry, number))
                .collect();
            elements.join(&format!("\n{}", slc::INDENT))
        } else {
            let mut page = Page::default();
            (entries.iter()).for_each(|entry| page.entry(entry, self.wording.style));
            page.finish(self.title_follows(next))
        })
    }

    fn lists(self, lists: &[MoveList], entry: &Entry, next: usize) -> String {
        let mut page = Page::default();
        page.move_lists(lists, entry);
        let apart = if lists.is_empty() { "" } else { "\n" };
        format!("{apart}{}", page.finish(self.title_follows(next)))
    }

    fn title_follows(self, next: usize) -> bool {
        (self.outlines.get(next)).is_none_or(|next| next.span.start < next.board.start)
    }

    /// What to put below the text above `index`, for the sake of the level that will follow it.
    fn guard_above(self, index: usize, is_untitled: bool) -> String {
        let above = &self.text[..self.end_above(index)];
        let gives_title = || match index.checked_sub(1) {
            Some(previous) => self.outlines[previous].ends_in_lone_line(self.text),
            None => text::ends_in_lone_line(above),
        };
        let is_needed = self.wording.guards || is_untitled && gives_title();
        self.guard(!self.is_xml && !above.is_empty() && is_needed)
    }

    fn guard(self, is_needed: bool) -> String {
        self.original.adopt(if is_needed { GUARD } else { "" })
    }

    /// The level at `index` without the blank lines below it.
    fn body(self, index: usize) -> Range<usize> {
        let span = &self.outlines[index].span;
        span.start..if self.is_xml {
            span.end
        } else {
            self.end_of_words(span.end)
        }
    }

    /// The end of the last line with anything in it above the level at `index`.
    fn end_above(self, index: usize) -> usize {
        self.end_of_words(
            self.outlines
                .get(index)
                .map_or(self.text.len(), |next| next.span.start),
        )
    }

    fn end_of_words(self, before: usize) -> usize {
        let mut above = Lines::new(&self.text[..before]).rev();
        above
            .find(|line| !line.is_blank())
            .map_or(0, |line| line.end() + 1)
    }

    /// The `::` lines in `span`, which belong to the file and not to a level.
    fn remarks(self, span: Range<usize>) -> String {
        self.lines_where(span, |line| !self.is_xml && text::is_skipped(line))
    }

    fn lines_where(self, span: Range<usize>, keep: impl Fn(&str) -> bool) -> String {
        let lines = Lines::new(&self.text[span.clone()]).filter(|line| keep(line.text));
        let lines = lines.map(|line| span.start + line.start..span.start + line.end() + 1);
        lines.map(|line| self.original.slice(line)).collect()
    }
}
