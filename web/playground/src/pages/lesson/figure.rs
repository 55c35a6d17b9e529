//! A widget in a lesson, as a figure, under the buttons that set what a figure has no control for.

use leptos::html::custom;
use leptos::prelude::*;
use palimpsest_words::t;

use crate::lessons::{Figure, Setting};
use crate::pages::parts::told;
use crate::site::Site;

#[component]
pub fn LessonFigure(
    site: Site,
    figure: &'static Figure,
    /// Tells it from every other figure of the site.
    place: String,
) -> impl IntoView {
    let Site { address, tab, .. } = site;
    let resumed = tab.resume(&place);
    let is_full = RwSignal::new(false);
    // Another scenario starts the widget afresh, so a figure that was played with keeps its own.
    let scenario = Memo::new({
        let place = place.clone();
        move |before: Option<&Option<String>>| {
            let kept = before.filter(|_| tab.is_handled(&place));
            kept.cloned().unwrap_or_else(|| figure.scenario(address.lang.get()))
        }
    });
    // The loader gives the fields to the next widget in the page.
    let button = |setting: &'static Setting| {
        let place = place.clone();
        view! {
            <button type="button" data-palimpsest-update=move || setting.fields(address.lang.get()) on:click=move |_| tab.note_handled(&place)>
                {told(address, &setting.label)}
            </button>
        }
    };
    let settings = figure.settings.iter().map(button).collect_view();
    let hidden = move || {
        let share = if address.is_alone { "share" } else { "" };
        format!("files {share} {}", if is_full.get() { "" } else { &figure.hide })
    };
    let widget = custom(format!("palimpsest-{}", figure.widget))
        .attr("preset", figure.preset.as_deref())
        .attr("layout", move || (!is_full.get()).then_some("figure"))
        .attr("hide", hidden)
        .attr("theme", move || address.theme.get())
        .attr("data-place", place)
        .prop("resumed", resumed)
        .prop("scenario", move || scenario.get());
    view! {
        <div class="figure" class:full=is_full>
            <div class="row">
                {settings}
                <button type="button" role="switch" class="push" aria-checked=move || is_full.get().to_string() on:click=move |_| is_full.update(|it| *it = !*it)>
                    {move || t!(address.lang.get(), lesson.all_controls)}
                </button>
            </div>
            {widget}
        </div>
    }
}
