//! A line of play from one end of the problem, from which moves can be taken out again.

use sokoban_core::Direction;

use crate::deadlock::Pattern;
use crate::meter::Metered;
use crate::problem::Tools;
use crate::space::{Bits, Motion, Set, Spot, State, Stop, Terrain};

/// One box taken from here to there.
#[derive(Clone, Copy)]
pub(super) struct Haul {
    pub from: u16,
    pub to: u16,
    /// The side of the box where the player then stands.
    pub side: Direction,
}

#[derive(Clone)]
pub(super) struct Trail<'a> {
    pub terrain: &'a Terrain,
    root: State,
    hauls: Vec<Haul>,
    /// Where the hauls lead, normalized.
    pub end: State,
}

impl Haul {
    pub fn new(from: Spot, stop: &Stop) -> Self {
        Self {
            from: from as u16,
            to: stop.spot() as u16,
            side: stop.side,
        }
    }

    /// Plays it on `state`, which it leaves normalized. Returns the player's area.
    pub fn play(self, terrain: &Terrain, state: &mut State) -> Set {
        state.boxes.remove(self.from.into());
        state.boxes.insert(self.to.into());
        state.player = terrain.floor.next(self.to.into(), self.side);
        state.normalize(&terrain.floor)
    }

    /// Whether it can be played along one line. Most can, and that needs no search.
    fn is_straight(self, terrain: &Terrain, boxes: &Set, area: &Set) -> bool {
        let (floor, direction) = (&*terrain.floor, terrain.motion.player_side(self.side));
        let is_free = |spot: &Spot| floor.squares.contains(*spot) && !boxes.contains(*spot);
        let ahead = |spot: &Spot| Some(floor.next(*spot, direction)).filter(is_free);
        let (from, to) = (Spot::from(self.from), Spot::from(self.to));
        area.contains(floor.next(from, self.side))
            && (terrain.motion == Motion::Push || ahead(&to).is_some())
            && std::iter::successors(ahead(&from), ahead).any(|spot| spot == to)
    }
}

impl<'a> Trail<'a> {
    pub fn new(terrain: &'a Terrain, root: &State) -> Self {
        let mut root = root.clone();
        root.normalize(&terrain.floor);
        Self {
            terrain,
            end: root.clone(),
            root,
            hauls: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.hauls.len()
    }

    /// Plays `haul`, as part of the last one if it takes the same box further.
    pub fn push(&mut self, haul: Haul) {
        haul.play(self.terrain, &mut self.end);
        match self.hauls.last_mut() {
            Some(last) if last.to == haul.from && last.from != haul.to => {
                (last.to, last.side) = (haul.to, haul.side);
            }
            _ => self.hauls.push(haul),
        }
    }

    /// The states from the root to the end.
    pub fn states(&self) -> Vec<State> {
        let mut states = vec![self.root.clone()];
        for haul in &self.hauls {
            let mut state = states[states.len() - 1].clone();
            haul.play(self.terrain, &mut state);
            states.push(state);
        }
        states
    }

    /// Takes out the hauls from number `first` on that begin or end on `squares`, and those that
    /// cannot be played without them.
    pub fn unpick(&mut self, squares: &Set, first: usize, tools: &mut Tools) -> Metered {
        let is_inside =
            |haul: &Haul| squares.contains(haul.from.into()) || squares.contains(haul.to.into());
        let Some(first) = (first..self.len()).find(|index| is_inside(&self.hauls[*index])) else {
            return Ok(());
        };
        let mut later = self.hauls.split_off(first);
        later.retain(|haul| !is_inside(haul));
        self.end.clone_from(&self.root);
        for haul in &self.hauls {
            self.end.boxes.remove(haul.from.into());
            self.end.boxes.insert(haul.to.into());
            self.end.player = self.terrain.floor.next(haul.to.into(), haul.side);
        }
        self.replay(later, tools)
    }

    /// Takes out the hauls that have brought `pattern` about.
    pub fn escape(&mut self, pattern: &Pattern, tools: &mut Tools) -> Metered {
        let is_safe = |state: &&State| !pattern.matches(&state.boxes, state.player);
        let safe = self.states().iter().take_while(is_safe).count();
        self.unpick(&pattern.boxes, safe.saturating_sub(1), tools)
    }

    /// Begins at `root` instead, and keeps the hauls that can be played from there.
    pub fn move_root(&mut self, root: &State, tools: &mut Tools) -> Metered {
        let hauls = std::mem::replace(self, Self::new(self.terrain, root)).hauls;
        self.replay(hauls, tools)
    }

    /// Plays as many of `hauls` as it can. One that is blocked is tried again after the others.
    fn replay(&mut self, mut hauls: Vec<Haul>, tools: &mut Tools) -> Metered {
        let floor = &*self.terrain.floor;
        let mut area = self.end.normalize(floor);
        loop {
            let (mut blocked, played) = (Vec::new(), self.len());
            for haul in hauls {
                if self.is_open(haul, &area, tools)? {
                    area = haul.play(self.terrain, &mut self.end);
                    self.hauls.push(haul);
                } else {
                    blocked.push(haul);
                }
            }
            if self.len() == played {
                return Ok(());
            }
            hauls = blocked;
        }
    }

    fn is_open(&self, haul: Haul, area: &Set, tools: &mut Tools) -> Metered<bool> {
        let (floor, boxes) = (&*self.terrain.floor, &self.end.boxes);
        let (from, to) = (Spot::from(haul.from), Spot::from(haul.to));
        tools.meter.spend(1)?;
        let is_at_hand = |spot: &Spot| area.contains(*spot);
        if !boxes.contains(from)
            || boxes.contains(to)
            || !floor.neighbours(from).iter().any(is_at_hand)
        {
            return Ok(false);
        }
        if haul.is_straight(self.terrain, boxes, area) {
            tools.meter.spend(floor.fill_cost())?;
            return Ok(true);
        }
        let Tools {
            meter,
            scene,
            router,
            ..
        } = tools;
        meter.spend(scene.cost() + floor.fill_cost())?;
        scene.load(boxes);
        let stops = router.stops(self.terrain, scene, from, area, u32::MAX, meter)?;
        Ok((stops.iter()).any(|stop| stop.spot() == to && stop.sides.contains(haul.side)))
    }
}
