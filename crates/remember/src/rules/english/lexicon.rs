//! What the rules know of words. Each list has a space between each two.

use crate::predicates::{CAR, DRINK, LAPTOP, PHONE};

/// They may stand among the words of a verb, and change nothing.
pub const ADVERBS: &str = "just now currently still actually really also recently finally officially \
    absolutely totally truly definitely already both all usually mostly mainly generally always \
    honestly simply quite very so severely highly seriously extremely deathly mildly slightly \
    happily fully only personally strictly much particularly especially even since";

/// No noun phrase runs on through one of these.
pub const GRAMMAR: &str = "a an the my your his her its their this that these those i me you he him \
    she it they them us it's that's myself yourself one ones some any all both each every either \
    neither no not none and or but so because since as if when while where what which who whom whose \
    how why than then though although to of in on at for with from by about into over under after \
    before during through without within near like around between out up down off is are am was were \
    be been being do does did has have had will would can could should may might must now today \
    yesterday tomorrow too also again anymore more most less much very really quite here there lately \
    nowadays currently recently still just last next ago lol haha btw tbh please thanks something \
    anything everything nothing someone anyone everyone such other another same instead daily \
    myself always never often sometimes right regularly fluently overall ever well actually";

/// After a value, these leave it whole.
pub const ENDINGS: &str = "now too also again anymore any more longer though lately nowadays these \
    days currently recently today lol haha btw tbh a lot so very much as well at all actually instead \
    the moment right from on myself please thanks";

/// Too vague to be what somebody likes, or about the conversation itself.
pub const VAGUE: &str = "idea ideas option options suggestion suggestions answer answers version thing \
    things stuff way ways sound sounds number plan approach point hearing talking chatting knowing \
    thinking getting having seeing trying doing help u ya";

/// What follows "live in", "moved to" or "work at" and is no name, for a writer who uses no capitals.
pub const NOT_NAMES: &str = "fear hope denial peace pain poverty luxury harmony sin constant shame \
    silence comfort misery isolation town city country countryside suburbs student shared rented \
    small big tiny rural urban remote home night nights work school college uni free money fun \
    myself part full part-time full-time least times weekends bed step plan page chapter section \
    tears new different online hospital retail tech sales finance marketing management production";

pub const OCCUPATIONS: &str = "accountant actor actress administrator adviser advisor analyst architect \
    artist assistant attorney auditor author baker banker barber barista barrister bartender \
    bookkeeper builder butcher carer carpenter cashier ceo cfo chef chemist cleaner clerk coach \
    consultant contractor cook copywriter counsellor counselor cto curator dentist designer detective \
    dev developer dietitian director doctor economist editor electrician engineer entrepreneur farmer \
    firefighter florist founder freelancer gardener hairdresser historian illustrator instructor \
    intern interpreter janitor journalist judge lawyer lecturer librarian manager marketer \
    mathematician mechanic midwife musician nanny nurse nutritionist officer optician optometrist \
    painter paralegal paramedic pastor pediatrician pharmacist photographer physician physicist \
    physiotherapist pilot plumber postdoc priest producer professor programmer psychiatrist realtor \
    receptionist recruiter reporter researcher salesman scientist secretary soldier solicitor \
    statistician student surgeon surveyor tailor teacher technician therapist trainer translator tutor \
    vet veterinarian waiter waitress welder worker writer";
/// Before an occupation, these make it somebody's hobby, past or opinion.
pub const NOT_A_POST: &str = "former ex retired aspiring amateur future wannabe would-be good bad great \
    terrible awful decent poor better slow fast hard lousy home hobby hobbyist avid keen big huge \
    beginner novice lifelong natural born";

pub const DIETS: &str = "vegetarian vegan pescatarian pescetarian flexitarian keto paleo gluten-free \
    dairy-free omnivore carnivore";
pub const MARITAL_STATUSES: &str = "married single divorced engaged widowed";
pub const LANGUAGES: &str = "english spanish french german italian portuguese dutch russian polish \
    ukrainian swedish norwegian danish finnish greek turkish arabic hebrew persian farsi hindi urdu \
    bengali tamil punjabi chinese mandarin cantonese japanese korean vietnamese thai indonesian \
    malay tagalog swahili welsh irish czech hungarian romanian catalan";
pub const NATIONALITIES: &str = "american british canadian australian indian scottish mexican brazilian \
    asian european african jewish muslim catholic christian";
