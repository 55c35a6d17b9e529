//! The episodes to run, a group at a time, so that a large file need not be held whole.

use palimpsest_agent::{Chat, Episode};
use palimpsest_chats::{Contents, pad};
use palimpsest_policies::Settings;

use super::Args;
use crate::{Refusal, conversations};

type Read<T> = Result<T, Refusal>;

pub fn episodes(args: &Args) -> Read<impl Iterator<Item = Read<Episode>>> {
    let episodes =
        conversations::episodes(&args.file, args.limit.unwrap_or(usize::MAX), &args.decoding)?;
    let padding = match args.pad.zip(args.fillers.as_deref()) {
        Some((total, path)) => {
            Some((total, path, chats(conversations::read(path, &args.decoding)?)))
        }
        None => None,
    };
    Ok(episodes.enumerate().map(move |(at, episode)| {
        let Some((total, path, fillers)) = &padding else { return episode };
        pad(&episode?, fillers, *total, args.seed.wrapping_add(at as u64)).ok_or_else(|| {
            let count = fillers.len();
            let cause =
                format!("its {count} conversations are too few to pad an episode to {total}");
            Refusal::at(path, 1, cause)
        })
    }))
}

/// The episodes of each run.
pub fn groups(
    episodes: impl Iterator<Item = Read<Episode>>,
    settings: Settings,
) -> impl Iterator<Item = Read<Vec<Episode>>> {
    let mut episodes = episodes.peekable();
    std::iter::from_fn(move || {
        Some(episodes.next()?.map(|first| {
            let mut group = vec![first];
            while let Some(Ok(next)) = episodes
                .next_if(|next| next.as_ref().is_ok_and(|it| settings.shares_run(&group[0], it)))
            {
                group.push(next);
            }
            group
        }))
    })
}

fn chats(contents: Contents) -> Vec<Chat> {
    match contents {
        Contents::Chats(chats) => chats,
        Contents::Episodes(episodes) => episodes.into_iter().flat_map(|it| it.chats).collect(),
    }
}
