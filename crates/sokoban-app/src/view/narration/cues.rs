//! What a few moves did, in a sentence or two.

use sokoban_core::{Blocked, Direction};

use super::board::whereabouts;
use super::square_name::SquareName;
use crate::view::{BoardView, Cue, Text};
use sokoban_play::counted;

/// Of more stretches than this, only the count is told.
const MOST_STRETCHES: usize = 12;

pub(super) fn tell(cues: &[Cue], board: &BoardView<'_>) -> Option<Text> {
    let is_motion = |cue: &&Cue| matches!(cue, Cue::Step(_) | Cue::Push { .. } | Cue::Undo);
    let moves: Vec<_> = cues.iter().filter(is_motion).collect();
    let stretches = moves.chunk_by(|a, b| match (a, b) {
        (Cue::Push { direction: a, .. }, Cue::Push { direction: b, .. }) => a == b,
        (a, b) => a == b,
    });
    let mut sentences: Vec<_> = stretches.filter_map(|cues| stretch(cues, board)).collect();
    if sentences.len() > MOST_STRETCHES {
        sentences = vec![format!("Made {}.", counted(moves.len(), "move"))];
    }
    sentences.extend(cues.iter().filter_map(refusal));
    if !moves.is_empty() || cues.contains(&Cue::Jump) {
        sentences.push(whereabouts(board));
    }
    (!sentences.is_empty()).then(|| Text::new(sentences.join(" ")))
}

/// Steps or pushes in one direction, or undone moves.
fn stretch(cues: &[&Cue], board: &BoardView<'_>) -> Option<String> {
    let way = |direction: Direction| match cues.len() {
        1 => direction.to_string(),
        count => format!("{direction} {count}"),
    };
    Some(match **cues.last()? {
        Cue::Step(direction) => format!("Walked {}.", way(direction)),
        Cue::Push {
            direction,
            to,
            is_pull,
        } => {
            let verb = if is_pull { "Pulled" } else { "Pushed" };
            let goal = if board.square(to).goal {
                ", a goal"
            } else {
                ""
            };
            format!(
                "{verb} a box {} to {}{goal}.",
                way(direction),
                SquareName(to)
            )
        }
        _ => format!("Took back {}.", counted(cues.len(), "move")),
    })
}

fn refusal(cue: &Cue) -> Option<String> {
    let Cue::Refused {
        direction,
        is_push,
        cause,
    } = *cue
    else {
        return None;
    };
    Some(match (is_push, cause) {
        (_, Blocked::NoBox) => format!("Cannot pull {direction}: {cause}."),
        (false, Blocked::Box) => format!("Cannot go {direction}: a box is in the way."),
        (true, Blocked::Wall) => format!("Cannot push {direction}: a wall is behind the box."),
        (true, _) => format!("Cannot push {direction}: {cause}."),
        (false, _) => format!("Cannot go {direction}: {cause}."),
    })
}
