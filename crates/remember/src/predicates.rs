//! The predicates that every reader shares, so that one matter has one key.

pub const NAME: &str = "name";
pub const AGE: &str = "age";
pub const HOME: &str = "home";
pub const HOMETOWN: &str = "hometown";
pub const ADDRESS: &str = "address";
pub const EMPLOYER: &str = "employer";
pub const JOB: &str = "job title";
pub const SCHOOL: &str = "school";
pub const PARTNER: &str = "partner";
pub const MARITAL_STATUS: &str = "marital status";
pub const CHILDREN: &str = "number of children";
pub const DIET: &str = "diet";
pub const DRINK: &str = "drink";
pub const CAR: &str = "car";
pub const PHONE: &str = "phone";
pub const LAPTOP: &str = "laptop";

pub const ALLERGY: &str = "allergy";
pub const LIKES: &str = "likes";
pub const DISLIKES: &str = "dislikes";
pub const PET: &str = "pet";
pub const SPEAKS: &str = "speaks";
pub const STUDIES: &str = "studies";
pub const PLAYS: &str = "plays";
pub const USES: &str = "uses";
pub const MEDICATION: &str = "medication";

pub const SINGLE: [&str; 16] = [
    NAME,
    AGE,
    HOME,
    HOMETOWN,
    ADDRESS,
    EMPLOYER,
    JOB,
    SCHOOL,
    PARTNER,
    MARITAL_STATUS,
    CHILDREN,
    DIET,
    DRINK,
    CAR,
    PHONE,
    LAPTOP,
];
pub const MANY: [&str; 9] =
    [ALLERGY, LIKES, DISLIKES, PET, SPEAKS, STUDIES, PLAYS, USES, MEDICATION];

/// One may have several of each, so their names do not replace each other.
pub const ANIMALS: &str = "dog cat rabbit hamster parrot horse tortoise turtle snake lizard ferret \
    goldfish bird gecko pet";
pub const KIN: &str = "son daughter brother sister";

/// Other names for a predicate, separated by commas.
const ALIASES: [(&str, &str); 22] = [
    (NAME, "first name, full name, user name, preferred name"),
    (
        HOME,
        "home city, city, town, lives in, location, residence, city of residence, home location",
    ),
    (HOMETOWN, "home town, birthplace, place of birth, from"),
    (ADDRESS, "home address, street address, postal address"),
    (EMPLOYER, "company, workplace, works at, works for"),
    (JOB, "job, occupation, profession, role, works as"),
    (SCHOOL, "university, college, uni"),
    (PARTNER, "wife, husband, spouse, girlfriend, boyfriend, fiance, fiancee, fiancé, fiancée"),
    (CHILDREN, "number of kids"),
    (DRINK, "usual drink"),
    (CAR, "vehicle, drives"),
    ("phone number", "number, mobile number, cell number, telephone number"),
    ("email", "email address, e-mail, e-mail address"),
    ("editor", "code editor, text editor"),
    ("manager", "boss"),
    ("doctor", "gp"),
    (ALLERGY, "allergies, allergic to, food allergy"),
    (LIKES, "like, loves, enjoys, hobby, hobbies, interest, interests, favourites, favorites"),
    (DISLIKES, "dislike, hates"),
    (PET, "pets"),
    (SPEAKS, "languages, language spoken, languages spoken"),
    (STUDIES, "major, learning, language being learnt, language being learned"),
];
const SPELLINGS: [(&str, &str); 4] =
    [("favorite", "favourite"), ("fav", "favourite"), ("fave", "favourite"), ("color", "colour")];
const SECRETS: &str = "password passwords passcode passphrase pin cvv cvc ssn iban token secret \
    passport security card api login credentials 비밀번호 비번";

/// The usual name of what somebody has called this. `None` for a secret, which is not kept.
pub fn canonical(name: &str) -> Option<String> {
    let name = name.to_lowercase().replace('_', " ").replace('’', "'");
    let words = name.split_whitespace().skip_while(|it| is_listed(it, "my user's current new"));
    let respelt = |word| SPELLINGS.iter().find(|it| it.0 == word).map_or(word, |it| it.1);
    let words = Vec::from_iter(words.map(respelt));
    let name = words.join(" ");
    let is_secret = words.iter().any(|word| is_listed(word, SECRETS))
        || words.last() == Some(&"key")
        || name.ends_with("account number");
    let named = name.strip_suffix("'s name").unwrap_or(&name);
    let usual = ALIASES.iter().find(|(_, others)| others.split(", ").any(|other| other == named));
    let is_plain = name.starts_with(char::is_alphanumeric);
    (is_plain && !is_secret).then(|| usual.map_or(name.clone(), |(usual, _)| (*usual).into()))
}

/// Only fixed names are many-valued, since a declaration is shared by all subjects and outlives erasure.
pub fn is_many_valued(predicate: &str) -> bool {
    let named = predicate.strip_suffix("'s name");
    MANY.contains(&predicate)
        || named.is_some_and(|it| is_listed(it, ANIMALS) || is_listed(it, KIN))
}

/// A value cannot be under both at once.
pub fn opposite(predicate: &str) -> Option<&'static str> {
    match predicate {
        LIKES => Some(DISLIKES),
        DISLIKES => Some(LIKES),
        _ => None,
    }
}

/// The list has a space between each two words.
pub fn is_listed(word: &str, list: &str) -> bool {
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}
