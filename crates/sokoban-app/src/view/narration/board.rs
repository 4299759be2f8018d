//! A board in words.

use sokoban_core::{Direction, Square, Tile};

use super::rooms;
use super::square_name::{SquareName, column_name};
use crate::view::{BoardView, Counter, Ground, LevelView, Mark, Text};
use crate::words::{Worded, list, sentences, t};

/// Nobody can follow a longer list by ear.
const MOST_NAMED: usize = 50;
/// With more squares of floor than this, a level is told by its rooms.
const MOST_FLOOR_BY_ROWS: usize = 50;

/// The size, the player and the four neighbours, and where boxes, goals and floor are.
pub(super) fn look(level: &LevelView<'_>, is_terse: bool) -> Vec<Text> {
    let (board, size) = (&level.board, level.board.size());
    let last = SquareName(Square::new(size.width() - 1, size.height() - 1));
    let heading = t!(
        "say-size",
        title = level.title,
        columns = size.width(),
        rows = size.height(),
        last
    );
    let dead = stretches(floor(board).filter(|at| board.square(*at).mark == Some(Mark::Dead)));
    let dead = dead.map(|squares| t!("say-dead", squares));
    let rest = dead
        .into_iter()
        .chain([counters(level.counters.iter().chain(&level.scores))]);
    let mut lines = vec![Text::new(heading)];
    let layout = match is_terse {
        true => Vec::from_iter(things(board)),
        false => layout(board),
    };
    lines.extend(
        layout
            .into_iter()
            .chain(rest.map(Text::new))
            .chain(marks(board)),
    );
    lines
}

/// Where the player, the boxes, the goals and the floor are.
pub(super) fn layout(board: &BoardView<'_>) -> Vec<Text> {
    let floor = Vec::from_iter(floor(board));
    let plan = match floor.len() {
        0..=MOST_FLOOR_BY_ROWS => Vec::new(),
        _ => rooms::describe(board, &floor),
    };
    let by_rows = stretches(floor).filter(|_| plan.is_empty());
    let by_rows = by_rows.map(|squares| t!("say-floor", squares));
    things(board)
        .chain(by_rows.into_iter().chain(plan).map(Text::new))
        .collect()
}

fn things(board: &BoardView<'_>) -> impl Iterator<Item = Text> {
    (whereabouts(board).into_iter()).chain([boxes(board), empty_goals(board)])
}

pub(super) fn counters<'a>(counters: impl IntoIterator<Item = &'a Counter>) -> String {
    let each = |it: &Counter| {
        format!("{} {}", it.label, it.value.text)
            .trim_start()
            .to_owned()
    };
    t!("say-sentence", words = list(counters.into_iter().map(each)))
}

/// Where the player is, and what is on each side.
pub fn whereabouts(board: &BoardView<'_>) -> Option<Text> {
    let things = beside(board, player(board)?);
    let beside = t!("say-beside-you", things);
    Some(Text::new(sentences([standing(board), Some(beside)])))
}

/// What is on `square`, and on each side of it.
pub fn around(board: &BoardView<'_>, square: Square) -> Option<Text> {
    board.size().contains(square).then(|| {
        Text::new(t!(
            "say-square",
            square = SquareName(square),
            thing = content(board, square),
            things = beside(board, square)
        ))
    })
}

/// The boxes that are still to be placed, and those that are.
pub fn boxes(board: &BoardView<'_>) -> Text {
    let loose = with(board, &[Tile::Box]).map(|squares| t!("say-boxes", squares));
    let placed = with(board, &[Tile::BoxOnGoal]).map(|squares| t!("say-placed", squares));
    let none = (loose.is_none() && placed.is_none()).then(|| t!("say-no-boxes"));
    Text::new(sentences([loose, placed, none]))
}

/// The goals that are empty, and those that are filled.
pub fn goals(board: &BoardView<'_>) -> Text {
    let filled = with(board, &[Tile::BoxOnGoal]).map(|squares| t!("say-filled", squares));
    Text::new(sentences([Some(empty_goals(board).to_string()), filled]))
}

fn empty_goals(board: &BoardView<'_>) -> Text {
    Text::new(match with(board, &[Tile::Goal, Tile::PlayerOnGoal]) {
        Some(squares) => t!("say-goals", squares),
        None => t!("say-no-goals"),
    })
}

/// The squares of the row `y`, from the left.
pub fn row(board: &BoardView<'_>, y: u16) -> Option<Text> {
    let squares = (0..board.size().width()).map(|x| Square::new(x, y));
    let things = runs(board, squares, |square| column_name(square.x()));
    (y < board.size().height()).then(|| Text::new(t!("say-row", row = y + 1, things)))
}

