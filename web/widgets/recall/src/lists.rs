//! The three rankings, and what they make together.

use leptos::prelude::*;
use palimpsest_recall::{Hit, Id, Scored};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_ui::{chip, live, note, section, tr};

use crate::controls::slider;
use crate::model_panel;
use crate::scenario::MOST_WEIGHT;
use crate::state::{Recall, dated};

const CLASSES: [&str; 3] = ["lexical", "tag", "vector"];
const VECTOR: usize = 2;
const ROWS_SHOWN: usize = 4;

fn name(which: usize, lang: Language) -> &'static str {
    lang.pick(["Words", "Tags", "Meaning"], ["낱말", "태그", "의미"])[which]
}

pub fn rankings(recall: Recall, lang: Language) -> Vec<AnyView> {
    let ranking = |which: usize| {
        let label = lang.pick(
            ["Weight of words", "Weight of tags", "Weight of meaning"],
            ["낱말 가중치", "태그 가중치", "의미 가중치"],
        );
        let measure = lang.pick(["BM25", "rarity", "cosine"], ["BM25", "희소도", "코사인"]);
        let weight = slider(
            recall,
            label[which],
            0..=MOST_WEIGHT,
            Box::new(move |ask| &mut ask.weights[which]),
        );
        view! {
            <section class=format!("list {}", CLASSES[which])>
                <h3><b>{name(which, lang)}</b>{measure[which]}</h3>
                <div data-part="controls">{weight}</div>
                {live(move || rows(recall, which, lang))}
                <div data-part="controls">{(which == VECTOR).then(|| model_panel::view(recall, lang))}</div>
            </section>
        }
        .into_any()
    };
    (0..3).map(ranking).collect()
}

fn rows(recall: Recall, which: usize, lang: Language) -> Option<AnyView> {
    if which == VECTOR && !recall.embedder.is_ready.get() {
        return None;
    }
    let (answer, found, ask) = (recall.answer.get(), recall.found.read(), recall.ask.read());
    let list = found.lists.each()[which];
    let row = |(rank, &Scored { id, score }): (usize, &Scored)| {
        let text = recall.with_record(id, |record| shorten(&record.text, 120));
        view! {
            <li class=tone(id, answer) title=text.clone()>
                <span class="rank">{rank.to_string()}</span>
                <span class="text">{text.clone()}</span>
                <span class="score">{decimal(score, 2)}</span>
            </li>
        }
    };
    let remark = match list.len().saturating_sub(ROWS_SHOWN) {
        _ if list.is_empty() => Some(tr!(lang, "Nothing matches.", "맞는 메모가 없습니다.")),
        0 => None,
        more => Some(tr!(lang, "and {more} more", "그 밖에 {more}개")),
    };
    let is_behind = which == VECTOR
        && recall.asked_vector.read().as_ref().is_none_or(|(asked, _)| *asked != ask.query);
    Some(
        view! {
            <div class=if ask.weights[which] == 0 { "rows off" } else { "rows" } aria-busy=is_behind.to_string()>
                <ol>{list.iter().take(ROWS_SHOWN).enumerate().map(row).collect_view()}</ol>
                {remark.map(|text| note(&text))}
            </div>
        }
        .into_any(),
    )
}

pub fn fused(recall: Recall, lang: Language) -> AnyView {
    let hits = recall.found.read().hits.clone();
    let best = hits.first().map_or(1.0, |hit| hit.score);
    let rows = hits.iter().map(|hit| fused_row(recall, hit, best, lang)).collect_view();
    let about = match hits.is_empty() {
        true => lang.pick("No list has found anything to fuse.", "합칠 결과가 없습니다."),
        false => lang.pick(
            "Each list gives a note its weight ÷ (60 + rank), and the shares are added.",
            "순위마다 메모에 가중치 ÷ (60 + 등수)를 주고, 그 몫을 더합니다.",
        ),
    };
    section(
        lang.pick("Fused", "합친 순위"),
        vec![view! { <ol class="fused">{rows}</ol> }.into_any(), note(about)],
    )
}

fn fused_row(recall: Recall, hit: &Hit, best: f64, lang: Language) -> AnyView {
    let (answer, weights) = (recall.answer.get(), recall.ask.read().weights);
    let (text, about) = recall.with_record(hit.id, |record| {
        let mut about = vec![dated(record, lang)];
        about.extend(record.author.iter().map(|author| shorten(author, 24)));
        about.extend(record.tags.iter().take(3).map(|tag| format!("#{}", shorten(tag, 24))));
        (shorten(&record.text, 400), about.join(" · "))
    });
    let share = |which: usize| {
        let rank = hit.ranks.each()[which].filter(|_| weights[which] > 0)?;
        let width = format!("{}%", decimal(100.0 * hit.shares.each()[which] / best, 1));
        let (name, sum) = (name(which, lang), format!("{}/{}", weights[which], 60 + rank));
        Some(
            view! { <span class=CLASSES[which] style:width=width title=format!("{name} {sum}")><span class="name">{format!("{name} ")}</span>{sum.clone()}</span> },
        )
    };
    let chips = [
        (answer == Some(hit.id)).then(|| chip("is-current", lang.pick("answer", "답"))),
        hit.recent.then(|| chip("is-neutral", lang.pick("place for the newest", "최신 메모 자리"))),
    ];
    view! {
        <li class=tone(hit.id, answer)>
            <p class="text">{text}</p>
            <p class="row note">{about}{chips}</p>
            <div class="shares">{(0..3).filter_map(share).collect_view()}</div>
            <span class="score">{decimal(hit.score, 4)}</span>
        </li>
    }
    .into_any()
}

fn tone(id: Id, answer: Option<Id>) -> &'static str {
    if answer == Some(id) { "chosen" } else { "" }
}

/// For numbers that are not negative. Formatting an `f64` would bring kilobytes of tables.
fn decimal(number: f64, places: u32) -> String {
    let unit = 10_u64.pow(places);
    let scaled = (number * unit as f64).round() as u64;
    format!("{}.{:02$}", scaled / unit, scaled % unit, places as usize)
}
