//! The limit on a store's size.

use palimpsest_memory::{Claim, Erasing, Error, Memory};

use crate::support::{claim, day, from_source, judged};

#[test]
fn a_full_store_refuses_claims_whole_until_something_is_erased() {
    let mut memory = Memory::new();
    memory.set_capacity(20_000);
    let long = |at| from_source(claim(&format!("{at:1000}"), at), "app");
    let taken = (0..99).take_while(|&at| memory.write(&long(at), day(at)).is_ok()).count();
    assert_eq!(taken, 12);

    let full = memory.export();
    assert_eq!(memory.write(&long(99), day(99)), Err(Error::Full));
    assert_eq!(memory.hold(&long(99), day(99)), Err(Error::Full));
    assert_eq!(memory.export(), full);

    memory.erase(Erasing::Source("app"), day(100)).unwrap();
    assert!(memory.write(&long(101), day(101)).is_ok());
}

#[test]
fn the_footprint_is_near_the_length_of_the_export() {
    let long_key = |at: i64| Claim { subject: "m".repeat(5000), ..claim(&at.to_string(), at) };
    type Change<'a> = &'a dyn Fn(&mut Memory, i64);
    let kinds: [Change; 5] = [
        &|memory, at| _ = memory.write(&claim(&at.to_string(), at), day(at)),
        &|memory, at| _ = memory.write(&long_key(at), day(at)),
        &|memory, at| _ = memory.write(&claim(&format!("{at}{}", "\"\0".repeat(500)), at), day(at)),
        &|memory, at| _ = memory.hold(&long_key(at), day(at)),
        &|memory, at| judged(memory, long_key(at), &[&at.to_string()]),
    ];
    for (kind, add) in kinds.iter().enumerate() {
        let mut memory = Memory::new();
        (20_000..20_100).for_each(|at| add(&mut memory, at));
        let share = memory.export().unwrap().to_json().len() as f64 / memory.footprint() as f64;
        assert!((0.6..1.0).contains(&share), "kind {kind}: {share}");
    }
}
