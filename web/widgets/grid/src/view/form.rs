//! Adds, edits or retracts one record.

use leptos::html::Form;
use leptos::prelude::*;
use leptos::task::spawn_local;
use palimpsest_formats::Field;
use palimpsest_memory::{Intent, Operator};
use palimpsest_text::Language;
use palimpsest_ui::{Alert, Button, spelling};
use palimpsest_words::t;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, SubmitEvent};

use crate::draft::{Draft, Purpose};
use crate::gradual::Gradual;
use crate::late;
use crate::preview::preview;
use crate::state::Grid;
use crate::words;

#[component]
pub fn RecordForm(grid: Grid, purpose: Purpose, lang: Language) -> impl IntoView {
    let complaints = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(draft) = grid.draft.get_untracked() else { return };
        spawn_local(async move {
            let read = draft.read(late::read_cells, lang).await;
            // The file reader may have taken a while to arrive.
            if grid.draft.try_get_untracked() == Some(Some(draft)) {
                match read {
                    Ok(record) => grid.edit(|scenario| purpose.apply(record, scenario)),
                    Err(messages) => _ = complaints.try_set(Some(messages)),
                }
            }
        });
    };
    let effect = Gradual::new(move || {
        grid.retention.get();
        let (scenario, record) = (
            grid.current.read_untracked().clone(),
            grid.draft.read().as_ref().filter(|it| it.purpose == purpose).and_then(Draft::so_far),
        );
        async move { preview(scenario, purpose, record?, lang).await }
    });
    let form = NodeRef::<Form>::new();
    form.on_load(move |form| {
        let first = form.query_selector("[name=object], [name=valid_from]").ok().flatten();
        first.map(|input| input.unchecked_into::<HtmlElement>().focus());
    });
    let [heading, action] = match purpose {
        Purpose::Add => t!(lang, form.add),
        Purpose::Retract => t!(lang, form.retract),
        Purpose::Edit(_) => t!(lang, form.edit),
    };
    let input = move |field| view! { <TypedCell grid field purpose lang /> };
    let intents =
        [Intent::Change, Intent::Correction].map(|it| (it.name(), words::intent(it, lang)));
    let strategies = [Operator::LastWriterWins, Operator::EvidenceWeighted]
        .map(|it| (it.name(), words::strategy(it, lang)));
    let delete = match purpose {
        Purpose::Edit(at) => Some(view! {
            <Button label=t!(lang, form.delete) class="quiet push" on_press=move || grid.edit(|it| it.remove(at)) />
        }),
        Purpose::Add | Purpose::Retract => None,
    };
    view! {
        <form class="panel stack tight" node_ref=form on:submit=submit>
            <h3>{heading}</h3>
            <div class="fields">
                {[Field::Subject, Field::Predicate].map(input)}
                {(purpose != Purpose::Retract).then(|| input(Field::Object))}
                {[Field::ValidFrom, Field::ValidTo, Field::RecordedAt].map(input)}
                <ChosenCell grid field=Field::Intent options=intents lang />
            </div>
            <p class="preview" aria-live="polite">{move || effect.with(|told| told.cloned().flatten())}</p>
            <p class="note">{t!(lang, form.infinity)}</p>
            <details>
                <summary>{t!(lang, form.more)}</summary>
                <div class="fields">
                    {[Field::Source, Field::Confidence].map(input)}
                    <ChosenCell grid field=Field::Strategy options=strategies lang />
                </div>
            </details>
            {move || complaints.get().map(|messages| view! { <Alert messages /> })}
            <div class="row">
                <button type="submit" class="primary">{action}</button>
                <Button label=t!(lang, form.cancel) class="quiet" on_press=move || grid.draft.set(None) />
                {delete}
            </div>
        </form>
    }
}

#[component]
fn TypedCell(grid: Grid, field: Field, purpose: Purpose, lang: Language) -> impl IntoView {
    // What it means if it is left empty.
    let hint = match (field, purpose) {
        (Field::ValidTo, _) => Some(t!(lang, form.no_end)),
        (Field::Object, Purpose::Edit(_)) => Some(t!(lang, names.retracted)),
        _ => None,
    };
    view! {
        <label class="field" class:whole=field == Field::Object>
            <span class="label">{spelling::field(field, lang)}</span>
            <input name=field.name() value=typed(grid, field) placeholder=hint autocomplete="off" on:input=type_in(grid, field) />
        </label>
    }
}

#[component]
fn ChosenCell(
    grid: Grid,
    field: Field,
    /// As a file spells each, and as a reader would say it.
    options: [(&'static str, &'static str); 2],
    lang: Language,
) -> impl IntoView {
    let option = |(name, text)| view! { <option value=name selected=name == typed(grid, field)>{text}</option> };
    view! {
        <label class="field" class:whole=field == Field::Strategy>
            <span class="label">{spelling::field(field, lang)}</span>
            <select on:change=type_in(grid, field)>{options.map(option)}</select>
        </label>
    }
}

fn typed(grid: Grid, field: Field) -> String {
    grid.draft.read_untracked().as_ref().map_or("", |draft| draft.text(field)).to_owned()
}

fn type_in(grid: Grid, field: Field) -> impl Fn(Event) {
    move |event| {
        if let Some(draft) = &mut *grid.draft.write() {
            draft.type_in(field, event_target_value(&event));
        }
    }
}
