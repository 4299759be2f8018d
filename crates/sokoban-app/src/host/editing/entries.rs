//! Between a level of a file and the editor's draft of it.

use sokoban_core::{Board, Draft, Level, Metric, Moves, Tile};
use sokoban_format::{Collection, Entry, Error, Format, MoveList};
use sokoban_store::{LevelText, StoredDraft, Words};

/// What there is to edit of `entry`. Only a board that is too large gives nothing.
pub(super) fn text_of(entry: &Entry) -> Result<LevelText, Error> {
    let mut board = match entry.board().cloned().or_else(|| legible_board(entry)) {
        Some(board) => Draft::from(board),
        None => Draft::from(&entry.to_level()?),
    };
    board.trim();
    let words = Words {
        title: entry.title().unwrap_or_default().to_owned(),
        author: entry.author().unwrap_or_default().to_owned(),
        notes: entry.notes().to_owned(),
    };
    Ok(LevelText { board, words })
}

/// The rows of a level that holds unknown characters, with floor for those.
fn legible_board(entry: &Entry) -> Option<Board> {
    let bare = entry.clone().with_title("").with_author("").with_notes("");
    let text = Collection::from_iter([bare]).write(Format::Xsb);
    let tile = |sign| Tile::from_char(sign).unwrap_or_default();
    let rows = text.lines().filter(|line| !line.starts_with(';'));
    let rows: Vec<Vec<_>> = rows.map(|row| row.chars().map(tile).collect()).collect();
    Board::from_rows(&rows).ok()
}

/// `old` with what the author changed, and how many of its solutions that outdated.
pub(super) fn revised(old: Option<&Entry>, draft: &StoredDraft) -> (Entry, usize) {
    let (board, now) = (draft.now.board.to_board(), &draft.now.words);
    let (mut entry, began) = match old {
        Some(old) => (old.clone(), draft.began.words.clone()),
        None => (Entry::from(board.clone()), Words::default()),
    };
    if now.title != began.title {
        entry = entry.with_title(&now.title);
    }
    if now.author != began.author {
        entry = entry.with_author(&now.author);
    }
    if now.notes != began.notes {
        entry = entry.with_notes(&now.notes);
    }
    for moves in &draft.copied {
        entry.add_solution("Solution", moves.clone());
    }
    let mut outdated = 0;
    if draft.now.board != draft.began.board {
        entry = entry.with_board(board);
        outdated = review_move_lists(&mut entry, draft.began.board.to_level().ok().as_ref());
    }

    let wins = draft
        .wins
        .iter()
        .filter_map(|win| entry.level().ok()?.verify(win).ok());
    if let Some(win) = wins.min_by(|a, b| Metric::Moves.compare(a.score(), b.score()))
        && entry.solutions().all(|stored| *stored.moves() != win)
    {
        entry.add_solution("Solution", win);
    }
    (entry, outdated)
}

/// Makes saved games of the solutions that no longer win, and counts them.
/// One that still wins is no longer known to be the shortest.
fn review_move_lists(entry: &mut Entry, before: Option<&Level>) -> usize {
    let wins =
        |level: Option<&Level>, moves: &Moves| level.is_some_and(|l| l.verify(moves).is_ok());
    let (lists, mut outdated) = (entry.move_lists().to_vec(), 0);
    entry.retain_move_lists(|_| false);
    for list in lists {
        let title = list.title().unwrap_or_default();
        let renamed = list.moves().and_then(|moves| {
            let title = if wins(entry.level().ok(), moves) {
                title.contains("fewest").then_some("Solution")?
            } else {
                let was_solution = wins(before, moves) || title.starts_with("Solution");
                outdated += usize::from(was_solution);
                was_solution.then_some("Saved game (won an earlier version)")?
            };
            Some(MoveList::new(title, moves.clone()).with_notes(list.notes()))
        });
        entry.add_move_list(renamed.unwrap_or(list));
    }
    outdated
}
