//! Takes the threads' results in order: sums them, passes them on, and says what could not be done.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;

use super::console::Console;
use super::worker::Done;
use crate::batch::Source;
use crate::report::Totals;
use crate::text::count;

pub(super) struct Collector<'a, C> {
    pub console: &'a mut Console,
    consume: C,
    is_verbose: bool,
    totals: Totals,
    /// The file whose remaining games are dropped, as its rules are in doubt.
    misfit: Option<Arc<Source>>,
    /// For each variant: the first file that is plainly of it, and how many are.
    misfits: BTreeMap<String, (String, u64)>,
}

impl<'a, C> Collector<'a, C> {
    pub fn new(console: &'a mut Console, consume: C, is_verbose: bool) -> Self {
        Collector { console, consume, is_verbose, totals: Totals::default(), misfit: None, misfits: BTreeMap::new() }
    }

    fn fail(&mut self, message: String) {
        self.console.fail(&message);
        self.totals.failures.push(message);
    }

    pub fn is_misfit(&self, source: &Arc<Source>) -> bool {
        self.misfit.as_ref().is_some_and(|misfit| Arc::ptr_eq(misfit, source))
    }

    pub fn collect<T>(&mut self, results: Vec<Done<T>>) -> Result<()>
    where
        C: FnMut(T, &mut Console, &mut Totals) -> Result<()>,
    {
        for done in results {
            match done {
                Done::Games { source, .. } if self.is_misfit(&source) => {}
                Done::Games { is_first, games, plies, outputs, .. } => {
                    self.totals.files += u64::from(is_first);
                    self.totals.games += games;
                    self.totals.plies += plies;
                    outputs
                        .into_iter()
                        .try_for_each(|output| (self.consume)(output, self.console, &mut self.totals))?;
                }
                Done::Misfit(source, rules) => {
                    self.misfits.entry(rules.name().into()).or_insert_with(|| (source.name.clone(), 0)).1 += 1;
                    self.misfit = Some(source);
                }
                Done::PassedOver(name) => {
                    self.totals.passed_over += 1;
                    if self.is_verbose {
                        self.console.note(&format!("passed over {name}"));
                    }
                }
                Done::Failed(message) => self.fail(message),
            }
        }
        self.console.tick(self.totals.games);
        Ok(())
    }

    pub fn finish(mut self, needs_games: bool) -> Totals {
        for (variant, (file, files)) in std::mem::take(&mut self.misfits) {
            let others = if files > 1 { format!(" (and {})", count(files - 1, "more file")) } else { String::new() };
            self.fail(format!("{file}{others} names no rules, and its moves are those of {variant}, not of the default hneftafl: add --variant {variant}"));
        }
        if needs_games && self.totals.files == 0 && self.totals.failures.is_empty() {
            let others = format!("; {} passed over, which --verbose names", count(self.totals.passed_over, "file"));
            self.fail(format!("no game was found{}", if self.totals.passed_over > 0 { &others } else { "" }));
        }
        self.totals
    }
}
