//! What the matrix adds up to.

use leptos::prelude::*;
use palimpsest_mvcc::Isolation;
use palimpsest_schedule_view::words;
use palimpsest_text::Language;
use palimpsest_ui::{headline, tr};

use crate::Matrix;
use crate::witnesses::{Cell, REREAD};

pub fn view(matrix: Matrix, lang: Language) -> AnyView {
    let told = Memo::new(move |_| match matrix.opened.get() {
        Some((row, column)) => about_a_cell(matrix, row, column.level, lang),
        None if matrix.shows_callbacks.get() => about_callbacks(matrix, lang),
        None => about_levels(matrix, lang),
    });
    headline(move || told.get().0.into_any(), move || told.get().1)
}

/// How many of the paper's anomalies a level prevents, and how many it admits.
pub fn count(matrix: Matrix, level: Isolation) -> [usize; 2] {
    let witnesses = matrix.witnesses.read_value();
    let cells = || {
        witnesses.iter().filter(|witness| witness.preset != REREAD).map(|witness| witness.at(level))
    };
    [
        cells().filter(|cell| cell.is_prevented()).count(),
        cells().filter(|cell| !cell.is_prevented()).count(),
    ]
}

fn about_levels(matrix: Matrix, lang: Language) -> (String, String) {
    let [[weak, rest], [middle, _], [strong, _]] =
        Isolation::REAL.map(|level| count(matrix, level));
    let all = weak + rest;
    (
        tr!(
            lang,
            "Of {all} anomalies, read committed prevents {weak}, snapshot {middle} and serializable {strong}.",
            "이상 현상 {all}가지 중 읽기 커밋은 {weak}가지, 스냅숏 격리는 {middle}가지, 직렬화는 {strong}가지를 막습니다.",
        ),
        tr!(
            lang,
            "Each cell is the verdict on a schedule that has just been run. Choose one to step through it.",
            "칸마다 방금 실제로 실행한 스케줄의 판정입니다. 칸을 누르면 한 단계씩 따라갈 수 있습니다."
        ),
    )
}

fn about_callbacks(matrix: Matrix, lang: Language) -> (String, String) {
    let [prevented, admitted] = [0, 1].map(|kind| {
        matrix.columns().iter().map(|column| count(matrix, column.level)[kind]).sum::<usize>()
    });
    (
        tr!(
            lang,
            "{prevented} cells are prevented and {admitted} admitted. A callback changes none of them.",
            "{prevented}칸은 막고 {admitted}칸은 허용합니다. 콜백은 어느 칸도 바꾸지 않습니다."
        ),
        tr!(
            lang,
            "A callback holds a write until its answer comes. It does not change what a transaction sees, so each pair of columns shares one run.",
            "콜백은 답이 올 때까지 쓰기를 미룰 뿐, 트랜잭션이 보는 것을 바꾸지 않습니다. 그래서 나란한 두 열은 같은 실행의 결과입니다.",
        ),
    )
}

fn about_a_cell(matrix: Matrix, row: usize, level: Isolation, lang: Language) -> (String, String) {
    let witness = &matrix.witnesses.read_value()[row];
    let (name, heading) = (words::anomaly(witness.code, lang), words::level_heading(level, lang));
    let sentence = match witness.at(level) {
        Cell::Admitted => {
            tr!(lang, "{heading} admits {name}.", "{heading}에서는 {name} 현상이 일어납니다.")
        }
        Cell::Prevented => tr!(
            lang,
            "{heading} prevents {name}, and nobody is aborted.",
            "{heading}에서는 아무도 중단하지 않고 {name} 현상을 막습니다."
        ),
        Cell::PreventedByAbort => tr!(
            lang,
            "{heading} prevents {name} by aborting a transaction.",
            "{heading}에서는 트랜잭션 하나를 중단해 {name} 현상을 막습니다."
        ),
        Cell::Masked => tr!(
            lang,
            "{heading}: this schedule misses {name}, but goes wrong in another way.",
            "{heading}에서는 이 스케줄이 {name} 대신 다른 식으로 잘못됩니다."
        ),
    };
    (sentence, words::meaning(witness.code, lang).to_owned())
}
