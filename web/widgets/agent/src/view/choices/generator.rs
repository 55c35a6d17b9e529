//! An episode from the generator, with each of its difficulty settings.

use leptos::prelude::*;
use palimpsest_agent::Difficulty;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Select, Switch};
use palimpsest_words::t;

use crate::importing;
use crate::scenario::Recipe;
use crate::state::Agent;
use crate::view::refusal::Refusal;

type Twist = fn(&mut Difficulty) -> &mut bool;
type Count = fn(&mut Difficulty) -> &mut u32;

#[component]
pub fn GeneratorForm(agent: Agent, lang: Language) -> impl IntoView {
    let change = move |change: &dyn Fn(&mut Recipe)| {
        let mut next = untrack(|| agent.recipe());
        change(&mut next);
        importing::generate(agent, next, lang);
    };
    let counts: [(&str, &[u32], Count); 3] = [
        (t!(lang, generator.length), &[4, 6, 8, 12, 24, 48], |it| {
            it.conversations.get_or_insert(8)
        }),
        (t!(lang, generator.facts), &[1, 2, 3, 4, 5, 6, 7], |it| &mut it.facts),
        (t!(lang, generator.values), &[2, 3, 4], |it| it.values.get_or_insert(2)),
    ];
    let menu = |(label, numbers, count): (&'static str, &'static [u32], Count)| {
        let chosen = Signal::derive(move || {
            let now = *count(&mut agent.recipe().difficulty);
            numbers.iter().position(|&number| number == now).unwrap_or(0)
        });
        let options = numbers.iter().map(u32::to_string).collect();
        let choose = move |at: usize| change(&|it| *count(&mut it.difficulty) = numbers[at]);
        view! { <Select label options chosen on_choose=choose /> }
    };
    let twists: [(&str, Twist); 7] = [
        (t!(lang, generator.in_passing), |it| &mut it.in_passing),
        (t!(lang, generator.other_people), |it| &mut it.other_people),
        (t!(lang, generator.plans), |it| &mut it.plans),
        (t!(lang, generator.returns), |it| &mut it.returns),
        (t!(lang, generator.retractions), |it| &mut it.retractions),
        (t!(lang, generator.past), |it| &mut it.past),
        (t!(lang, generator.unanswerable), |it| &mut it.unanswerable),
    ];
    let switch = |(label, twist): (&'static str, Twist)| {
        let is_on = Signal::derive(move || *twist(&mut agent.recipe().difficulty));
        view! { <Switch label is_on on_change=move |on| change(&|it| *twist(&mut it.difficulty) = on) /> }
    };
    let in_korean = move |on| {
        change(&|it| it.language = if on { Language::Korean } else { Language::English });
    };
    view! {
        <div class="stack tight panel">
            <div class="row wide settings">
                {counts.map(menu)}
                <Button
                    label=Signal::derive(move || t!(lang, generator.another, number = agent.recipe().seed))
                    on_press=move || change(&|it| it.seed += 1)
                />
            </div>
            <div class="row">
                {twists.map(switch)}
                <Switch
                    label=t!(lang, generator.korean)
                    is_on=Signal::derive(move || agent.recipe().language == Language::Korean)
                    on_change=in_korean
                />
            </div>
            <Refusal reason=agent.refusal />
        </div>
    }
}
