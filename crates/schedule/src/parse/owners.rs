//! Decides whose each statement is, from the labels of the script as a whole.
//!
//! One comment cannot say whether it is a label. `-- Bob` is one where sessions have names, and
//! `-- T1 is still open` is none where headings do the labelling.

use super::cursor::Parsed;
use super::label::{Mention, Who, is_among};
use super::split::{Aside, Piece};
use super::{Cause, Problem};

const DEFINITIONS: &str = "create drop alter analyze vacuum";
const SET_UP: &str = "create drop alter analyze vacuum insert update delete set write confidence";

/// The label that a statement goes by.
#[derive(Clone)]
pub(super) struct Owner<'a> {
    pub who: Who,
    /// In `Alice: begin; -- T1`, the name that goes with the number.
    pub name: Option<Who>,
    pub remark: &'a str,
    /// Where the remark is, since the statements of a line share one.
    pub remark_at: usize,
    /// Where the label starts, if it is one of the statement's own `before`.
    pub heading_at: Option<usize>,
}

type Label<'a, 'p> = (&'p Aside<'a>, &'p Mention<'a>);
type Test<'t> = &'t dyn Fn(&Mention) -> bool;

/// One for each piece: `None` for the set-up, and for a statement that nobody claims.
pub(super) fn owners<'a>(text: &str, pieces: &[Piece<'a>]) -> Parsed<Vec<Option<Owner<'a>>>> {
    let is_tagged = |piece: &Piece| piece.after.as_ref().is_some_and(Aside::is_tag);
    let (opening, steps) = pieces.split_at(pieces.iter().position(is_tagged).unwrap_or(0));
    if steps.iter().all(is_tagged)
        && opening.iter().all(|piece| piece.starts_with(SET_UP) || piece.starts_with("commit"))
    {
        let tagged = |piece| is_tagged(piece).then(|| with_prefix(text, piece)).transpose();
        return pieces.iter().map(tagged).collect();
    }
    // Tables that a session makes before anything else happens are part of the set-up.
    let preparing = pieces.iter().take_while(|piece| piece.starts_with(SET_UP));
    let defined = preparing.enumerate().filter(|(_, piece)| piece.starts_with(DEFINITIONS)).last();
    let defined = defined.map_or(0, |(last, _)| last + 1);
    let mut owners = claim(text, pieces, defined)?;
    owners[..defined].fill(None);
    Ok(owners)
}

fn claim<'a>(text: &str, pieces: &[Piece<'a>], defined: usize) -> Parsed<Vec<Option<Owner<'a>>>> {
    let plain: Test = &|mention| mention.is_explicit && mention.stands_apart;
    let (explicit, nothing): (Test, Test) = (&|mention| mention.is_explicit, &|_| false);
    let headings = Vec::from_iter(pieces.iter().filter_map(|piece| heading(piece, plain)));
    if headings.iter().any(|(_, other)| !other.who.is(&headings[0].1.who)) {
        return assign(text, pieces, plain, plain);
    }
    let steps = &pieces[defined..];
    let has_trailers = steps.iter().any(|piece| trailer(piece, explicit).is_some());
    if has_trailers {
        return assign(text, pieces, plain, explicit);
    }
    if !headings.is_empty() || steps.iter().any(|piece| heading(piece, explicit).is_some()) {
        return assign(text, pieces, explicit, nothing);
    }
    // Only bare names are left. They stand on the side where they claim more statements.
    let [above, after] = [heading, trailer].map(|find| {
        let bare: Test = &|mention| mention.stands_apart;
        Vec::from_iter(steps.iter().filter_map(|piece| Some((piece, find(piece, bare)?))))
    });
    let begins = |side: &[(&Piece, Label)]| side.iter().filter(|it| is_begin(it.0)).count();
    let are_after = (begins(&after), after.len()) > (begins(&above), above.len());
    let names = names(text, if are_after { &after } else { &above }, are_after)?;
    let is_named = |mention: &Mention| names.iter().any(|name| name.is(&mention.who));
    if are_after {
        return assign(text, pieces, nothing, &is_named);
    }
    assign(text, pieces, &|mention| mention.stands_apart && is_named(mention), nothing)
}

/// Which of the bare words beside statements are the names of sessions.
fn names(text: &str, words: &[(&Piece, Label)], are_after: bool) -> Parsed<Vec<Who>> {
    let who = |at: usize| words.get(at).map(|(_, (_, mention))| &mention.who);
    let has_begin = words.iter().any(|(piece, _)| is_begin(piece));
    let mut names: Vec<Who> = Vec::new();
    for (at, (piece, (_, Mention { who: word, .. }))) in words.iter().enumerate() {
        let recurs = (0..at).filter_map(who).any(|earlier| earlier.is(word));
        // A heading is repeated only because another session came between.
        let interrupts = at > 0 && who(at - 1).zip(who(at + 1)).is_some_and(|(a, b)| a.is(b));
        let is_name = match word {
            Who::Number(_) => recurs,
            _ if are_after && !(names.is_empty() && piece.starts_with(SET_UP)) => true,
            _ => is_begin(piece) || word.letter().is_some() || interrupts || (recurs && !has_begin),
        };
        if is_name && !names.iter().any(|name| name.is(word)) {
            names.push(word.clone());
        }
    }
    let is_name = |mention: &Mention| names.iter().any(|name| name.is(&mention.who));
    let mut since_first = words.iter().map(|(_, label)| label).skip_while(|it| !is_name(it.1));
    let is_doubtful = |mention: &Mention| !is_name(mention) && mention.remark.is_empty();
    match since_first.find(|(_, mention)| is_doubtful(mention)) {
        Some((aside, _)) => {
            Err(Cause::DoubtfulLabel(aside.text.trim().to_owned()).at(text, aside.span.clone()))
        }
        None if names.len() < 2 => Ok(Vec::new()),
        None => Ok(names),
    }
}

