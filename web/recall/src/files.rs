//! Choosing an example, opening the reader's own notes, and saving. A refused file changes nothing.

use leptos::prelude::*;
use palimpsest_chats::{Records, Unreadable, read_records_gradually};
use palimpsest_formats::{Cause, DateOrder, Progress, Reading};
use palimpsest_recall::Store;
use palimpsest_ui::words::shorten;
use palimpsest_ui::{
    BrowserUnicode, Lang, alert, button, describe_notice, describe_problems, download, file_button,
    fresh, in_slices, next_task, note, read_file, reading_bar, segmented, tr,
};
use web_sys::File;

use crate::scenario::{self, Origin, Scene};
use crate::state::Recall;
use crate::{exports, saving};

/// How much text is indexed before the page gets a turn.
const SLICE_BYTES: usize = 60_000;

#[derive(Clone)]
enum Report {
    Reading(String),
    Told(String),
    Refused { messages: Vec<String>, needs_date_order: bool },
}

#[derive(Clone, Copy)]
struct Opening {
    recall: Recall,
    report: RwSignal<Option<Report>>,
    percent: RwSignal<usize>,
    file: StoredValue<Option<File>, LocalStorage>,
    /// Counts choices, so that a slow file can tell that it was overtaken.
    turn: StoredValue<u32>,
    lang: Lang,
}

pub fn view(recall: Recall, lang: Lang) -> Vec<AnyView> {
    let opening = Opening {
        recall,
        report: RwSignal::new(None),
        percent: RwSignal::new(0),
        file: StoredValue::new_local(None),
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
            opening.file.set_value(Some(file));
            opening.start(None);
        });
    let save = button(lang.pick("Save JSON", "JSON 저장"), "quiet", true, move || {
        let json = saving::whole(&recall.notes.read_untracked(), &recall.ask.read_untracked());
        download("recall.json", "application/json", json.as_bytes());
    });
    vec![
        view! { <div class="row wide">{examples}<div class="row">{open}{save}</div></div> }
            .into_any(),
        view! { <div class="report" role="status">{fresh(move || opening.told())}</div> }
            .into_any(),
    ]
}

impl Opening {
    fn begin(self, report: Option<Report>) -> u32 {
        self.report.set(report);
        self.turn.update_value(|turn| *turn += 1);
        self.turn.get_value()
    }

    fn start(self, date_order: Option<DateOrder>) {
        let (Some(file), lang) = (self.file.get_value(), self.lang) else { return };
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
            let read = read(file, date_order, &goes_on, lang).await;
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
            Some(Report::Refused { messages, needs_date_order }) => {
                let names = lang.pick(["Day first", "Month first", "Year first"], ["일이 먼저", "월이 먼저", "연도가 먼저"]);
                let choice = |(order, name)| button(name, "", true, move || self.start(Some(order)));
                let choices = DateOrder::ALL.into_iter().zip(names).filter(|_| needs_date_order);
                view! { <div class="stack tight">{alert(messages)}<div class="row">{choices.map(choice).collect_view()}</div></div> }.into_any()
            }
        }
    }
}

/// The notes, and what the reader should know of how they were read. `None` if `goes_on`, which is
/// told the percentage done, says no.
async fn read(
    file: File,
    date_order: Option<DateOrder>,
    goes_on: &dyn Fn(usize) -> bool,
    lang: Lang,
) -> Result<Option<(Scene, String)>, Report> {
    let refuse = |message| Report::Refused { messages: vec![message], needs_date_order: false };
    let bytes = read_file(file).await.map_err(refuse)?;
    if scenario::is_scenario(&bytes) {
        return Ok(Some((scenario::read(&bytes, lang).map_err(refuse)?, String::new())));
    }
    let (reading, progress) = (Reading { date_order, ..Reading::default() }, Progress::default());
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
        needs_date_order: matches!(&fault, Unreadable::Table(problems)
            if problems.iter().any(|problem| matches!(problem.cause, Cause::AmbiguousDate { .. }))),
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
            "Conversations left out for want of a date: {undated}.",
            "날짜가 없어 뺀 대화: {undated}개."
        )
    }));
    Ok(Some((Scene::of(store), remarks.join(" "))))
}

pub fn describe(fault: &Unreadable, lang: Lang) -> Vec<String> {
    match fault {
        Unreadable::Table(problems) => describe_problems(problems, lang),
        Unreadable::Chats(problem) => {
            let (line, cause) =
                (problem.line, shorten(&lang.pick(problem.to_string(), problem.korean()), 400));
            vec![tr!(lang, "Line {line}: {cause}.", "{line}번째 줄: {cause}.")]
        }
    }
}
