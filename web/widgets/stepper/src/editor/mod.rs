//! The script as text, with its problems marked in place.

mod files;
mod help;

use leptos::html::Textarea;
use leptos::prelude::*;
use palimpsest_schedule::Problem;
use palimpsest_schedule_view::Stepper;
use palimpsest_schedule_view::words;
use palimpsest_text::Language;
use palimpsest_ui::{alert, effect, live, note};

pub fn view(stepper: Stepper, lang: Language) -> AnyView {
    let node = NodeRef::<Textarea>::new();
    let problems = move || stepper.edits().draft.map(|draft| draft.problems).unwrap_or_default();
    // Setting a field to the text that it has would still break off a Korean syllable.
    effect(move || {
        let text = stepper.text();
        node.get()
            .filter(|field| field.value() != text)
            .into_iter()
            .for_each(|field| field.set_value(&text));
    });
    let messages = move || {
        let listed = words::problems(&problems(), lang);
        let hint = lang.pick(
            "The picture shows the last script that could be run.",
            "그림은 마지막으로 실행할 수 있었던 스크립트를 보여 줍니다.",
        );
        (!listed.is_empty()).then(|| vec![alert(listed), note(hint)])
    };
    view! {
        <div class="stack tight">
            <div class="editor">
                <div class="sheet">
                    <div class="mirror" aria-hidden="true">{live(move || mirror(&stepper.text(), &problems()))}</div>
                    <textarea
                        node_ref=node
                        aria-label=lang.pick("Script", "스크립트")
                        aria-invalid=move || (!problems().is_empty()).to_string()
                        spellcheck="false"
                        autocapitalize="off"
                        on:input=move |event| stepper.type_over(event_target_value(&event))
                    ></textarea>
                </div>
            </div>
            {live(messages)}
            {files::view(stepper, lang)}
            {help::view(lang)}
        </div>
    }
    .into_any()
}

/// The same text, unseen behind the field. It numbers the lines and carries the marks.
fn mirror(text: &str, problems: &[Problem]) -> Vec<AnyView> {
    let mut start = 0;
    let line = |(line, number): (&str, usize)| {
        let (mut pieces, mut copied) = (Vec::new(), 0);
        let mut class = "line";
        for Problem { span, .. } in problems.iter().filter(|problem| problem.line == number) {
            let [from, to] = [span.start, span.end]
                .map(|byte| byte.saturating_sub(start).clamp(copied, line.len()));
            if let Some((before, fault)) = line.get(copied..from).zip(line.get(from..to)) {
                pieces.extend([
                    before.to_owned().into_any(),
                    view! { <mark>{fault.to_owned()}</mark> }.into_any(),
                ]);
                copied = to;
            }
            class = "line faulty";
        }
        pieces.push(line[copied..].to_owned().into_any());
        start += line.len() + 1;
        view! { <div class=class>{pieces}</div> }.into_any()
    };
    text.split('\n').zip(1..).map(line).collect()
}
