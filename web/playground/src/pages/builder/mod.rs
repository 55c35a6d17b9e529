//! The teacher's page for making a class link.

mod adding;
mod draft;
mod link;
mod row;

use adding::Adding;
use draft::Draft;
use leptos::either::Either;
use leptos::prelude::*;
use link::ClassLink;
use palimpsest_text::Language;
use palimpsest_ui::{Keyed, TextField, UndoRedo};
use palimpsest_words::t;
use row::Row;

use super::parts::Opening;
use crate::saved::Saved;
use crate::site::Site;

#[component]
pub fn BuilderPage(site: Site) -> impl IntoView {
    let draft = Draft::follow(site.address, site.links);
    Effect::new(move || draft.class.translate(site.address.lang.get()));
    view! {
        <Keyed by=move || draft.class.lang().get() let:lang>
            <Builder draft saved=site.saved lang />
        </Keyed>
    }
}

#[component]
fn Builder(draft: Draft, saved: Saved, lang: Language) -> impl IntoView {
    let current = draft.class;
    let count = current.part(|class| class.schedules.len());
    let rows = move |count| match count {
        0 => Either::Left(view! { <p class="empty">{t!(lang, builder.empty)}</p> }),
        _ => Either::Right(
            view! { <ol class="stack tight">{(0..count).map(|at| view! { <Row draft at lang /> }).collect_view()}</ol> },
        ),
    };
    view! {
        <Opening heading=t!(lang, titles.build) about=t!(lang, builder.about) />
        <div class="builder" on:focusout=move |_| current.end_gesture()>
            <Adding draft saved lang />
            <div class="stack">
                <div class="row titled">
                    <TextField
                        label=t!(lang, builder.title)
                        value=current.part(|class| class.title.clone())
                        on_change=move |title| current.edit_as("title", |class| class.title = title)
                    />
                    <div class="row history"><UndoRedo current /></div>
                </div>
                <Keyed by=move || count.get() children=rows />
                <ClassLink draft lang />
            </div>
        </div>
    }
}
