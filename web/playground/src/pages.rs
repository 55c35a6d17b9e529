//! The home page and each widget's page.

use leptos::html::custom;
use leptos::prelude::*;
use palimpsest_ui::Lang;

use crate::address::Address;
use crate::registry::{Entry, WIDGETS};
use crate::saved::{self, Saved};

pub fn view(address: Address, saved: Saved) -> AnyView {
    let top = move || match address.page.get() {
        Some(entry) => title(entry, address.lang.get()),
        None => welcome(address.lang.get()),
    };
    let bottom = move || match address.page.get() {
        Some(entry) => afterword(entry, address.lang.get()),
        None => gallery(address.lang.get()),
    };
    let kept = move || {
        saved::view(saved, &address.page.get().unwrap_or(&WIDGETS[0]).name, address.lang.get())
    };
    view! { {top}{WIDGETS.iter().map(|entry| widget(address, saved, entry)).collect_view()}{kept}{bottom} }
        .into_any()
}

/// Made on the first visit and then only hidden, so that the reader's work survives navigation.
fn widget(address: Address, saved: Saved, entry: &'static Entry) -> AnyView {
    let is_shown = move || address.page.get().unwrap_or(&WIDGETS[0]) == entry;
    let was_shown = Memo::new(move |before| before == Some(&true) || is_shown());
    let element = move || {
        saved.restore(&entry.name);
        custom(format!("palimpsest-{}", entry.name))
            .attr("hidden", move || !is_shown())
            .attr("theme", move || address.theme.get())
            .attr("hide", move || address.page.get().is_none().then_some("details"))
    };
    (move || was_shown.get().then(element)).into_any()
}

fn welcome(lang: Lang) -> AnyView {
    view! {
        <div class="opening home">
            <h1>{lang.pick("Facts change. Does the agent’s memory?", "사실은 바뀝니다. 에이전트의 기억은요?")}</h1>
            <p>
                {lang.pick(
                    "Assistants keep your old address, forget why they changed their minds, and trip over each other’s notes. See how it happens, and how to put it right, on a real memory engine running in this tab.",
                    "어시스턴트는 옛 주소를 붙들고 있고, 왜 생각을 바꿨는지 잊고, 서로의 메모에 걸려 넘어집니다. 이 탭에서 돌아가는 진짜 기억 엔진으로, 왜 그렇게 되는지와 어떻게 바로잡는지 직접 확인해 보세요.",
                )}
            </p>
        </div>
    }
    .into_any()
}

fn title(entry: &Entry, lang: Lang) -> AnyView {
    view! { <div class="opening"><h1>{entry.question.get(lang).clone()}</h1><p>{entry.about.get(lang).clone()}</p></div> }.into_any()
}

fn card(entry: &Entry, label: String, lang: Lang) -> AnyView {
    view! {
        <a class="card" href=format!("#/{}", entry.name)>
            <span class="kicker">{label}</span>
            <strong>{entry.question.get(lang).clone()}</strong>
            <span>{entry.about.get(lang).clone()}</span>
        </a>
    }
    .into_any()
}

fn gallery(lang: Lang) -> AnyView {
    let cards = (1..)
        .zip(WIDGETS.iter())
        .map(|(number, entry)| card(entry, format!("{number} · {}", entry.title.get(lang)), lang));
    view! { <h2>{lang.pick("Explore", "둘러보기")}</h2><div class="cards">{cards.collect_view()}</div> }.into_any()
}

fn afterword(entry: &Entry, lang: Lang) -> AnyView {
    let next = WIDGETS.iter().skip_while(|other| *other != entry).nth(1);
    let next = next.map(|next| {
        card(next, format!("{} · {}", lang.pick("Next", "다음"), next.title.get(lang)), lang)
    });
    view! { <p class="credit">{entry.credit.get(lang).clone()}</p><div class="cards">{next}</div> }
        .into_any()
}

pub fn footer(address: Address) -> AnyView {
    let text = move || {
        address.lang.get().pick(
            "Every result here is computed in your browser, unless it is labelled otherwise. Nothing that you type or load leaves it, unless you connect a server. Open source, under the MIT or Apache-2.0 licence.",
            "따로 표시하지 않은 결과는 모두 브라우저 안에서 계산됩니다. 서버를 연결하지 않는 한, 입력하거나 불러온 내용은 밖으로 나가지 않습니다. MIT 또는 Apache-2.0 라이선스의 오픈 소스입니다.",
        )
    };
    view! { <footer>{text}</footer> }.into_any()
}
