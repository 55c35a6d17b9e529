//! Choosing an example, opening the reader's own notes, and saving. A refused file changes nothing.

use leptos::prelude::*;
use palimpsest_chats::{Records, Unreadable, read_records_gradually};
use palimpsest_formats::{Cause, DateOrder, Progress, Reading};
use palimpsest_recall::Store;
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{
    BrowserUnicode, TextFile, alert, button, describe_notice, describe_problems, download,
    file_button, fresh, in_slices, next_task, note, reading_bar, segmented, tr, zone_question,
};

use crate::scenario::{self, Origin, Scene};
use crate::state::Recall;
use crate::{exports, saving};

/// How much text is indexed before the page gets a turn.
const SLICE_BYTES: usize = 60_000;

#[derive(Clone)]
enum Report {
    Reading(String),
    Told(String),
    Refused { messages: Vec<String>, open_question: Option<Cause> },
}

#[derive(Clone, Copy)]
struct Opening {
    recall: Recall,
    report: RwSignal<Option<Report>>,
    percent: RwSignal<usize>,
    file: TextFile,
    /// The reader's answers about that file so far.
    reading: StoredValue<Reading>,
    /// Counts choices, so that a slow file can tell that it was overtaken.
    turn: StoredValue<u32>,
    lang: Language,
}

pub fn view(recall: Recall, lang: Language) -> Vec<AnyView> {
    let opening = Opening {
        recall,
        report: RwSignal::new(None),
        percent: RwSignal::new(0),
        file: TextFile::default(),
        reading: StoredValue::default(),
        turn: StoredValue::new(0),
        lang,
    };
    let names = lang.pick(["Team decisions", "Korean diary"], ["팀의 결정", "일기"]);
    let examples = segmented(
        lang.pick("Example", "예제"),
        (0..).map(Some).zip(names.map(String::from)),
        recall.preset.into(),
        move |at: Option<usize>| {
            opening.begin(None);
            recall.show(Origin::Preset(at.unwrap_or_default()));
        },
    );
    let open =
        file_button(lang.pick("Open your own notes…", "내 메모 열기…"), move |file| {
            opening.file.open(file);
            opening.start(|reading| *reading = Reading::default());
        });
    let save = button(lang.pick("Save JSON", "JSON 저장"), "quiet", true, move || {
        let json = saving::whole(&recall.notes.read_untracked(), &recall.ask.read_untracked());
        download("recall.json", "application/json", json.as_bytes());
    });
    let encoding = opening.file.encoding_picker(lang, move || opening.start(|_| ()));
    vec![
        view! { <div class="row wide">{examples}<div class="row">{open}{save}</div></div> }
            .into_any(),
        view! { <div class="report" role="status">{fresh(move || opening.told())}</div> }
            .into_any(),
        view! { <div hidden=move || opening.report.read().is_none()>{encoding}</div> }.into_any(),
    ]
}

impl Opening {
    fn begin(self, report: Option<Report>) -> u32 {
        self.report.set(report);
        self.turn.update_value(|turn| *turn += 1);
        self.turn.get_value()
    }

    fn start(self, answer: impl FnOnce(&mut Reading)) {
        self.reading.update_value(answer);
        let (file, reading, lang) = (self.file, self.reading.get_value(), self.lang);
        let name = shorten(&file.name(), 80);
        let turn =
            self.begin(Some(Report::Reading(tr!(lang, "Reading {name}…", "{name} 읽는 중…"))));
        let goes_on = move |percent| {
            let is_wanted = self.turn.try_get_value() == Some(turn);
            if is_wanted {
                self.percent.set(percent);
            }
            is_wanted
        };
        self.percent.set(0);
        wasm_bindgen_futures::spawn_local(async move {
            let read = read(file, reading, &goes_on, lang).await;
            if let Some(read) = read.transpose().filter(|_| goes_on(100)) {
                self.report.set(Some(read.map_or_else(
                    |refusal| refusal,
                    |(mut scene, remarks)| {
                        (scene.notes.example, scene.notes.is_private) = (None, true);
                        let count = scene.notes.store.records().count();
                        self.recall.show(Origin::Own(scene.into()));
                        Report::Told(tr!(
                            lang,
                            "Notes opened from {name}: {count}. {remarks}",
                            "{name}에서 메모 {count}개를 열었습니다. {remarks}"
                        ))
                    },
                )));
            }
        });
    }

