//! What the coach says, and what it marks on the board.

use sokoban_core::{Game, Metric};
use sokoban_play::coach::{Coach, Coaching, Loss, Prospect, Query, Rewind, Showing, Verdict, Wait};
use sokoban_solver::DeadlockKind;

use crate::input::Keymap;
use crate::input::command::{HINT, REWIND, UNDO, VERDICT};
use crate::view::{Mark, Marks, Span, Tone};
use crate::words::{sentences, t};

pub(super) fn add_marks(coach: &Coach, coaching: Coaching, marks: &mut Marks<'_>) {
    if let Some(loss) = coach.shown_loss(coaching) {
        marks.add(loss.at_fault(), Mark::Stuck);
    }
    match (coach.showing(), coach.verdict()) {
        (Showing::HintBox, Some(Verdict::Winnable(plan))) => marks.add(plan.next_box(), Mark::Hint),
        (Showing::HintTarget, Some(Verdict::Winnable(plan))) => {
            // The way would cover the squares that a held box can reach.
            if marks.destinations.is_none() {
                marks.add(plan.next_leg().map(|push| push.to), Mark::Path);
            }
            marks.add(plan.next_box(), Mark::Hint);
            marks.add(plan.next_leg().last().map(|push| push.to), Mark::HintTarget);
        }
        (Showing::Rewound(rewind), _) => {
            if let Some(push) = rewind.losing_push {
                marks.add([push.from], Mark::LosingPush(push.direction));
            }
        }
        _ => {}
    }
}

/// What there is to say about the position, if anything.
pub(super) fn remark(
    coach: &Coach,
    game: &Game,
    coaching: Coaching,
    keymap: &Keymap,
) -> Option<Span> {
    let is_solved_at_start = game.position().is_solved() && !game.is_won();
    let way_out = match game.score().pushes() {
        0 => t!("coach-hopeless"),
        _ => t!("coach-way-out", key = keymap.name(REWIND)),
    };
    let key = keymap.name(HINT);
    Some(
        match (waiting_remark(coach), coach.showing(), coach.verdict()) {
            (Some(waiting), ..) => waiting,
            (_, Showing::HintBox, _) => Span::accent(t!("coach-hint-box", key)),
            (_, Showing::HintTarget, _) => Span::accent(t!("coach-hint-square", key)),
            (_, Showing::Rewound(rewind), _) => rewound(rewind, keymap),
            _ if is_solved_at_start && coach.says_lost(coaching) => {
                Span::bad(t!("coach-needs-push"))
            }
            _ if !coach.shows_verdict(coaching) => Span::bad(sentences([
                Some(lost(coach.shown_loss(coaching)?)),
                Some(way_out),
            ])),
            (.., None) => Span::quiet(t!("coach-thinking")),
            (.., Some(Verdict::Winnable(_))) => Span::good(t!("coach-winnable")),
            (.., Some(Verdict::Lost(loss))) => {
                Span::bad(sentences([t!("coach-lost"), lost(loss), way_out].map(Some)))
            }
            (.., Some(Verdict::Unknown)) => {
                Span::plain(t!("coach-unknown", key = keymap.name(VERDICT)))
            }
        },
    )
}

pub(super) fn waiting_remark(coach: &Coach) -> Option<Span> {
    let what = match coach.wait()? {
        Wait::For(Query::Verdict) => t!("coach-thinking"),
        Wait::For(Query::Hint | Query::PlayOut) => t!("coach-seeking-way"),
        Wait::For(Query::Rewind) => t!("coach-seeking-back"),
        Wait::Shortening(Metric::Moves) => t!("coach-seeking-moves"),
        Wait::Shortening(Metric::Pushes) => t!("coach-seeking-pushes"),
    };
    let so_far = coach.progress().and_then(|progress| {
        let seconds = Some(progress.elapsed().as_secs()).filter(|seconds| *seconds > 0)?;
        Some(match (progress.best(), coach.wait()) {
            (Some(best), Some(Wait::Shortening(_))) => {
                t!("coach-best-so-far", best = best.to_string(), seconds)
            }
            _ => t!("coach-positions", count = progress.positions(), seconds),
        })
    });
    Some(Span::quiet(sentences([Some(what), so_far])))
}

fn lost(loss: &Loss) -> String {
    let (Loss::Plain(deadlock) | Loss::Deep(deadlock)) = loss else {
        return t!("lost-by-search");
    };
    match deadlock.kind() {
        DeadlockKind::DeadSquare => t!("lost-dead-square", count = deadlock.boxes().len()),
        DeadlockKind::Frozen => t!("lost-frozen"),
        DeadlockKind::Corral => t!("lost-corral"),
        DeadlockKind::UnreachableGoal => t!("lost-unreachable-goal"),
        _ => t!("lost-no-matching"),
    }
}

fn rewound(rewind: &Rewind, keymap: &Keymap) -> Span {
    let (tone, prospect) = match (rewind.prospect, rewind.undone, rewind.losing_push) {
        (Prospect::Lost, ..) => return Span::bad(t!("coach-hopeless")),
        (Prospect::Winnable, 0, _) => return Span::good(t!("rewind-needless")),
        (Prospect::Unknown, 0, _) => return Span::plain(t!("rewind-all-unknown")),
        (Prospect::Winnable, _, Some(_)) => (Tone::Good, t!("rewind-blamed")),
        (Prospect::Winnable, _, None) => (Tone::Plain, t!("rewind-winnable")),
        (Prospect::Unknown, ..) => (Tone::Plain, t!("rewind-unknown")),
    };
    Span::new(
        t!(
            "rewind-done",
            count = rewind.undone,
            key = keymap.name(UNDO),
            prospect
        ),
        tone,
    )
}
