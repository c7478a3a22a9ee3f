//! The C types, in the order of the header.

mod status;

mod numbers;

mod structs;

mod rules;

mod error;
#[cfg(not(target_os = "none"))]
mod error_json;

mod objects;

pub use error::*;
pub use numbers::*;
pub use objects::*;
pub use rules::*;
pub use status::*;
pub use structs::*;
