//! Writes scenarios. Serde's derived code would weigh kilobytes in each bundle.

use crate::Localized;

/// An object, whose fields keep their order.
#[derive(Default)]
pub struct Json(Vec<(String, String)>);

/// Text that is JSON already.
pub struct Raw(pub String);

pub trait ToJson {
    /// Empty for a value that is to be left out.
    fn to_json(&self) -> String;
}

impl Json {
    pub fn new() -> Self {
        Self::default()
    }

    /// `None` is left out.
    pub fn with(mut self, name: &str, value: &dyn ToJson) -> Self {
        let value = value.to_json();
        if !value.is_empty() {
            self.0.push((name.to_json(), value));
        }
        self
    }

    pub fn with_if(self, is_wanted: bool, name: &str, value: &dyn ToJson) -> Self {
        if is_wanted { self.with(name, value) } else { self }
    }

    /// Left out while it is off.
    pub fn flag(self, name: &str, is_on: bool) -> Self {
        self.with_if(is_on, name, &true)
    }

    /// Adds the fields in which `now` differs from `base`.
    pub fn with_changes(mut self, now: Self, base: &Self) -> Self {
        self.0.extend(now.0.into_iter().filter(|field| !base.0.contains(field)));
        self
    }
}

impl ToJson for Json {
    fn to_json(&self) -> String {
        enclosed('{', &mut self.0.iter().map(|(name, value)| format!("{name}:{value}")), '}')
    }
}

impl ToJson for Raw {
    fn to_json(&self) -> String {
        self.0.clone()
    }
}

impl ToJson for &str {
    fn to_json(&self) -> String {
        let quoted = js_sys::JSON::stringify(&(*self).into());
        quoted.map(String::from).unwrap_or_default()
    }
}

impl ToJson for String {
    fn to_json(&self) -> String {
        self.as_str().to_json()
    }
}

macro_rules! as_displayed {
    ($($kind:ty),+) => {
        $(impl ToJson for $kind {
            fn to_json(&self) -> String {
                self.to_string()
            }
        })+
    };
}

as_displayed!(bool, u32, usize, f64);

impl<T: ToJson> ToJson for Option<T> {
    fn to_json(&self) -> String {
        self.as_ref().map(T::to_json).unwrap_or_default()
    }
}

impl<T: ToJson> ToJson for Vec<T> {
    fn to_json(&self) -> String {
        enclosed('[', &mut self.iter().map(T::to_json), ']')
    }
}

/// Left out if it is empty in both languages.
impl<T: ToJson> ToJson for Localized<T> {
    fn to_json(&self) -> String {
        match self {
            Self::Each { en, ko } => Json::new().with("en", en).with("ko", ko).to_json(),
            Self::Both(value) => {
                Some(value.to_json()).filter(|json| json.len() > 2).unwrap_or_default()
            }
        }
    }
}

fn enclosed(open: char, items: &mut dyn Iterator<Item = String>, close: char) -> String {
    let mut json = String::from(open);
    for item in items {
        if json.len() > 1 {
            json.push(',');
        }
        json += &item;
    }
    json.push(close);
    json
}