    fn told(self) -> AnyView {
        let lang = self.lang;
        match self.report.get() {
            None => note(lang.pick(
                "CSV or JSON Lines with a text and a date column, or a ChatGPT or Claude export. The file stays on your device.",
                "내용(text)과 날짜(date) 열이 있는 CSV나 JSON Lines, 또는 ChatGPT·Claude에서 내보낸 파일을 열 수 있습니다. 파일은 이 기기를 떠나지 않습니다.",
            )),
            Some(Report::Reading(text)) => reading_bar(&text, move || self.percent.get(), move || _ = self.begin(None), lang),
            Some(Report::Told(text)) => note(&text),
            Some(Report::Refused { messages, open_question }) => {
                view! { <div class="stack tight">{alert(messages)}{open_question.map(|cause| self.ask(&cause))}</div> }.into_any()
            }
        }
    }

    fn ask(self, cause: &Cause) -> AnyView {
        if let Cause::MixedZones { zoned, .. } = cause {
            return zone_question(
                zoned,
                move |zone| self.start(|it| it.zone = Some(zone)),
                self.lang,
            );
        }
        let names = self.lang.pick(
            ["Day first", "Month first", "Year first"],
            ["일이 먼저", "월이 먼저", "연도가 먼저"],
        );
        let choice = |(order, name)| {
            button(name, "", true, move || self.start(|it| it.date_order = Some(order)))
        };
        view! { <div class="row">{DateOrder::ALL.into_iter().zip(names).map(choice).collect_view()}</div> }.into_any()
    }
}

/// The notes, and what the reader should know of how they were read. `None` if `goes_on`, which is
/// told the percentage done, says no.
async fn read(
    file: TextFile,
    reading: Reading,
    goes_on: &dyn Fn(usize) -> bool,
    lang: Language,
) -> Result<Option<(Scene, String)>, Report> {
    let refuse = |message| Report::Refused { messages: vec![message], open_question: None };
    let bytes = file.read(lang).await.map_err(refuse)?;
    if scenario::is_scenario(&bytes) {
        return Ok(Some((scenario::read(&bytes, lang).map_err(refuse)?, String::new())));
    }
    let progress = Progress::default();
    let read = match exports::read(&bytes, &|percent| goes_on(percent / 2)).await {
        Some(records) => Some(Ok(records)),
        None => {
            let reader = read_records_gradually(&bytes, &reading, &BrowserUnicode, &progress);
            in_slices(reader, || goes_on(progress.percent() / 2)).await
        }
    };
    let Some(read) = read else { return Ok(None) };
    let Records { records, notices, undated } = read.map_err(|fault| Report::Refused {
        messages: describe(&fault, lang),
        open_question: open_question(fault),
    })?;
    let (mut store, mut indexed, count) = (Store::default(), 0, records.len());
    for (at, record) in records.into_iter().enumerate() {
        indexed += record.text.len();
        store.append(record).map_err(|error| refuse(error.to_string()))?;
        if indexed > SLICE_BYTES {
            indexed = 0;
            next_task().await;
            if !goes_on(50 + 50 * at / count) {
                return Ok(None);
            }
        }
    }
    let mut remarks = Vec::from_iter(notices.iter().map(|notice| describe_notice(notice, lang)));
    remarks.extend((undated > 0).then(|| {
        tr!(
            lang,
            "Conversations with no date, which take that of a neighbour: {undated}.",
            "날짜가 없어 이웃한 대화의 날짜를 따른 대화: {undated}개."
        )
    }));
    Ok(Some((Scene::of(store), remarks.join(" "))))
}

fn open_question(fault: Unreadable) -> Option<Cause> {
    let Unreadable::Table(problems) = fault else { return None };
    let mut causes = problems.into_iter().map(|problem| problem.cause);
    causes.find(|cause| matches!(cause, Cause::AmbiguousDate { .. } | Cause::MixedZones { .. }))
}

pub fn describe(fault: &Unreadable, lang: Language) -> Vec<String> {
    match fault {
        Unreadable::Table(problems) => describe_problems(problems, lang),
        Unreadable::Chats(problem) => {
            let (line, cause) =
                (problem.line, shorten(&lang.pick(problem.to_string(), problem.korean()), 400));
            vec![tr!(lang, "Line {line}: {cause}.", "{line}번째 줄: {cause}.")]
        }
    }
}
