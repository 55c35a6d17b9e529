//! `<palimpsest-stepper>`: a schedule, with the means to choose, edit, compare and reorder it.

mod compare;
mod controls;
mod editor;
mod survey;

use leptos::prelude::*;
use palimpsest_schedule_view::{Stepper, player, presenter, saving};
use palimpsest_text::Language;
use palimpsest_ui::{OldWidget, Source, ToJson, Work, export_widgets, fold, live, note};

export_widgets!("stepper" => Workbench);

#[derive(Clone, Copy)]
struct Workbench(Stepper);

impl OldWidget for Workbench {
    const STYLES: &[&str] = &[palimpsest_schedule_view::STYLE, include_str!("../stepper.css")];

    fn open(source: Source, lang: Language) -> Result<Self, String> {
        saving::open(source, lang).map(Self)
    }

    fn translate_example(self, lang: Language) {
        self.0.lang.set(lang);
    }

    fn work(self) -> Option<Work> {
        let Self(stepper) = self;
        let slot = stepper.edits().draft?.slot;
        stepper.isolation.track();
        stepper.retries.track();
        let title = Some(stepper.scenario().title.get(stepper.lang.get()).clone())
            .filter(|title| !title.is_empty());
        Some(Work { slot, title: title.unwrap_or_else(|| "…".into()) })
    }

    fn is_private(self) -> bool {
        self.0.is_private()
    }

    fn scenario(self) -> String {
        saving::save(self.0).to_json()
    }

    fn view(self, lang: Language) -> AnyView {
        let Self(stepper) = self;
        let content = view! {
            {controls::view(stepper, lang)}
            {player(stepper, lang)}
            <div class="stack tight ruled folds" data-part="details">
                {fold(lang.pick("Edit the script", "스크립트 고치기"), stepper.is_editing, move || editor::view(stepper, lang))}
                {fold(lang.pick("Compare the levels", "격리 수준 나란히 보기"), RwSignal::new(false), move || once_predicted(stepper, compare::view, lang))}
                {fold(lang.pick("Try every order", "모든 순서 돌려 보기"), RwSignal::new(false), move || once_predicted(stepper, survey::view, lang))}
            </div>
        };
        presenter::stage(stepper, content.into_any())
    }
}

fn once_predicted(
    stepper: Stepper,
    view: fn(Stepper, Language) -> AnyView,
    lang: Language,
) -> AnyView {
    let is_sealed = Memo::new(move |_| stepper.is_sealed());
    live(move || match is_sealed.get() {
        true => note(lang.pick("Make your prediction first.", "먼저 예측해 보세요.")),
        false => untrack(|| view(stepper, lang)),
    })
}
