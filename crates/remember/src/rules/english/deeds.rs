//! What follows "I": how the writer lives, and what they have changed.

use super::lexicon::{self, ADVERBS};
use super::phrase::Phrase;
use super::values::{self, Filler, is_whole, kind_of, list};
use super::{dates, possessions};
use crate::predicates::*;
use crate::statement::Statement;

/// After "have", these make a tense and not a possession.
const PARTICIPLES: &str = "moved relocated settled switched changed upgraded started joined left quit \
    resigned retired stopped given bought sold adopted turned become gone accepted taken landed got";

type Read = fn(Phrase) -> Vec<Statement>;

/// Patterns of the words after the subject, and how to read what follows them.
type Frames = &'static [(&'static str, Read)];

/// "I …"
const STATES: Frames = &[
    ("live|reside", home),
    ("work|teach", work),
    ("come from", |it| one(HOMETOWN, values::place(it))),
    ("go by", |it| one(NAME, values::person(it))),
    ("study at", school),
    ("attend, go to", attended),
    ("study, major in", studies),
    ("like|love|enjoy|adore", |it| tastes(LIKES, it)),
    ("hate|dislike|detest|loathe, can not stand", |it| tastes(DISLIKES, it)),
    ("prefer", preference),
    ("speak, can speak", languages),
    ("play", pastimes),
    ("drive", car),
    ("drink", |it| of_kind(it, &[DRINK])),
    ("use", tools),
    ("take", medication),
    ("have|own", belongings),
];

/// "I am …"
const WAYS_OF_BEING: Frames = &[
    ("living|based|located", home),
    ("working|employed", work),
    ("from, originally from", |it| one(HOMETOWN, values::place(it))),
    ("called", |it| one(NAME, values::person(it))),
    ("studying at, a student at", school),
    ("studying|learning, majoring in", studies),
    ("allergic to", |it| each(ALLERGY, list(it, values::thing, false))),
    ("into, a fan of, a big|huge fan of", |it| tastes(LIKES, it)),
    ("fluent in", languages),
    ("using", tools),
    ("on|in", possessions::named_kind),
    ("taking|on", medication),
    ("married|engaged to", |it| one(PARTNER, values::person(it))),
    ("unemployed|retired", |it| when_whole(it, Statement::end_of(EMPLOYER))),
];

/// "I stopped …"
const HABITS: Frames =
    &[("playing", pastimes), ("drinking", |it| of_kind(it, &[DRINK])), ("driving", car)];

/// "I …" or "I have …", of something that has happened.
const EVENTS: Frames = &[
    ("moved|changed|switched|updated|upgraded my", possessions::changed),
    ("raised|increased|lowered|reduced|cut|set|pushed|rescheduled my", possessions::changed),
    ("moved|switched|upgraded|downgraded|transferred to", possessions::named_kind),
    ("moved|relocated", moved),
    ("settled", home),
    ("switched|upgraded|changed|migrated", switched),
    ("joined", joined),
    ("started|got|landed|took|taken|accepted", new_job),
    ("was|got promoted to, promoted to", post),
    ("became|become|went|gone|turned", became),
    ("got", |it| became(it).into_iter().filter(|it| it.predicate == MARITAL_STATUS).collect()),
    ("quit|left|lost my job, resigned, retired, was|got fired, was|got laid off", lost_job),
    ("left|quit", |it| ended(one(EMPLOYER, values::whole_name(it)))),
    ("bought|got", |it| of_kind(it, &[CAR, PHONE, LAPTOP])),
    ("adopted|got", pets),
    ("sold, got rid of", sold),
    ("quit, gave|given up", given_up),
];

/// The words of a verb that come before its main one.
#[derive(Default)]
struct Auxiliaries {
    is_being: bool,
    is_perfect: bool,
    is_denied: bool,
    /// It was so once: "no longer", "used to", "stopped".
    is_over: bool,
    /// It tells of a start or a stop, and so may have a date.
    is_change: bool,
}

