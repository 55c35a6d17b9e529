//! A widget's own page, the home page that borrows the first one, and a share link's page.

use leptos::html::custom;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::live;

use crate::address::Address;
use crate::cards;
use crate::lessons::LESSONS;
use crate::registry::{Entry, WIDGETS};
use crate::route::Route;
use crate::saved::{self, Saved};
use crate::text::opening;

pub fn home_figure() -> &'static Entry {
    &WIDGETS[0]
}

pub fn own(address: Address, saved: Saved, entry: &'static Entry) -> AnyView {
    let is_home = Memo::new(move |_| *address.route.read() == Route::Home);
    // A widget refuses a dropped file while its files are hidden.
    let is_offered_file = RwSignal::new(false);
    let hidden = move || match is_offered_file.get() {
        true => "controls details share",
        false => "controls details files share",
    };
    saved.restore(&entry.name);
    let widget = custom(format!("palimpsest-{}", entry.name))
        .attr("id", entry.name.as_str())
        .attr("theme", move || address.theme.get())
        .attr("hide", move || is_home.get().then(hidden));
    let top = move || {
        let lang = address.lang.get();
        if is_home.get() { welcome(lang) } else { heading(entry, lang) }
    };
    let bottom = move || {
        let lang = address.lang.get();
        (!is_home.get()).then(|| (saved::view(saved, &entry.name, lang), afterword(entry, lang)))
    };
    // What became of a dropped file is told in parts that the home page hides.
    let on_drop = move |_| {
        is_offered_file.set(false);
        if is_home.get_untracked() {
            _ = window().location().set_hash(&Route::Widget(entry).href());
        }
    };
    view! { <div class:hero=is_home on:dragenter=move |_| is_offered_file.set(true) on:drop=on_drop>{live(top)}{widget}</div>{live(bottom)} }
        .into_any()
}

/// The link gets an element of its own, so that it cannot touch the reader's work.
pub fn shared(
    address: Address,
    saved: Saved,
    entry: &'static Entry,
    state: &str,
    number: usize,
) -> AnyView {
    let widget = custom(format!("palimpsest-{}", entry.name))
        .attr("theme", move || address.theme.get())
        .attr("state", state.to_owned());
    // Only an element with an id is kept, and a link is not the reader's work until they handle it.
    let is_handled = RwSignal::new(false);
    let widget = widget.attr("id", move || is_handled.get().then(|| format!("link-{number}")));
    let handle = move || {
        if !is_handled.get_untracked() {
            is_handled.set(true);
        }
    };
    view! {
        {live(move || heading(entry, address.lang.get()))}
        <p class="notice">
            {address.say("This is what a link holds. Your own work is as you left it. ", "링크에 담긴 내용입니다. 내 작업은 그대로 있습니다. ")}
            <a href=Route::Widget(entry).href()>{address.say("Leave the link", "링크에서 나가기")}</a>
        </p>
        <div on:pointerdown:capture=move |_| handle() on:focusin=move |_| handle() on:input:capture=move |_| handle() on:dragover=move |_| handle()>
            {widget}
        </div>
        {live(move || saved::fault(saved, address.lang.get()))}
        {live(move || afterword(entry, address.lang.get()))}
    }
    .into_any()
}

fn welcome(lang: Language) -> AnyView {
    view! {
        <div class="opening">
            <h1 tabindex="-1">{lang.pick("Facts change. Does the agent’s memory?", "사실은 바뀝니다. 에이전트의 기억은요?")}</h1>
            <p>
                {lang.pick(
                    "AI assistants keep your old address, and trip over each other’s notes. See why, and how to put it right, on a real memory engine that runs in this tab.",
                    "AI 어시스턴트는 옛 주소를 붙들고 있고, 서로의 메모에 걸려 넘어집니다. 왜 그런지, 어떻게 바로잡는지, 이 탭에서 돌아가는 진짜 기억 엔진으로 확인해 보세요.",
                )}
            </p>
            <div class="row">
                <a class="button primary" href=Route::Lesson(&LESSONS[0]).href()>{lang.pick("Start the first lesson", "첫 레슨 시작하기")}</a>
                <a class="button" href=Route::Widget(home_figure()).href()>{lang.pick("Try your own facts", "내 데이터로 해 보기")}</a>
            </div>
        </div>
    }
    .into_any()
}

fn heading(entry: &Entry, lang: Language) -> AnyView {
    opening(entry.question.get(lang).clone(), entry.about.get(lang).clone())
}

fn afterword(entry: &Entry, lang: Language) -> AnyView {
    let lesson = LESSONS.iter().find(|lesson| lesson.shows(&entry.name));
    let lesson = lesson.map(|lesson| {
        cards::lesson(lesson, lang.pick("Explained in the lesson", "이 위젯이 나오는 레슨"), lang)
    });
    let next = WIDGETS.iter().skip_while(|other| *other != entry).nth(1).map(|next| {
        let kicker = format!("{} · {}", lang.pick("Next", "다음"), next.title.get(lang));
        cards::widget(next, &kicker, lang)
    });
    view! { <p class="credit">{entry.credit.get(lang).clone()}</p>{cards::grid("", lesson.into_iter().chain(next))} }
        .into_any()
}
