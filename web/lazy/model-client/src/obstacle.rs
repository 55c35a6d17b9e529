//! Why a browser let no response through. It tells a page the same thing whatever the cause.

use std::net::IpAddr;

use serde::Deserialize;

/// What `web/runtime/model/clues.ts` could find out.
#[derive(Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Clues {
    /// The page's.
    pub origin: String,
    /// The server's.
    host: String,
    is_plain_http: bool,
    /// Whether a request whose response we did not ask to read got one.
    answers_blindly: bool,
    breaks_page_policy: bool,
    /// For this machine, and for the local network.
    loopback: Permission,
    network: Permission,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Permission {
    /// The browser has no such permission.
    #[default]
    Unknown,
    Granted,
    Prompt,
    Denied,
    /// The page is in a frame that was not allowed to ask.
    Withheld,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Address,
    Key,
    Origin,
    PagePolicy,
    Frame,
    Permission,
    MixedContent,
    NoAnswer,
}

impl Obstacle {
    pub fn shown_by(clues: &Clues) -> Self {
        let host = clues.host.trim_matches(['[', ']', '.']);
        let (ip, ending) = (host.parse::<IpAddr>().ok(), host.rsplit('.').next());
        let is_loopback = ending == Some("localhost") || ip.is_some_and(|ip| ip.is_loopback());
        let permission = match ip {
            _ if is_loopback => clues.loopback,
            Some(IpAddr::V4(ip)) if ip.is_private() || ip.is_link_local() => clues.network,
            Some(IpAddr::V6(ip)) if ip.is_unique_local() => clues.network,
            None if ending == Some("local") => clues.network,
            _ => Permission::Unknown,
        };
        // Browsers trust this machine, and Chrome also a local address that the reader has allowed.
        let is_mixed = clues.is_plain_http && clues.origin.starts_with("https:") && !is_loopback;
        match permission {
            _ if clues.answers_blindly => Self::Origin,
            _ if clues.breaks_page_policy => Self::PagePolicy,
            Permission::Withheld => Self::Frame,
            Permission::Denied => Self::Permission,
            Permission::Unknown | Permission::Prompt if is_mixed => Self::MixedContent,
            _ => Self::NoAnswer,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secure_page_is_told_what_stands_between_it_and_each_kind_of_host() {
        use Permission::*;
        for (host, loopback, network, obstacle) in [
            ("localhost", Granted, Denied, Obstacle::NoAnswer),
            ("[::1]", Denied, Granted, Obstacle::Permission),
            ("127.0.0.1", Withheld, Withheld, Obstacle::Frame),
            ("192.168.0.7", Unknown, Unknown, Obstacle::MixedContent),
            ("192.168.0.7", Denied, Granted, Obstacle::NoAnswer),
            ("gpu.local", Granted, Denied, Obstacle::Permission),
            ("example.org", Denied, Denied, Obstacle::MixedContent),
        ] {
            let (origin, host) = ("https://example.com".into(), host.into());
            let clues =
                Clues { origin, host, is_plain_http: true, loopback, network, ..Clues::default() };
            assert_eq!(Obstacle::shown_by(&clues), obstacle, "{}", clues.host);
        }
    }
}
