//! The editor's commands. The seven signs of a board are typed, which leaves the letters free.

use sokoban_core::{Direction, Orientation, Tile};
use sokoban_play::Side;

use super::Editor;
use super::pointing::Brush;
use crate::context::{ClipboardRequest, Context, Env, Outbox};
use crate::input::Definition;
use crate::input::Topic::{
    Brushes, Drawing, History, Levels, Looking, Moving, Parts, Sharing, Trying,
};
use crate::input::command::{CLOSE, EDIT, PASTE, REDO, SHARE, ZOOM_FIT, ZOOM_OUT};
use crate::request::editing::Subject;
use crate::screens::arrange::{BIN, DESCRIBE};
use crate::screens::screen::{Commands, Next, Table};
use crate::stage::Zoom;
use crate::view::Span;
use crate::words::t;

pub(super) use named::*;

#[rustfmt::skip]
mod named {
    use super::*;

    pub const ENTER: Definition =     Moving.command("confirm", "do-next-row-done", "").fixed("enter");
    pub const RIGHT: Definition =     Moving.command("right", "do-right", "").fixed("right");
    pub const UNDO: Definition =      History.command("undo", "do-undo", "z").window("ctrl+z");
    pub const REVERT: Definition =    History.command("revert", "do-go-back-to-the-saved-level", "ctrl+r");

    pub const DELETE: Definition =    Drawing.command("erase", "do-erase", "delete").for_keys();
    pub const SYMMETRY: Definition =  Drawing.command("symmetry", "do-draw-with-symmetry", "b");
    pub const WALL_IN: Definition =   Drawing.command("wall_in", "do-wall-in-the-floor", "w");
    pub const UNWALL: Definition =    Drawing.command("trim_walls", "do-remove-needless-walls", "j");

    pub const SELECT: Definition =    Parts.command("select_part", "do-select", "s").for_keys();
    pub const ALL: Definition =       Parts.command("select_all", "do-select-all", "ctrl+a");
    pub const TURN: Definition =      Parts.command("turn_part", "do-turn", "t");
    pub const MIRROR: Definition =    Parts.command("mirror_part", "do-mirror", "m");
    pub const FLIP: Definition =      Parts.command("flip_part", "do-flip", "f");
    pub const DUPLICATE: Definition = Parts.command("duplicate", "do-duplicate", "d");
    pub const COPY: Definition =      Parts.command("copy_board", "do-copy", "c").window("ctrl+c");

    pub const TRY: Definition =       Trying.command("try", "do-play", "f5").browser("ctrl+enter");
    pub const BACKWARDS: Definition = Trying.command("try_reverse", "do-play-in-reverse", "r");
    pub const NEW_START: Definition = Trying.command("start_here", "do-start-from-the-position-reached", "k");
    pub const INSIGHT: Definition =   Trying.command("insight", "do-show-unused-floor-dead-squares", "i");
    pub const HARDER: Definition =    Trying.command("harder", "do-make-it-harder", "h");
    pub const GO_ON: Definition =     Trying.command("keep_hardening", "do-keep-making-it-harder", "ctrl+f");
    pub const IDEA: Definition =      Trying.command("idea", "do-ideas", "ctrl+d");
    pub const AVOID: Definition =     Trying.command("avoid", "do-test-my-idea", "g");
    pub const PLACE: Definition =     Trying.command("place_boxes", "do-place-the-boxes", "p");

    pub const SAVE: Definition =      Sharing.command("save_level", "do-save", "f2 ctrl+s");
    pub const SAVE_AS: Definition =   Sharing.command("save_as", "do-save-as", "ctrl+w");
    pub const ABOUT: Definition =     Sharing.command("about", "do-title-author-and-notes", "a");
    pub const NEW: Definition =       Levels.command("new_level", "do-new-level", "n");
    pub const DRAFTS: Definition =    Levels.command("drafts", "do-unsaved-drafts", "u");
    pub const ARRANGE: Definition =   Levels.command("arrange", "do-rename-move-or-delete-levels", "l");
    pub const NEW_FILE: Definition =  Levels.command("new_collection", "do-new-collection", "");

    pub const PALETTE: [(Definition, Brush); 6] = [
        (Brushes.command("wall_brush", "do-wall", "1").azerty("& 1"), Brush::Paint(Tile::Wall)),
        (Brushes.command("box_brush", "do-box", "2").azerty("é 2"), Brush::Paint(Tile::Box)),
        (Brushes.command("goal_brush", "do-goal", "3").azerty("\" 3"), Brush::Paint(Tile::Goal)),
        (Brushes.command("player_brush", "do-player", "4").azerty("' 4"), Brush::Paint(Tile::Player)),
        (Brushes.command("floor_brush", "do-floor", "5").azerty("( 5"), Brush::Paint(Tile::Floor)),
        (Brushes.command("select_brush", "do-select", "6").azerty("- 6"), Brush::Select),
    ];
}

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Move(Direction),
    Enter,
    RowEnd { right: bool },
    Type(Tile),
    Backspace,
    Delete,
    Brush(Brush),
    Symmetry,
    WallIn,
    Unwall,
    Select,
    SelectAll,
    Turn(Orientation),
    Duplicate,
    Copy,
    Paste,
    Undo,
    Redo,
    Revert,
    Try(Side),
    NewStart,
    Insight,
    Idea,
    Avoid,
    Harder,
    KeepHardening,
    PlaceBoxes,
    Save,
    SaveAs,
    Share,
    NewFile,
    Describe,
    Bin,
    About,
    New,
    Drafts,
    Arrange,
    Zoom(Zoom),
    Cancel,
    Close,
}

