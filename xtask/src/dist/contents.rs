//! What a release holds, and where.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell::{Bash, Fish, PowerShell, Zsh};
use xshell::Shell;

use super::{Built, PROGRAMS, notices};

pub const DOCUMENTS: &str = "share/doc/sokoban";
const FOR_THE_DESKTOP: [(&str, &str); 3] = [
    (
        "xtask/packaging/sokoban.desktop",
        "share/applications/sokoban.desktop",
    ),
    (
        "xtask/packaging/sokoban.xml",
        "share/mime/packages/sokoban.xml",
    ),
    (
        "crates/sokoban-render/art/icon.png",
        "share/icons/hicolor/128x128/apps/sokoban.png",
    ),
];
/// The manual's section for games.
const SECTION: &str = "6";

pub struct File {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            path: path.into(),
            bytes: bytes.into(),
        }
    }
}

/// Laid out as under `/usr`.
pub fn for_unix(shell: &Shell, built: &Built) -> Result<Vec<File>> {
    let under = |folder| move |file: File| File::new(Path::new(folder).join(file.path), file.bytes);
    let mut files: Vec<File> = (programs(shell, built, "")?.into_iter().map(under("bin")))
        .chain(documents(shell, built)?.into_iter().map(under(DOCUMENTS)))
        .collect();
    for (source, path) in FOR_THE_DESKTOP {
        files.push(File::new(path, shell.read_binary_file(source)?));
    }
    for command in [
        sokoban_tui::Arguments::command(),
        sokoban_pixels::command(),
        sokoban_cli::command(),
    ] {
        files.extend(completions(command.clone()));
        files.extend(manual_pages(command)?);
    }
    Ok(files)
}

/// The programs at the top, where they are seen first.
pub fn for_windows(shell: &Shell, built: &Built) -> Result<Vec<File>> {
    let mut files = programs(shell, built, ".exe")?;
    files.extend(documents(shell, built)?);
    Ok(files)
}

fn programs(shell: &Shell, built: &Built, suffix: &str) -> Result<Vec<File>> {
    let read = |program| {
        let name = format!("{program}{suffix}");
        let bytes = shell.read_binary_file(built.folder.join(&name))?;
        Ok(File::new(name, bytes))
    };
    PROGRAMS.into_iter().map(read).collect()
}

fn documents(shell: &Shell, built: &Built) -> Result<Vec<File>> {
    let mut files = notices::gather(shell, &PROGRAMS, &built.target)?;
    let top = ["LICENSE", "README.md"].map(|name| shell.current_dir().join(name));
    let pages = [
        top.into(),
        shell.read_dir("docs")?,
        shell.read_dir("docs/images")?,
    ]
    .concat();
    for page in pages.iter().filter(|page| page.is_file()) {
        let path = page.strip_prefix(shell.current_dir())?;
        files.push(File::new(path, shell.read_binary_file(page)?));
    }
    Ok(files)
}

fn completions(mut command: Command) -> [File; 4] {
    let name = command.get_name().to_owned();
    let places = [
        (Bash, format!("share/bash-completion/completions/{name}")),
        (Zsh, format!("share/zsh/vendor-completions/_{name}")),
        (Fish, format!("share/fish/vendor_completions.d/{name}.fish")),
        (
            PowerShell,
            format!("share/powershell/completions/{name}.ps1"),
        ),
    ];
    places.map(|(shell, path)| {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, &name, &mut script);
        File::new(path, script)
    })
}

/// A page for the program, and one for each of its commands.
fn manual_pages(command: Command) -> Result<Vec<File>> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let page = |command: &Command| {
        let manual = clap_mangen::Man::new(command.clone()).section(SECTION);
        let mut text = Vec::new();
        manual.render(&mut text)?;
        let path = format!("share/man/man{SECTION}/{}", manual.get_filename());
        Ok(File::new(path, text))
    };
    [&command]
        .into_iter()
        .chain(command.get_subcommands())
        .map(page)
        .collect()
}
