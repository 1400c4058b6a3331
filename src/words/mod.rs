//! The words that people write in records, in English and French. They are the rows of `words.tsv`.

pub(crate) mod meaning;
mod table;
mod term;

pub(crate) use table::{
    asks_for_first_name, letter_pairs, meanings, mentions, resembles, result_letters, side_named, tag_named,
    variant_named,
};
pub(crate) use term::{
    Term, all_meanings, has, is_colour, is_rating, is_some, meaning_of, since, span_of, term, terms, title_variant,
    until,
};
