use palimpsest_agent::{Chat, Turn, stories};
use palimpsest_chats::{pad, to_longmemeval};
use palimpsest_text::{Language, Moment};

use crate::support::{ITEM, episodes};

fn fillers(count: usize) -> Vec<Chat> {
    let filler = |number| Chat {
        title: "Filler".into(),
        date: "1999/01/01 (Fri) 00:00".into(),
        turns: vec![Turn::User(format!("filler {number}"))],
        times: vec![915_148_800],
    };
    (0..count).map(filler).collect()
}

#[test]
fn fillers_fall_anywhere_once_each_and_in_date_order() {
    let episode = &episodes(ITEM)[0];
    let mut first_places = Vec::new();
    for seed in 0..100 {
        let padded = pad(episode, &fillers(12), 8, seed).unwrap();
        assert_eq!(padded.chats.len(), 8);
        let own = padded.chats.iter().filter(|chat| episode.chats.contains(chat));
        assert!(own.eq(&episode.chats));
        for (at, chat) in padded.chats.iter().enumerate() {
            assert!(padded.chats[..at].iter().all(|earlier| earlier.turns != chat.turns));
            assert_eq!(chat.title, "");
        }
        let dates = padded.chats.iter().map(|chat| &chat.date).chain([&padded.asked_on]);
        assert!(dates.map(|date| Moment::parse(date).unwrap()).is_sorted());
        first_places.extend(padded.chats.iter().position(|chat| *chat == episode.chats[0]));
        assert_eq!(episodes(to_longmemeval(std::slice::from_ref(&padded))), [padded]);
    }
    assert!((0..6).all(|place| first_places.contains(&place)));
}

#[test]
fn repeats_and_the_episodes_own_do_not_count_as_fillers() {
    let episode = &episodes(ITEM)[0];
    let offered = [fillers(2), fillers(2), episode.chats.clone()].concat();
    assert!(pad(episode, &offered, 4, 1).is_some());
    assert_eq!(pad(episode, &offered, 5, 1), None);
    assert_eq!(pad(episode, &[], 1, 1).as_ref(), Some(episode));
}

#[test]
fn dates_in_words_are_shared_with_the_fillers() {
    let episode = &stories(Language::English)[0].1.episodes("party")[0];
    let padded = pad(episode, &fillers(20), 20, 3).unwrap();
    assert!(padded.chats.iter().all(|chat| episode.chats.iter().any(|own| own.date == chat.date)));
}