/// A label before a statement holds until the next, and one after it for its line alone.
fn assign<'a>(
    text: &str,
    pieces: &[Piece<'a>],
    is_heading: Test,
    is_trailer: Test,
) -> Parsed<Vec<Option<Owner<'a>>>> {
    let (mut owners, mut current) = (Vec::new(), None::<Label>);
    for piece in pieces {
        let own = heading(piece, is_heading);
        if let (None, Some(above), Some(sentence)) = (own, current, narration(piece))
            && !sentence.1.who.is(&above.1.who)
            && trailer(piece, is_trailer).is_none()
        {
            return Err(disagreement(text, above, sentence));
        }
        current = own.or(current);
        let mut owner = match (trailer(piece, is_trailer), current) {
            (Some(after), Some(above))
                if !after.1.stands_apart && !after.1.who.is(&above.1.who) =>
            {
                return Err(disagreement(text, above, after));
            }
            (Some(_), _) => Some(with_prefix(text, piece)?),
            (None, Some((aside, mention))) => {
                let comment =
                    piece.after.as_ref().map(|after| (body(after.text), after.span.start));
                let (remark, remark_at) =
                    comment.unwrap_or((own.map_or("", |_| mention.remark), aside.span.start));
                Some(Owner {
                    who: mention.who.clone(),
                    name: None,
                    remark,
                    remark_at,
                    heading_at: None,
                })
            }
            (None, None) => None,
        };
        owner.iter_mut().for_each(|owner| owner.heading_at = own.map(|it| it.0.span.start));
        owners.push(owner);
    }
    Ok(owners)
}

/// The owner that the comment after a statement names, which its prefix must not contradict.
fn with_prefix<'a>(text: &str, piece: &Piece<'a>) -> Parsed<Owner<'a>> {
    let after @ (aside, mention) = trailer(piece, &|_| true).expect("the caller has found it");
    let name = match heading(piece, &|_| false) {
        Some((_, Mention { who: name @ Who::Name(_), .. })) if aside.is_tag() => Some(name.clone()),
        Some(prefix) if !prefix.1.who.is(&mention.who) => {
            return Err(disagreement(text, prefix, after));
        }
        _ => None,
    };
    let (who, remark) = (mention.who.clone(), mention.remark);
    Ok(Owner { who, name, remark, remark_at: aside.span.start, heading_at: None })
}

fn disagreement(text: &str, first: Label, second: Label) -> Problem {
    let labels = [first, second].map(|(aside, _)| aside.text.trim().to_owned());
    Cause::TwoLabels(labels).at(text, second.0.span.clone())
}

/// The last prefix, or comment that passes the test, before the statement.
fn heading<'a, 'p>(piece: &'p Piece<'a>, test: Test) -> Option<Label<'a, 'p>> {
    let labels = piece.before.iter().filter_map(|aside| Some((aside, aside.mention.as_ref()?)));
    // A sentence about one session does not undo the heading of another just above it.
    let labels = labels.filter(|(aside, mention)| !aside.is_comment || test(mention));
    labels.max_by_key(|(_, mention)| mention.stands_apart)
}

/// A sentence such as `-- Session 1 commits` above that very statement, which may be meant as a label.
fn narration<'a, 'p>(piece: &'p Piece<'a>) -> Option<Label<'a, 'p>> {
    let verbs = match piece.tokens[0].folded.as_str() {
        "select" => "selects reads".to_owned(),
        "rollback" => "rolls aborts".to_owned(),
        verb => format!("{verb} {verb}s"),
    };
    let tells =
        |remark: &str| remark.split(' ').next().is_some_and(|first| is_among(&verbs, first));
    heading(piece, &|mention| mention.is_explicit && tells(mention.remark))
}

fn trailer<'a, 'p>(piece: &'p Piece<'a>, test: Test) -> Option<Label<'a, 'p>> {
    let aside = piece.after.as_ref()?;
    Some((aside, aside.mention.as_ref().filter(|mention| test(mention))?))
}

fn is_begin(piece: &Piece) -> bool {
    piece.starts_with("begin start")
}

/// The first line of what a comment says.
fn body(comment: &str) -> &str {
    let body = comment.trim_end_matches("*/").trim_start_matches(['-', '/', '*', '`']).trim();
    body.lines().next().unwrap_or_default().trim_end()
}
