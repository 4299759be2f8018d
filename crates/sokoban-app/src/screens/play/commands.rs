//! The commands of a level being played.

use sokoban_core::Direction;

use super::Play;
use super::leaving::Turn;
use crate::context::Context;
use crate::input::Topic::{Coach, Sharing};
use crate::input::command::*;
use crate::screens::camera_keys;
use crate::screens::level_page::{copy_board, copy_moves};
use crate::screens::screen::{Commands, Next, Table};
use crate::session::coach::Query;
use crate::session::selection::Selection;
use crate::stage::motion::{after_next_push, before_last_push};
use crate::stage::{Pace, Zoom};

pub(crate) enum Command {
    Move(Direction),
    Confirm,
    Cancel,
    Travel(Travel),
    Replay,
    Ask(Query),
    TurnPage(Turn),
    SaveBoard,
    CopyBoard,
    CopyMoves,
    Zoom(Zoom),
}

/// A way through the moves that have been played.
pub(crate) enum Travel {
    Undo,
    Redo,
    PushBack,
    PushForward,
    Restart,
    RedoAll,
}

impl Commands for Play {
    type Command = Command;

    #[rustfmt::skip]
    fn table() -> Table<Command> {
        let mut table = vec![
            (UP, Command::Move(Direction::Up)),
            (LEFT, Command::Move(Direction::Left)),
            (DOWN, Command::Move(Direction::Down)),
            (RIGHT, Command::Move(Direction::Right)),
            (CONFIRM, Command::Confirm),
            (CANCEL, Command::Cancel),
            (UNDO, Command::Travel(Travel::Undo)),
            (REDO, Command::Travel(Travel::Redo)),
            (PUSH_BACK, Command::Travel(Travel::PushBack)),
            (PUSH_FORWARD, Command::Travel(Travel::PushForward)),
            (RESTART, Command::Travel(Travel::Restart)),
            (REDO_ALL, Command::Travel(Travel::RedoAll)),
            (REPLAY, Command::Replay),
            (HINT, Command::Ask(Query::Hint)),
            (VERDICT, Command::Ask(Query::Verdict)),
            (REWIND, Command::Ask(Query::Rewind)),
            (Coach.command("play_out", "Play it out", "f5 !"), Command::Ask(Query::PlayOut)),
            (SHORTEN, Command::Ask(Query::Shorten)),
            (PREVIOUS, Command::TurnPage(Turn::Back)),
            (NEXT, Command::TurnPage(Turn::Forward)),
            (Sharing.command("save_board", "Save the board", "f2"), Command::SaveBoard),
            (COPY_BOARD, Command::CopyBoard),
            (COPY_MOVES, Command::CopyMoves),
        ];
        table.extend(camera_keys::table(Command::Zoom));
        table
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let position = self.history.game().position();
        match command {
            Command::Move(direction) if self.selection.cursor().is_some() => {
                self.selection.move_cursor(position, direction);
            }
            Command::Move(direction) => self.play(&[direction], context),
            Command::Confirm if self.game().is_won() => {
                return self.turn_page(Turn::Forward, context);
            }
            Command::Confirm => self.confirm(context),
            Command::Cancel => self.cancel(context),
            Command::Travel(travel) => self.travel(&travel, context),
            Command::Replay => return self.choose_replay(context),
            Command::Ask(query) => self.ask(query, context),
            Command::TurnPage(turn) => return self.turn_page(turn, context),
            Command::SaveBoard => return self.save_board(context),
            Command::CopyBoard => copy_board(position, context),
            Command::CopyMoves => copy_moves(self.game().played(), context),
            Command::Zoom(zoom) => self.stage.zoom(zoom, position),
        }
        Next::Stay
    }
}

impl Play {
    fn travel(&mut self, travel: &Travel, context: &mut Context) {
        let motion = match travel {
            Travel::Undo => self.history.undo(),
            Travel::Redo => self.history.redo(),
            Travel::RedoAll => self.history.redo_all(),
            Travel::Restart => self.history.jump_to(0).at_once(),
            Travel::PushBack => self.history.jump_to(before_last_push(self.game())),
            Travel::PushForward => self.history.jump_to(after_next_push(self.game())),
        };
        self.moved(&motion, Pace::Brisk, context);
    }

    fn cancel(&mut self, context: &mut Context) {
        if self.stage.is_stepping() {
            self.stage.skip_steps();
        } else {
            self.win = None;
        }
        self.selection = Selection::default();
        if self.coach.dismiss() {
            self.consult(context);
        }
    }
}
