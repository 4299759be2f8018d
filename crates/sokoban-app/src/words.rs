//! All that the game says, in the player's language.
//!
//! Each sentence is a whole Fluent message of `words/*.ftl`, which [`t!`] fills in. An app makes
//! its language that of its thread whenever it is called, so no part needs to be handed it.

mod kinds;

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(crate) use self::kinds::in_file;

type Bundle = Arc<FluentBundle<FluentResource>>;

struct Language {
    code: &'static str,
    bundle: LazyLock<Bundle>,
}

/// English comes first, and stands in for what another lacks.
#[rustfmt::skip]
static LANGUAGES: [Language; 2] = [
    Language { code: "en", bundle: LazyLock::new(|| bundle("en", include_str!("../words/en.ftl")).0) },
    Language { code: "fr", bundle: LazyLock::new(|| bundle("fr", include_str!("../words/fr.ftl")).0) },
];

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

fn code_of(locale: &str) -> &str {
    locale.split(['-', '_', '.']).next().unwrap_or_default()
}

/// The code of the language that is spoken to a player with this `locale`.
pub(crate) fn spoken(locale: &str) -> &'static str {
    let own = LANGUAGES.iter().find(|it| it.code == code_of(locale));
    own.unwrap_or(&LANGUAGES[0]).code
}

/// The messages of one language, with the player's own ahead of them.
#[derive(Clone)]
pub(crate) struct Words {
    bundles: Arc<[Bundle]>,
    /// Whether a message's `.touch` wording stands in for it.
    pub is_for_touch: bool,
    /// The same for its `.browser` wording, which comes first.
    pub is_for_browser: bool,
}

impl Words {
    /// For a `locale` such as `fr-BE`. Also returns the line of the first fault in `own`.
    pub fn new(locale: &str, own: &str) -> (Self, Option<usize>) {
        let code = code_of(locale);
        let spoken = LANGUAGES.iter().find(|language| language.code == code);
        let (own, fault) = bundle(code, own);
        let built_in = spoken.into_iter().chain(&LANGUAGES[..1]);
        let bundles = [own]
            .into_iter()
            .chain(built_in.map(|it| it.bundle.clone()));
        (
            Self {
                bundles: bundles.collect(),
                is_for_touch: false,
                is_for_browser: false,
            },
            fault,
        )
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

fn bundle(code: &str, text: &str) -> (Bundle, Option<usize>) {
    let (resource, faults) = FluentResource::try_new(text.to_owned())
        .map_or_else(|read| read, |whole| (whole, Vec::new()));
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
    // A terminal would show the marks that set an argument apart.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    let lines_before = |at| text.bytes().take(at).filter(|byte| *byte == b'\n').count();
    (
        bundle.into(),
        faults
            .first()
            .map(|fault| 1 + lines_before(fault.pos.start)),
    )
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
    let id = format!("{kind}-{}", title.to_lowercase().replace(' ', "-"));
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
        words.bundles.iter().find_map(|bundle| {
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
