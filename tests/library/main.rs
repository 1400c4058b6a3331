//! Tests of the library through its public API.

mod descriptions;
mod diagram;
mod move_counts;
mod notation;
mod rule_strings;
mod tafl_captures;
mod tafl_endings;
mod tafl_movement;
