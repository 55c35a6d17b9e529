use leptos::prelude::*;
use palimpsest_ui::Select;

use crate::{Answers, Question};

/// A menu for each guess. They are drawn anew only if their options change, so that one keeps the focus.
#[component]
pub fn Questions(
    #[prop(into)] questions: Signal<Vec<Question>>,
    on_answer: impl Fn(Answers) + Copy + Send + 'static,
) -> impl IntoView {
    let menu = |it: &Question| {
        (it.label.clone(), Vec::from_iter(it.options.iter().map(|(text, _)| text.clone())))
    };
    let menus = Memo::new(move |_| Vec::from_iter(questions.read().iter().map(menu)));
    let select = move |(at, (label, options)): (usize, (String, Vec<String>))| {
        let chosen = Signal::derive(move || questions.read().get(at).map_or(0, |it| it.chosen));
        let choose =
            move |option: usize| on_answer(questions.get_untracked()[at].options[option].1.clone());
        view! { <Select label options chosen on_choose=choose /> }
    };
    view! {
        <div class="row wide questions" hidden=move || menus.read().is_empty()>
            {move || menus.get().into_iter().enumerate().map(select).collect_view()}
        </div>
    }
}
