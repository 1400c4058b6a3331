//! The words of the short messages that a thread has lately displayed. A corpus says `captures e3` or `White wins`
//! thousands of times, and putting that into words costs more than refereeing the move.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::catalogue::Catalogue;
use super::{Message, Topic};

const MOST_MESSAGES: usize = 500;
/// In bytes.
const LONGEST: usize = 60;

#[derive(Default)]
struct Recent {
    /// The catalogue's address and the topic, on which the words also depend.
    setting: (usize, &'static str),
    texts: FxHashMap<Message, String>,
}

thread_local! {
    static RECENT: RefCell<Recent> = RefCell::default();
}

/// What `format` gives, or gave before.
pub(super) fn text_of(message: &Message, catalogue: &'static Catalogue, format: impl FnOnce() -> String) -> String {
    let setting = (std::ptr::from_ref(catalogue).addr(), Topic::current());
    let known = RECENT.with_borrow(|recent| recent.texts.get(message).filter(|_| recent.setting == setting).cloned());
    known.unwrap_or_else(|| {
        let text = format();
        RECENT.with_borrow_mut(|recent| {
            if std::mem::replace(&mut recent.setting, setting) != setting || recent.texts.len() == MOST_MESSAGES {
                recent.texts.clear();
            }
            if text.len() <= LONGEST {
                recent.texts.insert(message.clone(), text.clone());
            }
        });
        text
    })
}
