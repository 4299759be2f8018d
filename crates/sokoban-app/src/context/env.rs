//! What is so for every screen. They only read it.

use std::path::PathBuf;

use sokoban_store::{Choice, Setting, Settings, Speed};

use super::{Folders, Outbox};
use crate::input::command::CLOSE;
use crate::input::{Definition, FrontEnd, Keymap, Moment, Viewport};
use crate::library::Place;
use crate::request::Save;
use crate::view::{Button, Counter};
use crate::words::Words;

#[derive(Debug)]
pub(crate) struct Env {
    pub now: Moment,
    pub front_end: FrontEnd,
    pub viewport: Viewport,
    pub settings: Settings,
    /// The file of the skin in use, if there is one.
    pub skin: Option<PathBuf>,
    pub keymap: Keymap,
    pub folders: Folders,
    /// The level that was opened last.
    pub playing: Place,
    /// Whether every attempt, record and draft is on disk.
    pub all_saved: bool,
    /// How the optimizer or the solver is doing, while it runs.
    pub work: Option<Counter>,
    pub words: Words,
    pub locale: String,
    /// The text of the player's own messages.
    pub own_words: String,
}

/// What a screen can ask the shell to change.
#[derive(Debug)]
pub(crate) enum EnvChange {
    /// To the value so many steps further on.
    Setting(Setting, isize),
    /// To those of a backup.
    Settings(Box<Settings>),
    /// To this file of the skins folder.
    Skin(Option<String>),
    /// Until the game ends.
    NoSkin,
    Playing(Place),
}

impl Env {
    /// Makes `change`, now and in the player's files.
    pub fn apply(&mut self, change: EnvChange, outbox: &mut Outbox) {
        match change {
            EnvChange::Setting(setting, steps) => {
                self.settings.cycle(setting, steps);
                self.keymap.layout = self.settings.layout;
                if setting == Setting::Language {
                    self.follow_language();
                }
                outbox.save(Save::Setting(setting, self.settings.get(setting)));
            }
            EnvChange::Settings(settings) => {
                self.settings = *settings;
                self.skin = (self.settings.skin.as_ref()).map(|name| self.folders.skins.join(name));
                self.follow_language();
            }
            EnvChange::Skin(name) => {
                self.skin = name.as_ref().map(|name| self.folders.skins.join(name));
                self.settings.skin.clone_from(&name);
                outbox.save(Save::Skin(name));
            }
            EnvChange::NoSkin => self.skin = None,
            EnvChange::Playing(place) => {
                outbox.save(Save::LastLevel(place.to_last()));
                self.playing = place;
            }
        }
    }

    fn follow_language(&mut self) {
        let language = self.settings.language.unwrap_or(&self.locale);
        self.words = Words::new(language, &self.own_words).0;
        self.resize(self.viewport);
    }

    /// The words and the naming of keys follow the kind of screen.
    pub fn resize(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.keymap.is_hidden = viewport.finger.is_some();
        self.words.is_for_touch = viewport.finger.is_some();
        self.words.is_for_browser = self.front_end == FrontEnd::Browser;
        self.words.put_in_use();
    }

    /// The buttons of a dialog whose rows do `choose`. A finger, which taps a row, needs none for that.
    pub fn list_buttons(&self, choose: Definition) -> Vec<Button> {
        let choose = self.viewport.finger.is_none().then_some(choose);
        choose
            .into_iter()
            .chain([CLOSE])
            .map(|it| Button::beside_field(it, &self.keymap))
            .collect()
    }

    pub fn button(&self, command: Definition) -> Button {
        Button::new(command, &self.keymap)
    }

    /// How fast moves glide, if they do.
    pub fn speed(&self) -> Option<Speed> {
        (self.settings.animation && self.front_end != FrontEnd::Plain)
            .then_some(self.settings.speed)
    }

    /// Each front-end has its own switch, for a terminal is often where sound is unwelcome.
    pub fn sound_switch(&self) -> Setting {
        match self.front_end {
            FrontEnd::Window | FrontEnd::Browser => Setting::Sound,
            FrontEnd::Terminal | FrontEnd::Plain => Setting::TerminalSound,
        }
    }

    pub fn has_sound(&self) -> bool {
        self.settings.get(self.sound_switch()) == Choice::Switch(true)
    }
}
