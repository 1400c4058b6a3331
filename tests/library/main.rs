//! Tests of the library through its public API.

mod diagram;
mod move_counts;
mod tafl_captures;
mod tafl_endings;
mod tafl_movement;
