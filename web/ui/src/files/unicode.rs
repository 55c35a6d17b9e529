use js_sys::JsString;
use palimpsest_formats::Unicode;

/// The browser's own normaliser.
pub struct BrowserUnicode;

impl Unicode for BrowserUnicode {
    fn nfc(&self, text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }
}
