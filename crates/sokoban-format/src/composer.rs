//! The text of a whole file, in any format, as its levels come.

use crate::description::Description;
use crate::text::Style;
use crate::{Entry, Format, slc, text};

pub(crate) enum Composer {
    Text(text::Page, Style),
    Slc(slc::Page),
}

impl Composer {
    pub(crate) fn new(format: Format, description: &Description) -> Self {
        let page = |title_key| text::Page::with_header(title_key, description);
        match format {
            Format::Xsb => Self::Text(page("Title"), Style::CommentAbove),
            Format::Sok => Self::Text(page("Collection"), Style::LineAbove),
            Format::Slc => Self::Slc(slc::Page::new(description)),
        }
    }

    pub(crate) fn add(&mut self, entry: &Entry) {
        match self {
            Self::Text(page, style) => page.entry(entry, *style),
            Self::Slc(page) => page.add(entry),
        }
    }

    /// Takes the text that is final so far.
    pub(crate) fn take(&mut self) -> String {
        match self {
            Self::Text(page, _) => page.take(),
            Self::Slc(_) => String::new(),
        }
    }

    /// The rest of the text.
    pub(crate) fn finish(self) -> String {
        match self {
            Self::Text(page, _) => page.finish(true),
            Self::Slc(page) => page.finish(),
        }
    }
}
