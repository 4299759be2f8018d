//! What the browser's keys and buttons do.

use std::path::PathBuf;

use super::choices::Part;
use super::{Browser, room};
use crate::context::{Context, Env, Outbox};
use crate::input::Topic::{Levels, Moving};
use crate::input::command::{CHOOSE, CLOSE, EDIT, LEFT, NEXT_UNSOLVED, RIGHT};
use crate::input::{Definition, FrontEnd, Pane};
use crate::library::{LevelId, Library, NodeKey, Place};
use crate::request::Save;
use crate::request::editing::Subject;
use crate::screens::arrange::Arrange;
use crate::screens::dialogs::destination::file_name;
use crate::screens::dialogs::menu::{Choice, Menu, Outcome};
use crate::screens::editor::Editor;
use crate::screens::loading::Source;
use crate::screens::play::Play;
use crate::screens::screen::{Commands, Next, Table};
use crate::screens::seeking::source_of;
use crate::screens::selector::Travel;
use crate::view::Span;
use crate::words::{t, text};

pub(super) const PLAY: Definition = CHOOSE.called("do-play");
pub(super) const SHOW: Definition = Levels.command("show", "do-filter-by-result", "ctrl+f");
pub(super) const SIZE: Definition = Levels.command("size", "do-filter-by-size", "ctrl+s");
pub(super) const ORDER: Definition = Levels.command("order", "do-order", "ctrl+r");
pub(super) const GRID: Definition = Levels
    .command("grid", "do-grid-or-list", "")
    .window("ctrl+t");
pub(super) const FAVOURITE: Definition = Levels.command("favourite", "do-favourite", "ctrl+d");
pub(super) const SWITCH: Definition = Moving.command("switch_list", "do-tree-or-levels", "");
const ARRANGE: Definition = Levels.command("arrange", "do-rename-reorder", "f2");
pub(super) const FORGET: Definition = Levels.command("forget", "do-forget", "ctrl+x");

pub(super) enum Command {
    Go(Travel),
    Left,
    Right,
    Switch,
    Play,
    Close,
    Choose(Part),
    NextUnsolved,
    Favourite,
    Grid,
    Forget,
    Edit,
    Arrange,
}

impl Commands for Browser {
    type Command = Command;

    #[rustfmt::skip]
    fn table() -> Table<Command> {
        Travel::table(Command::Go, vec![
            (LEFT.fixed("left").called("do-to-the-tree-fold"), Command::Left),
            (RIGHT.fixed("right").called("do-unfold-to-levels"), Command::Right),
            (SWITCH, Command::Switch),
            (PLAY, Command::Play),
            (CLOSE, Command::Close),
            (SHOW, Command::Choose(Part::Show)),
            (SIZE, Command::Choose(Part::Size)),
            (ORDER, Command::Choose(Part::Order)),
            (NEXT_UNSOLVED, Command::NextUnsolved),
            (FAVOURITE, Command::Favourite),
            (GRID, Command::Grid),
            (FORGET, Command::Forget),
            (EDIT.called("do-edit-this-level"), Command::Edit),
            (ARRANGE, Command::Arrange),
        ])
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let (room, selected) = (room(context.env, context.library), self.selector.selected);
        match (command, self.focus) {
            (Command::Go(travel), Pane::Items) => {
                self.select_level(travel.from(selected, room), context.env, context.library)
            }
            (Command::Go(travel), Pane::Groups) => {
                let rows = context.env.viewport.browser.groups;
                self.select_node(
                    travel.from(self.outline.selector.selected, rows),
                    context.env,
                    context.library,
                );
            }
            (Command::Left, Pane::Items) if selected % room.columns == 0 => {
                self.focus = Pane::Groups
            }
            (Command::Left, Pane::Items) => {
                self.select_level(selected - 1, context.env, context.library)
            }
            (Command::Left, Pane::Groups) => self.fold_or_go_out(context.env, context.library),
            (Command::Right, Pane::Items) if room.columns == 1 => {}
            (Command::Right, Pane::Items) => {
                self.select_level(selected + 1, context.env, context.library)
            }
            (Command::Right, Pane::Groups) => {
                if !self.set_unfolded(true) {
                    self.focus = Pane::Items;
                }
            }
            (Command::Switch, Pane::Items) => self.focus = Pane::Groups,
            (Command::Switch, Pane::Groups) => self.focus = Pane::Items,
            (Command::Play, Pane::Items) => return self.play(context),
            (Command::Play, Pane::Groups) => {
                self.set_unfolded(true);
                self.focus = Pane::Items;
            }
            (Command::Close, _) if self.search.is_empty() => return Next::Pop,
            (Command::Close, _) => self.field.set(""),
            (Command::Choose(part), _) => {
                let reply = context.outbox.listen(&mut self.new_filter);
                return Next::push(part.menu(context.library.filter, reply));
            }
            (Command::NextUnsolved, _) => self.select_next_unsolved(context),
            (Command::Favourite, _) => self.toggle_favourite(context.outbox, context.library),
            (Command::Grid, _) => context.library.prefers_list ^= true,
            (Command::Forget, _) if context.env.front_end == FrontEnd::Browser => {
                return self.ask_to_remove(context.outbox);
            }
            (Command::Forget, _) => self.forget(context),
            (Command::Edit, _) => {
                return self.edit(context.env, context.outbox).unwrap_or(Next::Stay);
            }
            (Command::Arrange, _) => {
                return self
                    .arrange(context.env, context.outbox)
                    .unwrap_or(Next::Stay);
            }
        }
        Next::Stay
    }
}

