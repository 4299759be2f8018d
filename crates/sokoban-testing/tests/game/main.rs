//! The game as a player meets it, driven in memory. Each module is one side of it.

mod backup;
mod browsing;
mod camera;
mod coach;
mod editor;
mod endless;
mod history;
mod ideas;
mod journey;
mod keys;
mod languages;
mod library;
mod lines;
mod menu;
mod nothing_lost;
mod player;
mod pointing;
mod reverse;
mod screens;
mod sharing;
mod solutions;
mod winning;
mod workshop;
