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
use crate::input::command::{CLOSE, EDIT, PASTE, REDO, ZOOM_FIT, ZOOM_OUT};
use crate::request::editing::Subject;
use crate::screens::arrange::{BIN, DESCRIBE};
use crate::screens::dialogs::menu::{Choice, Menu, Outcome};
use crate::screens::screen::{Commands, Next, Table};
use crate::stage::Zoom;

pub(super) use named::*;

#[rustfmt::skip]
mod named {
    use super::*;

    pub const ENTER: Definition =     Moving.command("confirm", "Next row; done", "").fixed("enter");
    pub const RIGHT: Definition =     Moving.command("right", "Right", "").fixed("right");
    pub const UNDO: Definition =      History.command("undo", "Undo", "z").window("ctrl+z");
    pub const REVERT: Definition =    History.command("revert", "Back to saved", "ctrl+r");

    pub const DELETE: Definition =    Drawing.command("erase", "Erase", "delete");
    pub const SYMMETRY: Definition =  Drawing.command("symmetry", "Symmetry", "b");
    pub const WALL_IN: Definition =   Drawing.command("wall_in", "Wall it in", "w");
    pub const UNWALL: Definition =    Drawing.command("trim_walls", "Needless walls", "j");
    pub const TOOLS: Definition =     Drawing.command("tools", "Tools", "tab");

    pub const SELECT: Definition =    Parts.command("select_part", "Select", "s");
    pub const ALL: Definition =       Parts.command("select_all", "Select all", "ctrl+a");
    pub const TURN: Definition =      Parts.command("turn_part", "Turn", "t");
    pub const MIRROR: Definition =    Parts.command("mirror_part", "Mirror", "m");
    pub const FLIP: Definition =      Parts.command("flip_part", "Flip", "f");
    pub const DUPLICATE: Definition = Parts.command("duplicate", "Duplicate", "d");
    pub const COPY: Definition =      Parts.command("copy_board", "Copy", "c").window("ctrl+c");

    pub const TRY: Definition =       Trying.command("try", "Play", "f5");
    pub const BACKWARDS: Definition = Trying.command("try_reverse", "Play in reverse", "r");
    pub const NEW_START: Definition = Trying.command("start_here", "Keep as start", "k");
    pub const INSIGHT: Definition =   Trying.command("insight", "Unused, dead", "i");
    pub const HARDER: Definition =    Trying.command("harder", "Make it harder", "h");
    pub const PLACE: Definition =     Trying.command("place_boxes", "Place the boxes", "p");

    pub const SAVE: Definition =      Sharing.command("save_level", "Save", "f2 ctrl+s");
    pub const SAVE_AS: Definition =   Sharing.command("save_as", "Save as", "ctrl+w");
    pub const ABOUT: Definition =     Sharing.command("about", "Title and notes", "a");
    pub const NEW: Definition =       Levels.command("new_level", "New level", "n");
    pub const DRAFTS: Definition =    Levels.command("drafts", "Unsaved drafts", "u");
    pub const ARRANGE: Definition =   Levels.command("arrange", "Arrange levels", "l");
    pub const NEW_FILE: Definition =  Levels.command("new_collection", "New collection", "");

    pub const PALETTE: [(Definition, Brush); 6] = [
        (Brushes.command("wall_brush", "Wall", "1"), Brush::Paint(Tile::Wall)),
        (Brushes.command("box_brush", "Box", "2"), Brush::Paint(Tile::Box)),
        (Brushes.command("goal_brush", "Goal", "3"), Brush::Paint(Tile::Goal)),
        (Brushes.command("player_brush", "Player", "4"), Brush::Paint(Tile::Player)),
        (Brushes.command("floor_brush", "Floor", "5"), Brush::Paint(Tile::Floor)),
        (Brushes.command("select_brush", "Select", "6"), Brush::Select),
    ];
}

/// What has no button of its own, for the mouse and for those who have not learnt the keys.
const TOOL_MENU: [Definition; 23] = [
    HARDER,
    PLACE,
    INSIGHT.called("Show unused floor, or dead squares"),
    BACKWARDS,
    NEW_START.called("Make the position reached the start"),
    WALL_IN.called("Wall in the floor"),
    UNWALL.called("Remove needless walls"),
    SYMMETRY.called("Draw with symmetry"),
    TURN,
    MIRROR.called("Mirror left to right"),
    FLIP.called("Mirror top to bottom"),
    ALL,
    COPY.called("Copy as XSB"),
    PASTE,
    ABOUT.called("Title, author and notes"),
    SAVE_AS,
    NEW,
    DRAFTS,
    ARRANGE.called("Rename, move or delete levels"),
    NEW_FILE,
    DESCRIBE.called("The collection's title and notes"),
    BIN.called("Bring a level back from the bin"),
    REVERT.called("Go back to the saved level"),
];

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
    Harder,
    PlaceBoxes,
    Save,
    SaveAs,
    NewFile,
    Describe,
    Bin,
    About,
    New,
    Drafts,
    Arrange,
    Tools,
    Zoom(Zoom),
    Cancel,
    Close,
}

