//! `palimpsest-gguf FOLDER OUTPUT NAME`: converts a SmolLM2 checkpoint, with q8_0 matrices.
//! `cargo xtask model` fetches the folder and runs this.

mod file;
mod metadata;
mod tensors;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use safetensors::SafeTensors;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let result = match &args[..] {
        [folder, output, name] => convert(Path::new(folder), Path::new(output), name),
        _ => Err("usage: palimpsest-gguf FOLDER OUTPUT NAME".into()),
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
    // Renamed only when whole, so that an interrupted run leaves nothing to be trusted.
    let part = output.with_extension("part");
    fs::write(&part, file::encode(&checkpoint.fields(name)?, &tensors))?;
    Ok(fs::rename(part, output)?)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| format!("{}: {error}", path.display()).into())
}
