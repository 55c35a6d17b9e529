//! One held-out episode, played by the untrained policy and by the chosen run's.

use leptos::prelude::*;
use palimpsest_grpo::train::{Act, Move, Play, Task};
use palimpsest_text::Language;
use palimpsest_ui::{OldSlider, button, chip, fold, live, tr};

use crate::state::Training;
use crate::words::{letter, verdict};

pub fn view(training: Training, lang: Language) -> AnyView {
    fold(
        lang.pick("Watch it play, before and after", "학습 전과 후에 어떻게 푸는지 보기"),
        training.is_play_open,
        move || {
            let (episode, progress) = (RwSignal::new(0), RwSignal::new(100.0));
            let plays =
                Memo::new(move |_| training.with_chosen(|run| run.before_and_after(episode.get())));
            let slider = OldSlider {
                label: lang.pick("How much has been read, %", "읽은 분량 (%)"),
                range: 0.0..=100.0,
                places: 0,
                value: progress.into(),
            };
            let sides = move || {
                let (name, steps) =
                    (letter(training.chosen()), training.with_chosen(|run| run.steps().len()));
                let titles = [
                    tr!(lang, "Untrained", "학습 전"),
                    tr!(
                        lang,
                        "Run {name}, after {steps} steps",
                        "실행 {name}, {steps}단계 학습 후"
                    ),
                ];
                let plays = plays.read();
                let longest = plays[0].moves.len().max(plays[1].moves.len());
                let read = (longest as f64 * progress.get() / 100.0).round() as usize;
                Vec::from_iter(
                    plays
                        .iter()
                        .zip(titles)
                        .map(|(play, title)| side(play, title, read, training.task.get(), lang)),
                )
            };
            let asked = move || {
                let Play { question, gold, .. } = &plays.read()[0];
                view! { <p class="asked">{question.clone()}" "<strong>{gold.clone()}</strong></p> }
            };
            view! {
            <div class="stack tight">
                <div class="row wide">
                    {slider.view(Box::new(move |value| progress.set(value)))}
                    {button(lang.pick("Another episode", "다른 에피소드"), "", true, move || *episode.write() += 1)}
                </div>
                {live(asked)}
                <div class="sides">{live(sides)}</div>
            </div>
        }
        .into_any()
        },
    )
}

fn side(play: &Play, title: String, read: usize, task: Task, lang: Language) -> AnyView {
    let notes = play
        .moves
        .iter()
        .take(read)
        .next_back()
        .map_or(String::new(), |last| last.notes.join("\n"));
    let answer = match read >= play.moves.len() {
        true => view! { {verdict(play.verdict, lang)}" "{play.answer.clone()} }.into_any(),
        false => lang.pick("Still reading…", "아직 읽는 중…").into_any(),
    };
    let line = |(at, Move { read: text, act, ends, .. }): (usize, &Move)| {
        let (tone, word) = match (act, task) {
            (Act::Ignore, _) => ("is-neutral", lang.pick("ignore", "무시")),
            (Act::Add, Task::Notes) => ("is-current", lang.pick("add", "추가")),
            (Act::Add, Task::Gates) => ("is-current", lang.pick("update", "갱신")),
            (Act::Overwrite, _) => ("is-stale", lang.pick("overwrite", "덮어쓰기")),
            (Act::Unparsable, _) => ("is-fault", lang.pick("unparsable", "형식 오류")),
        };
        let before = at.checked_sub(1).map_or(0, |at| play.moves[at].notes.len());
        let evicted =
            (before + usize::from(*act == Act::Add)).saturating_sub(play.moves[at].notes.len());
        let evicted = (evicted > 0)
            .then(|| chip("is-fault", &tr!(lang, "evicts {evicted}", "{evicted}줄 버림")));
        let ends = ends.then(|| chip("is-neutral", lang.pick("ends", "종료")));
        let class = if at >= read {
            "unread"
        } else if *act == Act::Ignore {
            "ignored"
        } else {
            ""
        };
        view! { <li class=class>{chip(tone, word)}<span>{text.clone()}" "{evicted}{ends}</span></li> }
    };
    view! {
        <div class="stack tight">
            <h3>{title}</h3>
            <p class="notes" role="group" aria-label=lang.pick("Notes", "메모")>{notes}</p>
            <p class="answer">{answer}</p>
            <ol class="moves">{play.moves.iter().enumerate().map(line).collect_view()}</ol>
        </div>
    }
    .into_any()
}