impl Commands for Editor {
    type Command = Command;

    #[rustfmt::skip]
    fn table() -> Table<Command> {
        let sign = |name, label, key, tile| (Drawing.command(name, label, "").fixed(key).for_keys(), Command::Type(tile));
        let mut table = vec![
            (Moving.command("up", "do-up", "").fixed("up"), Command::Move(Direction::Up)),
            (Moving.command("left", "do-left", "").fixed("left"), Command::Move(Direction::Left)),
            (Moving.command("down", "do-down", "").fixed("down"), Command::Move(Direction::Down)),
            (RIGHT, Command::Move(Direction::Right)),
            (ENTER, Command::Enter),
            (Moving.command("first", "do-start-of-row", "").fixed("home"), Command::RowEnd { right: false }),
            (Moving.command("last", "do-end-of-row", "").fixed("end"), Command::RowEnd { right: true }),
            (CLOSE, Command::Cancel),
            sign("wall", "do-wall", "#", Tile::Wall),
            sign("box", "do-box", "$", Tile::Box),
            sign("goal", "do-goal", ".", Tile::Goal),
            sign("player", "do-player", "@", Tile::Player),
            sign("box_on_goal", "do-box-on-goal", "*", Tile::BoxOnGoal),
            sign("player_on_goal", "do-player-on-goal", "+", Tile::PlayerOnGoal),
            sign("floor", "do-floor", "space", Tile::Floor),
            (Drawing.command("erase_left", "do-erase-left", "backspace").for_keys(), Command::Backspace),
            (DELETE, Command::Delete),
            (SYMMETRY, Command::Symmetry),
            (WALL_IN, Command::WallIn),
            (UNWALL, Command::Unwall),
            (SELECT, Command::Select),
            (ALL, Command::SelectAll),
            (TURN, Command::Turn(Orientation::CLOCKWISE)),
            (MIRROR, Command::Turn(Orientation::MIRROR_LEFT_RIGHT)),
            (FLIP, Command::Turn(Orientation::MIRROR_TOP_BOTTOM)),
            (DUPLICATE, Command::Duplicate),
            (COPY, Command::Copy),
            (PASTE, Command::Paste),
            (UNDO, Command::Undo),
            (REDO, Command::Redo),
            (REVERT, Command::Revert),
            (TRY, Command::Try(Side::Forward)),
            (BACKWARDS, Command::Try(Side::Reverse)),
            (NEW_START, Command::NewStart),
            (INSIGHT, Command::Insight),
            (IDEA, Command::Idea),
            (AVOID, Command::Avoid),
            (HARDER, Command::Harder),
            (GO_ON, Command::KeepHardening),
            (PLACE, Command::PlaceBoxes),
            (SAVE, Command::Save),
            (SAVE_AS, Command::SaveAs),
            (SHARE.keyed(""), Command::Share),
            (ABOUT, Command::About),
            (NEW, Command::New),
            (DRAFTS, Command::Drafts),
            (ARRANGE, Command::Arrange),
            (NEW_FILE, Command::NewFile),
            (DESCRIBE.called("do-about-the-collection"), Command::Describe),
            (BIN.called("do-bring-a-level-back-from-the-bin"), Command::Bin),
            (EDIT.called("do-leave-editor"), Command::Close),
            (Looking.command("zoom_in", "do-zoom-in", "="), Command::Zoom(Zoom::In)),
            (ZOOM_OUT.azerty(")"), Command::Zoom(Zoom::Out)),
            (ZOOM_FIT, Command::Zoom(Zoom::Fit)),
        ];
        table.extend(PALETTE.map(|(row, brush)| (row, Command::Brush(brush))));
        table
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        self.end_stroke();
        self.is_typing |=
            matches!(command, Command::Move(_) | Command::Type(_)) && self.offer.count() == 0;
        match command {
            Command::Enter if self.musing.is_open() => return self.accept_musing(context),
            Command::Cancel if self.musing.is_open() => {
                self.drop_offer();
                return Next::Stay;
            }
            _ => {}
        }
        if self.answer_offer(command, context.outbox) {
            return Next::Stay;
        }
        if let Some(refusal) = self.refusal(&command, context.env) {
            context.outbox.say(Span::plain(refusal));
            return Next::Stay;
        }
        match command {
            Command::Move(direction) => self.go(direction, context.outbox),
            Command::Enter => self.enter(),
            Command::RowEnd { right } => self.go_to_row_end(right),
            Command::Type(tile) => self.type_tile(tile, context.outbox),
            Command::Backspace => self.erase_left(context.outbox),
            Command::Delete => self.erase(context.outbox),
            Command::Brush(brush) => self.choose_brush(brush, context.outbox),
            Command::Symmetry => self.next_symmetry(context.env, context.outbox),
            Command::WallIn => self.wall_in(context.outbox),
            Command::Unwall => self.remove_needless_walls(context.outbox),
            Command::Select => self.start_or_end_selecting(),
            Command::SelectAll => self.select_all(),
            Command::Turn(orientation) => self.turn(orientation, context.outbox),
            Command::Duplicate => self.duplicate(context.outbox),
            Command::Copy => self.copy(context.outbox),
            Command::Paste => context.outbox.send(ClipboardRequest::Paste),
            Command::Undo => self.travel(super::History::undo),
            Command::Redo => self.travel(super::History::redo),
            Command::Revert => self.revert(context.env, context.outbox),
            Command::Try(side) => return self.try_out(side, context.env, context.outbox),
            Command::NewStart => self.start_where_reached(context.outbox),
            Command::Insight => self.insight = self.insight.next(),
            Command::Idea => self.next_idea(),
            Command::Avoid => return self.ask_for_claim(context.outbox),
            Command::KeepHardening => self.keep_hardening(context.outbox),
            Command::Harder => self.make_harder(context.outbox),
            Command::PlaceBoxes => self.place_boxes(context.outbox),
            Command::Save => {
                return self.save_level(self.is_settled(), context.env, context.outbox);
            }
            Command::SaveAs => return self.save_level(false, context.env, context.outbox),
            Command::Share => return self.share(context).unwrap_or(Next::Stay),
            Command::NewFile => return self.start_collection(context.outbox),
            Command::Describe => {
                return Next::push(
                    self.arrange(false, context.env, context.outbox)
                        .describing(),
                );
            }
            Command::Bin => return Next::push(self.arrange(true, context.env, context.outbox)),
            Command::About => return self.ask_about(context.outbox),
            Command::New => self.load(
                Subject::New(Some(self.stored.file.clone())),
                context.env,
                context.outbox,
            ),
            Command::Drafts => return self.list_drafts(context.outbox),
            Command::Arrange => {
                return Next::push(self.arrange(false, context.env, context.outbox));
            }
            Command::Zoom(zoom) => self.camera.zoom(zoom, self.cursor),
            Command::Cancel if self.selection.is_some() => self.selection = None,
            Command::Cancel | Command::Close => return self.close(context),
        }
        Next::Stay
    }

