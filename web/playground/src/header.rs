use leptos::prelude::*;
use palimpsest_ui::Lang;

use crate::address::Address;
use crate::registry::{Entry, WIDGETS};

pub fn view(address: Address) -> AnyView {
    let lang = move || address.lang.get();
    let other = move || lang().pick(Lang::Ko, Lang::En);
    let link = |entry: &'static Entry| {
        let is_current = move || (address.page.get() == Some(entry)).then_some("page");
        view! { <a href=format!("#/{}", entry.name) aria-current=is_current>{move || entry.title.get(lang()).clone()}</a> }
    };
    view! {
        <header>
            <a class="brand" href="#/"><img src="icon.svg" alt="" width="24" height="24" />"Palimpsest"</a>
            <nav>{WIDGETS.iter().map(link).collect_view()}</nav>
            <div class="settings">
                <button type="button" lang=move || other().tag() on:click=move |_| address.set_lang(untrack(other))>
                    {move || other().pick("English", "한국어")}
                </button>
                <button
                    type="button"
                    aria-label=move || lang().pick("Switch between light and dark", "밝은 화면과 어두운 화면 전환")
                    on:click=move |_| address.toggle_theme()
                >
                    <span class="half-moon"></span>
                </button>
            </div>
        </header>
    }
    .into_any()
}
