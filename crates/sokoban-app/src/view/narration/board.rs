//! A board in words.

use sokoban_core::{Direction, Square};

use super::square_name::{SquareName, column_name};
use crate::view::{BoardView, Ground, LevelView, Mark, Text};

/// Nobody can follow a longer list by ear.
const MOST_NAMED: usize = 50;

/// The size, the player and the four neighbours, and where boxes and goals are.
pub fn look(level: &LevelView<'_>) -> Vec<Text> {
    let (board, size) = (&level.board, level.board.size());
    let last = SquareName(Square::new(size.width() - 1, size.height() - 1));
    let mut lines = vec![format!(
        "{}: {} columns and {} rows, from A1 at the top left to {last}.",
        level.title,
        size.width(),
        size.height()
    )];
    if let Some(player) = player(board) {
        let beside = [
            Direction::Up,
            Direction::Down,
            Direction::Left,
            Direction::Right,
        ]
        .map(|way| {
            let there = size.neighbour(player, way);
            format!(
                "{way} {}",
                there.map_or("wall", |there| content(board, there))
            )
        });
        lines.push(format!(
            "{} Beside you: {}.",
            whereabouts(board),
            beside.join(", ")
        ));
    }
    let floor = || {
        size.squares()
            .filter(|at| board.ground(*at) == Ground::Floor)
    };
    for (label, has_box, goal) in [
        ("Boxes", true, false),
        ("Empty goals", false, true),
        ("Boxes on goals", true, true),
    ] {
        let fits =
            |at: &Square| (board.square(*at).has_box, board.square(*at).goal) == (has_box, goal);
        lines.extend(names(floor().filter(fits)).map(|names| format!("{label}: {names}.")));
    }
    lines.push(format!("Floor, by row: {}.", floor_plan(board)));
    let dead = floor().filter(|at| board.square(*at).mark == Some(Mark::Dead));
    lines.extend(names(dead).map(|names| format!("Dead squares: {names}.")));
    let counters = level.counters.iter().chain(&level.scores);
    let counters: Vec<_> = counters
        .map(|c| format!("{} {}", c.label, c.value.text))
        .collect();
    lines.push(format!("{}.", counters.join(", ").replace(",  ", ", ")));
    lines
        .into_iter()
        .map(Text::new)
        .chain(marks(board))
        .collect()
}

/// The squares of the row `y`, from the left.
pub fn row(board: &BoardView<'_>, y: u16) -> Option<Text> {
    let squares = (0..board.size().width()).map(|x| Square::new(x, y));
    let runs = runs(board, squares, |square| column_name(square.x()));
    (y < board.size().height()).then(|| Text::new(format!("Row {}: {runs}.", y + 1)))
}

/// The squares of the column `x`, from the top.
pub fn column(board: &BoardView<'_>, x: u16) -> Option<Text> {
    let squares = (0..board.size().height()).map(|y| Square::new(x, y));
    let runs = runs(board, squares, |square| (square.y() + 1).to_string());
    (x < board.size().width()).then(|| Text::new(format!("Column {}: {runs}.", column_name(x))))
}

/// The board in the usual signs.
pub fn xsb(board: &BoardView<'_>) -> Vec<Text> {
    let row = |y| {
        let signs = (0..board.size().width()).map(|x| board.tile(Square::new(x, y)).to_char());
        Text::new(signs.collect::<String>().trim_end())
    };
    (0..board.size().height()).map(row).collect()
}

pub(super) fn player(board: &BoardView<'_>) -> Option<Square> {
    Some(board.player?.at.nearest())
}

pub(super) fn whereabouts(board: &BoardView<'_>) -> String {
    match player(board) {
        Some(at) if board.square(at).goal => format!("You are at {}, on a goal.", SquareName(at)),
        Some(at) => format!("You are at {}.", SquareName(at)),
        None => String::new(),
    }
}