pub fn read(words: Phrase, lead: Phrase) -> Vec<Statement> {
    let (how, verb) = Auxiliaries::read(words);
    let is_over = how.is_over || how.is_denied && verb.beyond("anymore, any more|longer").is_some();
    let ends = is_over || how.is_denied;
    let events = if ends { Vec::new() } else { first_of(EVENTS, verb) };
    let is_event = !events.is_empty() || how.is_change;
    let when = if is_event { dates::of_event(verb, lead) } else { dates::of_state(verb) };
    let Some(when) = when.filter(|_| !(how.is_denied && how.is_perfect)) else { return Vec::new() };
    let said = if events.is_empty() { how.states(verb) } else { events };
    let as_meant = |it: Statement| match it.predicate.as_str() {
        _ if !ends => Some(it),
        LIKES if !is_over => Some(Statement { predicate: DISLIKES.into(), ..it }),
        _ => (!it.ends).then(|| it.ended()),
    };
    // "I'm not a nurse at Acme" denies the two together, and neither alone.
    let is_unclear =
        how.is_denied && !is_over && said.iter().any(|it| it.predicate != said[0].predicate);
    let said = said.into_iter().filter(|_| !is_unclear).filter_map(as_meant);
    said.map(|it| Statement { when, ..it }).collect()
}

impl Auxiliaries {
    fn read(mut words: Phrase) -> (Self, Phrase) {
        let mut how = Self::default();
        loop {
            words = words.past(ADVERBS);
            let next = words.skip(1).past(ADVERBS);
            let goes_on = next.get(0).is_some_and(|it| it.plain.ends_with("ing"));
            if words.after("no longer, used to").is_some() && !how.is_denied {
                (how.is_over, words) = (true, words.skip(1));
            } else if words.starts_with("stopped quit started began") && goes_on {
                how.is_over |= words.starts_with("stopped quit");
                (how.is_being, how.is_change) = (true, true);
            } else if words.starts_with("not") {
                // "Not only" and "not just" deny nothing.
                how.is_denied = !words.skip(1).starts_with("only just");
            } else if words.starts_with("am are be been") {
                how.is_being = true;
            } else if words.starts_with("have")
                && next.get(0).is_some_and(|it| {
                    it.is(PARTICIPLES) || it.is("been not lived worked loved liked enjoyed hated")
                })
            {
                how.is_perfect = true;
            } else if !words.starts_with("do") {
                return (how, words);
            }
            words = words.skip(1);
        }
    }

    fn states(&self, verb: Phrase) -> Vec<Statement> {
        if self.is_being {
            let habits = || if self.is_change { first_of(HABITS, verb) } else { Vec::new() };
            let is_passing = verb.starts_with("working") && verb.has("today");
            let said = [first_of(WAYS_OF_BEING, verb), description(verb), habits()];
            said.into_iter().find(|it| !it.is_empty() && !is_passing).unwrap_or_default()
        } else if self.is_perfect {
            const LASTING: Frames = &[("lived", home), ("worked", work)];
            const FELT: Frames = &[
                ("got", belongings),
                ("loved|liked|enjoyed", |it| tastes(LIKES, it)),
                ("hated", |it| tastes(DISLIKES, it)),
            ];
            let lasts = verb.beyond("since, for, all my life").is_some();
            [first_of(FELT, verb), if lasts { first_of(LASTING, verb) } else { Vec::new() }]
                .concat()
        } else {
            first_of(STATES, verb)
        }
    }
}

fn first_of(frames: Frames, words: Phrase) -> Vec<Statement> {
    let mut read = frames.iter().filter_map(|(patterns, read)| words.after(patterns).map(read));
    read.find(|said| !said.is_empty()).unwrap_or_default()
}

fn one(predicate: &str, value: Option<Phrase>) -> Vec<Statement> {
    each(predicate, value)
}

fn each<'a>(predicate: &str, values: impl IntoIterator<Item = Phrase<'a>>) -> Vec<Statement> {
    values.into_iter().map(|value| Statement::new(predicate, value.spell())).collect()
}

fn ended(statements: Vec<Statement>) -> Vec<Statement> {
    statements.into_iter().map(Statement::ended).collect()
}

fn when_whole(rest: Phrase, statement: Statement) -> Vec<Statement> {
    Vec::from_iter(is_whole(rest).then_some(statement))
}

/// What follows "I am" with no verb or preposition: an age, a diet, a job or a name.
fn description(words: Phrase) -> Vec<Statement> {
    let bare = words.past("a an strict");
    let (word, rest) = (bare.take(1), bare.skip(1));
    let stands_alone = is_whole(rest) || rest.starts_with("and for since with");
    let is_age = words.get(0).and_then(dates::number).is_some_and(|it| (5..=110).contains(&it))
        && words.get(0).is_some_and(|it| it.plain.chars().all(|c| c.is_ascii_digit()));
    if is_age && (is_whole(rest) || rest.after("years old, and").is_some()) {
        one(AGE, Some(word))
    } else if word.has(lexicon::DIETS) && stands_alone {
        one(DIET, Some(word))
    } else if word.has(lexicon::MARITAL_STATUSES) && stands_alone && !rest.starts_with("with") {
        one(MARITAL_STATUS, Some(word))
    } else if values::occupation(words).is_some() {
        post(words)
    } else {
        let is_name = |it: &Phrase| {
            let is_shouted = !it.spell().contains(char::is_lowercase);
            let rest = words.rest(*it);
            !words.is_caseless() && !is_shouted && (is_whole(rest) || rest.starts_with("and from"))
        };
        one(NAME, values::person(words).filter(|it| is_name(it) && !words.starts_with("the")))
    }
}

