//! Turns a call into a `match` on the language.

use std::sync::Arc;

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use syn::{Expr, LitStr};
use toml::{Table, Value};

use crate::call::Call;

pub struct File {
    pub name: &'static str,
    pub table: Arc<Table>,
}

/// `files` are the English and the Korean.
pub fn either(language: &Expr, call: &Call, files: &[File]) -> Result<TokenStream, String> {
    let cases =
        [quote!(English), quote!(Korean)].map(|it| quote!(::palimpsest_text::Language::#it));
    choose(&quote!(#language), &cases, call, files)
}

/// Matches `chosen` against `cases`, of which each file has one.
pub fn choose(
    chosen: &TokenStream,
    cases: &[TokenStream],
    call: &Call,
    files: &[File],
) -> Result<TokenStream, String> {
    let path = Vec::from_iter(call.key.iter().map(Ident::to_string));
    let names = Vec::from_iter(call.arguments.iter().map(|(name, _)| name.to_string()));
    let mut unused = names.clone();
    let mut arms = Vec::new();
    for (File { name: file, table }, case) in files.iter().zip(cases) {
        let fault = |cause: &str| format!("{file}: `{}` {cause}", path.join("."));
        let entry = path[1..].iter().fold(table.get(&path[0]), |entry, name| entry?.get(name));
        let entry = entry.ok_or_else(|| fault("is missing"))?;
        let words = words(entry, &names).map_err(|cause| fault(&cause))?;
        unused.retain(|name| !uses(entry, name));
        let patterns = names.iter().map(|name| match uses(entry, name) {
            true => hidden(name),
            false => quote!(_),
        });
        arms.push(quote!((#case, #(#patterns),*) => #words));
    }
    if let Some(name) = unused.first() {
        return Err(format!("neither language uses `{name}`"));
    }
    let values = call.arguments.iter().map(|(_, value)| value);
    Ok(quote!(match (#chosen, #(&(#values)),*) { #(#arms),* }))
}

fn words(entry: &Value, names: &[String]) -> Result<TokenStream, String> {
    match (entry, entry.get("one").zip(entry.get("other"))) {
        (Value::String(text), _) => {
            if let Some(name) = placeholders(text).find(|name| !names.iter().any(|it| it == name)) {
                return Err(format!("needs a value for `{name}`"));
            }
            if names.is_empty() {
                let text = text.replace("{{", "{").replace("}}", "}");
                return Ok(quote!(#text));
            }
            let text = LitStr::new(text, Span::mixed_site());
            Ok(quote!(::std::format!(#text)))
        }
        (Value::Array(items), _) => {
            let items: Result<Vec<_>, _> = items.iter().map(|item| words(item, names)).collect();
            items.map(|items| quote!([#(#items),*]))
        }
        (_, Some((one, other))) if names.iter().any(|name| name == "count") => {
            let (count, one, other) = (hidden("count"), words(one, names)?, words(other, names)?);
            Ok(quote!(if ::std::format!("{}", #count) == "1" { #one } else { #other }))
        }
        (_, Some(_)) => Err("needs a value for `count`".into()),
        _ => Err("is not text, a list, or a table of `one` and `other`".into()),
    }
}

fn uses(entry: &Value, name: &str) -> bool {
    match entry {
        Value::String(text) => placeholders(text).any(|found| found == name),
        Value::Array(items) => items.iter().any(|item| uses(item, name)),
        Value::Table(forms) => name == "count" || forms.values().any(|form| uses(form, name)),
        _ => false,
    }
}

/// `{share:.places$}` has `share` and `places`.
fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    let fields = text.split("{{").flat_map(|part| part.split('{').skip(1));
    fields.filter_map(|field| field.split_once('}')).flat_map(|(field, _)| {
        let (name, format) = field.split_once(':').unwrap_or((field, ""));
        let precision = format.split_once('.').and_then(|(_, rest)| rest.strip_suffix('$'));
        [name].into_iter().chain(precision)
    })
}

/// A name that the words can see and the calling code cannot.
fn hidden(name: &str) -> TokenStream {
    let name = Ident::new(name, Span::mixed_site());
    quote!(#name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(call: &str, english: &str, korean: &str) -> Option<String> {
        let files = [("en.toml", english), ("ko.toml", korean)]
            .map(|(name, text)| File { name, table: Arc::new(text.parse().unwrap()) });
        let (language, call) = syn::parse::Parser::parse_str(Call::after_language, call).unwrap();
        either(&language, &call, &files).err()
    }

    #[test]
    fn a_missing_translation_is_an_error() {
        let found = fault("lang, menu.open", "menu.open = 'Open'", "menu.save = '저장'");
        assert_eq!(found.unwrap(), "ko.toml: `menu.open` is missing");
    }

    #[test]
    fn placeholders_and_values_must_agree() {
        let found = fault("lang, rows, count", "rows = '{count} rows'", "rows = '{cuont}행'");
        assert_eq!(found.unwrap(), "ko.toml: `rows` needs a value for `cuont`");
        let found = fault("lang, rows, count", "rows = 'rows'", "rows = '행'");
        assert_eq!(found.unwrap(), "neither language uses `count`");
        let found = fault("lang, p, p", "p = '{p:.places$}'", "p = '{p}'");
        assert_eq!(found.unwrap(), "en.toml: `p` needs a value for `places`");
    }

    #[test]
    fn one_language_may_leave_a_value_out() {
        let english = "rows = { one = 'a row', other = 'rows' }";
        assert_eq!(fault("lang, rows, count", english, "rows = '{{행}}'"), None);
    }
}
