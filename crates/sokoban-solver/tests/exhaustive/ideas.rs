//! Ideas and culprits agree with exhaustive search.

use std::collections::{HashMap, HashSet};

use sokoban_core::{Level, Metric, Position, Square};
use sokoban_solver::ideas::{ExplainError, Explainer, avoid, culprits};
use sokoban_solver::{Options, Outcome};

use crate::oracle::{fewest, random_position};
use crate::refuting::{KINDS, Referee, Statement, statements};

#[test]
fn no_solution_breaks_a_proved_idea() {
    let mut told = 0;
    for position in (40_000..43_000).map(random_position) {
        let found = Explainer::new(&position).at_most(20).run(&Options::new());
        if fewest(&position, Metric::Pushes).is_none() {
            assert_eq!(found, Err(ExplainError::Unsolvable));
            continue;
        }
        for idea in found.unwrap() {
            let (kind, squares) = (idea.kind(), idea.squares().to_vec());
            assert!(idea.is_proved() && kind.fits(&position, &squares));
            let truth = Referee::new(&Statement { kind, squares }, &position).is_true(usize::MAX);
            assert_eq!(truth, Some(true), "{idea} in {position:?}");
            told += 1;
        }
    }
    assert!(told > 200, "{told}");
}

#[test]
fn an_idea_can_be_avoided_exactly_if_it_is_false() {
    let mut outcomes = HashMap::<_, usize>::new();
    let positions = (50_000..50_400).map(random_position);
    for position in positions.filter(|position| fewest(position, Metric::Pushes).is_some()) {
        for statement in statements(&position).into_iter().step_by(3) {
            let referee = Referee::new(&statement, &position);
            let is_true = match avoid(
                &position,
                statement.kind,
                &statement.squares,
                &Options::new(),
            ) {
                Ok(Outcome::Unsolvable) => true,
                Ok(Outcome::Solved(moves)) => {
                    let (mut played, mut diary) = (position.clone(), referee.blank());
                    for step in moves.iter() {
                        if played.step(step.direction()).unwrap().is_push() {
                            let from = played.player();
                            let to = played.level().size().neighbour(from, step.direction());
                            diary = referee.note(&diary, from, to.unwrap());
                        }
                    }
                    assert!(played.is_solved() && !referee.holds(&diary));
                    false
                }
                other => panic!("{other:?}"),
            };
            let truth = is_true && referee.is_true(usize::MAX) == Some(true);
            assert_eq!(is_true, truth, "{statement:?} in {position:?}");
            *outcomes.entry((statement.kind, is_true)).or_default() += 1;
        }
    }
    assert_eq!(outcomes.len(), 2 * KINDS.len(), "{outcomes:?}");
}

/// The position with only `boxes`, on a floor whose goals are under them and mean nothing.
fn alone(position: &Position, boxes: &[Square]) -> Position {
    let level = position.level();
    let tile = |at| match at {
        _ if boxes.contains(&at) => '*',
        _ if at == position.player() => '@',
        _ if level.is_floor(at) => ' ',
        _ => '#',
    };
    let row = |y| String::from_iter((0..level.size().width()).map(|x| tile(Square::new(x, y))));
    let rows = Vec::from_iter((0..level.size().height()).map(row));
    rows.join("\n").parse::<Level>().unwrap().start()
}

fn can_all_reach_goals(position: &Position, boxes: &[Square]) -> bool {
    if boxes.is_empty() {
        return true;
    }
    let (mut pending, mut seen) = (vec![alone(position, boxes)], HashSet::new());
    while let Some(now) = pending.pop() {
        if now.boxes().all(|at| position.level().is_goal(at)) {
            return true;
        }
        for push in now.pushes() {
            let mut next = now.clone();
            next.make_push(push).unwrap();
            pending.extend(seen.insert(next.key()).then_some(next));
        }
    }
    false
}

#[test]
fn culprits_lose_by_themselves_and_none_is_spare() {
    let mut groups = 0;
    for position in (60_000..61_000).map(random_position) {
        let all = Vec::from_iter(position.boxes());
        let Some(found) = culprits(&position, &Options::new()).unwrap() else {
            assert!(can_all_reach_goals(&position, &all), "{position:?}");
            continue;
        };
        assert!(
            !can_all_reach_goals(&position, found.boxes()),
            "{position:?}"
        );
        for spared in found.boxes() {
            let others = Vec::from_iter(found.boxes().iter().copied().filter(|at| at != spared));
            assert!(can_all_reach_goals(&position, &others), "{position:?}");
        }
        let start = alone(&position, found.boxes());
        assert_eq!(found.ways().len(), start.pushes().len().min(8));
        for way in found.ways() {
            let mut played = start.clone();
            assert!((way.moves().iter()).all(|step| played.step(step.direction()) == Ok(*step)));
            assert!(way.stuck().iter().all(|at| played.has_box(*at)));
        }
        groups += usize::from(found.boxes().len() > 1);
    }
    assert!(groups > 30, "{groups}");
}
