//! The editor on a collection, with its real threads and clock: how soon the verdict on a seeded
//! single edit is on the screen, and whether it is true. It reads `$SOKOBAN_SHARED/levels/`,
//! and takes the name of a file there, or else `Microban_155.xsb`.

#![expect(clippy::print_stdout, reason = "the figures are the output")]

use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sokoban_app::view::Page;
use sokoban_app::{CommandName, FrontEnd, Input, Order};
use sokoban_core::{Draft, Level, Square, Tile};
use sokoban_desktop::{Arguments, Runner};
use sokoban_format::Collection;
use sokoban_store::Home;

const EDITS_A_LEVEL: usize = 6;
const TARGET: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_POSITIONS: usize = 20_000;

/// One edit that leaves a level: a wall added or removed, or a box, a goal or the player moved.
fn random_edit(level: &Level, rng: &mut Pcg64) -> (Vec<Order>, Level) {
    let squares: Vec<Square> = level.size().squares().collect();
    loop {
        let mut draft = Draft::from(level);
        let [from, to] = [(); 2].map(|()| *squares.choose(rng).unwrap());
        let typing = |name| vec![Order::Go(from), Order::Command(CommandName(name))];
        let orders = match (rng.random_range(0..3), draft.tile(from)) {
            (0, Tile::Floor) if level.is_floor(from) => {
                draft.set(from, Tile::Wall).map(|()| typing("wall"))
            }
            (1, Tile::Wall) => draft.set(from, Tile::Floor).map(|()| typing("floor")),
            (_, Tile::Floor | Tile::Wall) => continue,
            _ if level.is_floor(to) && draft.tile(to) == Tile::Floor => {
                let thing = draft.erase(from);
                draft
                    .paint(to, thing)
                    .map(|()| vec![Order::Take { from, to }])
            }
            _ => continue,
        };
        if let (Ok(orders), Ok(edited)) = (orders, draft.to_level())
            && draft.openings().is_empty()
        {
            return (orders, edited);
        }
    }
}

/// A search that prunes nothing, and gives up past `MOST_POSITIONS`.
fn can_win(level: &Level) -> Option<bool> {
    let (mut seen, mut pending) = (HashSet::new(), vec![level.start()]);
    while let Some(position) = pending.pop() {
        for push in position.pushes() {
            let mut next = position.clone();
            next.make_push(push).unwrap();
            if next.is_solved() {
                return Some(true);
            }
            if seen.insert(next.key()) {
                pending.push(next);
            }
        }
        if seen.len() > MOST_POSITIONS {
            return None;
        }
    }
    Some(false)
}

/// Whether the screen comes to say that the draft can be won, or that it cannot.
fn await_verdict(runner: &mut Runner) -> Option<bool> {
    let asked = Instant::now();
    while asked.elapsed() < PATIENCE {
        runner.poll();
        if let Page::Editor(editor) = runner.app().view().page {
            match editor.verdict.text.split(':').next() {
                Some("Solvable") => return Some(true),
                Some("Unsolvable") => return Some(false),
                _ => {}
            }
        }
        thread::park_timeout(TARGET);
    }
    None
}

fn main() {
    let Some(shared) = env::var_os("SOKOBAN_SHARED") else {
        return println!("set SOKOBAN_SHARED to run this");
    };
    let name = env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    let path = Path::new(&shared)
        .join("levels")
        .join(name.as_deref().unwrap_or("Microban_155.xsb"));
    let levels = Collection::from_bytes(&fs::read(&path).unwrap()).unwrap();
    let (mut times, mut strokes, mut verdicts) = (Vec::new(), Vec::new(), Vec::new());
    for (level, number) in levels.levels().zip(1..) {
        let (home, main) = (tempfile::tempdir().unwrap(), thread::current());
        let arguments = Arguments {
            path: Some(path.clone()),
            level: Some(number),
            edit: true,
        };
        let wake = move || main.unpark();
        let mut runner =
            Runner::start(&arguments, Home::at(home.path()), FrontEnd::Window, wake).unwrap();
        let rng = &mut Pcg64::seed_from_u64(number);
        for _ in 0..EDITS_A_LEVEL {
            // Each edit interrupts the thinking about the level as it was.
            await_verdict(&mut runner);
            let (orders, edited) = random_edit(level, rng);
            let began = Instant::now();
            orders
                .into_iter()
                .for_each(|order| runner.handle(Input::Order(order)));
            strokes.push(began.elapsed());
            let verdict = await_verdict(&mut runner);
            times.push(began.elapsed());
            verdicts.extend(verdict.map(|verdict| (edited, verdict)));
            runner.handle(Input::Order(Order::Command(CommandName("undo"))));
        }
    }

    let (count, quick) = (
        times.len(),
        times.iter().filter(|time| **time <= TARGET).count(),
    );
    let share = 100.0 * quick as f64 / count as f64;
    println!(
        "{count} edits, {quick} ({share:.1}%) with a verdict within {TARGET:?}, {} within {PATIENCE:?}",
        verdicts.len()
    );
    for (what, mut times) in [("verdict", times), ("stroke", strokes)] {
        times.sort();
        println!(
            "{what}: median {:.1?}, 95% {:.1?}",
            times[count / 2],
            times[count * 95 / 100]
        );
    }
    let solvable = verdicts.iter().filter(|(_, verdict)| *verdict).count();
    let checks = verdicts
        .iter()
        .filter_map(|(level, verdict)| Some(can_win(level)? == *verdict));
    let checks: Vec<_> = checks.collect();
    let wrong = checks.iter().filter(|agrees| !**agrees).count();
    println!(
        "{solvable} solvable; {} checked by exhaustive search, of which {wrong} disagree",
        checks.len()
    );
    assert_eq!(wrong, 0);
}
