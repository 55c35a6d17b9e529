//! Turns compiled bundles into what a page loads: `PACKAGE.js` and `PACKAGE_bg.wasm`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, thread};

use crate::bundles::{Bundle, Quality};
use crate::shell::{Result, Shell, at, run};

const WASM_BINDGEN: &str = "wasm-bindgen --target web --no-typescript --remove-producers-section";
/// gzip looks back only 32 KB, and sorting by name puts the copies of a generic function together.
const WASM_OPT: &str = "wasm-opt -Oz --one-caller-inline-max-function-size=30 --low-memory-unused \
    --zero-filled-memory -Oz --reorder-functions-by-name --strip-debug --strip-target-features";

/// For the engine, where speed counts for more than size.
const WASM_OPT_FOR_SPEED: &str =
    "wasm-opt -O3 --reorder-functions-by-name --strip-debug --strip-target-features";

pub fn folder(shell: &Shell, quality: Quality) -> PathBuf {
    let name = if quality == Quality::Quick { "quick" } else { "optimised" };
    shell.target().join("bundles").join(name)
}

pub fn exist(shell: &Shell, bundle: &Bundle, quality: Quality) -> bool {
    stamp_of(shell, bundle, quality).exists()
}

/// Uses every core, and skips a bundle that has not changed.
pub fn write(shell: &Shell, bundles: &[&Bundle], quality: Quality) -> Result {
    let shrinks = quality == Quality::Optimised && shell.find("wasm-opt").is_some();
    if quality == Quality::Optimised && !shrinks {
        eprintln!("warning: wasm-opt (Binaryen) was not found, so the widgets are larger.");
    }
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some(bundle) = bundles.get(next.fetch_add(1, Ordering::Relaxed)) {
            write_one(shell, bundle, quality, shrinks)?;
        }
        Ok(())
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no worker panics"))
    })
}

fn write_one(shell: &Shell, bundle: &Bundle, quality: Quality, shrinks: bool) -> Result {
    let compiled = bundle.compiled(shell, quality);
    let mut hasher = DefaultHasher::new();
    fs::read(&compiled).map_err(at(&compiled))?.hash(&mut hasher);
    let wasm_opt = if bundle.is_engine() { WASM_OPT_FOR_SPEED } else { WASM_OPT };
    (WASM_BINDGEN, shrinks.then_some(wasm_opt)).hash(&mut hasher);
    let (stamp, hash) = (stamp_of(shell, bundle, quality), hasher.finish().to_string());
    match fs::read_to_string(&stamp) {
        Ok(last) if last == hash => return Ok(()),
        Ok(_) => fs::remove_file(&stamp).map_err(at(&stamp))?,
        Err(_) => {}
    }

    let folder = folder(shell, quality);
    let mut bindgen = shell.command(WASM_BINDGEN);
    bindgen.args((!shrinks).then_some("--remove-name-section"));
    run(bindgen.args(["--out-name", &bundle.package, "--out-dir"]).arg(&folder).arg(compiled))?;
    if shrinks {
        let wasm = folder.join(format!("{}_bg.wasm", bundle.package));
        run(shell.command(wasm_opt).arg(&wasm).arg("-o").arg(&wasm))?;
    }
    fs::write(&stamp, hash).map_err(at(&stamp))
}

/// Holds a hash of what the files were made from, and is there only while they are whole.
fn stamp_of(shell: &Shell, bundle: &Bundle, quality: Quality) -> PathBuf {
    folder(shell, quality).join(format!("{}.stamp", bundle.package))
}
