//! The coach on a collection, through the app: how fast its verdicts come, whether they are
//! true, and whether hints alone win. It reads `$SOKOBAN_SHARED/levels/Microban_155.xsb`.

#![expect(clippy::print_stdout, reason = "the figures are the output")]

use std::collections::{HashSet, VecDeque};
use std::time::{Duration, Instant};
use std::{env, fs, path::Path};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sokoban_app::FrontEnd;
use sokoban_core::{Direction, Position, Square};
use sokoban_format::Collection;
use sokoban_path::{reachable, walk};
use sokoban_store::Settings;
use sokoban_testing::Simulator;

const WALKS: usize = 3;
const PUSHES_A_WALK: usize = 10;
const MOST_POSITIONS: usize = 20_000;
const MOST_PRESSES: usize = 5000;

#[derive(Default)]
struct Findings {
    /// From the push to the verdict. One that never came counts as for ever.
    times: Vec<Duration>,
    winnable: usize,
    checked: usize,
    wrong: usize,
    won_by_hints: usize,
}

/// The player's square and the direction of each push that can be made.
fn pushes(position: &Position) -> Vec<(Square, Direction)> {
    let size = position.level().size();
    let can_push = |&(player, direction): &(Square, Direction)| {
        let ahead = size
            .neighbour(player, direction)
            .filter(|at| position.has_box(*at));
        let beyond = ahead.and_then(|at| size.neighbour(at, direction));
        beyond.is_some_and(|at| position.is_free(at))
    };
    let area = reachable(position);
    let all = area
        .iter()
        .flat_map(|square| Direction::ALL.map(|direction| (square, direction)));
    all.filter(can_push).collect()
}

/// Breadth-first search that prunes nothing, and gives up past `MOST_POSITIONS`.
fn can_win(start: &Position) -> Option<bool> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(position) = queue.pop_front() {
        for (player, direction) in pushes(&position) {
            let mut next = Position::new(position.level(), player, position.boxes()).unwrap();
            next.step(direction).unwrap();
            if next.is_solved() {
                return Some(true);
            }
            let key: Vec<_> = next
                .boxes()
                .chain(reachable(&next).iter().take(1))
                .collect();
            if seen.insert(key) {
                queue.push_back(next);
            }
        }
        if seen.len() > MOST_POSITIONS {
            return None;
        }
    }
    Some(false)
}

/// Pushes at random until the game is lost or won: later positions would be too easy to judge.
fn wander(game: &mut Simulator, rng: &mut Pcg64, findings: &mut Findings) {
    for _ in 0..PUSHES_A_WALK {
        let position = game.game().position().clone();
        let choices = pushes(&position);
        let Some(&(player, direction)) = choices.get(rng.random_range(0..choices.len().max(1)))
        else {
            return;
        };
        for step in walk(&position, player).unwrap() {
            game.press(&step.to_string());
        }

        let started = Instant::now();
        game.press(&format!("{direction} g"));
        let time = started.elapsed();
        let said = game.app().view().message.unwrap().text;
        let verdict = match said.split(['.', ':']).next() {
            Some("You have won") => return,
            Some("You can still win") => Some(true),
            Some("You cannot win from here") => Some(false),
            _ => None,
        };
        findings.times.push(verdict.map_or(Duration::MAX, |_| time));
        if let Some((verdict, truth)) = verdict.zip(can_win(game.game().position())) {
            findings.checked += 1;
            findings.wrong += usize::from(verdict != truth);
        }
        if verdict != Some(true) {
            return;
        }
        findings.winnable += 1;
    }
}

fn hints_win(mut game: Simulator) -> bool {
    (0..MOST_PRESSES).any(|_| {
        game.press("i");
        game.game().is_won()
    })
}

fn main() {
    let Some(shared) = env::var_os("SOKOBAN_SHARED") else {
        return println!("Set SOKOBAN_SHARED to a folder with levels/Microban_155.xsb.");
    };
    let bytes = fs::read(Path::new(&shared).join("levels/Microban_155.xsb")).unwrap();
    let collection = Collection::from_bytes(&bytes).unwrap();
    let (mut rng, mut findings) = (Pcg64::seed_from_u64(1), Findings::default());
    for entry in collection.entries() {
        let board = entry.level().unwrap().to_string();
        let new_game = || Simulator::new(&board, FrontEnd::Terminal, Settings::default());
        for _ in 0..WALKS {
            wander(&mut new_game(), &mut rng, &mut findings);
        }
        findings.won_by_hints += usize::from(hints_win(new_game()));
    }

    let Findings {
        mut times,
        winnable,
        checked,
        wrong,
        won_by_hints,
    } = findings;
    times.sort();
    let share = |limit| 100.0 * times.partition_point(|t| *t <= limit) as f64 / times.len() as f64;
    println!("{} positions, {winnable} of them winnable", times.len());
    println!("median time to a verdict: {:.2?}", times[times.len() / 2]);
    println!("within 20 ms: {:.1}%", share(Duration::from_millis(20)));
    println!("within 1 s: {:.1}%", share(Duration::from_secs(1)));
    println!("checked by exhaustive search: {checked}, wrong: {wrong}");
    println!(
        "won by the hint key alone: {won_by_hints} of {}",
        collection.entries().len()
    );
    assert_eq!(wrong, 0);
}
