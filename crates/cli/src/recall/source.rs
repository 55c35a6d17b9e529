//! Where the records come from.

use std::path::{Path, PathBuf};

use palimpsest_chats::{
    Hints, Records, Remark, Unreadable, read_records, records_of_chats, records_of_table,
};
use palimpsest_formats::{Field, Reading, Schema, UnicodeTables};
use palimpsest_recall::Record;

use crate::input::{self, Decoding, refusal, tell};
use crate::tables::{self, Dates, column};
use crate::{Refusal, conversations};

#[derive(clap::Args)]
pub struct Source {
    /// CSV, TSV, JSON or JSON Lines with text and a date, or conversations: an export, its folder, or pasted text
    pub file: PathBuf,
    /// Another file or folder of conversations
    #[arg(long, value_name = "FILE", conflicts_with = "column")]
    also: Vec<PathBuf>,
    /// Which of a text's named speakers is the user [default: the first]
    #[arg(long, value_name = "NAME")]
    user: Option<String>,
    #[command(flatten)]
    pub dates: Dates,
    /// Take a field from a column with another name, as in text=Decision
    #[arg(long, value_name = "FIELD=HEADER", value_parser = |pair: &str| column(Schema::NOTES, pair))]
    column: Vec<(Field, String)>,
    #[command(flatten)]
    decoding: Decoding,
}

impl Source {
    /// Says on standard error what had to be assumed.
    pub fn records(&self) -> Result<Vec<Record>, Refusal> {
        let date_order = self.dates.reading().date_order;
        let hints = Hints { user: self.user.clone(), date_order, ..Hints::default() };
        let is_several = self.file.is_dir() || !self.also.is_empty();
        let Records { records, notices, remarks } = if is_several
            || conversations::is_no_table(&self.file) && self.column.is_empty()
        {
            let paths =
                Vec::from_iter([&self.file].into_iter().chain(&self.also).map(PathBuf::as_path));
            let collected = conversations::collect(&paths, &hints, &self.decoding)?;
            records_of_chats(collected).map_err(|fault| self.refusal(fault))?
        } else {
            self.decoding.read(&self.file, |bytes| self.parse(bytes, &hints))?
        };
        tell(&self.file, &notices);
        for remark in remarks {
            match remark {
                Remark::User(_) => input::note(
                    &self.file,
                    format!("{remark}; to choose another, pass --user NAME"),
                ),
                _ => input::note(&self.file, remark),
            }
        }
        Ok(records)
    }

    fn parse(&self, bytes: &[u8], hints: &Hints) -> Result<Records, Refusal> {
        let (path, reading) = (&self.file, self.dates.reading());
        if !self.column.is_empty() {
            let (table, columns) = tables::read(path, bytes, Schema::NOTES, &self.column)?;
            let read = records_of_table(&table, &Reading { columns, ..reading });
            return read.map_err(|problems| refusal(path, &problems));
        }
        read_records(bytes, &reading, hints, &UnicodeTables).map_err(|fault| self.refusal(fault))
    }

    fn refusal(&self, fault: Unreadable) -> Refusal {
        match fault {
            Unreadable::Table(problems) => refusal(&self.file, &problems),
            Unreadable::Chats(problem) => conversations::refusal(&self.file, &problem),
            Unreadable::OpenDate(open) => {
                let file = open.file.clone();
                let path = if file.is_empty() { &self.file } else { Path::new(&file) };
                refusal(path, &[open.into_problem()])
            }
        }
    }
}
