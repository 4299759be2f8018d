//! The changes that are tried on a tour.

use super::{Grain, Haul, Tour};
use crate::meter::{Meter, Metered};
use crate::space::{Bits, Spot};

/// How many hauls a change may reach across. The work of trying one grows with it.
const MAX_SPAN: usize = 100;
/// How many hauls in a row may be made at another time together.
const MAX_GROUP: usize = 6;
/// How many of the changes that promise most are played, for each haul.
const TIMES_TRIED: usize = 2;
const PLACES_TRIED: usize = 4;
/// Another round follows one that saved more than one move in so many.
const WORTH_A_ROUND: u32 = 100;

impl<B: Bits> Tour<'_, B> {
    /// Tries each kind of change at each haul, until a round saves too little.
    pub(super) fn improve(&mut self, grain: Grain, meter: &mut Meter) -> Metered {
        let changes = [
            Self::reorder,
            Self::join,
            Self::reroute,
            Self::repark,
            Self::swap_boxes,
        ];
        let changes = if grain == Grain::Box {
            &changes[..]
        } else {
            &changes[..1]
        };
        loop {
            let before = self.moves();
            for change in changes {
                let mut index = 0;
                while index < self.hauls.len() {
                    index += usize::from(!change(self, index, meter)?);
                }
            }
            if before - self.moves() <= before / WORTH_A_ROUND {
                return Ok(());
            }
        }
    }

    fn moves(&self) -> u32 {
        self.stages.iter().map(|stage| stage.moves).sum()
    }

    /// Finds the best way for one haul.
    fn reroute(&mut self, index: usize, meter: &mut Meter) -> Metered<bool> {
        let Haul { from, to, .. } = self.hauls[index];
        Ok(
            from != to
                && self.try_change(index..index + 1, vec![Haul::between(from, to)], meter)?,
        )
    }

    /// The next haul of the box that this one moves.
    fn sequel(&self, index: usize) -> Option<usize> {
        let mut later = (index + 1..self.hauls.len()).take(MAX_SPAN);
        later.find(|later| self.hauls[*later].from == self.hauls[index].to)
    }

    /// Takes a box all the way in one go, at the time of either haul, or in place of the next box.
    fn join(&mut self, first: usize, meter: &mut Meter) -> Metered<bool> {
        let Some(last) = self.sequel(first) else {
            return Ok(false);
        };
        let (from, to) = (self.hauls[first].from, self.hauls[last].to);
        let between = &self.hauls[first + 1..last];
        let direct = &[Haul::between(from, to)][..usize::from(from != to)];
        let mut options = vec![[between, direct].concat()];
        if !between.is_empty() {
            options.push([direct, between].concat());
        }
        // The box was moved because it was in another's way, so it may as well do that one's job.
        let is_blocked = |haul: &Haul| {
            haul.pushes
                .iter()
                .any(|push| [push.to(self.floor), push.stand(self.floor)].contains(&from))
        };
        if let Some(blocked) = between.iter().position(is_blocked) {
            let mut swapped = between.to_vec();
            swapped[blocked] = Haul::between(from, between[blocked].to);
            swapped.push(Haul::between(between[blocked].from, to));
            swapped.retain(|haul| haul.from != haul.to || !haul.pushes.is_empty());
            options.push(swapped);
        }
        for hauls in options {
            if self.try_change(first..last + 1, hauls, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Lets a box wait for its next haul on a square that is less out of the way.
    fn repark(&mut self, first: usize, meter: &mut Meter) -> Metered<bool> {
        let Some(last) = self.sequel(first).filter(|last| *last > first + 1) else {
            return Ok(false);
        };
        let (from, old, to) = (
            self.hauls[first].from,
            self.hauls[first].to,
            self.hauls[last].to,
        );
        let mut places = B::of(&self.driver.terrain.live) - &self.stages[first].boxes;
        for push in self.hauls[first + 1..last]
            .iter()
            .flat_map(|haul| haul.pushes.iter())
        {
            places.remove(push.to(self.floor));
            places.remove(push.stand(self.floor));
        }
        places.remove(to);
        let anchors = [
            from,
            to,
            self.hauls[first + 1].start(self.floor),
            self.hauls[last - 1].end(),
        ];
        let mut detour = |place: Spot| -> Metered<i32> {
            anchors
                .iter()
                .map(|anchor| self.driver.distance(*anchor, place, meter))
                .sum()
        };
        let (now, mut better) = (detour(old)?, Vec::new());
        for place in places.iter() {
            better.extend(Some((detour(place)?, place)).filter(|(detour, _)| *detour < now));
        }
        meter.spend(places.len() / 4)?;
        better.sort_unstable();
        // The very best are often in the way, so some that gain less are tried too.
        for (_, place) in better
            .iter()
            .step_by(better.len().div_ceil(PLACES_TRIED).max(1))
        {
            let mut hauls = self.hauls[first..=last].to_vec();
            (hauls[0], hauls[last - first]) =
                (Haul::between(from, *place), Haul::between(*place, to));
            if self.try_change(first..last + 1, hauls, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes a few hauls in a row earlier or later, when the player is near them anyway.
    fn reorder(&mut self, first: usize, meter: &mut Meter) -> Metered<bool> {
        let count = self.hauls.len();
        for end in first + 1..=(first + MAX_GROUP).min(count) {
            let (start, finish) = (
                self.hauls[first].start(self.floor),
                self.hauls[end - 1].end(),
            );
            let freed = self.gap(first, first, meter)? + self.gap(end, end, meter)?
                - self.gap(first, end, meter)?;
            let mut places = Vec::new();
            let earlier = (first.saturating_sub(MAX_SPAN)..first).rev();
            let later = end + 1..=(end + MAX_SPAN).min(count);
            let apart = |other: usize| {
                let shares = |haul: &Haul| {
                    [haul.from, haul.to]
                        .iter()
                        .any(|spot| [self.hauls[other].from, self.hauls[other].to].contains(spot))
                };
                !self.hauls[first..end].iter().any(shares)
            };
            let times: Vec<_> = (earlier.take_while(|time| apart(*time)))
                .chain(later.take_while(|time| apart(time - 1)))
                .collect();
            meter.spend(1 + times.len())?;
            for time in times {
                let (player, next) = (
                    self.player_before(time),
                    self.hauls.get(time).map(|haul| haul.start(self.floor)),
                );
                let onward =
                    next.map_or(Ok(0), |next| self.driver.distance(finish, next, meter))?;
                let cost = self.driver.distance(start, player, meter)? + onward
                    - self.gap(time, time, meter)?;
                places.extend((cost < freed).then_some((cost, time.abs_diff(first), time)));
            }
            places.sort_unstable();
            for (.., time) in places.into_iter().take(TIMES_TRIED) {
                let (range, split) = if time < first {
                    (time..end, first)
                } else {
                    (first..time, end)
                };
                let hauls = [
                    &self.hauls[split..range.end],
                    &self.hauls[range.start..split],
                ]
                .concat();
                if self.try_change(range, hauls, meter)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Lets two hauls trade their boxes.
    fn swap_boxes(&mut self, first: usize, meter: &mut Meter) -> Metered<bool> {
        let mut partners = Vec::new();
        for last in (first + 1..self.hauls.len()).take(MAX_SPAN) {
            let mut cost = |time: usize, source: usize| -> Metered<i32> {
                let (player, from) = (self.player_before(time), self.hauls[source].from);
                Ok(self.driver.distance(from, player, meter)?
                    + self.driver.distance(from, self.hauls[time].to, meter)?)
            };
            let extra =
                cost(first, last)? + cost(last, first)? - cost(first, first)? - cost(last, last)?;
            partners.extend(
                (extra < 0 && self.stages[first].boxes.contains(self.hauls[last].from))
                    .then_some((extra, last)),
            );
            meter.spend(1)?;
        }
        partners.sort_unstable();
        for (_, last) in partners.into_iter().take(TIMES_TRIED) {
            let mut hauls = self.hauls[first..=last].to_vec();
            let (one, other) = (&self.hauls[first], &self.hauls[last]);
            (hauls[0], hauls[last - first]) = (
                Haul::between(other.from, one.to),
                Haul::between(one.from, other.to),
            );
            if self.try_change(first..last + 1, hauls, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn player_before(&self, time: usize) -> Spot {
        self.stages
            .get(time)
            .map_or(self.hauls[self.hauls.len() - 1].end(), |stage| stage.player)
    }

    /// The walk on the empty floor from where the player is at `time` to the haul `next`.
    fn gap(&mut self, time: usize, next: usize, meter: &mut Meter) -> Metered<i32> {
        let (player, next) = (
            self.player_before(time),
            self.hauls.get(next).map(|haul| haul.start(self.floor)),
        );
        next.map_or(Ok(0), |next| self.driver.distance(next, player, meter))
    }
}
