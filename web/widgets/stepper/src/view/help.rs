//! The three notations at a glance.

use leptos::prelude::*;
use palimpsest_schedule::TYPE_NAMES;
use palimpsest_text::Language;
use palimpsest_ui::{Fold, Note, Section};
use palimpsest_words::t;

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

#[component]
pub fn Help(is_open: RwSignal<bool>, lang: Language) -> impl IntoView {
    view! {
        <Fold summary=t!(lang, help.title) is_open>
            <div class="notations">
                <Notation title="SQL" example=SQL about=about_sql(lang) />
                <Notation title=t!(lang, help.agent_title) example=AGENT about=t!(lang, help.agent) />
                <Notation title=t!(lang, help.textbook_title) example=TEXTBOOK about=t!(lang, help.textbook) />
            </div>
        </Fold>
    }
}

fn about_sql(lang: Language) -> String {
    format!("{} {}", t!(lang, help.sql), t!(lang, help.statements, types = TYPE_NAMES.join(", ")))
}

#[component]
fn Notation(
    title: &'static str,
    example: &'static str,
    #[prop(into)] about: String,
) -> impl IntoView {
    view! { <Section title><pre>{example}</pre><Note text=about /></Section> }
}

#[cfg(test)]
mod tests {
    use palimpsest_schedule::Script;

    use super::*;

    #[test]
    fn the_examples_run() {
        for example in [SQL, TEXTBOOK, AGENT] {
            assert_eq!(Script::parse(example).err(), None, "{example}");
        }
    }
}
