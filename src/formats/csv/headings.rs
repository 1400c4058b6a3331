//! What a column's heading says that it holds.

fn words(heading: &str) -> Vec<String> {
    // Nine words are a sentence, whatever follows.
    let words = heading.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(9);
    words.map(str::to_lowercase).collect()
}

fn mentions(heading: &str, stems: &[&str]) -> bool {
    heading.len() < 40 && words(heading).iter().any(|word| stems.iter().any(|stem| word.contains(stem)))
}

/// `Moves` or `Liste des coups`, but not a title that speaks of moves.
pub(super) fn names_moves(heading: &str) -> bool {
    let words = words(heading);
    let is_name = |word: &String| {
        word.ends_with("moves") && word != "removes" || ["coups", "movelist", "movetext", "notation"].contains(&&**word)
    };
    words.len() <= 3 && words.iter().any(is_name)
}

/// Such a column may quote a move of the game.
pub(super) fn names_one_move(heading: &str) -> bool {
    mentions(heading, &["open", "ouvert", "first", "premier", "last", "dernier", "best"])
}

/// The rows under it are the turns of one game.
pub(super) fn names_turn(heading: &str) -> bool {
    matches!(&words(heading)[..], [word] if ["ply", "turn", "move", "tour", "coup"].contains(&&**word))
}

pub(super) fn names_result(heading: &str) -> bool {
    mentions(heading, &["result", "résultat"])
}

pub(super) fn names_winner(heading: &str) -> bool {
    mentions(heading, &["winner", "whowon", "vainqueur", "gagnant"]) || words(heading) == ["who", "won"]
}

/// Such a column may as well hold a name, points or a remark.
pub(super) fn may_name_result(heading: &str) -> bool {
    names_result(heading) || names_winner(heading) || mentions(heading, &["outcome", "score", "winning"])
}

pub(super) fn names_count(heading: &str) -> bool {
    mentions(heading, &["capt", "count", "black", "white", "moves", "prise", "noir", "blanc", "coups"])
}

pub(super) fn names_total(label: &str) -> bool {
    matches!(&words(label)[..], [word] if ["total", "totals", "totaux", "sum", "somme"].contains(&&**word))
}
