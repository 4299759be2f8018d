//! What a typed line means.

use sokoban_app::view::narration::{self, SquareName, column_named};
use sokoban_app::{App, CommandName, Order};
use sokoban_play::session::paste::read_moves;

pub(super) const HELP: [&str; 3] = [
    "Moves: l, u, r and d are left, up, right and down, so rrd or 2rd is three moves. \
    \"go c2\" walks to a square, and \"push c2 e2\" takes a box from one to another.",
    "The level: \"look\" describes it, \"row 2\" and \"column c\" read out a part, \
    and \"board\" prints it as XSB.",
    "Lists: a number chooses that item, \"select 3\" only selects it, and \"type words\" fills in the text.",
];
const CONFIRM: Order = Order::Command(CommandName("confirm"));

pub(super) enum Line {
    Nothing,
    Orders(Vec<Order>),
    Look,
    Board,
    Row(u16),
    Column(u16),
    /// What to tell the player.
    Unknown(String),
}

impl Line {
    pub fn read(line: &str, app: &App) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (lower, view) = (line.to_lowercase(), app.view());
        let words: Vec<_> = lower.split_whitespace().collect();
        let name = words.join("_");
        if let Some(command) = app.commands().find(|command| command.0 == name) {
            return Self::order(Order::Command(command));
        }
        let list = narration::list(&view).map(|list| list.length);
        let has_field = narration::has_field(&view);
        let square = |name| SquareName::parse(name).map(|name| name.0);
        let read = match words[..] {
            [] => Some(Self::Nothing),
            ["look"] => Some(Self::Look),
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
            ["board"] => Some(Self::Board),
            ["row", number] => {
                (number.parse::<u16>().ok()).and_then(|number| number.checked_sub(1).map(Self::Row))
            }
            ["column", letters] => column_named(letters).map(Self::Column),
            ["go", to] => square(to).map(|to| Self::order(Order::Go(to))),
            ["push" | "pull", from, to] | ["push" | "pull", from, "to", to] => (square(from)
                .zip(square(to)))
            .map(|(from, to)| Self::order(Order::Take { from, to })),
            _ => match read_moves(line) {
                Ok(moves) => moves.map(|moves| Self::order(Order::Moves(moves))),
                Err(limit) => Some(Self::Unknown(format!("Too many moves: {limit}."))),
            },
        };
        read.unwrap_or_else(|| Self::Unknown(complaint(line, words[0], list)))
    }

    fn order(order: Order) -> Self {
        Self::Orders(vec![order])
    }
}

/// The index of the item with this `number`, in a list of this length.
fn index(number: &str, length: Option<usize>) -> Option<usize> {
    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
    (index < length?).then_some(index)
}

fn complaint(line: &str, first_word: &str, list: Option<usize>) -> String {
    match (first_word, list) {
        ("go", _) => "\"go\" takes a square, such as: go c2".to_owned(),
        ("push" | "pull", _) => {
            format!(
                "\"{first_word}\" takes a box and where it is to go, such as: {first_word} c2 e2"
            )
        }
        ("row", _) => "\"row\" takes a number, such as: row 2".to_owned(),
        ("column", _) => "\"column\" takes a letter, such as: column c".to_owned(),
        (_, Some(0)) => "The list is empty. \"cancel\" goes back.".to_owned(),
        (_, Some(length)) => format!("Choose a number from 1 to {length}, or \"cancel\"."),
        (_, None) => format!("\"{line}\" is neither a command nor moves. \"help\" lists them."),
    }
}
