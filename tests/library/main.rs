//! Tests of the library through its public API.

mod board_files;
mod claims;
mod corpus;
mod descriptions;
mod diagram;
mod hept_properties;
mod hept_rules;
mod judging;
mod live;
mod move_counts;
mod notation;
mod random_setup;
mod released_api;
mod replay;
mod results;
mod rule_choice;
mod rule_strings;
mod second_opinion;
mod server_logs;
mod slow_referee;
mod slow_rules;
mod standings;
mod states;
mod tafl_captures;
mod tafl_endings;
mod tafl_movement;
