//! What makes a level not worth playing, however it is rated.

use std::collections::HashSet;

use super::atlas::Atlas;
use super::bits::Bits;
use super::room::{Line, State};
use crate::meter::{Meter, Metered};

pub(super) fn is_flawed(
    atlas: &Atlas,
    start: State,
    solution: &[Line],
    meter: &mut Meter,
) -> Metered<bool> {
    Ok(falls_apart(solution)
        || has_idle_box(atlas, start, meter)?
        || yields_to_greed(atlas, start, meter)?)
}

/// Whether some box could stay where it is.
fn has_idle_box(atlas: &Atlas, start: State, meter: &mut Meter) -> Metered<bool> {
    for idle in (start.boxes & atlas.room().goals).iter() {
        if can_win(atlas, start, meter, |_, push| push.from != idle)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether it is enough to push loose boxes towards their nearest empty goals.
fn yields_to_greed(atlas: &Atlas, start: State, meter: &mut Meter) -> Metered<bool> {
    let room = atlas.room();
    can_win(atlas, start, meter, |state, push| {
        let mut near = room.goals - state.boxes;
        while !near.meets(push.from | push.to) {
            near = near.grown() & room.floor;
        }
        !push.from.meets(room.goals | near)
    })
}

/// Whether the allowed pushes alone can win.
fn can_win(
    atlas: &Atlas,
    start: State,
    meter: &mut Meter,
    allows: impl Fn(State, Line) -> bool,
) -> Metered<bool> {
    let (mut seen, mut pending) = (HashSet::new(), vec![start]);
    while let Some(state) = pending.pop() {
        if state.boxes == atlas.room().goals {
            return Ok(true);
        }
        meter.spend(20)?;
        let pushes = atlas
            .room()
            .pushes(state)
            .filter(|push| allows(state, *push));
        let onward = pushes.filter_map(|push| atlas.find(push.moved(state.boxes), push.player()));
        pending.extend(onward.filter(|next| seen.insert(*next)));
    }
    Ok(false)
}

/// Whether the boxes form groups that are dealt with at different times, on different squares.
fn falls_apart(solution: &[Line]) -> bool {
    (1..solution.len()).any(|split| {
        let (before, after) = solution.split_at(split);
        !swept(before).meets(swept(after))
    })
}

/// The squares that boxes stand on in the course of `lines`.
fn swept(lines: &[Line]) -> Bits {
    let squares = |line: &Line| {
        let line = *line;
        let onward = move |here: &Bits| (*here != line.to).then(|| here.step(line.direction));
        std::iter::successors(Some(line.from), onward)
    };
    lines.iter().flat_map(squares).collect()
}

#[cfg(test)]
mod tests {
    use sokoban_core::Level;

    use super::*;
    use crate::generator::room::Frame;

    /// Whether the level falls apart, has an idle box, and yields to greed.
    fn flaws(rows: &[&str]) -> [bool; 3] {
        let level: Level = rows.join("\n").parse().unwrap();
        let (frame, room) = Frame::around(&level).unwrap();
        let position = level.start();
        let start = room.state(
            frame.bits(position.boxes()),
            frame.bits([position.player()]),
        );
        let mut atlas = Atlas::new();
        let meter = &mut Meter::new(&crate::Options::new());
        assert_eq!(atlas.chart(room, 10_000, meter), Ok(true));
        [
            falls_apart(&atlas.solution(start).unwrap()),
            has_idle_box(&atlas, start, meter).unwrap(),
            yields_to_greed(&atlas, start, meter).unwrap(),
        ]
    }

    #[test]
    fn two_straight_pushes_are_separate_and_greedy() {
        assert_eq!(flaws(&["#. $@$ .#"]), [true, false, true]);
    }

    #[test]
    fn a_box_that_can_stay_is_idle() {
        assert_eq!(flaws(&["#*##   #", "#.@$   #"]), [false, true, false]);
    }

    #[test]
    fn a_box_that_must_make_way_is_no_flaw() {
        assert_eq!(flaws(&["#    ###", "#@$ * .#"]), [false; 3]);
    }
}
