//! Solutions and proofs.

use sokoban_core::{Direction, Metric, Position};
use sokoban_solver::{Options, Outcome, solve};

use crate::{WAREHOUSE, hall, start};

fn assert_wins(position: &Position, options: &Options) {
    let Outcome::Solved(moves) = solve(position, options) else {
        panic!("not solved: {position:?}");
    };
    assert_eq!(position.to_level().verify(&moves), Ok(moves));
}

/// Four rooms in a row that each hold a lattice of boxes. A tree leaves a tangle in one or another.
#[test]
fn lattices_far_apart_are_untangled_one_by_one() {
    let rows = [
        "       ", " .$.$. ", " $.$.$ ", " .$ $. ", " $.$.$ ", " .$.$. ", "       ",
    ];
    let mut board = vec!["#".repeat(33)];
    for (number, row) in rows.into_iter().enumerate() {
        let between = if number == 0 { " " } else { "#" };
        board.push(format!("#{}#", [row; 4].join(between)));
    }
    board.push("#".repeat(33));
    let position = start(&board.join("\n").replacen(' ', "@", 1));
    let outcome = solve(&position, &Options::new().work_limit(5_000_000));
    assert!(matches!(outcome, Outcome::Solved(_)), "{outcome:?}");
}

#[test]
fn a_level_with_a_goal_room_takes_little_work() {
    assert_wins(&start(WAREHOUSE), &Options::new().work_limit(5_000_000));
}

#[test]
fn one_thread_gives_the_same_solution_every_time() {
    let solutions = [(); 3].map(|()| {
        solve(&start(WAREHOUSE), &Options::new())
            .into_solution()
            .unwrap()
    });
    assert!(solutions.iter().all(|moves| *moves == solutions[0]));
}

#[test]
fn any_number_of_threads_will_do() {
    for threads in [0, 2, 16, usize::MAX] {
        assert_wins(&start(WAREHOUSE), &Options::new().threads(threads));
    }
}

#[test]
fn a_position_in_the_middle_of_a_game_is_solved_from_there() {
    let mut position = start("#@$  .#");
    position.step(Direction::Right).unwrap();
    assert_eq!(
        solve(&position, &Options::new()),
        Outcome::Solved("RR".parse().unwrap())
    );
}

#[test]
fn a_solved_start_is_taken_apart_and_put_back() {
    let roomy = start("######\n#    #\n#@*  #\n######");
    let moves = solve(&roomy, &Options::new().optimal(Metric::Moves));
    assert_eq!(moves, Outcome::Solved("RurrdL".parse().unwrap()));
    assert_wins(&roomy, &Options::new());
    assert_eq!(solve(&start("#@* #"), &Options::new()), Outcome::Unsolvable);
}

#[test]
fn decoration_is_left_alone() {
    assert_wins(&start("#$ #####\n# .#@$.#\n########"), &Options::new());
}

/// Two halls with a door between them: spaced boxes in one, a block of goals in the other.
fn two_halls(side: usize, block: usize) -> Position {
    let mut rows = vec![vec![' '; side]; side];
    rows.iter_mut().for_each(|row| row[side / 2] = '#');
    (rows[0][0], rows[side - 5][side / 2]) = ('@', ' ');
    for (x, y) in (0..block * block).map(|index| (index % block, index / block)) {
        (rows[2 + 2 * y][2 + 2 * x], rows[y][side - 1 - x]) = ('$', '.');
    }
    let rows: Vec<_> = rows.iter().map(String::from_iter).collect();
    start(&rows.join("\n"))
}

#[test]
fn a_level_that_is_solved_at_sight_takes_little_work_at_any_size() {
    let options = Options::new().work_limit(100_000_000);
    for position in [
        two_halls(1000, 1),
        two_halls(60, 10),
        two_halls(200, 18),
        hall(1000, 100_000),
    ] {
        assert_wins(&position, &options);
    }
}

#[test]
fn wide_and_huge_boards_are_solved_when_they_are_easy() {
    for (side, boxes) in [(30, 20), (70, 5), (24, 40), (300, 2), (1000, 1)] {
        assert_wins(&hall(side, boxes), &Options::new());
    }
}
