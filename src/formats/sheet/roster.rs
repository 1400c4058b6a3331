//! Pairs off the names and the sides that a form gives one after the other.

use std::mem::discriminant;

use crate::Side;

/// Far more than two players have.
const MOST_ANSWERS: usize = 16;

/// What one field says of a player. A name is `None` if it cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Answer<'a> {
    Side(Side),
    Name(Option<&'a str>),
    FirstName(Option<&'a str>),
    Opponent(Option<&'a str>),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry<'a> {
    pub name: Option<&'a str>,
    pub first_name: Option<&'a str>,
}

#[derive(Default)]
pub(super) struct Roster<'a> {
    answers: Vec<Answer<'a>>,
}

/// The side and the names in one player's answers, unless something is said twice.
fn entry<'a>(answers: &[Answer<'a>]) -> Option<(Side, Entry<'a>)> {
    let (mut side, mut entry) = (None, Entry::default());
    for (at, answer) in answers.iter().enumerate() {
        answers[..at].iter().all(|earlier| discriminant(earlier) != discriminant(answer)).then_some(())?;
        match *answer {
            Answer::Side(own) => side = Some(own),
            Answer::Name(name) => entry.name = name,
            Answer::FirstName(name) => entry.first_name = name,
            // A side after this may be the opponent's.
            Answer::Opponent(_) => return None,
        }
    }
    Some((side?, entry))
}

impl<'a> Roster<'a> {
    pub fn add(&mut self, answer: Answer<'a>) {
        self.answers.extend((self.answers.len() < MOST_ANSWERS).then_some(answer));
    }

    /// Whether it speaks of two players, even if not clearly.
    pub fn has_two(&self) -> bool {
        Side::BOTH.iter().all(|&side| self.answers.contains(&Answer::Side(side)))
            || self.answers.iter().any(|answer| matches!(answer, Answer::Opponent(Some(_))))
    }

    /// Black and White. One answer too many or too few would shift the rest, so two entries must have the same order.
    pub fn players(&self) -> Option<[Entry<'a>; 2]> {
        let (one, other) = self.answers.split_at(self.answers.len() / 2);
        let ((side, first), second) = match self.answers[..] {
            [ref own @ .., Answer::Opponent(name)] => (entry(own)?, Entry { name, first_name: None }),
            _ if one.iter().map(discriminant).eq(other.iter().map(discriminant)) => {
                let (first, second) = entry(one).zip(entry(other)).filter(|(first, second)| first.0 != second.0)?;
                (first, second.1)
            }
            // A name after a lone side may be that of whoever kept the score.
            [.., Answer::Side(_)] => (entry(&self.answers)?, Entry::default()),
            _ => return None,
        };
        Some(if side == Side::Black { [first, second] } else { [second, first] })
    }
}
