//! The kinds of phrase that can be a value. Each takes the words after a verb, and gives those of
//! the value.

use super::dates::{is_calendar_word, number};
use super::lexicon::{self, ENDINGS, GRAMMAR};
use super::phrase::{Phrase, Token};

const LONGEST_NAME: usize = 6;
const LONGEST_THING: usize = 4;
/// They may stand between two capitalised words of a name.
const WITHIN_NAMES: &str = "of upon de del da do van von la le am the for";

pub type Filler = for<'a> fn(Phrase<'a>) -> Option<Phrase<'a>>;

/// Capitalised words, or any few from a writer who uses no capitals.
pub fn name(words: Phrase) -> Option<Phrase> {
    let is_named = |it: &Token| it.is_capitalised && !it.is("i my");
    let found = if words.is_caseless() {
        thing(words).filter(|it| {
            it.len() <= 3 && !it.has(lexicon::NOT_NAMES) && !it.get(0).is_some_and(is_verb)
        })?
    } else {
        let words = if words.get(0)?.is_capitalised { words } else { words.past("the") };
        words.run(|at, it| {
            let next = words.get(at + 1).filter(|_| it.runs_on());
            let joins = next.is_some_and(|next| is_named(next) && !is_calendar_word(next));
            is_named(it)
                || at > 0 && (it.is(WITHIN_NAMES) && !it.is("for") && joins || is_model(it))
        })
    };
    let is_owner = found.iter().last()?.plain.ends_with("'s") && !is_whole(words.rest(found));
    (found.len() <= LONGEST_NAME && !is_owner && words.rest(found).after("or").is_none())
        .then_some(found)
}

/// As the 8 in "Pixel 8".
fn is_model(word: &Token) -> bool {
    word.has_digit() && (word.plain.len() < 4 || word.plain.contains('.'))
}

fn is_verb(word: &Token) -> bool {
    word.plain.len() > 5 && (word.is_past() || word.plain.ends_with("ing"))
}

/// A name that no common noun follows, as one does in "Victorian housing".
pub fn whole_name(words: Phrase) -> Option<Phrase> {
    let found = name(words)?;
    let rest = words.rest(found);
    let is_counted = rest.get(0).and_then(number).is_some();
    let ends =
        is_whole(rest) || is_counted || rest.starts_with(GRAMMAR) || rest.starts_with(ENDINGS);
    // "Acme 3 years ago" has no model number.
    let counts = rest.starts_with("days weeks months years") && found.len() > 1;
    if counts { Some(found.take(found.len() - 1)) } else { ends.then_some(found) }
}

pub fn person(words: Phrase) -> Option<Phrase> {
    let is_origin = |it: Phrase| it.has(lexicon::LANGUAGES) || it.has(lexicon::NATIONALITIES);
    whole_name(words).filter(|it| !is_origin(*it) && !it.iter().any(Token::has_digit))
}

/// A name of no product, date or department.
pub fn place(words: Phrase) -> Option<Phrase> {
    let words = words.past("central downtown north south east west sunny rural");
    let is_capitalised = words.past("the").get(0)?.is_capitalised;
    let found = if is_capitalised { whole_name(words) } else { uncapitalised_place(words) }?;
    let spelt = found.spell();
    let is_coined = spelt.split([' ', '-', '\'']).any(|word| {
        word.contains(char::is_lowercase) && word.chars().skip(3).any(char::is_uppercase)
    });
    let is_other = kind_of(found).is_some()
        || found.has(lexicon::TOOLS)
        || found.len() == 1 && found.has(lexicon::NOT_NAMES)
        || found.has("chapter step level phase plan room floor team hr it")
        || found.iter().any(|it| it.has_digit() || is_calendar_word(it));
    (!is_coined && !is_other).then_some(found)
}

