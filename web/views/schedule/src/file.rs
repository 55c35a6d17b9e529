//! A reader's file that holds a script or a scenario.

use palimpsest_schedule::MAX_BYTES;
use palimpsest_text::Language;
use palimpsest_ui::TextFile;
use palimpsest_words::t;

pub async fn read_script_file(file: TextFile, lang: Language) -> Result<Vec<u8>, String> {
    // UTF-16 takes twice the room.
    if file.size() > 2.0 * MAX_BYTES as f64 {
        let most = MAX_BYTES / 1000;
        return Err(t!(lang, reading.too_large, most));
    }
    file.read(lang).await
}
