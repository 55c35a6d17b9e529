//! A large chat export, read a few conversations at a time so that the page stays alive.

use palimpsest_chats::{Lead, Records};
use palimpsest_text::Language;
use palimpsest_ui::next_task;
use serde_json::value::RawValue;

use crate::late;

const SLICE_BYTES: usize = 200_000;

/// `None` for any other file, and for one with a fault, whose line only a whole reading can give.
/// `goes_on` is told the percentage read.
pub async fn read(
    bytes: &[u8],
    goes_on: &dyn Fn(usize) -> bool,
    lang: Language,
) -> Option<Records> {
    let items: Vec<&RawValue> = serde_json::from_slice(bytes).ok()?;
    // In other lists, one item can change how another is read.
    let first = items.first()?.get();
    ["\"mapping\":", "\"chat_messages\":"].iter().find(|&field| first.contains(field))?;
    late::load(lang).await.ok()?;
    let (mut all, mut rest) = (Records::default(), &items[..]);
    while !rest.is_empty() && goes_on(100 - 100 * rest.len() / items.len()) {
        next_task().await;
        let mut batch = Vec::new();
        while let Some(item) = rest.split_off_first() {
            batch.push(if batch.is_empty() { b'[' } else { b',' });
            batch.extend(item.get().as_bytes());
            if batch.len() > SLICE_BYTES {
                break;
            }
        }
        batch.push(b']');
        let read = late::read_turns(&batch, Lead::default(), lang)?.ok()?.into_records();
        // One with no date takes that of a neighbour, which may be in another batch.
        all.records.extend((read.undated == 0).then_some(read.records)?);
    }
    Some(all)
}
