//! Telling the player what the window cannot show: on standard error, or else in a message box.

#[cfg(windows)]
mod windows;

use std::fmt::Display;
use std::io::{self, Write};
use std::panic;

use sokoban_format::plain_text;

#[cfg(windows)]
use self::windows::boxed;

/// Returns whether `text` was shown in a box, as only Windows has need of.
#[cfg(not(windows))]
fn boxed(_text: &str) -> bool {
    false
}

pub fn problems(problems: impl IntoIterator<Item = impl Display>) {
    let mut lines = Vec::new();
    for problem in problems {
        let text = problem.to_string();
        lines.extend(text.lines().map(|line| plain_text(line).to_string()));
    }
    if !lines.is_empty() && !boxed(&lines.join("\n")) {
        for line in lines {
            // With standard error gone, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "sokoban-pixels: {line}");
        }
    }
}

/// Shows the help, the version or a fault in the arguments, and ends the program.
pub fn usage(answer: &clap::Error) -> ! {
    match boxed(&answer.to_string()) {
        true => std::process::exit(answer.exit_code()),
        false => answer.exit(),
    }
}

pub fn show_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |report| {
        if !boxed(&format!("An internal error: {report}")) {
            print(report);
        }
    }));
}
