//! Many operations in one transaction, as an import makes.

use palimpsest_memory::{Claim, Error, Instant, Memory};

/// Each write replaces the last, or splits it.
fn write(memory: &mut Memory, numbers: std::ops::Range<i64>) -> Result<(), Error> {
    for number in numbers {
        let (value, since) = ((number % 3).to_string(), Instant::from_days(number * 7 % 5));
        memory.write(&Claim::new("Mina", "desk", &value, since), Instant(number))?;
    }
    Ok(())
}

#[test]
fn replaced_rows_do_not_pile_up_for_later_writes_to_scan() {
    let (mut apart, mut together) = (Memory::new(), Memory::new());
    write(&mut apart, 0..200).unwrap();
    let size = together.atomically(|memory| write(memory, 0..200).map(|()| memory.size()));
    assert_eq!(size, Ok(apart.size()));
    assert_eq!(together.export().unwrap().to_json(), apart.export().unwrap().to_json());
}

#[test]
fn a_failure_within_brings_back_what_it_replaced() {
    let (mut expected, mut memory) = (Memory::new(), Memory::new());
    write(&mut expected, 0..60).unwrap();
    let failing = |memory: &mut Memory, from| {
        let failed =
            memory.atomically(|memory| write(memory, from..99).and(Err::<(), _>(Error::Busy)));
        assert_eq!(failed, Err(Error::Busy));
    };
    write(&mut memory, 0..20).unwrap();
    failing(&mut memory, 20);
    let done = memory.atomically(|memory| {
        write(memory, 20..40)?;
        failing(memory, 40);
        write(memory, 40..60)
    });
    assert_eq!(done, Ok(()));
    assert_eq!(memory.export().unwrap().to_json(), expected.export().unwrap().to_json());
}

#[test]
fn a_rehearsal_hands_back_the_callers_own_error_and_leaves_no_trace() {
    let mut memory = Memory::new();
    let rehearsed = memory.rehearse(|memory| -> Result<(), Box<dyn std::error::Error>> {
        write(memory, 0..20)?;
        Err("called off".into())
    });
    assert_eq!(rehearsed.unwrap_err().to_string(), "called off");
    assert_eq!((memory.is_empty(), memory.size()), (true, 0));
    let nested = memory.atomically(|memory| memory.rehearse(|memory| write(memory, 0..1)));
    assert_eq!(nested, Err(Error::Busy));
}
