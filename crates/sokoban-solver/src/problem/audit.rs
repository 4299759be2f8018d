//! A deeper look at a position where a search is stuck, for a few boxes that lose on their own.
//!
//! It plays an easier game: with only some of the boxes, each of which leaves the floor as soon
//! as it has a way to a target. Whatever loses that game loses the real one.

use hashbrown::HashMap;

use super::{Tools, pi_corral};
use crate::deadlock::{Frozen, Pattern};
use crate::meter::Metered;
use crate::space::{Bits, Id, Queue, Set, State, Table, Terrain, narrowly};

/// An audit tries the boxes nearest each box in groups of these sizes. Small groups are
/// decided soonest, and give the patterns that come up most.
const GROUP_SIZES: [usize; 3] = [4, 6, 9];
/// The endings that an auditor keeps, which take some 4 MiB.
const MAX_REMEMBERED: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Clears,
    Lost,
    /// Not decided within this many states.
    Open(usize),
}

/// The audits of one search, with their endings so far.
pub(crate) struct Auditor<'a> {
    terrain: &'a Terrain,
    endings: HashMap<State, Ending>,
}

impl<'a> Auditor<'a> {
    pub fn new(terrain: &'a Terrain) -> Self {
        let endings = HashMap::new();
        Self { terrain, endings }
    }

    pub fn memory(&self) -> usize {
        self.endings.capacity() * (size_of::<(State, Ending)>() + self.terrain.floor.spots() / 8)
    }

    /// Looks for a pattern that loses in `state`, in about `states` states, and teaches it to `tools`.
    pub fn audit(
        &mut self,
        state: &State,
        states: usize,
        tools: &mut Tools,
    ) -> Metered<Option<Pattern>> {
        let floor = &*self.terrain.floor;
        if let Some(known) = tools
            .patterns(self.terrain)
            .find(&state.boxes, state.player)
        {
            return Ok(Some(known.clone()));
        }
        let mut stuck = state.clone();
        self.clear_free_boxes(&mut stuck, tools)?;
        let groups = self.groups(&stuck);
        let each = (states / groups.len().isqrt().max(1)).max(16);
        for (index, boxes) in groups.into_iter().enumerate() {
            let mut group = State { boxes, ..*state };
            match self.judge(&group, each, tools)? {
                Ending::Clears if index == 0 => break,
                Ending::Clears | Ending::Open(_) => continue,
                Ending::Lost => {}
            }
            for spot in group.boxes.clone().iter() {
                group.boxes.remove(spot);
                if self.judge(&group, each, tools)? != Ending::Lost {
                    group.boxes.insert(spot);
                }
            }
            let pattern = Pattern {
                area: floor.area(&group),
                boxes: group.boxes.clone(),
            };
            tools.patterns(self.terrain).learn(pattern.clone());
            return Ok(Some(pattern));
        }
        Ok(None)
    }

    /// All the stuck boxes, then those around each corral, then those nearest to each box.
    fn groups(&self, stuck: &State) -> Vec<Set> {
        let floor = &*self.terrain.floor;
        let mut groups = vec![stuck.boxes.clone()];
        let mut add = |group: Set| {
            if !groups.contains(&group) {
                groups.push(group);
            }
        };
        let beyond = &floor.squares - &floor.area(stuck);
        for corral in floor.parts(&beyond - &stuck.boxes) {
            add(floor.around(&corral) & &stuck.boxes);
        }
        for clump in floor
            .parts(beyond)
            .filter(|clump| !clump.is_subset(&stuck.boxes))
        {
            add(clump & &stuck.boxes);
        }
        for size in GROUP_SIZES
            .into_iter()
            .filter(|size| *size < stuck.boxes.len())
        {
            for centre in (&stuck.boxes - &self.terrain.targets).iter() {
                let mut near = floor.set_of([centre]);
                while (&near & &stuck.boxes).len() < size {
                    near |= &(floor.around(&near) & &floor.squares);
                }
                add(near & &stuck.boxes);
            }
        }
        groups
    }

