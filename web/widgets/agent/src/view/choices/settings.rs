use leptos::prelude::*;
use palimpsest_policies::{Keeps, PolicyName, Prompting, Run, Settings};
use palimpsest_text::Language;
use palimpsest_ui::{Keyed, Select, Switch};
use palimpsest_words::t;

use crate::library::RECORDINGS;
use crate::state::Agent;
use crate::words;

const BUDGETS: [usize; 6] = [70, 150, 300, 600, 1000, 3000];

#[component]
pub fn SettingsMenus(agent: Agent, lang: Language) -> impl IntoView {
    let current = agent.current;
    let recorded = Memo::new(move |_| {
        let run = &agent.runs.read()[0];
        let is_like = |it: &Run| {
            it.settings == Settings { policy: it.settings.policy, ..run.settings }
                && it.chats == run.chats
        };
        Vec::from_iter(RECORDINGS.iter().filter(|it| is_like(it)).map(|it| it.settings.policy))
    });
    let choose_prompt = move |is_papers| {
        let prompt = if is_papers { Prompting::Paper } else { Prompting::Guided };
        agent.change_settings(|all| all.iter_mut().for_each(|settings| settings.prompt = prompt));
    };
    let any = move |is_meant: fn(Keeps) -> bool| {
        agent.runs.read().iter().any(|run| is_meant(run.settings.policy.profile().keeps))
    };
    let budget = Memo::new(move |_| {
        any(|it| it != Keeps::Nothing).then(|| agent.runs.read()[0].settings.budget)
    });
    let has_papers_prompt = current.part(|it| it.runs[0].settings.prompt == Prompting::Paper);
    // A talk has one pad, so it shows only the menus that bear on that.
    let sides = current.part(|it| if it.is_talk { 1 } else { 2 });
    let menus = move |(recorded, sides): (Vec<PolicyName>, usize)| {
        (0..sides).map(|side| policy_menu(agent, side, &recorded, lang)).collect_view()
    };
    // Left on, the paper's prompt would keep a recording from being shown.
    let has_prompt =
        move || sides.get() > 1 && (any(|it| it == Keeps::Notes) || has_papers_prompt.get());
    let about = move || {
        let about = |policy| {
            let text = words::about(policy, lang).or(words::instead_of_notes(policy, lang))?;
            Some(format!("{}: {text} ", words::policy(policy, lang)))
        };
        String::from_iter(agent.runs.read().iter().filter_map(|run| about(run.settings.policy)))
    };
    view! {
        <div class="row wide choices ruled" part="controls">
            <Keyed by=move || (recorded.get(), sides.get()) children=menus />
            {move || budget.get().map(|budget| view! { <BudgetMenu agent budget lang /> })}
            <Show when=has_prompt>
                <Switch label=t!(lang, choices.papers_prompt) is_on=has_papers_prompt on_change=choose_prompt />
            </Show>
            <p class="note about">{about}</p>
        </div>
    }
}

/// The policies that are `recorded` on these conversations come first. The second side may have none.
fn policy_menu(
    agent: Agent,
    side: usize,
    recorded: &[PolicyName],
    lang: Language,
) -> impl IntoView + use<> {
    let group = |policy: PolicyName| match policy {
        _ if recorded.contains(&policy) => 0,
        PolicyName::Recall | PolicyName::LedgerRules => 1,
        _ => 2,
    };
    let (mut groups, mut listed) = (Vec::new(), vec![None; side]);
    for (at, title) in t!(lang, choices.groups).into_iter().enumerate() {
        let members = Vec::from_iter(PolicyName::blind().filter(|&policy| group(policy) == at));
        let names =
            Vec::from_iter(members.iter().map(|&policy| words::policy(policy, lang).to_owned()));
        groups.extend((!names.is_empty()).then(|| (title.to_owned(), names)));
        listed.extend(members.into_iter().map(Some));
    }
    let all = listed.clone();
    let chosen = Signal::derive(move || {
        let own = agent.runs.read().get(side).map(|run| run.settings.policy);
        all.iter().position(|&policy| policy == own).unwrap_or(0)
    });
    let choose = move |at: usize| {
        agent.has_chosen_policy.update_value(|has| *has |= side == 0);
        agent.change_settings(|all| match listed[at] {
            Some(policy) if side == 0 => all[0].policy = policy,
            rival => {
                all.truncate(1);
                all.extend(rival.map(|policy| Settings { policy, ..all[0] }));
            }
        });
    };
    let label = if side == 0 { t!(lang, choices.policy) } else { t!(lang, choices.rival) };
    let options = vec![t!(lang, choices.no_rival).to_owned(); side];
    view! { <Select label options groups chosen on_choose=choose /> }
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
    view! { <div class="budget"><Select label=t!(lang, choices.budget) options chosen on_choose=choose /></div> }
}
