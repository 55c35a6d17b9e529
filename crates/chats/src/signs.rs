//! What the start of a file says of the rest.

/// How much of a file's start is looked at.
pub const HEAD_BYTES: usize = 64 << 10;

/// No table of notes has these.
const EXPORT_FIELDS: [&str; 8] = [
    "\"mapping\":",
    "\"chat_messages\":",
    "\"currentId\":",
    "\"childrenIds\":",
    "\"haystack_sessions\":",
    "\"haystack_dates\":",
    "\"data_files\":",
    "\"logical_files\":",
];

/// Pasted text may begin with a bracket too, as in `[10:30] User: Hello`.
pub fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let opens_list = |rest: &str| rest.is_empty() || rest.starts_with(['{', '[', ']', '"', '/']);
    text.starts_with('{') || text.strip_prefix('[').map(str::trim_start).is_some_and(opens_list)
}

pub fn has_known_field(text: &str) -> bool {
    EXPORT_FIELDS.iter().chain(&["\"role\":"]).any(|field| text.contains(field))
}

/// Whether a file that starts so is plain JSON, which can be read an item at a time.
pub fn is_streamable(start: &[u8]) -> bool {
    let head = head(start);
    !head.contains('\0') && is_json(head.trim_start_matches('\u{feff}'))
}

/// Whether a file that starts so is an app's export or a benchmark, and certainly no table.
pub fn is_export(start: &[u8]) -> bool {
    let head = head(start);
    let has_field = || EXPORT_FIELDS.iter().any(|field| head.contains(field));
    let is_workbook =
        || ["[Content_Types].xml", "xl/w", "opendocument"].iter().any(|it| head.contains(it));
    if is_zip(start) { !is_workbook() } else { is_streamable(start) && has_field() }
}

pub fn is_zip(start: &[u8]) -> bool {
    matches!(start, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

fn head(start: &[u8]) -> std::borrow::Cow<'_, str> {
    String::from_utf8_lossy(&start[..start.len().min(HEAD_BYTES)])
}
