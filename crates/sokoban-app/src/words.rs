//! All that the game says, in the player's language.
//!
//! Each sentence is a whole Fluent message of `words/*.ftl`, which [`t!`] fills in. An app makes
//! its language that of its thread whenever it is called, so no part needs to be handed it.

mod kinds;
mod language;

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentValue};

pub(crate) use self::kinds::in_file;
use self::language::{Bundle, bundle};
pub use self::language::{LANGUAGES, Language};

thread_local! {
    static IN_USE: RefCell<Words> = RefCell::new(Words::new("en", "").0);
}

/// The message `id`, with arguments given as `name = value`, or by a variable of that name.
#[macro_export]
#[doc(hidden)]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::format($id, &[$((stringify!($name), &$crate::message!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { &$name };
    (@ $name:ident $value:expr) => { &$value };
}
pub use message as t;

/// What a message can speak of.
pub trait Worded {
    /// It in the player's language.
    fn words(&self) -> String;

    /// What it counts, if a plural may depend on it.
    fn number(&self) -> Option<f64> {
        None
    }
}

/// The language that is being spoken.
pub fn spoken() -> &'static Language {
    IN_USE.with_borrow(|words| words.language)
}

/// The messages of one language, with the player's own ahead of them.
#[derive(Clone)]
pub(crate) struct Words {
    own: Bundle,
    pub language: &'static Language,
    /// Whether a message's `.touch` wording stands in for it.
    pub is_for_touch: bool,
    /// The same for its `.browser` wording, which comes first.
    pub is_for_browser: bool,
}

impl Words {
    /// For a `locale` such as `fr-BE`. Also returns the line of the first fault in `own`.
    pub fn new(locale: &str, own: &str) -> (Self, Option<usize>) {
        let (own, fault) = bundle(locale, own);
        let words = Self {
            own,
            language: Language::of(locale),
            is_for_touch: false,
            is_for_browser: false,
        };
        (words, fault)
    }

    pub fn put_in_use(&self) {
        IN_USE.set(self.clone());
    }
}

impl std::fmt::Debug for Words {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Words")
    }
}

#[doc(hidden)]
pub fn format(id: &str, arguments: &[(&'static str, &dyn Worded)]) -> String {
    let value = |it: &dyn Worded| {
        it.number()
            .map_or_else(|| FluentValue::from(it.words()), FluentValue::from)
    };
    let arguments = arguments.iter().map(|(name, it)| (*name, value(*it)));
    let text = look_up(id, None, &arguments.collect());
    debug_assert!(
        text.is_some(),
        "the message {id} is missing, or lacks an argument"
    );
    text.unwrap_or_else(|| id.to_owned())
}

/// The message `id`, which has no arguments.
pub fn text(id: &str) -> String {
    format(id, &[])
}

/// Other words by which people look for what the message `id` names.
pub(crate) fn synonyms(id: &str) -> String {
    look_up(id, Some("words"), &FluentArgs::new()).unwrap_or_default()
}

/// The translation, if there is one, of this `kind` of text of a bundled chapter or level.
pub(crate) fn of_bundled(kind: &str, title: &str) -> Option<String> {
    let name = title
        .to_lowercase()
        .replace(|sign: char| !sign.is_ascii_alphanumeric(), "-");
    let id = format!("{kind}-{name}");
    look_up(&id, None, &FluentArgs::new())
}

/// `a, b, c`
pub fn list(parts: impl IntoIterator<Item: Worded>) -> String {
    let parts = parts.into_iter().map(|part| part.words());
    (parts.reduce(|first, next| t!("join-list", first, next))).unwrap_or_default()
}

/// Whole sentences, one after another.
pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    let parts = parts.into_iter().flatten().filter(|part| !part.is_empty());
    (parts.reduce(|first, next| t!("join-sentences", first, next))).unwrap_or_default()
}

/// From the first language in which it comes out whole.
fn look_up(id: &str, attribute: Option<&str>, arguments: &FluentArgs<'_>) -> Option<String> {
    IN_USE.with_borrow(|words| {
        let built_in = [words.language, &LANGUAGES[0]].into_iter();
        let mut bundles = [&words.own]
            .into_iter()
            .chain(built_in.filter_map(Language::messages));
        bundles.find_map(|bundle| {
            let (message, mut faults) = (bundle.get_message(id)?, Vec::new());
            let pattern = match attribute {
                Some(name) => message.get_attribute(name)?.value(),
                None => [
                    ("browser", words.is_for_browser),
                    ("touch", words.is_for_touch),
                ]
                .into_iter()
                .find_map(|(name, applies)| message.get_attribute(name).filter(|_| applies))
                .map(|wording| wording.value())
                .or(message.value())?,
            };
            let text = bundle.format_pattern(pattern, Some(arguments), &mut faults);
            faults.is_empty().then(|| text.into_owned())
        })
    })
}
