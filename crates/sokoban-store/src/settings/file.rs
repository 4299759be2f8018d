//! Reading the settings file, and changing it without touching the rest of its text.

use std::path::{Path, PathBuf};

use toml_edit::{Document, Item, Key, TableLike, Value};

use super::{Binding, Choice, Setting, Settings};
use crate::error::line_at;
use crate::storage::read_if_present;
use crate::{Error, Flaw, Home, Salvaged, Storage};

const SKIN: &str = "skin";
const SITE: &str = "site";
/// The start of a new file.
const PREAMBLE: &str = "\
# The options screen changes this file and keeps your comments.
# To give a command other keys, add a table like this at the end:
#
# [keys]
# undo = [\"z\", \"backspace\"]
";

impl Home {
    /// The settings. What is missing or wrong in the file keeps its default.
    pub fn settings(&self) -> Salvaged<Settings> {
        self.settings_over(Settings::default())
    }

    /// The same, on a machine that asks for other defaults.
    pub fn settings_over(&self, value: Settings) -> Salvaged<Settings> {
        let (path, problems) = (self.settings_file(), Vec::new());
        let mut salvaged = Salvaged { value, problems };
        match parse(self.storage(), &path) {
            Ok(Some(document)) => {
                let (path, text, salvaged) = (&*path, document.raw(), &mut salvaged);
                Reader {
                    path,
                    text,
                    salvaged,
                }
                .read(document.as_table());
            }
            Ok(None) => {}
            Err(problem) => salvaged.problems.push(problem),
        }
        salvaged
    }

    /// The player's own messages, which take the place of the game's.
    pub fn words_file(&self) -> PathBuf {
        self.settings_file().with_file_name("words.ftl")
    }

    /// The text of that file, which is usually not there.
    pub fn own_words(&self) -> Salvaged<String> {
        let mut salvaged = Salvaged::default();
        match read_if_present(self.storage(), &self.words_file()) {
            Ok(bytes) => {
                let text = String::from_utf8_lossy(bytes.as_deref().unwrap_or_default());
                salvaged.value = text.trim_start_matches('\u{feff}').to_owned();
            }
            Err(problem) => salvaged.problems.push(problem),
        }
        salvaged
    }

    /// Writes one setting, and keeps all else in the file as it is.
    ///
    /// # Errors
    /// If the file cannot be written, or does not parse and so must not be.
    pub fn save_setting(&self, setting: Setting, choice: Choice) -> Result<(), Error> {
        self.save_value(setting.key(), to_value(choice))
    }

    /// Writes the name of the skin, or that there is none.
    pub fn save_skin(&self, name: Option<&str>) -> Result<(), Error> {
        self.save_value(SKIN, name.unwrap_or_default().into())
    }

    fn save_value(&self, key: &str, mut value: Value) -> Result<(), Error> {
        let path = self.settings_file();
        let _lock = self.lock_to_write(&path)?;
        let existing = parse(self.storage(), &path)?;
        let preamble = if existing.is_some() { "" } else { PREAMBLE };
        let mut document = existing.map(Document::into_mut).unwrap_or_default();

        let item = &mut document[key];
        if let Some(old) = item.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(value);
        self.storage
            .write(&path, format!("{preamble}{document}").as_bytes())
    }
}

fn parse(storage: &dyn Storage, path: &Path) -> Result<Option<Document<String>>, Error> {
    let Some(bytes) = read_if_present(storage, path)? else {
        return Ok(None);
    };
    let unparsed = |offset: Option<usize>, cause| Error::Invalid {
        path: path.to_owned(),
        line: offset.map(|offset| line_at(&String::from_utf8_lossy(&bytes), offset)),
        cause,
    };
    let text = str::from_utf8(&bytes)
        .map_err(|error| unparsed(Some(error.valid_up_to()), Flaw::NotUtf8))?;
    Document::parse(text.to_owned()).map(Some).map_err(|error| {
        let offset = error.span().map(|span| span.start);
        unparsed(offset, Flaw::NotToml(error.message().into()))
    })
}

fn to_value(choice: Choice) -> Value {
    match choice {
        Choice::Switch(on) => on.into(),
        Choice::Word(word) => word.into(),
        Choice::Number(number) => i64::from(number).into(),
    }
}

fn spells(item: &Item, choice: Choice) -> bool {
    match choice {
        Choice::Switch(on) => item.as_bool() == Some(on),
        Choice::Word(word) => item.as_str().is_some_and(|s| s.eq_ignore_ascii_case(word)),
        Choice::Number(number) => item.as_integer() == Some(number.into()),
    }
}

struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
    salvaged: &'a mut Salvaged<Settings>,
}

impl Reader<'_> {
    fn read(&mut self, table: &dyn TableLike) {
        for (name, item) in table.iter() {
            let line = self.line_of(table.key(name));
            let setting = Setting::ALL.into_iter().find(|s| s.key() == name);
            match (setting, item.as_table_like()) {
                (Some(setting), _) => self.read_setting(setting, item, line),
                (None, Some(keys)) if name == "keys" => self.read_keys(keys),
                (None, _) if name == SKIN => self.salvaged.value.skin = self.text(SKIN, item, line),
                (None, _) if name == SITE => self.salvaged.value.site = self.text(SITE, item, line),
                (None, _) => {
                    let known = Setting::ALL.map(Setting::key).join(", ");
                    let cause = Flaw::UnknownSetting {
                        name: name.to_owned(),
                        known: format!("{known}, {SKIN}, {SITE}"),
                    };
                    self.report(line, cause);
                }
            }
        }
    }

    fn read_setting(&mut self, setting: Setting, item: &Item, line: usize) {
        let choices = setting.choices();
        if let Some(index) = choices.iter().position(|choice| spells(item, *choice)) {
            self.salvaged.value.set_index(setting, index);
        } else {
            let choices: Vec<_> = choices.iter().map(|c| to_value(*c).to_string()).collect();
            let cause = Flaw::UnknownChoice {
                name: setting.key(),
                choices: choices.join(", "),
            };
            self.report(line, cause);
        }
    }

    fn text(&mut self, name: &'static str, item: &Item, line: usize) -> Option<String> {
        if !item.is_str() {
            self.report(line, Flaw::NoText(name));
        }
        Some(item.as_str()?.to_owned()).filter(|text| !text.is_empty())
    }

    fn read_keys(&mut self, table: &dyn TableLike) {
        for (command, item) in table.iter() {
            let line = self.line_of(table.key(command));
            let name = |value: &Value| value.as_str().map(str::to_owned);
            let keys = match item.as_value() {
                Some(Value::Array(keys)) => keys.iter().map(name).collect(),
                value => value.and_then(name).map(|key| vec![key]),
            };
            match keys {
                Some(keys) => self.salvaged.value.keys.push(Binding {
                    command: command.to_owned(),
                    keys,
                    line,
                }),
                None => self.report(line, Flaw::NoKeyList(command.to_owned())),
            }
        }
    }

    fn line_of(&self, key: Option<&Key>) -> usize {
        line_at(self.text, key.and_then(Key::span).map_or(0, |s| s.start))
    }

    fn report(&mut self, line: usize, cause: Flaw) {
        self.salvaged.problems.push(Error::Invalid {
            path: self.path.to_owned(),
            line: Some(line),
            cause,
        });
    }
}
