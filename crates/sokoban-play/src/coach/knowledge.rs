//! The verdicts found so far on one level.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use sokoban_core::{Position, Square};
use sokoban_path::reachable;

use super::plan::Plan;
use super::question::{Loss, Verdict};

/// Past this many arrangements all is forgotten, which bounds the memory.
const CAPACITY: usize = 100_000;

/// A verdict belongs to the boxes and the player's area.
#[derive(Debug, Default)]
pub(super) struct Knowledge {
    facts: HashMap<Arrangement, Vec<Fact>>,
}

/// A 128-bit hash of where the boxes are, which a push changes in constant time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement(u128);

#[derive(Debug)]
struct Fact {
    /// A square of the player's area.
    player: Square,
    verdict: Verdict,
}

impl Arrangement {
    pub fn of(position: &Position) -> Self {
        position.boxes().fold(Self(0), Self::toggled)
    }

    pub fn toggled(self, square: Square) -> Self {
        let half = |salt: u8| {
            let mut hasher = DefaultHasher::new();
            (square, salt).hash(&mut hasher);
            u128::from(hasher.finish())
        };
        Self(self.0 ^ (half(0) << 64 | half(1)))
    }
}

impl Knowledge {
    /// Of several plans it gives the shortest, so that following hints never goes in circles.
    pub fn recall(&self, position: &Position) -> Option<Verdict> {
        let facts = self.facts.get(&Arrangement::of(position))?;
        let area = reachable(position);
        let fitting = facts.iter().filter(|fact| area.contains(fact.player));
        let best = fitting.min_by_key(|fact| rank(&fact.verdict))?;
        Some(best.verdict.clone())
    }

    /// Learns that `position` can be won, and so can every one along `plan`.
    pub fn learn_plan(&mut self, position: &Position, plan: &Plan) {
        self.make_room();
        let mut arrangement = Arrangement::of(position);
        for (done, push) in plan.pushes().iter().enumerate().take(CAPACITY) {
            self.note(arrangement, push.player, Verdict::Winnable(plan.skip(done)));
            arrangement = arrangement.toggled(push.from).toggled(push.to);
        }
    }

    pub fn learn_loss(&mut self, position: &Position, loss: Loss) {
        self.make_room();
        let arrangement = Arrangement::of(position);
        self.note(arrangement, position.player(), Verdict::Lost(loss));
    }

    fn note(&mut self, arrangement: Arrangement, player: Square, verdict: Verdict) {
        let facts = self
            .facts
            .entry(arrangement)
            .or_insert_with(|| Vec::with_capacity(1));
        match facts.iter_mut().find(|fact| fact.player == player) {
            Some(fact) if rank(&verdict) < rank(&fact.verdict) => fact.verdict = verdict,
            Some(_) => {}
            None => facts.push(Fact { player, verdict }),
        }
    }

    fn make_room(&mut self) {
        if self.facts.len() > CAPACITY {
            self.facts.clear();
        }
    }
}

/// Less is better: a polished plan, then a short one.
fn rank(verdict: &Verdict) -> impl Ord + use<> {
    match verdict {
        Verdict::Winnable(plan) => (!plan.is_polished(), plan.pushes().len()),
        Verdict::Lost(_) | Verdict::Unknown => (true, usize::MAX),
    }
}
