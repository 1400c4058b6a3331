//! Written games, joined as their format asks, on standard output or in one file.

mod table_spool;

use std::io::Write;

use anyhow::{Result, bail};

use super::console::Console;
use crate::formats::{Joining, Target};
use crate::output::{NewFile, Permit};
use table_spool::TableSpool;

pub(super) struct GameStream {
    target: &'static Target,
    /// `None` is standard output.
    file: Option<(Permit, Box<NewFile>)>,
    /// In a format of one game a file, the game waits here until it is known to be the only one.
    held: Option<String>,
    table: Option<Box<TableSpool>>,
    games: u64,
}

impl GameStream {
    pub fn standard_output(target: &'static Target) -> GameStream {
        GameStream { target, file: None, held: None, table: None, games: 0 }
    }

    pub fn file(target: &'static Target, permit: Permit) -> Result<GameStream> {
        let file = Box::new(NewFile::create(&permit)?);
        Ok(GameStream { target, file: Some((permit, file)), held: None, table: None, games: 0 })
    }

    pub fn permit(&self) -> Option<&Permit> {
        self.file.as_ref().map(|(permit, _)| permit)
    }

    fn write(&mut self, text: &str, console: &mut Console) -> Result<()> {
        match &mut self.file {
            Some((_, file)) => file.write_all(text.as_bytes())?,
            None => console.write_record(text)?,
        }
        Ok(())
    }

    pub fn add(&mut self, game: String, console: &mut Console) -> Result<()> {
        self.games += 1;
        match (self.target.joining, self.games) {
            (Joining::Alone, 1) => self.held = Some(game),
            (Joining::Alone, _) => bail!(
                "{} holds one game a file, and there are more: write to a folder with -o FOLDER/",
                self.target.name
            ),
            (Joining::Between(_), 1) => self.write(&game, console)?,
            (Joining::Between(separator), _) => self.write(&format!("{separator}{game}"), console)?,
            (Joining::Table, _) => match &mut self.table {
                Some(table) => table.add(&game)?,
                None => self.table.insert(Box::new(TableSpool::new()?)).add(&game)?,
            },
        }
        Ok(())
    }

    pub fn commit(mut self, console: &mut Console) -> Result<()> {
        if let Some(game) = self.held.take() {
            self.write(&game, console)?;
        }
        if let Some(table) = self.table.take() {
            table.finish(|line| self.write(line, console))?;
        }
        match self.file {
            Some((_, file)) => file.commit(),
            None => Ok(()),
        }
    }
}
