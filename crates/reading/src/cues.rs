//! The words and endings by which a clause shows how it is meant. None of them names a topic.

use std::ops::Range;
use std::sync::LazyLock;

use crate::{Sentence, Word};

/// Phrases, separated by commas. A `~` stands for any start of a word, and a Korean word may carry any ending.
#[derive(Clone, Copy, PartialEq)]
pub struct Cue(&'static str);

impl Cue {
    /// One thing has taken the place of another.
    pub const CHANGE: Self = Self(
        "moved, moves, relocated, switched, switches, swapped, changed, changes, replaced, replaces, replacing, traded, \
        transferred, reassigned, migrated, migrating, ported, upgraded, downgraded, renamed, rescheduled, postponed, pushed, shifted, extended, shortened, \
        raised, increased, upped, bumped, doubled, halved, lowered, reduced, decreased, dropped, cut, revised, updated, reset, \
        corrected, correction, update, promoted, became, becomes, reverted, went up, gone up, goes up, went down, gone down, \
        up to, down to, back to, back on, back at, i'm back, we're back, brought forward, took over, takes over, taken over, taking over, \
        instead, from now, now on, going forward, as of, effective, \
        바꿨, 바꿈, 바꾸, 바꿔, 바꾼, 바뀌, 바뀜, 바뀐, 변경, 교체, 옮겼, 옮김, 옮겨, 옮기, 옮긴, 옮깁, 바꿉, 바뀝, 늦췄, 늦춰, 늦춤, 정했, 이사, 이직, 이전했, 전환, 갈아, 대신, \
        올랐, 올렸, 올림, 오름, 올라, 올려, 인상, 내렸, 내림, 인하, 늘렸, 늘었, 늘림, 늘어, 줄였, 줄었, 줄임, 줄어, 연기, 미뤄, 미뤘, \
        밀렸, 당겨, 당겼, 앞당, 연장, 조정, 정정, 수정, 승진, 됐, 되었, 앞으로",
    );
    /// Something has come to an end.
    pub const END: Self = Self(
        "no longer, no more, anymore, any more, quit, has left, just left, left the, left us, left for, resigned, retired, stopped, ended, cancelled, canceled, sold, \
        gave up, given up, gave away, rid of, ditched, scrapped, discontinued, laid off, broke up, split up, closed, died, \
        passed away, last day, done with, \
        그만, 끊었, 끊음, 끊고, 끊기, 팔았, 팔고, 해지, 퇴사, 중단, 종료, 폐지, 헤어, 취소, 처분, 관두, 관뒀, 더 이상",
    );
    /// Something has begun.
    pub const START: Self = Self(
        "new, started, starting, starts, began, joined, bought, adopted, hired, signed, enrolled, accepted, picked up, \
        first day, first week, settled, settling, 새로, 새집, 시작, 입사, 샀, 구입, 구매, 등록, 입양, 계약, 첫",
    );
    /// It holds at present, as it may not have before.
    pub const NOW: Self = Self(
        "now, nowadays, these days, currently, so far, again, actually, finally, officially, \
        이제, 지금, 현재, 요즘, 다시, 결국, 드디어, ~부터",
    );
    /// It is only wished for, proposed or supposed.
    pub const WISH: Self = Self(
        "thinking of, thinking about, think about, considering, considered, consider, discussed, tried to, decided against, voted against, voted down, rejected, ask for, planning, plan to, might, i may, we may, maybe, perhaps, would, could, \
        should, i'd, we'd, want, wants, wanted, wanna, wish, wishes, hope, hoping, dream, dreaming, tempted, eyeing, looking at, looking into, \
        looking for, someday, some day, one day, if, whether, wondering, suggested, suggests, proposed, proposes, proposal, \
        recommended, recommends, offered, asked if, asked about, asked for, wonder, wonders, he'd, she'd, applied, idea, talk of, rumour, rumor, \
        싶, ~으면, ~꾸면, ~하면, ~까, ~까요, ~자는, 부결, ~려고, ~면 좋, 좋겠, 생각 중, 생각중, 고민 중, 고민중, 고민이, 고민하, 고민돼, 검토, 제안, 건의, 언젠가, 알아보, 추천, 소문, ~지도, 뻔",
    );
    /// It is remembered, and no longer so.
    pub const PAST: Self = Self(
        "used to, back when, back then, when i was, when we were, years ago, as a kid, as a child, grew up, growing up, former, previous, old, \
        originally, miss, ~었었, ~았었, ~던, 예전, 옛날, 어릴, 어렸, 전에는, 그립, 생각나, 생각난",
    );
    /// It holds for a short while only.
    pub const BRIEF: Self = Self(
        "just for, just this, only this, this week, for a week, for the afternoon, on holiday, on vacation, today only, one-off, this once, \
        temporarily, temporary, borrow, borrowed, borrowing, covering, filling in, rental, visited, visiting, \
        오늘만, 주만, 이번 주는, 이번만, 하루만, 잠깐, 잠시, 임시, 빌려, 빌렸",
    );
    /// Somebody else said so.
    pub const HEARSAY: Self = Self(
        "says, said, claims, heard, apparently, according to, ~대, ~대요, ~래요, ~다고, ~라고, ~다더라, ~더라",
    );
    /// It ties a thing to its value.
    pub const COPULA: Self = Self(
        "is, are, was, were, am, be, been, i'm, we're, it's, that's, he's, she's, they're, called, named, \
        ~이다, ~입니다, ~예요, ~이에요, ~이야, ~임",
    );

    /// Each way of saying that things are not as they were, the plainest first.
    pub const TURNS: [Self; 4] = [Self::CHANGE, Self::END, Self::NOW, Self::START];

    /// The phrases themselves.
    pub fn phrases(self) -> impl Iterator<Item = &'static str> {
        self.0.split(", ")
    }

    /// The words of the first that is said within these.
    pub fn find(self, sentence: &Sentence, within: &Range<usize>) -> Option<Range<usize>> {
        let words = &sentence.words[..within.end];
        within.clone().find_map(|at| Some(at..at + self.length_at(&words[at..])?))
    }

    /// Whether the word is one of these by itself.
    pub fn has(self, word: &Word) -> bool {
        self.length_at(std::slice::from_ref(word)).is_some()
    }

    fn length_at(self, words: &[Word]) -> Option<usize> {
        let is_said = |phrase: &&&Phrase| {
            let mut rest = words.iter();
            phrase.cue == self
                && phrase.parts.iter().all(|part| rest.next().is_some_and(|word| fits(part, word)))
        };
        words.first()?.phrases().iter().find(is_said).map(|phrase| phrase.parts.len())
    }
}

