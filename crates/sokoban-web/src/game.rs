//! The host, as the page's script calls it.

mod events;

use std::path::PathBuf;
use std::sync::Arc;

use sokoban_app::library::Library;
use sokoban_app::request::Notice;
use sokoban_app::view::narration;
use sokoban_app::words::t;
use sokoban_app::{ClipboardRequest, FrontEnd, Input, Moment, Target, Viewport};
use sokoban_host::{Host, Launch, Machine};
use sokoban_sound::Recorder;
use sokoban_store::{Home, Settings, read_skin};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};
use web_time::Instant;

use crate::crew::Crew;
use crate::files::{self, Files};
use crate::page::Page;
use crate::screen::{Area, Canvas, Screen};
use crate::speech::{Outline, Speech};

#[wasm_bindgen]
pub struct Game {
    host: Host<Crew>,
    home: Home,
    page: Page,
    screen: Screen,
    speech: Speech,
    recorder: Recorder,
    /// What the app was last told.
    viewport: Option<Viewport>,
    /// What has come of each file in a drop so far.
    arrivals: Vec<Result<PathBuf, String>>,
    /// Whether the canvas is behind the app.
    #[wasm_bindgen(readonly, js_name = isStale)]
    pub is_stale: bool,
}

/// The line being typed, for a real input element to stand in for.
#[wasm_bindgen(getter_with_clone)]
pub struct Field {
    pub text: String,
    pub label: String,
    /// How many characters are before the caret.
    pub caret: usize,
    #[wasm_bindgen(js_name = isOffered)]
    pub is_offered: bool,
    /// Whether typing is all that its dialog is for, as it is not in a search.
    #[wasm_bindgen(js_name = isAlone)]
    pub is_alone: bool,
    pub area: Option<Area>,
}

#[wasm_bindgen]
pub enum Keeping {
    Kept,
    Full,
    Forbidden,
}

#[wasm_bindgen]
impl Game {
    /// Opens the level that was played last. `site` is the page's own address.
    #[wasm_bindgen(constructor)]
    pub fn new(
        files: &Files,
        page: Page,
        locale: String,
        site: String,
        wants_motion: bool,
    ) -> Result<Game, JsError> {
        let (home, started) = (files.home(), Instant::now());
        let machine = Machine {
            clock: Arc::new(move || Moment {
                elapsed: started.elapsed(),
                utc: files::now(),
            }),
            locale,
            home: home.clone(),
            user_home: None,
            current: home.levels_folder(),
            downloads: Some(files::DOWNLOADS.into()),
        };
        let mut setup =
            Launch::default().set_up(&machine, Library::bundled(), FrontEnd::Browser)?;
        let usual = Settings {
            animation: wants_motion,
            ..Settings::default()
        };
        setup.settings = Settings {
            site: Some(site),
            ..home.settings_over(usual).value
        };
        setup.folders.unspoken = files::unspoken(&home);
        Ok(Self {
            // The script asks for the timeout after all that it does, so nothing needs waking.
            host: Host::new(setup, machine, Crew::new(page.clone()), || {}),
            home,
            page,
            screen: Screen::default(),
            speech: Speech::default(),
            recorder: Recorder::default(),
            viewport: None,
            arrivals: Vec::new(),
            is_stale: true,
        })
    }

    pub fn resize(&mut self, canvas: &Canvas) {
        self.screen.resize(*canvas);
        self.handle(Input::Tick);
    }

    /// The milliseconds until it is to be woken. An idle game never is.
    pub fn timeout(&self) -> Option<f64> {
        Some(self.host.timeout()?.as_secs_f64() * 1000.0)
    }

    pub fn wake(&mut self) {
        self.handle(Input::Tick);
    }

    #[wasm_bindgen(js_name = hasReads)]
    pub fn has_reads(&self) -> bool {
        !self.host.workers.reads.is_empty()
    }

    /// Does the jobs that read files.
    pub fn read(&mut self) {
        let reads = std::mem::take(&mut self.host.workers.reads);
        reads.into_iter().for_each(|task| task());
        self.wake();
    }

    /// Takes what a worker has found.
    pub fn hear(&mut self, job: u32, finding: Option<Vec<u8>>, is_last: bool) {
        self.host.workers.hear(job, finding.as_deref(), is_last);
        if self.host.is_due() {
            self.wake();
        }
    }

    /// Takes a change in how the browser keeps the files.
    #[wasm_bindgen(js_name = setKeeping)]
    pub fn set_keeping(&mut self, keeping: Keeping) {
        self.host
            .notify(Notice::AllSaved(matches!(keeping, Keeping::Kept)));
        self.handle(match keeping {
            Keeping::Kept => Input::Tick,
            Keeping::Full => Input::Failed(t!("web-full")),
            Keeping::Forbidden => Input::Failed(t!("web-forbidden")),
        });
    }

    #[cfg(target_family = "wasm")]
    #[wasm_bindgen(js_name = setFont)]
    pub fn set_font(&mut self, table: &[u8]) {
        sokoban_render::unifont::add_font_table(table);
        self.wake();
    }

    /// How many screens the back gesture can close.
    pub fn depth(&self) -> usize {
        self.host.app().depth()
    }

    /// Paints the canvas, and returns the line being typed, if there is one.
    pub fn draw(&mut self) -> Option<Field> {
        let mut view = self.host.app().view();
        let read = |file: &_| read_skin(self.home.storage(), file);
        if let Err(refusal) = self.screen.renderer.set_skin(view.skin, read) {
            drop(view);
            self.handle(Input::SkinRefused(refusal.to_string()));
            view = self.host.app().view();
        }
        self.screen.draw(&view, &self.page);
        self.is_stale = false;
        #[cfg(target_family = "wasm")]
        if sokoban_render::unifont::needs_font_table() {
            self.page.fetch_font();
        }
        narration::field(&view).map(|field| Field {
            text: field.text.to_string(),
            label: view.subject().to_owned(),
            caret: field.caret,
            is_offered: field.is_offered,
            is_alone: view.panel.as_ref().is_some_and(|panel| !panel.is_steady()),
            area: (self.screen.hotspots.area_of(Target::Field)).map(|area| self.screen.area(area)),
        })
    }

    /// The last frame, for a screen reader.
    pub fn outline(&mut self) -> Outline {
        self.speech.outline(self.host.app(), &self.screen)
    }

    /// Gives the app `input`, and then whatever follows from that.
    fn handle(&mut self, input: Input) {
        self.is_stale = true;
        self.speech.is_owed |= matches!(input, Input::Key(_) | Input::Order(_));
        let cues = self.host.handle(input);
        if let Some(samples) = self.recorder.record(&cues, self.host.app().volume()) {
            self.page.play(&samples, Recorder::RATE);
        }
        self.speech.cues.extend(cues);
        for request in self.host.take_clipboard_requests() {
            match request {
                ClipboardRequest::Copy(text) => self.page.copy(&text),
                ClipboardRequest::Paste => self.page.paste(),
            }
        }
        if self.host.take_pick() {
            self.page.pick();
        }
        files::take_downloads(self.home.storage(), |name, bytes| {
            self.page.download(name, bytes)
        });
        self.host.workers.call_off();

        let viewport = self.screen.viewport(self.host.app().settings().scale);
        if self.viewport.replace(viewport) != Some(viewport) {
            self.handle(Input::Resize(viewport));
        } else if self.host.has_answers() {
            self.wake();
        }
    }
}
