//! An environment for learning agents, and a random agent that measures its speed.
//!
//! It plays generated levels, or those of the file named as its argument, such as Boxoban's.

use std::error::Error;
use std::io::{Write, stdout};
use std::time::Instant;

use rand::{SeedableRng, seq::IteratorRandom};
use rand_pcg::Pcg64Mcg;
use sokoban_core::{Direction, Level, Position, Size, Square};
use sokoban_format::Collection;
use sokoban_solver::generator::{Difficulty, Generator};

const EPISODE_STEPS: u32 = 120;
const STEP_REWARD: f32 = -0.1;
const GOAL_REWARD: f32 = 1.0;
const WIN_REWARD: f32 = 10.0;

/// The planes of an observation, in order. Each has a byte for each square, row by row.
#[derive(Clone, Copy)]
enum Plane {
    Wall,
    Goal,
    Box,
    Player,
}

const PLANES: usize = 4;

struct Environment {
    levels: Vec<Level>,
    /// The observation at the start of each level.
    starts: Vec<Vec<u8>>,
    /// Every level is padded with walls to this size.
    size: Size,
    position: Position,
    observation: Vec<u8>,
    steps: u32,
}

struct Step {
    reward: f32,
    terminated: bool,
    truncated: bool,
}

impl Environment {
    fn new(levels: Vec<Level>) -> Option<Self> {
        let sizes = levels.iter().map(Level::size);
        let size = Size::new(
            sizes.clone().map(Size::width).max()?,
            sizes.map(Size::height).max()?,
        );
        let starts: Vec<_> = levels
            .iter()
            .map(|level| observe(&level.start(), size))
            .collect();
        let (mut position, observation) = (levels[0].start(), starts[0].clone());
        // Once it has held every level, a position has room for any of them.
        levels.iter().rev().for_each(|level| position.reset(level));
        Some(Self {
            levels,
            starts,
            size,
            position,
            observation,
            steps: 0,
        })
    }

    /// Begins an episode. It allocates nothing.
    fn reset(&mut self, level: usize) {
        self.position.reset(&self.levels[level]);
        self.observation.copy_from_slice(&self.starts[level]);
        self.steps = 0;
    }

    /// Which of [`Direction::ALL`] would move the player.
    fn action_mask(&self) -> [bool; 4] {
        Direction::ALL.map(|direction| self.position.can_step(direction))
    }

    /// A blocked action costs a step, and changes nothing.
    fn step(&mut self, action: Direction) -> Step {
        let (from, placed) = (self.position.player(), self.position.boxes_on_goals());
        let mut terminated = false;
        if let Ok(step) = self.position.step(action) {
            self.shift(Plane::Player, from, action);
            if step.is_push() {
                self.shift(Plane::Box, self.position.player(), action);
                terminated = self.position.is_solved();
            }
        }
        self.steps += 1;
        let gained = self.position.boxes_on_goals() as f32 - placed as f32;
        Step {
            reward: STEP_REWARD + GOAL_REWARD * gained + WIN_REWARD * f32::from(terminated),
            terminated,
            truncated: self.steps == EPISODE_STEPS,
        }
    }

    fn shift(&mut self, plane: Plane, from: Square, direction: Direction) {
        let plane = &mut self.observation[plane as usize * self.size.area()..];
        let to = self
            .size
            .neighbour(from, direction)
            .and_then(|to| self.size.index(to));
        if let (Some(from), Some(to)) = (self.size.index(from), to) {
            plane.swap(from, to);
        }
    }
}

fn observe(position: &Position, size: Size) -> Vec<u8> {
    let planes: [Plane; PLANES] = [Plane::Wall, Plane::Goal, Plane::Box, Plane::Player];
    let is_set = |plane, square| match plane {
        Plane::Wall => !position.level().is_floor(square),
        Plane::Goal => position.level().is_goal(square),
        Plane::Box => position.has_box(square),
        Plane::Player => position.player() == square,
    };
    let bytes = |plane| {
        size.squares()
            .map(move |square| u8::from(is_set(plane, square)))
    };
    planes.into_iter().flat_map(bytes).collect()
}

#[derive(Default)]
struct Totals {
    episodes: usize,
    wins: u32,
    reward: f64,
}

/// A policy would read `environment.observation` where this one rolls dice.
fn play_at_random(environment: &mut Environment, steps: u32) -> Totals {
    let (mut rng, mut totals) = (Pcg64Mcg::seed_from_u64(1), Totals::default());
    for _ in 0..steps {
        let allowed = Direction::ALL.into_iter().zip(environment.action_mask());
        let action = allowed
            .filter_map(|(action, allowed)| allowed.then_some(action))
            .choose(&mut rng);
        let step = environment.step(action.unwrap_or(Direction::Left));
        totals.reward += f64::from(step.reward);
        if step.terminated || step.truncated {
            totals.episodes += 1;
            totals.wins += u32::from(step.terminated);
            environment.reset(totals.episodes % environment.levels.len());
        }
    }
    totals
}

fn main() -> Result<(), Box<dyn Error>> {
    let levels = match std::env::args_os().nth(1) {
        Some(file) => {
            let collection = Collection::from_bytes(&std::fs::read(file)?)?;
            collection.levels().cloned().collect()
        }
        None => (1..=20)
            .map(|number| Generator::new(1, Difficulty::Easy).level(number))
            .map(|made| made.map(|made| made.level().clone()))
            .collect::<Result<_, _>>()?,
    };
    let mut environment = Environment::new(levels).ok_or("there is no level to play")?;

    let (steps, began) = (20_000_000, Instant::now());
    let Totals {
        episodes,
        wins,
        reward,
    } = play_at_random(&mut environment, steps);
    let millions = f64::from(steps) / began.elapsed().as_secs_f64() / 1e6;
    let (size, mean) = (environment.size, reward / episodes as f64);
    writeln!(
        stdout(),
        "{PLANES} planes of {size}, {millions:.0} million steps a second"
    )?;
    writeln!(
        stdout(),
        "{wins} wins in {episodes} episodes, with a mean reward of {mean:.1}"
    )?;
    Ok(())
}

#[test]
fn play_allocates_nothing_and_keeps_the_observation_true() {
    let boards = [
        "#@$ .#",
        "#            #\n# @ $ .  *   #\n#            #\n\n\n\n#",
    ];
    let mut environment = Environment::new(boards.map(|b| b.parse().unwrap()).into()).unwrap();
    for steps in 1000..1020 {
        let heap = allocation_counter::measure(|| {
            let totals = play_at_random(&mut environment, steps);
            assert!(totals.wins > 0 && totals.episodes > 2);
        });
        assert_eq!(heap.count_total, 0);
        assert_eq!(
            environment.observation,
            observe(&environment.position, environment.size)
        );
    }
}
