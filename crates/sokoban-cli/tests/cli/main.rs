//! End-to-end tests of the real program, one module a command.

mod check;
mod convert;
mod explain;
mod generate;
mod limits;
mod optimize;
mod own_files;
mod records;
mod sandbox;
mod solve;
mod sources;
mod verify;
