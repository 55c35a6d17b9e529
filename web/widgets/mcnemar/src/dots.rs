//! The four kinds of question, each a count that can be typed and a dot for each question.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{input, live, tr};

use super::Pairs;

const MOST_DOTS: u32 = 150;
const KINDS: [&str; 4] = ["both", "first", "second", "neither"];

pub fn view(pairs: Pairs, lang: Language) -> AnyView {
    let counts = Memo::new(move |_| pairs.counts().unwrap_or_default());
    let per_dot = move || counts.get().into_iter().max().unwrap_or(0).div_ceil(MOST_DOTS).max(1);
    let cell = |at: usize| {
        let title = move || {
            let [first, second] = pairs.names(lang);
            match at {
                0 => tr!(lang, "Both right", "둘 다 맞힘"),
                1 => tr!(lang, "Only “{first}”", "“{first}”만 맞힘"),
                2 => tr!(lang, "Only “{second}”", "“{second}”만 맞힘"),
                _ => tr!(lang, "Neither", "둘 다 틀림"),
            }
        };
        let label = lang.pick(
            ["Both right", "Only the first right", "Only the second right", "Neither right"],
            ["둘 다 맞힌 수", "첫째만 맞힌 수", "둘째만 맞힌 수", "둘 다 틀린 수"],
        );
        let value = Signal::derive(move || pairs.typed.read()[at].clone());
        let dots = move || {
            (0..counts.get()[at].div_ceil(per_dot())).map(|_| view! { <i></i> }).collect_view()
        };
        view! {
            <div class=format!("cell {}", KINDS[at])>
                <p class="kind" aria-hidden="true">{live(title)}</p>
                {input(label[at], "text", value, Box::new(move |text| pairs.typed.write()[at] = text))}
                <div class="dots" aria-hidden="true">{live(dots)}</div>
            </div>
        }
        .into_any()
    };
    let caption = move || {
        let scale = match per_dot() {
            1 => tr!(lang, "A dot is a question.", "점 하나가 질문 하나입니다."),
            count => tr!(
                lang,
                "A dot is up to {count} questions.",
                "점 하나가 질문 최대 {count}개입니다."
            ),
        };
        tr!(
            lang,
            "{scale} Only the coloured ones are evidence: on the rest, the two agree.",
            "{scale} 색이 있는 점만 증거가 됩니다. 나머지는 두 조건의 결과가 같습니다.",
        )
    };
    view! {
        <figure class="stack tight" data-figure="">
            <div class="cells">{Vec::from_iter((0..4).map(cell))}</div>
            <figcaption class="note">{live(caption)}</figcaption>
        </figure>
    }
    .into_any()
}
