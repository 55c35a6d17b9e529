//! Under `serve`, Trunk passes requests for models on to this, which makes each when it is first asked for.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread::{self, JoinHandle};

use crate::embeddings;
use crate::models::{MODELS, Model};
use crate::shell::{Result, Shell};

/// Returns its address.
pub fn start() -> Result<String> {
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).map_err(|error| error.to_string())?;
    let address = listener.local_addr().map_err(|error| error.to_string())?;
    thread::spawn(move || {
        let mut making = None;
        listener.incoming().flatten().for_each(|client| _ = answer(client, &mut making));
    });
    Ok(format!("http://{address}/embed/models/"))
}

fn answer(mut client: TcpStream, making: &mut Option<JoinHandle<Result>>) -> io::Result<()> {
    let request: Vec<String> = BufReader::new(&client)
        .lines()
        .map_while(io::Result::ok)
        .take_while(|line| !line.is_empty())
        .collect();
    let name =
        request.first().and_then(|line| line.strip_prefix("GET /embed/models/")?.split(' ').next());
    let name = name.unwrap_or_default();
    let model = MODELS.iter().find(|model| model.file_name() == name);
    let Some(path) = model.map(Model::path).or_else(|| embeddings::path_of(name)) else {
        return head(&mut client, "404 Not Found", 0);
    };
    if let Some(mut file) = path.ok().and_then(|path| File::open(path).ok()) {
        head(&mut client, "200 OK", file.metadata()?.len())?;
        thread::spawn(move || io::copy(&mut file, &mut client));
        return Ok(());
    }
    if let Some(Ok(Err(error))) = making.take_if(|job| job.is_finished()).map(JoinHandle::join) {
        eprintln!("error: {error}");
        return head(&mut client, "502 Bad Gateway", 0);
    }
    let prepare = move |shell| {
        model.map_or_else(|| embeddings::prepare(&shell), |model| model.prepare(&shell))
    };
    making.get_or_insert_with(|| thread::spawn(move || prepare(Shell::new()).map(drop)));
    // The page asks again in a moment.
    head(&mut client, "202 Accepted", 0)
}

fn head(client: &mut TcpStream, status: &str, length: u64) -> io::Result<()> {
    write!(
        client,
        "HTTP/1.1 {status}\r\nContent-Length: {length}\r\nCache-Control: no-store\r\nAccess-Control-Allow-Origin: *\r\nConnection: close\r\n\r\n"
    )
}