/// "In Leeds", "in a small flat in Leeds" or "at 12 Park Row".
fn home(words: Phrase) -> Vec<Statement> {
    let words = words.past("alone here now currently right back up down over");
    if let Some(address) = words.after("at|on").and_then(possessions::street) {
        return one(ADDRESS, Some(address));
    }
    let company = words.after("with my").and_then(values::thing).map(|it| words.rest(it));
    let Some(within) = company.unwrap_or(words).after("in, out of") else { return Vec::new() };
    let dwelling = within.after("a|an").and_then(values::thing);
    let within = dwelling.map_or(Some(within), |it| within.rest(it).after("in"));
    one(HOME, within.and_then(sole_place))
}

/// Not the first of "Leeds and York".
fn sole_place(words: Phrase) -> Option<Phrase> {
    values::place(words).filter(|it| words.rest(*it).after("and").and_then(values::place).is_none())
}

fn moved(words: Phrase) -> Vec<Statement> {
    let words = words.past("back house home here over out up down away");
    let origin = words.after("from|of").and_then(values::thing);
    let Some(to) = origin.map_or(words, |it| words.rest(it)).past("back").after("to") else {
        let left = words.after("from|of").and_then(values::place);
        return ended(one(HOME, left));
    };
    let dwelling = to.after("a|an").and_then(values::thing).and_then(|it| to.rest(it).after("in"));
    let is_product = |it: Phrase| kind_of(it).is_some() || it.has(lexicon::TOOLS);
    match (sole_place(dwelling.unwrap_or(to)), possessions::street(to)) {
        (Some(place), _) => one(HOME, Some(place)),
        (_, Some(street)) => one(ADDRESS, Some(street)),
        _ if values::product(to).is_some_and(is_product) => switched(words),
        _ => Vec::new(),
    }
}

/// "At Acme", "as a nurse", or both in either order.
fn work(words: Phrase) -> Vec<Statement> {
    let words = words.past("now currently remotely full-time part-time full part time here");
    if let Some(title) = words.after("as") {
        return post(title);
    }
    let Some(employer) = words.after("at|for|by").and_then(employer) else { return Vec::new() };
    let title = words.rest(employer).past("now").after("as a|an|the").and_then(values::job);
    [one(EMPLOYER, Some(employer)), one(JOB, title)].concat()
}

fn employer(words: Phrase) -> Option<Phrase> {
    let named = words.after("a|an").and_then(|it| it.take(4).beyond("called|named"));
    let words = named.map_or(words, |it| words.rest(it.take(0)));
    values::whole_name(words).filter(|it| !it.iter().any(dates::is_calendar_word))
}

/// "A nurse at St Mary's".
fn post(words: Phrase) -> Vec<Statement> {
    let Some(title) = values::job(words) else { return Vec::new() };
    let at = words.rest(title).past("now working").after("at|for").and_then(employer);
    let place = if title.has("student") { SCHOOL } else { EMPLOYER };
    let lives = words.rest(title).after("living|based").map(home).unwrap_or_default();
    [one(JOB, Some(title)), one(place, at), lives].concat()
}

fn joined(words: Phrase) -> Vec<Statement> {
    let is_a_firm = |it: &Phrase| {
        let is_club =
            lexicon::CLUBS.split(' ').any(|club| it.spell().to_lowercase().ends_with(club));
        words.rest(*it).starts_with("as") && !is_club
            || !is_club && !it.has(lexicon::TOOLS) && !words.starts_with("the")
    };
    let Some(firm) = employer(words).filter(is_a_firm) else { return Vec::new() };
    let title = words.rest(firm).beyond("as").and_then(values::job);
    [one(EMPLOYER, Some(firm)), one(JOB, title)].concat()
}

