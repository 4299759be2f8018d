//! What the player has chosen.

mod file;

/// Everything in the settings file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Which letters move.
    pub layout: Layout,
    /// Whether moves glide.
    pub animation: bool,
    /// When the coach says whether the game can be won.
    pub coach: Coaching,
    /// Whether squares from which no box can reach a goal are shaded.
    pub dead_squares: bool,
    /// The window's colours.
    pub theme: Theme,
    /// The size of the window's text, or `None` to follow the window's size.
    pub scale: Option<u8>,
    /// Whether the terminal game draws with ASCII alone.
    pub ascii: bool,
    /// Keys that replace a command's usual ones.
    pub keys: Vec<Binding>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            layout: Layout::Qwerty,
            animation: true,
            coach: Coaching::OnRequest,
            dead_squares: false,
            theme: Theme::Default,
            scale: None,
            ascii: false,
            keys: Vec::new(),
        }
    }
}

/// One line of the `[keys]` table. The app knows the commands and keys, and checks the names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    /// The command's name.
    pub command: String,
    /// The names of its keys.
    pub keys: Vec<String>,
    /// The line of the file, from 1.
    pub line: usize,
}

/// A keyboard layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// WASD moves.
    Qwerty,
    /// ZQSD moves.
    Azerty,
}

/// When the coach says whether the game can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    /// When asked; it volunteers only what is plain to see.
    OnRequest,
    /// After every push.
    Always,
    /// Not at all.
    Never,
}

/// The window's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// A dark room with warm boxes.
    Default,
    /// Light on black, needing no colour vision.
    HighContrast,
}

/// A setting with a short list of values: every key of the file but `keys`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the field of `Settings` with its name")]
pub enum Setting {
    Layout,
    Animation,
    Coach,
    DeadSquares,
    Theme,
    Scale,
    Ascii,
}

/// A value as the settings file spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// `true` or `false`.
    Switch(bool),
    /// A quoted word.
    Word(&'static str),
    /// A whole number.
    Number(u8),
}

impl Setting {
    /// All of them, in the order of the options screen.
    pub const ALL: [Self; 7] = [
        Self::Layout,
        Self::Animation,
        Self::Coach,
        Self::DeadSquares,
        Self::Theme,
        Self::Scale,
        Self::Ascii,
    ];

    /// Its key in the file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Layout => "layout",
            Self::Animation => "animation",
            Self::Coach => "coach",
            Self::DeadSquares => "dead_squares",
            Self::Theme => "theme",
            Self::Scale => "scale",
            Self::Ascii => "ascii",
        }
    }

    /// The values that it can take. Those of an enum are in the enum's order.
    pub fn choices(self) -> &'static [Choice] {
        use Choice::{Number, Switch, Word};
        match self {
            Self::Layout => &[Word("qwerty"), Word("azerty")],
            Self::Coach => &[Word("on-request"), Word("always"), Word("never")],
            Self::Theme => &[Word("default"), Word("high-contrast")],
            Self::Scale => &[Word("auto"), Number(1), Number(2), Number(3), Number(4)],
            Self::Animation | Self::DeadSquares | Self::Ascii => &[Switch(false), Switch(true)],
        }
    }
}

impl Settings {
    /// The value of `setting`.
    pub fn get(&self, setting: Setting) -> Choice {
        setting.choices()[self.index(setting)]
    }

    /// Gives `setting` the value `steps` further on in its list, going round at the ends.
    pub fn cycle(&mut self, setting: Setting, steps: isize) {
        let count = setting.choices().len() as isize;
        let index = (self.index(setting) as isize + steps).rem_euclid(count);
        self.set_index(setting, index as usize);
    }

    fn index(&self, setting: Setting) -> usize {
        match setting {
            Setting::Layout => self.layout as usize,
            Setting::Animation => self.animation.into(),
            Setting::Coach => self.coach as usize,
            Setting::DeadSquares => self.dead_squares.into(),
            Setting::Theme => self.theme as usize,
            Setting::Scale => self.scale.map_or(0, usize::from),
            Setting::Ascii => self.ascii.into(),
        }
    }

    fn set_index(&mut self, setting: Setting, index: usize) {
        use Coaching::{Always, Never, OnRequest};
        match setting {
            Setting::Layout => self.layout = [Layout::Qwerty, Layout::Azerty][index],
            Setting::Animation => self.animation = index > 0,
            Setting::Coach => self.coach = [OnRequest, Always, Never][index],
            Setting::DeadSquares => self.dead_squares = index > 0,
            Setting::Theme => self.theme = [Theme::Default, Theme::HighContrast][index],
            Setting::Scale => self.scale = (index > 0).then_some(index as u8),
            Setting::Ascii => self.ascii = index > 0,
        }
    }
}
