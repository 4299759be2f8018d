//! Playing: events go from the window to the app, and pictures come back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::{Context, Result, anyhow};
use sokoban_app::view::shorten;
use sokoban_app::{Hotspots, Input, Viewport};
use sokoban_desktop::{Clipboard, Runner};
use sokoban_render::{Renderer, viewport};
use sokoban_store::{Disk, WindowSize, read_skin};

use crate::window::{Event, Window};

const NAME: &str = "Sokoban";
/// minifb cannot wait for an event, so it is asked this often.
const POLL: Duration = Duration::from_millis(8);
/// Polling is most of what an idle window costs.
const RESTING_POLL: Duration = Duration::from_millis(12);
const REST_AFTER: Duration = Duration::from_secs(1);
/// However fast input comes, frames are at least this far apart.
const LEAST_FRAME: Duration = Duration::from_millis(12);
/// Not every system tells of a window being uncovered, so an idle one is shown again after this
/// long for each of its pixels. That costs a large window no more than a small one.
const REPAINT_PER_PIXEL: Duration = Duration::from_nanos(2000);

/// Runs until the player quits, the window is closed or a signal asks for an end.
/// Returns the size that the player gave the window, if they changed it.
pub fn play(
    runner: &mut Runner,
    renderer: Renderer,
    size: Option<WindowSize>,
) -> Result<Option<WindowSize>> {
    let must_end = end_signals().context("cannot listen for signals")?;
    let window = Window::open(NAME, size).map_err(|error| {
        anyhow!("no display: a window cannot be opened ({error})\nsokoban-tui is the same game in a terminal")
    })?;
    let mut game = EventLoop {
        runner,
        window,
        renderer,
        clipboard: Clipboard::default(),
        hotspots: Hotspots::default(),
        viewport: None,
        title: String::new(),
        is_stale: true,
        drawn: Instant::now(),
        shown: Instant::now(),
    };
    while game.window.is_open()
        && !game.runner.app().has_quit()
        && !must_end.load(Ordering::Relaxed)
    {
        game.turn().context("cannot draw in the window")?;
    }
    // Keys that came just before the end still count.
    game.pass_events()?;
    Ok(game.window.chosen_size())
}

struct EventLoop<'a> {
    runner: &'a mut Runner,
    window: Window,
    renderer: Renderer,
    clipboard: Clipboard,
    hotspots: Hotspots,
    /// What the app was last told.
    viewport: Option<Viewport>,
    title: String,
    /// Whether the picture is behind the app.
    is_stale: bool,
    drawn: Instant,
    shown: Instant,
}

impl EventLoop<'_> {
    fn turn(&mut self) -> Result<()> {
        self.pass_events()?;
        self.is_stale |= self.runner.poll();
        self.use_clipboard();
        self.fit_window()?;

        let repaint = REPAINT_PER_PIXEL * self.window.picture().pixels().len() as u32;
        let due = if self.is_stale {
            LEAST_FRAME
        } else {
            repaint.max(LEAST_FRAME)
        };
        let wait = due.saturating_sub(self.shown.elapsed());
        if !wait.is_zero() {
            let is_resting = self.drawn.elapsed() > REST_AFTER;
            let poll = if is_resting { RESTING_POLL } else { POLL };
            thread::sleep(wait.min(poll).min(self.runner.timeout().unwrap_or(poll)));
            return Ok(());
        }
        self.shown = Instant::now();
        if std::mem::take(&mut self.is_stale) {
            self.draw();
        }
        self.window.show()
    }

    fn pass_events(&mut self) -> Result<()> {
        for event in self.window.take_events()? {
            match event {
                Event::Input(input) => self.runner.handle(input),
                Event::Mouse(action, at) => self
                    .runner
                    .handle(Input::Pointer(self.hotspots.pointer(action, at))),
                Event::Uncovered => {}
            }
            self.is_stale = true;
            // A paste goes in before the keys that were typed after it.
            self.use_clipboard();
        }
        Ok(())
    }

    fn use_clipboard(&mut self) {
        let mut answers = Vec::from_iter(self.clipboard.late_answer());
        let requests = self.runner.take_clipboard_requests().into_iter();
        answers.extend(requests.filter_map(|request| self.clipboard.run(request)));
        for answer in answers {
            self.runner.handle(answer);
            self.is_stale = true;
        }
    }

    /// Follows the window's size and the settings for it.
    fn fit_window(&mut self) -> Result<()> {
        let is_full_screen = self.runner.app().settings().full_screen;
        self.window.set_full_screen(is_full_screen)?;
        self.is_stale |= self.window.fit_picture();
        let picture = self.window.picture();
        let (width, height) = (picture.width(), picture.height());
        let viewport = viewport(width, height, self.runner.app().settings().scale, None);
        if self.viewport.replace(viewport) != Some(viewport) {
            self.runner.handle(Input::Resize(viewport));
            self.is_stale = true;
        }
        Ok(())
    }

    fn draw(&mut self) {
        self.drawn = Instant::now();
        let mut view = self.runner.app().view();
        let read = |file: &_| read_skin(&Disk, file);
        if let Err(refusal) = self.renderer.set_skin(view.skin, read) {
            drop(view);
            self.runner.handle(Input::SkinRefused(refusal.to_string()));
            view = self.runner.app().view();
        }
        self.hotspots = self.renderer.draw(&view, self.window.picture());
        let title = format!("{} - {NAME}", shorten(view.subject(), 100));
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }
}

/// A flag that is raised when the program is asked to end.
fn end_signals() -> io::Result<Arc<AtomicBool>> {
    use signal_hook::{consts, flag::register};
    let flag = Arc::default();
    register(consts::SIGINT, Arc::clone(&flag))?;
    register(consts::SIGTERM, Arc::clone(&flag))?;
    #[cfg(unix)]
    register(consts::SIGHUP, Arc::clone(&flag))?;
    Ok(flag)
}
