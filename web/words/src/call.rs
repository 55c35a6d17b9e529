//! What stands between the macro's brackets.

use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Expr, Ident, Token};

pub struct Call {
    pub key: Punctuated<Ident, Token![.]>,
    pub arguments: Vec<(Ident, Expr)>,
}

impl Call {
    pub fn after_language(input: ParseStream) -> syn::Result<(Expr, Self)> {
        let language = input.parse()?;
        input.parse::<Token![,]>()?;
        Ok((language, input.parse()?))
    }
}

impl Parse for Call {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let key = Punctuated::parse_separated_nonempty_with(input, Ident::parse_any)?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
        let arguments = input.parse_terminated(argument, Token![,])?.into_iter().collect();
        Ok(Self { key, arguments })
    }
}

/// `name = value`, or `name` for `name = name`.
fn argument(input: ParseStream) -> syn::Result<(Ident, Expr)> {
    let name: Ident = input.parse()?;
    let value = match input.parse::<Option<Token![=]>>()? {
        Some(_) => input.parse()?,
        None => syn::parse_quote!(#name),
    };
    Ok((name, value))
}
