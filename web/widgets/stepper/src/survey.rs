//! Runs every interleaving at every level, and counts those that go wrong.

use std::time::Duration;

use js_sys::Date;
use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Interleavings, MOST_TRIED, Run, Script, Session};
use palimpsest_schedule_view::Stepper;
use palimpsest_schedule_view::words;
use palimpsest_text::Language;
use palimpsest_ui::{button, data_table, fresh, live, note, tr};

const SEED: u64 = 1;
/// Short enough for the page to keep answering.
const SLICE_MS: f64 = 12.0;

#[derive(Clone, Default)]
struct Tally {
    wrong: usize,
    aborted: usize,
    example: Option<Vec<Session>>,
}

#[derive(Clone, Default)]
struct Progress {
    tried: usize,
    levels: [Tally; Isolation::ALL.len()],
}

pub fn view(stepper: Stepper, lang: Language) -> AnyView {
    // A change of script disposes of `progress`, which stops the work on the old one.
    fresh(move || {
        let script = stepper.written.get();
        let orders = Interleavings::new(&script, SEED);
        let (planned, method) = (orders.len(), method(&orders, lang));
        let progress = RwSignal::new(Progress::default());
        work(script, stepper.retries.get(), orders, progress);
        let tried = Signal::derive(move || {
            progress.try_with(|progress| progress.tried).unwrap_or_default()
        });
        let rows =
            (0..Isolation::ALL.len()).map(|at| ("", row(stepper, at, progress, tried, lang)));
        let header = lang.pick(
            ["Level", "Go wrong", "", "Abort someone", "Example"],
            ["수준", "잘못되는 순서", "", "중단이 생기는 순서", "예"],
        );
        view! {
            <div class="stack tight survey" aria-busy=move || (tried.get() < planned).to_string()>
                {note(&method)}
                {data_table(lang.pick("Orders that go wrong", "잘못되는 순서"), header.map(String::from).into(), rows.collect())}
            </div>
        }
        .into_any()
    })
}

fn method(orders: &Interleavings, lang: Language) -> String {
    let total = match orders.total {
        total if total < 1e15 => (total as u64).to_string(),
        _ => tr!(lang, "over 10¹⁵", "10¹⁵ 이상"),
    };
    if orders.is_sampled() {
        tr!(
            lang,
            "Sampled: these steps can be interleaved in {total} ways. Above {MOST_TRIED}, that many are drawn at random.",
            "표본 추출: 이 단계들을 섞는 방법의 수는 {total}입니다. {MOST_TRIED}가지를 넘으면 그만큼만 무작위로 뽑습니다.",
        )
    } else {
        tr!(
            lang,
            "Ways to interleave these steps: {total}. Every one is run at each level.",
            "이 단계들을 섞는 방법은 {total}가지입니다. 수준마다 빠짐없이 실행합니다."
        )
    }
}

fn work(script: Script, retries: bool, mut orders: Interleavings, progress: RwSignal<Progress>) {
    let slice = move || {
        let Some(mut done) = progress.try_get_untracked() else { return };
        let deadline = Date::now() + SLICE_MS;
        while Date::now() < deadline
            && let Some(turns) = orders.next()
        {
            done.tried += 1;
            for (level, tally) in Isolation::ALL.into_iter().zip(&mut done.levels) {
                let run = Run::new(script.with_turns(&turns), level).retrying(retries).finish();
                tally.aborted +=
                    usize::from(run.transactions().iter().any(|t| t.failure.is_some()));
                if !run.verdict().anomalies.is_empty() {
                    tally.wrong += 1;
                    tally.example.get_or_insert_with(|| turns.clone());
                }
            }
        }
        progress.set(done);
        if orders.len() > 0 {
            work(script, retries, orders, progress);
        }
    };
    set_timeout(slice, Duration::ZERO);
}

fn row(
    stepper: Stepper,
    at: usize,
    progress: RwSignal<Progress>,
    tried: Signal<usize>,
    lang: Language,
) -> Vec<AnyView> {
    let tally =
        move || progress.try_with(|progress| progress.levels[at].clone()).unwrap_or_default();
    let tried = move || tried.try_get().unwrap_or_default();
    let share = move || {
        let (wrong, tried) = (tally().wrong, tried());
        tr!(lang, "{wrong} of {tried}", "{tried}가지 중 {wrong}")
    };
    let width = move || format!("{}%", (100 * tally().wrong).div_ceil(tried().max(1)));
    let show = move || {
        untrack(tally).example.into_iter().for_each(|turns| stepper.reorder(turns));
        stepper.set(stepper.isolation, Isolation::ALL[at]);
        stepper.go_to(usize::MAX);
    };
    vec![
        words::level_heading(Isolation::ALL[at], lang).into_any(),
        live(share),
        view! { <div class="bar"><i style:width=width></i></div> }.into_any(),
        live(move || tally().aborted.to_string()),
        button(
            lang.pick("Show one", "하나 보기"),
            "quiet",
            Signal::derive(move || tally().example.is_some()),
            show,
        ),
    ]
}
