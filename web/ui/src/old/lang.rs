/// Formats the English or the Korean text. Side by side, neither can be forgotten.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $english:literal, $korean:literal $(,)?) => {
        match $lang {
            palimpsest_text::Language::English => format!($english),
            palimpsest_text::Language::Korean => format!($korean),
        }
    };
}
