//! The screens that are a panel of widgets, one a file.

pub(super) mod about;
pub(super) mod destination;
pub(super) mod endless;
pub(super) mod form;
pub(super) mod help;
pub(super) mod import;
pub(super) mod menu;
pub(super) mod open;
pub(super) mod options;
pub(super) mod prompt;
pub(super) mod range;
pub(super) mod save;
pub(super) mod share;
