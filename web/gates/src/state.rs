use leptos::prelude::*;
use palimpsest_agent::Language;
use palimpsest_agent::gates::{NeedleTask, Oracle, Reader, Scan, Settings};
use palimpsest_assistant::Model;
use palimpsest_ui::Lang;

use crate::scenario::{Exit, Scenario};

#[derive(Clone, Copy)]
pub struct Gates {
    pub scenario: RwSignal<Scenario>,
    pub language: Memo<Language>,
    pub task: Memo<NeedleTask>,
    /// In the order of [`Reader::ALL`].
    pub scans: Memo<[Scan; 2]>,
    /// The chunk on show. `None` is the last with evidence.
    pub wanted: RwSignal<Option<usize>>,
    pub model: Model,
    pub is_more_open: RwSignal<bool>,
    pub is_model_open: RwSignal<bool>,
    reader: RwSignal<Lang>,
    opening: StoredValue<Scenario>,
}

impl Gates {
    pub fn new(opening: Scenario, lang: Lang) -> Self {
        let (scenario, reader) = (RwSignal::new(opening.clone()), RwSignal::new(lang));
        let language = Memo::new(move |_| {
            scenario.read().lang.unwrap_or(reader.get().pick(Language::English, Language::Korean))
        });
        let task = Memo::new(move |_| {
            let Scenario { seed, needles, chunks, .. } = *scenario.read();
            NeedleTask::generate(seed, language.get(), needles, chunks)
                .expect("the count of chunks is kept in range")
        });
        let scans = Memo::new(move |_| {
            Reader::ALL.map(|reader| scan(&scenario.read(), &task.read(), reader))
        });
        let (is_more_open, is_model_open) = Default::default();
        Self {
            scenario,
            language,
            task,
            scans,
            wanted: RwSignal::new(opening.chunk),
            model: Model::watch(),
            is_more_open,
            is_model_open,
            reader,
            opening: StoredValue::new(opening),
        }
    }

    pub fn chunk_at(self) -> usize {
        let task = self.task.read();
        self.wanted
            .get()
            .or(task.evidence.last().copied())
            .unwrap_or(0)
            .min(task.episode.chats.len() - 1)
    }

    /// A model's replies were to the old settings, so the oracle comes back.
    pub fn change(self, change: impl FnOnce(&mut Scenario)) {
        self.model.stop();
        self.wanted.set(None);
        self.scenario.update(|scenario| {
            (scenario.replies, scenario.lang) = (None, self.opening.read_value().lang);
            change(scenario);
        });
    }

    pub fn reset(self) {
        self.change(|scenario| *scenario = self.opening.get_value());
    }

    pub fn translate(self, lang: Lang) {
        self.reader.set(lang);
    }

    pub fn saved(self) -> Scenario {
        Scenario {
            lang: Some(self.language.get()),
            chunk: self.wanted.get(),
            ..self.scenario.get()
        }
    }
}

fn scan(scenario: &Scenario, task: &NeedleTask, reader: Reader) -> Scan {
    let settings =
        Settings { reader, exit: scenario.exit != Exit::Off, budget: scenario.budget as usize };
    let Some(replies) = &scenario.replies else {
        return Oracle {
            has_foresight: scenario.exit == Exit::Foresight,
            notes_filler: scenario.notes_filler,
        }
        .read(task, settings);
    };
    let mut scan = Scan::new(&task.episode, settings);
    let replies = if reader == Reader::Gated { &replies.gated } else { &replies.recurrent };
    replies.iter().for_each(|reply| scan.resume(reply.clone()));
    scan
}
