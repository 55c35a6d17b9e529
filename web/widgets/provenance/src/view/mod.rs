mod facts;
mod notes;
mod sources;
mod terms;

use facts::Facts;
use leptos::prelude::*;
use notes::{Audit, Beliefs, Trust};
use palimpsest_memory::Carrier;
use palimpsest_text::Language;
use palimpsest_ui::{Headline, Reset, Segmented, UndoRedo};
use palimpsest_words::t;
use sources::Sources;

use crate::state::Provenance;
use crate::{sentence, spelling};

#[component]
pub fn ProvenanceView(provenance: Provenance, lang: Language) -> impl IntoView {
    let Provenance { current, played } = provenance;
    let carrier = current.part(|story| story.carrier);
    view! {
        <div class="stack">
            <Headline detail=move || sentence::detail(&current.read(), lang)>
                {move || sentence::headline(&current.read(), &played.read(), lang)}
            </Headline>
            <div class="row wide" part="controls">
                <Segmented
                    label=t!(lang, carrier.label)
                    options=Carrier::ALL.map(|it| (it, spelling::carrier(it, lang)[0]))
                    chosen=carrier
                    on_choose=move |chosen| current.edit(|story| story.carrier = chosen)
                />
                <p class="note about">{move || spelling::carrier(carrier.get(), lang)[1]}</p>
                <div class="row push"><UndoRedo current /><Reset current /></div>
            </div>
            <div class="split"><Facts provenance lang /><Sources provenance lang /></div>
            <Beliefs provenance lang />
            <div class="halves ruled" part="details"><Audit provenance lang /><Trust provenance lang /></div>
        </div>
    }
}
