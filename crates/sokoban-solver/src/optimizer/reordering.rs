//! The vicinity in which some pushes are made earlier or later than they were.

use super::shortest::{Stretch, states_along};
use super::vicinity::Vicinity;
use crate::Limit;
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Floor, Set};

/// How many runs a group of pushes may be carried past. The vicinity grows with it.
const MAX_CARRY: usize = 100;

/// Adds the arrangements that arise when a group of up to `max_runs`
/// runs is moved to another time. A *run* is pushes of one box in a row.
pub(super) fn collect(
    floor: &Floor,
    stretch: &Stretch,
    max_runs: usize,
    vicinity: &mut Vicinity,
    meter: &mut Meter,
) -> Metered {
    let pushes = stretch.pushes;
    if pushes.len() * floor.spots() / 8 > vicinity.memory {
        return Err(Limit::Memory);
    }
    let line: Vec<Set> = states_along(floor, stretch.start, pushes)
        .map(|state| state.boxes)
        .collect();

    let is_seam = |time: &usize| {
        *time == 0 || *time == pushes.len() || pushes[time - 1].to(floor) != pushes[*time].from()
    };
    let seams: Vec<usize> = (0..line.len()).filter(is_seam).collect();

    for (first, &begin) in seams.iter().enumerate() {
        for (last, &end) in seams.iter().enumerate().skip(first + 1).take(max_runs) {
            let earliest = seams[first.saturating_sub(MAX_CARRY)];
            let latest = seams[(last + MAX_CARRY).min(seams.len() - 1)];
            let group = &line[begin..=end];
            let earlier = (earliest..begin)
                .rev()
                .map(|time| (&line[time], is_seam(&time)));
            carry(group, &line[begin], &line[end], earlier, vicinity, meter)?;
            let later = (end + 1..=latest).map(|time| (&line[time], is_seam(&time)));
            carry(group, &line[end], &line[begin], later, vicinity, meter)?;
        }
    }
    Ok(())
}

/// Makes the change from `near` to `far` in each of `others`, for as long as it fits. Where
/// the other is at a seam, every step of the `group` between the two is made there as well.
fn carry<'a>(
    group: &[Set],
    near: &Set,
    far: &Set,
    others: impl Iterator<Item = (&'a Set, bool)>,
    vicinity: &mut Vicinity,
    meter: &mut Meter,
) -> Metered {
    let transplant = |step: &Set, other: &Set| {
        let (taken, put) = (near - step, step - near);
        (taken.is_subset(other) && !put.intersects(other)).then(|| (other - &taken) | &put)
    };
    for (other, is_seam) in others {
        let Some(changed) = transplant(far, other) else {
            break;
        };
        vicinity.add(changed, meter)?;
        if is_seam {
            for partly in group.iter().filter_map(|step| transplant(step, other)) {
                vicinity.add(partly, meter)?;
            }
        }
    }
    Ok(())
}
