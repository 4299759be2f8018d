//! Finds the fewest pushes that solve a level, by breadth-first search.

use std::collections::{HashSet, VecDeque};
use std::io::{Write, stdout};

use sokoban_core::{Level, Push};

fn fewest_pushes(level: &Level) -> Option<Vec<Push>> {
    let mut seen = HashSet::from([level.start().key()]);
    let mut queue = VecDeque::from([(level.start(), Vec::new())]);
    while let Some((mut position, line)) = queue.pop_front() {
        for push in position.pushes() {
            let made = position.make_push(push).ok()?;
            if position.is_solved() {
                return Some([&line[..], &[push]].concat());
            } else if seen.insert(position.key()) {
                queue.push_back((position.clone(), [&line[..], &[push]].concat()));
            }
            position.unmake(made).ok()?;
        }
    }
    None
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = "#######\n#  .  #\n# $#$ #\n# .@  #\n#######".parse()?;
    for push in fewest_pushes(&level).ok_or("there is no solution")? {
        writeln!(stdout(), "{}: {}", push.from(), push.direction())?;
    }
    Ok(())
}
