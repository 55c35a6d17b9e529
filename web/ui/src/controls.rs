//! Controls that look and behave the same in every widget. Styled by `controls.css`.

use leptos::prelude::*;

/// The sentence that says what the picture now means, with a quieter line under it.
pub fn headline(
    sentence: impl Fn() -> AnyView + Send + 'static,
    detail: impl Fn() -> String + Send + 'static,
) -> AnyView {
    view! {
        <div class="headline" role="status">
            <p class="sentence">{move || sentence()}</p>
            <p class="detail">{move || detail()}</p>
        </div>
    }
    .into_any()
}

/// A row of choices, one of which is pressed.
pub fn segmented<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &str,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: Signal<T>,
    choose: impl Fn(T) + Copy + 'static,
) -> AnyView {
    let segment = |(value, text): (T, String)| {
        segment(
            text,
            Signal::derive(move || chosen.try_get() == Some(value)),
            Box::new(move || choose(value)),
        )
    };
    group(label.to_owned(), options.into_iter().map(segment).collect())
}

// The markup is kept out of the generic function, or each use would add a copy to the bundle.
fn group(label: String, segments: Vec<AnyView>) -> AnyView {
    view! {
        <div class="field" role="group" aria-label=label.clone()>
            <span class="label" aria-hidden="true">{label.clone()}</span>
            <div class="segments">{segments}</div>
        </div>
    }
    .into_any()
}

fn segment(text: String, is_chosen: Signal<bool>, choose: Box<dyn Fn()>) -> AnyView {
    let pressed = move || is_chosen.try_get().unwrap_or_default().to_string();
    view! { <button type="button" aria-pressed=pressed on:click=move |_| choose()>{text}</button> }
        .into_any()
}

/// `class` is `primary`, `quiet` or empty. A button that is not `enabled` keeps the focus.
pub fn button(
    text: &str,
    class: &'static str,
    enabled: impl Into<Signal<bool>>,
    press: impl Fn() + 'static,
) -> AnyView {
    fn markup(
        text: String,
        class: &'static str,
        enabled: Signal<bool>,
        press: Box<dyn Fn()>,
    ) -> AnyView {
        let on_click = move |_| {
            if enabled.get_untracked() {
                press();
            }
        };
        let disabled = move || (enabled.try_get() != Some(true)).to_string();
        view! { <button type="button" class=class aria-disabled=disabled on:click=on_click>{text}</button> }.into_any()
    }
    markup(text.to_owned(), class, enabled.into(), Box::new(press))
}

pub fn alert(messages: Vec<String>) -> AnyView {
    let lines = messages.into_iter().map(|message| view! { <p>{message}</p> }).collect_view();
    view! { <div class="alert" role="alert">{lines}</div> }.into_any()
}

/// A table that scrolls sideways when it must. Each row comes with its class.
pub fn data_table(
    label: &str,
    header: Vec<String>,
    rows: Vec<(&'static str, Vec<AnyView>)>,
) -> AnyView {
    let heading = |text| view! { <th scope="col">{text}</th> };
    let row = |(class, cells): (&'static str, Vec<AnyView>)| {
        view! { <tr class=class>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    view! {
        <div class="scroll" role="group" aria-label=label.to_owned() tabindex="0">
            <table>
                <thead><tr>{header.into_iter().map(heading).collect_view()}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
