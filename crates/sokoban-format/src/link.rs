//! A level in an address: ours, and those of sokoban.cn's player.

use form_urlencoded::Serializer;

use crate::limits::check_file_size;
use crate::rows::RowReader;
use crate::run_length::to_run_length;
use crate::{Collection, Entry, Error, ErrorKind, Format, count_moves, parse_level, parse_moves};

const ROWS: &str = "# .$*@+|";

/// How a kind of link spells its board.
struct Dialect {
    /// What its fields follow.
    mark: char,
    key: &'static str,
    /// Its signs for [`ROWS`].
    signs: &'static str,
}

/// It is in the fragment, which no server sees, and in letters, which no chat takes for markup.
const OURS: Dialect = Dialect {
    mark: '#',
    key: "level",
    signs: "wfgbBpP-",
};
const SOKOBAN_CN: Dialect = Dialect {
    mark: '?',
    key: "lvl",
    signs: "H_.$*ax|",
};

impl Entry {
    /// The fragment of an address that holds the level, its title and author, and its first
    /// solution. Every reader of this crate reads it, bare or behind any address.
    ///
    /// ```
    /// use sokoban_format::{Collection, Entry};
    ///
    /// let entry = Entry::new("#####\n#@$.#\n#####".parse()?).with_title("One push");
    /// let link = format!("https://example.org/{}", entry.to_link()?);
    /// assert_eq!(link, "https://example.org/#title=One+push&level=5w-wpbgw-5w");
    /// assert_eq!(link.parse::<Collection>()?[0], entry);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the level is broken.
    pub fn to_link(&self) -> Result<String, Error> {
        let rows = self.to_level()?.to_string().replace('\n', "|");
        let rows = String::from_iter(rows.chars().flat_map(|c| respell(c, ROWS, OURS.signs)));
        let solution = self.solutions().next();
        let solution = solution.map(|solution| to_run_length(&solution.moves().to_string()));
        // The board comes last, so that a link that was cut short is never taken for whole.
        let fields = [
            ("title", self.title()),
            ("author", self.author()),
            ("solution", solution.as_deref()),
            (OURS.key, Some(&to_run_length(&rows))),
        ]
        .map(|(key, value)| Some((key, value?.to_owned())));
        let mut link = Serializer::for_suffix(OURS.mark.to_string(), 1);
        Ok(link.extend_pairs(fields.into_iter().flatten()).finish())
    }
}

/// The levels of the links in `text` as a .sok file, if it has any.
pub(crate) fn spelled_out(text: &str) -> Result<Option<String>, Error> {
    let (mut levels, mut size) = (Collection::default(), 0);
    for (line, number) in text.lines().zip(1..) {
        for word in line.split_whitespace() {
            for dialect in [OURS, SOKOBAN_CN] {
                let entry = dialect.read(word, &mut size);
                levels.extend(entry.map_err(|cause| Error::at(number, cause))?);
            }
        }
    }
    Ok((!levels.is_empty()).then(|| levels.write(Format::Sok)))
}

impl Dialect {
    /// `size` counts the squares and moves of all links, before any is expanded.
    fn read(&self, word: &str, size: &mut usize) -> Result<Option<Entry>, ErrorKind> {
        let Some((_, fields)) = word.rsplit_once(self.mark) else {
            return Ok(None);
        };
        let field = |name: &str| {
            let mut pairs = form_urlencoded::parse(fields.as_bytes());
            pairs.find_map(|(key, value)| (key == name).then_some(value))
        };
        let Some(signs) = field(self.key) else {
            return Ok(None);
        };
        let square = |sign: char| match respell(sign, self.signs, ROWS) {
            Some(' ') => Ok('-'),
            None if sign.is_ascii_digit() => Ok(sign),
            known => known.ok_or(ErrorKind::UnknownSquare(sign)),
        };
        // A link may end a sentence, or stand in brackets.
        let signs = signs.trim_end_matches(|c| ".,;:!?\"'>)]".contains(c));
        let rows = signs.chars().map(square).collect::<Result<String, _>>()? + "|";

        let cause = |error: Error| error.kind().clone();
        let moves = field("solution").filter(|moves| !moves.is_empty());
        let length = moves.as_deref().map_or(Ok(0), count_moves).map_err(cause)?;
        *size += RowReader::default().cost(&rows) + length;
        check_file_size(*size)?;

        let mut entry = Entry::new(parse_level(&rows).map_err(cause)?)
            .with_title(field("title").unwrap_or_default())
            .with_author(field("author").unwrap_or_default());
        if let Some(moves) = moves {
            entry.add_solution("Solution", parse_moves(&moves).map_err(cause)?);
        }
        Ok(Some(entry))
    }
}

fn respell(sign: char, from: &str, to: &str) -> Option<char> {
    to.chars().nth(from.find(sign)?)
}
