//! How the run ended. The story's words are used only where the history bears them out.

use palimpsest_schedule::{Code, Run};
use palimpsest_text::Language;
use palimpsest_words::t;

use crate::playback::Playback;
use crate::words;

/// A sentence and its detail.
pub fn tell(playback: &Playback, run: &Run, lang: Language) -> (String, String) {
    let verdict = run.verdict();
    if let Some(at) = playback.leading_anomaly(&verdict) {
        return harm(playback, verdict.anomalies[at].code, lang);
    }
    if let Some(open) = run.unfinished().first() {
        return (t!(lang, ending.unfinished, open), t!(lang, ending.only_committed).to_owned());
    }
    let (sentence, detail) = soundness(run, lang);
    (defence_effect(playback, lang).unwrap_or(sentence), detail)
}

fn harm(playback: &Playback, code: Code, lang: Language) -> (String, String) {
    let (name, meaning) = (words::anomaly(code, lang), words::meaning(code, lang));
    match playback.story().and_then(|story| story.harm(code, lang).cloned()) {
        Some(harm) => (harm, t!(lang, ending.anomaly_named, name, meaning)),
        None => (t!(lang, ending.anomaly, name), meaning.to_owned()),
    }
}

fn defence_effect(playback: &Playback, lang: Language) -> Option<String> {
    let story = playback.story().filter(|_| playback.is_defended)?;
    let effect = story.defence.as_ref()?.effect.get(lang);
    let was_needed = !playback.with_other_defence(lang)?.verdict().anomalies.is_empty();
    (was_needed && !effect.is_empty()).then(|| effect.clone())
}

fn soundness(run: &Run, lang: Language) -> (String, String) {
    let Some((loser, failure)) = run.transactions().iter().find_map(|t| Some((t, t.failure?)))
    else {
        return (t!(lang, ending.sound).to_owned(), t!(lang, ending.as_if_serial).to_owned());
    };
    let who = words::as_subject(loser.name.session, lang);
    let sentence =
        if run.transactions().iter().any(|again| again.committed && again.steps == loser.steps) {
            t!(lang, ending.sound_after_retry, who)
        } else {
            t!(lang, ending.sound_after_abort, who)
        };
    (sentence, words::failure(failure, lang).to_owned())
}
