//! A table of notes, read by the columns that the reader has picked, with a menu for each field.

use palimpsest_chats::{Lead, NoTable, Records, read_table, read_table_records};
use palimpsest_chats_view::{Account, Answers, Column, Question, Refusal};
use palimpsest_formats::{
    Cause, Columns, DateOrder, Field, Progress, Reading, Schema, Table, Unicode, format_instant,
    parse_instant,
};
use palimpsest_memory::Instant;
use palimpsest_recall::Record;
use palimpsest_text::{Language, Zone};
use palimpsest_ui::describe_notice;
use palimpsest_ui::spelling::{self, shorten};
use palimpsest_words::t;

/// A file that gave no notes as a table.
pub struct NotNotes {
    /// What to say, unless it holds conversations.
    pub refusal: Refusal,
    /// Given if it may.
    pub lead: Option<Lead>,
    /// Whether any of its columns starts with a date.
    pub has_dates: bool,
}

/// For files that cannot be a table.
impl Default for NotNotes {
    fn default() -> Self {
        let refusal = Refusal { messages: Vec::new(), open: None, questions: Vec::new() };
        Self { refusal, lead: Some(Lead::default()), has_dates: false }
    }
}

pub async fn read(
    bytes: &[u8],
    answers: &Answers,
    unicode: &dyn Unicode,
    progress: &Progress,
    lang: Language,
) -> Result<(Vec<Record>, Account), NotNotes> {
    let mut table = read_table(bytes, unicode, progress).await.map_err(|it| NotNotes {
        refusal: Refusal::of(&it.problems, lang),
        lead: it.lead,
        has_dates: false,
    })?;
    let mut reading = reading(answers);
    let questions = menus(&table, &reading.columns, answers, lang);
    let is_undated = picks(answers).any(|pick| pick == (Field::OccurredAt, Column::Nowhere));
    // With no text yet, the refusal lists the file's own columns.
    if is_undated && matches!(reading.columns.find(&table, Field::Text), Ok(Some(_))) {
        let days = table.add_column(|row| format_instant(Instant::from_days(row as i64)));
        reading.columns.choose(Field::OccurredAt, Some(days));
    }
    match read_table_records(&table, &reading, progress).await {
        Ok(Records { records, notices, .. }) => {
            let undated = is_undated.then(|| t!(lang, columns.undated).to_owned());
            let told =
                undated.into_iter().chain(notices.iter().map(|it| describe_notice(it, lang)));
            let summary = Vec::from_iter(told).join(" ");
            Ok((records, Account { summary, questions, outline: Vec::new() }))
        }
        Err(NoTable { problems, lead }) => {
            let mut refusal = Refusal { questions, ..Refusal::of(&problems, lang) };
            let first = problems.first().map(|problem| &problem.cause);
            if matches!(first, Some(Cause::MissingColumns { .. } | Cause::RivalColumns { .. })) {
                refusal.messages.push(t!(lang, columns.pick).into());
            }
            // To pick a column is to say that it is a table.
            let lead = lead.filter(|_| problems.is_empty() || picks(answers).next().is_none());
            Err(NotNotes { refusal, lead, has_dates: has_dates(&table) })
        }
    }
}

fn picks(answers: &Answers) -> impl Iterator<Item = (Field, Column)> {
    let fields = Schema::NOTES.fields.iter().zip(answers.columns);
    fields.filter_map(|(&field, column)| Some((field, column?)))
}

fn reading(answers: &Answers) -> Reading {
    let mut reading = Reading {
        date_order: answers.date_order.map(|at| DateOrder::ALL[at]),
        zone: answers.zone.as_deref().and_then(Zone::parse),
        ..Reading::default()
    };
    for (field, column) in picks(answers) {
        reading.columns.choose(field, if let Column::At(at) = column { Some(at) } else { None });
    }
    reading
}

fn has_dates(table: &Table) -> bool {
    let is_date =
        |text| !matches!(parse_instant(Field::OccurredAt, text, None), Err(Cause::BadDate { .. }));
    (0..table.header().len()).filter_map(|column| table.sample(column)).any(is_date)
}

fn menus(table: &Table, columns: &Columns, answers: &Answers, lang: Language) -> Vec<Question> {
    // There is nothing to choose from in a file without rows.
    if (0..table.header().len()).all(|column| table.sample(column).is_none()) {
        return Vec::new();
    }
    let describe = |(column, name): (usize, &String)| {
        let name = shorten(name, 24);
        let sample = table.sample(column).map(|it| format!("{name} ({})", shorten(it, 30)));
        (sample.unwrap_or(name), Some(Column::At(column)))
    };
    let listed = Vec::from_iter(table.header().iter().enumerate().map(describe));
    let menu = |(at, &field): (usize, &Field)| {
        let (found, is_required) =
            (columns.find(table, field), Schema::NOTES.required().contains(&field));
        let open = (is_required || found.is_err()).then(|| (t!(lang, columns.choose).into(), None));
        let nowhere = match field {
            Field::Text => None,
            Field::OccurredAt => Some(t!(lang, columns.no_dates)),
            _ => Some(t!(lang, columns.none)),
        };
        let nowhere = nowhere.map(|text| (text.to_owned(), Some(Column::Nowhere)));
        let options = Vec::from_iter(open.into_iter().chain(listed.clone()).chain(nowhere));
        let now = match found {
            Ok(Some(column)) => Some(Column::At(column)),
            Ok(None) if !is_required => Some(Column::Nowhere),
            _ => answers.columns[at],
        };
        let answer = |(text, column)| {
            let mut answers = answers.clone();
            answers.columns[at] = column;
            (text, answers)
        };
        Question {
            label: spelling::field(field, lang).into(),
            chosen: options.iter().position(|(_, column)| *column == now).unwrap_or(0),
            options: options.into_iter().map(answer).collect(),
        }
    };
    Schema::NOTES.fields.iter().enumerate().map(menu).collect()
}

