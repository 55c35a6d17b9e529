//! Holds the subcommands and flags to their snapshot. Lines may be added to it, but never changed.

use clap::{Arg, CommandFactory};

use crate::Cli;

const SNAPSHOT: &str = "../../tests/data/surface/commands.txt";

fn describe(arg: &Arg) -> String {
    let mut words = Vec::from_iter(arg.get_short().map(|short| format!("-{short}")));
    words.push(arg.to_string());
    words.extend(arg.get_possible_values().iter().map(|value| format!("|{}", value.get_name())));
    words.extend(arg.get_default_values().iter().map(|value| format!("={}", value.display())));
    words.extend(arg.is_required_set().then(|| "required".to_owned()));
    words.join(" ")
}

#[test]
fn the_commands_and_flags_equal_their_snapshot() {
    let mut cli = Cli::command();
    cli.build();
    let mut surface = String::new();
    for command in cli.get_subcommands().filter(|command| command.get_name() != "help") {
        for arg in command.get_arguments().filter(|arg| arg.get_id() != "help") {
            surface += &format!("{} {}\n", command.get_name(), describe(arg));
        }
    }
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        std::fs::write(SNAPSHOT, &surface).unwrap();
    }
    let kept = std::fs::read_to_string(SNAPSHOT).unwrap().replace('\r', "");
    assert_eq!(kept, surface, "after an addition, run this with UPDATE_SNAPSHOTS=1");
}
