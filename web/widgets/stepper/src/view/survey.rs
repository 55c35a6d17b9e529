//! The count of orders that go wrong, as it grows.

use js_sys::Date;
use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::Script;
use palimpsest_schedule_view::{Playing, words};
use palimpsest_text::Language;
use palimpsest_ui::{Button, DataTable, Keyed, Note, next_task};
use palimpsest_words::t;
use wasm_bindgen_futures::spawn_local;

use crate::survey::{Survey, Tally};

/// Short enough for the page to keep answering.
const SLICE_MS: f64 = 12.0;

#[component]
pub fn SurveyView(playing: Playing, lang: Language) -> impl IntoView {
    view! {
        <Keyed
            by=move || playing.rewound.with(|it| (it.written(lang), it.retries))
            children=move |(script, retries)| view! { <Counts playing script retries lang /> }
        />
    }
}

#[component]
fn Counts(playing: Playing, script: Script, retries: bool, lang: Language) -> impl IntoView {
    let survey = Survey::new(script, retries);
    let method = survey.method(lang);
    let survey = RwSignal::new(survey);
    spawn_local(count(survey));
    let header = t!(lang, survey.header).map(String::from).into();
    let rows = Isolation::ALL.map(|level| ("", row(playing, survey, level, lang))).into();
    let is_busy = move || (survey.try_with(Survey::is_done) == Some(false)).to_string();
    view! {
        <div class="stack tight survey" aria-busy=is_busy>
            <Note text=method />
            <DataTable label=t!(lang, survey.table) header rows />
        </div>
    }
}

/// A change of script disposes of the survey, which ends the work on it.
async fn count(survey: RwSignal<Survey>) {
    while survey.try_with_untracked(Survey::is_done) == Some(false) {
        next_task().await;
        let deadline = Date::now() + SLICE_MS;
        survey.try_update(|it| it.advance(|| Date::now() < deadline));
    }
}

fn row(
    playing: Playing,
    survey: RwSignal<Survey>,
    level: Isolation,
    lang: Language,
) -> Vec<AnyView> {
    let tally = move || survey.try_with(|it| it.levels[level as usize].clone()).unwrap_or_default();
    let share = move || {
        let Tally { wrong, tried, .. } = tally();
        t!(lang, survey.share, wrong, tried)
    };
    let width = move || format!("{}%", (100 * tally().wrong).div_ceil(tally().tried.max(1)));
    let show = move || {
        let Some(turns) = untrack(tally).example else { return };
        playing.edit(|it, lang| {
            it.isolation = level;
            it.reorder(turns, lang);
            it.go_to(usize::MAX, lang);
        });
    };
    let enabled = Signal::derive(move || tally().example.is_some());
    vec![
        words::level_heading(level, lang).into_any(),
        share.into_any(),
        view! { <div class="bar"><i style:width=width></i></div> }.into_any(),
        (move || tally().aborted).into_any(),
        view! { <Button label=t!(lang, survey.show) class="quiet" enabled on_press=show /> }
            .into_any(),
    ]
}
