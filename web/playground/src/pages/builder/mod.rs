//! The teacher's page for making a class link.

mod adding;
mod aside;
mod desk;
mod draft;
mod editor;
mod link;
mod place;
mod row;

use adding::Adding;
use aside::Aside;
use draft::{Draft, Field};
use leptos::either::Either;
use leptos::prelude::*;
use link::ClassLink;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Keyed, TextField, UndoRedo};
use palimpsest_words::t;
use row::Row;

use super::parts::Opening;
use crate::class::Class;
use crate::saved::Saved;
use crate::site::Site;

#[component]
pub fn BuilderPage(site: Site) -> impl IntoView {
    let draft = Draft::new(place::resume(site.tab), site.links, site.address.lang.get_untracked());
    Effect::new(move || {
        draft.desk.translate(site.address.lang.get());
        draft.report.set(Vec::new());
    });
    place::follow(draft, site);
    view! {
        <Keyed by=move || draft.desk.lang().get() let:lang>
            <Builder draft saved=site.saved lang />
        </Keyed>
    }
}

#[component]
fn Builder(draft: Draft, saved: Saved, lang: Language) -> impl IntoView {
    let current = draft.desk;
    let count = current.part(|desk| desk.class.schedules.len());
    let has_begun = current.part(|desk| !desk.class.is_blank());
    let rows = move |count| match count {
        0 => Either::Left(view! { <p class="empty">{t!(lang, builder.empty)}</p> }),
        _ => Either::Right(
            view! { <ol class="stack tight">{(0..count).map(|at| view! { <Row draft at lang /> }).collect_view()}</ol> },
        ),
    };
    view! {
        <Opening heading=t!(lang, titles.build) about=t!(lang, builder.about) />
        <Aside draft lang />
        <div class="builder" on:focusout=move |_| current.end_gesture()>
            <Adding draft saved lang />
            <div class="stack">
                <div class="row titled">
                    <TextField
                        label=t!(lang, builder.title)
                        value=current.part(|desk| desk.class.title.clone())
                        on_change=move |title| draft.type_in(Field::ClassTitle, |class| class.title = title)
                    />
                    <div class="row history">
                        <UndoRedo current />
                        <Button label=t!(lang, builder.new) class="quiet" enabled=has_begun on_press=move || draft.turn(|desk| desk.open(Class::default())) />
                    </div>
                </div>
                <Keyed by=move || count.get() children=rows />
                <ClassLink draft lang />
            </div>
        </div>
    }
}
