//! What is above and below every page.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use palimpsest_text::Language;

use crate::address::Address;
use crate::route::Route;
use crate::text::focus_soon;

pub fn header(address: Address) -> AnyView {
    let lang = move || address.lang.get();
    let other = move || lang().pick(Language::Korean, Language::English);
    let link = |section: Route| {
        let (href, named) = (section.href(), section.clone());
        let is_current = move || {
            let route = address.route.read();
            let kind = if *route == section { "page" } else { "true" };
            (route.section().as_ref() == Some(&section)).then_some(kind)
        };
        view! { <a href=href aria-current=is_current>{move || named.title(lang())}</a> }
    };
    // Following the link would leave the page, since the fragment names it.
    let skip = |event: MouseEvent| {
        event.prevent_default();
        focus_soon("h1".into());
    };
    let sections = (!address.is_alone)
        .then(|| view! { <nav>{[Route::Lessons, Route::Widgets, Route::Teach].map(link)}</nav> });
    view! {
        <header>
            <a class="skip" href=move || address.route.read().href() on:click=skip>{address.say("Skip to the content", "본문으로 건너뛰기")}</a>
            <a class="brand" href=(!address.is_alone).then_some("#/")>
                <span aria-hidden="true" inner_html=include_str!("../icon.svg")></span>"Palimpsest"
            </a>
            {sections}
            <div class="settings">
                <button type="button" class="quiet" lang=move || other().tag() on:click=move |_| address.set_lang(untrack(other))>
                    {move || other().pick("English", "한국어")}
                </button>
                <button
                    type="button"
                    class="quiet"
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

pub fn colophon(address: Address) -> AnyView {
    address.say(
        "Every result here is computed in your browser, unless it is labelled otherwise. Nothing that you type or load leaves it, unless you connect a server. Open source, under the MIT or Apache-2.0 licence.",
        "따로 표시하지 않은 결과는 모두 브라우저 안에서 계산됩니다. 서버를 연결하지 않는 한, 입력하거나 불러온 내용은 밖으로 나가지 않습니다. MIT 또는 Apache-2.0 라이선스의 오픈 소스입니다.",
    )
}
