//! What a class link opens. The stepper lets anyone skip to the end, so it is not on the page until
//! the student has predicted.

use leptos::html::custom;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{alert, button, chip, fresh, live, note, tr};
use wasm_bindgen_futures::spawn_local;

use super::schedule::Played;
use super::{Class, Links, Schedule, lanes};
use crate::address::Address;
use crate::route::Route;
use crate::text::{focus_soon, opening};

/// Whether the student expects the run to be sound.
type Guess = RwSignal<Option<bool>>;

pub fn view(address: Address, links: Links, state: String) -> AnyView {
    let opened = RwSignal::new(None::<Result<Class, _>>);
    let untitled = Route::Class(String::new());
    spawn_local(async move { opened.set(Some(links.open(&state).await)) });
    let title = move || match &*opened.read() {
        Some(Ok(class)) if !class.title.trim().is_empty() => class.title.clone(),
        _ => untitled.title(address.lang.get()).into(),
    };
    let about = address.say(
        "A run is sound if running its transactions one at a time could have given the same result, no contradiction has two winners, and no loser is erased. Predict each one, and then see why.",
        "트랜잭션을 하나씩 실행해도 같은 결과가 나올 수 있고, 한 모순에 승자가 둘이 아니며, 진 쪽이 지워지지 않았다면 온전한 실행입니다. 먼저 예측하고, 그 까닭을 확인해 보세요.",
    );
    let body = move || match opened.get() {
        None => ().into_any(),
        Some(Err(why)) => live(move || alert(vec![why.explain(address.lang.get())])),
        Some(Ok(class)) => problems(address, class),
    };
    view! { {opening(live(title), about)}{fresh(body)} }.into_any()
}

fn problems(address: Address, class: Class) -> AnyView {
    let count = class.schedules.len();
    let marks = RwSignal::new(Vec::<bool>::new());
    let score = move || {
        let (made, right) = marks.with(|all| (all.len(), all.iter().filter(|&&is| is).count()));
        tr!(
            address.lang.get(),
            "Predicted: {made} of {count}. Right: {right}. Your answers stay in this tab.",
            "{count}개 중 {made}개를 예측했고, {right}개를 맞혔습니다. 답은 이 탭 밖으로 나가지 않습니다."
        )
    };
    let problems = (1..).zip(class.schedules).map(|(at, one)| problem(address, at, one, marks));
    view! { {problems.collect_view()}<p class="score">{live(score)}</p> }.into_any()
}

fn problem(
    address: Address,
    number: usize,
    schedule: Schedule,
    marks: RwSignal<Vec<bool>>,
) -> AnyView {
    let (title, scenario) = (schedule.title.clone(), schedule.to_scenario(0));
    let heading = move || match title.trim() {
        "" => tr!(address.lang.get(), "Schedule {number}", "스케줄 {number}"),
        title => format!("{number}. {title}"),
    };
    let guess = Guess::new(None);
    let question = move || {
        let lang = address.lang.get();
        match (schedule.play(lang), guess.get()) {
            (Err(why), _) => alert(vec![why]),
            (Ok(played), Some(guess)) => outcome(&schedule, &played, guess, lang),
            (Ok(played), None) => {
                let is_sound = played.anomalies.is_empty();
                ask(&schedule, &played, lang, move |expected| {
                    guess.set(Some(expected));
                    marks.write().push(expected == is_sound);
                    focus_soon(format!(".problem:nth-of-type({number}) .outcome"));
                })
            }
        }
    };
    let stepper = move || {
        guess.get().map(|_| {
            custom("palimpsest-stepper")
                .attr("theme", move || address.theme.get())
                .prop("scenario", scenario.clone())
        })
    };
    view! { <section class="problem"><h2>{live(heading)}</h2>{fresh(question)}{live(stepper)}</section> }
        .into_any()
}

fn ask(
    schedule: &Schedule,
    played: &Played,
    lang: Language,
    answer: impl Fn(bool) + Copy + 'static,
) -> AnyView {
    let setup = Some(lanes::setup(&played.script)).filter(|setup| !setup.is_empty());
    let judge = setup.as_ref().filter(|setup| setup.contains("set judge")).map(|_| {
        note(lang.pick(
            "The judge gives the answers after “set judge” in turn, one each time that it is called.",
            "판정자는 불릴 때마다 “set judge” 뒤에 적힌 답을 차례로 하나씩 내놓습니다.",
        ))
    });
    let retries = schedule.retries().then(|| {
        note(lang.pick("An aborted transaction tries again.", "중단된 트랜잭션은 다시 시도합니다."))
    });
    view! {
        <div class="sheet stack">
            {lanes::story(played, lang).map(|story| view! { <p>{story}</p> })}
            <div class="row"><strong>{lanes::conditions(schedule, lang)}</strong>{retries}</div>
            {setup.map(|setup| view! { <div class="stack tight"><pre><code>{setup}</code></pre>{judge}</div> })}
            {lanes::table(played, lang)}
            <div class="panel row">
                <strong>{lang.pick("What becomes of the memory?", "기억은 결국 어떻게 될까요?")}</strong>
                {button(lang.pick("It stays sound", "온전하다"), "", true, move || answer(true))}
                {button(lang.pick("It goes wrong", "잘못된다"), "", true, move || answer(false))}
            </div>
        </div>
    }
    .into_any()
}

fn outcome(schedule: &Schedule, played: &Played, guess: bool, lang: Language) -> AnyView {
    let mark = if guess == played.anomalies.is_empty() {
        chip("is-current", lang.pick("✓ Right", "✓ 맞혔습니다"))
    } else {
        chip("is-fault", lang.pick("✗ Not this time", "✗ 빗나갔습니다"))
    };
    let conditions = lanes::conditions(schedule, lang);
    view! {
        <div class="outcome row" tabindex="-1">
            {mark}
            <strong>{played.verdict(lang)}</strong>
            {note(&tr!(lang, "{conditions}. Step through it to see why.", "{conditions}. 한 단계씩 따라가며 까닭을 확인해 보세요."))}
        </div>
    }
    .into_any()
}
