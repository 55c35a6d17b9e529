use leptos::html::custom;
use leptos::prelude::*;

use crate::lessons::Figure;
use crate::site::Site;

/// A widget in a lesson.
#[component]
pub fn LessonFigure(
    site: Site,
    figure: &'static Figure,
    /// Tells it from every other figure of the site.
    place: String,
) -> impl IntoView {
    let Site { address, tab, .. } = site;
    let resumed = tab.resume(&place);
    // Another scenario starts the widget afresh, so a figure that was played with keeps its own.
    let scenario = Memo::new({
        let place = place.clone();
        move |before: Option<&Option<String>>| {
            let kept = before.filter(|_| tab.is_handled(&place));
            kept.cloned().unwrap_or_else(|| figure.scenario(address.lang.get()))
        }
    });
    let widget = custom(format!("palimpsest-{}", figure.widget))
        .attr("preset", figure.preset.as_deref())
        .attr("hide", format!("{} {}", figure.hide, if address.is_alone { "share" } else { "" }))
        .attr("theme", move || address.theme.get())
        .attr("data-place", place)
        .prop("resumed", resumed)
        .prop("scenario", move || scenario.get());
    view! { <div class="figure">{widget}</div> }
}
