//! What speaks for and against a sentence as the answer. `docs/recall.md` says how the points were set.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// How much of the question's words it has.
    Covers,
    /// The root of that: the first words count for most.
    Touches,
    /// Its embedding is near the question's.
    Means,
    MeansOther,
    Tells,
    /// It tells of the question's last noun, and leaves another understood.
    Elides,
    /// It has a value of the form that is asked for.
    Fits,
    Misfits,
    NoValue,
    Asks,
    Wishes,
    Remembers,
    WasSo,
    Brief,
    Hearsay,
    OtherOwner,
    OtherDoer,
    OtherSubject,
    OtherThing,
    OtherSort,
    /// It has another word in place of one of the question's.
    Swaps,
    /// The question names something that the nearest notes do not.
    Unheard,
    Indefinite,
    InPassing,
    /// What an assistant says is no evidence, and mostly an echo.
    Assistants,
    // From here on, they compare it with the statement that it would replace.
    Changes,
    Ends,
    Starts,
    Now,
    GoesTo,
    Event,
    NamesOld,
    /// It names the old value in the same breath as a change.
    DropsOld,
    SameForm,
    OtherForm,
    /// In other words, and with no value of the old one's form.
    Formless,
    /// It has the question's words, a word for a change, and a value like the old.
    Explicit,
    /// Something was done to "it".
    RefersBack,
    /// It has the standing statement's other words.
    Shares,
    Alike,
    /// By its embedding, it follows no other note as closely.
    Nearest,
    /// By its words, it follows a note on another matter.
    Elsewhere,
    OwnMatter,
    /// It has the question's first words and another noun, as "tea cosy" has for "tea time".
    OtherHead,
    Deed,
    /// In other words, with no deed, change or like value.
    Idle,
    /// Neither its words nor its embedding connect it with the question or the old statement.
    Untied,
    /// There is little else that it could be about.
    Few,
    /// Among many notes, some will share a word or two by chance.
    Many,
    /// Nothing shows that it is about something else.
    Unembedded,
    /// It was said at the same time, in other words, and tells of no change.
    SameBreath,
}

/// In the order of `Cue::TURNS`.
pub const TURNS: [Sign; 4] = [Sign::Changes, Sign::Ends, Sign::Now, Sign::Starts];

impl Sign {
    fn points(self) -> f64 {
        match self {
            Self::Covers => 3.0,
            Self::Touches => 2.0,
            Self::Means => 3.5,
            Self::MeansOther => -0.5,
            Self::Tells => 1.0,
            Self::Elides => 1.75,
            Self::Fits => 0.75,
            Self::Misfits => -1.5,
            Self::NoValue => -0.5,
            Self::Asks => -3.0,
            Self::Wishes => -3.75,
            Self::Remembers => -2.0,
            Self::WasSo => -2.0,
            Self::Brief => -3.0,
            Self::Hearsay => -1.25,
            Self::OtherOwner => -4.0,
            Self::OtherDoer => -1.5,
            Self::OtherSubject => -1.5,
            Self::OtherThing => -0.75,
            Self::OtherSort => -1.75,
            Self::Swaps => -2.25,
            Self::Unheard => -1.5,
            Self::Indefinite => -1.0,
            Self::InPassing => -1.0,
            Self::Assistants => -4.0,
            Self::Changes => 0.75,
            Self::Ends => 1.25,
            Self::Starts => 1.0,
            Self::Now => 0.5,
            Self::GoesTo => 0.25,
            Self::Event => -1.5,
            Self::NamesOld => 2.0,
            Self::DropsOld => 2.5,
            Self::SameForm => 0.5,
            Self::OtherForm => -1.5,
            Self::Formless => -1.5,
            Self::Explicit => 1.0,
            Self::RefersBack => 0.75,
            Self::Shares => 0.5,
            Self::Alike => 1.75,
            Self::Nearest => 1.5,
            Self::Elsewhere => -2.25,
            Self::OtherHead => -1.5,
            Self::OwnMatter => -2.0,
            Self::Idle => -1.0,
            Self::Deed => 0.75,
            Self::Untied => -2.0,
            Self::Few => 2.5,
            Self::Many => -1.5,
            Self::Unembedded => 1.25,
            Self::SameBreath => -2.0,
        }
    }
}

/// Each with its strength, from 0 to 1.
#[derive(Clone, Debug, Default)]
pub struct Signs(Vec<(Sign, f64)>);

impl Signs {
    pub fn add(&mut self, sign: Sign, strength: impl Into<f64>) {
        let strength = strength.into();
        self.0.extend((strength > 0.0).then_some((sign, strength.min(1.0))));
    }

    pub fn remove(&mut self, signs: &[Sign]) {
        self.0.retain(|(sign, _)| !signs.contains(sign));
    }

    pub fn strength(&self, sign: Sign) -> f64 {
        self.0.iter().find(|&&(own, _)| own == sign).map_or(0.0, |&(_, strength)| strength)
    }

    pub fn has(&self, sign: Sign) -> bool {
        self.strength(sign) > 0.0
    }

    pub fn has_any(&self, signs: &[Sign]) -> bool {
        signs.iter().any(|&sign| self.has(sign))
    }

    pub fn points_without(&self, sign: Sign) -> f64 {
        self.points() - sign.points() * self.strength(sign)
    }

    pub fn points(&self) -> f64 {
        self.0.iter().map(|&(sign, strength)| sign.points() * strength).sum()
    }
}
