//! What screens need of the shell.

pub(crate) mod outbox;
pub(crate) mod request;
