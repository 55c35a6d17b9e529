//! The notes after one conversation: what was added, what was dropped, and what the budget cut off.

use leptos::html::Textarea;
use leptos::prelude::*;
use palimpsest_agent::Purpose;
use palimpsest_policies::Run;
use palimpsest_text::Language;
use palimpsest_ui::{button, fresh, live, note, section, tr};

use crate::state::Scribe;
use crate::{running, words};

/// Comparing longer notes word by word would take too long.
const MOST_COMPARED: usize = 8000;

pub fn view(scribe: Scribe, side: usize, chat: usize, lang: Language) -> AnyView {
    let (run, is_editing) = (scribe.runs[side], RwSignal::new(false));
    let title = match scribe.compares.get() {
        true => words::policy(run.read().settings.policy, lang),
        false => lang.pick("The notes after it", "이 대화 뒤의 메모"),
    };
    if let Some(instead) = words::instead_of_notes(run.read().settings.policy, lang) {
        return section(title, vec![note(instead)]);
    }
    let can_edit = Signal::derive(move || run.read().steps_through(chat).is_some());
    let body = fresh(move || {
        match is_editing.get() {
        true => untrack(|| editor(scribe, side, chat, is_editing, lang)),
        false => view! {
            {live(move || pad(scribe, side, chat, lang))}
            <div data-part="controls">{button(lang.pick("Edit the notes", "메모 고치기"), "quiet", can_edit, move || is_editing.set(true))}</div>
        }
        .into_any(),
    }
    });
    section(title, vec![body])
}

fn pad(scribe: Scribe, side: usize, chat: usize, lang: Language) -> AnyView {
    let run = scribe.runs[side].read();
    let streamed = scribe.stream.get().filter(|(at, purpose, _)| {
        scribe.model.is_busy.get()
            && *at == side
            && matches!(purpose, Purpose::Notes { chat: now, .. } if *now == chat)
    });
    let whole = run.steps_through(chat).map(|steps| &run.steps[steps - 1]);
    let reply = whole.map(|step| step.edit.as_ref().unwrap_or(&step.reply.text));
    let played = scribe
        .playback
        .get()
        .zip(reply)
        .filter(|(shown, reply)| *shown < reply.chars().count())
        .map(|(shown, reply)| reply.chars().take(shown).collect());
    let growing: Option<String> = streamed.map(|stream| stream.2).or(played);
    let Some(text) = growing.as_ref().or(reply) else {
        return view! { <p class="pad empty">{lang.pick("Not read yet.", "아직 읽지 않았습니다.")}</p> }.into_any();
    };
    let (kept, tail) = run.settings.cut(text);
    let before = if growing.is_some() { kept } else { before(&run, chat) };
    let (used, budget, cut) = (kept.chars().count(), run.settings.budget, tail.chars().count());
    let parts = run.steps.iter().filter(|step| step.chat == chat).count();
    let remarks = [
        Some(tr!(lang, "{used} of {budget} characters", "{budget}자 중 {used}자")),
        run.settings.policy.profile().is_ledger().then(|| {
            tr!(
                lang,
                "the digit is a line’s weight, and the lightest is evicted first",
                "앞의 숫자는 줄의 무게이고, 가벼운 줄부터 밀려납니다"
            )
        }),
        (cut > 0).then(|| tr!(lang, "{cut} cut off", "{cut}자 잘림")),
        (parts > 1).then(|| tr!(lang, "read in {parts} parts", "{parts}번에 나눠 읽음")),
        whole.and_then(|step| step.edit.as_ref()).map(|_| tr!(lang, "edited by you", "직접 고침")),
    ];
    view! {
        <p class="pad" class:growing=growing.is_some()>{changes(before, kept, run.settings.policy.profile().is_ledger())}{(cut > 0).then(|| view! { <span class="tail">{tail.to_owned()}</span> })}</p>
        {note(&Vec::from_iter(remarks.into_iter().flatten()).join(" · "))}
    }
    .into_any()
}

fn before(run: &Run, chat: usize) -> &str {
    run.notes(chat.checked_sub(1).and_then(|earlier| run.steps_through(earlier)).unwrap_or(0)).0
}

fn changes(before: &str, after: &str, by_line: bool) -> Vec<AnyView> {
    if before == after || before.len() + after.len() > MOST_COMPARED {
        return vec![after.to_owned().into_any()];
    }
    let [old, new] = [before, after].map(|text| {
        Vec::from_iter(text.split_inclusive(|c: char| c == '\n' || !by_line && c.is_whitespace()))
    });
    let [bare_old, bare_new] =
        [&old, &new].map(|words| Vec::from_iter(words.iter().map(|word| word.trim_end())));
    let (mut old, mut new, mut runs) =
        (old.into_iter(), new.into_iter(), Vec::<(char, String)>::new());
    for change in diff::slice(&bare_old, &bare_new) {
        let (kind, word) = match change {
            diff::Result::Left(_) => ('-', old.next()),
            diff::Result::Right(_) => ('+', new.next()),
            diff::Result::Both(..) => ('=', old.next().and(new.next())),
        };
        // A last line has no break of its own.
        let word = word
            .map(|word| if by_line { format!("{}\n", word.trim_end()) } else { word.to_owned() });
        match runs.last_mut() {
            Some((same, text)) if *same == kind => text.extend(word),
            _ => runs.push((kind, String::from_iter(word))),
        }
    }
    let piece = |(kind, text): (char, String)| match kind {
        '-' => view! { <del>{text}</del> }.into_any(),
        '+' => view! { <ins>{text}</ins> }.into_any(),
        _ => text.into_any(),
    };
    runs.into_iter().map(piece).collect()
}

fn editor(
    scribe: Scribe,
    side: usize,
    chat: usize,
    is_editing: RwSignal<bool>,
    lang: Language,
) -> AnyView {
    let run = scribe.runs[side];
    let (steps, budget) = (run.read().steps_through(chat).unwrap_or(1), run.read().settings.budget);
    let (text, node) =
        (RwSignal::new(run.read().notes(steps).0.to_owned()), NodeRef::<Textarea>::new());
    node.on_load(move |field| field.set_value(&text.get_untracked()));
    let used = move || text.read().trim().chars().count();
    let save = move || {
        scribe.halt();
        run.update(|run| _ = run.edit(steps - 1, &text.get_untracked()));
        is_editing.set(false);
        if untrack(|| scribe.model.is_ready()) {
            running::start(scribe, lang);
        }
    };
    let count = move || {
        let used = used();
        note(&tr!(
            lang,
            "{used} of {budget} characters. All that follows will be run again.",
            "{budget}자 중 {used}자. 이 뒤는 다시 돌리게 됩니다."
        ))
    };
    view! {
        <textarea class="pad" rows="6" node_ref=node aria-label=lang.pick("Notes", "메모") aria-invalid=move || (used() > budget).to_string() on:input=move |event| text.set(event_target_value(&event))></textarea>
        {live(count)}
        <div class="row">
            {button(lang.pick("Go on from these", "이 메모로 이어 가기"), "primary", Signal::derive(move || used() <= budget), save)}
            {button(lang.pick("Cancel", "취소"), "quiet", true, move || is_editing.set(false))}
        </div>
    }
    .into_any()
}
