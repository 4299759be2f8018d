//! Ctrl-C and its like, which end the work but not the writing of its results.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag::{register, register_conditional_default};
use sokoban_solver::CancelToken;

/// A token that the first Ctrl-C cancels. A second one ends the program at once.
pub fn catch_interrupt() -> Result<CancelToken> {
    let flag = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        register_conditional_default(signal, Arc::clone(&flag))
            .and_then(|_| register(signal, Arc::clone(&flag)))
            .context("cannot catch Ctrl-C")?;
    }
    // A closing terminal may send two, so no hang-up ends the program at once.
    #[cfg(target_os = "linux")]
    if !ignores(signal_hook::consts::SIGHUP) {
        register(signal_hook::consts::SIGHUP, Arc::clone(&flag))
            .context("cannot catch a hang-up")?;
    }
    Ok(flag.into())
}

/// Whether the program was started to outlive `signal`, as `nohup` starts it.
#[cfg(target_os = "linux")]
fn ignores(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_none_or(|mask| mask >> (signal - 1) & 1 == 1)
}
