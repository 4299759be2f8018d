//! Which line is a title, and of which board or move list.

use super::marks::{is_numbered, is_skipped, key_in};
use crate::keys::{Property, is_heading, starts_as_heading};
use crate::lines::{Line, Lines, is_comment, uncommented};
use crate::move_text::{is_move_line, split_heading};

const UNTITLED: &str = "(untitled)";

/// The text between two blocks, shared out between them.
#[derive(Default)]
pub(super) struct Split<'a> {
    /// Notes of what came before.
    pub(super) earlier: &'a str,
    /// The title of what follows, or nothing.
    pub(super) title: &'a str,
    /// Notes of what follows.
    pub(super) later: &'a str,
}

impl<'a> Split<'a> {
    pub(super) fn untitled(gap: &'a str) -> Self {
        Self {
            earlier: gap,
            ..Self::default()
        }
    }

    fn at(gap: &'a str, title: Line<'a>) -> Self {
        Self {
            earlier: &gap[..title.start],
            title: uncommented(title.text),
            later: gap.get(title.end() + 1..).unwrap_or_default(),
        }
    }
}

/// Where a file puts the titles of its boards.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// A line above the board, or a `Title:` key below it.
    Usual,
    /// A line directly above the board, so the header's last line is a title too.
    Touching,
    /// A paragraph of `;` lines above the board, with the title first.
    CommentsAbove,
    /// A `;` line directly below the board.
    CommentBelow,
    /// A `Title:` key in the paragraph above the board.
    KeyAbove,
}

impl Layout {
    /// Decides for a whole file, from the text above its first board and that below each board.
    pub(super) fn of<'a>(
        header: &str,
        below: impl DoubleEndedIterator<Item = &'a str> + Clone,
    ) -> Self {
        let mut between = below.clone();
        let footer = between.next_back().unwrap_or_default();

        // `; 1` above the first board and `; the end` below the last are the usual layout.
        let is_framed = || {
            is_numbered(split_above_board(header, true).title)
                && !comment_below(footer).is_some_and(|split| is_numbered(split.title))
        };
        if below.clone().all(|gap| comment_below(gap).is_some()) && !is_framed() {
            return Self::CommentBelow;
        }
        if between.clone().next().is_none() {
            return Self::Usual;
        }
        let is_set_apart = |gap| keys_above(gap).is_some_and(|split| !split.earlier.is_empty());
        if between.clone().all(is_set_apart)
            && keys_above(header).is_some()
            && !Lines::new(footer).any(|line| is_title_key(&line))
        {
            return Self::KeyAbove;
        }
        if between.clone().all(|gap| {
            Lines::new(split_above_board(gap, false).later).any(|line| is_comment(&line))
        }) {
            return Self::CommentsAbove;
        }
        let touches = |gap| {
            let split = split_above_board(gap, false);
            !split.title.is_empty() && split.later.is_empty()
        };
        if split_above_board(header, true).title.is_empty() && between.all(touches) {
            return Self::Touching;
        }
        Self::Usual
    }

    pub(super) fn split_above_board(self, gap: &str, is_header: bool) -> Split<'_> {
        match self {
            Self::Touching if is_header => (Lines::new(gap).next_back())
                .filter(|last| !last.is_blank() && !is_key(last) && !is_ornament(last))
                .map_or(Split::untitled(gap), |last| Split::at(gap, last)),
            Self::Usual | Self::Touching => split_above_board(gap, is_header),
            Self::CommentsAbove => split_above_board(gap, false),
            Self::CommentBelow => Split::untitled(gap),
            Self::KeyAbove => keys_above(gap).unwrap_or(Split::untitled(gap)),
        }
    }
}

/// The title in a `;` line at the very start of `gap`.
pub(super) fn comment_below(gap: &str) -> Option<Split<'_>> {
    let mut lines = Lines::new(gap);
    let line = (lines.next()).filter(|line| is_comment(line) && !is_key(line))?;
    let is_moves = |next: Line| is_move_line(uncommented(next.text));
    let heads_moves = split_heading(line.text).is_some()
        || is_heading(line.text) && lines.next().is_some_and(is_moves);
    (!heads_moves).then(|| Split::at(gap, line))
}

/// The heading for a move list. JSoko reads a list only under one of three words, so a title
/// that has none is quoted after one.
pub(super) fn heading_for(title: Option<&str>, wins: bool) -> String {
    let word = if wins { "Solution" } else { "Snapshot" };
    match title {
        Some(title) => format!("{word} \"{title}\""),
        None => format!("{word} {UNTITLED}"),
    }
}

