//! Noticing that a new line has come to a position of a kept solution more cheaply.

use std::collections::HashMap;

use sokoban_core::{Game, Level, Metric, Move, Moves, Position, Score, Square};
use sokoban_path::walk;

use super::trail;
use crate::coach::Arrangement;
use crate::{Aid, Record};

/// Of the shortest solutions, those that have so many pushes together are looked in.
const MOST_PUSHES: usize = 200_000;

/// Where the solutions of one record have had their boxes.
#[derive(Debug)]
pub struct Splicer {
    solutions: Vec<(Moves, Aid)>,
    ways_on: HashMap<Arrangement, Vec<WayOn>>,
    /// The scores to beat, by aid and metric.
    bests: [[Option<Score>; 2]; 2],
}

/// The rest of a solution, from one of its pushes.
#[derive(Debug)]
struct WayOn {
    solution: usize,
    from: Square,
    rest: Score,
}

/// A new best, made of a line and the rest of a kept solution.
#[derive(Clone, Debug)]
pub struct Splice {
    pub moves: Moves,
    /// It is unaided if both parts are.
    pub aid: Aid,
}

impl Splicer {
    pub fn new(level: &Level, record: &Record) -> Self {
        let mut splicer = Self {
            solutions: Vec::new(),
            ways_on: HashMap::new(),
            bests: Aid::ALL
                .map(|aid| Metric::ALL.map(|metric| record.best(aid, metric).map(Moves::score))),
        };
        let (mut all, mut indexed) = (Vec::from_iter(record.solutions()), 0);
        all.sort_by_key(|kept| kept.moves.len());
        for (solution, kept) in all.into_iter().enumerate() {
            let whole = kept.moves.score();
            indexed += whole.pushes();
            if indexed > MOST_PUSHES {
                break;
            }
            for (made, push) in trail::pushes(level, &kept.moves).enumerate() {
                let rest = Score::new(whole.moves() - push.index, whole.pushes() - made);
                let way = WayOn {
                    solution,
                    from: push.from,
                    rest,
                };
                splicer.ways_on.entry(push.before).or_default().push(way);
            }
            splicer.solutions.push((kept.moves.clone(), kept.aid));
        }
        splicer
    }

    /// The best splice from after any push among the last `new` moves of `game`, played with `aid`.
    pub fn find(&self, game: &Game, new: usize, aid: Aid) -> Option<Splice> {
        let (mut position, mut line) = (game.position().clone(), game.played());
        let (mut pushes, mut found) = (game.score().pushes(), Vec::new());
        let mut boxes = Arrangement::of(&position);
        for _ in 0..new {
            let Some((last, earlier)) = line.split_last() else {
                break;
            };
            if last.is_push() {
                let ways = self.ways_on.get(&boxes).into_iter().flatten();
                let so_far = Score::new(line.len(), pushes);
                let splices = ways.filter_map(|way| self.splice(line, so_far, &position, way, aid));
                found = Vec::from_iter(splices.chain(found).min_by_key(Splice::rank));
                let pushed = position
                    .level()
                    .size()
                    .neighbour(position.player(), last.direction())?;
                (boxes, pushes) = (boxes.toggled(pushed).toggled(position.player()), pushes - 1);
            }
            position.step_back(*last).ok()?;
            line = earlier;
        }
        found.pop()
    }

    fn splice(
        &self,
        line: &[Move],
        so_far: Score,
        position: &Position,
        way: &WayOn,
        aid: Aid,
    ) -> Option<Splice> {
        let (solution, its_aid) = &self.solutions[way.solution];
        let aid = aid.max(*its_aid);
        let gains_after = |steps: usize| {
            let score = Score::new(
                so_far.moves() + steps + way.rest.moves(),
                so_far.pushes() + way.rest.pushes(),
            );
            let mut bests = Metric::ALL.into_iter().zip(self.bests[aid as usize]);
            bests.any(|(metric, best)| best.is_some_and(|best| score.beats(best, metric)))
        };
        let steps = gains_after(0).then(|| walk(position, way.from))??;
        gains_after(steps.len()).then(|| {
            let rest = &solution[solution.len() - way.rest.moves()..];
            let moves = line
                .iter()
                .copied()
                .chain(steps.into_iter().map(Move::walk));
            Splice {
                moves: moves.chain(rest.iter().copied()).collect(),
                aid,
            }
        })
    }
}

impl Splice {
    /// The least is the one to offer.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.aid, self.moves.len(), self.moves.score().pushes())
    }

    /// What it would save on the best of `record`: moves if it can, or else pushes.
    pub fn saving(&self, record: &Record) -> Option<(Metric, usize)> {
        let own = self.moves.score();
        record
            .gains(&self.moves, self.aid)
            .into_iter()
            .find_map(|metric| {
                let best = record.best(self.aid, metric)?.score();
                Some(match best.moves().saturating_sub(own.moves()) {
                    0 => (Metric::Pushes, best.pushes() - own.pushes()),
                    moves => (Metric::Moves, moves),
                })
            })
    }
}
