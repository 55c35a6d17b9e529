use leptos::prelude::*;
use palimpsest_policies::{PolicyName, Prompting, Settings};
use palimpsest_text::Language;
use palimpsest_ui::{Select, Switch};
use palimpsest_words::t;

use crate::state::Agent;
use crate::words;

const BUDGETS: [usize; 6] = [70, 150, 300, 600, 1000, 3000];

#[component]
pub fn SettingsMenus(agent: Agent, lang: Language) -> impl IntoView {
    let current = agent.current;
    let names =
        move || PolicyName::blind().map(move |policy| words::policy(policy, lang).to_owned());
    let policy = |at: usize| PolicyName::blind().nth(at).expect("the menu lists them all");
    let position = move |side: usize| {
        let own = current.read().runs.get(side)?.settings.policy;
        PolicyName::blind().position(|policy| policy == own)
    };
    let choose_policy = move |at| {
        agent.has_chosen_policy.set_value(true);
        agent.change_settings(|all| all[0].policy = policy(at));
    };
    let choose_rival = move |at: usize| {
        agent.change_settings(|all| {
            all.truncate(1);
            all.extend(at.checked_sub(1).map(|at| Settings { policy: policy(at), ..all[0] }));
        });
    };
    let choose_prompt = move |is_papers| {
        let prompt = if is_papers { Prompting::Paper } else { Prompting::Guided };
        agent.change_settings(|all| all.iter_mut().for_each(|settings| settings.prompt = prompt));
    };
    let budget = current.part(|it| it.runs[0].settings.budget);
    let has_papers_prompt = current.part(|it| it.runs[0].settings.prompt == Prompting::Paper);
    // A talk has one pad, so it shows only the menus that bear on that.
    let has_all = current.part(|it| !it.is_talk);
    view! {
        <Select
            label=t!(lang, choices.policy)
            options=names().collect()
            chosen=Signal::derive(move || position(0).unwrap_or(0))
            on_choose=choose_policy
        />
        <Show when=move || has_all.get()>
            <Select
                label=t!(lang, choices.rival)
                options=[t!(lang, choices.no_rival).into()].into_iter().chain(names()).collect()
                chosen=Signal::derive(move || position(1).map_or(0, |at| at + 1))
                on_choose=choose_rival
            />
        </Show>
        {move || view! { <BudgetMenu agent budget=budget.get() lang /> }}
        <Show when=move || has_all.get()>
            <Switch label=t!(lang, choices.papers_prompt) is_on=has_papers_prompt on_change=choose_prompt />
        </Show>
    }
}

#[component]
fn BudgetMenu(agent: Agent, budget: usize, lang: Language) -> impl IntoView {
    let mut budgets = BUDGETS.to_vec();
    // A run from a file may have a budget that is not on the menu.
    let chosen = budgets.binary_search(&budget).unwrap_or_else(|at| {
        budgets.insert(at, budget);
        at
    });
    let options = budgets.iter().map(usize::to_string).collect();
    let choose = move |at: usize| {
        agent.change_settings(|all| all.iter_mut().for_each(|it| it.budget = budgets[at]));
    };
    view! { <Select label=t!(lang, choices.budget) options chosen on_choose=choose /> }
}