/// The title that `heading` gives, which [`heading_for`] may have made.
pub(super) fn title_in(heading: &str) -> &str {
    let heading = heading.trim_end_matches(':');
    match heading.split_once(' ') {
        Some(("Solution" | "Snapshot", UNTITLED)) => "",
        Some(("Solution" | "Snapshot", rest)) => (rest.strip_prefix('"'))
            .and_then(|rest| rest.strip_suffix('"'))
            .unwrap_or(heading),
        _ => heading,
    }
}

fn keys_above(gap: &str) -> Option<Split<'_>> {
    let lines = Lines::new(gap).rev().skip_while(Line::is_blank);
    let paragraph = lines.take_while(|line| !line.is_blank());
    let (earlier, later) = gap.split_at(paragraph.clone().last()?.start);
    paragraph.clone().find(is_title_key)?;
    // The paragraph may be only the end of a comment.
    let mut keys = paragraph.filter_map(|line| Property::parse(line.text));
    if keys.any(Property::closes_comment) {
        return None;
    }
    Some(Split {
        earlier,
        title: "",
        later,
    })
}

fn split_above_board(gap: &str, is_header: bool) -> Split<'_> {
    let lines = Lines::new(gap).rev().filter(|line| !is_ornament(line));
    let mut above = lines.skip_while(Line::is_blank);
    let paragraph = above.clone().take_while(|line| !line.is_blank());
    let Some(last) = above.next() else {
        return Split::untitled(gap);
    };

    // The usual gap is one line, which needs no search.
    if gap[..last.start].trim_ascii().is_empty() && !is_key(&last) {
        return Split::at(gap, last);
    }

    // `Level 7` may head a paragraph that leads straight into its board.
    let touches_board = last.end() + 1 == gap.len();
    if touches_board
        && let Some(first) = paragraph.clone().last()
        && (is_header || first.start > 0)
        && is_numbered(first.text)
    {
        return Split::at(gap, first);
    }

    // A `;` title may have a name or remarks below it, but a `Title:` there ends an earlier level.
    let remarks = paragraph.take_while(|line| is_comment(line) || !is_key(line));
    let comments = remarks.filter(|line| is_comment(line) && !is_key(line));
    let numbered = comments
        .clone()
        .find(|line| is_numbered(uncommented(line.text)));
    let title = numbered.or_else(|| {
        let follows_key = |line: &Line| is_key(line) && touches_board;
        match above.next() {
            Some(line) if line.is_blank() => Some(last).filter(|line| !is_usual_key(line)),
            None if is_header => Some(last).filter(|line| !is_usual_key(line)),
            Some(line) if !follows_key(&line) && !is_header => comments.last(),
            // In a header of `;` lines, an empty one or a rule stands for a blank line.
            Some(line) if !follows_key(&line) => Some(last)
                .filter(|_| is_comment(&last) && !is_key(&last) && line.end() + 1 < last.start),
            _ => Some(last).filter(|line| !is_key(line)),
        }
    });
    title.map_or(Split::untitled(gap), |title| Split::at(gap, title))
}

pub(super) fn split_above_moves(gap: &str) -> Split<'_> {
    let mut above = Lines::new(gap)
        .rev()
        .filter(|line| !is_ornament(line))
        .skip_while(Line::is_blank);
    let title = above.next().filter(|last| {
        // `Solution: first go` is a note, unless the moves follow at once.
        let names_moves = last.end() + 1 >= gap.len() && starts_as_heading(last.text);
        is_heading(last.text)
            || match above.next() {
                Some(line) if line.is_blank() => names_moves || !is_usual_key(last),
                Some(_) => false,
                None => names_moves || !is_key(last),
            }
    });
    title.map_or(Split::untitled(gap), |title| Split {
        later: "",
        ..Split::at(gap, title)
    })
}

/// After a `;` only the known keys count, so that `; Maze: north` is a title.
fn is_key(line: &Line) -> bool {
    key_in(line).is_some_and(|key| key.is_known() || !is_comment(line))
}

/// Whether a line that stands alone is a key all the same, as `Bonus: the cellar` is not.
fn is_usual_key(line: &Line) -> bool {
    is_key(line) && key_in(line).is_some_and(Property::is_usual)
}

fn is_title_key(line: &Line) -> bool {
    key_in(line).is_some_and(|key| key.is("title"))
}

/// A rule such as `=====`, or another line that says nothing.
fn is_ornament(line: &Line) -> bool {
    let text = uncommented(line.text);
    let is_rule = text.len() != 1 && text.bytes().all(|byte| b"-=_*#~ ".contains(&byte));
    !line.is_blank() && (is_rule || is_skipped(line.text))
}
