use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::support::server;

const YEAR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../static/runs/year/episodes.json");

struct Mock {
    endpoint: String,
    requests: server::Requests,
    folder: tempfile::TempDir,
}

impl Mock {
    fn new(answer: fn(usize, &Value) -> (u16, &'static str)) -> Self {
        let (endpoint, requests) = server::start(answer);
        Self { endpoint, requests, folder: tempfile::tempdir().unwrap() }
    }

    fn eval(&self, args: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_palimpsest"));
        command
            .args(["eval", YEAR, "--json", "--model", "mock", "--endpoint", &self.endpoint])
            .args(args.split(' '));
        command.env("PALIMPSEST_API_KEY", "sesame").current_dir(&self.folder).output().unwrap()
    }

    fn items(&self, args: &str) -> Value {
        let output = self.eval(args);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["items"].take()
    }

    fn count(&self) -> usize {
        self.requests.lock().unwrap().len()
    }
}

#[test]
fn prints_the_contracts_fields() {
    let items = Mock::new(|_, _| (200, "Glasgow")).items("--policy rewrite --budget 4");
    let expected = json!({ "question_id": "year-2", "answer": "Glasgow", "correct": true, "verdict": "correct", "notes": "Glas", "prompt_tokens": 5500, "generated_tokens": 22 });
    assert_eq!((&items[1], &items[0]["correct"]), (&expected, &json!(false)));
}

#[test]
fn retries_are_bounded_and_the_same_command_resumes() {
    let mock =
        Mock::new(
            |number, _| {
                if (3..8).contains(&number) { (503, "busy, sesame") } else { (200, "notes") }
            },
        );
    let output = mock.eval("--policy rewrite --runs runs");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2)
            && errors.contains("after 5 tries")
            && !errors.contains("sesame"),
        "{errors}"
    );
    assert_eq!(mock.count(), 8);
    mock.items("--policy rewrite --runs runs");
    assert_eq!(mock.count(), 13 + 5);
    assert_eq!(
        mock.eval("--policy full --runs runs").status.code(),
        Some(2),
        "another policy's run must not be overwritten"
    );
}

#[test]
fn a_cache_spares_the_server_and_survives_a_cut_line() {
    let mock = Mock::new(|_, _| (200, "notes"));
    let first = mock.items("--policy full --cache cache");
    let file = mock.folder.path().join("cache");
    let text = std::fs::read(&file).unwrap();
    std::fs::write(&file, &text[..text.len() - 90]).unwrap();
    for _ in 0..2 {
        assert_eq!((mock.items("--policy full --cache cache"), mock.count()), (first.clone(), 4));
    }
}

#[test]
fn a_server_that_takes_no_grammar_still_works() {
    let mock = Mock::new(|_, request| {
        if request.get("grammar").is_some() {
            (400, "Unrecognized argument: grammar")
        } else {
            (200, "11")
        }
    });
    assert_eq!(mock.items("--policy recall")[2]["correct"], true);
    assert_eq!(mock.count(), 3 + 1);
}

#[test]
fn what_cannot_be_split_is_refused_and_not_cut() {
    let mock = Mock::new(|_, _| (400, "the request exceeds the context size"));
    assert!(mock.items("--policy full")[0]["refused"].as_str().unwrap().contains("context size"));
    assert_eq!(mock.count(), 1);
}

#[test]
fn a_server_on_this_machine_is_never_reached_through_a_proxy() {
    let proxy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", proxy.local_addr().unwrap());
    // It hangs up on whoever comes, so that a run through it fails.
    std::thread::spawn(move || proxy.incoming().for_each(drop));
    for host in ["127.0.0.1", "localhost"] {
        let mock = Mock::new(|_, _| (200, "Glasgow"));
        let endpoint = mock.endpoint.replace("127.0.0.1", host);
        let mut command = Command::new(env!("CARGO_BIN_EXE_palimpsest"));
        command.args([
            "eval",
            YEAR,
            "--policy",
            "full",
            "--limit",
            "1",
            "--model",
            "mock",
            "--endpoint",
            &endpoint,
        ]);
        command
            .env_clear()
            .envs(["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"].map(|name| (name, &address)));
        assert!(command.current_dir(&mock.folder).output().unwrap().status.success());
        assert_eq!(mock.count(), 1);
    }
}