impl Commands for Editor {
    type Command = Command;

    #[rustfmt::skip]
    fn table() -> Table<Command> {
        let sign = |name, label, key, tile| (Drawing.command(name, label, "").fixed(key), Command::Type(tile));
        let mut table = vec![
            (Moving.command("up", "Up", "").fixed("up"), Command::Move(Direction::Up)),
            (Moving.command("left", "Left", "").fixed("left"), Command::Move(Direction::Left)),
            (Moving.command("down", "Down", "").fixed("down"), Command::Move(Direction::Down)),
            (RIGHT, Command::Move(Direction::Right)),
            (ENTER, Command::Enter),
            (Moving.command("first", "Start of row", "").fixed("home"), Command::RowEnd { right: false }),
            (Moving.command("last", "End of row", "").fixed("end"), Command::RowEnd { right: true }),
            (CLOSE, Command::Cancel),
            sign("wall", "Wall", "#", Tile::Wall),
            sign("box", "Box", "$", Tile::Box),
            sign("goal", "Goal", ".", Tile::Goal),
            sign("player", "Player", "@", Tile::Player),
            sign("box_on_goal", "Box on goal", "*", Tile::BoxOnGoal),
            sign("player_on_goal", "Player on goal", "+", Tile::PlayerOnGoal),
            sign("floor", "Floor", "space", Tile::Floor),
            (Drawing.command("erase_left", "Erase left", "backspace"), Command::Backspace),
            (DELETE, Command::Delete),
            (SYMMETRY, Command::Symmetry),
            (WALL_IN, Command::WallIn),
            (UNWALL, Command::Unwall),
            (TOOLS, Command::Tools),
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
            (HARDER, Command::Harder),
            (PLACE, Command::PlaceBoxes),
            (SAVE, Command::Save),
            (SAVE_AS, Command::SaveAs),
            (ABOUT, Command::About),
            (NEW, Command::New),
            (DRAFTS, Command::Drafts),
            (ARRANGE, Command::Arrange),
            (NEW_FILE, Command::NewFile),
            (DESCRIBE, Command::Describe),
            (BIN, Command::Bin),
            (EDIT.called("Leave editor"), Command::Close),
            (Looking.command("zoom_in", "Zoom in", "="), Command::Zoom(Zoom::In)),
            (ZOOM_OUT, Command::Zoom(Zoom::Out)),
            (ZOOM_FIT, Command::Zoom(Zoom::Fit)),
        ];
        table.extend(PALETTE.map(|(row, brush)| (row, Command::Brush(brush))));
        table
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        self.end_stroke();
        if self.answer_offer(command, context.outbox) {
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
            Command::Duplicate => self.duplicate(context.env, context.outbox),
            Command::Copy => self.copy(context.outbox),
            Command::Paste => context.outbox.send(ClipboardRequest::Paste),
            Command::Undo => self.travel(super::History::undo),
            Command::Redo => self.travel(super::History::redo),
            Command::Revert => self.revert(context.env, context.outbox),
            Command::Try(side) => return self.try_out(side, context.env, context.outbox),
            Command::NewStart => self.start_where_reached(context.env, context.outbox),
            Command::Insight => self.insight = self.insight.next(),
            Command::Harder => self.make_harder(context.outbox),
            Command::PlaceBoxes => self.place_boxes(context.outbox),
            Command::Save => {
                return self.save_level(self.is_settled(), context.env, context.outbox);
            }
            Command::SaveAs => return self.save_level(false, context.env, context.outbox),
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
            Command::Tools => return self.list_tools(context.env, context.outbox),
            Command::Zoom(zoom) => self.camera.zoom(zoom, self.cursor),
            Command::Cancel if self.selection.is_some() => self.selection = None,
            Command::Cancel | Command::Close => return self.close(context),
        }
        Next::Stay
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
            Command::Enter if is_shown => self.accept_offer(outbox),
            Command::Cancel if is_shown || self.offer.is_awaited() => self.drop_offer(),
            Command::Zoom(_) => return false,
            _ => {
                self.drop_offer();
                return false;
            }
        }
        true
    }

    fn list_tools(&mut self, env: &Env, outbox: &mut Outbox) -> Next {
        let choice = |tool: Definition| Choice::new(tool.label, env.button(tool).key, tool.name);
        let choices = TOOL_MENU.map(choice).into();
        let reply = outbox.listen(&mut self.awaited.tool);
        Next::push(Menu::new("Tools", choices, Outcome::Tell(reply)))
    }
}
