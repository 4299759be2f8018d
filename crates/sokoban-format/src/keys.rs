//! Lines with a meaning of their own: `Key: value`, and the headings of move lists.

use crate::lines::strip_prefix_in_any_case;

/// Words that make a key of a name with several words, such as `Date created`.
const KEY_WORDS: &[&str] = &[
    "author",
    "author's",
    "collection",
    "comment",
    "copyright",
    "date",
    "description",
    "difficulty",
    "e-mail",
    "email",
    "homepage",
    "id",
    "license",
    "optimizer",
    "screen",
    "site",
    "solution",
    "solver",
    "title",
    "url",
    "website",
];

/// More one-word keys that files use. A line that stands alone with any other is a title.
const LONE_KEYS: &[&str] = &[
    "boxes",
    "comment-end",
    "comment_end",
    "comments",
    "created",
    "game",
    "http",
    "https",
    "licence",
    "moves",
    "note",
    "notes",
    "par",
    "pushes",
    "rating",
    "remark",
    "remarks",
    "set",
    "size",
    "source",
    "time",
    "version",
];

/// Games that share Sokoban's files and signs, but not its rules. Any other `Game:`, such as
/// Boxxle, only says where a level comes from.
const OTHER_GAMES: &[&str] = &["Hexoban", "Multiban", "Octoban", "Trioban"];

const HEADINGS: &[&str] = &[
    "solution",
    "savegame",
    "save game",
    "saved game",
    "snapshot",
    "moves",
    "pushes",
    "lurd",
];

const LONGEST_KEY: usize = 40;

/// A line of the form `Key: value`.
#[derive(Clone, Copy)]
pub(crate) struct Property<'a> {
    key: &'a str,
    pub(crate) value: &'a str,
}

impl<'a> Property<'a> {
    pub(crate) fn parse(line: &'a str) -> Option<Self> {
        let (key, rest) = line.split_at(line.bytes().position(|byte| byte == b':')?);
        let key = key.trim_start().trim_end_matches(' ');
        let in_key = |b: u8| b.is_ascii_alphabetic() || matches!(b, b' ' | b'-' | b'_' | b'\'');
        if key.len() > LONGEST_KEY || !key.bytes().all(in_key) {
            return None;
        }
        let value = rest[1..].trim();
        let property = Self { key, value };
        // `Part two: the cellar` is a title.
        let is_key =
            key.starts_with(char::is_alphabetic) && (!key.contains(' ') || property.is_known());
        is_key.then_some(property)
    }

    /// A key with no colon, as in `;AUTHOR Ada`. `comment` is what follows the `;`.
    pub(crate) fn parse_in_comment(comment: &'a str) -> Option<Self> {
        let (key, value) = comment.split_once(' ')?;
        let value = value.trim();
        let is_key = matches!(key, "AUTHOR" | "TITLE") && !value.starts_with(':')
            || key == "Author" && value.starts_with(char::is_uppercase);
        is_key.then_some(Self { key, value })
    }

    pub(crate) fn is(self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    /// Whether it gives a title or an author.
    pub(crate) fn is_name(self) -> bool {
        ["title", "author", "collection"]
            .iter()
            .any(|key| self.is(key))
    }

    pub(crate) fn is_known(self) -> bool {
        (self.key.split(' ')).any(|word| KEY_WORDS.iter().any(|k| k.eq_ignore_ascii_case(word)))
    }

    /// Whether the line is surely a key, where `Bonus: the cellar` may be a title.
    pub(crate) fn is_usual(self) -> bool {
        self.is_known() || self.value.is_empty() || LONE_KEYS.iter().any(|key| self.is(key))
    }

    /// The game that a `Game:` key names, unless it has Sokoban's rules.
    pub(crate) fn other_game(self) -> Option<&'static str> {
        other_game(self.value).filter(|_| self.is("game"))
    }

    pub(crate) fn opens_comment(self) -> bool {
        self.is("comment")
    }

    pub(crate) fn closes_comment(self) -> bool {
        self.is("comment-end") || self.is("comment_end") || self.is("comment end")
    }

    pub(crate) fn is_comment_mark(self) -> bool {
        self.opens_comment() || self.closes_comment()
    }
}

/// The usual spelling of `name`, if it is a game with other rules.
pub(crate) fn other_game(name: &str) -> Option<&'static str> {
    (OTHER_GAMES.iter().copied()).find(|game| strip_prefix_in_any_case(name, game).is_some())
}

/// Whether `line` announces moves, as `Best Solution 14/4` and `Solution:` do.
pub(crate) fn is_heading(line: &str) -> bool {
    let line = line.trim_start_matches([';', ' ']);
    // `Solution: undefined` and `Solution name: mine` are notes.
    let is_note =
        || Property::parse(line).is_some_and(|p| p.value.starts_with(char::is_alphabetic));
    starts_as_heading(line) && !is_note()
}

pub(crate) fn starts_as_heading(line: &str) -> bool {
    let line = (["best ", "my "].iter())
        .find_map(|word| strip_prefix_in_any_case(line, word))
        .unwrap_or(line);
    (HEADINGS.iter()).any(|word| strip_prefix_in_any_case(line, word).is_some())
}
