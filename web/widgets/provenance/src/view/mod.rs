mod facts;
mod figure;
mod notes;
mod sources;
mod terms;

use facts::Facts;
pub use figure::ProvenanceFigure;
use leptos::prelude::*;
use notes::{Audit, Beliefs, Trust};
use palimpsest_memory::Carrier;
use palimpsest_text::Language;
use palimpsest_ui::{Button, Headline, Reset, Segmented, UndoRedo};
use palimpsest_words::t;
use sources::Sources;

use crate::scenario::telling_case;
use crate::state::Provenance;
use crate::{sentence, spelling};

#[component]
pub fn ProvenanceView(provenance: Provenance, lang: Language) -> impl IntoView {
    let Provenance { current, played } = provenance;
    let carrier = current.part(|story| story.carrier);
    let show_case = move || current.load(telling_case(carrier.get_untracked(), lang));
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
                <span part="examples"><Button label=t!(lang, carrier.show) on_press=show_case /></span>
                <div class="row push"><UndoRedo current /><Reset current /></div>
            </div>
            <div class="split">
                <div part="picture"><Facts provenance lang /></div>
                <div part="main-control"><Sources provenance lang /></div>
            </div>
            <div part="history"><Beliefs provenance lang /></div>
            <div class="halves ruled" part="details"><Audit provenance lang /><Trust provenance lang /></div>
        </div>
    }
}
