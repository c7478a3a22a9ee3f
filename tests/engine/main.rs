//! The core, tested through its public API.

mod board;
mod display;
mod hosting;
mod manual;
mod rules;
mod saves;
mod support;
mod text;
