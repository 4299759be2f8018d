//! The commands of a level being played.

use sokoban_core::Direction;
use sokoban_play::Side;
use sokoban_play::coach::{Coaching, Query};
use sokoban_play::session::selection::Selection;

use super::Play;
use super::import::can_import;
use crate::context::{Context, Env, Outbox};
use crate::input::Topic::{Coach, Lines};
use crate::input::command::*;
use crate::input::{Definition, FrontEnd};
use crate::screens::board_keys::Viewing;
use crate::screens::dialogs::share::Sharing;
use crate::screens::replay::Turn;
use crate::screens::screen::{Commands, Next, Table};
use crate::screens::solutions::Optimizing;
use crate::stage::Pace;
use crate::view::Span;
use crate::words::t;

pub(super) const WHY: Definition = Coach.command("why", "do-why-is-it-lost", "");
pub(super) const WALK_UP: Definition = Lines
    .command("walk_up", "do-up-no-pull", "ctrl+up")
    .for_keys();

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Move(Direction),
    /// In reverse, a move that leaves the box behind.
    Walk(Direction),
    Confirm,
    Cancel,
    Travel(Travel),
    NextLine,
    Bookmark,
    Lines,
    TurnRound,
    Join,
    Replay,
    Solutions,
    Ask(Query),
    Review,
    Optimizing(Optimizing),
    GoToMove,
    TurnPage(Turn),
    Sharing(Sharing),
    Import,
    Viewing(Viewing),
}

/// A way through the moves that have been played.
#[derive(Clone, Copy)]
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
            (GO_TO_MOVE, Command::GoToMove),
            (REPLAY, Command::Replay),
            (Lines.command("next_line", "do-next-line", "/"), Command::NextLine),
            (BOOKMARK, Command::Bookmark),
            (LINES, Command::Lines),
            (SOLUTIONS, Command::Solutions),
            (REVIEW, Command::Review),
            (REVERSE, Command::TurnRound),
            (JOIN, Command::Join),
            (WALK_UP, Command::Walk(Direction::Up)),
            (Lines.command("walk_left", "do-left-no-pull", "ctrl+left").for_keys(), Command::Walk(Direction::Left)),
            (Lines.command("walk_down", "do-down-no-pull", "ctrl+down").for_keys(), Command::Walk(Direction::Down)),
            (Lines.command("walk_right", "do-right-no-pull", "ctrl+right").for_keys(), Command::Walk(Direction::Right)),
            (IDEA, Command::Ask(Query::Idea)),
            (HINT, Command::Ask(Query::Hint)),
            (VERDICT, Command::Ask(Query::Verdict)),
            (WHY, Command::Ask(Query::Why)),
            (REWIND, Command::Ask(Query::Rewind)),
            (Coach.command("play_out", "do-play-it-out", "f5 !"), Command::Ask(Query::PlayOut)),
            (PREVIOUS, Command::TurnPage(Turn::Back)),
            (NEXT, Command::TurnPage(Turn::Forward)),
        ];
        table.extend(Optimizing::table(Command::Optimizing));
        table.extend(Sharing::table(Command::Sharing));
        table.push((IMPORT, Command::Import));
        table.extend(Viewing::table(Command::Viewing));
        table
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        // A player who has been going on with Enter means no cursor by one more.
        let is_dismissal = self.opening.take().is_some() && matches!(command, Command::Confirm);
        if is_dismissal || self.steer_playback(command, context) {
            return Next::Stay;
        }
        if let Some(refusal) = self.refusal(&command, context.env) {
            // A held key runs into the end of the line, which is plain to see.
            if !matches!(command, Command::Travel(_)) || context.env.front_end == FrontEnd::Plain {
                context.outbox.say(Span::plain(refusal));
            }
            return Next::Stay;
        }
        match command {
            Command::Move(direction) => self.step(direction, true, context),
            Command::Walk(direction) => self.step(direction, false, context),
            Command::Confirm if self.session.is_won() => {
                return self.go_on(context);
            }
            Command::Confirm => self.confirm(context),
            Command::Cancel => return self.cancel(context.outbox),
            Command::Travel(travel) => self.travel(travel, context),
            Command::NextLine => self.next_line(context),
            Command::Bookmark => return self.bookmark(context.env, context.outbox),
            Command::Lines => return self.list_lines(context.env, context.outbox),
            Command::TurnRound => self.turn_round(context),
            Command::Join => self.join(context),
            Command::Replay => return self.replay(context.env, context.outbox),
            Command::Solutions => return self.list_solutions(context.outbox),
            Command::Ask(query) => self.ask(query, context),
            Command::Review => return self.review(context),
            Command::Optimizing(command) => return self.optimize(command, context),
            Command::GoToMove => return self.going_to.ask(self.session.length(), context.outbox),
            Command::TurnPage(turn) => return self.turn_page(turn, context),
            Command::Sharing(command) => return command.carry_out(self.shareable(), context),
            Command::Import => return self.import.ask(&self.place, context),
            Command::Viewing(viewing) => viewing.apply(&mut self.stage, self.session.game()),
        }
        Next::Stay
    }

    fn refusal(&self, command: &Command, env: &Env) -> Option<String> {
        let (session, key) = (&self.session, |command| env.keymap.name(command));
        let is_at_end = session.place() == session.length();
        Some(match command {
            Command::Travel(Travel::Undo) if !session.can_undo() => t!("refusal-undo"),
            Command::Travel(Travel::Redo | Travel::PushForward) if is_at_end => t!("refusal-redo"),
            Command::Travel(Travel::Restart | Travel::PushBack) if session.place() == 0 => {
                t!("refusal-at-start")
            }
            Command::Ask(_) if session.is_won() => t!("refusal-won", key = key(CONFIRM)),
            Command::Ask(_) if session.side() == Side::Reverse => {
                t!("refusal-reverse", key = key(REVERSE))
            }
            Command::Ask(Query::Verdict) if env.settings.coach == Coaching::Never => {
                t!("refusal-never", key = key(OPTIONS))
            }
            Command::GoToMove if session.length() == 0 => t!("refusal-no-moves"),
            Command::Optimizing(_) if self.trial.is_some() => t!("refusal-draft"),
            Command::Review | Command::Optimizing(Optimizing::AtOnce(_))
                if !session.is_won() && self.records.record().solutions().next().is_none() =>
            {
                t!("refusal-win-first")
            }
            Command::Join if self.exploring.joined.is_none() && !self.splicing.is_on_offer() => {
                t!("refusal-no-meeting", key = key(REVERSE))
            }
            Command::NextLine if session.tree().ends(session.side()).nth(1).is_none() => {
                t!("refusal-one-line")
            }
            Command::Bookmark if session.place() == 0 => t!("refusal-bookmark"),
            Command::Replay if !session.is_won() && self.records.rows().next().is_none() => {
                t!("refusal-no-solution")
            }
            Command::Import if self.trial.is_some() || !can_import(&self.place, env) => {
                t!("refusal-import")
            }
            _ => return None,
        })
    }
}

