//! What to ask a reader who predicts, and how they did.

use std::collections::BTreeMap;

use palimpsest_schedule::{Event, Happening, Outcome};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::playback::Guess;
use crate::scene::Scene;
use crate::words;

/// The guesses on offer for the next event, with their words: what it does here, under the other
/// levels, and with the defence the other way. They are sorted, so that their order gives nothing away.
pub fn choices(scene: &Scene) -> BTreeMap<String, Guess> {
    let (playback, lang, event) = (&scene.playback, scene.lang, scene.position());
    let Some(next) = scene.whole_run.events().get(event) else { return BTreeMap::new() };
    let is_alike = |rival: &&Event| rival.step == next.step && rival.repeat == next.repeat;
    let right = answer(&next.happening, lang);
    let mut choices = BTreeMap::new();
    for run in playback.at_every_level(lang).into_iter().chain(playback.with_other_defence(lang)) {
        for Event { happening, .. } in run.events().iter().filter(is_alike) {
            choices.entry(answer(happening, lang)).or_insert_with_key(|words| Guess {
                event,
                said: Some(happening.clone()),
                is_right: *words == right,
            });
        }
    }
    choices
}

/// A tone and a few words for each guess that has just been settled: at the latest event, and at the end.
pub fn marks(scene: &Scene) -> Vec<(&'static str, String)> {
    let (guesses, lang) = (&scene.playback.guesses, scene.lang);
    let latest = scene.position().checked_sub(1).and_then(|event| guesses.at(event));
    let latest = latest.and_then(|it| Some((it.is_right, answer(it.said.as_ref()?, lang))));
    let end = guesses.is_sound.filter(|_| scene.is_at_end());
    let end = end.map(|guess| (guess == is_sound(scene), ending(guess, lang).to_owned()));
    let mark = |(is_right, guess): (bool, String)| match is_right {
        true => ("is-current", t!(lang, predict.right, guess)),
        false => ("is-fault", t!(lang, predict.wrong, guess)),
    };
    latest.into_iter().chain(end).map(mark).collect()
}

pub fn score(scene: &Scene) -> String {
    let guesses = &scene.playback.guesses;
    let right = guesses.marked(true).len() + usize::from(guesses.is_sound == Some(is_sound(scene)));
    let made = guesses.events.len() + usize::from(guesses.is_sound.is_some());
    t!(scene.lang, predict.score, right, made)
}

pub fn ending(is_sound: bool, lang: Language) -> &'static str {
    if is_sound { t!(lang, predict.sound) } else { t!(lang, predict.goes_wrong) }
}

fn is_sound(scene: &Scene) -> bool {
    scene.whole_run.verdict().anomalies.is_empty()
}

fn answer(happening: &Happening, lang: Language) -> String {
    match happening {
        Happening::Ends(outcome @ Outcome::Count(_)) => {
            t!(lang, predict.writes, rows = words::outcome(outcome, lang))
        }
        _ => words::happening(happening, lang).1,
    }
}

#[cfg(test)]
mod tests {
    use palimpsest_text::Language::English;

    use super::*;
    use crate::playback::Playback;
    use crate::story::Story;

    #[test]
    fn only_the_first_guess_at_an_event_counts() {
        let json = r#"{"script": ["w1[x=1] w2[x=2] c1 c2"], "isolation": "snapshot"}"#;
        let mut playback = Playback::new(Story::read(json.as_bytes(), English).unwrap().into());
        (playback.predicts, playback.guesses.is_sound) = (true, Some(true));
        for said in ["writes 1 row", "waits"] {
            playback.go_to(1, English);
            let offered = choices(&Scene::new(playback.clone(), English));
            assert_eq!(Vec::from_iter(offered.keys()), ["aborted, 40001", "waits", "writes 1 row"]);
            playback.guess(offered[said].clone(), English);
            let marked = marks(&Scene::new(playback.clone(), English));
            assert_eq!(marked, [("is-fault", "✗ You said: writes 1 row".into())]);
        }
        playback.go_to(usize::MAX, English);
        let scene = Scene::new(playback, English);
        assert_eq!(marks(&scene), [("is-current", "✓ Right: It stays sound".into())]);
        assert_eq!(score(&scene), "Predictions right: 1 of 2.");
    }
}
