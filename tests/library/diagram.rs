//! A tafl board drawn as rows of text, top rank first, with a dot for an empty square.

use arbitre::tafl::{Game, IllegalMove, Move, Rules, Square};

/// Turns each run of dots into its length.
pub fn with_counted_gaps(rows: &str) -> String {
    let runs = rows.as_bytes().chunk_by(|left, right| [*left, *right] == *b"..");
    runs.map(|run| if run[0] == b'.' { run.len().to_string() } else { char::from(run[0]).to_string() }).collect()
}

pub fn words(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// In each method, `rules` is a variant's name or changes to OpenTafl's defaults, and the owner of
/// the first piece moved starts.
pub struct Diagram(pub &'static str);

impl Diagram {
    fn start(&self, rules: &str, opener: Square) -> Game {
        let rows = Vec::from_iter(self.0.trim().lines().map(|row| row.replace(' ', "")));
        let text = format!("{rules} dim:{} starti:{}", rows.len(), with_counted_gaps(&rows.join("/")));
        let mut game = Game::new(text.parse::<Rules>().unwrap().into());
        game.restart(None, game.piece_on(opener).expect("a piece to open with").side).unwrap();
        game
    }

    /// The game after `moves`, and the squares that the last one captured.
    fn play(&self, rules: &str, moves: &str) -> (Game, Result<String, IllegalMove>) {
        let moves = Vec::from_iter(moves.split(' ').map(|mv| mv.parse::<Move>().unwrap()));
        let (mut game, (&last, earlier)) = (self.start(rules, moves[0].from), moves.split_last().unwrap());
        for &mv in earlier {
            game.play(mv).unwrap_or_else(|error| panic!("{mv} {error}"));
        }
        let captures = game.play(last).map(|captures| words(captures.iter().map(|capture| capture.square)));
        (game, captures)
    }

    #[track_caller]
    pub fn after(&self, rules: &str, moves: &str) -> Game {
        let (game, captures) = self.play(rules, moves);
        captures.unwrap();
        game
    }

    #[track_caller]
    pub fn captures(&self, rules: &str, moves: &str) -> String {
        self.play(rules, moves).1.unwrap()
    }

    #[track_caller]
    pub fn refusal(&self, rules: &str, moves: &str) -> String {
        self.play(rules, moves).1.unwrap_err().to_string()
    }

    /// Such as `white king-escaped`; empty while the game goes on.
    #[track_caller]
    pub fn ending(&self, rules: &str, moves: &str) -> String {
        words(self.after(rules, moves).outcome().iter().flat_map(|it| [it.result().word(), it.reason.word()]))
    }

    /// Where the piece on a square may go, by file and then rank.
    pub fn reach(&self, rules: &str, from: &str) -> String {
        let from = from.parse().unwrap();
        let mut moves = self.start(rules, from).legal_moves();
        moves.sort();
        words(moves.iter().filter(|mv| mv.from == from).map(|mv| mv.to))
    }
}
