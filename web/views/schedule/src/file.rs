//! A reader's file that holds a script or a scenario.

use palimpsest_schedule::MAX_BYTES;
use palimpsest_text::Language;
use palimpsest_ui::{TextFile, tr};

pub async fn read_script_file(file: TextFile, lang: Language) -> Result<Vec<u8>, String> {
    // UTF-16 takes twice the room.
    if file.size() > 2.0 * MAX_BYTES as f64 {
        let most = MAX_BYTES / 1000;
        return Err(tr!(
            lang,
            "A script may be {most} KB at most.",
            "스크립트는 {most} KB를 넘을 수 없습니다."
        ));
    }
    file.read(lang).await
}
