//! The front-end that reads lines and prints lines, with no escape sequence.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use sokoban_app::typed::Line;
use sokoban_app::view::Text;
use sokoban_app::view::narration::Narrator;
use sokoban_app::words::t;
use sokoban_app::{ClipboardRequest, Cue, FrontEnd, Input};
use sokoban_desktop::{Arguments, Runner};
use sokoban_store::Home;

use crate::events::{Event, Events};

/// A person is told what is being waited for if it takes longer than this.
const SHORT_WAIT: Duration = Duration::from_millis(300);

struct Conversation<'a> {
    runner: &'a mut Runner,
    narrator: Narrator,
    cues: Receiver<Cue>,
    /// A script's lines each wait their turn. A person's may cancel what is being waited for.
    is_script: bool,
    /// The lines not yet acted on. `None` is the end of the input.
    lines: VecDeque<Option<String>>,
    /// When the last line was acted on, if nothing has been said about it yet.
    unanswered: Option<Instant>,
    /// The lines since `paste`, until the one that ends them.
    pasting: Option<String>,
    last_answer: Vec<Text>,
}

/// Plays until the player quits or the input ends. Returns what could not be saved.
pub(crate) fn play(arguments: &Arguments) -> anyhow::Result<Vec<sokoban_store::Error>> {
    let events = Events::new()?;
    let mut runner = Runner::start(arguments, Home::locate()?, FrontEnd::Plain, events.waker())?;
    let (sender, cues) = channel();
    runner.listen(move |cue| drop(sender.send(cue)));
    let mut conversation = Conversation {
        runner: &mut runner,
        narrator: Narrator::default(),
        cues,
        is_script: !io::stdin().is_terminal(),
        lines: VecDeque::new(),
        unanswered: None,
        pasting: None,
        last_answer: Vec::new(),
    };
    events.listen_to_lines();
    // Writing fails only when nobody is reading, which ends the game as quitting does.
    let _ = conversation.run(&events);
    let unsaved = runner.finish();
    anyhow::ensure!(!events.saw_panic(), "stopped by an internal error");
    Ok(unsaved)
}

impl Conversation<'_> {
    fn run(&mut self, events: &Events) -> io::Result<()> {
        self.narrate()?;
        print([t!("plain-welcome")])?;
        while !self.runner.app().has_quit() {
            let is_busy = self.runner.app().is_busy();
            let hush = (self.unanswered.filter(|_| !self.is_script))
                .and_then(|asked| SHORT_WAIT.checked_sub(asked.elapsed()));
            if !(is_busy && (self.is_script || hush.is_some())) {
                self.narrate()?;
                if let Some(line) = self.lines.pop_front() {
                    self.take(line)?;
                    continue;
                }
            }
            let timeout = self.runner.timeout().into_iter().chain(hush).min();
            for event in events.wait(timeout) {
                match event {
                    Event::Line(line) => self.lines.push_back(line),
                    Event::End => self.runner.handle(Input::Close),
                    Event::Wake | Event::Continued | Event::Terminal(_) => {}
                }
            }
            self.runner.poll();
        }
        Ok(())
    }

    fn take(&mut self, line: Option<String>) -> io::Result<()> {
        match (self.pasting.take(), line) {
            (Some(text), Some(line)) if line.trim() != "end" => {
                self.pasting = Some(text + &line + "\n");
            }
            (Some(text), line) => {
                self.send(Input::Paste(text));
                self.lines.extend(line.is_none().then_some(None));
            }
            (None, Some(line)) => self.obey(Line::read(&line, self.runner.app()))?,
            (None, None) => self.runner.handle(Input::Close),
        }
        for request in self.runner.take_clipboard_requests() {
            match request {
                ClipboardRequest::Copy(text) => {
                    self.unanswered = None;
                    print(text.lines().map(Text::new))?;
                }
                ClipboardRequest::Paste => {
                    (self.pasting, self.unanswered) = (Some(String::new()), None);
                    print([t!("plain-paste")])?;
                }
            }
        }
        Ok(())
    }

    fn obey(&mut self, line: Line) -> io::Result<()> {
        match line {
            Line::Orders(orders) => {
                (orders.into_iter()).for_each(|order| self.send(Input::Order(order)));
                Ok(())
            }
            Line::Answer(lines) => self.answer(lines),
            Line::Repeat => print(&self.last_answer),
        }
    }

    fn answer(&mut self, lines: Vec<Text>) -> io::Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        self.last_answer = lines;
        print(&self.last_answer)
    }

    fn send(&mut self, input: Input) {
        self.runner.handle(input);
        self.unanswered = Some(Instant::now());
    }

    fn narrate(&mut self) -> io::Result<()> {
        let (cues, view) = (
            Vec::from_iter(self.cues.try_iter()),
            self.runner.app().view(),
        );
        let lines = self.narrator.tell(&cues, &view);
        let lines = match (self.unanswered.take(), lines.is_empty(), view.message) {
            // Silence would leave the player wondering whether the line was heard.
            (Some(_), true, Some(message)) => vec![message.text],
            (Some(_), true, None) => vec![Text::new(t!("plain-nothing"))],
            _ => lines,
        };
        self.answer(lines)
    }
}

fn print(lines: impl IntoIterator<Item: Display>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    lines
        .into_iter()
        .try_for_each(|line| writeln!(out, "{line}"))
}
