use serde::Deserialize;

/// As `web/runtime/model/status.ts` reports it.
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub phase: Phase,
    pub name: String,
    pub host: String,
    pub megabytes_done: u32,
    pub megabytes: u32,
    pub backend: String,
    pub detail: String,
    pub context: usize,
    pub prompt_rate: f64,
    pub generate_rate: f64,
    pub fault: String,
    pub fault_detail: String,
    pub notices: Vec<String>,
    pub kept: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    #[default]
    Idle,
    /// The site is making its copy.
    Preparing,
    Downloading,
    Starting,
    Checking,
    Ready,
}

impl Status {
    /// At the speeds of the last call, if they are known.
    pub fn seconds_for(&self, (read, written): (usize, usize)) -> Option<u32> {
        // A server does not say how fast it reads, which is always faster than it writes.
        let reading =
            if self.prompt_rate > 0.0 { self.prompt_rate } else { 5.0 * self.generate_rate };
        (self.generate_rate > 0.0)
            .then(|| (read as f64 / reading + written as f64 / self.generate_rate) as u32)
    }
}
