//! What a screen shows.

mod drawings;
mod scenes;
mod screens;
