//! The game so far, as a scenario.

use leptos::prelude::*;
use palimpsest_agent::{Conversation, Mention, Question, Stage, Story, Turn};
use palimpsest_text::Language;
use palimpsest_ui::Json;

use crate::scenario::{Choice, library};
use crate::state::Notepad;

pub fn save(notepad: Notepad) -> Json {
    let (game, choice) = (notepad.game.read(), notepad.choice.get());
    let json = match choice {
        Choice::Written(at) => Json::new().with("preset", &library(Language::English)[at].0),
        Choice::Generated(seed) => Json::new().with("seed", &seed),
        Choice::Supplied => Json::new().with("story", &story(game.story())),
    };
    let pads = Vec::from_iter(game.pads().iter().map(|pad| pad.text()));
    let is_pinned = choice != Choice::Supplied
        && (notepad.has_begun() || notepad.told_in.get() != notepad.reader.get_value());
    let json = json
        .with_if(is_pinned, "lang", &notepad.told_in.get().tag())
        .with_if(!pads.is_empty(), "pads", &pads)
        .with("rival", &notepad.rival.save());
    match game.stage() {
        Stage::Reading(_) => {
            let pad = notepad.pad.get();
            json.with_if(pad != *pads.last().unwrap_or(&""), "pad", &pad)
        }
        Stage::Answering => {
            let typed = notepad.answers.get();
            json.with_if(typed.iter().any(|text| !text.is_empty()), "typed", &typed)
        }
        Stage::Reviewing => json
            .with("answers", &notepad.answers.get())
            .with("moment", &notepad.moment.get().map(|(question, at)| vec![question, at])),
    }
}

fn story(story: &Story) -> Json {
    let turn = |turn: &Turn| match turn {
        Turn::User(text) => Json::new().with("user", text),
        Turn::Assistant(text) => Json::new().with("assistant", text),
    };
    let conversation = |it: &Conversation| {
        Json::new().with("when", &it.when).with("turns", &Vec::from_iter(it.turns.iter().map(turn)))
    };
    let mention = |it: &Mention| {
        Json::new().with("value", &it.value).with("also", &it.also).with("quote", &it.quote)
    };
    let question = |it: &Question| {
        let history = Vec::from_iter(it.history.iter().map(mention));
        Json::new().with("question", &it.question).with("history", &history)
    };
    Json::new()
        .with("title", &story.title)
        .with("conversations", &Vec::from_iter(story.conversations.iter().map(conversation)))
        .with("questions", &Vec::from_iter(story.questions.iter().map(question)))
}