    fn judge(&mut self, group: &State, states: usize, tools: &mut Tools) -> Metered<Ending> {
        let mut root = group.clone();
        root.normalize(&self.terrain.floor);
        match self.endings.get(&root) {
            Some(Ending::Open(tried)) if 2 * tried <= states => {}
            Some(ending) => return Ok(*ending),
            None => {}
        }
        let ending = self.play(&root, states, tools)?;
        if self.endings.len() >= MAX_REMEMBERED {
            self.endings.clear();
        }
        self.endings.insert(root, ending);
        Ok(ending)
    }

    /// Plays the easier game, with the fewest boxes and areas first.
    fn play(&self, root: &State, states: usize, tools: &mut Tools) -> Metered<Ending> {
        let (terrain, floor) = (self.terrain, &*self.terrain.floor);
        let mut seen = Table::new(floor, root.boxes.len());
        let mut queue = Queue::<(usize, i32, u32), (Id, i32, u32)>::new();
        if let Ok(id) = seen.insert(root, None) {
            queue.push((0, 0, 0), (id, 0, 0));
        }
        for _ in 0..states {
            let Some((id, areas, depth)) = queue.pop() else {
                return Ok(Ending::Lost);
            };
            let mut state = seen.state(id);
            let count = state.boxes.len();
            let area = self.clear_free_boxes(&mut state, tools)?;
            if state.boxes.is_subset(&terrain.targets)
                || self.endings.get(&state) == Some(&Ending::Clears)
            {
                return Ok(Ending::Clears);
            }
            if state.boxes.len() < count {
                if let Ok(id) = seen.insert(&state, None) {
                    queue.push((state.boxes.len(), 0, 0), (id, 0, 0));
                }
                continue;
            }
            let must_fill = &terrain.targets & &state.boxes;
            let movable = pi_corral::boxes_to_move(
                terrain,
                &state.boxes,
                &must_fill,
                &area,
                &mut tools.meter,
            )?;
            for from in movable.iter() {
                let stops = tools
                    .router
                    .stops(terrain, &mut tools.scene, from, &area, 1, &mut tools.meter)?
                    .to_vec();
                for stop in stops.iter().skip(1) {
                    let mut child = State {
                        boxes: state.boxes.with_move(from, stop.spot()),
                        player: floor.next(stop.spot(), stop.side),
                    };
                    let area = child.normalize(floor);
                    tools.meter.spend(2 * floor.fill_cost())?;
                    if let Ok(id) = seen.insert(&child, None)
                        && tools
                            .patterns(terrain)
                            .find(&child.boxes, child.player)
                            .is_none()
                        && !narrowly!(floor, |B| {
                            let (boxes, area) = (B::of(&child.boxes), B::of(&area));
                            Frozen::is_jammed_by(
                                terrain,
                                &boxes,
                                &area,
                                stop.spot(),
                                &mut tools.meter,
                            )?
                        })
                    {
                        let areas = areas + i32::from(stop.areas) - i32::from(stops[0].areas);
                        queue.push((count, areas, depth + 1), (id, areas, depth + 1));
                    }
                }
            }
        }
        Ok(Ending::Open(states))
    }

    /// Takes away each box that can be brought to a target. Leaves the rest in the scene, and
    /// returns the player's area.
    fn clear_free_boxes(&self, state: &mut State, tools: &mut Tools) -> Metered<Set> {
        let Tools {
            meter,
            scene,
            router,
            ..
        } = tools;
        let terrain = self.terrain;
        loop {
            let area = state.normalize(&terrain.floor);
            meter.spend(2 * terrain.floor.fill_cost() + scene.cost())?;
            scene.load(&state.boxes);
            let mut free = narrowly!(terrain.floor, |B| {
                terrain
                    .movable(&B::of(&state.boxes), &B::of(&area))
                    .to_set(&terrain.floor)
            });
            for from in free.clone().iter() {
                let stops = router.stops(terrain, scene, from, &area, u32::MAX, meter)?;
                if !stops
                    .iter()
                    .any(|stop| stop.spot() != from && terrain.targets.contains(stop.spot()))
                {
                    free.remove(from);
                }
            }
            if free.is_empty() {
                return Ok(area);
            }
            state.boxes -= &free;
        }
    }
}
