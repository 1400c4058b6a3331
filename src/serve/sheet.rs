//! The text that the page holds, as games, of which the one at the caret is in view.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::batch::{Location, chunks_of};
use crate::messages::message;
use crate::record::tags_of;
use crate::referee::Detail;
use crate::review::{GameInHand, Profile};
use crate::{Document, LiveGame, RuleSet, Settings};

/// More than this makes typing slow in a browser.
pub(super) const MOST_TEXT: usize = 1 << 20;

/// A sheet, as the page sends it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    pub text: String,
    /// In the browser's units.
    pub caret: usize,
    /// The game that is wanted, from 0, whatever the caret says.
    pub game: Option<usize>,
    /// The rules that were picked for a format which has no place to name them.
    pub rules: Option<String>,
    /// Of its file, whose nearest config counts.
    pub name: Option<String>,
}

/// Turns bytes of a text into the units of UTF-16 that a browser counts.
pub(super) struct BrowserUnits {
    /// The end of each character beyond ASCII, with how far the bytes are ahead of the units there.
    leads: Vec<(usize, usize)>,
}

impl BrowserUnits {
    pub fn new(text: &str) -> BrowserUnits {
        let (mut leads, mut lead) = (Vec::new(), 0);
        for (start, c) in text.char_indices().filter(|(_, c)| !c.is_ascii()) {
            lead += c.len_utf8() - c.len_utf16();
            leads.push((start + c.len_utf8(), lead));
        }
        BrowserUnits { leads }
    }

    pub fn at(&self, byte: usize) -> usize {
        let before = &self.leads[..self.leads.partition_point(|&(end, _)| end <= byte)];
        byte - before.last().map_or(0, |&(_, lead)| lead)
    }
}

pub(super) struct Sheet {
    pub text: String,
    pub units: BrowserUnits,
    pub document: Document,
    /// The bytes of each game. There is at least one.
    pub games: Vec<Range<usize>>,
    /// The game in view.
    pub index: usize,
    profile: Profile,
}

pub(super) fn ensure_fits(bytes: usize) -> Result<()> {
    ensure!(bytes <= MOST_TEXT, message!(serve_text_too_large, mib = MOST_TEXT >> 20));
    Ok(())
}

impl Sheet {
    pub fn new(draft: Draft, profile: &Profile) -> Result<Sheet> {
        let mut profile = profile.clone();
        if let Some(name) = &draft.rules {
            let rules = RuleSet::named(name, &profile.settings.hept_board)?;
            profile = Profile::new(Settings { rules, force_rules: true, ..profile.settings });
        }
        let mut sheet = Sheet::read(&draft.text, profile)?;
        let begun = sheet.games.partition_point(|game| sheet.units.at(game.start) <= draft.caret);
        sheet.index = draft.game.unwrap_or(begun.saturating_sub(1)).min(sheet.games.len() - 1);
        Ok(sheet)
    }

    /// A text without games gets the start of one, so that there is always a board to play on.
    fn read(text: &str, profile: Profile) -> Result<Sheet> {
        ensure_fits(text.len())?;
        // The readers would drop these, and their places would then not be those of the text.
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let name = message!(serve_text_name).to_string();
        let mut chunks = chunks_of(&name, text.as_bytes(), profile.grammar)?;
        if chunks.is_empty() {
            if !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            text.extend(tags_of(&profile.settings.rules).iter().map(|(tag, value)| format!("[{tag} \"{value}\"]\n")));
            chunks = chunks_of(&name, text.as_bytes(), profile.grammar)?;
            ensure!(!chunks.is_empty(), message!(file_holds_no_game, file = name));
        }
        let (mut games, mut characters, mut reached) = (Vec::new(), text.chars(), Location::START);
        for game in chunks.iter().flat_map(|(_, chunk)| chunk.games()) {
            while reached != game.start
                && let Some(c) = characters.next()
            {
                reached = reached.after(c.encode_utf8(&mut [0; 4]));
            }
            let start = text.len() - characters.as_str().len();
            games.push(start..start + game.text.len());
        }
        let document = Document::of_chunks(chunks, profile.clone())?;
        Ok(Sheet { units: BrowserUnits::new(&text), text, document, games, index: 0, profile })
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    /// What `ask` gives for the game in view.
    pub fn ask<T>(&mut self, mut ask: impl FnMut(&mut GameInHand) -> T) -> T {
        let index = self.index;
        self.document.ask(|own| own == index, &mut ask).pop().expect("a sheet has the game in view")
    }

    /// The sheet with another text for the game in view. `None` if that leaves no game in its place.
    pub fn with_game(&self, new: &str) -> Option<Sheet> {
        let old = &self.games[self.index];
        let text = [&self.text[..old.start], new, &self.text[old.end..]].concat();
        let sheet = Sheet::read(&text, self.profile.clone()).ok()?;
        (self.index < sheet.games.len()).then_some(Sheet { index: self.index, ..sheet })
    }

    /// The game in view, to go on with. Fails if it has an error.
    pub fn live(&mut self) -> Result<LiveGame> {
        self.ask(|game| {
            let verdict = game.judge(Detail::Text);
            let mut record = game.record.clone();
            if let Some(rules) = verdict.rules().filter(|_| game.is_guess()) {
                record.name_rules(rules, None);
            }
            game.analyse(|analyst, _| analyst.referee.go_on(record)).ok().context(message!(serve_mend_first))
        })
    }
}
