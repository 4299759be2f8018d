//! Moves as text: LURD, with or without run lengths, and the French letters of `.dep` files.

use sokoban_core::{Move, Moves};

use crate::keys::{Property, is_heading};
use crate::limits::check_file_size;
use crate::lines::{Line, Lines, is_comment, line_at, normalize, uncommented};
use crate::move_list::Play;
use crate::reverse::split_square_jump;
use crate::{Error, ErrorKind, Limit, MAX_MOVES, run_length};

const CURRENT_POSITION: u8 = b'*';

#[derive(Clone, Copy, PartialEq)]
enum Alphabet {
    Lurd,
    /// Gauche, haut, droite, bas; and `u` for undo.
    French,
}

impl Alphabet {
    fn has(self, character: char) -> bool {
        match character.to_ascii_lowercase() {
            'u' | 'd' => true,
            'l' | 'r' => self == Self::Lurd,
            'g' | 'h' | 'b' => self == Self::French,
            _ => false,
        }
    }

    fn stranger(self, line: &str) -> Option<char> {
        let is_sign = |c| {
            matches!(
                c,
                '0'..='9' | '(' | ')' | '[' | ']' | '{' | '}' | '*' | ' ' | '\t'
            )
        };
        let line = split_square_jump(line).map_or(line, |(_, steps)| steps);
        line.chars().find(|c| !self.has(*c) && !is_sign(*c))
    }
}

/// Reads moves in any dialect: `rrUl`, `3r2(ud)`, or the French `gdhb`.
///
/// The text may be wrapped, indented, quoted, or stand under a line such as `Solution:`.
/// It is French if it has `g`, `h` or `b` and neither `l` nor `r`. Pushes are marked
/// as written: [`Level::verify`](sokoban_core::Level::verify) finds the true ones.
///
/// # Errors
/// If there are no moves, or other text among them, or they are past a limit.
pub fn parse_moves(text: &str) -> Result<Moves, Error> {
    let lurd = parse(text, Alphabet::Lurd);
    if lurd.is_ok() {
        return lurd;
    }
    let french = parse(text, Alphabet::French);
    let looks_french = matches!(stranger_in(&lurd), Some('g' | 'h' | 'b'))
        && !matches!(stranger_in(&french), Some('l' | 'r'));
    if french.is_ok() || looks_french {
        french
    } else {
        lurd
    }
}

fn stranger_in(result: &Result<Moves, Error>) -> Option<char> {
    match result.as_ref().err()?.kind() {
        ErrorKind::UnknownMove(character) => Some(character.to_ascii_lowercase()),
        _ => None,
    }
}

/// Reads moves that are known to be French: `g`, `d`, `h` and `b` for left, right, up and
/// down, and `u` for undo. [`parse_moves`] takes a text of only `d` and `u` for LURD.
///
/// # Errors
/// As [`parse_moves`].
pub fn parse_dep_moves(text: &str) -> Result<Moves, Error> {
    parse(text, Alphabet::French)
}

/// How many letters [`parse_moves`] would read in `text`, found without expanding run lengths.
///
/// # Errors
/// As [`parse_moves`].
pub fn count_moves(text: &str) -> Result<usize, Error> {
    let code = find_code(text, Alphabet::Lurd)
        .or_else(|fault| find_code(text, Alphabet::French).map_err(|_| fault))?;
    Ok(Code::new(&code)?.length)
}

fn parse(text: &str, alphabet: Alphabet) -> Result<Moves, Error> {
    let letters = Code::new(&find_code(text, alphabet)?)?.letters();
    Ok(match alphabet {
        Alphabet::Lurd => lurd(letters),
        Alphabet::French => french(&letters),
    })
}

/// The lines of moves in `text`, joined and checked.
fn find_code(text: &str, alphabet: Alphabet) -> Result<String, Error> {
    check_file_size(text.len())?;
    let text = normalize(text);
    let at = |line: Line, kind| Error::at(line_at(&text, line.start), kind);

    let mut lines = Lines::new(&text);
    let mut first = None;
    let mut code = String::new();
    let mut in_comment = false;
    let mut ahead = lines.clone();
    while let Some(line) = ahead.next() {
        let below = ahead
            .clone()
            .take_while(|_| !line.is_blank())
            .find(|line| !line.is_blank());
        let is_moves = |line: &Line| match is_comment(line) {
            true => is_move_line(uncommented(line.text)),
            false => alphabet.stranger(line.text).is_none(),
        };
        let below = below.filter(is_moves);
        let is_headed = is_heading(line.text);
        let last_word = split_label(line.text).filter(|_| is_headed && below.is_none());
        if let Some((_, moves)) = split_heading(line.text).or(last_word) {
            code.push_str(moves);
            (first, lines, in_comment) = (Some(line), ahead, is_comment(&line));
            break;
        }
        if let Some(below) = below.filter(|_| is_headed || line.text.ends_with(':')) {
            (lines, in_comment) = (ahead, is_comment(&below));
            break;
        }
    }

    let mut after_blank = false;
    for line in lines.filter(|line| !line.text.trim_start().starts_with("```")) {
        let moves = Some(uncommented(line.text)).filter(|text| in_comment && is_move_line(text));
        let moves = moves.unwrap_or(line.text);
        match alphabet.stranger(moves) {
            None if line.is_blank() => {}
            None => {
                first.get_or_insert(line);
                code.push_str(moves);
            }
            Some(_) if first.is_none() && is_remark(line.text) => {}
            Some(_)
                if first.is_some()
                    && (is_remark(line.text) || after_blank && is_prose(line.text)) =>
            {
                break;
            }
            Some(stranger) => return Err(at(line, ErrorKind::UnknownMove(stranger))),
        }
        after_blank = line.is_blank();
    }

    let first = first.ok_or(ErrorKind::NoMoves)?;
    let checked = Code::new(&code).map_err(|kind| at(first, kind))?;
    if !checked.is_forward() {
        return Err(at(first, ErrorKind::NotForward));
    }
    if !code.contains(char::is_alphabetic) {
        return Err(at(first, ErrorKind::NoMoves));
    }
    Ok(code)
}