pub(crate) struct Phrase {
    cue: Cue,
    parts: Vec<&'static str>,
}

/// The phrases, of any cue, that may start with this word.
pub(crate) fn opened_by(word: &Word) -> Vec<&'static Phrase> {
    static PHRASES: LazyLock<Vec<Phrase>> = LazyLock::new(|| {
        let others = [Cue::WISH, Cue::PAST, Cue::BRIEF, Cue::HEARSAY, Cue::COPULA];
        let split = |cue: Cue| {
            cue.phrases().map(move |phrase| Phrase { cue, parts: phrase.split(' ').collect() })
        };
        Cue::TURNS.into_iter().chain(others).flat_map(split).collect()
    });
    static BY_FIRST_BYTE: LazyLock<[Vec<&Phrase>; 256]> = LazyLock::new(|| {
        std::array::from_fn(|byte| {
            let may_fit = |it: &&Phrase| [b'~', byte as u8].contains(&it.parts[0].as_bytes()[0]);
            PHRASES.iter().filter(may_fit).collect()
        })
    });
    let likely = &BY_FIRST_BYTE[usize::from(word.plain.bytes().next().unwrap_or_default())];
    likely.iter().copied().filter(|phrase| fits(phrase.parts[0], word)).collect()
}

fn fits(part: &str, word: &Word) -> bool {
    match part.strip_prefix('~') {
        Some(ending) => word.plain.ends_with(ending),
        None => word.is(part) && !word.is_name(),
    }
}
