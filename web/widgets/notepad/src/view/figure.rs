//! The whole game in a figure's frame: a conversation and the pad, then the questions, then the score.

use std::ops::Range;

use leptos::prelude::*;
use palimpsest_agent::{Game, Stage};
use palimpsest_model_view::words::HoldingLegend;
use palimpsest_text::Language;
use palimpsest_ui::{Button, FigureLayout, Keyed};
use palimpsest_words::t;

use super::after_reading;
use super::questions::{fields, last_pad};
use super::reading::{Gauge, Next, OpenPad, Overflow, Page};
use super::replay::{Fact, moment_of};
use super::typing::{Onward, focused};
use crate::scenario::turning_point;
use crate::sentence;
use crate::state::Notepad;

/// How many questions the frame has room for.
const SHEET: usize = 4;

/// Which of the questions are on show.
#[derive(Clone, Copy)]
struct Sheets {
    notepad: Notepad,
    first: RwSignal<usize>,
}

#[component]
pub fn NotepadFigure(notepad: Notepad, lang: Language) -> impl IntoView {
    let (on_show, sheets) = (after_reading(notepad), Sheets { notepad, first: RwSignal::new(0) });
    let stage = Memo::new(move |_| on_show.read().as_ref().map(Game::stage));
    Effect::new(move || {
        _ = stage.get();
        sheets.first.set(0);
    });
    let picture = move |(game, shown): (Option<Game>, Range<usize>)| match game {
        None => view! {
            <div class="desk">
                <div class="side" part="conversation"><Page notepad lang /></div>
                <div class="side"><OpenPad notepad lang /><Overflow notepad lang /></div>
            </div>
        }
        .into_any(),
        Some(game) if game.stage() == Stage::Answering => {
            let go_on = UnsyncCallback::new(move |()| sheets.go_on());
            view! { <div class="desk asking">{fields(notepad, &game, shown, go_on)}{last_pad(&game, lang)}</div> }.into_any()
        }
        Some(game) => score(notepad, game, shown, lang).into_any(),
    };
    let control = move || match stage.get() {
        None => view! { <Gauge notepad /><Next notepad lang /> }.into_any(),
        Some(stage) => view! { <Turning sheets stage lang /> }.into_any(),
    };
    view! {
        <FigureLayout
            sentence=move || move || sentence::of_figure(&notepad.game.read(), lang)
            control=move || view! { <div class="onward">{control}</div> }
        >
            <Keyed by=move || (on_show.get(), sheets.shown()) children=picture />
        </FigureLayout>
    }
}

impl Sheets {
    fn count(self) -> usize {
        self.notepad.game.read().story().questions.len()
    }

    /// In the replay, they are those around the moment on show.
    fn shown(self) -> Range<usize> {
        let now = self.notepad.current.read();
        let within = match now.game.stage() {
            Stage::Reviewing => now.moment.unwrap_or_else(|| turning_point(&now.game.review())).0,
            _ => self.first.get().min(self.count() - 1),
        };
        let first = within / SHEET * SHEET;
        first..self.count().min(first + SHEET)
    }

    /// After the last come the first again.
    fn turn(self) {
        let next = untrack(|| self.shown().end % self.count());
        match self.notepad.game.read_untracked().stage() {
            Stage::Reviewing => {
                self.notepad.current.adjust(|it| it.moment = Some((next, it.game.pads().len() - 1)))
            }
            _ => self.first.set(next),
        }
    }

    fn has_more(self) -> bool {
        self.shown().end < self.count()
    }

    fn go_on(self) {
        self.notepad.engage();
        if untrack(|| self.has_more()) { self.turn() } else { self.notepad.hand_in() }
    }
}

#[component]
fn Turning(sheets: Sheets, stage: Stage, lang: Language) -> impl IntoView {
    let notepad = sheets.notepad;
    let which = Signal::derive(move || {
        let Range { start, end } = sheets.shown();
        t!(lang, figure.sheet, first = start + 1, last = end, all = sheets.count())
    });
    let label = Signal::derive(move || {
        String::from(match stage {
            Stage::Reviewing => t!(lang, figure.again),
            _ if sheets.has_more() => t!(lang, figure.more),
            _ => t!(lang, questions.check),
        })
    });
    let press = move || match stage {
        Stage::Reviewing => notepad.restart(),
        _ => sheets.go_on(),
    };
    view! {
        <span hidden=move || { sheets.count() <= SHEET }><Button label=which on_press=move || sheets.turn() /></span>
        <Onward label on_press=press />
    }
}

fn score(notepad: Notepad, game: Game, shown: Range<usize>, lang: Language) -> impl IntoView {
    let reviews = game.review();
    let (moment, marked) =
        (moment_of(notepad, &reviews), Memo::new(move |_| notepad.game.read().review()));
    let fact = |question: usize| view! { <Fact notepad question review=reviews[question].clone() marked moment lang /> };
    let caption = move || {
        let (question, at) = moment.try_get()?;
        let pad = Some(game.pads().get(at)?.text().trim()).filter(|pad| !pad.is_empty());
        let pad = match pad {
            Some(pad) => t!(lang, figure.pad_after, number = at + 1, pad),
            None => t!(lang, figure.empty_after, number = at + 1),
        };
        Some(
            view! { <p>{sentence::fact(marked.read().get(question)?, lang)}</p><p class="note">{pad}</p> },
        )
    };
    view! {
        <div class="facts" tabindex="-1" node_ref=focused(notepad)>{shown.map(fact).collect_view()}</div>
        <HoldingLegend lang />
        <div class="caption" aria-live="polite">{caption}</div>
    }
}
