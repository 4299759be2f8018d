//! How many levels have ideas, how soon, whether they are true, and whether they help.
//!
//! ```text
//! cargo bench -p sokoban-solver --bench ideas -- found|true|helpful|lost|harder FILE...
//! ```

#![expect(clippy::print_stdout, reason = "a benchmark reports to its user")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/exhaustive/oracle.rs"]
mod oracle;
mod player;
#[path = "../../tests/exhaustive/refuting.rs"]
mod refuting;

use std::collections::BTreeMap;
use std::time::Instant;
use std::{env, error::Error, fs};

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;
use sokoban_core::Position;
use sokoban_format::Collection;
use sokoban_solver::generator::{Hardener, make_harder};
use sokoban_solver::ideas::{Explainer, Idea, avoid, culprits};
use sokoban_solver::{Deadlocks, Options, Outcome, solve};

use crate::player::Player;
use crate::refuting::{Referee, Statement, statements};

/// Some two seconds. Work, unlike time, gives the same figures on a busy machine.
const WORK: u64 = 50_000_000;
const BRIEF_WORK: u64 = 2_000_000;
/// Exhaustive search gives up at so many states.
const MOST_STATES: usize = 50_000;
const SEEDS: u64 = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1).filter(|word| word != "--bench");
    let (what, mut starts) = (arguments.next(), Vec::new());
    for path in arguments {
        let collection = Collection::from_bytes(&fs::read(path)?)?;
        let levels = collection.entries().iter().flat_map(|entry| entry.level());
        starts.extend(levels.map(|level| level.start()));
    }
    match what.as_deref() {
        Some("found") => found(&starts),
        Some("helpful") => helpful(&starts),
        Some("lost") => lost(&starts),
        Some("harder") => harder(&starts),
        _ => truth(&starts),
    }
    Ok(())
}

fn within(work: u64) -> Options {
    Options::new().work_limit(work)
}

fn first_idea(start: &Position) -> Option<Idea> {
    Explainer::new(start)
        .at_most(1)
        .run(&within(WORK))
        .ok()?
        .pop()
}

fn statement(idea: &Idea) -> Statement {
    Statement {
        kind: idea.kind(),
        squares: idea.squares().to_vec(),
    }
}

fn found(starts: &[Position]) {
    let (mut times, mut kinds, mut proved) = (Vec::new(), BTreeMap::<_, usize>::new(), 0);
    for start in starts {
        let began = Instant::now();
        if let Some(idea) = first_idea(start) {
            times.push(began.elapsed());
            let all = || Explainer::new(start).run(&within(WORK)).unwrap_or_default();
            proved += usize::from(idea.is_proved() || all().iter().any(Idea::is_proved));
            *kinds.entry(idea.kind().to_string()).or_default() += 1;
        }
    }
    times.sort();
    let (all, any) = (starts.len(), times.len());
    println!("{all} levels: {any} with an idea, {proved} with a proved one\n{kinds:?}");
    let (median, slow) = (times.get(any / 2), times.get(any * 9 / 10));
    println!("the first idea: median {median:.1?}, nine in ten within {slow:.1?}");
}

/// The positions after a few seeded pushes that are not plainly lost.
fn wanderings(start: &Position, rng: &mut Pcg32) -> Vec<Position> {
    let (deadlocks, mut positions) = (Deadlocks::new(start.level()), vec![start.clone()]);
    for pushes in [1, 2, 3, 4, 6, 8, 12, 16] {
        let mut position = start.clone();
        for _ in 0..pushes {
            let children = position.pushes().into_iter().map(|push| {
                let mut child = position.clone();
                child.make_push(push).expect("it is on offer");
                child
            });
            let safe = Vec::from_iter(children.filter(|child| deadlocks.check(child).is_none()));
            position = safe.choose(rng).unwrap_or(&position).clone();
        }
        if !positions.iter().any(|earlier| earlier.meets(&position)) {
            positions.push(position);
        }
    }
    positions
}

