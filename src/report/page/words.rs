//! The words of the page's template and of its script, both of which know a message by its id.

use std::collections::BTreeMap;

use crate::Side;
use crate::messages::{Topic, message};

/// The plural categories that a browser may choose, besides `other`.
const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];

pub(super) type WordsById = BTreeMap<&'static str, String>;

/// The script's id for White's name in a game of Hept, which some languages have another word for.
const HEPT_WHITE: &str = "hept_white";

/// The id of a side's name.
pub(super) fn side_id(side: Side, is_hept: bool) -> &'static str {
    if is_hept && side == Side::White { HEPT_WHITE } else { side.word() }
}

macro_rules! by_id {
    ($(message!($id:ident $($arguments:tt)*),)*) => {{
        let mut words = WordsById::new();
        $(words.insert(stringify!($id), message!($id $($arguments)*).to_string());)*
        words
    }};
}

pub(super) fn for_template() -> WordsById {
    by_id![
        message!(page_language),
        message!(page_needs_script),
        message!(page_loading),
        message!(page_game_list),
        message!(page_game_list_tip),
        message!(page_filter),
        message!(page_filter_examples),
        message!(page_close),
        message!(page_earlier),
        message!(page_later),
        message!(page_standings),
        message!(page_standings_tip),
        message!(page_column_results),
        message!(page_more_players),
        message!(page_board),
        message!(page_start),
        message!(page_start_tip),
        message!(page_back),
        message!(page_back_tip),
        message!(page_forward),
        message!(page_forward_tip),
        message!(page_end),
        message!(page_end_tip),
        message!(page_flip),
        message!(page_flip_tip),
        message!(page_copy),
        message!(page_copy_tip),
        message!(page_this_move),
        message!(page_moves),
        message!(page_graph),
        message!(page_keys),
        message!(page_keys_home_end),
        message!(page_keys_escape),
        message!(page_keys_step),
        message!(page_keys_ends),
        message!(page_keys_variations),
        message!(page_keys_leave),
        message!(page_keys_games),
        message!(page_keys_filter),
        message!(page_keys_standings),
        message!(page_keys_flip),
        message!(page_keys_copy),
        message!(standings_column_rank),
        message!(standings_column_player),
        message!(standings_column_points),
        message!(standings_column_games),
        message!(standings_column_rating),
    ]
}

/// Each argument is left as a blank, which the script's `say` fills in.
fn with_blanks(plural: &str) -> WordsById {
    let [codes, count, file, game, in_hand] = ["{codes}", "{count}", "{file}", "{game}", "{in_hand}"];
    let [label, number, old, opponent, played] = ["{label}", "{number}", "{old}", "{opponent}", "{played}"];
    let [ply, side, some, text] = ["{ply}", "{side}", "{some}", "{text}"];
    by_id![
        message!(black),
        message!(white),
        message!(side_wins, side),
        message!(report_game_in_file, file, game),
        message!(report_labelled, label, text),
        message!(page_games, plural, count),
        message!(page_some_games, plural, some, count),
        message!(page_results, plural, count),
        message!(page_byes, plural, count),
        message!(page_more_variations, plural, count),
        message!(page_score, plural, side, count, in_hand),
        message!(page_no_such_game, plural, game, count),
        message!(page_no_such_ply, game, ply),
        message!(page_game, game),
        message!(page_keywords_error),
        message!(page_keywords_warning),
        message!(page_keywords_valid),
        message!(page_searching),
        message!(page_nothing_found),
        message!(page_warning_codes, codes),
        message!(page_has_error),
        message!(page_board_at, text),
        message!(page_link_copied),
        message!(page_copy_this_link),
        message!(page_start_to_move, side),
        message!(page_go_to_error),
        message!(page_variation),
        message!(page_variation_button, played),
        message!(page_leave_variation),
        message!(page_back_to_main_line),
        message!(page_in_variation, played),
        message!(page_in_repair),
        message!(page_suggested_repair, text),
        message!(page_show_repair),
        message!(page_show_numbered_repair, number),
        message!(page_change, number, count),
        message!(page_replaced, played, old),
        message!(page_added, played),
        message!(page_dropped, old),
        message!(page_back_to_record),
        message!(page_turn_knob),
        message!(page_before_knob),
        message!(page_knob_yet_to_turn),
        message!(page_leave_knob),
        message!(page_other_move),
        message!(page_pass),
        message!(page_try_a_move),
        message!(page_find_next_move),
        message!(page_right_move),
        message!(page_not_solution),
        message!(page_wins_too),
        message!(page_try_again),
        message!(page_solved),
        message!(page_show_solution),
        message!(page_won, side, opponent),
        message!(page_drew, side, opponent),
        message!(page_lost, side, opponent),
        message!(page_bye),
        message!(page_by_forfeit, text),
        message!(page_round, number),
        message!(page_left_out),
        message!(page_groups, count),
    ]
}

/// By plural category. `other` has every message, and the rest have those that differ from it.
pub(super) fn for_script() -> BTreeMap<&'static str, WordsById> {
    let mut usual = with_blanks("other");
    let mut categories = BTreeMap::new();
    for plural in PLURALS {
        let mut words = with_blanks(plural);
        words.retain(|id, text| *text != usual[id]);
        categories.insert(plural, words);
    }
    let _topic = Topic::new("hept");
    usual.insert(HEPT_WHITE, message!(white).to_string());
    categories.insert("other", usual);
    categories
}
