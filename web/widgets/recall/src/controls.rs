//! The question, and the settings that are folded away.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use palimpsest_formats::{Field, Unicode, format_instant, parse_instant};
use palimpsest_text::Language;
use palimpsest_ui::{BrowserUnicode, button, fold, fresh, input, live, note};

use crate::scenario::MOST_HITS;
use crate::state::{Ask, Day, Recall};

pub fn question(recall: Recall, lang: Language) -> Vec<AnyView> {
    let set_query = move |text: String| recall.ask.update(|ask| ask.query = text);
    let query = Signal::derive(move || {
        recall.ask.try_read().map(|ask| ask.query.clone()).unwrap_or_default()
    });
    let typed = move |text: String| set_query(BrowserUnicode.nfc(&text));
    let as_of = date_field(
        recall,
        lang.pick("As of", "기준일"),
        |ask| Some(ask.as_of),
        |ask, day| ask.as_of = day.unwrap_or(ask.as_of),
    );
    let reset = button(
        lang.pick("Reset", "처음으로"),
        "quiet",
        Signal::derive(move || recall.is_edited()),
        move || recall.reset(),
    );
    let suggested = Memo::new(move |_| recall.notes.read().suggestions.clone());
    let suggestion = move |text: String| {
        button(&text.clone(), "suggestion", true, move || set_query(text.clone()))
    };
    vec![
        view! { <div class="row question">{input(lang.pick("Question", "질문"), "search", query, Box::new(typed))}{as_of}{reset}</div> }.into_any(),
        view! { <div class="row suggestions">{fresh(move || suggested.get().into_iter().map(suggestion).collect_view().into_any())}</div> }.into_any(),
    ]
}

pub fn more(recall: Recall, lang: Language) -> AnyView {
    fold(
        lang.pick("Results and system time", "결과 수와 시스템 시간"),
        RwSignal::new(false),
        move || {
            let hits = slider(
                recall,
                lang.pick("Results", "결과 수"),
                1..=MOST_HITS,
                Box::new(|ask| &mut ask.k),
            );
            let recent = slider(
                recall,
                lang.pick("Places for the newest", "최신 메모에 줄 자리"),
                0..=MOST_HITS,
                Box::new(|ask| &mut ask.recent),
            );
            let known = date_field(
                recall,
                lang.pick("Recorded by", "이날까지 기록된 것만"),
                |ask| ask.known,
                |ask, day| ask.known = day,
            );
            let about = lang.pick(
            "Mem++ gives 24 results, and the last 3 places to the newest matches. “Recorded by” hides what was written down later, whenever it happened.",
            "Mem++는 결과 24개 가운데 마지막 3자리를 최신 메모에 줍니다. 기록일을 정하면, 언제 일어난 일이든 그 뒤에 적은 메모는 가립니다.",
        );
            view! { <div class="stack tight"><div class="row wide">{hits}{recent}{known}</div>{note(about)}</div> }.into_any()
        },
    )
}

pub type Setting = Box<dyn Fn(&mut Ask) -> &mut u8 + Send + Sync>;

/// For whole numbers, which the shared slider would format as floats at a cost of kilobytes.
pub fn slider(
    recall: Recall,
    label: &'static str,
    range: RangeInclusive<u8>,
    setting: Setting,
) -> AnyView {
    let setting = StoredValue::new(setting);
    let value = Memo::new(move |_| setting.read_value()(&mut recall.ask.get()).to_string());
    let on_input = move |event| {
        if let Ok(number) = event_target_value(&event).parse() {
            recall.ask.update(|ask| *setting.read_value()(ask) = number);
        }
    };
    view! {
        <label class="field slider">
            <span class="label">{label}<b aria-hidden="true">{live(move || value.get())}</b></span>
            <input type="range" min=range.start().to_string() max=range.end().to_string() prop:value=value on:input=on_input />
        </label>
    }
    .into_any()
}

fn date_field(
    recall: Recall,
    label: &str,
    get: fn(&Ask) -> Option<Day>,
    set: fn(&mut Ask, Option<Day>),
) -> AnyView {
    // Only a change is written back, or a date that is half typed would be wiped.
    let day = Memo::new(move |_| {
        get(&recall.ask.read()).map(|day| format_instant(day.start())).unwrap_or_default()
    });
    let typed = move |text: String| {
        let day =
            parse_instant(Field::OccurredAt, &text, None).ok().map(|instant| Day::of(instant.0));
        recall.ask.update(|ask| set(ask, day));
    };
    input(label, "date", day.into(), Box::new(typed))
}
