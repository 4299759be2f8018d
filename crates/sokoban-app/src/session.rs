//! A level being played: its moves, what is pointed at, and the coach.

pub(crate) mod autosave;
pub(crate) mod coach;
pub(crate) mod history;
pub(crate) mod paste;
pub(crate) mod selection;
