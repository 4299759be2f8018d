//! What the coach says, and what it marks on the board.

use sokoban_core::Game;
use sokoban_play::coach::{Coach, Coaching, Loss, Prospect, Query, Rewind, Showing, Verdict, Wait};
use sokoban_play::counted;

use crate::input::Keymap;
use crate::input::command::{HINT, REWIND, UNDO, VERDICT};
use crate::view::{Mark, Marks, Span};

const HOPELESS: &str = "This level has no solution.";
const NEEDS_A_PUSH: &str =
    "A level that starts solved is won only after a push, and here no push can be put right.";
const THINKING: &str = "Not known yet. Thinking...";

pub(super) fn add_marks(coach: &Coach, coaching: Coaching, marks: &mut Marks<'_>) {
    if let Some(loss) = coach.shown_loss(coaching) {
        marks.add(loss.at_fault(), Mark::Stuck);
    }
    match (coach.showing(), coach.verdict()) {
        (Showing::HintBox, Some(Verdict::Winnable(plan))) => marks.add(plan.next_box(), Mark::Hint),
        (Showing::HintTarget, Some(Verdict::Winnable(plan))) => {
            marks.add(plan.next_leg().map(|push| push.to), Mark::Path);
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
    let hint = keymap.instruction(HINT);
    let is_solved_at_start = game.position().is_solved() && !game.is_won();
    let way_out = match game.score().pushes() {
        0 => HOPELESS.to_owned(),
        _ => format!("{} takes you back.", keymap.name(REWIND)),
    };
    Some(match (waiting_remark(coach), coach.showing()) {
        (Some(waiting), _) => waiting,
        (_, Showing::HintBox) => {
            Span::accent(format!("Move the marked box. {hint} again to see where."))
        }
        (_, Showing::HintTarget) => Span::accent(format!(
            "Take it to the marked square. {hint} again to have it played."
        )),
        (_, Showing::Rewound(rewind)) => rewound(rewind, keymap),
        _ if is_solved_at_start && coach.shown_loss(coaching).is_some() => Span::bad(NEEDS_A_PUSH),
        _ if coach.shows_verdict(coaching) => verdict_in_words(coach, &way_out, keymap),
        _ => Span::bad(lost(coach.shown_loss(coaching)?, &way_out)),
    })
}

/// What the player is waiting for, if anything.
pub(super) fn waiting_remark(coach: &Coach) -> Option<Span> {
    let what = match coach.wait()? {
        Wait::For(Query::Verdict) => THINKING.to_owned(),
        Wait::For(Query::Hint | Query::PlayOut) => "Looking for a good way on...".to_owned(),
        Wait::For(Query::Rewind) => "Looking for the last position that can be won...".to_owned(),
        Wait::Shortening(metric) => format!("Looking for a solution with fewer {metric}..."),
    };
    let Some(progress) = coach
        .progress()
        .filter(|progress| progress.elapsed().as_secs() > 0)
    else {
        return Some(Span::quiet(what));
    };
    let found = match (progress.best(), coach.wait()) {
        (Some(best), Some(Wait::Shortening(_))) => format!("{best} so far"),
        _ => counted(progress.positions() as usize, "position"),
    };
    Some(Span::quiet(format!(
        "{what} {} s, {found}",
        progress.elapsed().as_secs()
    )))
}

fn verdict_in_words(coach: &Coach, way_out: &str, keymap: &Keymap) -> Span {
    match coach.verdict() {
        None => Span::quiet(THINKING),
        Some(Verdict::Winnable(_)) => Span::good("You can still win."),
        Some(Verdict::Lost(loss)) => {
            Span::bad(format!("You cannot win from here. {}", lost(loss, way_out)))
        }
        Some(Verdict::Unknown) => Span::plain(format!(
            "Not known: the search found no solution and no proof that there is none. {} keeps trying.",
            keymap.name(VERDICT)
        )),
    }
}

fn lost(loss: &Loss, way_out: &str) -> String {
    let mut reason = match loss {
        Loss::Plain(deadlock) | Loss::Deep(deadlock) => match deadlock.boxes().len() {
            2.. => deadlock.to_string().replace("this box", "these boxes"),
            _ => deadlock.to_string(),
        },
        Loss::Searched => "no one box is to blame: only a full search proves it".to_owned(),
    };
    if let Some(first) = reason.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    format!("{reason}. {way_out}")
}

fn rewound(rewind: &Rewind, keymap: &Keymap) -> Span {
    let (news, prospect): (fn(String) -> Span, _) =
        match (rewind.prospect, rewind.undone, rewind.losing_push) {
            (Prospect::Lost, ..) => {
                return Span::bad(HOPELESS);
            }
            (Prospect::Winnable, 0, _) => {
                return Span::good("You can still win: there is nothing to take back.");
            }
            (Prospect::Unknown, 0, _) => {
                return Span::plain(
                    "Every position so far stays unknown, so nothing was taken back.",
                );
            }
            (Prospect::Winnable, _, Some(_)) => {
                (Span::good, "You can win from here; the marked push lost.")
            }
            (Prospect::Winnable, _, None) => (
                Span::plain,
                "You can win from here; some later positions stay unknown.",
            ),
            (Prospect::Unknown, ..) => (
                Span::plain,
                "After the marked push it is lost; the positions before it stay unknown.",
            ),
        };
    let (pushes, undo) = (counted(rewind.undone, "push"), keymap.name(UNDO));
    news(format!("Back {pushes}. {prospect} {undo} undoes this."))
}
