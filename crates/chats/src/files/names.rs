//! What a file's name says of it. An export is mostly pictures, settings and attachments.

/// Without its folders.
pub fn last(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// As names are compared.
pub fn bare(path: &str) -> String {
    last(path).to_lowercase()
}

/// `conversations.json`, `conversations-000.json` or Open WebUI's `chat-export-….json`.
pub fn is_export_part(path: &str) -> bool {
    let name = bare(path);
    let number = |start| name.strip_prefix(start)?.strip_suffix(".json");
    let is_number = |it: &str| !it.contains(char::is_alphabetic);
    number("conversations").or_else(|| number("chat-export")).is_some_and(is_number)
}

pub fn is_zip(path: &str) -> bool {
    bare(path).ends_with(".zip") && !is_beside_the_point(path)
}

/// Whether one of several files may hold conversations. In a subfolder, only an export's own do.
pub fn is_worth_opening(path: &str) -> bool {
    let name = bare(path);
    let is_text = [".json", ".jsonl", ".txt", ".md"].iter().any(|ending| name.ends_with(ending));
    let is_on_top = !path.contains(['/', '\\']);
    is_export_part(path) || is_zip(path) || (is_text && is_on_top && !is_beside_the_point(path))
}

/// Hidden files, and those that the user uploaded to ChatGPT.
fn is_beside_the_point(path: &str) -> bool {
    let name = bare(path);
    let is_upload = |id: &str| id.bytes().take_while(u8::is_ascii_alphanumeric).count() >= 16;
    name.starts_with('.')
        || name.starts_with("files_")
        || ["file-", "file_"].iter().any(|start| name.strip_prefix(start).is_some_and(is_upload))
}
