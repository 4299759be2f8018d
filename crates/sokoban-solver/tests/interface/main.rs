//! The solver as its callers meet it.

mod corpus;
mod deadlocks;
mod layers;
mod limits;
mod optimizing;
mod resuming;
mod solving;
mod suggesting;

use sokoban_core::{Level, Position};

/// Twelve boxes and a goal room: too many for plain search.
const WAREHOUSE: &str = "\
###################
#....#    #       #
#....# $  # $ # $ #
#....   $    $    #
#       # #$  # $ #
#    #  # #  $  # #
###### $    #  $$ #
    #     $    @  #
    #             #
    ###############";

fn start(board: &str) -> Position {
    board.parse::<Level>().unwrap().start()
}

/// A square room with the player in the corner, and `boxes` boxes each two squares from a goal.
fn hall(side: usize, boxes: usize) -> Position {
    let mut rows = vec![vec![' '; side]; side];
    rows[0][0] = '@';
    rows[side - 1][side - 1] = '#';
    let across = (side - 3) / 4;
    for index in 0..boxes {
        let (x, y) = (2 + index % across * 4, 2 + index / across * 2);
        (rows[y][x], rows[y][x + 2]) = ('$', '.');
    }
    start(
        &rows
            .iter()
            .map(String::from_iter)
            .collect::<Vec<_>>()
            .join("\n"),
    )
}
