//! Makes GGUF files with q8_0 matrices. `cargo xtask model` fetches what it needs and runs this.

mod file;
mod metadata;
mod tensors;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use palimpsest_weights::Merge;
use safetensors::SafeTensors;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str =
    "usage: palimpsest-gguf convert FOLDER OUTPUT NAME, or merge BASE ADAPTER OUTPUT";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let result = match Vec::from_iter(args.iter().map(String::as_str))[..] {
        ["convert", folder, output, name] => convert(folder.as_ref(), output.as_ref(), name),
        ["merge", base, adapter, output] => merge(base.as_ref(), adapter.as_ref(), output.as_ref()),
        _ => Err(USAGE.into()),
    };
    result
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn convert(folder: &Path, output: &Path, name: &str) -> Result<()> {
    let checkpoint = metadata::Checkpoint::read(folder)?;
    let bytes = read(&folder.join("model.safetensors"))?;
    let mut weights = SafeTensors::deserialize(&bytes)?.tensors();
    weights.sort_by(|a, b| a.0.cmp(&b.0));
    let convert = |(name, view): &(String, _)| tensors::convert(name, view, &checkpoint.config);
    let tensors = weights.iter().map(convert).collect::<Result<Vec<_>>>()?;
    write(output, &file::encode(&checkpoint.fields(name)?, &tensors))
}

fn merge(base: &Path, adapter: &Path, output: &Path) -> Result<()> {
    let mut file = read(base)?;
    Merge::new(&file, file.len(), &read(adapter)?)?.apply(&mut file);
    write(output, &file)
}

/// Renamed only when whole, so that an interrupted run leaves nothing to be trusted.
fn write(output: &Path, bytes: &[u8]) -> Result<()> {
    let part = output.with_extension("part");
    fs::write(&part, bytes)?;
    Ok(fs::rename(part, output)?)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| format!("{}: {error}", path.display()).into())
}
