//! Games as one self-contained page, written as they come.

use std::io::{self, Write};

use askama::Template;

use super::page_game::embedded;
use super::scene::Scene;
use super::{PageGame, safe};
use crate::record::RuleSet;
use crate::text::grouped;

const SCRIPT: &str = concat!(
    include_str!("../../templates/page-board.js"),
    include_str!("../../templates/page-moves.js"),
    include_str!("../../templates/page.js"),
);
/// Each has a drawing of its own, which is kept until the end.
const MOST_RULE_SETS: usize = 1000;

#[derive(Template)]
#[template(path = "page-start.html")]
struct Start<'a> {
    title: &'a str,
}

#[derive(Template)]
#[template(path = "page-end.html")]
struct End<'a> {
    scenes: &'a [(RuleSet, Scene)],
    scenes_json: String,
}

pub(crate) struct Page<W> {
    out: W,
    scenes: Vec<(RuleSet, Scene)>,
    is_empty: bool,
}

impl<W: Write> Page<W> {
    pub fn begin(title: &str, mut out: W) -> io::Result<Page<W>> {
        Start { title: &safe(title) }.write_into(&mut out)?;
        Ok(Page { out, scenes: Vec::new(), is_empty: true })
    }

    pub fn add(&mut self, game: PageGame) -> io::Result<()> {
        let scene = game.board.map(|(rules, start)| {
            self.scenes.iter().position(|scene| scene.0 == rules).unwrap_or_else(|| {
                self.scenes.push((rules, Scene::new(&start)));
                self.scenes.len() - 1
            })
        });
        if self.scenes.len() > MOST_RULE_SETS {
            return Err(io::Error::other(format!("a page holds {} rule sets at most", grouped(MOST_RULE_SETS as u64))));
        }
        let comma = if std::mem::take(&mut self.is_empty) { "" } else { "," };
        write!(self.out, "{comma}\n{{\"scene\":{},\"game\":{}}}", embedded(&scene)?, game.json)
    }

    pub fn finish(mut self) -> io::Result<W> {
        let scenes_json = embedded(&self.scenes.iter().map(|scene| &scene.1).collect::<Vec<_>>())?;
        End { scenes: &self.scenes, scenes_json }.write_into(&mut self.out)?;
        Ok(self.out)
    }
}
