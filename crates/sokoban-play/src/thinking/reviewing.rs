//! Finding the better way that a solution is reviewed against.
//!
//! The best solution often does everything in another order, which shows only that the whole is
//! longer. So short windows are optimized one by one, and the best of their gains put together.

use std::ops::Range;
use std::time::Duration;

use sokoban_core::{Level, Metric, Move, Moves};
use sokoban_solver::{Optimizer, Options};

use super::Worked;
use crate::workshop::{Review, State};

/// For all the windows together.
const WINDOWS_TIME: Duration = Duration::from_secs(3);
/// For the whole, which is tried only if no window gains.
const WHOLE_TIME: Duration = Duration::from_secs(2);
/// The pushes of the wider windows: about a quarter of all, within these.
const WIDTHS: Range<usize> = 6..40;
/// A very long solution gets wider windows rather than more.
const MOST_WINDOWS: usize = 60;

/// Other moves for a stretch.
struct Shortcut {
    own: Range<usize>,
    moves: Vec<Move>,
}

pub(super) fn better_way(level: &Level, own: &Moves, options: &Options) -> Option<Worked> {
    let (start, optimizer) = (level.start(), Optimizer::new(Metric::Moves));
    let windows = windows(own.score().pushes());
    let share = (options.clone()).time_limit(WINDOWS_TIME / windows.len().max(1) as u32);
    let mut shortcuts = Vec::new();
    for window in windows {
        let found = optimizer
            .clone()
            .pushes(window)
            .run(&start, own, &share)
            .ok()?;
        if found.moves().len() < own.len() {
            let stretches = Review::new(level, own, found.moves()).stretches.into_iter();
            shortcuts.extend(stretches.filter(|it| it.cost() > 0).map(|it| Shortcut {
                moves: found.moves()[it.other].to_vec(),
                own: it.own,
            }));
        }
    }
    if !shortcuts.is_empty() {
        return Some(Worked::Ended(
            Some(with_best_of(shortcuts, own)),
            State::Open,
        ));
    }
    let whole = optimizer
        .run(&start, own, &options.clone().time_limit(WHOLE_TIME))
        .ok()?;
    let state = if whole.is_best() {
        State::Proved
    } else {
        State::Open
    };
    Some(Worked::Ended(Some(whole.into_moves()), state))
}

/// Narrow ones and wide ones, each overlapping the next by half.
fn windows(pushes: usize) -> Vec<Range<usize>> {
    let wide = (pushes / 4).clamp(WIDTHS.start, WIDTHS.end);
    let of_width = |width: usize| {
        let stride = (width / 2).max(pushes.div_ceil(MOST_WINDOWS)).max(1);
        (0..pushes)
            .step_by(stride)
            .map(move |first| first..first + 2 * stride)
    };
    [wide / 3, wide].into_iter().flat_map(of_width).collect()
}

/// `own` with the shortcuts that do not overlap and save most, and of those the briefest.
fn with_best_of(mut shortcuts: Vec<Shortcut>, own: &Moves) -> Moves {
    shortcuts.sort_by_key(|it| it.own.end);
    let ending_by = |place: usize| shortcuts.partition_point(|it| it.own.end <= place);
    // The moves saved, and less the moves replaced, with only so many of the shortcuts.
    let mut best = vec![(0, 0)];
    for (index, it) in shortcuts.iter().enumerate() {
        let (saved, spared) = best[ending_by(it.own.start)];
        let with_it = (
            saved + it.own.len() - it.moves.len(),
            spared - it.own.len() as isize,
        );
        best.push(with_it.max(best[index]));
    }
    let (mut moves, mut left) = (own.to_vec(), shortcuts.len());
    while let Some(last) = shortcuts[..left].last() {
        if best[left] == best[left - 1] {
            left -= 1;
        } else {
            moves.splice(last.own.clone(), last.moves.iter().copied());
            left = ending_by(last.own.start);
        }
    }
    moves.into()
}
