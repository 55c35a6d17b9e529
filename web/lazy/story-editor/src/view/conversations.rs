use leptos::prelude::*;
use palimpsest_agent::{Story, Turn};
use palimpsest_text::Language;
use palimpsest_ui::Button;
use palimpsest_words::t;

use super::fields::{Fault, Line, Lines, Tools};
use crate::check::Place;
use crate::draft::{Draft, blank_conversation};

#[component]
pub fn Conversations(draft: Draft, lang: Language) -> impl IntoView {
    let add = move || draft.change(|it| it.conversations.push(blank_conversation()));
    view! {
        <section class="stack tight">
            <h3 class="chapter">{t!(lang, conversations.all)}</h3>
            <p class="note">{t!(lang, conversations.about)}</p>
            <For each=move || 0..draft.story.read().conversations.len() key=|at| *at children=move |at| view! { <Card draft at lang /> } />
            <Fault draft place=Place::Conversations lang />
            <div><Button label=t!(lang, conversations.add) on_press=add /></div>
        </section>
    }
}

#[component]
fn Card(draft: Draft, at: usize, lang: Language) -> impl IntoView {
    let name = t!(lang, conversations.one, number = at + 1);
    let count = move || draft.story.read().conversations.get(at).map_or(0, |it| it.turns.len());
    let add = move || {
        draft.change(|it| {
            let turns = &mut it.conversations[at].turns;
            turns.push(turn(!matches!(turns.last(), Some(Turn::User(_))), String::new()));
        });
    };
    view! {
        <div class="stack tight card" role="group" aria-label=name.clone()>
            <div class="tools"><strong>{name.clone()}</strong><Tools draft name=name.clone() at list=|it: &mut Story| &mut it.conversations lang /></div>
            <Line
                label=t!(lang, conversations.when)
                placeholder=t!(lang, conversations.when_example)
                value=draft.text(move |it| Some(it.conversations.get(at)?.when.clone()))
                on_type=move |text| draft.type_in(|it| it.conversations[at].when = text)
            />
            <For each=move || 0..count() key=|turn| *turn children=move |turn| view! { <Row draft conversation=at at=turn lang /> } />
            <Fault draft place=Place::Conversation(at) lang />
            <div><Button label=t!(lang, conversations.add_turn) class="quiet" on_press=add /></div>
        </div>
    }
}

#[component]
fn Row(draft: Draft, conversation: usize, at: usize, lang: Language) -> impl IntoView {
    let now = move |story: &Story| story.conversations.get(conversation)?.turns.get(at).cloned();
    let is_user = move || matches!(now(&draft.story.read()), Some(Turn::User(_)));
    let text = draft.text(move |it| Some(now(it)?.text().to_owned()));
    let put = move |story: &mut Story, turn| story.conversations[conversation].turns[at] = turn;
    let choose = move |event| {
        let next = turn(event_target_value(&event) == "user", text.get_untracked());
        draft.change(|it| put(it, next));
    };
    let on_type = move |text| {
        let next = turn(untrack(is_user), text);
        draft.type_in(|it| put(it, next));
    };
    let name = t!(lang, conversations.turn, number = at + 1);
    view! {
        <div class="stack turn">
            <div class="tools">
                <select aria-label=t!(lang, conversations.speaker, number = at + 1) on:change=choose>
                    <option value="user" prop:selected=is_user>{t!(lang, conversations.user)}</option>
                    <option value="assistant" prop:selected=move || !is_user()>{t!(lang, conversations.assistant)}</option>
                </select>
                <Tools draft name=name.clone() at list=move |it: &mut Story| &mut it.conversations[conversation].turns lang />
            </div>
            <Lines label=name.clone() placeholder=t!(lang, conversations.turn_example) value=text on_type />
        </div>
    }
}

fn turn(is_user: bool, text: String) -> Turn {
    if is_user { Turn::User(text) } else { Turn::Assistant(text) }
}
