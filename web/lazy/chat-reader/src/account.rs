//! Says how conversations were understood, and asks about what was guessed.

use palimpsest_agent::{Chat, Turn};
use palimpsest_chats::{Collected, Contents, Remark, Understanding};
use palimpsest_chats_view::{Account, Answers, Question};
use palimpsest_text::Language;
use palimpsest_ui::spelling::shorten;
use palimpsest_words::{ko, t};

const CHATS_SHOWN: usize = 30;
const TURNS_SHOWN: usize = 6;
const SPEAKERS_OFFERED: usize = 200;

pub fn for_agent(collected: &Collected, answers: &Answers, lang: Language) -> Account {
    let text = collected.understanding.as_ref();
    let mut account = Account { questions: questions(text, answers, lang), ..Account::default() };
    if let Contents::Chats(chats) = &collected.contents {
        account.summary = t!(lang, read.conversations, count = chats.len()) + " ";
        if let Some(text) = text {
            account.summary += &match &text.user {
                Some(name) => t!(lang, read.user, name),
                None => t!(lang, read.nobody).into(),
            };
            account.summary.push(' ');
            account.outline = outline(chats, lang);
        }
    }
    account.summary += &remarks(&collected.remarks, lang);
    account
}

fn outline(chats: &[Chat], lang: Language) -> Vec<(String, String)> {
    let mut lines = Vec::new();
    for (chat, number) in chats.iter().take(CHATS_SHOWN).zip(1..) {
        let date = if chat.date.is_empty() { t!(lang, read.no_date) } else { &chat.date };
        let title = if chat.title.is_empty() {
            String::new()
        } else {
            format!(" · {}", shorten(&chat.title, 80))
        };
        lines.push(("head".into(), format!("{number} · {date}{title}")));
        lines.extend(chat.turns.iter().take(TURNS_SHOWN).map(|turn| {
            let (class, at) =
                if matches!(turn, Turn::User(_)) { ("user", 0) } else { ("reply", 1) };
            (class.into(), format!("{}: {}", t!(lang, read.roles)[at], shorten(turn.text(), 160)))
        }));
        let count = chat.turns.len().saturating_sub(TURNS_SHOWN);
        lines.extend((count > 0).then(|| ("reply".into(), t!(lang, read.more, count))));
    }
    let count = chats.len().saturating_sub(CHATS_SHOWN);
    lines.extend((count > 0).then(|| ("head".into(), t!(lang, read.more, count))));
    lines
}

pub fn questions(text: Option<&Understanding>, answers: &Answers, lang: Language) -> Vec<Question> {
    let Some(text) = text else { return Vec::new() };
    let mut questions = Vec::new();
    if text.is_user_guessed || answers.user.is_some() {
        let names = &text.speakers[..text.speakers.len().min(SPEAKERS_OFFERED)];
        let option =
            |name: &String| (name.clone(), Answers { user: Some(name.clone()), ..answers.clone() });
        questions.push(Question {
            label: t!(lang, ask.user).into(),
            options: names.iter().map(option).collect(),
            chosen: names.iter().position(|name| Some(name) == text.user.as_ref()).unwrap_or(0),
        });
    }
    if let Some(open) = &text.open_date {
        let option = |(order, reading): &(usize, String)| {
            (reading.clone(), Answers { date_order: Some(*order), ..answers.clone() })
        };
        questions.push(Question {
            label: t!(lang, ask.date, date = open.text),
            options: open.readings.iter().map(option).collect(),
            chosen: open
                .readings
                .iter()
                .position(|it| Some(it.0) == answers.date_order)
                .unwrap_or(0),
        });
    }
    if let Some(divide) = text.blank_lines_divide {
        let option = |(text, divide): (&str, bool)| {
            (text.into(), Answers { blank_lines_divide: Some(divide), ..answers.clone() })
        };
        questions.push(Question {
            label: t!(lang, ask.blank_line).into(),
            options: t!(lang, ask.blank_line_options)
                .into_iter()
                .zip([false, true])
                .map(option)
                .collect(),
            chosen: divide.into(),
        });
    }
    questions
}

pub fn remarks(remarks: &[Remark], lang: Language) -> String {
    let sentence = |remark: &Remark| match (lang, remark) {
        (Language::English, _) => {
            let told = remark.to_string();
            format!("{}{}.", told[..1].to_ascii_uppercase(), &told[1..])
        }
        (_, Remark::Undated(count)) => ko!(remarks.undated, count),
        (_, Remark::NoDates) => ko!(remarks.no_dates).into(),
        (_, Remark::User(name)) => t!(lang, read.user, name),
        (_, Remark::PassedOver(names)) => ko!(remarks.passed_over, names = Remark::list(names)),
        (_, Remark::Missing(names)) => ko!(remarks.missing, names = Remark::list(names)),
    };
    Vec::from_iter(remarks.iter().map(sentence)).join(" ")
}
