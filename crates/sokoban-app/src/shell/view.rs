//! Putting the screen together from its parts.

use sokoban_store::Origin;

use super::App;
use crate::screens::Overlay;
use crate::view::{Button, Counter, LevelView, Panel, Screen, Span};
use crate::{Command, View};

const BROWSING: &str = "Left and Right choose a collection, Up and Down a level. Type to filter.";

impl App {
    /// What to draw now.
    pub fn view(&self) -> View<'_> {
        let (settings, keymap) = (&self.desk.settings, &self.desk.keymap);
        let (screen, remark, buttons) = match (&self.overlay, &self.replay) {
            (Some(Overlay::Browser(browser)), _) => (
                Screen::Browser(browser.view(&self.scores, self.viewport)),
                Some(Span::quiet(BROWSING)),
                self.browser_buttons(),
            ),
            (_, Some(replay)) => (
                self.level_screen(replay.view(self.play.place())),
                Some(replay.remark()),
                replay.buttons(keymap),
            ),
            (_, None) => (
                self.level_screen(self.play.view(settings)),
                self.play.remark(settings, keymap, self.is_first_level()),
                self.play.buttons(settings, keymap),
            ),
        };
        let is_covered = !matches!(self.overlay, None | Some(Overlay::Browser(_)));
        let remark = self.endless.remark().or(remark).filter(|_| !is_covered);
        View {
            screen,
            panel: self.panel(),
            message: self.desk.outbox.message.clone().or(remark),
            buttons,
            hovered: self.hovered,
            settings,
        }
    }

    fn level_screen<'a>(&self, mut level: LevelView<'a>) -> Screen<'a> {
        if !self.all_saved {
            level
                .scores
                .insert(0, Counter::new("", Span::bad("Not saved")));
        }
        Screen::Level(Box::new(level))
    }

    fn panel(&self) -> Option<Panel> {
        let (viewport, keymap) = (self.viewport, &self.desk.keymap);
        match &self.overlay {
            None if self.replay.is_none() => self.play.panel(viewport, keymap),
            None | Some(Overlay::Browser(_)) => None,
            Some(Overlay::Help(help)) => Some(help.panel(self.help_rows(), viewport, keymap)),
            Some(Overlay::Options(options)) => {
                Some(options.panel(&self.desk.settings, viewport, keymap))
            }
            Some(Overlay::Menu(menu)) => Some(menu.panel(viewport, keymap)),
            Some(Overlay::Open(prompt)) => Some(prompt.panel(viewport, keymap)),
            Some(Overlay::Save(prompt)) => Some(prompt.panel(viewport, keymap)),
        }
    }

    fn browser_buttons(&self) -> Vec<Button> {
        let button = |command| self.desk.keymap.typing_button(command);
        vec![
            button(Command::Confirm).called("Play"),
            button(Command::Cancel),
            button(Command::Open),
            button(Command::Endless),
            button(Command::Help),
        ]
    }

    fn is_first_level(&self) -> bool {
        let place = self.play.place();
        let origin = &place.collection.origin;
        place.index == 0
            && matches!(origin, Origin::Bundled(_))
            && self.library.index_of(origin) == Some(0)
    }
}
