//! The promise that a program written against the release keeps compiling.
//!
//! Rustdoc describes each library as it was released and as it is now. Every line of the
//! released interface must still be there, down to bounds and automatic traits, and no type
//! that a program could match or build in full may have grown.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, ensure};
use public_api::{PublicItem, tokens::Token};
use xshell::{Shell, cmd};

const RELEASE: &str = "b3d98c2";
const LIBRARIES: [&str; 4] = [
    "sokoban-core",
    "sokoban-path",
    "sokoban-format",
    "sokoban-solver",
];

/// One item of an interface.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    text: String,
    /// For a variant or field, the line of its enum or variant, unless that may grow.
    closed_parent: Option<String>,
}

impl Line {
    /// The method of a trait's impl has no line, as the impl's says all.
    fn new(item: &PublicItem, parent: Option<&PublicItem>) -> Option<Self> {
        let (text, parent) = (text(item), parent.map(text).unwrap_or_default());
        if text.contains("fn ") && parent.contains("impl") && parent.contains(" for ") {
            return None;
        }
        let has_kind = item.tokens().any(|token| matches!(token, Token::Kind(_)));
        let is_member = !has_kind && !text.contains("impl") && !text.starts_with("pub use");
        let is_closed = is_member && !parent.contains("#[non_exhaustive]");
        Some(Self {
            text,
            closed_parent: is_closed.then_some(parent),
        })
    }
}

pub fn run(shell: &Shell) -> Result<()> {
    // Apart from the tests' files, which a build with unstable options would outdate.
    let target = crate::target_folder(shell).join("interface");
    let release = tempfile::tempdir()?;
    let archive = cmd!(shell, "git archive {RELEASE}").output()?.stdout;
    tar::Archive::new(&archive[..]).unpack(release.path())?;
    let released = interfaces(shell, release.path(), &target)?;
    let present = interfaces(shell, &shell.current_dir(), &target)?;

    let breaks = breaks(&released, &present);
    ensure!(
        breaks.is_empty(),
        "the released interface is broken:\n{}",
        breaks.join("\n")
    );
    println!(
        "All {} lines of the released interface hold.",
        released.len()
    );
    Ok(())
}

fn breaks(released: &BTreeSet<Line>, present: &BTreeSet<Line>) -> Vec<String> {
    let texts = |lines: &BTreeSet<Line>| lines.iter().map(|line| line.text.clone()).collect();
    let (before, now): (BTreeSet<_>, BTreeSet<_>) = (texts(released), texts(present));
    let became_const = |text: &str| now.contains(&text.replacen("pub fn", "pub const fn", 1));
    let gone = before.difference(&now).filter(|text| !became_const(text));
    let grown = present.iter().filter(|line| {
        !before.contains(&line.text)
            && line
                .closed_parent
                .as_ref()
                .is_some_and(|p| before.contains(p))
    });
    (gone.map(|text| format!("- {text}")))
        .chain(grown.map(|line| format!("+ {}", line.text)))
        .collect()
}

fn interfaces(shell: &Shell, workspace: &Path, target: &Path) -> Result<BTreeSet<Line>> {
    let _there = shell.push_dir(workspace);
    let _target = shell.push_env("CARGO_TARGET_DIR", target);
    let packages = &LIBRARIES.map(|library| format!("--package={library}"));
    // The two share their dependencies, but cargo would take our crates for the same as well.
    cmd!(shell, "cargo clean {packages...}").run()?;
    shell.remove_path(target.join("doc"))?;
    cmd!(
        shell,
        "cargo doc {packages...} --lib --no-deps --all-features"
    )
    .env("RUSTC_BOOTSTRAP", "1")
    .env("RUSTDOCFLAGS", "-Z unstable-options --output-format json")
    .run()?;
    let mut lines = BTreeSet::new();
    for library in LIBRARIES {
        let json = target.join("doc").join(library.replace('-', "_") + ".json");
        let interface = (public_api::Builder::from_rustdoc_json(json))
            .omit_blanket_impls(true)
            .build()?;
        for item in interface.items() {
            let parent = (interface.items()).find(|other| Some(other.id()) == item.parent_id());
            lines.extend(Line::new(item, parent));
        }
    }
    Ok(lines)
}

/// The item without the modules in its paths, as rustdoc names private ones, which may move.
fn text(item: &PublicItem) -> String {
    let whole = item.to_string();
    let words = whole.split_inclusive(|c: char| !(c.is_alphanumeric() || c == '_' || c == ':'));
    let (mut text, mut is_own_path) = (String::new(), !whole.starts_with("impl"));
    for word in words {
        let mut segments: Vec<_> = word.split("::").collect();
        // The item's own path is public, and stays whole.
        if segments.len() > 1 && !std::mem::take(&mut is_own_path) {
            let is_module = |segment: &&str| segment.starts_with(char::is_lowercase);
            let modules = segments[1..segments.len() - 1]
                .iter()
                .take_while(|s| is_module(s))
                .count();
            segments.drain(1..1 + modules);
        }
        text += &segments.join("::");
    }
    text
}

#[test]
fn what_is_gone_or_added_to_a_closed_type_is_a_break() {
    let line = |text: &str, parent: Option<&str>| Line {
        text: text.into(),
        closed_parent: parent.map(Into::into),
    };
    let released = [
        line("pub enum E", None),
        line("pub fn f()", None),
        line("pub fn g()", None),
    ];
    let present = [
        line("pub enum E", None),
        line("pub E::New", Some("pub enum E")),
        line("pub New::Variant", Some("pub enum New")),
        line("pub const fn f()", None),
        line("pub fn g(u8)", None),
    ];
    assert_eq!(
        breaks(&released.into(), &present.into()),
        ["- pub fn g()", "+ pub E::New"]
    );
}
