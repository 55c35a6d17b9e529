//! The three notations at a glance.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{fold, note, section};

const SQL: &str = "\
create table t (id int primary key, n int);
insert into t values (1, 10), (2, 20);
begin; -- T1
select n from t where id = 1; -- T1
update t set n = n + 1; -- T2
update t set n = :n + 1 where id = 1; -- T1
commit; -- T1";

const TEXTBOOK: &str = "r1[x] w2[x=5] c2 w1[x=x+1] c1";

const AGENT: &str = "\
set log = none;
write mina.drink = 'tea';
ask judge mina.drink = 'coffee'; -- T1
callback; resolve; -- T1
confidence mina.drink 'tea' = 0.9; -- T2
weigh mina.drink; resolve; -- T2
crash; replay; -- T1
read mina.drink; audit mina.drink; -- T2";

pub fn view(lang: Language) -> AnyView {
    let notation = move |title: &str, example: &'static str, about: &str| {
        section(title, vec![view! { <pre>{example}</pre> }.into_any(), note(about)])
    };
    fold(
        lang.pick("What can I write?", "무엇을 쓸 수 있나요?"),
        RwSignal::new(false),
        move || {
            let sql = lang.pick(
            "Tag a line with its session, T1 to T6. Lines without a tag are the set-up. :n is the n that the session last read.",
            "줄 끝에 T1부터 T6까지의 세션을 적습니다. 세션이 없는 줄은 준비 단계입니다. :n은 그 세션이 마지막으로 읽은 n입니다.",
        );
            let textbook = lang.pick("Read, write, commit (c) and abort (a), each with its transaction’s number. Items start at 0.", "읽기(r), 쓰기(w), 커밋(c), 중단(a) 뒤에 트랜잭션 번호를 붙입니다. 값은 0에서 시작합니다.");
            let agent = lang.pick(
            "These drive the memory’s own write path. The log is none, unkeyed or keyed. The judge is scripted: it takes the new value, then the old.",
            "기억 엔진의 실제 쓰기 경로를 움직입니다. log는 none, unkeyed, keyed 중 하나입니다. 판정자는 각본대로 새 값과 옛 값을 번갈아 고릅니다.",
        );
            let notations = vec![
                notation("SQL", SQL, sql),
                notation(lang.pick("Agent steps", "에이전트 단계"), AGENT, agent),
                notation(lang.pick("Textbook notation", "교과서 표기"), TEXTBOOK, textbook),
            ];
            view! { <div class="notations">{notations}</div> }.into_any()
        },
    )
}