fn is_remark(line: &str) -> bool {
    line.trim_start().starts_with(';') || is_heading(line) || Property::parse(line).is_some()
}

/// Tells a sentence from moves with a slip in them.
fn is_prose(line: &str) -> bool {
    let moves = line.chars().filter(|c| Alphabet::Lurd.has(*c)).count();
    moves * 2 < line.trim().len()
}

fn lurd(letters: Vec<u8>) -> Moves {
    (letters.into_iter())
        .filter_map(|letter| Move::from_char(letter.into()))
        .collect()
}

fn french(letters: &[u8]) -> Moves {
    let mut kept = Vec::new();
    for letter in letters {
        match b"ghdbGHDB".iter().position(|french| french == letter) {
            Some(index) => kept.push(b"lurdLURD"[index]),
            None if letter.eq_ignore_ascii_case(&b'u') => _ = kept.pop(),
            None => {}
        }
    }
    lurd(kept)
}

/// Whether `line` could be a line of LURD moves.
pub(crate) fn is_move_line(line: &str) -> bool {
    Alphabet::Lurd.stranger(line).is_none()
        && line.contains(|c: char| c.is_alphabetic() || matches!(c, ')' | ']' | '}'))
}

/// The two halves of a line such as `Solution (moves: 4): rrUl`.
pub(crate) fn split_heading(line: &str) -> Option<(&str, &str)> {
    split_moves_after(line, &[':']).filter(|(heading, _)| is_heading(heading))
}

/// The two halves of a line that only may give moves: `Ada's way: rrUl`, `Solution 4/1 rrUl`.
pub(crate) fn split_label(line: &str) -> Option<(&str, &str)> {
    let is_name = || Property::parse(uncommented(line)).is_some_and(Property::is_name);
    let labelled = split_moves_after(line, &[':', '：', '=']).filter(|_| !is_name());
    labelled.or_else(|| split_moves_after(line, &[' ']).filter(|(words, _)| is_heading(words)))
}

fn split_moves_after<'a>(line: &'a str, marks: &[char]) -> Option<(&'a str, &'a str)> {
    let (words, moves) = line.rsplit_once(marks)?;
    let ends_remark = || moves.chars().find(|c| matches!(c, '(' | ')')) == Some(')');
    (is_move_line(moves) && moves.contains(char::is_alphabetic) && !ends_remark())
        .then_some((words, moves))
}

/// Lines of moves that are well formed and within the limits, not yet expanded.
#[derive(Clone, Copy)]
pub(crate) struct Code<'a> {
    text: &'a str,
    length: usize,
}

impl<'a> Code<'a> {
    pub(crate) fn new(text: &'a str) -> Result<Self, ErrorKind> {
        let length = run_length::measure(Self::signs(text))?;
        if length > MAX_MOVES + usize::from(text.contains('*')) {
            return Err(Limit::Moves.into());
        }
        Ok(Self { text, length })
    }

    /// Lines are joined first, since a count may break across them. They may be comments.
    fn signs(text: &str) -> impl Iterator<Item = u8> {
        let bytes = Lines::new(text).flat_map(|line| line.text.bytes());
        bytes.filter(|byte| !byte.is_ascii_whitespace() && *byte != b';')
    }

    pub(crate) fn length(self) -> usize {
        self.length
    }

    /// Whether it is more than a word such as `dull` or `3D` could be.
    pub(crate) fn is_unmistakable(self) -> bool {
        const LONGEST_WORD: usize = 11;
        let mut words = self.text.split_ascii_whitespace();
        let follows_jump = |(_, rest): (_, &str)| rest.contains(char::is_alphabetic);
        self.text.contains("[]")
            || self.text.trim_start().starts_with('[')
                && self.text.split_once(']').is_some_and(follows_jump)
            || self.text.matches('*').count() == 1
            || self.length > 4 * LONGEST_WORD && Self::signs(self.text).count() > 4
            || words.any(|word| word.len() > LONGEST_WORD)
    }

    fn is_forward(self) -> bool {
        !Self::signs(self.text).any(|sign| b"[]{}".contains(&sign))
    }

    fn letters(self) -> Vec<u8> {
        let mut letters = Vec::with_capacity(self.length);
        let expanded = run_length::expand(Self::signs(self.text), &mut letters);
        debug_assert!(expanded.is_ok(), "measuring found it well formed");
        letters
    }

    pub(crate) fn play(self) -> Play {
        if !self.is_forward() {
            return Play::Other(Self::signs(self.text).map(char::from).collect());
        }
        let letters = self.letters();
        let mark = letters
            .iter()
            .position(|letter| *letter == CURRENT_POSITION);
        let moves = lurd(letters);
        let played = mark.unwrap_or(moves.len());
        Play::Forward { moves, played }
    }
}
