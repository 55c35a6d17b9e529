use js_sys::JsString;
use palimpsest_formats::{Encoding, Unicode};
use web_sys::{TextDecoder, TextDecoderOptions};

/// The browser's own decoders and normaliser.
pub struct BrowserUnicode;

impl Unicode for BrowserUnicode {
    fn decode(&self, bytes: &[u8], encoding: Encoding) -> Option<String> {
        let options = TextDecoderOptions::new();
        options.set_fatal(true);
        TextDecoder::new_with_label_and_options(encoding.label(), &options)
            .ok()?
            .decode_with_u8_array(bytes)
            .ok()
    }

    fn nfc(&self, text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }
}
