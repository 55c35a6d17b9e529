//! An episode from the generator, with each of its difficulty settings.

use leptos::prelude::*;
use palimpsest_agent::Difficulty;
use palimpsest_text::Language;
use palimpsest_ui::{alert, button, effect, live, select, switch, tr};
use wasm_bindgen_futures::spawn_local;

use super::take;
use crate::backstage;
use crate::state::Scribe;

const LENGTHS: [u32; 6] = [4, 6, 8, 12, 24, 48];

type Twist = fn(&mut Difficulty) -> &mut bool;

pub fn view(scribe: Scribe, lang: Language) -> AnyView {
    let difficulty = RwSignal::new(Difficulty {
        conversations: Some(8),
        values: Some(2),
        ..Difficulty::default()
    });
    let (seed, is_korean, refusal) =
        (RwSignal::new(1u32), RwSignal::new(false), RwSignal::new(None));
    let request = move || Some((seed.try_get()?, is_korean.try_get()?, difficulty.try_get()?));
    effect(move || {
        let asked = request();
        spawn_local(async move {
            let Some(asked) = asked else { return };
            let episode = backstage::generate(asked.clone(), lang).await;
            if untrack(request) == Some(asked) {
                refusal
                    .set(episode.and_then(|episode| take(scribe, &[episode], false, lang)).err());
            }
        });
    });
    let count = |label,
                 options: &'static [u32],
                 get: fn(&Difficulty) -> Option<u32>,
                 set: fn(&mut Difficulty, u32)| {
        let chosen = Signal::derive(move || {
            options.iter().position(|&option| Some(option) == get(&difficulty.read())).unwrap_or(0)
        });
        let menu = vec![(String::new(), options.iter().map(u32::to_string).collect())];
        select(label, menu, chosen, move |at| set(&mut difficulty.write(), options[at]))
    };
    let twists: [(&str, Twist); 7] = [
        (lang.pick("Updates in passing", "지나가듯 말한 변경"), |it| &mut it.in_passing),
        (lang.pick("Other people", "다른 사람 이야기"), |it| &mut it.other_people),
        (lang.pick("Dropped plans", "무산된 계획"), |it| &mut it.plans),
        (lang.pick("A, B, then A again", "A, B, 다시 A"), |it| &mut it.returns),
        (lang.pick("A retraction", "철회"), |it| &mut it.retractions),
        (lang.pick("Ask about the past", "과거를 묻기"), |it| &mut it.past),
        (lang.pick("Ask what was never said", "말한 적 없는 것 묻기"), |it| {
            &mut it.unanswerable
        }),
    ];
    let toggle = |(label, twist): (&str, Twist)| {
        switch(label, Signal::derive(move || *twist(&mut difficulty.get())), move |on| {
            *twist(&mut difficulty.write()) = on
        })
    };
    let another = move || {
        let number = seed.get();
        button(
            &tr!(lang, "Seed {number}: another", "시드 {number}: 다른 에피소드"),
            "",
            true,
            move || seed.set(number + 1),
        )
    };
    view! {
        <div class="stack tight panel">
            <div class="row wide settings">
                {count(lang.pick("Length", "대화 수"), &LENGTHS, |it| it.conversations, |it, count| it.conversations = Some(count))}
                {count(lang.pick("Facts that change", "바뀌는 사실 수"), &[1, 2, 3, 4, 5, 6, 7], |it| Some(it.facts), |it, count| it.facts = count)}
                {count(lang.pick("Values of each", "사실마다 값의 수"), &[2, 3, 4], |it| it.values, |it, count| it.values = Some(count))}
                {live(another)}
            </div>
            <div class="row">{twists.map(toggle)}{switch(lang.pick("In Korean", "한국어로"), is_korean, move |on| is_korean.set(on))}</div>
            {live(move || refusal.get().map(|why| alert(vec![why])))}
        </div>
    }
    .into_any()
}
