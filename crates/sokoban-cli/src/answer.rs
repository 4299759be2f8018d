//! How a command ends, and the exit status that says so.

use std::ops::BitAndAssign;
use std::process::ExitCode;

use crate::streams::{ClosedPipe, tell};

pub const HELP: &str = "Exit status: 0 when all is well, 1 when the answer is no, \
                        2 when the command could not run.";

/// The outcome of a command that could run. `&=` keeps the worse of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

impl From<bool> for Answer {
    fn from(is_well: bool) -> Self {
        if is_well { Self::Yes } else { Self::No }
    }
}

impl BitAndAssign<bool> for Answer {
    fn bitand_assign(&mut self, is_well: bool) {
        if !is_well {
            *self = Self::No;
        }
    }
}

pub fn exit_code(outcome: anyhow::Result<Answer>) -> ExitCode {
    match outcome {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) if error.is::<ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}