/// What the game points out, if anything.
pub(super) fn marks(board: &BoardView<'_>) -> Option<Text> {
    let mut parts = Vec::new();
    let mut marks = board.singled_out();
    marks.sort_by_key(|(_, mark)| label(*mark));
    for group in marks.chunk_by(|(_, a), (_, b)| a == b) {
        if let Some(label) = label(group[0].1) {
            let names = names(group.iter().map(|(square, _)| *square));
            parts.extend(names.map(|names| format!("{label} {names}.")));
        }
    }
    (!parts.is_empty()).then(|| Text::new(parts.join(" ")))
}

fn label(mark: Mark) -> Option<String> {
    Some(match mark {
        Mark::Dead | Mark::Destination | Mark::Path => return None,
        Mark::Opening => "Open at:".to_owned(),
        Mark::Unused => "Unused:".to_owned(),
        Mark::Idle => "Need not move:".to_owned(),
        Mark::Offered => "Would change:".to_owned(),
        Mark::Held => "Picked up:".to_owned(),
        Mark::Stuck => "At fault:".to_owned(),
        Mark::Hint => "Marked box:".to_owned(),
        Mark::HintTarget => "Marked square:".to_owned(),
        Mark::LosingPush(direction) => format!("The losing push is {direction}, of the box at"),
    })
}

fn content(board: &BoardView<'_>, square: Square) -> &'static str {
    let view = board.square(square);
    match (
        view.ground,
        player(board) == Some(square),
        view.has_box,
        view.goal,
    ) {
        (Ground::Outside, ..) => "outside",
        (Ground::Wall, ..) => "wall",
        (_, true, _, true) => "you on a goal",
        (_, true, _, false) => "you",
        (_, _, true, true) => "box on a goal",
        (_, _, true, false) => "box",
        (_, _, false, true) => "goal",
        (_, _, false, false) => "floor",
    }
}

/// `A wall, B to D floor`, without what is outside.
fn runs(
    board: &BoardView<'_>,
    squares: impl Iterator<Item = Square>,
    name: impl Fn(Square) -> String,
) -> String {
    let squares: Vec<_> = squares.collect();
    let runs = squares.chunk_by(|a, b| content(board, *a) == content(board, *b));
    let runs = runs.filter(|run| board.ground(run[0]) != Ground::Outside);
    let runs = runs.map(|run| format!("{} {}", span(run, &name), content(board, run[0])));
    runs.collect::<Vec<_>>().join(", ")
}

/// `B2 to F2; B3, D3 to F3`, which tells where the walls are not.
fn floor_plan(board: &BoardView<'_>) -> String {
    let size = board.size();
    let row = |y| {
        let floor = (0..size.width()).map(|x| Square::new(x, y));
        let floor: Vec<_> = floor
            .filter(|at| board.ground(*at) == Ground::Floor)
            .collect();
        let runs = floor.chunk_by(|a, b| a.x() + 1 == b.x());
        let runs = runs.map(|run| span(run, |square| SquareName(square).to_string()));
        runs.collect::<Vec<_>>().join(", ")
    };
    let rows = (0..size.height()).map(row).filter(|row| !row.is_empty());
    at_most(rows, "; ")
}

fn span(run: &[Square], name: impl Fn(Square) -> String) -> String {
    match *run {
        [first, .., last] => format!("{} to {}", name(first), name(last)),
        _ => run.iter().map(|only| name(*only)).collect(),
    }
}

fn names(squares: impl Iterator<Item = Square>) -> Option<String> {
    let names = at_most(squares.map(|square| SquareName(square).to_string()), ", ");
    (!names.is_empty()).then_some(names)
}

fn at_most(mut parts: impl Iterator<Item = String>, separator: &str) -> String {
    let named: Vec<_> = parts.by_ref().take(MOST_NAMED).collect();
    match parts.count() {
        0 => named.join(separator),
        rest => format!("{}, and {rest} more", named.join(separator)),
    }
}