pub const PASTIMES: &str = "piano guitar violin cello viola bass drums flute clarinet saxophone sax \
    trumpet trombone harp ukulele banjo oboe organ accordion keyboard football soccer basketball \
    baseball tennis badminton squash golf cricket rugby hockey volleyball netball handball softball \
    pickleball padel lacrosse chess poker bridge games";

/// Software and services. One "moves to" or "joins" these without a new home or job.
pub const TOOLS: &str = "python rust java javascript typescript go golang kotlin swift ruby php scala \
    elixir haskell c react vue angular svelte django flask rails node deno postgres postgresql mysql \
    sqlite mongodb mongo redis oracle snowflake docker kubernetes terraform aws azure gcp heroku \
    vercel cloudflare github gitlab git jira slack teams zoom discord notion obsidian evernote trello \
    gmail outlook excel figma photoshop spotify netflix twitter facebook instagram linkedin tiktok \
    reddit bluesky mastodon signal telegram whatsapp wordpress shopify substack chatgpt claude npm \
    pnpm yarn vite webpack tailwind pytorch tensorflow";
/// A name with one of these is no employer.
pub const CLUBS: &str = "club gym fitness society choir team band church league party group class";

/// What one has one of at a time, by a word of its name.
pub const KINDS: [(&str, &str); 7] = [
    (
        CAR,
        "toyota honda ford tesla bmw audi mercedes volkswagen vw volvo nissan mazda subaru hyundai kia \
        chevy chevrolet jeep lexus porsche fiat peugeot renault skoda vauxhall dodge prius corolla \
        civic camry rivian polestar",
    ),
    (PHONE, "iphone pixel galaxy android oneplus fairphone"),
    (LAPTOP, "macbook thinkpad chromebook zenbook xps"),
    ("editor", "vim neovim emacs vscode vs sublime zed helix intellij pycharm"),
    ("browser", "firefox chrome safari brave vivaldi"),
    ("operating system", "windows linux macos ubuntu debian fedora nixos"),
    (DRINK, "tea coffee espresso latte lattes cappuccino americano matcha decaf"),
];
/// A name with one of these is of something that only goes with a thing of those kinds.
pub const ACCESSORIES: &str = "case charger cable cover stand watch buds tab tv mower adapter keyboard \
    screen protector table maker machine mug cup grinder cake shop shops";

/// What "my … is" may be about that is no lasting fact.
pub const NOT_ATTRIBUTES: &str = "question questions answer guess point problem issue error code \
    output input result results response request concern understanding thought idea opinion take \
    bad mistake fault turn bet choice pick task prompt variable function query file array list \
    string value data text message sentence word topic old previous former first last next ex dream \
    ideal future other second original biggest only best worst little older younger character";
/// One is in one of each at a time, and it goes by a name.
pub const MEMBERSHIPS: &str = "plan tier team department division office branch campus";
/// The common adjectives that [`DESCRIBING_ENDINGS`] would miss.
pub const ADJECTIVES: &str = "bad good great fine ok okay nice cool fun best worst better worse big \
    small huge tiny long short high low fast slow quick hard soft easy tough rough new old young hot \
    cold warm wet dry full empty dead alive sick ill sore weak strong poor rich cheap dear free safe \
    clear clean dark light loud quiet late soon due done gone over open shut stuck lost broke right \
    wrong true false real fair flat numb stiff tight loose wide deep thin thick sharp odd weird \
    strange sad mad calm cute dull blank busy ugly lazy tidy same simple complex severe mild rare \
    poorly home away back ahead behind near far nuts crap trash rubbish garbage hell toast solid \
    smooth bright sweet perfect correct intact absurd upset unsure unfair insane intense unique \
    secure private common brief superb smart dumb stupid wild mine yours kaput asleep awake left";
pub const DESCRIBING_ENDINGS: &str =
    "ing ful ous ive ble less ish al ent ant ic en er est y ate some";
pub const ROLES: &str = "manager doctor dentist therapist landlord vet accountant lawyer supervisor \
    teacher coach roommate flatmate partner";
pub const MEASURES: &str = "a an per each every am pm a.m p.m day week month year days weeks months \
    years hour hours minute minutes dollars euros pounds won kg lbs cm km miles feet percent k the \
    of morning mornings evening evenings afternoon night nights at and";
