use leptos::prelude::*;

/// A row of choices, one of which is pressed.
#[component]
pub fn Segmented<T, Text>(
    #[prop(into)] label: String,
    options: impl IntoIterator<Item = (T, Text)> + 'static,
    #[prop(into)] chosen: Signal<T>,
    on_choose: impl Fn(T) + Copy + 'static,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
    Text: Into<String>,
{
    let segment = |(value, text): (T, Text)| {
        let is_chosen = Signal::derive(move || chosen.try_get() == Some(value));
        view! { <Segment text is_chosen on_press=move || on_choose(value) /> }
    };
    let segments = options.into_iter().map(segment).collect_view();
    view! { <Group label>{segments}</Group> }
}

#[component]
fn Group(label: String, children: Children) -> impl IntoView {
    view! {
        <div class="field" role="group" aria-label=label.clone()>
            <span class="label" aria-hidden="true">{label.clone()}</span>
            <div class="segments">{children()}</div>
        </div>
    }
}

#[component]
fn Segment(
    #[prop(into)] text: String,
    is_chosen: Signal<bool>,
    #[prop(into)] on_press: UnsyncCallback<()>,
) -> impl IntoView {
    let pressed = move || is_chosen.try_get().unwrap_or_default().to_string();
    view! { <button type="button" aria-pressed=pressed on:click=move |_| on_press.run(())>{text}</button> }
}

/// A menu. Its `options` come first and then its `groups`, and positions count across them all.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    #[prop(optional)] options: Vec<String>,
    #[prop(optional)] groups: Vec<(String, Vec<String>)>,
    #[prop(into)] chosen: Signal<usize>,
    on_choose: impl Fn(usize) + 'static,
) -> impl IntoView {
    let on_change =
        move |event| event_target_value(&event).parse().into_iter().for_each(&on_choose);
    view! {
        <label class="field">
            <span class="label">{label}</span>
            <select on:change=on_change><Options options groups chosen /></select>
        </label>
    }
}

#[component]
fn Options(
    options: Vec<String>,
    groups: Vec<(String, Vec<String>)>,
    chosen: Signal<usize>,
) -> impl IntoView {
    let mut positions = 0..;
    let mut list = |options: Vec<String>| {
        let option = move |(text, at): (String, usize)| {
            view! { <option value=at.to_string() prop:selected=move || chosen.try_get() == Some(at)>{text}</option> }
        };
        options.into_iter().zip(&mut positions).map(option).collect_view()
    };
    let loose = list(options);
    let group = |(name, options)| view! { <optgroup label=name>{list(options)}</optgroup> };
    (loose, groups.into_iter().map(group).collect_view())
}
