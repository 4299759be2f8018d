//! The program's arguments, errors and exit status.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};
use sokoban_app::{FrontEnd, Input};
use sokoban_desktop::{Arguments, Runner};
use sokoban_render::Renderer;
use sokoban_store::{Disk, Home, read_skin};

use crate::{event_loop, export, report};

const COULD_NOT_RUN: u8 = 2;

/// Sokoban in a pixel window
///
/// Push every box onto a goal. Move with the arrows or the mouse, and press Ctrl+K for the menu.
/// Settings, records and the game in progress are shared with sokoban-tui.
#[derive(Parser)]
#[command(name = "sokoban-pixels", version)]
struct CommandLine {
    #[command(flatten)]
    arguments: Arguments,

    /// Draw the board with this skin: a PNG or BMP picture in the Common Skin Format
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    skin: Option<PathBuf>,

    /// Open no window, but draw the level to a .png file, or animate its solution to a .gif file
    #[arg(long, value_name = "OUT", value_hint = clap::ValueHint::FilePath, conflicts_with = "edit")]
    export: Option<PathBuf>,

    /// The moves that a .gif shows instead of the stored solution. A .png shows where they end
    #[arg(long, value_name = "LURD", requires = "export")]
    moves: Option<String>,
}

/// The program's arguments, for its manual page and shell completions.
pub fn command() -> clap::Command {
    CommandLine::command()
}

/// Runs the program with the arguments of this process.
pub fn run() -> ExitCode {
    report::show_panics();
    match obey(CommandLine::try_parse().unwrap_or_else(|error| report::usage(&error))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report::problems([format!("{error:#}")]);
            ExitCode::from(COULD_NOT_RUN)
        }
    }
}

fn obey(line: CommandLine) -> Result<()> {
    let mut renderer = Renderer::default();
    renderer.set_skin(line.skin.as_deref(), |file| read_skin(&Disk, file))?;
    match line.export {
        Some(out) => export::write(&line.arguments, line.moves.as_deref(), &mut renderer, &out),
        None => play(&line.arguments, line.skin, renderer),
    }
}

fn play(arguments: &Arguments, skin: Option<PathBuf>, renderer: Renderer) -> Result<()> {
    crate::window::avoid_input_methods().context("cannot start again without XMODIFIERS")?;
    let home = Home::locate()?;
    // The event loop never sleeps for long, so the workers need not wake it.
    let mut runner = Runner::start(arguments, home.clone(), FrontEnd::Window, || {})?;
    skin.into_iter()
        .for_each(|file| runner.handle(Input::Skin(file)));
    let outcome = event_loop::play(&mut runner, renderer, home.state().value.window);
    let mut unsaved = runner.finish();
    if let Ok(Some(size)) = outcome {
        unsaved.extend(home.save_window_size(size).err());
    }
    report::problems(unsaved);
    outcome.map(drop)
}
