//! Draws the shortest way through a maze, with nothing but this crate.

use std::io::{self, Write};

use sokoban_path::{Direction, Size, Square, astar};

const MAZE: [&str; 9] = [
    "  ###################",
    "#     #       #     #",
    "##### # ##### # ### #",
    "#   # #     #   #   #",
    "# # # ##### ##### # #",
    "# #   #   #   #   # #",
    "# ##### # ### # #####",
    "#       #     #     #",
    "###################  ",
];

fn main() -> io::Result<()> {
    let size = Size::new(MAZE[0].len() as u16, MAZE.len() as u16);
    let (entrance, exit) = (Square::new(0, 0), Square::new(20, 8));
    let is_open =
        |square: Square| MAZE[square.y() as usize].as_bytes()[square.x() as usize] == b' ';

    let walk = astar(size, entrance, exit, is_open).ok_or(io::Error::other("no way through"))?;

    let mut picture = MAZE.map(|row| row.chars().collect::<Vec<_>>());
    let mut here = entrance;
    for &direction in &walk {
        picture[here.y() as usize][here.x() as usize] = match direction {
            Direction::Left => '<',
            Direction::Up => '^',
            Direction::Right => '>',
            Direction::Down => 'v',
        };
        here = size.neighbour(here, direction).unwrap_or(here);
    }

    let mut out = io::stdout().lock();
    for row in picture {
        writeln!(out, "{}", String::from_iter(row))?;
    }
    writeln!(out, "{} steps", walk.len())
}
