//! Taking over the terminal, writing frames to it, and giving it back as it was.

use std::io::{self, BufWriter, Stdout, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// Whether the terminal is ours. The panic hook needs to know, from any thread.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, until this is dropped.
///
/// It stands in for ratatui's own `Terminal`, which panics when dropped after a hang-up.
pub(crate) struct Terminal {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    /// What is on the screen, if that is known.
    shown: Option<Buffer>,
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let mut terminal = Self {
            backend: CrosstermBackend::new(BufWriter::with_capacity(1 << 16, stdout())),
            shown: None,
        };
        terminal.retake()?;
        Ok(terminal)
    }

    /// Sets every mode again, for a shell may have changed them.
    pub fn retake(&mut self) -> io::Result<()> {
        give_back();
        self.forget_screen();
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        execute!(self.backend, EnterAlternateScreen, Hide, EnableMouseCapture)?;
        // On Windows crossterm cannot read the brackets, which would arrive as keys.
        if cfg!(unix) {
            execute!(self.backend, EnableBracketedPaste)?;
        }
        Ok(())
    }

    /// Does what Ctrl-Z does outside raw mode, and returns once the game is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            give_back();
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        self.retake()
    }

    pub fn forget_screen(&mut self) {
        self.shown = None;
    }

    pub fn blank_frame(&self) -> io::Result<Buffer> {
        let (columns, rows) = terminal::size()?;
        Ok(Buffer::empty(Rect::new(0, 0, columns, rows)))
    }

    /// Writes the cells that differ from the last frame's.
    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) || self.shown.as_ref() == Some(&frame) {
            return Ok(());
        }
        queue!(self.backend, BeginSynchronizedUpdate)?;
        let shown = match self.shown.take().filter(|shown| shown.area == frame.area) {
            Some(shown) => shown,
            None => {
                queue!(self.backend, Clear(ClearType::All))?;
                Buffer::empty(frame.area)
            }
        };
        self.backend.draw(shown.diff(&frame).into_iter())?;
        self.shown = Some(frame);
        execute!(self.backend, EndSynchronizedUpdate)
    }

    /// Copies by OSC 52, which also works over SSH.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.backend, CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Restores the terminal, if it is taken. Each step is tried, for it may be half gone.
pub(crate) fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = stdout();
        let _ = queue!(out, DisableBracketedPaste);
        let _ = queue!(out, DisableMouseCapture, LeaveAlternateScreen, Show);
        let _ = out.flush();
        let _ = terminal::disable_raw_mode();
    }
}
