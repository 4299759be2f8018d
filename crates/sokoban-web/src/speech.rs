//! The game for a screen reader: what `--plain` says, and what can be clicked.

use sokoban_app::view::Text;
use sokoban_app::view::narration::{self, Narrator, Role};
use sokoban_app::words::t;
use sokoban_app::{App, Cue, Pane};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::screen::{Area, Screen};

#[wasm_bindgen(getter_with_clone)]
pub struct Outline {
    pub title: String,
    pub language: String,
    /// The label of the line for typed commands.
    pub prompt: String,
    /// What is to be said now.
    pub news: Vec<String>,
    /// All that is there, to be read at leisure.
    pub description: Vec<String>,
    pub controls: Vec<Control>,
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Control {
    /// The same for as long as it is there.
    pub id: String,
    pub label: String,
    #[wasm_bindgen(js_name = isEnabled)]
    pub is_enabled: bool,
    /// A button has none.
    pub place: Option<Place>,
    pub area: Option<Area>,
}

/// Of an item in its list.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub struct Place {
    #[wasm_bindgen(js_name = isGroup)]
    pub is_group: bool,
    pub number: usize,
    pub length: usize,
    #[wasm_bindgen(js_name = isSelected)]
    pub is_selected: bool,
}

#[derive(Default)]
pub struct Speech {
    narrator: Narrator,
    /// What has happened since it last spoke.
    pub cues: Vec<Cue>,
    /// Whether the player has done something since.
    pub is_owed: bool,
    /// What to say next, of a typed question.
    pub answer: Vec<Text>,
    pub last_said: Vec<Text>,
    controls: Vec<narration::Control>,
}

impl Speech {
    pub fn outline(&mut self, app: &App, screen: &Screen) -> Outline {
        let (view, mut news) = (app.view(), std::mem::take(&mut self.answer));
        // A count that goes up while the player waits would drown all else.
        if std::mem::take(&mut self.is_owed) || !app.is_busy() {
            news.extend(self.narrator.tell(&std::mem::take(&mut self.cues), &view));
        }
        if !news.is_empty() {
            self.last_said.clone_from(&news);
        }
        self.controls = app.controls(&screen.hotspots);
        let strings = |lines: Vec<Text>| lines.iter().map(Text::to_string).collect();
        Outline {
            title: view.subject().to_owned(),
            language: app.language().to_owned(),
            prompt: t!("web-type-here"),
            news: strings(news),
            description: strings(narration::describe(&view)),
            controls: self.controls.iter().map(|it| control(it, screen)).collect(),
        }
    }

    pub fn control(&self, id: &str) -> Option<&narration::Control> {
        self.controls.iter().find(|control| id_of(control) == id)
    }
}

fn id_of(control: &narration::Control) -> String {
    format!("{:?}", control.target)
}

fn control(control: &narration::Control, screen: &Screen) -> Control {
    Control {
        id: id_of(control),
        label: control.label.to_string(),
        is_enabled: control.role != Role::Button { is_enabled: false },
        place: match control.role {
            Role::Button { .. } => None,
            Role::Item {
                pane,
                index,
                length,
                is_selected,
            } => Some(Place {
                is_group: pane == Pane::Groups,
                number: index + 1,
                length,
                is_selected,
            }),
        },
        area: control.area.map(|area| screen.area(area)),
    }
}