impl Browser {
    pub(super) fn play(&self, context: &mut Context) -> Next {
        context.library.branch = self.tree.nodes[self.outline.node()].key.clone();
        let level = self.selected().map(|level| self.tree.level(level));
        match level.map(|(contents, index)| source_of(contents, index)) {
            Some(Ok(source)) => return Next::Push(Play::load(source, context)),
            Some(Err(broken)) => context.outbox.complain(broken),
            None => {}
        }
        Next::Stay
    }

    pub(super) fn set_unfolded(&mut self, is_unfolded: bool) -> bool {
        (self.outline).set_unfolded(is_unfolded, &self.tree, &self.matches)
    }

    /// The recent file, folder or archive that the selected node stands for.
    pub(super) fn selected_root(&self, library: &Library) -> Option<PathBuf> {
        let (node, roots) = (&self.tree.nodes[self.outline.node()], library.roots());
        let is_root = match node.parent {
            Some(parent) => self.tree.nodes[parent].key == NodeKey::Recent,
            None => matches!(node.key, NodeKey::Folder(_)),
        };
        let first = self.tree.collections.get(node.collections.start)?;
        let root = roots.above(first.path()?)?;
        (is_root && root != roots.levels).then(|| root.to_owned())
    }

    fn edit(&mut self, env: &Env, outbox: &mut Outbox) -> Option<Next> {
        let level = self.selected()?;
        let item = self.previews.get(&self.tree, level)?;
        let (contents, index) = self.tree.level(level);
        let (subject, exit) = (
            Subject::of(&contents.origin, item),
            source_of(contents, index),
        );
        let exit = exit.ok().filter(|_| item.entry.level().is_ok());
        self.is_editing = true;
        Some(Next::push(Editor::new(subject, exit, env, outbox)))
    }

    fn arrange(&mut self, env: &Env, outbox: &mut Outbox) -> Option<Next> {
        let (contents, index) = self.tree.level(self.selected()?);
        if contents.path().is_none() {
            let edit = env.keymap.name(EDIT);
            outbox.complain(t!("browser-bundled", edit));
            return None;
        }
        let location = contents.location(index);
        self.is_editing = true;
        Some(Next::push(Arrange::new(
            Some(location.file.to_path()),
            location.number - 1,
            env,
            outbox,
        )))
    }

