//! What a typed line means, for a player who listens to the game.

mod help;

use crate::input::{CommandName, Inquiry, Order};
use crate::shell::App;
use crate::view::narration::{self, SquareName, column_named};
use crate::view::{BoardView, Text};
use crate::words::{Worded, t};
use sokoban_core::{Direction, Square};
use sokoban_play::session::paste::read_moves;
use strsim::osa_distance;

const CONFIRM: Order = Order::Command(CommandName("confirm"));
/// The first words of the lines that are no command of the app's.
const OWN_WORDS: [&str; 13] = [
    "look", "where", "boxes", "goals", "pushes", "repeat", "board", "row", "column", "go", "push",
    "select", "type",
];
const MOST_REPEATS: usize = 10_000;

pub enum Line {
    Orders(Vec<Order>),
    /// What to tell the player.
    Answer(Vec<Text>),
    /// The last answer is to be told again.
    Repeat,
}

/// What the board alone can answer.
enum Question {
    Where,
    Boxes,
    Goals,
    Square(Square),
    Row(u16),
    Column(u16),
    Board,
}

impl Question {
    /// Nothing, if it is about a place beyond the board.
    fn answer(&self, board: &BoardView<'_>) -> Option<Vec<Text>> {
        Some(vec![match *self {
            Self::Where => narration::whereabouts(board)?,
            Self::Boxes => narration::boxes(board),
            Self::Goals => narration::goals(board),
            Self::Square(square) => narration::around(board, square)?,
            Self::Row(y) => narration::row(board, y)?,
            Self::Column(x) => narration::column(board, x)?,
            Self::Board => return Some(narration::xsb(board)),
        }])
    }
}

impl Line {
    pub fn read(line: &str, app: &App) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (lower, view) = (line.to_lowercase(), app.view());
        let words: Vec<_> = lower.split_whitespace().collect();
        let named = |name: &str| app.commands().find(|command| command.0 == name);
        if let (["help" | "?"] | ["help" | "?", _], topic) = (&words[..], words.get(1)) {
            return Self::say(help::on(topic.unwrap_or(&""), app));
        }
        if let Some(command) = named(&words.join("_")) {
            return Self::order(Order::Command(command));
        }
        let list = narration::list(&view).map(|list| list.length);
        let has_field = narration::field(&view).is_some();
        let square = |name| SquareName::parse(name).map(|name| name.0);
        let ask = |question: Question| match view.page.board().map(|board| question.answer(board)) {
            Some(Some(lines)) => Self::Answer(lines),
            Some(None) => Self::say(t!("plain-beyond")),
            None => Self::say(t!("plain-no-board")),
        };
        let read = match words[..] {
            [] => Some(Self::Orders(Vec::new())),
            ["look"] => Some(Self::Answer(narration::describe(&view))),
            ["repeat"] => Some(Self::Repeat),
            ["select", number] if list.is_some() => {
                index(number, list).map(|index| Self::order(Order::Select(index)))
            }
            [number] if list.is_some() && number.parse::<usize>().is_ok() => {
                index(number, list).map(|index| Self::Orders(vec![Order::Select(index), CONFIRM]))
            }
            ["type", ..] if has_field => {
                let text = line.split_once(char::is_whitespace).unwrap_or_default().1;
                Some(Self::order(Order::Fill(text.trim().to_owned())))
            }
            _ if has_field => Some(Self::order(Order::Fill(line.to_owned()))),
            ["board"] => Some(ask(Question::Board)),
            ["where"] => Some(ask(Question::Where)),
            ["boxes"] => Some(ask(Question::Boxes)),
            ["goals"] => Some(ask(Question::Goals)),
            ["pushes" | "pulls"] => Some(Self::order(Order::Tell(Inquiry::Pushes))),
            ["where", at] => square(at).map(|at| Self::order(Order::Tell(Inquiry::Reach(at)))),
            ["look", at] => square(at).map(|at| ask(Question::Square(at))),
            ["row", number] => (number.parse::<u16>().ok())
                .and_then(|number| Some(ask(Question::Row(number.checked_sub(1)?)))),
            ["column", letters] => column_named(letters).map(|x| ask(Question::Column(x))),
            [name @ ("undo" | "redo"), times] => (named(name).zip(times.parse::<usize>().ok()))
                .map(|(command, times)| {
                    Self::Orders(vec![Order::Command(command); times.min(MOST_REPEATS)])
                }),
            ["go", to] => square(to).map(|to| Self::order(Order::Go(to))),
            ["push" | "pull", from, to] | ["push" | "pull", from, "to", to] => square(from)
                .and_then(|from| {
                    let to = beside(from, to).or_else(|| square(to))?;
                    Some(Self::order(Order::Take { from, to }))
                }),
            // A file may have moves in French letters, where d is to the right.
            _ if lower.contains(|c: char| c.is_alphabetic() && !"lurd".contains(c)) => None,
            _ => match read_moves(line) {
                Ok(moves) => moves.map(|moves| Self::order(Order::Moves(moves))),
                Err(limit) => Some(Self::say(t!("play-too-many-moves", limit))),
            },
        };
        read.unwrap_or_else(|| Self::say(complaint(line, &words, list, app)))
    }

    fn say(words: String) -> Self {
        Self::Answer(vec![Text::new(words)])
    }

    fn order(order: Order) -> Self {
        Self::Orders(vec![order])
    }
}

/// The square beside `square`, if `way` names a direction.
fn beside(square: Square, way: &str) -> Option<Square> {
    let is_named = |it: &Direction| it.words() == way || it.to_string() == way;
    let way = Direction::ALL.into_iter().find(is_named)?;
    let x = square.x().checked_add_signed(way.dx())?;
    Some(Square::new(x, square.y().checked_add_signed(way.dy())?))
}

/// The index of the item with this `number`, in a list of this length.
fn index(number: &str, length: Option<usize>) -> Option<usize> {
    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
    (index < length?).then_some(index)
}

fn complaint(line: &str, words: &[&str], list: Option<usize>, app: &App) -> String {
    match (words[0], list) {
        (word @ ("go" | "look" | "where"), _) => t!("plain-needs-square", word),
        (word @ ("push" | "pull"), _) => t!("plain-needs-squares", word),
        (word @ ("row" | "undo" | "redo"), None) => t!("plain-needs-number", word),
        ("column", _) => t!("plain-needs-letter"),
        (_, _) if let Some(command) = nearest(words, app) => {
            t!("plain-did-you-mean", line, command)
        }
        (_, Some(0)) => t!("plain-empty-list"),
        (_, Some(length)) => t!("plain-choose", length),
        (_, None) => t!("plain-unknown", line),
    }
}

/// The command that a slip of the fingers may have been meant for.
fn nearest(words: &[&str], app: &App) -> Option<&'static str> {
    let whole = words.join("_");
    let distance = |name: &str| osa_distance(&whole, name).min(osa_distance(words[0], name));
    let names = app.commands().map(|command| command.0).chain(OWN_WORDS);
    let names = names.filter(|_| whole.len() <= 40);
    names
        .min_by_key(|name| distance(name))
        .filter(|name| 3 * distance(name) <= name.len())
}
