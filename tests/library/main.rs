//! Tests of the library through its public API.

mod claims;
mod descriptions;
mod diagram;
mod judging;
mod move_counts;
mod notation;
mod replay;
mod results;
mod rule_choice;
mod rule_strings;
mod server_logs;
mod tafl_captures;
mod tafl_endings;
mod tafl_movement;
