//! The grounds of the verdict, and how the same script ends at each level.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule::{Difference, Mismatch, Run, Script, Verdict};
use palimpsest_ui::{Lang, tr};

use crate::state::Stepper;
use crate::words;

const ORDERS_SHOWN: usize = 6;

pub fn view(stepper: Stepper, lang: Lang) -> AnyView {
    let script = stepper.script.get();
    let grounds = match stepper.run.read().verdict() {
        Verdict::NotSerial(mismatches) => {
            let lines = mismatches
                .iter()
                .take(ORDERS_SHOWN)
                .map(|m| view! { <li>{mismatch(m, &script, lang)}</li> });
            Some(view! {
                <section class="stack tight">
                    <h3>{lang.pick("Why no order fits", "어떤 순서도 맞지 않는 이유")}</h3>
                    <ul class="grounds">{lines.collect_view()}</ul>
                </section>
            })
        }
        Verdict::Serial(_) | Verdict::Undecided => None,
    };
    let level = |level: Isolation| {
        let (tone, text) = summary(&Run::new(script.clone(), level).finish(), lang);
        let is_shown = move || (stepper.isolation.get() == level).to_string();
        view! {
            <button type="button" aria-pressed=is_shown on:click=move |_| stepper.isolation.set(level)>
                {words::level(level, lang)}
                <span class=format!("chip {tone}")>{text}</span>
            </button>
        }
    };
    view! {
        {grounds}
        <section class="stack tight levels" data-part="details">
            <h3>{lang.pick("The same script at each level", "같은 스크립트를 수준별로")}</h3>
            {Isolation::ALL.map(level)}
        </section>
    }
    .into_any()
}

fn summary(run: &Run, lang: Lang) -> (&'static str, String) {
    let aborted = run.transactions().iter().find(|transaction| transaction.failure.is_some());
    match (run.verdict(), aborted.map(|transaction| transaction.session)) {
        (Verdict::NotSerial(_), _) => ("is-fault", tr!(lang, "✗ anomaly", "✗ 이상 현상")),
        (Verdict::Serial(_), Some(who)) => {
            ("is-current", tr!(lang, "✓ sound, {who} aborted", "✓ 온전함, {who} 중단"))
        }
        (Verdict::Serial(_), None) => ("is-current", tr!(lang, "✓ sound", "✓ 온전함")),
        (Verdict::Undecided, _) => ("is-neutral", tr!(lang, "not judged", "판정 없음")),
    }
}

fn mismatch(Mismatch { order, difference }: &Mismatch, script: &Script, lang: Lang) -> String {
    let order = words::order(order);
    match difference {
        Difference::Step { step, actual, serial } => {
            let who = script.steps()[*step].session;
            let [actual, serial] = [actual, serial].map(|outcome| words::outcome(outcome, lang));
            tr!(
                lang,
                "In the order {order}, {who} would have got {serial}, not {actual}.",
                "{order} 순서였다면 {who}의 결과는 {serial}입니다. 실제로는 {actual}입니다.",
            )
        }
        Difference::Table(table) => {
            let table = &script.tables()[*table].name;
            tr!(
                lang,
                "In the order {order}, the table {table} would end with other rows.",
                "{order} 순서였다면 {table} 테이블에 다른 행이 남습니다.",
            )
        }
    }
}
