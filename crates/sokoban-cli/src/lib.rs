//! The command-line tools, one module a command.
//!
//! This crate is internal to the Sokoban programs: its interface may change in any
//! release. Its flags, exit codes and JSON fields are a promise, and
//! `docs/command-line.md` describes them.

mod allocator;
mod answer;
mod check;
mod checkpoint;
mod convert;
mod crew;
mod explain;
mod export;
mod generate;
mod given_moves;
mod import;
mod interrupt;
mod item;
mod optimize;
mod out_file;
mod output;
mod progress;
mod search_run;
mod sink;
mod solution_fields;
mod solve;
mod source;
mod streams;
mod verify;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::output::Output;

/// Tools for Sokoban levels and solutions
#[derive(Parser)]
#[command(name = "sokoban-cli", version, after_help = answer::HELP)]
struct Arguments {
    #[command(subcommand)]
    tool: Tool,

    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Tool {
    Check(check::Check),
    Verify(verify::Verify),
    Solve(solve::Solve),
    Optimize(optimize::Optimize),
    Explain(explain::Explain),
    Generate(generate::Generate),
    Convert(convert::Convert),
    Export(export::Export),
    Import(import::Import),
}

/// The whole command line, for making manual pages and completions.
pub fn command() -> clap::Command {
    Arguments::command()
}

/// Does what the program's arguments ask.
pub fn run() -> ExitCode {
    let Arguments { tool, json } = Arguments::parse();
    let output = Output { json };
    answer::exit_code(match tool {
        Tool::Check(check) => check.run(output),
        Tool::Verify(verify) => verify.run(output),
        Tool::Solve(solve) => solve.run(output),
        Tool::Optimize(optimize) => optimize.run(output),
        Tool::Explain(explain) => explain.run(output),
        Tool::Generate(generate) => generate.run(output),
        Tool::Convert(convert) => convert.run(output),
        Tool::Export(export) => export.run(output),
        Tool::Import(import) => import.run(output),
    })
}
