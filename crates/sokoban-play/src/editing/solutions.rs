//! What becomes of a level's stored moves when its board changes.

use sokoban_core::{Draft, Level, Orientation};
use sokoban_format::{Entry, MoveList};

/// Heads the title of a solution for as long as it does not win.
const OUTDATED: &str = "Saved game (won an earlier version)";
const PLAIN_TITLE: &str = "Solution";
/// Ends a title that claims a record which the board as it is may not allow.
const ONCE: &str = "in an earlier version";

/// Whether `title` says that no solution of the level has fewer moves.
pub fn claims_fewest_moves(title: &str) -> bool {
    title.contains("fewest moves") && !title.ends_with(ONCE)
}

/// `entry`, whose board is `old`, with the board `new`. Its move lists turn as the board did.
pub(super) fn redrawn(entry: &Entry, old: &Draft, new: &Draft) -> Entry {
    let mut redrawn = entry.clone().with_board(new.to_board());
    let (level, turn) = (redrawn.to_level().ok(), likeliest_turn(old, new));
    let is_same_puzzle = old.turned(turn) == *new;
    redrawn.retain_move_lists(|_| false);
    for list in entry.move_lists() {
        let title = list.title().unwrap_or_default();
        let own_title = title.strip_prefix(OUTDATED).map(str::trim_start);
        let was_solution = own_title.is_some() || wins(entry.level().ok(), list);
        // A part may have been turned, or the whole while the solution did not win.
        let turns = [turn]
            .into_iter()
            .chain(Orientation::ALL.into_iter().filter(|_| was_solution));
        let mut turned = turns.map(|turn| list.clone().turned(turn));
        let winner = turned.find(|list| wins(level.as_ref(), list));

        let title = own_title.map_or(title, |own| if own.is_empty() { PLAIN_TITLE } else { own });
        let is_boast = title.contains("fewest") && !title.ends_with(ONCE);
        redrawn.add_move_list(match winner {
            Some(list) if is_boast && !is_same_puzzle => list.with_title(format!("{title} {ONCE}")),
            Some(list) => list.with_title(title),
            None if !was_solution => list.clone().turned(turn),
            None => {
                let title = if title == PLAIN_TITLE { "" } else { title };
                (list.clone().turned(turn)).with_title(format!("{OUTDATED} {title}"))
            }
        });
    }
    redrawn
}

/// How many of its move lists won an earlier version, and not this one.
pub(super) fn outdated(entry: &Entry) -> usize {
    let titles = entry.move_lists().iter().filter_map(MoveList::title);
    titles.filter(|title| title.starts_with(OUTDATED)).count()
}

fn wins(level: Option<&Level>, list: &MoveList) -> bool {
    level.is_some_and(|level| {
        let mut alone = Entry::new(level.clone());
        alone.add_move_list(list.clone());
        alone.solutions().chain(alone.reverse_solutions()).count() > 0
    })
}

/// The turn of `old` that leaves the fewest squares different from `new`. No turn wins a tie.
fn likeliest_turn(old: &Draft, new: &Draft) -> Orientation {
    let differences = |turn: &Orientation| {
        let turned = old.turned(*turn);
        let missed = |a: &Draft, b: &Draft| {
            let squares = a.size().squares();
            squares.filter(|at| a.tile(*at) != b.tile(*at)).count()
        };
        missed(&turned, new) + missed(new, &turned)
    };
    let least = Orientation::ALL.into_iter().min_by_key(differences);
    least.unwrap_or_default()
}
