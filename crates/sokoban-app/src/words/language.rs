//! The languages that the game speaks.

use std::sync::{Arc, OnceLock};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

pub(super) type Bundle = Arc<FluentBundle<FluentResource>>;

pub struct Language {
    /// Such as `fr`.
    pub code: &'static str,
    /// A browser has English alone, and fetches the others.
    pub linked: Option<&'static str>,
    bundle: OnceLock<Bundle>,
}

macro_rules! languages {
    ($english:literal $($other:literal)*) => {
        [
            languages!(@ $english, true),
            $(languages!(@ $other, !cfg!(target_family = "wasm"))),*
        ]
    };
    (@ $code:literal, $is_linked:expr) => {
        Language {
            code: $code,
            linked: match $is_linked {
                true => Some(include_str!(concat!("../../words/", $code, ".ftl"))),
                false => None,
            },
            bundle: OnceLock::new(),
        }
    };
}

/// English comes first, and stands in for what another lacks.
pub static LANGUAGES: [Language; 7] = languages!("en" "de" "es" "fr" "ru" "zh" "ja");

impl Language {
    /// The one that is spoken to a player with a `locale` such as `fr-BE`.
    pub fn of(locale: &str) -> &'static Self {
        let own = LANGUAGES.iter().find(|it| it.code == code_of(locale));
        own.unwrap_or(&LANGUAGES[0])
    }

    /// Whether it is written in characters of two columns.
    pub fn is_wide(&self) -> bool {
        matches!(self.code, "zh" | "ja")
    }

    pub fn is_latin(&self) -> bool {
        !self.is_wide() && self.code != "ru"
    }

    /// Takes the messages that a browser has fetched.
    pub fn learn(&self, text: &str) {
        self.bundle.get_or_init(|| bundle(self.code, text).0);
    }

    pub(super) fn messages(&self) -> Option<&Bundle> {
        self.linked.inspect(|text| self.learn(text));
        self.bundle.get()
    }
}

fn code_of(locale: &str) -> &str {
    locale.split(['-', '_', '.']).next().unwrap_or_default()
}

/// With the plural rules of `locale`. Also returns the line of the first fault.
pub(super) fn bundle(locale: &str, text: &str) -> (Bundle, Option<usize>) {
    let (resource, faults) = FluentResource::try_new(text.to_owned())
        .map_or_else(|read| read, |whole| (whole, Vec::new()));
    let mut bundle =
        FluentBundle::new_concurrent(vec![code_of(locale).parse().unwrap_or_default()]);
    // A terminal would show the marks that set an argument apart.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    let lines_before = |at| text.bytes().take(at).filter(|byte| *byte == b'\n').count();
    let fault = faults
        .first()
        .map(|fault| 1 + lines_before(fault.pos.start));
    (bundle.into(), fault)
}
