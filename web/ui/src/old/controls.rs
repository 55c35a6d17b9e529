//! Controls that look and behave the same in every widget. Styled by `controls.css`.

use leptos::prelude::*;

use crate::live;

/// The sentence that says what the picture now means, with a quieter line under it.
pub fn headline(
    sentence: impl Fn() -> AnyView + Send + 'static,
    detail: impl Fn() -> String + Send + 'static,
) -> AnyView {
    view! {
        <div class="headline" role="status">
            <p class="sentence">{live(sentence)}</p>
            <p class="detail">{live(detail)}</p>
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

/// A setting that is on or off.
pub fn switch(text: &str, is_on: impl Into<Signal<bool>>, set: impl Fn(bool) + 'static) -> AnyView {
    fn markup(text: String, is_on: Signal<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
        let checked = move || is_on.try_get().unwrap_or_default().to_string();
        view! {
            <button type="button" role="switch" aria-checked=checked on:click=move |_| set(!is_on.get_untracked())>{text}</button>
        }
        .into_any()
    }
    markup(text.to_owned(), is_on.into(), Box::new(set))
}

/// A menu whose options are counted across its groups. A group without a name has no heading.
pub fn select(
    label: &str,
    groups: Vec<(String, Vec<String>)>,
    chosen: Signal<usize>,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    fn markup(
        label: String,
        groups: Vec<(String, Vec<String>)>,
        chosen: Signal<usize>,
        choose: Box<dyn Fn(usize)>,
    ) -> AnyView {
        let mut positions = 0..;
        let group = |(name, options): (String, Vec<String>)| {
            let option = |(text, at): (String, usize)| {
                view! { <option value=at.to_string() prop:selected=move || chosen.try_get() == Some(at)>{text}</option> }.into_any()
            };
            let options: Vec<AnyView> =
                options.into_iter().zip(&mut positions).map(option).collect();
            if name.is_empty() {
                options.into_any()
            } else {
                view! { <optgroup label=name>{options}</optgroup> }.into_any()
            }
        };
        let groups: Vec<AnyView> = groups.into_iter().map(group).collect();
        let on_change =
            move |event| event_target_value(&event).parse().into_iter().for_each(&choose);
        view! { <label class="field"><span class="label">{label}</span><select on:change=on_change>{groups}</select></label> }.into_any()
    }
    markup(label.to_owned(), groups, chosen, Box::new(choose))
}

/// A part that is folded away, and costs nothing until it is opened.
pub fn fold(
    summary: &str,
    is_open: RwSignal<bool>,
    body: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn markup(
        summary: String,
        is_open: RwSignal<bool>,
        body: Box<dyn Fn() -> AnyView + Send>,
    ) -> AnyView {
        let on_toggle = move |event: leptos::ev::Event| {
            is_open.try_set(event_target::<web_sys::Element>(&event).has_attribute("open"));
        };
        let is_open = Memo::new(move |_| is_open.get());
        view! {
            <details open=is_open on:toggle=on_toggle>
                <summary>{summary}</summary>
                {live(move || is_open.get().then(|| untrack(&body)))}
            </details>
        }
        .into_any()
    }
    markup(summary.to_owned(), is_open, Box::new(body))
}

pub fn section(title: &str, body: Vec<AnyView>) -> AnyView {
    view! { <section class="stack tight"><h3>{title.to_owned()}</h3>{body}</section> }.into_any()
}

/// `tone` is a class such as `is-current`.
pub fn chip(tone: &str, text: &str) -> AnyView {
    view! { <span class=format!("chip {tone}")>{text.to_owned()}</span> }.into_any()
}

pub fn note(text: &str) -> AnyView {
    view! { <p class="note">{text.to_owned()}</p> }.into_any()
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
