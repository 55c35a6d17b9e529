mod figure;
mod levels;
mod table;

pub use figure::MatrixFigure;
use leptos::prelude::*;
use levels::Levels;
use palimpsest_text::Language;
use palimpsest_ui::{Headline, Note, Reset, Segmented, UndoRedo};
use palimpsest_words::t;
use table::Table;

use crate::sentence;
use crate::state::Matrix;

#[component]
pub fn MatrixView(matrix: Matrix, lang: Language) -> impl IntoView {
    let Matrix { current, playing, shows_callbacks, open, .. } = matrix;
    // Presenting ends with the run that was presented.
    Effect::watch(move || open.get(), move |_, _, _| playing.is_presenting.set(false), false);
    let told = move || sentence::tell(&current.read(), lang);
    let hint = move || {
        if open.get().is_none() && !shows_callbacks.get() { t!(lang, sentence.choose) } else { "" }
    };
    let show = move |to: bool| {
        current.edit(|it| {
            it.close();
            it.shows_callbacks = to;
        });
    };
    view! {
        <div class="stack">
            <Headline detail=move || told().1 hint>{move || told().0}</Headline>
            <div class="row wide" part="controls">
                <div class="levels" part="main-control"><Levels matrix lang /></div>
                <div part="examples">
                    <Segmented
                        label=t!(lang, controls.columns)
                        options=[(false, t!(lang, controls.four_levels)), (true, t!(lang, controls.with_callbacks))]
                        chosen=shows_callbacks
                        on_choose=show
                    />
                </div>
                <div class="row close push"><UndoRedo current /><Reset current /></div>
            </div>
            <div class="stack tight" part="picture"><Table matrix is_figure=false lang /></div>
            <div part="details"><Note text=t!(lang, table.footnote) /></div>
        </div>
    }
}