#[cfg(test)]
mod tests {
    use palimpsest_formats::{UnicodeTables, at_once};
    use palimpsest_text::Language::English;

    use super::*;

    type Read = Result<(Vec<Record>, Account), NotNotes>;

    /// Each pick is a menu's label, and how its option starts.
    fn picked(file: &str, picks: &[(&str, &str)], lang: Language) -> Read {
        let read = |answers: &Answers| {
            at_once(read(file.as_bytes(), answers, &UnicodeTables, &Progress::default(), lang))
        };
        let mut last = read(&Answers::default());
        for (label, start) in picks {
            let menus = last.map_or_else(|it| it.refusal.questions, |it| it.1.questions);
            let options = &menus.iter().find(|it| it.label == *label).unwrap().options;
            last = read(&options.iter().find(|(text, _)| text.starts_with(start)).unwrap().1);
        }
        last
    }

    fn notes(file: &str, picks: &[(&str, &str)]) -> Vec<String> {
        let told = |it: Record| format!("{} {}", format_instant(Instant(it.occurred_at)), it.text);
        let (notes, _) = picked(file, picks, English).map_err(|it| it.refusal).unwrap();
        notes.into_iter().map(told).collect()
    }

    #[test]
    fn picking_columns_opens_a_table_whatever_its_headers() {
        for (file, text, date) in [
            ("When,What\n2024-03-01,Tea", "What (Tea)", "When (2024-03-01)"),
            ("내 일기\n\n작성일;한 일\n2024. 3. 1.;Tea", "한 일", "작성일"),
            ("2024-03-01\tTea", "2 (Tea)", "1 ("),
            (r#"{"items": [{"ts": "2024-03-01", "memo": "Tea"}]}"#, "memo", "ts"),
            ("date,messages\n2024-03-01,Tea", "messages", "date"),
            ("date,timestamp,body,note\n2020-01-01,2024-03-01,x,Tea", "note", "timestamp"),
            ("date,due,text,title\n2020-01-01,2024-03-01,x,Tea", "title", "due"),
        ] {
            assert_eq!(
                notes(file, &[("Text", text), ("Date", date)]),
                ["2024-03-01 Tea"],
                "{file}"
            );
        }
    }

    #[test]
    fn rows_without_dates_keep_their_order_if_the_reader_says_so() {
        let (file, no_dates) = ("id,note\n1,Tea\n2,Milk", [("Date", "(none")]);
        assert!(picked(file, &[], English).is_err());
        assert_eq!(notes(file, &no_dates), ["1970-01-01 Tea", "1970-01-02 Milk"]);
        let (_, account) = picked(file, &no_dates, English).ok().unwrap();
        assert!(account.summary.ends_with("1 Jan 1970. Columns not used: id."));
        assert_eq!(account.questions[1].chosen, 3);
    }

    #[test]
    fn rivals_for_a_field_that_is_not_needed_can_both_be_left_out() {
        let file = "date,text,user,role\n2024-03-01,Tea,Mina,admin";
        let author = &picked(file, &[], English).err().unwrap().refusal.questions[3];
        assert_eq!(author.options[author.chosen].0, "Choose…");
        assert_eq!(notes(file, &[("Author", "(none)")]), ["2024-03-01 Tea"]);
    }

    #[test]
    fn a_refusal_names_fields_by_their_labels() {
        for (file, english, korean) in [
            ("a,b\n1,2", "no column is named Text or Date.", "내용, 날짜 열을"),
            ("date,text\nsoon,a", "Date “soon” is not a date.", "날짜 “soon”"),
            ("date,text\n,a", "Date is empty.", "날짜 칸이"),
            ("date,일시,text\n2024-03-01,,a", "could be the Date column.", "날짜 열인지"),
            (r#"[{"date": [], "text": "a"}]"#, "Date holds a list", "날짜 칸에"),
        ] {
            for (lang, expected) in Language::ALL.into_iter().zip([english, korean]) {
                let told = picked(file, &[], lang).err().unwrap().refusal.messages.join(" ");
                assert!(told.contains(expected) && !told.contains('_'), "{told}");
            }
        }
    }

    #[test]
    fn the_label_by_which_a_column_is_asked_for_is_a_header_that_is_accepted() {
        for (schema, lang) in [Schema::NOTES, Schema::FACTS]
            .into_iter()
            .flat_map(|it| Language::ALL.map(|lang| (it, lang)))
        {
            for &field in schema.fields {
                let label = spelling::field(field, lang);
                let table = Table::single(schema, &[(label, "x")], &UnicodeTables);
                assert_eq!(Columns::default().find(&table, field), Ok(Some(0)), "{label}");
            }
        }
    }
}
