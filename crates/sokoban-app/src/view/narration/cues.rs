//! What some moves did: which box went where, and where the player is now.

use sokoban_core::{Blocked, Square};

use super::board::{box_squares, player, standing, stretches};
use super::square_name::SquareName;
use crate::view::{BoardView, Cue, Text};
use crate::words::{sentences, t};

/// Of more boxes than this, only the count is told.
const MOST_BOXES: usize = 6;

/// One box's way, however it turned.
struct Haul {
    from: Square,
    to: Square,
}

/// The boxes were on the squares `before` when it last spoke.
pub(super) fn tell(
    cues: &[Cue],
    board: &BoardView<'_>,
    before: &[Square],
    is_terse: bool,
) -> Option<Text> {
    let undone = cues.iter().filter(|cue| **cue == Cue::Undo).count();
    let is_leap = undone > 0 || cues.contains(&Cue::Jump);
    let has_moved = is_leap
        || cues
            .iter()
            .any(|cue| matches!(cue, Cue::Step(_) | Cue::Push { .. }));
    let mut news = vec![(undone > 0 && !is_terse).then(|| t!("say-undone", undone))];
    if has_moved {
        let now = box_squares(board);
        let only_in = |a: &[Square], b: &[Square]| {
            Vec::from_iter(a.iter().copied().filter(|at| b.binary_search(at).is_err()))
        };
        let (left, reached) = (only_in(before, &now), only_in(&now, before));
        let hauls = match (&left[..], &reached[..]) {
            _ if !is_leap => hauls(cues, board),
            (&[from], &[to]) => vec![Haul { from, to }],
            _ => Vec::new(),
        };
        match (hauls.len(), reached.len()) {
            (1..=MOST_BOXES, _) => {
                news.extend(hauls.iter().map(|haul| Some(haul.words(board, is_terse))))
            }
            (_, count @ MOST_BOXES..) => news.push(Some(t!("say-many-moved", count))),
            _ => news.push(
                stretches(left)
                    .zip(stretches(reached))
                    .map(|(from, to)| t!("say-several-moved", from, to)),
            ),
        }
    }
    news.extend(cues.iter().map(refusal));
    news.push(match (has_moved, is_terse) {
        (false, _) => None,
        (true, false) => standing(board),
        (true, true) => player(board).map(|at| t!("say-you-tersely", square = SquareName(at))),
    });
    Some(Text::new(sentences(news))).filter(|text| !text.is_empty())
}

fn hauls(cues: &[Cue], board: &BoardView<'_>) -> Vec<Haul> {
    let mut hauls = Vec::<Haul>::new();
    for cue in cues {
        if let Cue::Push { direction, to, .. } = *cue
            && let Some(from) = board.size().neighbour(to, direction.opposite())
        {
            match hauls.last_mut().filter(|last| last.to == from) {
                Some(last) => last.to = to,
                None => hauls.push(Haul { from, to }),
            }
        }
    }
    hauls
}

impl Haul {
    fn words(&self, board: &BoardView<'_>, is_terse: bool) -> String {
        let (from, to) = (SquareName(self.from), SquareName(self.to));
        match (is_terse, board.square(self.to).goal) {
            (false, false) => t!("say-haul", from, to),
            (false, true) => t!("say-haul-home", from, to),
            (true, false) => t!("say-haul-tersely", from, to),
            (true, true) => t!("say-haul-home-tersely", from, to),
        }
    }
}

fn refusal(cue: &Cue) -> Option<String> {
    let Cue::Refused {
        direction: way,
        is_push,
        cause,
    } = *cue
    else {
        return None;
    };
    Some(match (is_push, cause) {
        (_, Blocked::NoBox) => t!("say-cannot-pull", way, cause),
        (false, Blocked::Box) => t!("say-box-in-way", way),
        (true, Blocked::Wall) => t!("say-wall-behind", way),
        (true, _) => t!("say-cannot-push", way, cause),
        (false, _) => t!("say-cannot-go", way, cause),
    })
}