/// The squares of the column `x`, from the top.
pub fn column(board: &BoardView<'_>, x: u16) -> Option<Text> {
    let squares = (0..board.size().height()).map(|y| Square::new(x, y));
    let things = runs(board, squares, |square| (square.y() + 1).to_string());
    (x < board.size().width()).then(|| Text::new(t!("say-column", column = column_name(x), things)))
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

pub(super) fn box_squares(board: &BoardView<'_>) -> Vec<Square> {
    floor(board)
        .filter(|at| board.square(*at).has_box)
        .collect()
}

pub(super) fn standing(board: &BoardView<'_>) -> Option<String> {
    let square = SquareName(player(board)?);
    Some(match board.square(square.0).goal {
        true => t!("say-you-on-goal", square),
        false => t!("say-you", square),
    })
}

/// What the game points out, if anything.
pub(super) fn marks(board: &BoardView<'_>) -> Option<Text> {
    let mut marks = board.singled_out();
    marks.sort_by_cached_key(|(_, mark)| marked(*mark, ""));
    let groups = marks.chunk_by(|(_, a), (_, b)| a == b);
    let told = groups.map(|group| marked(group[0].1, &stretches(group.iter().map(|(at, _)| *at))?));
    Some(Text::new(sentences(told))).filter(|text| !text.is_empty())
}

fn marked(mark: Mark, squares: &str) -> Option<String> {
    Some(match mark {
        Mark::Dead | Mark::Destination | Mark::Path => return None,
        Mark::Opening => t!("say-open", squares),
        Mark::Unused => t!("say-unused", squares),
        Mark::Idle => t!("say-idle", squares),
        Mark::Offered => t!("say-offered", squares),
        Mark::Held => t!("say-held", squares),
        Mark::Stuck => t!("say-stuck", squares),
        Mark::Hint => t!("say-hint-box", squares),
        Mark::HintTarget => t!("say-hint-square", squares),
        Mark::Star => t!("say-star", squares),
        Mark::First => t!("say-numbered", number = 1_usize, squares),
        Mark::Second => t!("say-numbered", number = 2_usize, squares),
        Mark::LosingPush(way) => t!("say-losing-push", way, squares),
    })
}

fn floor(board: &BoardView<'_>) -> impl Iterator<Item = Square> {
    board
        .size()
        .squares()
        .filter(|at| board.ground(*at) == Ground::Floor)
}

/// A draft may have things where there is no floor yet. A level's are only decoration.
fn with(board: &BoardView<'_>, tiles: &[Tile]) -> Option<String> {
    let counts = |at: &Square| board.cursor().is_some() || board.ground(*at) == Ground::Floor;
    stretches((board.size().squares().filter(counts)).filter(|at| tiles.contains(&board.tile(*at))))
}

fn beside(board: &BoardView<'_>, square: Square) -> String {
    list(
        [
            Direction::Up,
            Direction::Down,
            Direction::Left,
            Direction::Right,
        ]
        .map(|way| {
            let there = board.size().neighbour(square, way);
            let thing = there.map_or_else(|| Tile::Wall.words(), |there| content(board, there));
            t!("say-thing-beside", way, thing)
        }),
    )
}

fn content(board: &BoardView<'_>, square: Square) -> String {
    match (board.ground(square), board.tile(square)) {
        (Ground::Outside, Tile::Floor) => t!("say-outside"),
        (_, Tile::Player) => t!("say-yourself"),
        (_, Tile::PlayerOnGoal) => t!("say-yourself-on-goal"),
        (_, tile) => tile.words(),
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
    list(runs.map(|run| {
        t!(
            "say-run",
            squares = span(run, &name),
            thing = content(board, run[0])
        )
    }))
}

/// `B2 to F2, B3, D3`, row by row, unless there are no `squares`.
pub(crate) fn stretches(squares: impl IntoIterator<Item = Square>) -> Option<String> {
    let mut squares = Vec::from_iter(squares);
    squares.sort();
    let runs = squares.chunk_by(|a, b| a.y() == b.y() && a.x() + 1 == b.x());
    // Two squares are as quickly named as spanned.
    let mut runs = runs.flat_map(|run| run.chunks(if run.len() > 2 { run.len() } else { 1 }));
    let named = runs.by_ref().take(MOST_NAMED);
    let named = list(named.map(|run| span(run, |square| SquareName(square).to_string())));
    match runs.map(<[Square]>::len).sum::<usize>() {
        0 => Some(named).filter(|named| !named.is_empty()),
        count => Some(list([named, t!("join-more", count)])),
    }
}

fn span(run: &[Square], name: impl Fn(Square) -> String) -> String {
    match *run {
        [first, .., last] => t!("say-span", first = name(first), last = name(last)),
        _ => run.iter().map(|only| name(*only)).collect(),
    }
}
