//! All that rule sets differ in, apart from their start.

use super::piece::PieceSet;
use super::{Kind, Piece, Square};
use crate::{Outcome, Reason, Side};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Switches {
    pub escape: Escape,
    pub encirclement: bool,
    pub black_first: bool,
    pub repetition: Repetition,
    pub king_arms: KingArms,
    pub king_strength: KingStrength,
    pub king_jump: Jump,
    pub knight_jump: Jump,
    pub commander_jump: Jump,
    pub mercenary_jump: Jump,
    pub guard_jump: Jump,
    pub speeds: Speeds,
    pub shieldwall: Shieldwall,
    pub shieldwall_from_end_only: bool,
    pub exit_fort: bool,
    pub linnaean: bool,
    pub berserk: Berserk,
    /// In the order of [`Zone::ALL`].
    pub zones: [ZoneRules; 4],
    pub empty_throne_hostile: PieceSet,
    // The rest are arbitre's own.
    pub lots: bool,
    pub strong_beside_throne: bool,
    pub warn_of_repetition: bool,
    pub repeats: u8,
    pub judge_after_any_move: bool,
    pub no_move_loses: bool,
    pub separate_camps: bool,
    pub safe_for_black: Vec<Square>,
    /// The pieces that an occupied square of Black's forts never acts against.
    pub sheltered: PieceSet,
    pub jumps_over_own: bool,
    /// A berserk run may stop at any step, and the king may go on with one to his goal.
    pub free_runs: bool,
    /// The pieces that fall only with three hostile sides.
    pub tough: PieceSet,
    pub repetition_claim: RepetitionClaim,
}

/// Whether Black may claim a win by repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RepetitionClaim {
    Allowed,
    Refused,
    /// Allowed where there are exit forts and repetition is only a warning, which is Copenhagen's family.
    WithExitForts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Escape {
    Corner,
    Edge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Repetition {
    Draw,
    Ignored,
    MoverLoses,
    MoverWins,
}

impl Repetition {
    /// How the game ends when `mover` makes a position occur too often.
    pub fn outcome(self, mover: Side) -> Option<Outcome> {
        match self {
            Repetition::Draw => Some(Outcome::draw(Reason::Repetition)),
            Repetition::MoverLoses => Some(Outcome::win(!mover, Reason::Repetition)),
            Repetition::MoverWins => Some(Outcome::win(mover, Reason::Repetition)),
            Repetition::Ignored => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KingArms {
    Both,
    Hammer,
    Anvil,
    Unarmed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KingStrength {
    Strong,
    Weak,
    ByThrone,
    Middleweight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Jump {
    Never,
    Plain,
    Capturing,
    Restricted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shieldwall {
    Off,
    BetweenPieces,
    AgainstCorners,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Berserk {
    Off,
    Captures,
    AnyMove,
}

/// The longest slide of each piece, by [`Piece::index`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Speeds(pub [Option<u8>; Piece::COUNT]);

/// A kind of special square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Zone {
    /// A corner.
    Corner,
    /// The centre.
    Throne,
    /// A square of Black's forts, or camps.
    BlackFort,
    /// A square of White's forts.
    WhiteFort,
}

impl Zone {
    pub(super) const ALL: [Zone; 4] = [Zone::Corner, Zone::Throne, Zone::BlackFort, Zone::WhiteFort];

    /// What the catalogue knows it by.
    pub(super) fn key(self) -> &'static str {
        ["corner", "throne", "black_camp", "white_camp"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ZoneRules {
    pub squares: Vec<Square>,
    pub hostile: PieceSet,
    pub pass: PieceSet,
    pub stop: PieceSet,
    pub reenter: PieceSet,
}

impl Switches {
    /// OpenTafl's defaults for a board of this size.
    pub fn new(size: u8) -> Switches {
        const ALL: &str = "tcnkmTCNKM";
        let pieces = |letters| PieceSet::from_letters(letters).expect("piece letters");
        let zone = |squares, hostile, pass, stop| ZoneRules {
            squares,
            hostile: pieces(hostile),
            pass: pieces(pass),
            stop: pieces(stop),
            reenter: pieces(ALL),
        };
        let last = size - 1;
        let corners = [(0, 0), (0, last), (last, 0), (last, last)].map(|(file, rank)| Square::at(file, rank));
        Switches {
            escape: Escape::Corner,
            encirclement: true,
            black_first: true,
            repetition: Repetition::Draw,
            king_arms: KingArms::Both,
            king_strength: KingStrength::Strong,
            king_jump: Jump::Never,
            knight_jump: Jump::Capturing,
            commander_jump: Jump::Plain,
            mercenary_jump: Jump::Never,
            guard_jump: Jump::Never,
            speeds: Speeds([None; Piece::COUNT]),
            shieldwall: Shieldwall::Off,
            shieldwall_from_end_only: true,
            exit_fort: false,
            linnaean: false,
            berserk: Berserk::Off,
            zones: [
                zone(corners.to_vec(), ALL, "K", "K"),
                zone(vec![Square::at(size / 2, size / 2)], "tcnkm", ALL, "K"),
                zone(vec![], "TCNKM", ALL, ALL),
                zone(vec![], "tcnkm", ALL, "TCNKM"),
            ],
            empty_throne_hostile: pieces(ALL),
            lots: false,
            strong_beside_throne: true,
            warn_of_repetition: false,
            repeats: 3,
            judge_after_any_move: true,
            no_move_loses: true,
            separate_camps: false,
            safe_for_black: vec![],
            sheltered: pieces(""),
            jumps_over_own: false,
            free_runs: false,
            tough: pieces(""),
            repetition_claim: RepetitionClaim::WithExitForts,
        }
    }

    pub fn warns_of_repetition(&self) -> bool {
        self.warn_of_repetition && self.repetition == Repetition::Ignored
    }

    pub fn allows_repetition_claim(&self) -> bool {
        match self.repetition_claim {
            RepetitionClaim::Allowed => true,
            RepetitionClaim::Refused => false,
            RepetitionClaim::WithExitForts => self.exit_fort && self.warns_of_repetition(),
        }
    }

    pub fn has_speed_limits(&self) -> bool {
        self.speeds.0.iter().any(Option::is_some)
    }

    /// Whether a piece can fall with one of its own side, or nothing, beyond it.
    pub fn has_other_captures(&self) -> bool {
        let takes_king_on_edge = self.king_strength == KingStrength::Middleweight;
        takes_king_on_edge || self.has_other_captures_while_king_is_inland()
    }

    pub fn has_other_captures_while_king_is_inland(&self) -> bool {
        self.linnaean || !self.shieldwall_from_end_only || self.tough.any()
    }

    pub fn zone(&self, zone: Zone) -> &ZoneRules {
        &self.zones[zone as usize]
    }

    pub fn jump(&self, kind: Kind) -> Jump {
        match kind {
            Kind::Soldier => Jump::Never,
            Kind::Commander => self.commander_jump,
            Kind::Knight => self.knight_jump,
            Kind::King => self.king_jump,
            Kind::Mercenary => self.mercenary_jump,
            Kind::Guard => self.guard_jump,
        }
    }
}
