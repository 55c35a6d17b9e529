//! Files in and out. Nothing leaves the reader's machine.

use std::time::Duration;

use gloo_file::{Blob, ObjectUrl};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

pub async fn read_file(file: web_sys::File) -> Result<Vec<u8>, String> {
    gloo_file::futures::read_as_bytes(&file.into()).await.map_err(|error| error.to_string())
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let url = ObjectUrl::from(Blob::new_with_options(bytes, Some(media_type)));
    let link: HtmlAnchorElement =
        document().create_element("a").expect("a valid tag").unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // The download has only been started, so the address must stay alive for a while.
    set_timeout(move || drop(url), Duration::from_secs(60));
}
