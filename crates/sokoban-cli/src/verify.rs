//! `verify`: whether moves win, stop short or go wrong.

use std::fmt;

use anyhow::Result;
use serde::Serialize;
use sokoban_core::{Game, IllegalMove, Moves};
use sokoban_format::ErrorKind;

use crate::answer::Answer;
use crate::given_moves::GivenMoves;
use crate::output::{Output, count, tell};
use crate::source::Source;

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
    #[serde(skip)]
    illegal: Option<IllegalMove>,
}

impl Verify {
    pub fn run(self, output: Output) -> Result<Answer> {
        let selection = self.source.open()?;
        let given = self.given.read(&self.source, &selection)?;
        let (mut replayed, mut won) = (0, 0);
        let mut answer = selection.answer;
        for item in &selection.items {
            let stored = item
                .entry
                .move_lists()
                .iter()
                .map(|list| (list.title(), list.moves()));
            let lists: Vec<_> = match &given {
                Some(moves) => vec![(None, Some(moves))],
                None => stored.collect(),
            };
            let mut game = item.entry.level().cloned().map(Game::new);
            for (name, moves) in lists {
                let mut report = Report {
                    name,
                    ..Report::default()
                };
                let mut error = item.error();
                match (&mut game, moves) {
                    (Ok(game), Some(moves)) => report.replay(game, moves),
                    (Ok(_), None) => error = Some(format!("{item}: {}", ErrorKind::NotForward)),
                    (Err(_), _) => {}
                }
                replayed += usize::from(moves.is_some());
                won += usize::from(report.valid);
                output.result_or_error(item, &report, error)?;
            }
        }

        if replayed == 0 {
            tell(format_args!(
                "no moves to replay in {}: give some with --moves",
                self.source
            ));
        } else if given.is_none() {
            output.text(format_args!(
                "{won} of {} won",
                count(replayed, "move list")
            ))?;
        }
        answer &= replayed > 0 && won == replayed;
        Ok(answer)
    }
}

impl Report<'_> {
    fn replay(&mut self, game: &mut Game, moves: &Moves) {
        game.restart();
        self.illegal = game.play(moves).err();
        self.at = self.illegal.map(IllegalMove::number);
        (self.moves, self.pushes) = (game.score().moves(), game.score().pushes());
        self.result = Some(match self.illegal {
            Some(_) => Ending::Illegal,
            None if game.is_won() => Ending::Won,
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
        let (moves, pushes) = (count(self.moves, "move"), count(self.pushes, "push"));
        match self.illegal {
            Some(illegal) => illegal.fmt(f),
            None if self.valid => write!(f, "won in {moves} and {pushes}"),
            None => write!(
                f,
                "unfinished: legal so far, but not won after {moves} and {pushes}"
            ),
        }
    }
}
