//! A word that is no move. It is held against the spelling of each legal move.

use super::{Proposal, Site, Slip};
use crate::analysis::mend::cost::{self, Cost};
use crate::analysis::mend::edit::LineChange;
use crate::analysis::mend::entry::{EntryClaims, LineEntry};
use crate::analysis::mend::sheet::SlotText;
use crate::game::Move;
use crate::record::{Ply, Target};
use crate::referee::claims;

/// Comparing two spellings takes about as long as this many moves.
const WORK_OF_A_READING: usize = 20;
/// Characters that are taken for a digit: by their shape, or by their key on a French keyboard.
const LOOKALIKES: [(&str, char); 7] =
    [("lI|!&", '1'), ("zZé", '2'), ("sS", '5'), ("è", '7'), ("ç", '9'), ("oOà", '0'), ("↻", '@')];

/// The characters that tell one move from another.
fn skeleton(text: &str) -> Vec<char> {
    let plain = |c: char| match LOOKALIKES.iter().find(|(others, _)| others.contains(c)) {
        Some(&(_, digit)) => digit,
        None => c.to_ascii_lowercase(),
    };
    text.chars().filter(|&c| !c.is_whitespace() && !"-–—→<>↔".contains(c)).map(plain).collect()
}

/// A key that was struck twice counts for less than any other wrong character.
fn cost_of_reading(word: &[char], spelling: &[char]) -> Cost {
    let has_doubled_key = |at: usize| word[at] == word[at - 1] && word[..at].iter().chain(&word[at + 1..]).eq(spelling);
    if (1..word.len()).any(has_doubled_key) {
        return 2 * cost::LOOKALIKE;
    }
    let distance = strsim::osa_distance(&String::from_iter(word), &String::from_iter(spelling)) as Cost;
    (cost::LOOKALIKE + distance * cost::PER_WRONG_CHARACTER).min(cost::ILLEGIBLE)
}

/// The cost of reading `word` as the move that was just made.
fn cost_of_last_move(site: &Site, word: &[char], mv: Move) -> Cost {
    let spelling = skeleton(&mv.to_string());
    let blank = Ply::new(mv);
    let taken: Vec<Target> = claims::unclaimed(&blank, site.replay.game).map(|effect| effect.claim().target).collect();
    let surprise = if site.sheet.claims_all && !taken.is_empty() { cost::UNCLAIMED } else { 0 };
    let as_whole = cost_of_reading(word, &spelling) + surprise;
    let Some(first_x) = word.iter().position(|&c| c == 'x') else { return as_whole };

    let (written_move, written_claims) = word.split_at(first_x);
    let is_claimed = |target: &&Target| {
        let name = skeleton(&target.to_string());
        written_claims.windows(name.len()).any(|part| part == name)
    };
    let mismatches = if taken.is_empty() { 2 } else { taken.len() - taken.iter().filter(is_claimed).count() };
    as_whole.min(cost_of_reading(written_move, &spelling) + mismatches as Cost * cost::PER_WRONG_CHARACTER)
}

pub(super) fn word(site: &mut Site, proposals: &mut Vec<Proposal>) {
    let entry = site.entry();
    let Some(SlotText::Word(word, _)) = site.sheet.slots.get(entry.slot).filter(|_| !entry.is_added) else { return };
    let has_digit = word.contains(|c: char| c.is_ascii_digit());
    // A last word may as well be a misspelt result, and no later move can bear a guess out.
    let is_last = site.line[site.index..].iter().all(|entry| entry.mv.is_none());
    if !is_last {
        let cost = if has_digit { cost::ILLEGIBLE } else { cost::STRAY_WORD };
        proposals.push(Proposal { slip: Slip::StrayWord, edit: LineChange::Remove(1), cost });
    }
    let word = skeleton(word);
    for mv in site.board().legal_moves() {
        let read = LineEntry { mv: Some(mv), claims: EntryClaims::Open, ..entry };
        if !site.replay.play(&read) {
            continue;
        }
        let cost = cost_of_last_move(site, &word, mv);
        site.replay.undo_to(site.index);
        site.replay.work += WORK_OF_A_READING;
        if !is_last || cost <= cost::LOOKALIKE + cost::PER_WRONG_CHARACTER {
            let cost = cost + if let Move::Tafl(mv) = mv { cost::of_length(mv.length()) } else { 0 };
            proposals.push(Proposal { slip: Slip::Unreadable, edit: LineChange::Replace(read), cost });
        }
    }
}
