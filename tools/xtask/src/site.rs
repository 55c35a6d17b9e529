//! Builds and serves the site. Trunk writes the page and its styles, then calls [`assemble`].

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::time::Duration;
use std::{env, thread};

use crate::bundles::{self, Quality};
use crate::shell::{Result, Shell, announce, run};
use crate::{bindings, model_server, node, tools};

/// Carries the names that `build` was given through Trunk to [`assemble`].
const NAMES: &str = "PALIMPSEST_BUNDLES";

pub fn build(names: &[&str]) -> Result {
    bundles::named(&bundles::all(&Shell::new().root)?, names)?;
    build_quickly(&tools::for_web()?, names)
}

pub fn dist(shell: &Shell) -> Result {
    build_optimised(shell)?;
    announce("Packing the zip and the npm tarball");
    run(&mut node::script(shell, "tools/site/pack")?)
}

pub fn build_optimised(shell: &Shell) -> Result {
    announce("Building the optimised site (several minutes, unless little has changed)");
    shell.run("trunk build --release --skip-version-check --log=error")
}

fn build_quickly(shell: &Shell, names: &[&str]) -> Result {
    announce("Building the site (a few minutes the first time, seconds after that)");
    run(shell.command("trunk build --skip-version-check --log=error").env(NAMES, names.join(" ")))
}

pub fn serve(port: Option<&str>) -> Result {
    let is_free = |port: &u16| TcpListener::bind((Ipv4Addr::LOCALHOST, *port)).is_ok();
    let port = match port {
        Some(port) => (port.parse().ok().filter(|&port| port > 0).filter(is_free))
            .ok_or(format!("{port} is not a free port"))?,
        None => (8080..8180).find(is_free).ok_or("no port is free from 8080 on; pass --port")?,
    };
    let shell = tools::for_web()?;
    // Built first, since a server would start up after a failed build too.
    build_quickly(&shell, &[])?;
    thread::spawn(move || {
        while TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err() {
            thread::sleep(Duration::from_millis(200));
        }
        println!("\nThe playground is at http://127.0.0.1:{port}/  (Ctrl-C stops it)");
    });
    let models = model_server::start()?;
    let mut trunk = shell.command("trunk serve --skip-version-check --log=error");
    run(trunk.args([
        "--port",
        &port.to_string(),
        "--proxy-no-system-proxy",
        "--proxy-backend",
        &models,
    ]))
}

pub fn trunk(args: &[&str]) -> Result {
    run(tools::for_web()?.command("trunk").args(args))
}

/// Builds the bundles, and puts them and their scripts into the site that Trunk has staged.
pub fn assemble() -> Result {
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    let quality = if is_release { Quality::Optimised } else { Quality::Quick };
    let shell = tools::for_bundles()?;
    let all = bundles::all(&shell.root)?;
    let names = env::var(NAMES).unwrap_or_default();
    let names: Vec<&str> = names.split_whitespace().collect();
    let is_due = |bundle: &&bundles::Bundle| {
        names.is_empty()
            || names.contains(&&*bundle.name)
            || !bindings::exist(&shell, bundle, quality)
    };
    let due: Vec<_> = all.iter().filter(is_due).collect();
    bundles::compile(&shell, &due, quality)?;
    bindings::write(&shell, &due, quality)?;
    run(node::script(&shell, "tools/site/assemble")?
        .arg(bindings::folder(&shell, quality))
        .args(all.iter().map(|bundle| &bundle.package)))?;
    eprintln!("Built the site.");
    Ok(())
}

/// Optimises the named bundles alone, and prints what a reader downloads of each.
pub fn weigh(names: &[&str]) -> Result {
    let all = bundles::all(&Shell::new().root)?;
    let chosen = bundles::named(&all, names)?;
    let shell = tools::for_bundles()?;
    bundles::compile(&shell, &chosen, Quality::Optimised)?;
    bindings::write(&shell, &chosen, Quality::Optimised)?;
    run(node::script(&shell, "tools/site/weigh")?
        .arg(bindings::folder(&shell, Quality::Optimised))
        .args(chosen.iter().map(|bundle| &bundle.package)))
}
