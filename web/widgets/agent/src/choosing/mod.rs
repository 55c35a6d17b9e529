//! Choosing the conversations, the policies and the budget.

mod generated;
mod own;

use leptos::prelude::*;
use palimpsest_agent::Episode;
use palimpsest_policies::{PolicyName, Prompting, Run, Settings};
use palimpsest_text::Language;
use palimpsest_ui::{fresh, live, select, switch, tr};

use crate::state::Scribe;
use crate::{library, words};

const BUDGETS: [usize; 6] = [70, 150, library::BUDGET, 600, 1000, 3000];

pub fn view(scribe: Scribe, lang: Language) -> AnyView {
    let groups = lang
        .pick(vec![Language::English], vec![Language::English, Language::Korean])
        .into_iter()
        .map(library::written);
    let mut groups: Vec<Vec<(String, Vec<Episode>)>> = groups.collect();
    groups[0].insert(0, ("A year, plainly told".into(), library::year()));
    let names = lang.pick(["Stories", ""], ["영어 이야기", "한국어 이야기"]);
    let mut menu = Vec::from_iter(groups.iter().zip(names).map(|(group, name)| {
        (name.to_owned(), group.iter().map(|(title, _)| title.clone()).collect())
    }));
    menu.push((
        String::new(),
        vec![
            tr!(lang, "A generated episode…", "생성한 에피소드…"),
            tr!(lang, "Your own…", "내 대화…"),
        ],
    ));
    let stories = StoredValue::new(Vec::from_iter(
        groups.into_iter().flatten().map(|(_, episodes)| episodes),
    ));
    let generated = stories.read_value().len();
    let on_show = stories
        .read_value()
        .iter()
        .position(|episodes| episodes[0].chats == scribe.runs[0].read().chats);
    let source = RwSignal::new(on_show.unwrap_or(generated + 1));
    let choose = move |at: usize| {
        source.set(at);
        stories
            .read_value()
            .get(at)
            .into_iter()
            .for_each(|episodes| _ = take(scribe, episodes, false, lang));
    };
    let extra = fresh(move || match source.get().checked_sub(generated) {
        None => ().into_any(),
        Some(0) => untrack(|| generated::view(scribe, lang)),
        Some(_) => untrack(|| own::view(scribe, lang)),
    });
    let is_papers =
        Signal::derive(move || scribe.runs[0].read().settings.prompt == Prompting::Paper);
    let set_papers = move |on| {
        scribe.change(|all| {
            all.iter_mut().for_each(|settings| {
                settings.prompt = if on { Prompting::Paper } else { Prompting::Guided }
            })
        })
    };
    view! {
        <div class="stack tight" data-part="controls">
            <div class="row wide choices">
                {select(lang.pick("Conversations", "대화"), menu, source.into(), choose)}
                {policies(scribe, lang)}
                {live(move || budget(scribe, lang))}
                {switch(lang.pick("The paper’s prompt", "논문의 프롬프트"), is_papers, set_papers)}
            </div>
            {extra}
        </div>
    }
    .into_any()
}

/// Puts other conversations on show, under the same settings.
fn take(
    scribe: Scribe,
    episodes: &[Episode],
    is_private: bool,
    lang: Language,
) -> Result<(), String> {
    untrack(|| {
        let settings = scribe.settings();
        let run = Run::new(episodes, settings[0]);
        library::check_size(&run, lang)?;
        scribe.own(is_private);
        scribe.attempt(&run, &settings);
        Ok(())
    })
}

fn policies(scribe: Scribe, lang: Language) -> [AnyView; 2] {
    let names = Vec::from_iter(PolicyName::blind().map(|it| words::policy(it, lang).to_owned()));
    let nth = |at: usize| PolicyName::blind().nth(at).unwrap_or(PolicyName::Rewrite);
    let policy = move |side: usize| {
        let own = scribe.runs[side].read().settings.policy;
        PolicyName::blind().position(|policy| policy == own).unwrap_or(0)
    };
    let rival = Signal::derive(move || if scribe.compares.get() { policy(1) + 1 } else { 0 });
    let compare = move |at: usize| {
        scribe.change(|all| {
            all.truncate(1);
            all.extend(at.checked_sub(1).map(|at| Settings { policy: nth(at), ..all[0] }));
        });
    };
    let rivals = [tr!(lang, "Nothing", "없음")].into_iter().chain(names.clone()).collect();
    [
        select(
            lang.pick("Policy", "정책"),
            vec![(String::new(), names)],
            Signal::derive(move || policy(0)),
            move |at| {
                scribe.has_chosen_policy.set_value(true);
                scribe.change(|all| all[0].policy = nth(at));
            },
        ),
        select(
            lang.pick("Compare with", "비교할 정책"),
            vec![(String::new(), rivals)],
            rival,
            compare,
        ),
    ]
}

/// A run from a file may have a budget that is not on the menu.
fn budget(scribe: Scribe, lang: Language) -> AnyView {
    scribe.slot.track();
    let (now, mut budgets) = (scribe.runs[0].read_untracked().settings.budget, BUDGETS.to_vec());
    let at = budgets
        .binary_search(&now)
        .inspect_err(|&at| budgets.insert(at, now))
        .unwrap_or_else(|at| at);
    let options = budgets.iter().map(usize::to_string).collect();
    select(
        lang.pick("Characters", "글자 수"),
        vec![(String::new(), options)],
        at.into(),
        move |at| {
            scribe.change(|all| all.iter_mut().for_each(|settings| settings.budget = budgets[at]))
        },
    )
}