fn new_job(words: Phrase) -> Vec<Statement> {
    let job = words.past("a my new").after("job|role|position|work");
    let rest = job.or(Some(words).filter(|it| it.starts_with("at as")));
    rest.filter(|it| !it.has("offer interview")).map(work).unwrap_or_default()
}

fn lost_job(words: Phrase) -> Vec<Statement> {
    match words.after("at|from|with|by") {
        Some(firm) => ended(one(EMPLOYER, employer(firm))),
        None if is_whole(words) || words.get(0).is_some_and(dates::is_date_word) => {
            vec![Statement::end_of(EMPLOYER)]
        }
        None => Vec::new(),
    }
}

fn became(words: Phrase) -> Vec<Statement> {
    let words = words.past("back to being fully");
    let dated =
        words.iter().position(|it| it.is("last in on this yesterday")).unwrap_or(words.len());
    let said = description(words.take(dated));
    said.into_iter().filter(|it| it.predicate != NAME).collect()
}

fn school(words: Phrase) -> Vec<Statement> {
    one(SCHOOL, values::whole_name(words))
}

/// One also attends, or goes to, much that is no school.
fn attended(words: Phrase) -> Vec<Statement> {
    let is_school = |it: &Phrase| {
        it.len() > 1 && it.has("university college school academy institute state tech high")
    };
    one(SCHOOL, values::whole_name(words).filter(is_school))
}

fn studies(words: Phrase) -> Vec<Statement> {
    let subjects = list(words, |it| values::taste(it).filter(|it| !it.has("hard lots new")), false);
    let at = subjects.last().and_then(|it| words.rest(*it).after("at")).map(school);
    [each(STUDIES, subjects), at.unwrap_or_default()].concat()
}

fn tastes(predicate: &str, words: Phrase) -> Vec<Statement> {
    each(predicate, list(words, values::taste, true))
}

fn preference(words: Phrase) -> Vec<Statement> {
    let is_whole =
        |it: &Phrase| is_whole(words.rest(*it)) || words.rest(*it).starts_with("to over");
    let liked = values::taste(words).filter(is_whole);
    // "Aisle seats" takes the place of "window seats".
    let kind = liked.filter(|it| it.len() == 2 && !it.iter().any(|word| word.is_capitalised));
    let choice = kind.map(|it| format!("preferred {}", it.skip(1).spell().to_lowercase()));
    one(liked.and_then(kind_of).or(choice.as_deref()).unwrap_or(LIKES), liked)
}

fn languages(words: Phrase) -> Vec<Statement> {
    let language: Filler = |it| {
        let word = it.past("fluent some a little bit of basic").take(1);
        word.has(lexicon::LANGUAGES).then_some(word)
    };
    each(SPEAKS, list(words, language, false))
}

fn pastimes(words: Phrase) -> Vec<Statement> {
    let pastime: Filler = |it| {
        let is_known = |it: &Phrase| it.iter().last().is_some_and(|it| it.is(lexicon::PASTIMES));
        values::thing(it.past("the")).filter(is_known)
    };
    each(PLAYS, list(words, pastime, false))
}

fn car(words: Phrase) -> Vec<Statement> {
    let is_car = |it: &Phrase| kind_of(*it) == Some(CAR) || it.iter().any(|it| it.is_capitalised);
    one(CAR, words.after("a|an|the|my").and_then(values::product).filter(is_car))
}

/// A product of one of these kinds, unless it is one of several or for somebody else.
fn of_kind(words: Phrase, kinds: &[&str]) -> Vec<Statement> {
    let Some(product) = values::product(words) else { return Vec::new() };
    let rest = words.rest(product);
    let is_own =
        rest.after("and|or, for my|a|her|him|them").is_none() && !product.spell().contains("'s");
    let kind = kind_of(product).filter(|kind| is_own && kinds.contains(kind));
    kind.map(|kind| one(kind, Some(product))).unwrap_or_default()
}

fn tools(words: Phrase) -> Vec<Statement> {
    let tool: Filler = |it| {
        let is_known = |it: &Phrase| kind_of(*it).is_some() || it.has(lexicon::TOOLS);
        let is_dated = |it: &Phrase| it.iter().any(dates::is_calendar_word);
        let named = values::whole_name(it).filter(|_| !it.is_caseless());
        named.or(values::product(it).filter(is_known)).filter(|it| !is_dated(it))
    };
    let all = list(words, tool, false);
    let is_alone = |kind: &&str| all.iter().filter(|it| kind_of(**it) == Some(kind)).count() == 1;
    let of =
        |it: &Phrase| Statement::new(kind_of(*it).filter(is_alone).unwrap_or(USES), it.spell());
    all.iter().map(of).collect()
}

