//! The runner's answers.

use super::App;
use crate::context::request::{Awaited, Loaded, Request, Response, Save};
use crate::screens::{Menu, Overlay, Play, SavePrompt};
use crate::view::Span;

impl App {
    pub(super) fn take_response(&mut self, response: Response) {
        match response {
            Response::Problem(problem) => self.desk.outbox.report(problem),
            Response::AllSaved(all_saved) => self.all_saved = all_saved,
            Response::DeadSquares(level, squares) => {
                self.play.receive_dead_squares(&level, squares);
            }
            Response::Recorded(level, record) => {
                self.scores
                    .extend(record.scores().map(|scores| (level.fingerprint(), scores)));
                if level == *self.play.place().level() {
                    self.play.merge_record(&record);
                }
            }
            Response::Scanned(collections, scores) => {
                self.library.refresh(collections, self.play.place());
                self.scores.extend(scores);
                if let Some(Overlay::Browser(browser)) = &mut self.overlay {
                    browser.refresh(&self.library, self.viewport);
                }
            }
            // The level that the answer is about may be on its way out, and already saved.
            Response::Answered(..) | Response::Generated(..) if self.held_back.is_some() => {
                self.late_answers.push(response);
            }
            Response::Answered(ticket, answer) => {
                if let Some(solution) = self.play.hear(ticket, answer, &mut self.desk.context()) {
                    self.watch(solution);
                }
            }
            Response::Generating(order, percent) => self.endless.note_progress(order, percent),
            Response::Generated(order, entry) => {
                if let Some(job) = self.endless.receive(order, entry, &mut self.desk.outbox) {
                    self.wait_for(Request::Store(job));
                }
            }
            Response::Opened(collections, first) => {
                self.library.add(collections);
                self.open_level(first);
            }
            Response::Awaited(awaited) => {
                self.take_awaited(awaited);
                self.resume();
            }
        }
    }

    /// Starts on the level that has just been put on the screen.
    pub(super) fn begin_level(&mut self) {
        let place = self.play.place();
        self.desk.outbox.save(Save::LastLevel(place.to_last()));
        self.scores.extend(
            self.play
                .record()
                .scores()
                .map(|scores| (place.fingerprint(), scores)),
        );
        self.endless.stop_waiting();
        if let Some(supply) = self.endless.supply_of(&place.collection.origin) {
            self.endless
                .prepare(supply, self.desk.now.utc, &mut self.desk.outbox);
        }
        self.play.apply_settings(&mut self.desk.context());
    }

    fn take_awaited(&mut self, awaited: Awaited) {
        match awaited {
            Awaited::Loaded(loaded) => self.show_level(*loaded),
            Awaited::Failed(problem) => self.desk.outbox.say(Span::bad(problem)),
            Awaited::Listed(names) => {
                if let Some(Overlay::Open(prompt)) = &mut self.overlay {
                    prompt.receive_names(names);
                }
            }
            Awaited::FreeName(name) => {
                let prompt =
                    SavePrompt::new(name, self.play.board_file(), self.play.game().is_won());
                self.overlay = Some(Overlay::Save(prompt));
            }
            Awaited::BoardExists(file) => {
                self.overlay = Some(Overlay::Menu(Menu::to_replace(file)));
            }
            Awaited::BoardSaved(path) => {
                self.overlay = None;
                self.desk
                    .outbox
                    .say(Span::good(format!("Saved {}", path.display())));
            }
        }
    }

    fn show_level(&mut self, loaded: Loaded) {
        let mut play = Play::new(loaded, self.viewport);
        play.succeed(&self.play);
        (self.play, self.replay, self.overlay) = (play, None, None);
        self.begin_level();
    }
}
