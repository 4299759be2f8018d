//! The options screen, which changes the settings file.

use std::ffi::OsStr;

use sokoban_store::{Choice, Setting};

use crate::context::{Context, Env, EnvChange};
use crate::input::command::{CHOOSE, CLOSE, LEFT, OPTIONS, RIGHT};
use crate::input::{Definition, FrontEnd};
use crate::library::Library;
use crate::screens::screen::{Commands, Layer, Next, Offered, Openable, Opener, Screen, Table};
use crate::screens::selector::{Selector, Travel};
use crate::screens::skins::Skins;
use crate::view::{Item, Panel, Span, Widget, shorten};
use crate::words::{t, text};

pub(crate) const OPENER: Opener = Opener::of::<Options>(OPTIONS);

const CHANGE: Definition = CHOOSE.called("do-change");
const COLUMNS: usize = 52;
/// A blank row, and three for the selected setting's description.
const DESCRIPTION_ROWS: usize = 4;

#[derive(Debug)]
struct Options {
    rows: Vec<Row>,
    selector: Selector,
}

#[derive(Clone, Copy, Debug)]
enum Row {
    Setting(Setting),
    /// It has a screen of its own.
    Skin,
}

enum Command {
    Go(Travel),
    Change { steps: isize },
    Close,
}

struct Wording {
    label: String,
    description: String,
}

impl Openable for Options {
    fn open(_: &[Offered], context: &mut Context) -> Self {
        let applies = |setting: &Setting| match setting {
            Setting::Layout if context.env.viewport.finger.is_some() => false,
            Setting::Sound | Setting::TerminalSound => *setting == context.env.sound_switch(),
            Setting::Theme | Setting::Scale => context.env.front_end.has_pixels(),
            Setting::FullScreen => context.env.front_end == FrontEnd::Window,
            Setting::Ascii => context.env.front_end == FrontEnd::Terminal,
            Setting::Layout | Setting::Animation | Setting::Speed => {
                context.env.front_end != FrontEnd::Plain
            }
            Setting::Terse => context.env.front_end == FrontEnd::Plain,
            Setting::Language
            | Setting::Volume
            | Setting::Coach
            | Setting::DeadSquares
            | Setting::BoxRoute => true,
        };
        let rows = Setting::ALL
            .into_iter()
            .filter(applies)
            .flat_map(|setting| {
                [
                    Some(Row::Setting(setting)),
                    (setting == Setting::Theme).then_some(Row::Skin),
                ]
            });
        Self {
            rows: rows.flatten().collect(),
            selector: Selector::default(),
        }
    }
}

impl Commands for Options {
    type Command = Command;

    fn table() -> Table<Command> {
        let own = vec![
            (LEFT.fixed("left"), Command::Change { steps: -1 }),
            (RIGHT.fixed("right"), Command::Change { steps: 1 }),
            (CHANGE, Command::Change { steps: 1 }),
            (CLOSE, Command::Close),
        ];
        Travel::table(Command::Go, own)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let rows = list_rows(context.env);
        match command {
            Command::Go(travel) => self.selector.travel(travel, self.rows.len(), rows),
            Command::Change { steps } => match self.rows[self.selector.selected] {
                Row::Setting(setting) => context.outbox.change(EnvChange::Setting(setting, steps)),
                Row::Skin => return Next::push(Skins::new(context.outbox)),
            },
            Command::Close => return Next::Pop,
        }
        Next::Stay
    }
}

impl Screen for Options {
    fn view<'a>(&'a self, env: &'a Env, _: &'a Library) -> Layer<'a> {
        let item = |index: usize| {
            let row = self.rows[index];
            let value = Span::accent(match row {
                Row::Setting(setting) => in_words(env.settings.get(setting)),
                Row::Skin => skin_name(env),
            });
            Item {
                is_adjustable: true,
                ..Item::new(Span::plain(wording(row).label)).with_detail(value)
            }
        };
        let (length, rows) = (self.rows.len(), list_rows(env));
        let description = wording(self.rows[self.selector.selected]).description;
        let widgets = vec![
            Widget::List(self.selector.list(length, rows, item)),
            Widget::Gap,
            Widget::Text(Span::quiet(description)),
        ];
        let buttons = env.list_buttons(CHANGE);
        let panel = Panel::dialog(t!("option-title"), COLUMNS, widgets, buttons);
        Layer::Dialog(panel.with_height(length + DESCRIPTION_ROWS))
    }

    fn select(&mut self, index: usize, context: &mut Context) {
        let rows = list_rows(context.env);
        self.selector.select(index, self.rows.len(), rows);
    }
}

fn list_rows(env: &Env) -> usize {
    let rows = env.viewport.panel_rows;
    rows.saturating_sub(DESCRIPTION_ROWS).max(rows.div_ceil(2))
}

fn in_words(choice: Choice) -> String {
    match choice {
        Choice::Switch(true) => t!("option-on"),
        Choice::Switch(false) => t!("option-off"),
        Choice::Word(word) => text(&format!("choice-{word}")),
        Choice::Number(number) => number.to_string(),
    }
}

fn skin_name(env: &Env) -> String {
    let name = env.skin.as_ref().and_then(|file| file.file_stem());
    shorten(
        &name.map_or(t!("skins-built-in").into(), OsStr::to_string_lossy),
        COLUMNS / 2,
    )
    .into_owned()
}

fn wording(row: Row) -> Wording {
    let Row::Setting(setting) = row else {
        return Wording {
            label: t!("option-skin"),
            description: t!("option-skin-about"),
        };
    };
    let (label, description) = match setting {
        Setting::Language => (t!("option-language"), t!("option-language-about")),
        Setting::Terse => (t!("option-terse"), t!("option-terse-about")),
        Setting::Layout => (t!("option-layout"), t!("option-layout-about")),
        Setting::Animation => (t!("option-animation"), t!("option-animation-about")),
        Setting::Speed => (t!("option-speed"), t!("option-speed-about")),
        Setting::Sound | Setting::TerminalSound => (t!("option-sound"), t!("option-sound-about")),
        Setting::Volume => (t!("option-volume"), t!("option-volume-about")),
        Setting::FullScreen => (t!("option-full-screen"), t!("option-full-screen-about")),
        Setting::Coach => (t!("option-coach"), t!("option-coach-about")),
        Setting::DeadSquares => (t!("option-dead"), t!("option-dead-about")),
        Setting::BoxRoute => (t!("option-box-route"), t!("option-box-route-about")),
        Setting::Theme => (t!("option-theme"), t!("option-theme-about")),
        Setting::Scale => (t!("option-scale"), t!("option-scale-about")),
        Setting::Ascii => (t!("option-ascii"), t!("option-ascii-about")),
    };
    Wording { label, description }
}
