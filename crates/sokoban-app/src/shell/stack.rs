//! The screens that are open, and how they come and go.

use std::time::Duration;

use sokoban_core::Game;

use crate::context::{Context, Env};
use crate::input::CommandName;
use crate::input::command::{CANCEL, MENU};
use crate::library::Library;
use crate::screens::{Activity, Layer, Next, Screen};
use crate::view::{Button, Panel, Slide, Span, View};

/// Never empty, and the first screen is always a whole page.
#[derive(Debug)]
pub(super) struct Stack(Vec<Entry>);

#[derive(Debug)]
struct Entry {
    screen: Box<dyn Screen>,
    /// The command that opened it from anywhere, and so also closes it.
    opened_by: Option<CommandName>,
    slide: Slide,
}

impl Entry {
    fn new(screen: Box<dyn Screen>, opened_by: Option<CommandName>) -> Self {
        let slide = Slide::default();
        Self {
            screen,
            opened_by,
            slide,
        }
    }
}

impl Stack {
    pub fn new(screen: Box<dyn Screen>) -> Self {
        Self(vec![Entry::new(screen, None)])
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.0[self.top_index()].screen
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        let top = self.top_index();
        &mut *self.0[top].screen
    }

    pub fn game(&self) -> Option<&Game> {
        self.0.iter().rev().find_map(|entry| entry.screen.game())
    }

    /// The screens over the first, but for one that only waits.
    pub fn depth(&self) -> usize {
        (self.top_index()).saturating_sub((self.top().activity() == Activity::Loading).into())
    }

    /// Closes every screen over the first.
    pub fn uncover_first(&mut self, context: &mut Context) {
        self.close_from(1, context);
    }

    pub fn has_dialog_on_top(&self, env: &Env, library: &Library) -> bool {
        matches!(self.top().view(env, library), Layer::Dialog(_))
    }

    /// The uppermost page, under the uppermost dialog that lies over it.
    pub fn view<'a>(
        &'a self,
        env: &'a Env,
        library: &'a Library,
        message: &Option<Span>,
    ) -> View<'a> {
        let (mut dialog, mut notice) = (None, None);
        for entry in self.0.iter().rev() {
            match entry.screen.view(env, library) {
                Layer::Notice(words) => notice = notice.or(words),
                Layer::Dialog(panel) => {
                    dialog = dialog.or(Some(Panel {
                        slide: entry.slide,
                        ..panel
                    }))
                }
                Layer::Page {
                    page,
                    panel,
                    remark,
                    mut buttons,
                } => {
                    // A key can always end a wait, but a finger needs a button.
                    if notice.is_some() && env.viewport.finger.is_some() {
                        buttons = vec![env.button(CANCEL.called("do-stop-waiting"))];
                    }
                    buttons.insert(0, Button::beside_field(MENU, &env.keymap));
                    let remark = remark.filter(|_| dialog.is_none());
                    return View {
                        page,
                        panel: dialog.or(panel),
                        message: notice.or(message.clone()).or(remark),
                        buttons,
                        hovered: None,
                        slide: entry.slide,
                        settings: &env.settings,
                        skin: self.top().skin(env),
                        viewport: env.viewport,
                    };
                }
            }
        }
        unreachable!("the first screen is a page")
    }

    /// A finger has slid the top screen's dialog or map this far.
    pub fn slide(&mut self, offset: i32) {
        let top = self.top_index();
        self.0[top].slide = Slide {
            offset,
            is_free: true,
        };
    }

    pub fn follow_selection(&mut self) {
        let top = self.top_index();
        self.0[top].slide.is_free = false;
    }

    /// Updates each screen until none changes the stack. Returns a command that one asks for.
    pub fn update(&mut self, mut time: Duration, context: &mut Context) -> Option<CommandName> {
        let mut index = self.first_awake();
        while let Some(entry) = self.0.get_mut(index) {
            match entry.screen.update(time, context) {
                Next::Stay => index += 1,
                next => {
                    if let Some(command) = self.change(index, next, context) {
                        return Some(command);
                    }
                    (index, time) = (self.first_awake(), Duration::ZERO);
                }
            }
        }
        None
    }

    pub fn next_update_in(&self, env: &Env) -> Option<Duration> {
        let awake = self.0[self.first_awake()..].iter();
        awake
            .filter_map(|entry| entry.screen.next_update_in(env))
            .min()
    }

    /// Does what the top screen asks, unless that is a command, which it returns.
    pub fn follow(&mut self, next: Next, context: &mut Context) -> Option<CommandName> {
        self.change(self.top_index(), next, context)
    }

    /// Opens the screen of `command`, or goes back to it, or closes it if it is on top.
    pub fn toggle(
        &mut self,
        command: CommandName,
        open: impl FnOnce(&mut Context) -> Box<dyn Screen>,
        context: &mut Context,
    ) {
        match self.0.iter().position(|e| e.opened_by == Some(command)) {
            Some(index) if index == self.top_index() => self.close_from(index, context),
            Some(index) => self.close_from(index + 1, context),
            None => {
                let screen = open(context);
                self.push(screen, Some(command), context);
            }
        }
    }

    /// Offers `text` to each screen from the top.
    pub fn paste(&mut self, text: &str, context: &mut Context) {
        for index in (0..self.0.len()).rev() {
            if let Some(next) = self.0[index].screen.paste(text, context) {
                self.close_from(index + 1, context);
                self.change(index, next, context);
                return;
            }
        }
    }

    pub fn save(&mut self, context: &mut Context) {
        for entry in &mut self.0 {
            entry.screen.save(context.env, context.outbox);
        }
    }

    fn top_index(&self) -> usize {
        self.0.len() - 1
    }

    /// The screens under one that is loading sleep, for they are saved and may be on their way out.
    fn first_awake(&self) -> usize {
        match self.top().activity() {
            Activity::Loading => self.top_index(),
            Activity::Idle | Activity::Working => 0,
        }
    }

    fn change(&mut self, index: usize, next: Next, context: &mut Context) -> Option<CommandName> {
        match next {
            Next::Stay => {}
            Next::Obey(command) => return Some(command),
            Next::GiveWayTo(command) => {
                self.close_from(index.max(1), context);
                return Some(command);
            }
            Next::Push(screen) => self.push(screen, None, context),
            Next::Pop => self.close_from(index.max(1), context),
            Next::Uncover => self.close_from(index + 1, context),
            Next::Replace(screen) => {
                self.close_from(index, context);
                self.push(screen, None, context);
            }
            Next::ReplaceAll(screen) => {
                self.close_from(0, context);
                self.push(screen, None, context);
            }
        }
        None
    }

    fn push(
        &mut self,
        screen: Box<dyn Screen>,
        opened_by: Option<CommandName>,
        context: &mut Context,
    ) {
        self.save(context);
        self.0.push(Entry::new(screen, opened_by));
    }

    fn close_from(&mut self, index: usize, context: &mut Context) {
        for mut entry in self.0.drain(index..).rev() {
            entry.screen.save(context.env, context.outbox);
        }
        if let Some(top) = self.0.last_mut() {
            top.screen.uncover();
        }
    }
}
