//! What a release holds, laid out as under `/usr`.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell::{Bash, Fish, PowerShell, Zsh};
use xshell::Shell;

use super::PROGRAMS;

const MANUAL: &str = "share/doc/sokoban";
const COPIES: [(&str, &str); 4] = [
    ("LICENSE", "share/doc/sokoban/LICENSE"),
    ("README.md", "share/doc/sokoban/README.md"),
    (
        "xtask/sokoban.desktop",
        "share/applications/sokoban.desktop",
    ),
    (
        "crates/sokoban-pixels/art/icon.png",
        "share/icons/hicolor/128x128/apps/sokoban.png",
    ),
];

#[derive(Clone)]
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

/// `built` is the folder of the programs.
pub fn gather(shell: &Shell, built: &Path) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for program in PROGRAMS.map(|program| format!("{program}{EXE_SUFFIX}")) {
        files.push(File::new(
            format!("bin/{program}"),
            shell.read_binary_file(built.join(&program))?,
        ));
    }
    for (source, path) in COPIES {
        files.push(File::new(path, shell.read_binary_file(source)?));
    }
    let pages = [shell.read_dir("docs")?, shell.read_dir("docs/images")?].concat();
    for page in pages.iter().filter(|page| page.is_file()) {
        let path = Path::new(MANUAL).join(page.strip_prefix(shell.current_dir())?);
        files.push(File::new(path, shell.read_binary_file(page)?));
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
        let (manual, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        manual.render(&mut text)?;
        Ok(File::new(
            format!("share/man/man1/{}", manual.get_filename()),
            text,
        ))
    };
    [&command]
        .into_iter()
        .chain(command.get_subcommands())
        .map(page)
        .collect()
}
