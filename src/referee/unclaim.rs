//! Takes the claims out of a record.

use super::{Referee, claims};
use crate::game::{AnyGame, Playable, RuleSet};
use crate::record::{Line, Ply, Record};

/// Whether the move's claims choose between Hept lines, so that without them it would be another move.
fn claims_choose(ply: &Ply, game: &mut AnyGame) -> bool {
    let mut key_after = |ply: &Ply| {
        claims::make(game, ply).ok()?;
        let key = game.key();
        game.undo();
        Some(key)
    };
    ply.claimed_lines().next().is_some() && key_after(ply) != key_after(&Ply::new(ply.mv))
}

/// `game` stands before the line, and is left so.
fn drop_in(line: &mut Line, game: &mut AnyGame) {
    let start = game.plies();
    for ply in &mut line.plies {
        for variation in ply.notes.iter_mut().flat_map(|notes| &mut notes.variations) {
            drop_in(variation, game);
        }
        if !claims_choose(ply, game) {
            ply.claims.clear();
            (ply.claims_some, ply.claimed_count) = (false, None);
        }
        _ = claims::make(game, ply);
    }
    game.undo_to(start);
}

impl Referee {
    /// Drops every claim but those that decide how the game goes on.
    pub(crate) fn drop_claims(&mut self, record: &mut Record, rules: Option<&RuleSet>) {
        if let Ok(game) = self.set_up(record, rules) {
            drop_in(&mut record.line, game);
        }
    }
}
