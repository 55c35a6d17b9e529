//! Reads a message from each line of standard input, and prints it with what the rules write for it.

use std::error::Error;
use std::io::{Write, stdin, stdout};
use std::time::UNIX_EPOCH;

use palimpsest_memory::{Instant, Memory};
use palimpsest_remember::{Chat, Help, Message, Written};

fn main() -> Result<(), Box<dyn Error>> {
    let now = Instant(UNIX_EPOCH.elapsed()?.as_micros().try_into()?);
    for line in stdin().lines() {
        let line = line?;
        let messages = vec![Message::new(&line.replace("\\n", "\n"))];
        let chat = Chat { subject: "user", source: "chat", messages };
        let written = chat.remember(&mut Memory::new(), &Help::default(), now, now)?;
        let mut told = Vec::from_iter(written.iter().map(told));
        told.dedup();
        writeln!(stdout(), "{}\t{line}", told.join("; "))?;
    }
    Ok(())
}

fn told(Written { claim, .. }: &Written) -> String {
    let not = if claim.retracts { "not " } else { "" };
    format!("{}: {not}{}", claim.predicate, claim.object.as_deref().unwrap_or("none"))
}
