use palimpsest_memory::{Carrier, Polynomial, PolynomialError, PolynomialFault};
use palimpsest_text::Language;
use palimpsest_ui::tr;

const LONGEST_SHOWN: usize = 80;

/// Its name, and what it keeps.
pub fn carrier(carrier: Carrier, lang: Language) -> (&'static str, &'static str) {
    match carrier {
        Carrier::Boolean => lang.pick(
            ("Boolean", "Keeps only whether there is support: x·x is true."),
            ("불리언", "근거가 있는지만 남깁니다. x·x는 참입니다."),
        ),
        Carrier::Multilinear => lang.pick(
            ("Multilinear", "Keeps which sources, but not how often: x·x is x."),
            ("다중선형", "어느 출처인지만 남깁니다. x·x는 x입니다."),
        ),
        Carrier::MultiDegree => lang.pick(
            ("Multi-degree", "Keeps how often too: x·x is x², and one use can be taken back."),
            ("다중차수", "횟수까지 남깁니다. x·x는 x²이고, 한 번만 뺄 수도 있습니다."),
        ),
    }
}

pub fn polynomial(polynomial: &Polynomial, carrier: Carrier, lang: Language) -> String {
    let text = match carrier {
        Carrier::Boolean if polynomial.is_zero() => tr!(lang, "“false”", "‘거짓’"),
        Carrier::Boolean => tr!(lang, "“true”", "‘참’"),
        _ => polynomial.to_string(),
    };
    text.char_indices()
        .nth(LONGEST_SHOWN)
        .map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

pub fn fault(PolynomialError { column, fault }: PolynomialError, lang: Language) -> String {
    let korean = match fault {
        PolynomialFault::NoFactor => "출처나 수, 또는 여는 괄호가 와야 합니다",
        PolynomialFault::NoOperator => {
            "+나 *가 와야 합니다. 빈칸이나 기호가 든 이름은 큰따옴표로 감싸세요"
        }
        PolynomialFault::NoExponent => "^ 뒤에는 정수가 와야 합니다",
        PolynomialFault::Unclosed => "괄호나 따옴표가 닫히지 않았습니다",
        _ => "항 256개, 한 항의 출처 64개, 차수 99, 괄호 32겹을 넘을 수 없습니다",
    };
    tr!(lang, "Character {column}: {fault}.", "{column}번째 글자: {korean}.")
}