impl Play {
    /// Returns whether `command` was meant for given moves that are being played.
    /// Most others follow those moves, as they would if the player had waited.
    fn steer_playback(&mut self, command: Command, context: &mut Context) -> bool {
        let Some(playback) = &mut self.playback else {
            return false;
        };
        match command {
            Command::Move(Direction::Up) => playback.change_speed(1),
            Command::Move(Direction::Down) => playback.change_speed(-1),
            Command::Cancel | Command::Replay => self.playback = None,
            Command::Confirm | Command::Travel(Travel::RedoAll) => self.skip_playback(context),
            Command::Travel(_) => {
                self.playback = None;
                return false;
            }
            Command::Viewing(_) => return false,
            _ => {
                self.skip_playback(context);
                return false;
            }
        }
        true
    }

    fn travel(&mut self, travel: Travel, context: &mut Context) {
        if matches!(travel, Travel::Restart) {
            self.consultation.note_setback();
        }
        let session = &mut self.session;
        let motion = match travel {
            Travel::Undo => session.undo(),
            Travel::Redo => session.redo(),
            Travel::RedoAll => session.redo_all(),
            Travel::Restart => session.jump_to(0).at_once(),
            Travel::PushBack => session.jump_to(session.before_last_push()),
            Travel::PushForward => session.jump_to(session.after_next_push()),
        };
        self.moved(&motion, Pace::Brisk, context);
    }

    fn cancel(&mut self, outbox: &mut Outbox) -> Next {
        let was_pointing = self.selection.cursor().or(self.selection.held()).is_some();
        if self.stage.is_stepping() {
            self.stage.skip_steps();
        } else {
            self.win = None;
        }
        self.selection = Selection::default();
        self.import.withdraw_offer();
        if !was_pointing && !self.session.is_won() {
            self.splicing.dismiss();
        }
        let was_waiting = self.consultation.dismiss();
        if was_waiting {
            self.consult(outbox);
        }
        let leave = (!was_pointing && !was_waiting).then(|| self.end_trial());
        leave.flatten().unwrap_or(Next::Stay)
    }
}
