//! Where the records come from.

use std::path::PathBuf;

use palimpsest_chats::{Records, Unreadable, read_records, records_of_table};
use palimpsest_formats::{Field, Reading, Schema, UnicodeTables};
use palimpsest_recall::Record;

use crate::Refusal;
use crate::input::{self, Decoding, refusal, tell};
use crate::tables::{self, Dates, column};

#[derive(clap::Args)]
pub struct Source {
    /// CSV, TSV, JSON or JSON Lines with text and a date, or a ChatGPT or Claude export
    pub file: PathBuf,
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
        let Records { records, notices, undated } =
            self.decoding.read(&self.file, |bytes| self.parse(bytes))?;
        tell(&self.file, &notices);
        if undated > 0 {
            input::note(
                &self.file,
                format!("conversations with no date, which take that of a neighbour: {undated}"),
            );
        }
        Ok(records)
    }

    fn parse(&self, bytes: &[u8]) -> Result<Records, Refusal> {
        let (path, reading) = (&self.file, self.dates.reading());
        if !self.column.is_empty() {
            let (table, columns) = tables::read(path, bytes, Schema::NOTES, &self.column)?;
            let read = records_of_table(&table, &Reading { columns, ..reading });
            return read.map_err(|problems| refusal(path, &problems));
        }
        read_records(bytes, &reading, &UnicodeTables).map_err(|fault| match fault {
            Unreadable::Table(problems) => refusal(path, &problems),
            Unreadable::Chats(problem) => input::chats_refusal(path, &problem),
        })
    }
}
