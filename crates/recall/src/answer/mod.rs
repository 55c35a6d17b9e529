//! A reader that needs no language model. It weighs sentences and not notes, so length counts for nothing.
//!
//! ```text
//! candidates ─ reader (signs of each sentence) ─ walk (which replaces which) ─ account
//! ```

mod account;
mod candidates;
mod meaning;
mod objections;
mod reader;
mod signs;
mod statement;
mod step;
mod succession;
mod telling;
mod topic;
mod verdict;
mod walk;

use meaning::Meaning;
use reader::Reader;
use topic::Topic;
pub use verdict::{Answer, Doubt, Objection, Quote, Reason};

use crate::search::Visible;
use crate::{Error, Query, Store};

impl Store {
    /// The note that answers the query, if any does. [`Self::search`] may miss it, since an update need
    /// not share a word with the question. Of the settings, it heeds only a weight of 0.
    ///
    /// ```
    /// use palimpsest_recall::{Query, Reason, Record, Store};
    ///
    /// let mut store = Store::default();
    /// store.append(Record::new("My manager is Priya.", 1))?;
    /// let update = store.append(Record::new("After the reorg my manager is now Daniel.", 6))?;
    ///
    /// let answer = store.answer(&Query::new("Who is my manager?"))?.unwrap();
    /// assert_eq!((answer.quote.id, answer.reason), (update, Reason::Change("now".into())));
    /// assert_eq!(answer.doubt, None);
    /// # Ok::<(), palimpsest_recall::Error>(())
    /// ```
    ///
    /// Fails as [`Self::search`] does.
    pub fn answer(&self, query: &Query) -> Result<Option<Answer>, Error> {
        query.settings.check()?;
        let (visible, weights) = (Visible::new(self, query), query.settings.weights);
        let text = format!("{} {}", query.text, query.tags.join(" "));
        let topic = Topic::new(text.trim_end(), &visible);
        let vector = query.vector.map(|vector| self.comparable(vector)).transpose()?;
        // To MiniLM, all Korean sentences are alike.
        let vector = vector.filter(|_| weights.vector > 0.0 && !topic.question.is_korean());
        let meaning = vector.map(|question| Meaning { store: self, question });
        let reader = Reader { visible: &visible, topic: &topic, weights, meaning };
        let read = reader.read();
        if reader.lacks_the_thing(&read) {
            return Ok(None);
        }
        Ok(walk::walk(&reader, &read).and_then(|walk| account::account(self, walk)))
    }
}
