//! End-to-end tests of the real program, one module a command.

mod check;
mod convert;
mod limits;
mod records;
mod sandbox;
mod sources;
mod verify;
