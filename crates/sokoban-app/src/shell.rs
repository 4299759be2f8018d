//! The state machine: a stack of screens, of which the top one gets the input.

mod fingers;
mod glide;
mod global;
mod stack;
mod touching;
mod waiting;

use std::path::PathBuf;
use std::time::Duration;

use sokoban_core::Game;
use sokoban_store::{Error, Restored, Salvaged, Setting, Settings};

use self::fingers::Fingers;
use self::global::Global;
use self::stack::Stack;
use self::waiting::HeldBack;
use crate::context::{
    ClipboardRequest, Context, Endless, Env, EnvChange, Folders, Outbox, Pending, Workshop,
};
use crate::input::command::{CANCEL, EDIT, FULL_SCREEN, LEFT, MENU, MUTE, OPEN, QUIT, TERSE};
use crate::input::{
    Action, CommandName, Definition, FrontEnd, Hotspots, Input, Key, Keymap, Moment, Order,
    Pointer, Target, Viewport, usual_layout,
};
use crate::library::{Library, Place, ScoreTable};
use crate::request::editing::Opening;
use crate::request::{Loaded, Notice, ReadJob, Reply, Request, Save, StoreJob, Waker};
use crate::screens::{self, Activity, Editor, Next, Offered, Play};
use crate::view::narration::{self, Control};
use crate::view::{Cue, Span, View};
use crate::words::{Worded, Words, t};

pub struct Setup {
    pub front_end: FrontEnd,
    pub folders: Folders,
    pub settings: Settings,
    pub library: Library,
    pub first: Loaded,
    /// The draft to edit, over the first level.
    pub editing: Option<Opening>,
    /// The backup that was named in place of levels.
    pub restored: Option<Restored>,
    pub problems: Vec<Error>,
    /// Where the seeds of the endless mode begin.
    pub seed: u64,
    pub now: Moment,
    /// The system's language, such as `fr-BE`.
    pub locale: String,
    /// The text of the player's own messages.
    pub own_words: String,
    /// The file, folder or archive to put among the recent ones.
    pub opened: Option<PathBuf>,
}

/// The whole game, without I/O.
#[derive(Debug)]
pub struct App {
    shared: Shared,
    stack: Stack,
    notices: Pending<Notice>,
    chapter_scores: Pending<ScoreTable>,
    backup: Pending<Result<PathBuf, Error>>,
    held_back: HeldBack,
    fingers: Fingers,
    hovered: Option<Target>,
    has_quit: bool,
}

/// What the shell lends to screens.
#[derive(Debug)]
struct Shared {
    env: Env,
    outbox: Outbox,
    library: Library,
    endless: Endless,
    workshop: Workshop,
}

impl Shared {
    fn lend(&mut self) -> Context<'_> {
        self.follow_changes();
        Context {
            env: &self.env,
            outbox: &mut self.outbox,
            library: &mut self.library,
            endless: &mut self.endless,
            workshop: &mut self.workshop,
        }
    }

    fn follow_changes(&mut self) {
        for change in std::mem::take(&mut self.outbox.changes) {
            if let EnvChange::Settings(settings) = &change {
                let env = &mut self.env;
                let Salvaged {
                    mut value,
                    problems,
                } = keymap(settings, env.front_end, &env.folders);
                value.system_layout = env.keymap.system_layout;
                env.keymap = value;
                problems.into_iter().for_each(|it| self.outbox.report(it));
            }
            if matches!(
                change,
                EnvChange::Setting(Setting::Language, _) | EnvChange::Settings(_)
            ) {
                self.library.forget_words();
            }
            self.env.apply(change, &mut self.outbox);
        }
    }
}

fn keymap(settings: &Settings, front_end: FrontEnd, folders: &Folders) -> Salvaged<Keymap> {
    let mut known = screens::command_tables().concat();
    known.extend(Global::definitions());
    Keymap::new(settings, front_end, &known, &folders.settings_file)
}

