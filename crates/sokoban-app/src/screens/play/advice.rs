//! What the coach says, and what it marks on the board.

use sokoban_core::{Direction, Game};
use sokoban_play::coach::{
    Coach, Coaching, Degree, Hint, Loss, Prospect, Purpose, Query, Rewind, Showing, Verdict,
};
use sokoban_solver::DeadlockKind;

use crate::context::Env;
use crate::input::Keymap;
use crate::input::command::{HINT, IDEA, REWIND, UNDO, VERDICT};
use crate::screens::ideas::{Naming, Thing};
use crate::view::{Mark, Marks, Span, Tone, Turning};
use crate::words::{sentences, t};

pub(super) fn add_marks(coach: &Coach, env: &Env, turning: Turning, marks: &mut Marks<'_>) {
    if let Some(loss) = coach.shown_loss(env.settings.coach) {
        marks.add(loss.at_fault(), Mark::Stuck);
    }
    let naming = Naming::on_screen(env, turning);
    match (coach.showing(), coach.verdict()) {
        (Showing::Idea(index), _) => {
            let idea = coach.ideas().get(*index).into_iter();
            for (square, mark) in idea.flat_map(|idea| naming.marks(&idea.into())) {
                marks.add([square], mark);
            }
        }
        (Showing::Hint(hint), Some(Verdict::Winnable(plan))) => {
            let leg = || {
                plan.next_leg()
                    .filter(|_| hint.degree == Degree::Square)
                    .map(|push| push.to)
            };
            // The way would cover the squares that a held box can reach.
            if marks.destinations.is_none() {
                marks.add(leg(), Mark::Path);
            }
            if let (
                Naming::Marks,
                Some(Purpose::FillsBefore(at) | Purpose::ParksUntil(at) | Purpose::MakesWay(at)),
            ) = (naming, hint.purpose)
            {
                marks.add([at], Mark::Star);
            }
            marks.add(plan.next_box(), Mark::Hint);
            marks.add(leg().last(), Mark::HintTarget);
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
pub(super) fn remark(coach: &Coach, game: &Game, env: &Env, turning: Turning) -> Option<Span> {
    let (coaching, keymap) = (env.settings.coach, &env.keymap);
    let is_solved_at_start = game.position().is_solved() && !game.is_won();
    let way_out = match game.score().pushes() {
        0 => t!("coach-hopeless"),
        _ => t!("coach-way-out", key = keymap.name(REWIND)),
    };
    let can_ask_again = coach.can_show_why() && coaching != Coaching::Never;
    let why = can_ask_again.then(|| t!("coach-show-why", key = keymap.name(VERDICT)));
    Some(
        match (waiting_remark(coach), coach.showing(), coach.verdict()) {
            (Some(waiting), ..) => waiting,
            (_, Showing::Idea(index), _) => idea(coach, *index, env, turning),
            (_, Showing::Hint(given), _) => hint(*given, env, turning),
            (_, Showing::Rewound(rewind), _) => rewound(rewind, keymap),
            _ if is_solved_at_start && coach.says_lost(coaching) => {
                Span::bad(t!("coach-needs-push"))
            }
            _ if !coach.shows_verdict(coaching) => Span::bad(sentences([
                Some(lost(coach.shown_loss(coaching)?, game)),
                Some(way_out),
            ])),
            (.., None) => Span::quiet(t!("coach-thinking")),
            (.., Some(Verdict::Winnable(_))) => Span::good(t!("coach-winnable")),
            (.., Some(Verdict::Lost(loss))) => Span::bad(sentences([
                Some(t!("coach-lost")),
                Some(lost(loss, game)),
                Some(way_out),
                why,
            ])),
            (.., Some(Verdict::Unknown)) => {
                Span::plain(t!("coach-unknown", key = keymap.name(VERDICT)))
            }
        },
    )
}

pub(super) fn waiting_remark(coach: &Coach) -> Option<Span> {
    let what = match coach.wait()? {
        Query::Verdict | Query::Why => t!("coach-thinking"),
        Query::Idea => t!("coach-seeking-idea"),
        Query::Hint | Query::PlayOut => t!("coach-seeking-way"),
        Query::Rewind => t!("coach-seeking-back"),
    };
    let so_far = coach.progress().and_then(|progress| {
        let seconds = Some(progress.elapsed().as_secs()).filter(|seconds| *seconds > 0)?;
        Some(t!("coach-positions", count = progress.positions(), seconds))
    });
    Some(Span::quiet(sentences([Some(what), so_far])))
}

fn idea(coach: &Coach, index: usize, env: &Env, turning: Turning) -> Span {
    let Some(idea) = coach.ideas().get(index) else {
        return Span::plain(t!("idea-none", key = env.keymap.name(HINT)));
    };
    let (count, key) = (coach.ideas().len(), env.keymap.name(IDEA));
    Span::accent(sentences([
        (count > 1).then(|| t!("idea-number", number = index + 1, count)),
        Some(Naming::on_screen(env, turning).sentence(&idea.into(), idea.is_proved())),
        (index + 1 < count).then(|| t!("idea-more", key)),
    ]))
}

fn hint(Hint { degree, purpose }: Hint, env: &Env, turning: Turning) -> Span {
    let (naming, key) = (Naming::on_screen(env, turning), env.keymap.name(HINT));
    let what = match (degree, purpose) {
        (Degree::Box, Some(_)) => t!("coach-hint-box"),
        (Degree::Box, None) => t!("coach-hint-only-box"),
        (Degree::Square, Some(_)) => t!("coach-hint-square"),
        (Degree::Square, None) => t!("coach-hint-only-square"),
    };
    let goal = |at| naming.name(Thing::Goal, &[at]);
    let why = purpose.map(|purpose| match purpose {
        Purpose::FillsBefore(at) => t!("purpose-fills-before", goal = goal(at)),
        Purpose::Fills => t!("purpose-fills"),
        Purpose::Opens(side) => match turning.shown_direction(side) {
            Direction::Left => t!("purpose-opens-left"),
            Direction::Right => t!("purpose-opens-right"),
            Direction::Up => t!("purpose-opens-up"),
            Direction::Down => t!("purpose-opens-down"),
        },
        Purpose::ParksUntil(at) => t!("purpose-parks", goal = goal(at)),
        Purpose::MakesWay(at) => t!("purpose-makes-way", it = naming.name(Thing::Box, &[at])),
        Purpose::Turns => t!("purpose-turns"),
        Purpose::Readies => t!("purpose-readies"),
    });
    let more = match degree {
        Degree::Box => t!("coach-hint-where", key),
        Degree::Square => t!("coach-hint-play", key),
    };
    let price = purpose.is_none().then(|| t!("coach-hint-price"));
    Span::accent(sentences([Some(what), why, Some(more), price]))
}

fn lost(loss: &Loss, game: &Game) -> String {
    let deadlock = match loss {
        Loss::Plain(deadlock) | Loss::Deep(deadlock) => deadlock,
        Loss::Searched => return String::new(),
        Loss::Traced(boxes) => {
            return match boxes.len() {
                0 => t!("lost-by-search"),
                1 => t!("lost-dead-square", count = 1_usize),
                count if count < game.level().box_count() => t!("lost-by-few", count),
                _ => t!("lost-by-all"),
            };
        }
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
