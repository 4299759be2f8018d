//! Reverse games as files have them: with run lengths, a saved position and any number of jumps.

use sokoban_core::{
    IllegalMove, Level, Move, Moves, ReverseGame, ReverseMove, ReverseMoves, Square,
};

use crate::{MAX_MOVES, run_length};

/// A reverse game with one jump, in the making.
#[derive(Default)]
struct Builder {
    jump: Moves,
    steps: Moves,
    /// How many steps lead to the saved position, if that is marked.
    played: Option<usize>,
    /// The game after the first `replayed` steps, which only a jump after a pull needs.
    game: Option<ReverseGame>,
    replayed: usize,
    has_pull: bool,
}

/// The column and row, from 1, of a jump as BoxMan writes it, `[4,4]`, and the steps after it.
pub(crate) fn split_square_jump(code: &str) -> Option<([u16; 2], &str)> {
    let (jump, steps) = code.trim_start().strip_prefix('[')?.split_once(']')?;
    let (column, row) = jump.split_once(',')?;
    let number = |text: &str| text.trim().parse().ok();
    Some(([number(column)?, number(row)?], steps))
}

/// `code` with such a jump as the specification has it, which all programs read.
pub(crate) fn with_usual_jump(code: &str, level: &Level) -> Option<String> {
    let ([column, row], steps) = split_square_jump(code)?;
    let way = |to: u16, from: u16, [back, on]: [&str; 2]| {
        let distance = i32::from(to) - 1 - i32::from(from);
        let letter = if distance < 0 { back } else { on };
        match distance.unsigned_abs() {
            few @ ..10 => letter.repeat(few as usize),
            many => format!("{many}{letter}"),
        }
    };
    let across = way(column, level.player().x(), ["l", "r"]);
    let down = way(row, level.player().y(), ["u", "d"]);
    Some(format!("[{across}{down}]{steps}"))
}

/// The game of `code` at its saved position. `code` is within the limits.
pub(crate) fn replay(code: &str, level: &Level) -> Option<Result<ReverseGame, IllegalMove>> {
    let (moves, undone) = read(code, level)?;
    Some(ReverseGame::replay(level.clone(), &moves).map(|mut game| {
        game.seek(game.line().len() - undone);
        game
    }))
}

/// The moves of `code`, and how many of their steps lie past the saved position.
pub(crate) fn read(code: &str, level: &Level) -> Option<(ReverseMoves, usize)> {
    let mut letters = Vec::new();
    run_length::expand(code.bytes(), &mut letters).ok()?;
    let letters = String::from_utf8(letters).ok()?;
    let mut line = Builder::default();
    let (before, jumps) = letters.split_once('[')?;
    line.add_steps(Some(before).filter(|before| matches!(*before, "" | "*"))?)?;
    for part in jumps.split('[') {
        let (jump, steps) = part.split_once(']')?;
        if line.add_jump(jump.parse().ok()?, level).is_none() {
            break;
        }
        line.add_steps(steps)?;
    }

    let undone = line.played.map_or(0, |played| line.steps.len() - played);
    Some((ReverseMoves::new(line.jump, line.steps), undone))
}

impl Builder {
    fn add_steps(&mut self, letters: &str) -> Option<()> {
        for letter in letters.chars() {
            if letter == '*' {
                self.played.get_or_insert(self.steps.len());
            } else {
                let step = Move::from_char(letter)?;
                self.has_pull |= step.is_push();
                self.steps.push(step);
            }
        }
        Some(())
    }

    /// Returns nothing if the steps are illegal by now, which their replay will show.
    fn add_jump(&mut self, jump: Moves, level: &Level) -> Option<()> {
        if !self.has_pull {
            self.jump
                .extend(std::mem::take(&mut self.steps).into_iter().chain(jump));
            self.played = self.played.map(|_| 0);
            return Some(());
        }
        if self.game.is_none() {
            let start = ReverseMoves::new(&self.jump, Moves::new());
            self.game = ReverseGame::replay(level.clone(), &start).ok();
        }
        let game = self.game.as_mut()?;
        for step in &self.steps[self.replayed..] {
            game.step(ReverseMove::from(*step)).ok()?;
        }
        self.replayed = self.steps.len();

        let directions = || jump.iter().map(|step| step.direction());
        let from = game.position().player();
        let x = i64::from(from.x()) + directions().map(|way| i64::from(way.dx())).sum::<i64>();
        let y = i64::from(from.y()) + directions().map(|way| i64::from(way.dy())).sum::<i64>();
        let to = u16::try_from(x).ok().zip(u16::try_from(y).ok());
        let walk = to.and_then(|(x, y)| sokoban_path::walk(game.position(), Square::new(x, y)));
        // Where there is no walk, the jump's own way is blocked, and is reported so.
        match walk.filter(|walk| self.steps.len() + walk.len() <= MAX_MOVES) {
            Some(walk) => self.steps.extend(walk.into_iter().map(Move::walk)),
            None => self.steps.extend(directions().map(Move::walk)),
        }
        Some(())
    }
}

/// The whole line of `game`, with its place marked unless that is the end.
pub(crate) fn code(game: &ReverseGame) -> String {
    let mut whole = game.clone();
    whole.seek(usize::MAX);
    let moves = whole.notation();
    let mut code = moves.to_string();
    let undone = game.undone().len().min(moves.steps().len());
    if undone > 0 {
        code.insert(code.len() - undone, '*');
    }
    code
}
