//! Each level prevents what it should, and admits what it should.

use palimpsest_mvcc::Isolation::{ReadCommitted, Serializable, Snapshot};
use palimpsest_mvcc::{Error, Isolation, Store, TxId};

type Numbers = Store<char, i32>;

fn duel(level: Isolation) -> (Numbers, TxId, TxId) {
    let mut store = Store::new();
    let setup = store.begin(level);
    store.insert(setup, 'x', 1).unwrap();
    store.insert(setup, 'y', 1).unwrap();
    store.commit(setup).unwrap();
    let (t1, t2) = (store.begin(level), store.begin(level));
    (store, t1, t2)
}

fn read(store: &mut Numbers, tx: TxId, key: char) -> Option<i32> {
    store.start_statement(tx).unwrap();
    store.get(tx, &key).unwrap()
}

#[test]
fn no_level_reads_or_overwrites_uncommitted_work() {
    for level in Isolation::REAL {
        let (mut store, t1, t2) = duel(level);
        store.update(t1, 'x', 2).unwrap();
        assert_eq!(read(&mut store, t2, 'x'), Some(1));
        assert_eq!(store.update(t2, 'x', 3), Err(Error::Wait(t1)));
        store.rollback(t1);
        assert_eq!(store.update(t2, 'x', 3), Ok(Some(1)));
    }
}

#[test]
fn only_read_committed_sees_a_row_change_between_statements() {
    for (level, second_read) in [(ReadCommitted, 2), (Snapshot, 1), (Serializable, 1)] {
        let (mut store, t1, t2) = duel(level);
        read(&mut store, t1, 'x');
        store.update(t2, 'x', 2).unwrap();
        store.commit(t2).unwrap();
        assert_eq!(read(&mut store, t1, 'x'), Some(second_read));
    }
}

#[test]
fn the_snapshot_starts_at_the_first_statement() {
    let (mut store, t1, t2) = duel(Snapshot);
    store.update(t2, 'x', 2).unwrap();
    store.commit(t2).unwrap();
    assert_eq!(read(&mut store, t1, 'x'), Some(2));
}

#[test]
fn only_read_committed_loses_an_update() {
    let refused = Err(Error::ConcurrentUpdate);
    for (level, outcome) in
        [(ReadCommitted, Ok(Some(2))), (Snapshot, refused), (Serializable, refused)]
    {
        let (mut store, t1, t2) = duel(level);
        read(&mut store, t1, 'x');
        store.update(t2, 'x', 2).unwrap();
        store.commit(t2).unwrap();
        assert_eq!(store.update(t1, 'x', 2), outcome);
    }
}

#[test]
fn only_serializable_prevents_check_then_insert() {
    let refused = Err(Error::ReadWriteCycle);
    for (level, outcome) in [(ReadCommitted, Ok(())), (Snapshot, Ok(())), (Serializable, refused)] {
        let (mut store, t1, t2) = duel(level);
        assert_eq!(store.first(t1, 'a'..'f'), Ok(None));
        assert_eq!(store.last(t2, 'a'..'f'), Ok(None));
        store.insert(t1, 'b', 1).unwrap();
        store.insert(t2, 'c', 1).unwrap();
        store.commit(t1).unwrap();
        assert_eq!(store.commit(t2), outcome);
    }
}

#[test]
fn keys_beyond_the_row_that_was_found_do_not_count_as_read() {
    let (mut store, t1, t2) = duel(Serializable);
    assert_eq!(store.first(t1, ..), Ok(Some(('x', 1))));
    assert_eq!(store.last(t2, ..), Ok(Some(('y', 1))));
    store.update(t1, 'x', 2).unwrap();
    store.update(t2, 'y', 2).unwrap();
    assert_eq!((store.commit(t1), store.commit(t2)), (Ok(()), Ok(())));
}

#[test]
fn whoever_closes_a_deadlock_loses_and_frees_its_locks() {
    let (mut store, t1, t2) = duel(ReadCommitted);
    store.update(t1, 'x', 2).unwrap();
    store.update(t2, 'y', 2).unwrap();
    assert_eq!(store.update(t1, 'y', 3), Err(Error::Wait(t2)));
    assert_eq!(store.update(t2, 'x', 3), Err(Error::Deadlock));
    assert_eq!(store.update(t1, 'y', 3), Ok(Some(1)));
    assert_eq!(store.commit(t2), Err(Error::Ended));
}

#[test]
fn dead_versions_last_as_long_as_a_snapshot_needs_them() {
    let (mut store, reader, writer) = duel(Snapshot);
    read(&mut store, reader, 'x');
    store.update(writer, 'x', 2).unwrap();
    store.delete(writer, 'y').unwrap();
    store.commit(writer).unwrap();
    assert_eq!(store.versions().count(), 4);
    assert_eq!(read(&mut store, reader, 'y'), Some(1));
    store.commit(reader).unwrap();
    let left: Vec<_> = store.versions().map(|(key, version)| (*key, version.row)).collect();
    assert_eq!(left, [('x', Some(2))]);
}
