//! An engine's process, and the messages to and from it. Nothing here waits without a deadline, or keeps more than a
//! bounded part of what an engine writes.

mod child;
mod frames;
mod group;
mod link;
mod streams;
mod transcript;

pub(super) use child::Process;
pub(super) use link::Link;
pub(super) use streams::Message;
pub use transcript::Transcript;
