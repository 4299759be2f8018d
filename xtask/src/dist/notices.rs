//! The licence notices of all that is linked into the programs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::Deserialize;
use xshell::{Shell, cmd};

use super::contents::File;
use crate::targets::WINDOWS;

/// How the names of a crate's notices begin.
const NOTICES: [&str; 5] = ["licen", "copying", "copyright", "notice", "unlicense"];
/// For a crate that has no file, the toolchain has these texts.
const STANDARD: [&str; 2] = ["Apache-2.0", "MIT"];
/// These ask for no notice in a compiled program.
const SILENT: [&str; 4] = ["BSL-1.0", "CC0-1.0", "Unlicense", "Zlib"];
/// The crates `unifont-bitmap` and `u8g2-fonts` hold this font, and have no file with its notice.
const UNIFONT: &str = "\
GNU Unifont is part of sokoban-pixels and of the web site, under the licence below.

Copyright (C) 1998-2021 Roman Czyborra, Paul Hardy, Qianqian Fang, Andrew Miller,
Johnnie Weaver, David Corbett, Nils Moskopp, Rebecca Bettencourt, et al.
";
/// Debian's notice of the C runtime that its cross compiler links in.
const MINGW: &str = "/usr/share/doc/mingw-w64-common/copyright";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    repository: Option<String>,
    /// Our own crates have none.
    source: Option<String>,
    manifest_path: PathBuf,
}

pub fn gather(shell: &Shell, programs: &[&str], target: &str) -> Result<Vec<File>> {
    let toolchain = cmd!(shell, "rustc --print sysroot").quiet().read()?;
    let toolchain = Path::new(&toolchain).join("share/doc/rust");
    let crates = page(shell, &linked_crates(shell, programs, target)?, &toolchain)?;
    let library = shell.read_binary_file(toolchain.join("COPYRIGHT-library.html"))?;
    let font_licence = shell.read_file(toolchain.join("licenses/OFL-1.1.txt"))?;
    let mut files = vec![
        File::new("notices/unifont.txt", format!("{UNIFONT}\n{font_licence}")),
        File::new("notices/crates.txt", crates),
        File::new("notices/rust-library.html", library),
    ];
    if target == WINDOWS && cfg!(unix) {
        files.push(File::new(
            "notices/mingw-w64.txt",
            shell.read_binary_file(MINGW)?,
        ));
    }
    Ok(files)
}

/// Macros and build scripts leave no code of their own in a program.
fn linked_crates(shell: &Shell, programs: &[&str], target: &str) -> Result<Vec<Crate>> {
    let programs = programs.iter().flat_map(|program| ["--package", program]);
    let tree = cmd!(shell, "cargo tree --locked {programs...} --target {target}");
    let tree = tree.args(["--edges=normal,no-proc-macro", "--prefix=none"]);
    let tree = tree.quiet().read()?;
    let linked: BTreeSet<&str> = tree
        .lines()
        .map(|line| line.trim_end_matches(" (*)"))
        .collect();

    let metadata = cmd!(
        shell,
        "cargo metadata --format-version 1 --filter-platform {target}"
    );
    let Metadata { mut packages } = serde_json::from_str(&metadata.quiet().read()?)?;
    packages.retain(|it| it.source.is_some() && linked.contains(&*it.title()));
    Ok(packages)
}

/// Each text stands once, under the crates that share it.
fn page(shell: &Shell, crates: &[Crate], toolchain: &Path) -> Result<String> {
    let mut users = BTreeMap::<String, BTreeSet<String>>::new();
    let mut page = "These crates are linked into the Sokoban programs.\n\n".to_owned();
    for it in crates {
        let licence = it.license.as_deref().unwrap_or("see below");
        page += &format!("{} ({licence})\n", it.title());
        for text in it.notices(shell, crates, toolchain)? {
            users.entry(text).or_default().insert(it.title());
        }
    }
    for (text, users) in users {
        let (rule, users) = ("=".repeat(80), Vec::from_iter(users).join("\n"));
        page += &format!("\n{rule}\n{users}\n{rule}\n\n{text}\n");
    }
    Ok(page)
}

impl Crate {
    /// As `cargo tree` writes it.
    fn title(&self) -> String {
        format!("{} v{}", self.name, self.version)
    }

    fn files(&self, shell: &Shell) -> Vec<PathBuf> {
        let files = shell.read_dir(self.manifest_path.with_file_name(""));
        (files.into_iter().flatten())
            .filter(|path| is_notice(path))
            .collect()
    }

    /// Of the crates of one repository, often only one is packed with the licence of all.
    fn notices(&self, shell: &Shell, others: &[Self], toolchain: &Path) -> Result<Vec<String>> {
        let read = |path: &Path| -> Result<String> {
            let bytes = shell.read_binary_file(path)?;
            Ok(String::from_utf8_lossy(&bytes)
                .replace('\r', "")
                .trim_end()
                .to_owned())
        };
        let is_sibling = |it: &&Self| {
            it.repository.is_some()
                && (&it.repository, &it.license) == (&self.repository, &self.license)
        };
        let mut files = [self]
            .into_iter()
            .chain(others.iter().filter(is_sibling))
            .map(|it| it.files(shell));
        if let Some(own) = files.find(|files| !files.is_empty()) {
            return own.iter().map(|path| read(path)).collect();
        }
        if SILENT.into_iter().any(|licence| self.offers(licence)) {
            return Ok(Vec::new());
        }
        let Some(licence) = STANDARD.into_iter().find(|licence| self.offers(licence)) else {
            bail!(
                "{} has no licence file, and no standard text serves",
                self.title()
            );
        };
        let text = read(&toolchain.join(format!("licenses/{licence}.txt")))?;
        let holders = match self.authors.is_empty() {
            true => format!("the authors of {}", self.name),
            false => self.authors.join(", "),
        };
        Ok(vec![text.replace("<year> <copyright holders>", &holders)])
    }

    /// Whether `licence` alone is enough.
    fn offers(&self, licence: &str) -> bool {
        let terms = self.license.as_deref().unwrap_or_default();
        let terms = terms.replace('/', " OR ");
        !terms.contains(" AND ") && terms.split(" OR ").any(|offered| offered == licence)
    }
}

fn is_notice(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().to_lowercase();
    path.is_file() && NOTICES.iter().any(|start| name.starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_brings_its_own_notice_or_a_standard_one_or_stops_the_release() {
        let (shell, folder) = (Shell::new().unwrap(), tempfile::tempdir().unwrap());
        let toolchain = folder.path().join("toolchain");
        let standard = toolchain.join("licenses/MIT.txt");
        shell
            .write_file(standard, "(c) <year> <copyright holders>")
            .unwrap();
        let page_for = |licence: &str| {
            let it = Crate {
                name: "it".into(),
                version: "1".into(),
                authors: Vec::new(),
                license: Some(licence.into()),
                repository: None,
                source: None,
                manifest_path: folder.path().join("Cargo.toml"),
            };
            page(&shell, &[it], &toolchain)
        };
        assert!(
            page_for("MIT/ISC")
                .unwrap()
                .ends_with("(c) the authors of it\n")
        );
        assert!(page_for("(Zlib OR MIT) AND BSD-3-Clause").is_err());
        shell
            .write_file(folder.path().join("License.md"), "Keep this.")
            .unwrap();
        assert!(page_for("BSD-3-Clause").unwrap().ends_with("Keep this.\n"));
    }
}