/// "From tea to coffee", "to a Pixel from an iPhone", or "banks to Monzo".
fn switched(words: Phrase) -> Vec<Statement> {
    let words = words.past("back over");
    if let Some(job) = words.after("jobs|companies") {
        return job.after("to").map(|it| one(EMPLOYER, employer(it))).unwrap_or_default();
    }
    let Some(to) = words.beyond("to").filter(|_| words.starts_with("from to")) else {
        return Vec::new();
    };
    let diet = to.past("a being").take(1);
    if diet.has(lexicon::DIETS) {
        return one(DIET, Some(diet));
    }
    let to = to.past("using drinking taking");
    let read: Read = if medication(to).is_empty() { tools } else { medication };
    let new = read(to);
    let old = words.beyond("from").map(read).filter(|_| !new.is_empty());
    [ended(old.unwrap_or_default()), new].concat()
}

/// Known by its dose, or by an ending that drugs' names have.
fn medication(words: Phrase) -> Vec<Statement> {
    let is_dose = |it: Phrase| it.take(2).iter().any(|it| it.plain.ends_with("mg") || it.is("mcg"));
    let drug = if is_dose(words) { words.take(3).beyond("of") } else { None };
    let drug = drug.map_or(words, |it| words.rest(it.take(0)));
    let endings = "formin statin pril olol sartan dipine azole cillin oxetine traline opram thyroxine \
        insulin warfarin aspirin profen";
    let word = drug.take(1);
    let is_named = endings.split(' ').any(|it| word.spell().to_lowercase().ends_with(it));
    let is_dosed =
        !word.has(lexicon::GRAMMAR) && (is_dose(words) != is_dose(drug) || is_dose(drug.skip(1)));
    one(
        MEDICATION,
        Some(word).filter(|it| (is_named || is_dosed) && !it.iter().any(|it| it.has_digit())),
    )
}

fn belongings(words: Phrase) -> Vec<Statement> {
    let count = words.take(1);
    let is_count = count.get(0).and_then(dates::number).is_some();
    if is_count && words.skip(1).starts_with("kids children kid child") && !words.has("class") {
        return one(CHILDREN, Some(count));
    }
    let thing = values::thing(words.past("a an severe mild bad serious"));
    if let Some(allergy) = thing.filter(|it| it.skip(it.len() - 1).has("allergy allergies")) {
        let to = words.rest(allergy).after("to").map(|it| list(it, values::thing, false));
        let cause = Some(allergy.take(allergy.len() - 1));
        let cause = cause.filter(|it| !it.is_empty() && !it.has("food seasonal several many"));
        return each(ALLERGY, to.unwrap_or(Vec::from_iter(cause)));
    }
    let pets = pets(words);
    let owned = if pets.is_empty() { of_kind(words, &[CAR, PHONE, LAPTOP]) } else { pets };
    owned.into_iter().chain(possessions::count(words)).collect()
}

/// "Two cats and a dog called Rex".
fn pets(mut words: Phrase) -> Vec<Statement> {
    let mut said = Vec::new();
    while words.get(0).is_some_and(|it| it.is("a an") || dates::number(it).is_some()) {
        let Some(noun) = values::thing(words.skip(1)) else { break };
        let noun = noun.run(|_, it| !it.is("called named"));
        let Some(animal) = noun.iter().last().and_then(|it| possessions::animal(&it.plain)) else {
            break;
        };
        if noun.has("hot toy stuffed robot") {
            break;
        }
        let name = words.rest(noun).after("called|named").and_then(values::person);
        said.push(Statement::new(PET, animal));
        said.extend(one(&format!("{animal}'s name"), name));
        words = words.rest(name.unwrap_or(noun)).past("and");
    }
    said
}

fn sold(words: Phrase) -> Vec<Statement> {
    match words.after("my|the car") {
        Some(rest) if rest.get(0).is_none_or(|it| it.is(lexicon::GRAMMAR)) => {
            vec![Statement::end_of(CAR)]
        }
        _ => ended(of_kind(words.past("my the old"), &[CAR, PHONE, LAPTOP])),
    }
}

fn given_up(words: Phrase) -> Vec<Statement> {
    let words = words.past("playing drinking being");
    let diet = description(words).into_iter().filter(|it| it.predicate == DIET).collect();
    ended([pastimes(words), of_kind(words, &[DRINK]), diet].concat())
}
