//! Who each session is, and where it stands.

use leptos::prelude::*;
use palimpsest_schedule::{Run, Session};
use palimpsest_text::Language;
use palimpsest_ui::Chip;

use crate::playback::Playback;
use crate::playing::Playing;
use crate::view::badge::Badge;
use crate::words;

/// `run` is the whole of it.
pub fn heads(playing: Playing, playback: &Playback, run: &Run, lang: Language) -> AnyView {
    let head = |&session: &Session| {
        let agent = playback.framing().agents.get(lang).get(usize::from(session.0) - 1).cloned();
        let agent = agent.or(run.script().label(session).map(String::from));
        let level = words::levels_of(run, session, lang);
        let own_level = (level != words::level_heading(run.isolation(), lang)).then_some(level);
        view! { <Head playing session agent own_level lang /> }
    };
    view! { <div class="heads">{run.script().sessions().iter().map(head).collect_view()}</div> }
        .into_any()
}

#[component]
fn Head(
    playing: Playing,
    session: Session,
    agent: Option<String>,
    /// A level that the script has set in place of the one chosen.
    own_level: Option<String>,
    lang: Language,
) -> impl IntoView {
    let state = move || {
        let (tone, text) = words::state(playing.scene.read().run.state(session), lang);
        view! { <Chip tone text /> }
    };
    view! {
        <div class=format!("head {}", words::colour(session))>
            <span><Badge session />" "<strong>{agent}</strong>" "<small>{own_level}</small></span>
            {state}
        </div>
    }
}
