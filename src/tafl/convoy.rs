//! Plays one game under many rule sets at once, for as long as they agree.
//!
//! Most moves are quiet: a slide over ordinary squares that can take nothing and end nothing. All rules play those
//! alike, so only the other moves are tried under each rule set. Those that disagree form a convoy of their own.

use std::cell::LazyCell;
use std::sync::Arc;

use super::bits::{Bits, Wide};
use super::rules::Berserk;
use super::sized_game::SizedGame;
use super::tables::Tables;
use super::width::Width;
use super::{Game, Move, Piece, Rules, Zone, capture, encirclement, exit_fort, key, movement};
use crate::{Outcome, Side};

/// A rule set, with the number that the caller knows it by.
pub(crate) type Member<'r> = (usize, &'r Arc<Rules>);

/// Rule sets that have played a game alike so far.
pub(crate) struct Convoy<'r> {
    pub members: Vec<Member<'r>>,
    /// For each width, the squares that are special to some member.
    special: (u128, Wide),
}

/// All that a legal move does under one rule set.
#[derive(PartialEq)]
struct Sequel {
    key: u64,
    outcome: Option<Outcome>,
    warns_of_repetition: bool,
}

/// Which rules may play a move otherwise than the rest.
#[derive(Clone, Copy, PartialEq)]
enum Dissent {
    None,
    /// A soldier takes soldiers, far from anything special, and may then go on.
    Berserk,
    Any,
}

impl<B: Bits> SizedGame<B> {
    /// Among the rules whose special squares are all in `special`.
    #[inline(always)]
    fn dissent(&self, mv: Move, special: B) -> Dissent {
        let (state, tables) = (&self.state, &*self.tables);
        let Ok(step) = movement::check(&state.board, tables, state.turn, mv) else { return Dissent::Any };
        if step.is_jump || step.path().meets(special) {
            return Dissent::Any;
        }
        let (mut board, victim) = (state.board, Piece::soldier(!state.turn));
        board.toggle(step.piece, step.ends());

        let may_capture = capture::is_possible(&board, tables, special, step);
        if may_capture {
            let unusual = special | board.occupied().without(board.soldiers_among(board.occupied()));
            let may_take_shieldwall = step.to.around.meets(board.side(victim.side) & tables.edge);
            if may_take_shieldwall || (step.to.bit | step.to.around | step.to.beyond).meets(unusual) {
                return Dissent::Any;
            }
            board.toggle(victim, capture::direct(&board, tables, step));
        }

        let king_may_win =
            board.king().meets(tables.edge) && (board.king() == step.to.bit || exit_fort::is_walled_in(&board, tables));
        let may_end = king_may_win
            || encirclement::is_closed(&board, tables)
            || !movement::has_plain_step(&board, tables.all.without(special), board.side(victim.side))
            || self.history.occurrences(state.key ^ key::of_step(step) ^ key::of_turn(Side::White)) > 0;
        match (may_end, may_capture) {
            (true, _) => Dissent::Any,
            (false, true) => Dissent::Berserk,
            (false, false) => Dissent::None,
        }
    }

    /// `None` if `tables` refuse the move.
    fn sequel(&self, tables: &Tables<B>, mv: Move) -> Option<Sequel> {
        let (mut state, switches) = (self.state, &tables.switches);
        state.make(tables, mv, |_| ()).ok()?;
        let is_repeated =
            state.runner.is_none() && self.history.occurrences(state.key) + 1 == u32::from(switches.repeats);
        state.judge(tables, Some(self.state.turn), is_repeated);
        let warns_of_repetition = is_repeated && switches.warns_of_repetition();
        Some(Sequel { key: state.key, outcome: state.outcome, warns_of_repetition })
    }
}

impl Game {
    fn sequel(&self, rules: &Rules, mv: Move) -> Option<Sequel> {
        match (&self.width, rules.tables()) {
            (Width::Narrow(game), Width::Narrow(tables)) => game.sequel(tables, mv),
            (Width::Wide(game), Width::Wide(tables)) => game.sequel(tables, mv),
            _ => None,
        }
    }

    /// Changes to the rules of another member of its convoy.
    pub(crate) fn go_on_under(&mut self, rules: &Arc<Rules>) {
        if Arc::ptr_eq(&self.rules, rules) {
            return;
        }
        match (&mut self.width, rules.tables()) {
            (Width::Narrow(game), Width::Narrow(tables)) => game.tables = tables.clone(),
            (Width::Wide(game), Width::Wide(tables)) => game.tables = tables.clone(),
            _ => unreachable!("a convoy has one board"),
        }
        self.rules = rules.clone();
    }
}

impl<'r> Convoy<'r> {
    /// The `members` must [go together](Rules::goes_with).
    pub fn new(members: Vec<Member<'r>>) -> Convoy<'r> {
        let mut special = (u128::EMPTY, Wide::EMPTY);
        for (_, rules) in &members {
            match rules.tables() {
                Width::Narrow(tables) => special.0 |= tables.special,
                Width::Wide(tables) => special.1 = special.1 | tables.special,
            }
        }
        Convoy { members, special }
    }

    /// The rules of the first member.
    pub fn leader(&self) -> &'r Arc<Rules> {
        self.members[0].1
    }

    /// Takes out the members that would not play the next move as the leader does, whose rules `game` must have.
    #[inline]
    pub fn part_at(&mut self, game: &Game, mv: Move) -> Option<Convoy<'r>> {
        if self.members.len() == 1 {
            return None;
        }
        let (is_in_run, dissent) = match &game.width {
            Width::Narrow(game) => (game.state.runner.is_some(), game.dissent(mv, self.special.0)),
            Width::Wide(game) => (game.state.runner.is_some(), game.dissent(mv, self.special.1)),
        };
        let others = match (is_in_run, dissent) {
            // Some rules let the other side end a berserk run by moving, which takes a whole game to tell.
            (true, _) => self.members.split_off(1),
            (false, Dissent::None) => return None,
            (false, _) => self.take_dissenters(game, mv, dissent),
        };
        (!others.is_empty()).then(|| Convoy::new(others))
    }

    fn take_dissenters(&mut self, game: &Game, mv: Move, dissent: Dissent) -> Vec<Member<'r>> {
        let leader = self.leader();
        let is_berserk = |rules: &Rules| rules.switches.berserk != Berserk::Off;
        let may_differ = |rules| dissent == Dissent::Any || is_berserk(leader) || is_berserk(rules);
        let sequel = LazyCell::new(|| game.sequel(leader, mv));
        let differs = |&mut (_, rules): &mut Member<'r>| may_differ(rules) && game.sequel(rules, mv) != *sequel;
        self.members.extract_if(1.., differs).collect()
    }
}

impl Rules {
    /// Whether the two can be in one convoy: they start alike, and neither has a rule that bears on quiet moves.
    /// Camps would leave few moves quiet, so rules that have them go alone too.
    pub(crate) fn goes_with(&self, other: &Rules) -> bool {
        let is_plain = |Rules { switches, .. }: &Rules| {
            let has_camps =
                [Zone::BlackFort, Zone::WhiteFort].iter().any(|&zone| !switches.zone(zone).squares.is_empty());
            !has_camps && !switches.has_speed_limits() && !switches.has_other_captures()
        };
        self.start == other.start && self.first() == other.first() && is_plain(self) && is_plain(other)
    }
}
