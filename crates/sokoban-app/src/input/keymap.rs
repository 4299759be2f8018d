//! Which key gives which command.

use std::path::Path;

use sokoban_store::{Binding, Error, Layout, Salvaged, Settings};

use super::command::{CommandName, Definition};
use super::key::Key;
use super::viewport::FrontEnd;

/// The usual keys for one layout and front-end, with the player's own on top.
#[derive(Debug)]
pub(crate) struct Keymap {
    pub layout: Layout,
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

    fn rebind(&mut self, binding: &Binding, known: &[Definition]) -> Result<(), String> {
        let mut names = known.iter().map(|command| command.name);
        let command = (names.find(|name| name.0 == binding.command))
            .ok_or_else(|| format!("unknown command {} under [keys]", binding.command))?;
        let keys: Result<Vec<Key>, _> = binding.keys.iter().map(|name| name.parse()).collect();
        let keys = keys.map_err(|unknown| unknown.to_string())?;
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

    /// What a sentence calls the key of `command`.
    pub fn name(&self, command: Definition) -> String {
        match (self.front_end, self.keys(&command).first()) {
            (FrontEnd::Plain, _) => format!("\"{}\"", command.name),
            (_, Some(key)) => key.to_string(),
            (_, None) => format!("\"{}\"", command.label),
        }
    }

    /// The start of a sentence that tells the player to give `command`.
    pub fn instruction(&self, command: Definition) -> String {
        let verb = if self.front_end == FrontEnd::Plain {
            "Type"
        } else {
            "Press"
        };
        format!("{verb} {}", self.name(command))
    }

    fn usual_keys(&self, command: &Definition) -> impl Iterator<Item = Key> {
        let usual = match self.layout {
            Layout::Qwerty => command.keys,
            Layout::Azerty => command.azerty,
        };
        let extra = match self.front_end {
            FrontEnd::Window => command.window,
            FrontEnd::Terminal | FrontEnd::Plain => "",
        };
        let is_free = |key: &Key| self.rebound.iter().all(|own| !own.keys.contains(key));
        parse(usual).chain(parse(extra)).filter(is_free)
    }
}

fn parse(names: &str) -> impl Iterator<Item = Key> {
    let parse = |name: &str| name.parse().expect("a command's own keys have names");
    names.split_whitespace().map(parse)
}
