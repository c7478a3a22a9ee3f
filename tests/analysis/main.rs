//! Exact odds, uniform draws and heat maps.

mod counts;
mod heat;
mod plain;
mod positions;
mod sampling;
