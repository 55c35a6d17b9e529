//! Makes a site's own copy of a language model from its publisher's files.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::shell::{Result, Shell, announce, at, run};
use crate::tools::cache;

pub struct Model {
    pub size: &'static str,
    /// Of the publisher's weights.
    megabytes: u32,
}

/// Tells the tests where [`LIGHT`] is.
pub const VARIABLE: &str = "PALIMPSEST_MODEL";
pub const LIGHT: Model = Model { size: "135m", megabytes: 270 };
pub const MODELS: [Model; 2] = [Model { size: "360m", megabytes: 724 }, LIGHT];
const CONVERTER: &str = "cargo run --quiet --locked --release -p palimpsest-gguf --";
const ADAPTER: &str = "models/notes/adapter.safetensors";
const FILES: [&str; 4] =
    ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"];

impl Model {
    /// As `web/runtime/model/catalogue.ts` asks for it.
    pub fn file_name(&self) -> String {
        format!("smollm2-{}-instruct-q8_0.gguf", self.size)
    }

    pub fn path(&self) -> Result<PathBuf> {
        Ok(cache("models", "1")?.join(self.file_name()))
    }

    pub fn prepare(&self, shell: &Shell) -> Result<PathBuf> {
        let (output, name) =
            (self.path()?, format!("SmolLM2-{}-Instruct", self.size.to_ascii_uppercase()));
        if output.exists() {
            return Ok(output);
        }
        let folder = output.with_extension("source");
        announce(&format!(
            "Downloading {name} ({} MB) and converting it into {} (once)",
            self.megabytes,
            output.display()
        ));
        for file in FILES {
            download(shell, &format!("HuggingFaceTB/{name}"), file, &folder)?;
        }
        run(shell.command(&format!("{CONVERTER} convert")).arg(&folder).arg(&output).arg(&name))?;
        fs::remove_dir_all(&folder).map_err(at(&folder))?;
        Ok(output)
    }
}

/// Adds an adapter, by default ours, to the small model. That takes seconds, so it is done afresh each time.
pub fn note_taker(shell: &Shell, adapter: Option<&Path>) -> Result<PathBuf> {
    let base = LIGHT.prepare(shell)?;
    let (adapter, output) = match adapter {
        Some(own) => {
            let own = std::path::absolute(own).map_err(at(own))?;
            (own.clone(), own.with_extension("gguf"))
        }
        None => (ADAPTER.into(), base.with_file_name("smollm2-135m-notes-q8_0.gguf")),
    };
    run(shell.command(&format!("{CONVERTER} merge")).args([&base, &adapter, &output]))?;
    Ok(output)
}

pub fn print_note_taker(adapter: Option<&str>) -> Result {
    println!("{}", note_taker(&Shell::new(), adapter.map(Path::new))?.display());
    Ok(())
}

pub fn download(shell: &Shell, repository: &str, file: &str, folder: &Path) -> Result {
    let hub = env::var("HF_ENDPOINT").unwrap_or("https://huggingface.co".into());
    let mut curl = shell
        .command("curl --fail --location --silent --show-error --retry 3 --create-dirs --output");
    run(curl.arg(folder.join(file)).arg(format!("{hub}/{repository}/resolve/main/{file}")))
}

/// Prepares one model, or all, and copies it into the site if that has been built.
pub fn install(size: Option<&str>) -> Result {
    let shell = Shell::new();
    let chosen: Vec<&Model> = MODELS
        .iter()
        .filter(|model| size.is_none_or(|size| size.eq_ignore_ascii_case(model.size)))
        .collect();
    if chosen.is_empty() {
        return Err("the models are 360m, 135m, notes and minilm".into());
    }
    let folder = shell.root.join("dist/embed/models");
    for model in chosen {
        let mut path = model.prepare(&shell)?;
        if shell.root.join("dist/embed").exists() {
            let copy = folder.join(model.file_name());
            fs::create_dir_all(&folder).and_then(|()| fs::copy(&path, &copy)).map_err(at(&copy))?;
            path = copy;
        }
        println!("{}", path.display());
    }
    Ok(())
}