impl App {
    /// The app, and the way to tell it what no screen has asked. Every answer calls `waker`.
    pub fn new(setup: Setup, waker: Waker) -> (Self, Reply<Notice>) {
        let (words, fault) = Words::new(
            setup.settings.language.unwrap_or(&setup.locale),
            &setup.own_words,
        );
        words.put_in_use();
        let mut outbox = Outbox::new(waker, setup.folders.clone(), setup.front_end);
        let (teller, notices) = outbox.channel();
        (setup.opened.into_iter()).for_each(|path| outbox.save(Save::Recent(path)));
        let mut problems = setup.problems;
        let keymap = keymap(&setup.settings, setup.front_end, &setup.folders);
        let mut env = Env {
            now: setup.now,
            front_end: setup.front_end,
            viewport: Viewport::default(),
            keymap: keymap.report_to(&mut problems),
            skin: (setup.settings.skin.as_ref()).map(|name| setup.folders.skins.join(name)),
            settings: setup.settings,
            folders: setup.folders,
            playing: setup.first.place.clone(),
            all_saved: true,
            work: None,
            words,
            locale: setup.locale,
            own_words: setup.own_words,
        };
        env.keymap.system_layout = usual_layout(&env.locale);
        if let Some(restored) = setup.restored {
            outbox.say(Span::good(restored.words()));
        }
        if let Some(line) = fault {
            outbox.report(t!("error-own-words", file = env.folders.words_file, line));
        }
        problems
            .into_iter()
            .for_each(|problem| outbox.report(problem));
        let chapters = setup.library.chapters().to_vec();
        let chapter_scores = outbox.request(|reply| ReadJob::Scores(chapters, reply));
        let mut shared = Shared {
            env,
            outbox,
            library: setup.library,
            endless: Endless::new(setup.seed),
            workshop: Workshop::default(),
        };
        let mut app = Self {
            chapter_scores,
            backup: Pending::default(),
            stack: Stack::new(Play::open(setup.first, true, &mut shared.lend())),
            shared,
            notices,
            held_back: HeldBack::default(),
            fingers: Fingers::default(),
            hovered: None,
            has_quit: false,
        };
        if let Some(opening) = setup.editing {
            let open = |context: &mut Context| {
                Box::new(Editor::of(opening, context.env, context.outbox)) as _
            };
            app.stack.toggle(EDIT.name, open, &mut app.shared.lend());
        }
        app.handle(Input::Tick, setup.now);
        (app, teller)
    }

