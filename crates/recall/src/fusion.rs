//! Weighted reciprocal rank fusion, and the places kept for the newest matches.

use crate::{Hit, Id, Lists, Scored, Settings, Store};

/// Keeps the first places of one list from outweighing agreement among all three.
const RANK_OFFSET: f64 = 60.0;

pub fn fuse(store: &Store, lists: &Lists<Vec<Scored>>, settings: &Settings) -> Vec<Hit> {
    // Each record's place in `listed`, counted from 1.
    let (mut places, mut listed) = (vec![0; store.records.len()], Vec::new());
    for (which, list) in lists.each().into_iter().enumerate() {
        for (rank, &Scored { id, .. }) in list.iter().enumerate() {
            if places[id] == 0 {
                listed.push((id, [None; 3]));
                places[id] = listed.len();
            }
            listed[places[id] - 1].1[which] = Some(rank);
        }
    }
    let hits = listed.into_iter().map(|(id, ranks)| hit(id, ranks, &settings.weights));
    let mut hits: Vec<Hit> = hits.filter(|hit| hit.score > 0.0).collect();
    hits.sort_unstable_by(|a, b| {
        b.score.total_cmp(&a.score).then_with(|| store.newer_first(a.id, b.id))
    });

    let by_score = settings.k.saturating_sub(settings.recent).max(1).min(hits.len());
    let remaining = &mut hits[by_score..];
    remaining.sort_unstable_by(|a, b| store.newer_first(a.id, b.id));
    remaining.iter_mut().for_each(|hit| hit.recent = true);
    hits.truncate(settings.k);
    hits
}

fn hit(id: Id, ranks: [Option<usize>; 3], weights: &Lists<f64>) -> Hit {
    let shares: [f64; 3] = std::array::from_fn(|which| {
        ranks[which].map_or(0.0, |rank| weights.each()[which] / (RANK_OFFSET + rank as f64))
    });
    Hit {
        id,
        score: shares.iter().sum(),
        ranks: ranks.into(),
        shares: shares.into(),
        recent: false,
    }
}
