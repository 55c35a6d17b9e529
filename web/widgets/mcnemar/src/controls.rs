//! Choosing a reported comparison, or opening two runs.

use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_text::Language;
use palimpsest_ui::{TextFile, alert, button, file_button, live, note, section, select, tr};

use super::Pairs;
use super::reported::{Publisher, REPORTED};
use super::runs::{Fault, Run, pair};
use super::table::Table;

pub fn comparisons(pairs: Pairs, lang: Language) -> Vec<AnyView> {
    let labels = |by: Publisher| {
        REPORTED.iter().filter(|row| row.by == by).map(|row| row.label.get(lang).clone()).collect()
    };
    let groups = vec![
        (tr!(lang, "Reported by Supersede", "Supersede의 보고"), labels(Publisher::Paper)),
        (
            tr!(lang, "Reported by Core.Today", "코어닷투데이의 보고"),
            labels(Publisher::Replication),
        ),
        (String::new(), vec![tr!(lang, "Your own counts", "내가 넣은 값")]),
    ];
    let chosen = Signal::derive(move || pairs.reported().unwrap_or(REPORTED.len()));
    let choose = move |at: usize| {
        if at < REPORTED.len() {
            pairs.show_reported(at)
        } else {
            pairs.show(Table::default(), None)
        }
    };
    let reset = move || {
        let (table, reported) = pairs.opened.get_untracked();
        pairs.show(table, reported);
    };
    vec![
        select(lang.pick("Comparison", "비교"), groups, chosen, choose),
        button(
            lang.pick("Reset", "처음으로"),
            "quiet",
            Signal::derive(move || pairs.is_edited()),
            reset,
        ),
    ]
}

pub fn own_runs(pairs: Pairs, lang: Language) -> AnyView {
    let picker = |at: usize| {
        let file = TextFile::default();
        let read = move || {
            spawn_local(async move {
                let run = Run::read(file.name(), file.read(lang).await);
                // The widget may have left the page while the file was read.
                if pairs.runs.try_update(|runs| runs[at] = Some(run)).is_some()
                    && let Ok(Some(table)) = untrack(|| paired(pairs))
                {
                    pairs.show(table, None);
                }
            });
        };
        let open = move |picked| {
            file.open(picked);
            read();
        };
        let name = move || pairs.runs.read()[at].iter().flatten().map(|run| note(&run.file)).next();
        let text = lang.pick(
            ["Open the first run", "Open the second run"],
            ["첫째 실행 열기", "둘째 실행 열기"],
        );
        view! { <div class="row run">{file_button(text[at], open)}{live(name)}{file.encoding_picker(lang, read)}</div> }.into_any()
    };
    let faults = move || {
        paired(pairs).err().map(|faults| alert(faults.iter().map(|it| it.message(lang)).collect()))
    };
    let hint = lang.pick(
        "Each file is the output of “palimpsest eval --json”. They are paired by question_id, and stay on your machine.",
        "“palimpsest eval --json”이 출력한 파일 두 개를 question_id로 짝짓습니다. 파일은 이 기기를 떠나지 않습니다.",
    );
    let pickers = view! { <div class="row wide">{picker(0)}{picker(1)}</div> }.into_any();
    section(
        lang.pick("Compare two runs of your own", "내 실행 두 개 비교하기"),
        vec![note(hint), pickers, live(faults)],
    )
}

/// `None` until both runs are open.
fn paired(pairs: Pairs) -> Result<Option<Table>, Vec<Fault>> {
    match &*pairs.runs.read() {
        [Some(Ok(first)), Some(Ok(second))] => pair(first, second).map(Some),
        runs => {
            let faults =
                Vec::from_iter(runs.iter().flatten().filter_map(|run| run.as_ref().err()).cloned());
            if faults.is_empty() { Ok(None) } else { Err(faults) }
        }
    }
}