/// In seeded rooms, and in seeded positions of the given levels.
fn truth(starts: &[Position]) {
    let rng = &mut Pcg32::seed_from_u64(0);
    let rooms = Vec::from_iter((100_000..150_000).map(oracle::random_position));
    let played = Vec::from_iter(starts.iter().flat_map(|start| wanderings(start, rng)));
    for (name, positions) in [("rooms", rooms), ("levels", played)] {
        let (mut checked, mut upheld, mut refuted, mut too_large) = (0, 0, 0, 0);
        for position in &positions {
            let ideas = Explainer::new(position).run(&within(BRIEF_WORK));
            let before = upheld + refuted;
            for idea in ideas.iter().flatten().filter(|idea| idea.is_proved()) {
                match Referee::new(&statement(idea), position).is_true(MOST_STATES) {
                    Some(true) => upheld += 1,
                    Some(false) => {
                        refuted += 1;
                        println!("refuted: {idea} in {position:?}");
                    }
                    None => {
                        too_large += 1;
                        break;
                    }
                }
            }
            checked += usize::from(upheld + refuted > before);
        }
        println!(
            "{name}: {upheld} ideas upheld and {refuted} refuted in {checked} positions; \
             {too_large} positions too large"
        );
    }
}

/// The player's effort is the geometric mean over its seeds, and so are the ratios over levels.
fn helpful(starts: &[Position]) {
    let rng = &mut Pcg32::seed_from_u64(0);
    let mut rows = Vec::new();
    for start in starts {
        let Some(first) = first_idea(start).filter(Idea::is_proved) else {
            continue;
        };
        let mut all = statements(start);
        all.shuffle(rng);
        let is_true = |said: &Statement| {
            avoid(start, said.kind, &said.squares, &within(BRIEF_WORK)) == Ok(Outcome::Unsolvable)
        };
        let Some(random) = all.into_iter().take(60).find(is_true) else {
            continue;
        };
        let effort = |idea| {
            let player = Player::new(start, idea);
            let logs = (0..SEEDS).map(|seed| (player.effort(seed) as f64).ln());
            logs.sum::<f64>() / SEEDS as f64
        };
        let told = statement(&first);
        let efforts = [None, Some(&told), Some(&random)].map(effort);
        rows.push((first.kind().to_string(), efforts));
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (kind, efforts) in &rows {
        for name in ["all", kind] {
            groups.entry(name).or_default().push(efforts);
        }
    }
    println!("| first idea | levels | no idea | the first | a true one at random | fewer, more |");
    for (name, group) in groups {
        let mean = |column: usize| {
            (group.iter().map(|efforts| efforts[column]).sum::<f64>() / group.len() as f64).exp()
        };
        let [none, first, random] = [0, 1, 2].map(mean);
        let fewer = group.iter().filter(|[none, first, _]| first < none).count();
        let more = group.iter().filter(|[none, first, _]| first > none).count();
        let count = group.len();
        println!("| {name} | {count} | {none:.0} | {first:.0} | {random:.0} | {fewer}, {more} |");
    }
}

/// Of the losses that no deadlock test finds, how many come down to a few boxes.
fn lost(starts: &[Position]) {
    let rng = &mut Pcg32::seed_from_u64(0);
    let (mut fewer, mut all, mut none) = (0, 0, 0);
    for position in starts.iter().flat_map(|start| wanderings(start, rng)) {
        if Deadlocks::new(position.level()).check(&position).is_none()
            && solve(&position, &within(BRIEF_WORK)) == Outcome::Unsolvable
        {
            match culprits(&position, &within(WORK)) {
                Ok(Some(found)) if found.boxes().len() < position.boxes().count() => fewer += 1,
                Ok(Some(_)) => all += 1,
                _ => none += 1,
            }
        }
    }
    println!("losses by search: {fewer} need only some boxes, {all} need all, {none} not shown");
}

/// The ratings that small changes come to, and that five seconds of going on by itself does.
fn harder(starts: &[Position]) {
    println!("| level | small changes, until none is left | going on | its ideas |");
    for (start, number) in starts.iter().zip(1..) {
        let (mut level, mut stalled) = (start.to_level(), 0);
        let mut hardener = Hardener::new(&level);
        while let Some(best) = make_harder(&level, &within(WORK)).iter().flatten().next() {
            (level, stalled) = (best.level().clone(), best.rating().points());
        }
        (0..5).try_for_each(|_| hardener.run(&Options::new())).ok();
        if let Some(best) = hardener.best().first() {
            println!(
                "| {number} | {stalled} | {} | {} |",
                best.rating(),
                best.ideas()
            );
        }
    }
}
