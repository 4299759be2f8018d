//! Leading tabs, which are an indent unless an editor put them for the spaces of some rows.

use sokoban_core::{Board, Level};

const TAB: &str = "        ";

/// `rows` with spaces for their leading tabs, if they differ in those and could then fit a board.
pub(crate) fn widened(rows: &str) -> Option<String> {
    if !rows.contains('\t') {
        return None;
    }
    let most = usize::from(Board::MAX_SIDE);
    let tabs = |row: &str| row.len() - row.trim_start_matches('\t').len();
    let counts = rows.lines().map(tabs);
    let (least, widest) = (counts.clone().min()?, counts.clone().max()?);
    let widen = |row| format!("{}{}\n", TAB.repeat(tabs(row)), &row[tabs(row)..]);
    let fits = widest * TAB.len() <= most && counts.count() <= most;
    (least < widest && fits).then(|| rows.lines().map(widen).collect())
}

/// Whether walls surround the playing area, which shows that the rows line up.
pub(crate) fn lines_up(board: &Board) -> bool {
    let (right, bottom) = (board.size().width(), board.size().height());
    Level::new(board).is_ok_and(|level| {
        (level.floor()).all(|s| (1..right - 1).contains(&s.x()) && (1..bottom - 1).contains(&s.y()))
    })
}
