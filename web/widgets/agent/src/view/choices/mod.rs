//! Choosing the conversations, the policies and the budget.

mod generator;
mod own;
mod settings;

use generator::GeneratorForm;
use leptos::either::Either;
use leptos::prelude::*;
use own::OwnForm;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Select};
use palimpsest_words::t;
pub use settings::SettingsMenus;

use crate::importing;
use crate::library::{STORIES, Story};
use crate::scenario::{Origin, Recipe};
use crate::state::Agent;

#[component]
pub fn Choices(agent: Agent, lang: Language) -> impl IntoView {
    let titles = |language: Language| {
        let title = |it: &Story| it.title(lang);
        Vec::from_iter(STORIES.iter().filter(|story| story.language == language).map(title))
    };
    let mut recorded = titles(Language::English);
    let unrecorded = recorded.split_off(STORIES.iter().filter(|story| story.is_recorded()).count());
    let mut groups = vec![
        (t!(lang, choices.recorded_stories).into(), recorded),
        (t!(lang, choices.english_stories).into(), unrecorded),
    ];
    if lang == Language::Korean {
        groups.push((t!(lang, choices.korean_stories).into(), titles(Language::Korean)));
    }
    let generated: usize = groups.iter().map(|(_, titles)| titles.len()).sum();
    let (own, talk) = (generated + 1, generated + 2);
    let others = [t!(lang, choices.generated), t!(lang, choices.own), t!(lang, choices.talk)];
    groups.push((t!(lang, choices.others).into(), others.map(String::from).into()));

    let chosen = Memo::new(move |_| match agent.origin_on_show() {
        _ if agent.is_talking() => talk,
        Origin::Published => {
            agent.current.read().story().filter(|&at| at < generated).unwrap_or(own)
        }
        Origin::Generated(_) => generated,
        Origin::Own => own,
    });
    let choose = move |at: usize| {
        agent.refusal.set(None);
        agent.wants_to_talk.set(at == talk && !agent.current.read_untracked().is_talk);
        if at == talk {
            agent.form.set(None);
        } else if at == own {
            agent.form.set(Some(Origin::Own));
        } else if at == generated {
            importing::generate(agent, Recipe::default(), lang);
        } else {
            importing::tell(agent, &STORIES[at], lang);
        }
    };
    let form = move || match chosen.get().checked_sub(generated)? {
        0 => Some(Either::Left(view! { <GeneratorForm agent lang /> })),
        1 => Some(Either::Right(view! { <OwnForm agent lang /> })),
        _ => None,
    };
    view! {
        <div class="stack tight" part="controls">
            <div class="row wide choices">
                <div class="field" part="examples"><Select label=t!(lang, choices.conversations) groups chosen on_choose=choose /></div>
                <span class="push" hidden=move || chosen.get() == talk>
                    <Button label=t!(lang, talk.open) on_press=move || choose(talk) />
                </span>
            </div>
            {form}
            // Files may be dropped before the form is open, unless this part is hidden.
            <span class="unseen" part="files"></span>
        </div>
    }
}
