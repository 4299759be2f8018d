//! Input for the screen that is open over the level, and what comes of it.

use sokoban_core::Direction;
use sokoban_store::Setting;

use super::App;
use crate::context::request::{ReadJob, Request, Save, StoreJob};
use crate::input::keymap::Keymap;
use crate::screens::{Help, Nav, Outcome, Overlay};
use crate::view::{Row, Span};
use crate::{Action, Target};

impl App {
    pub(super) fn point_in_overlay(&mut self, action: Action) {
        let is_browser = matches!(self.overlay, Some(Overlay::Browser(_)));
        let nav = match (action, self.hovered) {
            (Action::Press, Some(Target::Row(index))) => Nav::ClickRow(index),
            (Action::Press, Some(Target::Collection(index))) => Nav::ClickCollection(index),
            (Action::Press, None | Some(Target::Board)) if !is_browser => Nav::Cancel,
            (Action::Wheel { up: true, .. }, Some(Target::Collection(_))) => {
                Nav::Go(Direction::Left)
            }
            (Action::Wheel { up: false, .. }, Some(Target::Collection(_))) => {
                Nav::Go(Direction::Right)
            }
            (Action::Wheel { up: true, .. }, _) => Nav::Go(Direction::Up),
            (Action::Wheel { up: false, .. }, _) => Nav::Go(Direction::Down),
            _ => return,
        };
        self.navigate(&nav);
    }

    pub(super) fn navigate(&mut self, nav: &Nav) {
        let viewport = self.viewport;
        let outcome = match &mut self.overlay {
            None => return,
            Some(Overlay::Browser(browser)) => {
                browser.handle(nav, &self.library, &self.scores, viewport)
            }
            Some(Overlay::Help(help)) => {
                let rows = Help::rows(
                    &self.desk.keymap,
                    &self.folders,
                    &self.desk.outbox.problems,
                    viewport,
                );
                help.handle(nav, rows.len(), viewport)
            }
            Some(Overlay::Options(options)) => options.handle(nav, viewport),
            Some(Overlay::Menu(menu)) => menu.handle(nav, viewport),
            Some(Overlay::Open(prompt)) => prompt.handle(nav, viewport),
            Some(Overlay::Save(prompt)) => prompt.handle(nav),
        };
        match outcome {
            Outcome::Stay => {}
            Outcome::Close => self.overlay = None,
            Outcome::Refuse(reason) => self.desk.outbox.say(Span::bad(reason)),
            Outcome::Change(setting, steps) => self.change(setting, steps),
            Outcome::List(folder) => self.wait_for(Request::Read(ReadJob::List(folder))),
            // These three close the overlay only when they succeed.
            Outcome::Play(place) => self.open_level(place),
            Outcome::Open(path) => self.wait_for(Request::Read(ReadJob::Open(path))),
            Outcome::SaveBoard(file) => self.wait_for(Request::Store(StoreJob::SaveBoard(file))),
            Outcome::Watch(solution) => {
                self.overlay = None;
                self.watch(solution);
            }
            Outcome::Generate(supply) => {
                self.overlay = None;
                self.generate(supply);
            }
        }
    }

    pub(super) fn help_rows(&self) -> Vec<Row> {
        Help::rows(
            &self.desk.keymap,
            &self.folders,
            &self.desk.outbox.problems,
            self.viewport,
        )
    }

    fn change(&mut self, setting: Setting, steps: isize) {
        let desk = &mut self.desk;
        desk.settings.cycle(setting, steps);
        desk.outbox
            .save(Save::Setting(setting, desk.settings.get(setting)));
        desk.keymap = Keymap::new(&desk.settings, self.face, &self.folders.settings_file).value;
        self.play.apply_settings(&mut desk.context());
    }
}