/// With no capital to go by, it must be one word that is no abstract noun, or begin as places do.
fn uncapitalised_place(words: Phrase) -> Option<Phrase> {
    let found = thing(words)?;
    let is_compound =
        found.len() == 2 && found.starts_with("new san los las santa st hong tel cape");
    let word = &found.iter().last()?.plain;
    let is_abstract =
        ["ness", "tion", "sion", "ment", "ity", "ing"].iter().any(|it| word.ends_with(it));
    let has_object = words.rest(found).starts_with("a an the my some it them up out off");
    let is_named = is_compound && words.is_caseless() || found.len() == 1;
    (is_named && !is_abstract && !has_object).then_some(found)
}

/// A few words with no grammar among them.
pub fn thing(words: Phrase) -> Option<Phrase> {
    let found = words.run(|_, it| !it.is(GRAMMAR));
    (1..=LONGEST_THING).contains(&found.len()).then_some(found)
}

/// A name or a thing, after any article.
pub fn product(words: Phrase) -> Option<Phrase> {
    let words = words.past("a an the my new brand brand-new used second-hand");
    let found = thing(words)?;
    let colour = found.iter().take_while(|it| !it.is_capitalised).count();
    let named = name(words.skip(colour)).filter(|_| colour < found.len());
    let whole = named.filter(|it| words.rest(*it).len() <= words.rest(found).len());
    Some(whole.unwrap_or(found)).filter(|it| !it.has(lexicon::ACCESSORIES))
}

/// The predicate that a product comes under, if one has one such at a time.
pub fn kind_of(product: Phrase) -> Option<&'static str> {
    lexicon::KINDS.iter().find(|(_, names)| product.has(names)).map(|(kind, _)| *kind)
}

/// What can be liked: not "it", "the second one" or "that idea".
pub fn taste(words: Phrase) -> Option<Phrase> {
    let titled = whole_name(words).filter(|_| !words.is_caseless());
    titled
        .filter(|it| thing(words).is_none_or(|thing| thing.len() <= it.len()))
        .or(thing(words))
        .filter(|it| !it.has(lexicon::VAGUE))
}

pub fn job(words: Phrase) -> Option<Phrase> {
    let words = words.past("a an the new");
    let found = thing(words)?;
    let found = found.run(|at, it| at == 0 || !it.is("working living based who named called"));
    let of = words.rest(found).after("of").and_then(thing);
    let found = of.map_or(found, |of| words.take(found.len() + 1 + of.len()));
    Some(found).filter(|it| !it.has(lexicon::NOT_A_POST))
}

/// A job that is known for one, since "I am a" may be followed by anything.
pub fn occupation(words: Phrase) -> Option<Phrase> {
    let is_known = |it: &Token| it.is(lexicon::OCCUPATIONS) || it.plain.ends_with("ologist");
    job(words.after("a|an")?).filter(|it| it.iter().last().is_some_and(is_known))
}

/// Whether nothing that follows a value narrows it, as "in snow" does in "I hate driving in snow".
pub fn is_whole(rest: Phrase) -> bool {
    let is_parted = |it: Phrase| !matches!(it.marks_before(), "" | "&");
    let idle = rest.iter().take_while(|it| it.is(ENDINGS)).count();
    (0..=idle).any(|at| is_parted(rest.skip(at))) || idle == rest.len()
}

/// "Nuts, eggs and milk". A comma makes a list only if an "and" or an "or" closes it.
pub fn list<'a>(words: Phrase<'a>, item: Filler, must_be_whole: bool) -> Vec<Phrase<'a>> {
    let (mut items, mut sure, mut rest) = (Vec::new(), 0, words);
    let mut is_closing = true;
    while let Some(found) = item(rest.past("both")) {
        rest = rest.rest(found);
        let is_joined = rest.starts_with("and");
        if !is_joined && !is_whole(rest) && (must_be_whole || !items.is_empty()) {
            break;
        }
        items.push(found);
        sure = if is_closing { items.len() } else { sure };
        if !is_joined && rest.marks_before() != "," {
            break;
        }
        (is_closing, rest) = (is_joined, rest.past("and also"));
    }
    items.truncate(sure);
    items
}