    pub fn view(&self) -> View<'_> {
        self.shared.env.words.put_in_use();
        View {
            hovered: self.fingers.pressed().or(self.hovered),
            ..self.stack.view(
                &self.shared.env,
                &self.shared.library,
                &self.shared.outbox.messages.current,
            )
        }
    }

    /// Whether the player has quit. All is saved once the runner has finished.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether the player is waiting for something: a level, the coach or the end of a replay.
    pub fn is_busy(&self) -> bool {
        self.stack.top().activity() != Activity::Idle || self.backup.is_waiting()
    }

    pub fn commands(&self) -> impl Iterator<Item = CommandName> {
        self.definitions().into_iter().map(|command| command.name)
    }

    /// What can be clicked in the frame that has these `hotspots`, for a screen reader.
    pub fn controls(&self, hotspots: &Hotspots) -> Vec<Control> {
        narration::controls(&self.view(), hotspots, &self.definitions())
    }

    /// Whether `key` would do anything now.
    pub fn knows(&self, key: Key) -> bool {
        (self.shared.env.keymap.command(key, &self.definitions())).is_some()
    }

    /// The language that it speaks, such as `fr`.
    pub fn language(&self) -> &'static str {
        self.shared.env.words.language.code
    }

    /// How many screens the player can go back from.
    pub fn depth(&self) -> usize {
        self.stack.depth()
    }

    pub fn settings(&self) -> &Settings {
        &self.shared.env.settings
    }

    /// How loud to sound the cues, in percent. It is 0 while sound is off.
    pub fn volume(&self) -> u8 {
        if self.shared.env.has_sound() {
            self.shared.env.settings.volume
        } else {
            0
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.stack.game()
    }

    /// The level that was opened last.
    pub fn playing(&self) -> &Place {
        &self.shared.env.playing
    }

    /// When an [`Input::Tick`] is next needed, as a [`Moment::elapsed`]. An idle game needs none.
    pub fn next_wake(&self) -> Option<Duration> {
        let update = self.stack.next_update_in(&self.shared.env);
        let update = update.map(|wait| self.shared.env.now.elapsed + wait);
        [update, self.held_back.deadline(), self.fingers.next_wake()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Acts on `input`, which came at the time `now`.
    pub fn handle(&mut self, input: Input, now: Moment) {
        self.shared.env.words.put_in_use();
        let time = now.elapsed.saturating_sub(self.shared.env.now.elapsed);
        self.shared.env.now = now;
        self.update(time);
        self.fingers.tick(now.elapsed);
        match input {
            Input::Tick => {}
            Input::Hidden => self.stack.save(&mut self.shared.lend()),
            Input::Close => self.quit(),
            Input::Resize(viewport) => self.shared.env.resize(viewport),
            Input::Failed(reason) => self.shared.outbox.complain(reason),
            Input::NoClipboard(instead) => self.shared.outbox.say(Span::plain(instead)),
            Input::Keyboard(layout) => self.shared.env.keymap.system_layout = layout,
            Input::Skin(file) => self.shared.env.skin = Some(file),
            Input::SkinRefused(reason) => self
                .stack
                .top_mut()
                .hear_skin_refused(reason, &mut self.shared.lend()),
            Input::Touch(touch) => self.feel(touch),
            input => {
                self.fingers.stop();
                self.queue(input);
            }
        }
        self.follow_gestures();
        self.update(Duration::ZERO);
        while !self.has_quit
            && let is_loading = self.stack.top().activity() == Activity::Loading
            && let Some(input) = self.held_back.release(is_loading, now.elapsed)
        {
            self.take(input);
            self.update(Duration::ZERO);
        }
    }

    /// What it has asked since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.shared.outbox.requests)
    }

    /// What has happened since the last call.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.shared.outbox.cues)
    }

    /// What has gone wrong since the player quit.
    pub fn take_last_problems(&mut self) -> Vec<Error> {
        let notices = std::iter::from_fn(|| self.notices.take());
        let problems = notices.filter_map(|notice| match notice {
            Notice::Problem(problem) => Some(problem),
            Notice::AllSaved(_) => None,
        });
        problems.collect()
    }

    fn update(&mut self, time: Duration) {
        if self.has_quit {
            return;
        }
        while let Some(notice) = self.notices.take() {
            match notice {
                Notice::Problem(problem) => self.shared.outbox.report(problem),
                Notice::AllSaved(all_saved) => self.shared.env.all_saved = all_saved,
            }
        }
        match self.backup.take() {
            None => {}
            Some(Err(problem)) => self.shared.outbox.complain(problem),
            Some(Ok(path)) => {
                let news = self.shared.env.folders.abbreviate(t!("backup-done", path));
                self.shared.outbox.say(Span::good(news));
            }
        }
        if let Some(scores) = self.chapter_scores.take() {
            self.shared.library.take_earlier_scores(scores);
        }
        let Shared {
            env,
            outbox,
            library,
            workshop,
            ..
        } = &mut self.shared;
        workshop.update(env, outbox, library);
        env.work = workshop.counter(env);
        if let Some(command) = self.stack.update(time, &mut self.shared.lend()) {
            self.obey(command);
        }
        self.shared.follow_changes();
    }

    fn queue(&mut self, input: Input) {
        let is_interrupt = self.is_interrupt(&input);
        (self.held_back).add(input, is_interrupt, self.shared.env.now.elapsed);
    }

    fn take(&mut self, input: Input) {
        let is_passing =
            |pointer: &Pointer| matches!(pointer.action, Action::Move | Action::Release);
        if !matches!(&input, Input::Pointer(pointer) if is_passing(pointer)) {
            self.shared.outbox.messages.clear();
            self.hovered = None;
            self.stack.follow_selection();
        }
        match input {
            Input::Key(key) => self.press(key),
            Input::Pointer(pointer) => self.point(pointer),
            Input::Order(order) => self.order(&order),
            Input::Paste(text) => self.paste(&text),
            Input::Link(address) => {
                self.stack.uncover_first(&mut self.shared.lend());
                self.stack.paste(&address, &mut self.shared.lend());
            }
            Input::Dropped(ref path)
                if let Ok(name) = path.strip_prefix(&self.shared.env.folders.skins) =>
            {
                self.stack.uncover_first(&mut self.shared.lend());
                (self.shared.outbox).change(EnvChange::Skin(name.to_str().map(str::to_owned)));
            }
            Input::Dropped(path) => {
                let next = crate::screens::open_path(path, &mut self.shared.lend());
                self.follow(next);
            }
            Input::Tick | Input::Hidden | Input::Close | Input::Resize(_) | Input::Touch(_) => {}
            Input::Failed(_) | Input::NoClipboard(_) => {}
            Input::Skin(_) | Input::SkinRefused(_) | Input::Keyboard(_) => {}
        }
    }

    fn definitions(&self) -> Vec<Definition> {
        let mut commands = self.stack.top().commands();
        commands.extend(self.global_definitions());
        commands
    }

    fn global_definitions(&self) -> impl Iterator<Item = Definition> {
        let is = |front_end| self.shared.env.front_end == front_end;
        Global::definitions().filter(move |command| match command.name {
            name if name == FULL_SCREEN.name => is(FrontEnd::Window),
            name if name == TERSE.name => is(FrontEnd::Plain),
            name if name == QUIT.name => !is(FrontEnd::Browser),
            _ => true,
        })
    }

    /// Whether `input` asks to cancel or to quit.
    fn is_interrupt(&mut self, input: &Input) -> bool {
        let takes_text = self.stack.top_mut().field().is_some();
        let command = match *input {
            Input::Key(key) if takes_text && key.text().is_some() => None,
            Input::Key(key) => self
                .shared
                .env
                .keymap
                .command(key, &[CANCEL.fixed("esc"), QUIT]),
            Input::Order(Order::Command(command)) => Some(command),
            Input::Pointer(pointer) => match (pointer.action, pointer.target()) {
                (Action::Press, Some(Target::Button(command))) => Some(command),
                _ => None,
            },
            _ => None,
        };
        command.is_some_and(|command| [CANCEL.name, QUIT.name].contains(&command))
    }

    fn press(&mut self, key: Key) {
        let field = self.stack.top_mut().field();
        if !field.is_some_and(|field| field.press(key))
            && let Some(command) = self.shared.env.keymap.command(key, &self.definitions())
        {
            self.obey(command);
        }
    }

    fn point(&mut self, pointer: Pointer) {
        let is_blocked = !pointer.is_in_panel
            && self
                .stack
                .has_dialog_on_top(&self.shared.env, &self.shared.library);
        // The menu is within reach from a dialog too.
        let is_blocked = is_blocked && pointer.target() != Some(Target::Button(MENU.name));
        let pointer = Pointer {
            over: pointer.over.filter(|_| !is_blocked),
            ..pointer
        };
        self.hovered = pointer.target();
        match (pointer.action, self.hovered) {
            (Action::Press, Some(Target::Button(command))) => self.obey(command),
            (Action::Press, Some(Target::Select(index))) => self.order(&Order::Select(index)),
            (Action::Press, Some(Target::Lower(index))) => {
                self.order(&Order::Select(index));
                self.obey(LEFT.name);
            }
            (Action::Press, _) if is_blocked => self.obey(CANCEL.name),
            _ => {
                let next = self.stack.top_mut().point(pointer, &mut self.shared.lend());
                self.follow(next);
            }
        }
    }

    fn order(&mut self, order: &Order) {
        let (screen, context) = (self.stack.top_mut(), &mut self.shared.lend());
        match order {
            Order::Command(command) => self.obey(*command),
            Order::Select(index) => screen.select(*index, context),
            Order::Fill(text) => screen.field().into_iter().for_each(|field| field.set(text)),
            Order::Edit { text, caret } => {
                if let Some(field) = screen.field() {
                    field.set(text);
                    field.put_caret(*caret);
                }
            }
            Order::Moves(_) | Order::Go(_) | Order::Take { .. } | Order::Tell(_) => {
                match screen.order(order, context) {
                    Some(next) => self.follow(next),
                    None => {
                        let close = context.env.keymap.name(CANCEL);
                        context.outbox.complain(t!("shell-no-moves", close));
                    }
                }
            }
        }
    }

    fn paste(&mut self, text: &str) {
        let is_one_line = !text.trim().contains(['\n', '\r']);
        match self.stack.top_mut().field().filter(|_| is_one_line) {
            // A terminal quotes the path of a file that is dropped on it.
            Some(field) => field.insert(text.trim().trim_matches(['\'', '"'])),
            None => self.stack.paste(text, &mut self.shared.lend()),
        }
    }

    fn obey(&mut self, command: CommandName) {
        if let Some(next) = self
            .stack
            .top_mut()
            .obey_named(command, &mut self.shared.lend())
        {
            return self.follow(next);
        }
        match Global::named(command) {
            None => {}
            Some(Global::Quit) => self.quit(),
            Some(Global::Paste) => self.shared.outbox.send(ClipboardRequest::Paste),
            Some(Global::BackUp) => {
                self.stack.save(&mut self.shared.lend());
                self.backup = self.shared.outbox.request(StoreJob::BackUp);
            }
            Some(Global::Open(_))
                if command == OPEN.name && self.shared.env.front_end == FrontEnd::Browser =>
            {
                self.shared.outbox.send(Request::Pick);
            }
            Some(Global::Mute) => self.switch_sound(),
            Some(Global::FullScreen) => self.change(Setting::FullScreen),
            Some(Global::Terse) => {
                self.change(Setting::Terse);
                let news = match self.settings().terse {
                    true => t!("shell-terse"),
                    false => t!("shell-wordy"),
                };
                self.shared.outbox.say(Span::plain(news));
            }
            Some(Global::Open(opener)) => {
                let mut below = self.stack.top().offers(&self.shared.env);
                below.extend(self.global_definitions().map(Offered::from));
                let has_field = self.stack.top_mut().field().is_some();
                below
                    .iter_mut()
                    .for_each(|offer| offer.is_beside_field = has_field);
                let open = |context: &mut Context| (opener.open)(&below, context);
                self.stack.toggle(command, open, &mut self.shared.lend());
            }
        }
    }

    fn follow(&mut self, next: Next) {
        if let Some(command) = self.stack.follow(next, &mut self.shared.lend()) {
            self.obey(command);
        }
    }

    fn change(&mut self, setting: Setting) {
        let Shared { env, outbox, .. } = &mut self.shared;
        env.apply(EnvChange::Setting(setting, 1), outbox);
    }

    fn switch_sound(&mut self) {
        self.change(self.shared.env.sound_switch());
        let key = self.shared.env.keymap.name(MUTE);
        let news = match self.shared.env.has_sound() {
            true => t!("shell-sound-on"),
            false => t!("shell-sound-off", key),
        };
        self.shared.outbox.say(Span::plain(news));
    }

    fn quit(&mut self) {
        if !std::mem::replace(&mut self.has_quit, true) {
            self.stack.save(&mut self.shared.lend());
            // Another game may have opened a level since this one did.
            let last = self.shared.env.playing.to_last();
            self.shared.outbox.save(Save::LastLevel(last));
        }
    }
}