    fn fold_or_go_out(&mut self, env: &Env, library: &Library) {
        let parent = self.tree.nodes[self.outline.node()].parent;
        if !self.set_unfolded(false)
            && let Some(row) = parent.and_then(|parent| self.outline.row_of(parent))
        {
            self.select_node(row, env, library);
        }
    }

    /// At the end of a collection it goes on to the others. Any other list it goes round.
    fn select_next_unsolved(&mut self, context: &mut Context) {
        let (tree, library, selected) = (&self.tree, &*context.library, self.selector.selected);
        let is_unsolved = |index: &usize| library.is_unsolved(tree.puzzle(self.levels[*index]));
        let is_collection = matches!(tree.nodes[self.outline.node()].key, NodeKey::Collection(_));
        let may_leave = is_collection && !self.is_narrowed(context.library);
        let beyond = |level: &LevelId| tree.unsolved_after(*level, library);
        let listed = (selected + 1..self.levels.len())
            .chain(0..if may_leave { 0 } else { selected })
            .find(is_unsolved);

        self.focus = Pane::Items;
        if let Some(index) = listed {
            self.select_level(index, context.env, context.library);
        } else if let Some(level) = self
            .levels
            .iter()
            .max()
            .filter(|_| may_leave)
            .and_then(beyond)
        {
            self.chosen = Some(tree.location(level));
            self.outline.forget_choice();
            self.find(context.env, context.library);
        } else {
            context.outbox.say(Span::good(t!("seek-none-unsolved")));
        }
    }

    fn toggle_favourite(&self, outbox: &mut Outbox, library: &mut Library) {
        if let Some(puzzle) = self.selected().and_then(|level| self.tree.puzzle(level)) {
            let (puzzle, favourites) = (puzzle.fingerprint, &mut library.favourites);
            let is_favourite = !favourites.remove(&puzzle) && favourites.insert(puzzle);
            outbox.save(Save::Favourite {
                puzzle,
                is_favourite,
            });
        }
    }

    /// In a browser, a player has no other way to be rid of a file.
    fn ask_to_remove(&mut self, outbox: &mut Outbox) -> Next {
        let level = self.selected().map(|level| self.tree.level(level));
        let Some((contents, index)) = level.filter(|(contents, _)| contents.path().is_some())
        else {
            outbox.complain(t!("browser-forget-how"));
            return Next::Stay;
        };
        let file = contents.location(index).file.path;
        let question = t!("browser-remove-ask", name = file_name(&file));
        let choices = vec![
            Choice::new(t!("browser-remove-no"), "", None),
            Choice::new(text(FORGET.label), "", Some(file)),
        ];
        let reply = outbox.listen(&mut self.removal);
        let menu = Menu::new(text(FORGET.label), choices, Outcome::Tell(reply));
        Next::push(menu.with_text(question))
    }

    /// A level of that file that is being played gives way to the first of all.
    pub(super) fn remove(&mut self, file: PathBuf, context: &mut Context) -> Next {
        let is_played = context.env.playing.item().location().file.path == file;
        (context.outbox).say(Span::plain(t!("browser-removed", name = file_name(&file))));
        context.outbox.save(Save::Removed(file));
        (self.scan, self.previews) = Default::default();
        match Place::first(context.library.chapters()) {
            Ok(first) if is_played => Next::Push(Play::load(Source::Place(first), context)),
            _ => Next::Stay,
        }
    }

    fn forget(&mut self, context: &mut Context) {
        let Some(root) = self.selected_root(context.library) else {
            return context.outbox.complain(t!("browser-forget-how"));
        };
        let message = t!("browser-forgot", path = root);
        context
            .outbox
            .say(Span::plain(context.env.folders.abbreviate(message)));
        context.library.roots_mut().forget(&root);
        context.outbox.save(Save::Forgotten(root));
        self.scan = Default::default();
        self.chosen = Some(context.env.playing.item().location());
        self.outline.forget_choice();
    }
}
