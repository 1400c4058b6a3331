//! Tests of the real binary.

mod analysis;
mod baseline;
mod batch;
mod common;
mod config;
mod convert;
mod corpus;
mod docs;
mod files;
mod findings;
mod fmt;
mod formats;
mod hostile_text;
mod limits;
mod mirror_images;
mod notation;
mod overwriting;
mod play;
mod random_records;
mod reference;
mod released_files;
mod render;
mod reports;
mod round_trips;
mod standings;
mod tables;
