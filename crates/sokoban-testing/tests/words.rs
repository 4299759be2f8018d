//! Every message that the code names exists in every language, with the arguments that it is
//! given, and no other does.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use regex_lite::Regex;
use sokoban_format::Collection;
use sokoban_store::{Choice, Setting};

/// The names of each message's arguments.
type Messages = BTreeMap<String, BTreeSet<String>>;

const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// The keys that have names.
const KEYS: &str =
    "space left up right down enter esc tab backspace insert delete home end pageup pagedown";

fn all(pattern: &str, text: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    pattern
        .captures_iter(text)
        .map(|found| found[1].to_owned())
        .collect()
}

fn languages() -> BTreeMap<String, Messages> {
    let read = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let parsed = fluent_syntax::parser::parse(&*text);
        let parsed = parsed.unwrap_or_else(|(_, faults)| panic!("{}: {faults:?}", path.display()));
        let mut messages = Messages::new();
        for entry in parsed.body {
            if let Entry::Message(message) = entry {
                let tree = format!("{message:?}");
                let mut names = all(
                    r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#,
                    &tree,
                );
                names.extend(tree.contains("error-subject").then(|| "level".to_owned()));
                let id = message.id.name;
                assert!(
                    messages.insert(id.to_owned(), names).is_none(),
                    "{id} is there twice"
                );
            }
        }
        (path.file_stem().unwrap().display().to_string(), messages)
    };
    let files = fs::read_dir(Path::new(CRATES).join("sokoban-app/words")).unwrap();
    files.map(|file| read(&file.unwrap().path())).collect()
}

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| source(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The names of the arguments that `text` begins with, up to the bracket that closes them.
fn arguments(text: &str) -> BTreeSet<String> {
    let mut depth = 1;
    let outermost = text.chars().map_while(|sign| {
        depth += i32::from("([{".contains(sign)) - i32::from(")]}".contains(sign));
        (depth > 0).then_some(if depth == 1 { sign } else { ' ' })
    });
    all(r",\s*(\w+)", &String::from_iter(outermost))
}

fn bundled() -> BTreeSet<String> {
    let id = |kind: &str, title: Option<&str>| {
        let is_sign = |sign: char| !sign.is_ascii_alphanumeric();
        format!(
            "{kind}-{}",
            title.unwrap().to_lowercase().replace(is_sign, "-")
        )
    };
    let mut ids = BTreeSet::new();
    for file in sokoban_levels::FILES {
        let chapter: Collection = file.text.parse().unwrap();
        ids.extend(["chapter", "motto"].map(|kind| id(kind, chapter.title())));
        ids.extend(chapter.iter().map(|level| id("title", level.title())));
        let noted = chapter.iter().filter(|level| !level.notes().is_empty());
        ids.extend(noted.map(|level| id("note", level.title())));
    }
    ids
}

#[test]
fn english_has_just_what_the_code_asks_for() {
    let english = &languages()["en"];
    let crates = ["app", "desktop", "pixels", "render", "tui", "web"];
    let code = crates
        .map(|name| source(&Path::new(CRATES).join(format!("sokoban-{name}/src"))))
        .concat();
    let mut used = all(r#""((?:do|filter)-[a-z-]+)""#, &code);
    for call in Regex::new(r#"\bt!\(\s*"([^"]+)""#)
        .unwrap()
        .captures_iter(&code)
    {
        let given = arguments(&code[call.get(0).unwrap().end()..]);
        assert_eq!(english.get(&call[1]), Some(&given), "{}", &call[1]);
        used.insert(call[1].to_owned());
    }
    used.extend(KEYS.split(' ').map(|key| format!("keycap-{key}")));
    for choice in Setting::ALL.into_iter().flat_map(Setting::choices) {
        if let Choice::Word(word) = choice {
            used.insert(format!("choice-{word}"));
        }
    }
    used.insert("error-subject".to_owned());
    let known = BTreeSet::from_iter(english.keys().cloned());
    assert_eq!(Vec::from_iter(known.symmetric_difference(&used)), [""; 0]);
}

#[test]
fn every_other_language_has_the_same_and_the_chapters_too() {
    let mut languages = languages();
    for code in languages.keys() {
        let is_it = |choice: &Choice| matches!(choice, Choice::Word(word) if word == code);
        assert!(
            Setting::Language.choices().iter().any(is_it),
            "{code} cannot be chosen"
        );
    }

    let mut wanted = languages.remove("en").unwrap();
    wanted.extend(bundled().into_iter().map(|id| (id, BTreeSet::new())));
    for (code, messages) in languages {
        let differs = |id: &&String| wanted.get(*id) != messages.get(*id);
        let ids = Vec::from_iter(wanted.keys().chain(messages.keys()).filter(differs));
        assert!(ids.is_empty(), "{code}: {ids:?}");
    }
}
