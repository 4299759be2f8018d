//! Which key gives which command.

use std::path::Path;

use sokoban_store::{Binding, Error, Flaw, Layout, Salvaged, Settings};

use super::command::{CANCEL, CommandName, DOWN, Definition, HINT, LEFT, LEVELS, RIGHT, UNDO, UP};
use super::key::Key;
use super::viewport::FrontEnd;
use crate::words::{t, text};

/// A browser keeps these, or its users rely on them. It pastes by itself.
const BROWSER_KEYS: &str = "tab f5 f11 f12 ctrl+n ctrl+r ctrl+t ctrl+v ctrl+w";
/// These have a button wherever a sentence speaks of them.
const ON_BUTTONS: [CommandName; 4] = [UNDO.name, HINT.name, LEVELS.name, CANCEL.name];

/// The usual keys for one layout and front-end, with the player's own on top.
#[derive(Debug)]
pub(crate) struct Keymap {
    pub layout: Layout,
    pub system_layout: Layout,
    /// On a touch screen the keys work, but are never named.
    pub is_hidden: bool,
    front_end: FrontEnd,
    rebound: Vec<Rebound>,
}

#[derive(Debug)]
struct Rebound {
    command: CommandName,
    keys: Vec<Key>,
}

impl Keymap {
    /// `known` holds the commands of every screen. `file` names bindings that cannot be used.
    pub fn new(
        settings: &Settings,
        front_end: FrontEnd,
        known: &[Definition],
        file: &Path,
    ) -> Salvaged<Self> {
        let mut keymap = Self {
            layout: settings.layout,
            system_layout: Layout::Qwerty,
            is_hidden: false,
            front_end,
            rebound: Vec::new(),
        };
        let problems = settings.keys.iter().filter_map(|binding| {
            let cause = keymap.rebind(binding, known).err()?;
            Some(Error::Invalid {
                path: file.to_owned(),
                line: Some(binding.line),
                cause,
            })
        });
        Salvaged {
            problems: problems.collect(),
            value: keymap,
        }
    }

    fn rebind(&mut self, binding: &Binding, known: &[Definition]) -> Result<(), Flaw> {
        let mut names = known.iter().map(|command| command.name);
        let command = (names.find(|name| name.0 == binding.command))
            .ok_or_else(|| Flaw::UnknownCommand(binding.command.clone()))?;
        let keys: Result<Vec<Key>, _> = binding.keys.iter().map(|name| name.parse()).collect();
        let keys = keys?;
        for other in &mut self.rebound {
            other.keys.retain(|key| !keys.contains(key));
        }
        self.rebound.push(Rebound { command, keys });
        Ok(())
    }

    /// The first of `commands` that has `key`, or else the key in its place.
    pub fn command(&self, key: Key, commands: &[Definition]) -> Option<CommandName> {
        let with = |key: Key| commands.iter().find(|c| self.keys(c).contains(&key));
        let found = with(key.without_case()).or_else(|| with(key.by_place()?));
        found.map(|command| command.name)
    }

    /// The keys of `command`, the one to show first.
    pub fn keys(&self, command: &Definition) -> Vec<Key> {
        let mut keys: Vec<Key> = parse(command.fixed).collect();
        let others = match self.rebound.iter().find(|own| own.command == command.name) {
            Some(own) => own.keys.clone(),
            None => self.usual_keys(command).collect(),
        };
        for key in others {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    }

    /// Those of its keys that the player is told of.
    pub fn shown_keys(&self, command: &Definition) -> Vec<Key> {
        if self.is_hidden {
            Vec::new()
        } else {
            self.keys(command)
        }
    }

    /// What a sentence calls the key of `command`.
    pub fn name(&self, command: Definition) -> String {
        match (self.front_end, self.shown_keys(&command).first()) {
            (FrontEnd::Plain, _) => t!("key-typed", name = command.name.0),
            (_, Some(key)) => key.to_string(),
            (_, None) if self.is_hidden && ON_BUTTONS.contains(&command.name) => {
                t!("key-typed", name = text(command.label))
            }
            (_, None) => t!("key-in-menu", label = text(command.label)),
        }
    }

    /// Such as WASD.
    pub fn moving_letters(&self) -> String {
        let letter = |command| self.keys(&command).iter().find_map(|key| key.text());
        String::from_iter([UP, LEFT, DOWN, RIGHT].into_iter().filter_map(letter)).to_uppercase()
    }

    fn usual_keys(&self, command: &Definition) -> impl Iterator<Item = Key> {
        let usual = match (self.layout, self.system_layout) {
            (Layout::Azerty, _) | (Layout::Auto, Layout::Azerty) => command.azerty,
            (Layout::Qwerty | Layout::Auto, _) => command.keys,
        };
        let (extra, instead, kept) = match self.front_end {
            FrontEnd::Window => (command.window, "", ""),
            FrontEnd::Browser => (command.window, command.browser, BROWSER_KEYS),
            FrontEnd::Terminal | FrontEnd::Plain => ("", "", ""),
        };
        let is_free = move |key: &Key| {
            self.rebound.iter().all(|own| !own.keys.contains(key))
                && parse(kept).all(|own| own != *key)
        };
        [usual, extra, instead]
            .into_iter()
            .flat_map(parse)
            .filter(is_free)
    }
}

/// The keyboard that people with this `locale` mostly have, for where the system does not tell.
pub(crate) fn usual_layout(locale: &str) -> Layout {
    let mut parts = locale.split(['-', '_', '.', '@']);
    match (parts.next(), parts.next()) {
        (Some("fr"), Some("CA" | "CH" | "LU" | "US")) => Layout::Qwerty,
        (Some("fr"), _) | (Some("nl"), Some("BE")) => Layout::Azerty,
        _ => Layout::Qwerty,
    }
}

fn parse(names: &str) -> impl Iterator<Item = Key> {
    let parse = |name: &str| name.parse().expect("a command's own keys have names");
    names.split_whitespace().map(parse)
}
