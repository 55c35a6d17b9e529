//! The story on screen, and every way of changing it.

use js_sys::Function;
use leptos::prelude::*;
use palimpsest_agent::{Conversation, Mention, Question, Story, Turn};
use wasm_bindgen::JsValue;

use crate::check::{Checked, check};

#[derive(Clone, Copy)]
pub struct Draft {
    pub story: RwSignal<Story>,
    pub checked: Memo<Checked>,
    pub can_undo: RwSignal<bool>,
    listener: StoredValue<Function, LocalStorage>,
}

impl Draft {
    pub fn new(story: Story, listener: Function) -> Self {
        let story = RwSignal::new(story);
        Self {
            story,
            checked: Memo::new(move |_| check(&story.read())),
            can_undo: RwSignal::new(false),
            listener: StoredValue::new_local(listener),
        }
    }

    pub fn show(self, story: Story, can_undo: bool) {
        if *self.story.read_untracked() != story {
            self.story.set(story);
        }
        self.can_undo.set(can_undo);
    }

    /// Some text of the story, which is empty once its row has gone.
    pub fn text(
        self,
        of: impl Fn(&Story) -> Option<String> + Send + Sync + 'static,
    ) -> Signal<String> {
        Signal::derive(move || self.story.try_with(&of).flatten().unwrap_or_default())
    }

    /// One step of undo for as long as the reader types in one field.
    pub fn type_in(self, change: impl FnOnce(&mut Story)) {
        self.story.update(change);
        self.tell("type", &self.story.get_untracked());
    }

    pub fn change(self, change: impl FnOnce(&mut Story)) {
        self.story.update(change);
        self.tell("change", &self.story.get_untracked());
    }

    /// The deeds are `type` and `change`, with the new draft; `play`, with the finished story; and
    /// `undo` and `copy`, which ask for the draft before and for the story of the game.
    pub fn tell(self, deed: &str, story: &Story) {
        let json = serde_json::to_string(story).expect("plain data");
        _ = self.listener.get_value().call2(&JsValue::NULL, &deed.into(), &json.into());
    }
}

/// The least that shows a fact changing: two conversations, and a question with an old value.
pub fn blank_story() -> Story {
    Story {
        title: String::new(),
        conversations: vec![blank_conversation(); 2],
        questions: vec![blank_question()],
    }
}

pub fn blank_conversation() -> Conversation {
    Conversation { when: String::new(), turns: vec![Turn::User(String::new())] }
}

pub fn blank_question() -> Question {
    Question { question: String::new(), history: vec![blank_mention(); 2] }
}

pub fn blank_mention() -> Mention {
    Mention { value: String::new(), also: Vec::new(), quote: String::new() }
}