    fn refusal(&self, command: &Command, env: &Env) -> Option<String> {
        let key = |command| env.keymap.name(command);
        Some(match command {
            Command::Undo if !self.history.can_undo() => t!("refusal-undo"),
            Command::Redo if !self.history.can_redo() => t!("refusal-redo"),
            Command::Avoid if self.thinking.level().is_some() => match self.thinking.is_solved() {
                true => self.claims().is_empty().then(|| t!("claim-point-first"))?,
                false => t!("musing-later"),
            },
            Command::Try(_)
            | Command::Share
            | Command::Idea
            | Command::Avoid
            | Command::Harder
            | Command::KeepHardening => {
                let fault = self.sheet().draft().to_level().err()?;
                t!("editor-needs-level", fault)
            }
            Command::NewStart if self.reached.is_none() => t!("editor-play-first", key = key(TRY)),
            Command::Duplicate if self.selection.is_none() => {
                t!("editor-select-first", key = key(SELECT))
            }
            Command::Save | Command::SaveAs if self.sheet().bounds().is_none() => {
                t!("editor-nothing-to-save")
            }
            Command::Drafts if self.others.is_empty() => t!("editor-no-drafts"),
            _ => return None,
        })
    }
}

impl Editor {
    /// While an offer is open, the arrows, Enter and Esc are about that. Returns whether it was one.
    fn answer_offer(&mut self, command: Command, outbox: &mut Outbox) -> bool {
        let is_shown = self.offer.count() > 0;
        match command {
            Command::Move(way) if is_shown => {
                self.offer
                    .turn(matches!(way, Direction::Right | Direction::Down));
            }
            Command::Enter | Command::Cancel if self.offer.is_going_on() => self.offer.stop(),
            Command::Enter if is_shown => self.accept_offer(outbox),
            Command::Cancel if is_shown || self.offer.is_awaited() => self.drop_offer(),
            Command::Zoom(_) => return false,
            Command::Idea if self.musing.is_open() => return false,
            Command::KeepHardening if is_shown => return false,
            _ => {
                self.drop_offer();
                return false;
            }
        }
        true
    }
}
