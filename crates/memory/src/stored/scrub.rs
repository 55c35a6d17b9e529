//! Takes a subject or a source out of an export, with all the text that only it had brought in.

use std::collections::BTreeSet;

use super::{Changes, Erasing};
use crate::journal::{Kind, SupportId, WriteId};
use crate::pending::Held;
use crate::{Author, Claim, LogEntry, Preference, Verdict, plain_name, same_name};

impl Changes {
    pub(super) fn scrub(&mut self, target: Erasing, erased: &BTreeSet<WriteId>) {
        let mut gone = Vec::new();
        for (id, write) in (0..).zip(&mut self.writes) {
            let Some(claim) = write.claim.take() else { continue };
            write.claim = target.spare(&claim).filter(|_| !erased.contains(&id));
            if write.claim.is_none() {
                (write.kind, write.ended) = (Kind::Erased, None);
            }
            gone.extend(
                (write.claim.as_ref() != Some(&claim)).then_some((claim, write.claim.is_none())),
            );
        }
        self.scrub_held(target, erased, &mut gone);
        let unused = self.scrub_sources(target, gone.iter().map(|(claim, _)| claim));
        let values =
            gone.into_iter().filter_map(|(claim, is_whole)| claim.object.filter(|_| is_whole));
        let texts = values.chain(unused).chain([target.name().to_owned()]);
        self.scrub_log(target, &texts.map(|text| loosely(&text)).collect());
        self.scrub_rows();
    }

    /// Adds to `gone` each claim that loses anything, and whether it goes whole.
    fn scrub_held(
        &mut self,
        target: Erasing,
        erased: &BTreeSet<WriteId>,
        gone: &mut Vec<(Claim, bool)>,
    ) {
        let released = BTreeSet::from_iter(&self.released);
        // The earlier versions of a pending claim go with its last.
        let mut lost = BTreeSet::new();
        for (at, slot) in self.held.iter_mut().enumerate().rev() {
            let Some(mut held) = slot.take() else { continue };
            let id = held.id.unwrap_or(at as u32);
            let is_erased = held.contest.as_ref().is_some_and(|it| erased.contains(&it.write));
            let left = target.spare(&held.claim).filter(|_| !is_erased && !lost.contains(&id));
            gone.extend(
                (left.as_ref() != Some(&held.claim)).then(|| (held.claim.clone(), left.is_none())),
            );
            lost.extend(left.is_none().then_some(id));
            // Questions that still wait were asked after the source was retracted.
            if let Some(contest) = held.contest.as_mut().filter(|_| released.contains(&(at as u32)))
            {
                contest.asks.clear();
            }
            *slot = left.map(|claim| Held { claim, ..held });
        }
    }

    /// Forgets the sources that nothing cites any more, and returns their names.
    fn scrub_sources<'a>(
        &mut self,
        target: Erasing,
        gone: impl Iterator<Item = &'a Claim>,
    ) -> Vec<String> {
        let sources =
            |claim: &Claim| Vec::from_iter(claim.grounds().sources().into_iter().map(String::from));
        let written = self.writes.iter().filter_map(|write| write.claim.as_ref());
        let held = self.held.iter().flatten().map(|held| &held.claim);
        let cited = BTreeSet::from_iter(written.chain(held).flat_map(sources));
        let mut unused =
            Vec::from_iter(gone.flat_map(sources).filter(|name| !cited.contains(name)));
        for write in &mut self.writes {
            if let Some(name) = write.source.take_if(|name| !cited.contains(name)) {
                write.kind = Kind::Erasure;
                unused.push(name);
            }
        }
        for rule in self.policies.iter_mut().flat_map(|(_, rules)| rules) {
            if let (Preference::Authority(ranking), Erasing::Source(name)) =
                (&mut rule.prefer, target)
            {
                ranking.retain(|source| !same_name(source, name));
            }
        }
        unused
    }

    /// A reason is free text, so one that quotes anything erased goes whole.
    fn scrub_log(&mut self, target: Erasing, texts: &BTreeSet<String>) {
        let stands = |write: u32| self.writes[write as usize].claim.is_some();
        let claims = self.writes.iter().filter_map(|write| write.claim.as_ref());
        let values =
            BTreeSet::from_iter(claims.flat_map(|Claim { subject, predicate, object, .. }| {
                [(subject, predicate, object), (subject, predicate, &None)]
            }));
        for entry in &mut self.log {
            let is_kept = match entry {
                LogEntry::Verdict(verdict) => {
                    let question = &verdict.question;
                    let is_written =
                        |value| values.contains(&(&question.subject, &question.predicate, value));
                    question.candidates.iter().all(|it| is_written(&it.object))
                        && spare(verdict, target)
                }
                LogEntry::Refused { winner, loser, .. } => stands(*winner) && stands(*loser),
                LogEntry::Erased => false,
            };
            if !is_kept {
                *entry = LogEntry::Erased;
            }
            if let LogEntry::Verdict(Verdict { reason, .. }) | LogEntry::Refused { reason, .. } =
                entry
                && let Some(said) = Some(loosely(reason)).filter(|said| !said.is_empty())
                && texts.iter().any(|text| said.contains(text))
            {
                reason.clear();
            }
        }
    }

    /// Links each support past its erased writes, and drops the rows that are left with none.
    fn scrub_rows(&mut self) {
        let Self { writes, supports, rows, audits, .. } = self;
        let claim = |write: u32| writes[write as usize].claim.as_ref();
        for at in 0..supports.len() {
            let (write, earlier) = supports[at];
            let earlier = earlier.filter(|&earlier| claim(supports[earlier as usize].0).is_some());
            supports[at] = match earlier {
                Some(earlier) if claim(write).is_none() => supports[earlier as usize],
                _ => (write, earlier),
            };
        }
        let behind = |support: SupportId| claim(supports[support as usize].0);
        let claims = writes.iter().filter_map(|write| write.claim.as_ref());
        let values: BTreeSet<_> =
            claims.map(|claim| (&claim.subject, &claim.predicate, &claim.object)).collect();
        rows.retain(|row| {
            behind(row.support).is_some_and(|claim| {
                row.lane.is_none()
                    || values.contains(&(&claim.subject, &claim.predicate, &row.lane))
            })
        });
        audits.retain(|audit| behind(audit.winner).or(behind(audit.loser)).is_some());
    }
}

/// Whether a verdict can stay. One that may have gone by an erased source cannot, but an appeal is
/// about values, and only loses the name.
fn spare(verdict: &mut Verdict, target: Erasing) -> bool {
    let Erasing::Source(source) = target else { return true };
    verdict.question.candidates.iter_mut().all(|candidate| {
        let left = candidate.provenance.without_name(source);
        let is_kept =
            left == candidate.provenance || (verdict.by == Author::Appeal && !left.is_zero());
        candidate.provenance = left;
        is_kept
    })
}

/// How free text is searched for a name or a value. Upper case has one form of σ, and ß as SS.
fn loosely(text: &str) -> String {
    plain_name(text).to_uppercase()
}
