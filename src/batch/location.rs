//! Byte offsets to lines and columns.

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
}

impl Location {
    pub(crate) const START: Location = Location { line: 1, column: 1 };

    /// The place after `text`, which starts here.
    #[inline]
    pub(crate) fn after(self, text: &str) -> Location {
        let Some(last) = memchr::memrchr(b'\n', text.as_bytes()) else {
            return Location { column: self.column + text.chars().count(), ..self };
        };
        // A table's row has no line end inside, and a search shows that sooner than a count.
        let inner = &text.as_bytes()[..last];
        let inner_ends =
            memchr::memchr(b'\n', inner).map_or(0, |first| memchr::memchr_iter(b'\n', &inner[first..]).count());
        Location { line: self.line + inner_ends + 1, column: 1 + text[last + 1..].chars().count() }
    }
}

/// Locates rising offsets in one pass over a text.
pub(crate) struct Locator<'a> {
    text: &'a str,
    offset: usize,
    location: Location,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str, start: Location) -> Locator<'a> {
        Locator { text, offset: 0, location: start }
    }

    pub fn locate(&mut self, offset: usize) -> Location {
        if let Some(between) = self.text.get(self.offset..offset) {
            (self.offset, self.location) = (offset, self.location.after(between));
        }
        self.location
    }
}
