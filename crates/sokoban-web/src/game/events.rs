//! A browser's events, as the app's input. Places are in CSS pixels.

use sokoban_app::typed::Line;
use sokoban_app::view::narration;
use sokoban_app::words::t;
use sokoban_app::{Action, Code, CommandName, Input, Order, Phase, Point, Target};
use wasm_bindgen::prelude::wasm_bindgen;

use super::Game;
use crate::{files, keys};

#[wasm_bindgen]
impl Game {
    /// Returns whether the key is the game's. Any other is left to the browser.
    pub fn key(&mut self, name: &str, place: &str, ctrl: bool) -> bool {
        if let Some(layout) = keys::layout(place, name) {
            self.handle(Input::Keyboard(layout));
        }
        let app = self.host.app();
        let key = keys::key(name, ctrl).filter(|key| {
            let is_for_field = || !ctrl && !matches!(key.code, Code::Tab | Code::Function(_));
            app.knows(*key) || is_for_field() && narration::field(&app.view()).is_some()
        });
        key.map(|key| self.handle(Input::Key(key))).is_some()
    }

    /// The mouse or a pen, in an event of this `kind`. Returns whether it is over something to click.
    pub fn mouse(&mut self, kind: &str, button: i16, x: f64, y: f64) -> bool {
        let action = match (kind, button) {
            ("pointerdown", 0) => Action::Press,
            ("pointerdown", 2) => Action::OtherPress,
            ("pointerup", 0) | ("pointercancel", _) => Action::Release,
            _ => Action::Move,
        };
        let target = self.point(action, self.screen.point(x, y));
        !matches!(target, None | Some(Target::Board | Target::Panel))
    }

    pub fn wheel(&mut self, up: bool, ctrl: bool, x: f64, y: f64) {
        self.point(Action::Wheel { up, ctrl }, self.screen.point(x, y));
    }

    pub fn finger(&mut self, kind: &str, id: i32, x: f64, y: f64) {
        let phase = match kind {
            "pointerdown" => Phase::Down,
            "pointermove" => Phase::Move,
            "pointerup" => Phase::Up,
            _ => Phase::Cancel,
        };
        self.handle(
            self.screen
                .hotspots
                .touch(phase, id, self.screen.point(x, y)),
        );
    }

    /// The input element now holds `text`, with so many characters before its caret.
    pub fn edit(&mut self, text: String, caret: usize) {
        self.handle(Input::Order(Order::Edit { text, caret }));
    }

    /// Without `text`, the browser has refused the clipboard.
    pub fn paste(&mut self, text: Option<String>) {
        self.handle(text.map_or_else(|| Input::Failed(t!("web-no-clipboard")), Input::Paste));
    }

    /// Returns whether `address` is meant to hold a level.
    pub fn follow(&mut self, address: String) -> bool {
        let is_link = ["level=", "lvl="].iter().any(|key| address.contains(key));
        is_link.then(|| self.handle(Input::Link(address))).is_some()
    }

    pub fn back(&mut self) {
        self.handle(Input::Order(Order::Command(CommandName("cancel"))));
    }

    pub fn hide(&mut self) {
        self.handle(Input::Hidden);
    }

    /// Takes one of the files that were picked or dropped together.
    pub fn receive(&mut self, name: &str, bytes: Vec<u8>) {
        self.arrivals.push(files::take_in(&self.home, name, bytes));
    }

    /// Opens the first of those that is of use, or else tells what is wrong with the first of all.
    #[wasm_bindgen(js_name = openReceived)]
    pub fn open_received(&mut self) {
        let is_skin = |path: &std::path::PathBuf| path.starts_with(self.home.skins_folder());
        let arrivals = std::mem::take(&mut self.arrivals).into_iter();
        if let Some(first) = arrivals.min_by_key(|it| it.as_ref().map(is_skin).map_err(drop)) {
            self.handle(first.map_or_else(Input::Failed, Input::Dropped));
        }
    }

    /// A screen reader has chosen this control of the outline.
    pub fn activate(&mut self, id: &str) {
        match self.speech.control(id).map(|it| (it.target, it.area)) {
            Some((Target::Button(command), _)) => {
                self.handle(Input::Order(Order::Command(command)))
            }
            Some((_, Some(area))) => {
                let middle = Point::new(area.x + area.width / 2, area.y + area.height / 2);
                self.point(Action::Press, middle);
                self.point(Action::Release, middle);
            }
            _ => {}
        }
    }

    /// A line as `--plain` takes it.
    pub fn obey(&mut self, line: &str) {
        match Line::read(line, self.host.app()) {
            Line::Orders(orders) => {
                (orders.into_iter()).for_each(|it| self.handle(Input::Order(it)))
            }
            Line::Answer(lines) => self.speech.answer = lines,
            Line::Repeat => self.speech.answer = self.speech.last_said.clone(),
        }
        self.wake();
    }

    fn point(&mut self, action: Action, at: Point) -> Option<Target> {
        let pointer = self.screen.hotspots.pointer(action, at);
        self.handle(Input::Pointer(pointer));
        pointer.target()
    }
}
