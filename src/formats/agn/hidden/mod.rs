//! Notices text that is kept as a title, a remark or a comment, but is probably part of the game.

mod moves;
mod results;
mod sides;

pub(super) use moves::{as_comment, in_braces, squares_in, to_line_end, turn_in};
pub(super) use results::{
    labelled_result, may_be_title, may_end_game, result_in, result_on_top, tells_result, unclear_result, unread_result,
};
pub(super) use sides::{players_in, white_column_first};
