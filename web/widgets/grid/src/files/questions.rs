//! What the reader is asked about a file that has two honest readings.

use leptos::prelude::*;
use palimpsest_formats::{Cause, DateOrder, Ends, Field, Keys, Reading, Table};
use palimpsest_text::Language;
use palimpsest_ui::{button, tr, zone_question};

use super::import::retry;
use crate::state::Grid;
use crate::words::shorten;

/// With more columns than this, the subject is chosen in the column picker.
const MOST_BUTTONS: usize = 8;

/// `None` if no answer would settle this cause.
pub fn view(
    grid: Grid,
    cause: &Cause,
    table: &Table,
    reading: &Reading,
    lang: Language,
) -> Option<AnyView> {
    let answer = |text: &str, change: &dyn Fn(&mut Reading)| {
        let mut reading = reading.clone();
        change(&mut reading);
        button(text, "", true, move || retry(grid, reading.clone()))
    };
    let (question, answers) = match cause {
        Cause::AmbiguousDate { .. } => {
            let names = lang.pick(
                ["Day/month/year", "Month/day/year", "Year/month/day"],
                ["일/월/년", "월/일/년", "년/월/일"],
            );
            let orders = names.into_iter().zip(DateOrder::ALL);
            (
                tr!(lang, "How are the dates written?", "날짜를 어떤 순서로 적었나요?"),
                orders
                    .map(|(name, order)| answer(name, &|it| it.date_order = Some(order)))
                    .collect(),
            )
        }
        Cause::MixedZones { zoned, .. } => {
            let reading = reading.clone();
            return Some(zone_question(
                zoned,
                move |zone| retry(grid, Reading { zone: Some(zone), ..reading.clone() }),
                lang,
            ));
        }
        Cause::KeysDifferByCase { .. } => (
            tr!(
                lang,
                "Are keys that differ only in letter case the same?",
                "대소문자만 다른 키는 같은 키인가요?"
            ),
            vec![
                answer(lang.pick("The same key", "같은 키"), &|it| it.keys = Some(Keys::Fold)),
                answer(lang.pick("Different keys", "다른 키"), &|it| {
                    it.keys = Some(Keys::Exact)
                }),
            ],
        ),
        Cause::RivalValues { predicate, .. } => {
            let name = shorten(predicate, 60);
            (
                tr!(
                    lang,
                    "Can “{name}” have several values at once?",
                    "“{name}”에는 값이 여러 개 함께 있을 수 있나요?"
                ),
                vec![
                    answer(lang.pick("Yes, both hold", "네, 둘 다 참입니다"), &|it| {
                        it.many.push(predicate.clone())
                    }),
                    answer(
                        lang.pick("No, the later row wins", "아니요, 뒤의 행이 이깁니다"),
                        &|it| it.last.push(predicate.clone()),
                    ),
                ],
            )
        }
        Cause::PossibleEnd(header) => {
            let (name, column) =
                (shorten(header, 60), table.header().iter().position(|it| it == header));
            (
                tr!(
                    lang,
                    "Does “{name}” say when each fact ends?",
                    "“{name}” 열은 사실이 끝나는 날인가요?"
                ),
                vec![
                    answer(lang.pick("Yes, those are ends", "네, 종료일입니다"), &|it| {
                        it.columns.choose(Field::ValidTo, column)
                    }),
                    answer(lang.pick("No, leave it out", "아니요, 쓰지 않습니다"), &|it| {
                        it.columns.choose(Field::ValidTo, None)
                    }),
                ],
            )
        }
        Cause::EmptyPeriod { from, to } if from == to => (
            tr!(
                lang,
                "Does a period in this file include the day that ends it?",
                "이 파일에서는 종료일도 기간에 들어가나요?"
            ),
            vec![answer(
                lang.pick("Yes, ends are inclusive", "네, 종료일도 들어갑니다"),
                &|it| it.ends = Some(Ends::Inclusive),
            )],
        ),
        Cause::MaybeWide(..) => {
            let is_date = |column| {
                [Field::ValidFrom, Field::ValidTo]
                    .iter()
                    .any(|&it| reading.columns.find(table, it) == Ok(Some(column)))
            };
            let columns = table
                .header()
                .iter()
                .zip(0..)
                .filter(|&(name, at)| !name.is_empty() && !is_date(at));
            let choose = |(name, at): (&String, usize)| {
                answer(&shorten(name, 30), &|it| it.columns.choose(Field::Subject, Some(at)))
            };
            (
                tr!(
                    lang,
                    "If it is a wide table, which column is the subject? If not, choose the columns below.",
                    "넓은 표라면 어느 열이 주어인가요? 아니라면 아래에서 열을 고르세요."
                ),
                columns.take(MOST_BUTTONS).map(choose).collect(),
            )
        }
        _ => return None,
    };
    Some(view! { <div class="stack tight"><p><strong>{question}</strong></p><div class="row">{answers}</div></div> }.into_any())
}
