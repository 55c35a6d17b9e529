use palimpsest_memory::{
    Carrier, Claim, Decision, Error, Instant, Memory, Polynomial, PolynomialFault,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::*;

fn poly(text: &str) -> Polynomial {
    text.parse().unwrap()
}

fn polynomial() -> impl Strategy<Value = Polynomial> {
    let name = select(&["x", "y", "약국", "a \"b\"", "2nd", "x²"][..]).prop_map(Polynomial::source);
    prop_oneof![4 => name, 1 => (0..3u32).prop_map(Polynomial::constant)].prop_recursive(
        3,
        8,
        2,
        |inner| {
            (inner.clone(), inner, any::<bool>())
                .prop_map(|(a, b, adds)| if adds { a.plus(&b) } else { a.times(&b) })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_carrier_is_a_commutative_semiring(carrier in select(&Carrier::ALL[..]), whole in [polynomial(), polynomial(), polynomial()]) {
        let [a, b, c] = whole.each_ref().map(|polynomial| carrier.of(polynomial));
        let add = |a: &Polynomial, b: &Polynomial| carrier.of(&a.clone().plus(b));
        let mul = |a: &Polynomial, b: &Polynomial| carrier.of(&a.times(b));
        let [zero, one] = [0, 1].map(Polynomial::constant);
        prop_assert_eq!([add(&a, &b), mul(&a, &b)], [add(&b, &a), mul(&b, &a)]);
        prop_assert_eq!(add(&add(&a, &b), &c), add(&a, &add(&b, &c)));
        prop_assert_eq!(mul(&mul(&a, &b), &c), mul(&a, &mul(&b, &c)));
        prop_assert_eq!(mul(&a, &add(&b, &c)), add(&mul(&a, &b), &mul(&a, &c)));
        prop_assert_eq!([add(&a, &zero), mul(&a, &one), mul(&a, &zero)], [a.clone(), a.clone(), zero]);
        prop_assert!(a.is_below(&add(&a, &b)));
        // So it makes no difference that the store works in the richest carrier.
        prop_assert_eq!([add(&whole[0], &whole[1]), mul(&whole[0], &whole[1])], [add(&a, &b), mul(&a, &b)]);
    }

    #[test]
    fn a_polynomial_reads_back_from_its_text(polynomial in polynomial()) {
        prop_assert_eq!(poly(&polynomial.to_string()), polynomial);
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place_within_it(text in prop::collection::vec(select(Vec::from_iter("xy약09 +*·^²()\"“”-".chars())), 0..14)) {
        match String::from_iter(&text).parse::<Polynomial>() {
            Ok(polynomial) => prop_assert_eq!(poly(&polynomial.to_string()), polynomial),
            Err(error) => prop_assert!((1..=text.len() + 1).contains(&error.column)),
        }
    }
}

#[test]
fn polynomials_are_read_as_people_type_them() {
    for (typed, meant) in [
        ("x2*x3+x4", "x2·x3 + x4"),
        ("(a + b)^2", "2·a·b + a² + b²"),
        ("2x", "2·x"),
        (" “patient app” × x₂ ", "\"patient app\"·x₂"),
    ] {
        assert_eq!(poly(typed).to_string(), meant);
    }
    let deep = "(".repeat(99);
    for (typed, column, fault) in [
        ("a + ", 5, PolynomialFault::NoFactor),
        ("patient app", 9, PolynomialFault::NoOperator),
        ("(a", 3, PolynomialFault::Unclosed),
        ("(a+b+c+d+e)^50", 15, PolynomialFault::TooLarge),
        (&deep, 34, PolynomialFault::TooLarge),
    ] {
        let error = typed.parse::<Polynomial>().unwrap_err();
        assert_eq!((error.column, error.fault), (column, fault), "{typed}");
    }
}

#[test]
fn the_carriers_differ_on_a_source_used_twice() {
    assert_eq!(Carrier::ALL.map(|carrier| carrier.of(&poly("x*x")).to_string()), ["1", "x", "x²"]);
    assert_eq!(poly("x^3 + x*y").without_one("x").to_string(), "x·y + x²");
    assert_eq!(poly("x2*x3 + x4").strength(|_| 0.9), 0.9);
}

fn prescriptions() -> Memory {
    let amoxicillin = Claim { provenance: Some(poly("x2^2*x3 + x4")), ..claim("amoxicillin", 10) };
    memory_of(&[from_source(claim("penicillin", 1), "x1"), amoxicillin])
}

fn grounds(memory: &Memory, known: Instant) -> String {
    memory.explain("mina", "drink", day(20), known)[0].provenance.to_string()
}

#[test]
fn a_fact_stands_on_its_other_sources_and_then_falls_to_what_it_displaced() {
    let mut memory = prescriptions();
    assert_eq!(memory.retract_occurrence("x3", day(199)), Err(Error::NoRepeatedUse));
    memory.retract_occurrence("x2", day(199)).unwrap();
    memory.retract_source("x2", day(200)).unwrap();
    assert_eq!(timeline(&memory), "penicillin 1-10, amoxicillin 10-");
    assert_eq!(memory.facts(day(200))[1].sources, ["x4"]);
    memory.retract_source("x4", day(201)).unwrap();
    assert_eq!(timeline(&memory), "penicillin 1-");
    assert_eq!(
        [198, 199, 200, 201].map(|known| grounds(&memory, day(known))),
        ["x2²·x3 + x4", "x2·x3 + x4", "x4", "x1"]
    );
    let audit = memory.explain("mina", "drink", day(20), day(201))[0].displaced[0];
    assert_eq!(
        (audit.loser().unwrap().object, audit.decision()),
        (Some("amoxicillin"), Decision::Reconsidered)
    );

    memory.write(&from_source(claim("amoxicillin", 30), "x4"), day(202)).unwrap();
    assert_eq!(timeline(&memory), "penicillin 1-30, amoxicillin 30-");
}
