//! Keys and commands.

use super::App;
use crate::context::request::{ReadJob, Request, StoreJob};
use crate::library::endless::Supply;
use crate::library::{Place, Solution};
use crate::screens::{Browser, Help, Menu, Nav, OpenPrompt, Options, Overlay, Replay};
use crate::view::Span;
use crate::{Code, Command, Key};

impl App {
    pub(super) fn press(&mut self, key: Key) {
        self.desk.outbox.clear_message();
        self.hovered = None;
        let nav = self.overlay.as_ref().and_then(|overlay| match key.text() {
            Some(character) if overlay.takes_text() => Some(Nav::Type(character.into())),
            _ if key.code == Code::Tab && matches!(overlay, Overlay::Open(_)) => {
                Some(Nav::Complete)
            }
            _ => Nav::of_key(key),
        });
        match (nav, self.desk.keymap.command(key)) {
            (Some(nav), _) => self.navigate(&nav),
            (None, Some(command)) => self.obey(command),
            (None, None) => {}
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        let overlay = self.overlay.as_ref();
        if let Some(nav) = overlay.and(Nav::of_command(command)) {
            return self.navigate(&nav);
        }
        match command {
            _ if overlay.and_then(Overlay::opened_by) == Some(command) => self.overlay = None,
            Command::Quit => self.quit(),
            Command::Browse => self.browse(),
            Command::Help => self.overlay = Some(Overlay::Help(Help::default())),
            Command::Options => self.overlay = Some(Overlay::Options(Options::new(self.face))),
            Command::Endless => self.overlay = Some(Overlay::Menu(Menu::of_supplies())),
            Command::Open => {
                self.overlay = Some(Overlay::Open(OpenPrompt::default()));
                self.wait_for(Request::Read(ReadJob::List(String::new())));
            }
            Command::Paste => self.ask_for_paste(),
            _ if overlay.is_some() => {}
            _ => self.obey_on_level(command),
        }
    }

    fn obey_on_level(&mut self, command: Command) {
        if self
            .replay
            .as_mut()
            .is_some_and(|replay| replay.obey(command))
        {
            return;
        }
        match command {
            Command::Next => self.turn_page(true),
            Command::Previous => self.turn_page(false),
            Command::CopyBoard => self.copy_board(),
            Command::CopyMoves => self.copy_moves(),
            Command::Cancel | Command::Confirm if self.replay.is_some() => self.replay = None,
            _ if self.replay.is_some() => {}
            Command::Confirm if self.play.game().is_won() => self.turn_page(true),
            Command::Replay => self.choose_replay(),
            Command::SaveBoard => self.wait_for(Request::Store(StoreJob::FindFreeName)),
            _ => {
                if command == Command::Cancel {
                    self.endless.stop_waiting();
                }
                self.play.obey(command, &mut self.desk.context());
            }
        }
    }

    pub(super) fn open_level(&mut self, place: Place) {
        self.play.save(&mut self.desk.context());
        self.wait_for(Request::Store(StoreJob::Load(place)));
    }

    pub(super) fn watch(&mut self, solution: Solution) {
        let (level, animated) = (self.play.place().level(), self.desk.settings.animation);
        self.replay = Some(Replay::new(level, solution, self.viewport, animated));
    }

    pub(super) fn generate(&mut self, supply: Supply) {
        if let Some(job) = self
            .endless
            .ask(supply, self.desk.now.utc, &mut self.desk.outbox)
        {
            self.wait_for(Request::Store(job));
        }
    }

    fn browse(&mut self) {
        let browser = Browser::new(&self.library, self.play.place(), self.viewport);
        self.overlay = Some(Overlay::Browser(browser));
        self.desk.outbox.send(Request::Read(ReadJob::Scan));
    }

    fn turn_page(&mut self, forward: bool) {
        let place = self.play.place();
        let supply = self.endless.supply_of(&place.collection.origin);
        let beside = if forward {
            place.index + 1
        } else {
            place.index.wrapping_sub(1)
        };
        let beside = place.collection.items.get(beside);
        match (supply, self.library.neighbour(place, forward)) {
            (Some(supply), _) if forward && beside.is_none() => self.generate(supply),
            (_, Some(next)) => {
                if let Some(Err(broken)) = beside.map(|item| item.level()) {
                    self.desk.outbox.say(Span::bad(format!("Skipped {broken}")));
                }
                self.open_level(next);
            }
            (_, None) if forward && self.play.game().is_won() => {
                self.browse();
                self.desk
                    .outbox
                    .say(Span::good("That was the last level here. Choose another."));
            }
            (_, None) => {
                let end = if forward { "last" } else { "first" };
                let browse = self.desk.keymap.name(Command::Browse);
                let message = format!("This is the {end} level here. {browse} shows the others.");
                self.desk.outbox.say(Span::plain(message));
            }
        }
    }

    /// A stored solution never starts unasked, for it would spoil the level.
    fn choose_replay(&mut self) {
        let mut solutions = self.play.solutions();
        match solutions.len() {
            0 => self
                .desk
                .outbox
                .say(Span::plain("There is no solution to replay yet.")),
            1 if self.play.record().scores().is_some() => self.watch(solutions.remove(0)),
            _ => self.overlay = Some(Overlay::Menu(Menu::of_solutions(solutions))),
        }
    }
}
