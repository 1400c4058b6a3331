//! The things that a piece of text can mean. Each is one bit, so that `SIDE | PIECE` means "either".

/// A set of meanings.
pub(crate) type Meanings = u128;

macro_rules! meanings {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($name,)* }
        $($(#[$doc])* pub(crate) const $name: Meanings = 1 << Bit::$name as u32;)*
        pub(super) const BY_NAME: &[(&str, Meanings)] = &[$((stringify!($name), $name),)*];
    };
}

// `words.tsv` shows most of them by their words.
meanings! {
    BLACK, WHITE, ME, YOU, SOMEBODY, VERSUS, GREETING, WROTE, WRITTEN_BY,
    /// The opponent, where the writer is one of the players.
    OTHER,
    /// The labels of a form that one player fills in.
    OPPONENT, OWN_SIDE,
    /// `Mrs`, or an initial.
    TITLE,
    /// A name without a capital, such as `dad`.
    KIN,
    /// An abbreviation, with its full stop if it has one.
    SHORT,
    /// Joins a player to a side.
    HAS,
    /// Joins a side to the subject of a verb, and not to its object.
    WITH,
    WINS, VICTORY, ESCAPES, LOSES, DEFEAT, RESIGNS, RESIGNATION, TIMES_OUT, BEATS,
    BLACK_WON, WHITE_WON, DRAW, ONGOING, ON_TIME, MANNER, OFFER, ACCEPT,
    /// A game that a player did not come to, and one that neither did.
    FORFEIT, DOUBLE_FORFEIT,
    /// A player who is not paired, and has no bye.
    ABSENT,
    /// May tell of a result, but gives none.
    HINT,
    /// Accepts an offer only as the answer to it.
    AGREES,
    /// Shows that the game is not over.
    GOES_ON,
    /// The players are those of the game before, with the same sides or each with the other's.
    SAME_SIDES, OTHER_SIDES,
    /// Holds for the later games too.
    ALWAYS,
    BEGINS, TO_MOVE, TOSS,
    /// Says who began only as the label of a player or a side.
    BEGINS_AS_LABEL,
    /// Beside `BEGINS`, it is the other side that does.
    SECOND,
    TO, FROM, PLAYS, GOES, PLACES, SWAPS, PASS, TAKES, KNOB, KNOB_AFTER_TURN, PIECE, KING, YES, STAR,
    ARTICLE, FILLER, AND, AGAINST, NOT, OR, UNSURE, UNDO, COMMON, WHEN,
    /// Between two moves, it may put the second in the place of the first.
    REGRET,
    /// Leads to whose a result is.
    BY,
    /// Leads to how a game was won.
    HOW,
    /// Tells of what did not happen, or not in this game.
    SUPPOSED,
    /// The rest of its sentence is about another game, or none.
    ELSEWHERE,
    /// Says again what the turn before did.
    DITTO,
    /// Explains a sign.
    MEANS,
    /// Also a person's name.
    NAMELIKE,
    /// Supposes only what follows it, so it may be said of a move that was played.
    THREAT,
    VARIANT, GAME, NEW_GAME, RESULT,
    /// A new game of the same two players.
    REMATCH,
    /// May be several games.
    SERIES,
    /// Names a tag.
    LABEL,
    MOVES, TURN, ACTION, COUNT, PLAYER, FIRST_NAME, SIDE_LABEL, PLAYERS, REMARK, ONE_MOVE, TOTAL, POINTS,
    COLON, PAUSE, STOP, QUESTION, DASH, OPEN, CLOSE, CELL, ORNAMENT,
    /// Any other sign.
    SYMBOL,
    /// A word that is not in the table.
    UNKNOWN,
    /// A capital letter by itself.
    LETTER,
    /// A player's name, which also has the meaning of that player's side.
    NAME,
    /// A name that is neither of the two players'.
    STRANGER,
    NUMBER, ORDINAL, TWO, THREE,
    /// `1-0`, `0-1` or `½-½`.
    SCORE,
    /// A date or a time.
    STAMP,
    /// The result `*`.
    NO_RESULT,
    MOVE, SQUARE, MARK, COMMENT, TAG,
    /// A mistyped move, or one of the other game.
    SLIP,
    /// A tag or a comment that is never closed.
    UNCLOSED,
}

/// What tells a few words from the others of their meaning. No term carries one, so it costs no bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Nuance {
    /// Stands in a player's field, and is no name.
    Nobody,
    /// Leads to a writer's name.
    Byline,
    /// Leads to what a thing was done with.
    Instrument,
    /// Labels how a game ended.
    Ending,
    /// Leaves out all else.
    Only,
    /// Says that a move or a game did not take place.
    Unplayed,
    /// Says that a turn is not on the sheet.
    Unwritten,
    /// Says that the players take turns at something.
    Alternating,
    /// Heads a table of places and points.
    Ranking,
    /// Leaves the first move to whoever is named after it.
    Yielding,
    /// Says that a thing happened two times.
    Twice,
}

pub(super) const NUANCES: &[(&str, Nuance)] = &[
    ("nobody", Nuance::Nobody),
    ("byline", Nuance::Byline),
    ("instrument", Nuance::Instrument),
    ("ending", Nuance::Ending),
    ("only", Nuance::Only),
    ("unplayed", Nuance::Unplayed),
    ("unwritten", Nuance::Unwritten),
    ("alternating", Nuance::Alternating),
    ("ranking", Nuance::Ranking),
    ("yielding", Nuance::Yielding),
    ("twice", Nuance::Twice),
];

pub(crate) const SIDE: Meanings = BLACK | WHITE;
/// What ends a sentence, and what ends a clause.
pub(crate) const SENTENCE_END: Meanings = STOP | QUESTION;
pub(crate) const CLAUSE_END: Meanings = SENTENCE_END | PAUSE | CELL | AND | DASH | OPEN | CLOSE;
pub(crate) const PUNCTUATION: Meanings = SENTENCE_END | PAUSE | CELL | DASH | OPEN | CLOSE | COLON;
/// The words by which a clause tells how a game ended.
pub(crate) const OUTCOME: Meanings = WINS
    | VICTORY
    | ESCAPES
    | LOSES
    | DEFEAT
    | RESIGNS
    | RESIGNATION
    | TIMES_OUT
    | BEATS
    | BLACK_WON
    | WHITE_WON
    | DRAW
    | ONGOING;
