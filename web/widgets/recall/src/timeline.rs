//! Every note as a dot in time, and the date that hides those after it.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{Scale, drag_position, live, start_drag, tr, width_of};

use crate::state::{Day, Recall};

const MARGIN: f64 = 12.0;
/// Dots closer than this are stacked.
const PITCH: i32 = 12;
const BASE: i32 = 60;
/// A taller stack shows its most telling dots.
const STACK: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Hidden,
    Seen,
    Hit,
    Answer,
}

pub fn view(recall: Recall, lang: Language) -> AnyView {
    let node = NodeRef::<Div>::new();
    let width = width_of(node);
    let span = Memo::new(move |_| span(recall));
    let scale = move || Scale {
        values: span.get().map(|day| day.0 as f64),
        pixels: [MARGIN, width.get() - MARGIN],
    };
    let go = move |day: Day| recall.ask.update(|ask| ask.as_of = day);
    let point = move |position: Option<(f64, f64)>| {
        if let Some((x, _)) = position {
            go(Day(untrack(scale).value(x).round() as i64));
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if let Some(day) = untrack(|| stepped(recall, &event, span.get())) {
            event.prevent_default();
            go(day);
        }
    };
    let as_of = move || recall.ask.try_read().map(|ask| ask.as_of).unwrap_or_default();
    let end = move |at: usize| move || span.try_get().unwrap_or_default()[at].0.to_string();
    let legend = [
        ("answer", lang.pick("the answer", "답")),
        ("hit", lang.pick("also found", "함께 찾은 메모")),
        ("seen", lang.pick("other notes", "그 밖의 메모")),
        ("hidden", lang.pick("hidden by the date", "날짜에 가려짐")),
    ];
    let hint = lang.pick("Drag the date, or use ← and →", "날짜를 끌거나 ← → 키를 누르세요");
    view! {
        <div class="timeline" data-figure="">
            <div
                node_ref=node
                class="plane"
                role="slider"
                tabindex="0"
                aria-label=lang.pick("As-of date", "기준일 타임라인")
                aria-valuemin=end(0)
                aria-valuemax=end(1)
                aria-valuenow=move || as_of().0.to_string()
                aria-valuetext=move || as_of().spelt(lang)
                on:pointerdown=move |event: PointerEvent| point(start_drag(&event))
                on:pointermove=move |event: PointerEvent| point(drag_position(&event))
                on:pointerup=move |event: PointerEvent| point(drag_position(&event))
                on:keydown=on_key
            >
                {live(move || figure(recall, scale(), lang))}
            </div>
            <ul class="legend">
                {legend.map(|(class, text)| view! { <li><i class=class></i>{text}</li> })}
                <li class="push" data-part="controls">{hint}</li>
            </ul>
        </div>
    }
    .into_any()
}

fn days(recall: Recall) -> Vec<Day> {
    recall.notes.read().store.records().map(|(_, record)| Day::of(record.occurred_at)).collect()
}

/// From a little before the first note or check to a little after the last.
fn span(recall: Recall) -> [Day; 2] {
    let mut days = days(recall);
    days.extend(recall.notes.read().checks.iter().map(|check| check.as_of));
    let [first, last] =
        [days.iter().min(), days.iter().max()].map(|day| day.map_or(0, |day| day.0));
    let room = (last - first) / 30 + 1;
    // Within the years 1 to 9999.
    [Day((first - room).max(-719_162)), Day((last + room).min(2_932_896))]
}

/// An arrow goes to the next note, or with Shift to the next day.
fn stepped(recall: Recall, event: &KeyboardEvent, [first, last]: [Day; 2]) -> Option<Day> {
    let (now, days) = (recall.ask.read().as_of, days(recall).into_iter());
    Some(match (event.key().as_str(), event.shift_key()) {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        ("ArrowLeft" | "ArrowDown", true) => Day(now.0 - 1).max(first),
        ("ArrowRight" | "ArrowUp", true) => Day(now.0 + 1).min(last),
        ("ArrowLeft" | "ArrowDown", _) => days.filter(|&day| day < now).max().unwrap_or(first),
        ("ArrowRight" | "ArrowUp", _) => days.filter(|&day| day > now).min().unwrap_or(last),
        ("Home", _) => first,
        ("End", _) => last,
        _ => return None,
    })
}

/// For each column of dots, where it stands and its marks, the most telling first.
fn stacks(recall: Recall, scale: Scale) -> Vec<(i32, Vec<Mark>)> {
    let (answer, found) = (recall.answer.get(), recall.found.read());
    let (ask, notes) = (recall.ask.read(), recall.notes.read());
    let query = ask.query("", ask.as_of, None);
    let mut stacks: Vec<(i32, Vec<Mark>)> = Vec::new();
    for (id, record) in notes.store.records() {
        let mark = match query.sees(record) {
            false => Mark::Hidden,
            _ if answer == Some(id) => Mark::Answer,
            _ if found.hits.iter().any(|hit| hit.id == id) => Mark::Hit,
            _ => Mark::Seen,
        };
        let x = scale.pixel(Day::of(record.occurred_at).0 as f64) as i32;
        match stacks.iter_mut().rev().find(|(at, _)| (at - x).abs() < PITCH) {
            Some((_, marks)) => {
                marks.insert(marks.partition_point(|other| *other >= mark), mark);
                marks.truncate(STACK);
            }
            None => stacks.push((x, vec![mark])),
        }
    }
    stacks
}

fn figure(recall: Recall, scale: Scale, lang: Language) -> AnyView {
    let as_of = recall.ask.read().as_of;
    let [left, right] = scale.pixels.map(|pixel| pixel as i32);
    let x = scale.pixel(as_of.0 as f64) as i32;
    let shape =
        |class: &'static str, path: String| view! { <path class=class d=path></path> }.into_any();
    let text = |class: &'static str, x: i32, y: i32, text: String| {
        view! { <text class=class x=x.to_string() y=y.to_string()>{text}</text> }.into_any()
    };
    let [first, last] = scale.values.map(|day| Day(day as i64).spelt(lang));
    let date = as_of.spelt(lang);
    let flag = x.min(right - 56).max(left + 56);
    let mut parts = vec![
        shape("future", format!("M{x} 28H{right}V72H{x}z")),
        shape("axis", format!("M{left} 72H{right}")),
        text("", left, 88, first),
        text("end", right, 88, last),
        shape("needle", format!("M{x} 22V76")),
        shape("flag", format!("M{} 12h112", flag - 56)),
        text("date", flag, 16, tr!(lang, "‹  {date}  ›", "‹ {date} ›")),
    ];
    for (x, marks) in stacks(recall, scale) {
        for (mark, level) in marks.into_iter().zip(0..) {
            let class = ["hidden", "seen", "hit", "answer"][mark as usize];
            let y = BASE - PITCH * level;
            parts.push(shape(class, format!("M{} {y}a5 5 0 0 0 10 0a5 5 0 0 0-10 0", x - 5)));
        }
    }
    view! { <svg width="100%" height="92" aria-hidden="true">{parts}</svg> }.into_any()
}
