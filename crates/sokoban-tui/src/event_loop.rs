//! The main loop: sleep until something happens, tell the app, draw.

use std::io::{self, IsTerminal};

use anyhow::ensure;
use sokoban_app::{FrontEnd, Hotspots, Input};
use sokoban_desktop::Runner;
use sokoban_store::Home;

use crate::clipboard::Clipboard;
use crate::events::{Event, Events};
use crate::terminal::Terminal;
use crate::translate::{Meaning, translate};
use crate::{Arguments, Depth, Palette, draw, viewport};

pub(crate) fn play(arguments: &Arguments) -> anyhow::Result<Vec<sokoban_store::Error>> {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        // A fault in the file is the more useful news.
        arguments.start.place()?;
        anyhow::bail!("this needs a terminal for its input and output; --plain works without one");
    }
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    ensure!(
        !is_dumb,
        "this needs a terminal that can move its cursor, but TERM is \"dumb\"; --plain works in any"
    );

    let events = Events::new()?;
    let mut runner = Runner::start(
        &arguments.start,
        Home::locate()?,
        FrontEnd::Terminal,
        events.waker(),
    )?;
    let mut game = EventLoop {
        terminal: Terminal::take()?,
        runner: &mut runner,
        clipboard: Clipboard::default(),
        depth: Depth::detect(),
        ascii: arguments.ascii,
        hotspots: Hotspots::default(),
        viewport: None,
    };
    events.listen_to_terminal();
    // Writing fails only when the terminal is gone, which ends the game as quitting does.
    let _ = game.run(&events);
    drop(game);

    let unsaved = runner.finish();
    ensure!(!events.saw_panic(), "stopped by an internal error");
    Ok(unsaved)
}

struct EventLoop<'a> {
    terminal: Terminal,
    runner: &'a mut Runner,
    clipboard: Clipboard,
    depth: Depth,
    ascii: bool,
    hotspots: Hotspots,
    /// What the app was last told.
    viewport: Option<sokoban_app::Viewport>,
}

impl EventLoop<'_> {
    fn run(&mut self, events: &Events) -> io::Result<()> {
        while !self.runner.app().has_quit() {
            self.draw()?;
            let timeouts = [self.runner.timeout(), self.clipboard.desktop.timeout()];
            // All that has arrived is handled before the next frame, so input never queues up.
            for event in events.wait(timeouts.into_iter().flatten().min()) {
                self.handle(event)?;
                // A paste goes in before the keys that were typed after it.
                self.use_clipboard()?;
            }
            self.runner.poll();
            self.use_clipboard()?;
        }
        Ok(())
    }

    fn use_clipboard(&mut self) -> io::Result<()> {
        if let Some(answer) = self.clipboard.desktop.late_answer() {
            self.runner.handle(answer);
        }
        for request in self.runner.take_clipboard_requests() {
            if let Some(answer) = self.clipboard.run(request, &mut self.terminal)? {
                self.runner.handle(answer);
            }
        }
        Ok(())
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Wake | Event::Line(_) => {}
            Event::End => self.runner.handle(Input::Close),
            Event::Continued => self.terminal.retake()?,
            Event::Terminal(event) => match translate(event, &self.hotspots) {
                Meaning::Inputs(inputs) => inputs
                    .into_iter()
                    .for_each(|input| self.runner.handle(input)),
                Meaning::Suspend => self.terminal.suspend()?,
                Meaning::Repaint => self.terminal.forget_screen(),
            },
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        let mut buffer = self.terminal.blank_frame()?;
        let palette = Palette {
            depth: self.depth,
            ascii: self.ascii || self.runner.app().settings().ascii,
        };
        let viewport = viewport(buffer.area, palette);
        if self.viewport.replace(viewport) != Some(viewport) {
            self.runner.handle(Input::Resize(viewport));
        }
        self.hotspots = draw(&self.runner.app().view(), palette, &mut buffer);
        self.terminal.show(buffer)
    }
}
