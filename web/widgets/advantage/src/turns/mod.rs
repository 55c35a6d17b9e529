//! GRU-Mem's two levels: rollouts of unequal length, with an advantage for each turn.

mod formula;
mod table;

use leptos::prelude::*;
use palimpsest_grpo::{Error, Group, MAX_REWARD, MixedTerms, Trajectory, mixed_terms};
use palimpsest_text::Language;
use palimpsest_ui::{Json, OldSlider, alert, button, live, tr};

const MOST_ROLLOUTS: usize = 8;
const MOST_TURNS: usize = 8;

#[derive(Clone, Copy)]
pub struct Turns {
    alpha: RwSignal<f64>,
    /// At least two, each with at least one turn. While a typed reward has a fault, this has its last sound value.
    rollouts: RwSignal<Vec<Trajectory>>,
    /// Each rollout's trajectory reward, as it is typed.
    typed: RwSignal<Vec<String>>,
    terms: Memo<Vec<Vec<MixedTerms>>>,
    /// A rollout and a turn.
    wanted: RwSignal<(usize, usize)>,
    opening: StoredValue<(f64, Vec<Trajectory>)>,
}

impl Turns {
    pub fn check(alpha: f64, rollouts: &[Trajectory], lang: Language) -> Result<(), String> {
        let is_sound = |Trajectory { reward, updates }: &Trajectory| {
            (1..=MOST_TURNS).contains(&updates.len())
                && updates.iter().chain([reward]).all(|it| it.abs() <= MAX_REWARD)
        };
        if (0.0..=1.0).contains(&alpha)
            && (2..=MOST_ROLLOUTS).contains(&rollouts.len())
            && rollouts.iter().all(is_sound)
        {
            return Ok(());
        }
        Err(tr!(
            lang,
            "alpha must be from 0 to 1, with 2 to {MOST_ROLLOUTS} rollouts of 1 to {MOST_TURNS} updates, and no reward beyond ±1e100.",
            "alpha는 0에서 1 사이, rollouts는 2~{MOST_ROLLOUTS}개, updates는 1~{MOST_TURNS}개, 보상은 ±1e100 이내여야 합니다."
        ))
    }

    pub fn new(alpha: f64, opening: Vec<Trajectory>, cell: Option<(usize, usize)>) -> Self {
        let (opening, alpha) = (StoredValue::new((alpha, opening)), RwSignal::new(alpha));
        let (rollouts, typed, wanted): (RwSignal<Vec<Trajectory>>, _, _) = Default::default();
        let terms = Memo::new(move |_| mixed_terms(&rollouts.read(), alpha.get()));
        let turns = Self { alpha, rollouts, typed, terms, wanted, opening };
        turns.reset();
        cell.into_iter().for_each(|cell| wanted.set(cell));
        turns
    }

    pub fn save(self) -> Json {
        let rollout =
            |it: &Trajectory| Json::new().with("reward", &it.reward).with("updates", &it.updates);
        Json::new()
            .with("alpha", &self.alpha.get())
            .with("rollouts", &Vec::from_iter(self.rollouts.read().iter().map(rollout)))
            .with("selected", &<[usize; 2]>::from(self.cell()).to_vec())
    }

    fn reset(self) {
        let (alpha, rollouts) = self.opening.get_value();
        self.alpha.set(alpha);
        self.wanted.set((rollouts.len() - 1, 0));
        self.typed.set(rollouts.iter().map(|rollout| rollout.reward.to_string()).collect());
        self.rollouts.set(rollouts);
    }

    /// The rollout and the turn whose formula is on show.
    fn cell(self) -> (usize, usize) {
        let ((rollout, turn), rollouts) = (self.wanted.get(), self.rollouts.read());
        let rollout = rollout.min(rollouts.len() - 1);
        (rollout, turn.min(rollouts[rollout].updates.len() - 1))
    }

    fn edit(self, rollout: usize, change: impl FnOnce(&mut Trajectory)) {
        self.rollouts.write().get_mut(rollout).map(change);
    }

    fn retype(self, rollout: usize, text: String) {
        if let Ok(group) = Group::parse([&*text, "0"]) {
            self.edit(rollout, |it| it.reward = group.rewards()[0]);
        }
        if let Some(typed) = self.typed.write().get_mut(rollout) {
            *typed = text;
        }
    }

    fn resize(self, by: isize) {
        let count =
            self.typed.read_untracked().len().saturating_add_signed(by).clamp(2, MOST_ROLLOUTS);
        self.rollouts.write().resize(count, Trajectory { reward: 1.0, updates: vec![1.0] });
        self.typed.write().resize(count, "1".into());
    }

    fn problem(self, lang: Language) -> Option<String> {
        let (Error::Blank { position } | Error::NotANumber { position, .. }) =
            Group::parse(self.typed.read().iter().map(String::as_str)).err()?
        else {
            return None;
        };
        Some(tr!(
            lang,
            "Rollout {position}’s reward must be a number between −1e100 and 1e100.",
            "롤아웃 {position}의 보상은 −1e100에서 1e100 사이의 수여야 합니다."
        ))
    }
}

pub fn view(turns: Turns, levels: AnyView, lang: Language) -> AnyView {
    let alpha = OldSlider::share(
        lang.pick("Weight of the whole rollout, α", "롤아웃 전체의 비중 α"),
        turns.alpha.into(),
    );
    let count = move || turns.typed.read().len();
    view! {
        <div class="stack">
            {formula::sentence(turns, lang)}
            <div class="row wide" data-part="controls">
                {levels}
                {alpha.view(Box::new(move |value| turns.alpha.set(value)))}
                <div class="row push">
                    {button(lang.pick("Add a rollout", "롤아웃 추가"), "", Signal::derive(move || count() < MOST_ROLLOUTS), move || turns.resize(1))}
                    {button(lang.pick("Remove one", "하나 빼기"), "", Signal::derive(move || count() > 2), move || turns.resize(-1))}
                    {button(lang.pick("Reset", "처음으로"), "quiet", true, move || turns.reset())}
                </div>
            </div>
            <div class="split levels">{table::view(turns, lang)}{formula::view(turns, lang)}</div>
            {live(move || turns.problem(lang).map(|problem| alert(vec![problem])))}
        </div>
    }
    .into_any()
}
