//! Under `serve`, Trunk passes requests for models on to this, which makes each when it is first asked for.

use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use oxhttp::Server;
use oxhttp::model::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL};
use oxhttp::model::{Body, Response, StatusCode};

use crate::embeddings;
use crate::models::{MODELS, Model};
use crate::shell::{Result, Shell};

const FOLDER: &str = "/embed/models/";

/// The one download or conversion that is under way.
type Job = Mutex<Option<JoinHandle<Result>>>;

/// Returns its address.
pub fn start() -> Result<String> {
    // The server cannot say which port it was given, so a free one is found first.
    let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|free| free.local_addr());
    let address = address.map_err(|error| error.to_string())?;
    let job = Job::default();
    let server = Server::new(move |request| {
        let (status, file) = answer(request.uri().path(), &job);
        let head = Response::builder()
            .status(status)
            .header(CACHE_CONTROL, "no-store")
            .header(ACCESS_CONTROL_ALLOW_ORIGIN, "*");
        head.body(Body::from(file)).expect("valid headers")
    });
    server.bind(address).spawn().map_err(|error| format!("cannot serve models: {error}"))?;
    Ok(format!("http://{address}{FOLDER}"))
}

fn answer(path: &str, job: &Job) -> (StatusCode, Vec<u8>) {
    let name = path.strip_prefix(FOLDER).unwrap_or_default();
    let model = MODELS.iter().find(|model| model.file_name() == name);
    let Some(kept) = model.map(Model::path).or_else(|| embeddings::path_of(name)) else {
        return (StatusCode::NOT_FOUND, Vec::new());
    };
    match kept.ok().and_then(|path| fs::read(path).ok()) {
        Some(file) => (StatusCode::OK, file),
        None => (make(model, job), Vec::new()),
    }
}

/// `None` stands for the embedding model.
fn make(model: Option<&'static Model>, job: &Job) -> StatusCode {
    let mut job = job.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(Ok(Err(error))) = job.take_if(|job| job.is_finished()).map(JoinHandle::join) {
        eprintln!("error: {error}");
        return StatusCode::BAD_GATEWAY;
    }
    let prepare = move |shell| {
        model.map_or_else(|| embeddings::prepare(&shell), |model| model.prepare(&shell))
    };
    job.get_or_insert_with(|| thread::spawn(move || prepare(Shell::new()).map(drop)));
    // The page asks again in a moment.
    StatusCode::ACCEPTED
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_models_are_served() {
        let job = Job::default();
        for name in ["", "other.gguf", "all-MiniLM-L6-v2/../all-MiniLM-L6-v2/vocab.txt"] {
            assert_eq!(answer(&format!("{FOLDER}{name}"), &job), (StatusCode::NOT_FOUND, vec![]));
        }
        assert!(job.into_inner().unwrap().is_none());
    }
}
