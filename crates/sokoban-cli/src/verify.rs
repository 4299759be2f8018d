//! `verify`: whether moves win, stop short or go wrong.

use std::fmt;

use anyhow::Result;
use serde::Serialize;
use sokoban_core::{Game, IllegalMove, Level, Moves, ReverseGame, ReverseMoves, Score};
use sokoban_format::{ErrorKind, MoveList};
use sokoban_play::counted;

use crate::answer::Answer;
use crate::given_moves::GivenMoves;
use crate::item::{Item, STARTS_SOLVED};
use crate::output::Output;
use crate::source::Source;
use crate::streams::tell;

/// Replay the stored move lists, or given moves, and say whether they win
#[derive(clap::Args)]
pub struct Verify {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    given: GivenMoves,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Won,
    Unfinished,
    Illegal,
}

/// With no `result`, the moves could not be replayed at all.
#[derive(Default, Serialize)]
struct Report<'a> {
    name: Option<&'a str>,
    valid: bool,
    result: Option<Ending>,
    at: Option<usize>,
    moves: usize,
    pushes: usize,
    reverse: bool,
    #[serde(skip)]
    lacks_only_a_push: bool,
    #[serde(skip)]
    illegal: Option<IllegalMove>,
}

/// The lists that were replayed. Reverse games have no say in the answer.
#[derive(Default)]
struct Tally {
    forward: usize,
    won: usize,
    others: usize,
}

impl Verify {
    pub fn run(self, output: Output) -> Result<Answer> {
        let mut selection = self.source.open()?;
        let first = selection.next();
        let given = (self.given).read(&self.source, || 1 + selection.by_ref().count())?;
        let given = given.map(|moves| [MoveList::new("", moves)]);
        let mut tally = Tally::default();
        for item in first.into_iter().chain(&mut selection) {
            let lists = given
                .as_ref()
                .map_or(item.entry.move_lists(), |given| given);
            tally.replay(&item, lists, output)?;
        }

        let Tally { forward, won, .. } = tally;
        if forward == 0 {
            let which = if tally.others > 0 { "forward " } else { "" };
            tell(format_args!(
                "no {which}moves to replay in {}: give some with --moves",
                self.source
            ));
        } else if given.is_none() {
            output.text(format!("{won} of {} won", counted(forward, "move list")))?;
        }
        selection.answer &= forward > 0 && won == forward;
        Ok(selection.answer)
    }
}

impl Tally {
    fn replay(&mut self, item: &Item, lists: &[MoveList], output: Output) -> Result<()> {
        let mut game = None;
        for list in lists {
            let mut report = Report {
                name: list.title(),
                reverse: list.is_reverse(),
                ..Report::default()
            };
            let mut error = item.error();
            match (item.entry.level(), list.moves()) {
                (Ok(level), Some(moves)) => {
                    report.play(game.get_or_insert_with(|| Game::new(level.clone())), moves)
                }
                (Ok(level), None) => match list.reverse_moves(level) {
                    Some(moves) => report.play_back(level, &moves),
                    None => error = Some(format!("{item}: {}", ErrorKind::NotForward)),
                },
                (Err(_), _) => {}
            }
            if list.moves().is_some() {
                self.forward += 1;
                self.won += usize::from(report.valid);
            } else {
                self.others += 1;
            }
            output.result_or_error(item, &report, error)?;
        }
        Ok(())
    }
}

impl Report<'_> {
    fn play(&mut self, game: &mut Game, moves: &Moves) {
        game.restart();
        self.illegal = game.play(moves).err();
        self.lacks_only_a_push = game.position().is_solved();
        self.end(game.score(), game.is_won());
    }

    fn play_back(&mut self, level: &Level, moves: &ReverseMoves) {
        let game = ReverseGame::replay(level.clone(), moves);
        self.illegal = game.as_ref().err().copied();
        let legal = self.illegal.map_or(moves.steps().len(), |illegal| {
            illegal.number().saturating_sub(1)
        });
        let score = Moves::from(&moves.steps()[..legal]).score();
        self.end(score, game.is_ok_and(|game| game.is_won()));
    }

    fn end(&mut self, score: Score, is_won: bool) {
        self.at = self.illegal.map(IllegalMove::number);
        (self.moves, self.pushes) = (score.moves(), score.pushes());
        self.result = Some(match self.illegal {
            Some(_) => Ending::Illegal,
            None if is_won => Ending::Won,
            None => Ending::Unfinished,
        });
        self.valid = self.result == Some(Ending::Won);
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name {
            write!(f, "{name}: ")?;
        }
        if self.reverse {
            f.write_str("in reverse, ")?;
        }
        let push = if self.reverse { "pull" } else { "push" };
        let (moves, pushes) = (counted(self.moves, "move"), counted(self.pushes, push));
        match self.illegal {
            Some(illegal) => illegal.fmt(f),
            None if self.valid => write!(f, "won in {moves} and {pushes}"),
            None if self.lacks_only_a_push => write!(f, "unfinished: {STARTS_SOLVED}"),
            None => write!(
                f,
                "unfinished: legal so far, but not won after {moves} and {pushes}"
            ),
        }
    }
}
