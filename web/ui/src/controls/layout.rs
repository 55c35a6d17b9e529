use leptos::prelude::*;

/// The sentence that says what the picture now means, with a quieter line under it.
#[component]
pub fn Headline(
    #[prop(optional, into)] detail: TextProp,
    /// What to do next. It follows the detail, and is left out of a saved picture.
    #[prop(optional, into)]
    hint: TextProp,
    children: Children,
) -> impl IntoView {
    let [detail, hint] = [detail, hint].map(|text| move || text.get());
    view! {
        <div class="headline" role="status">
            <p class="sentence" part="sentence">{children()}</p>
            <p class="detail" part="explanation">{detail}<span data-no-figure="">" "{hint}</span></p>
        </div>
    }
}

/// A widget as a figure in an article. Its height is fixed, by its `element.json`, and the picture
/// gets what the sentence and the control leave.
#[component]
pub fn FigureLayout(
    #[prop(into)] sentence: ViewFnOnce,
    #[prop(into)] control: ViewFnOnce,
    /// The picture.
    children: Children,
) -> impl IntoView {
    view! {
        <div class="as-figure">
            <p class="sentence" part="sentence" role="status">{sentence.run()}</p>
            <div part="picture">{children()}</div>
            <div part="main-control" data-no-figure="">{control.run()}</div>
        </div>
    }
}

/// A part that is folded away, and costs nothing until it is opened.
#[component]
pub fn Fold(
    #[prop(into)] summary: String,
    is_open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let on_toggle = move |event: leptos::ev::Event| {
        is_open.try_set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    };
    let is_open = Memo::new(move |_| is_open.get());
    view! {
        <details open=is_open on:toggle=on_toggle>
            <summary>{summary}</summary>
            {move || is_open.get().then(|| untrack(|| children()))}
        </details>
    }
}

#[component]
pub fn Section(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! { <section class="stack tight"><h3>{title}</h3>{children()}</section> }
}

#[component]
pub fn Chip(
    /// A class such as `is-current`.
    #[prop(into)]
    tone: String,
    #[prop(into)] text: String,
) -> impl IntoView {
    view! { <span class=format!("chip {tone}")>{text}</span> }
}

#[component]
pub fn Note(#[prop(into)] text: String) -> impl IntoView {
    view! { <p class="note">{text}</p> }
}

#[component]
pub fn Alert(messages: Vec<String>) -> impl IntoView {
    let lines = messages.into_iter().map(|message| view! { <p>{message}</p> }).collect_view();
    view! { <div class="alert" role="alert">{lines}</div> }
}

/// A table that scrolls sideways when it must.
#[component]
pub fn DataTable(
    #[prop(into)] label: String,
    header: Vec<String>,
    /// Each with its class.
    rows: Vec<(&'static str, Vec<AnyView>)>,
) -> impl IntoView {
    let heading = |text| view! { <th scope="col">{text}</th> };
    let row = |(class, cells): (&'static str, Vec<AnyView>)| {
        view! { <tr class=class>{cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    view! {
        <div class="scroll" role="group" aria-label=label tabindex="0">
            <table>
                <thead><tr>{header.into_iter().map(heading).collect_view()}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
