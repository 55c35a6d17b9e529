//! The form that is shown while no model is loaded.

use leptos::prelude::*;
use palimpsest_text::Language;
use palimpsest_ui::{button, file_button, fresh, input, live, note, select, tr};
use serde::Serialize;

use crate::{Model, bridge};

/// A name in `web/runtime/model/catalogue.ts`, and the size of its file in megabytes.
const PRESETS: [(&str, u32); 2] = [("360m", 386), ("135m", 145)];
const FILE: usize = 2;
const ADDRESS: usize = 3;
const SERVER: usize = 4;
const DEVICES: [&str; 3] = ["auto", "gpu", "cpu"];

#[derive(Serialize)]
struct Source<'a> {
    kind: &'a str,
    name: &'a str,
    url: String,
    model: String,
    key: String,
}

#[derive(Clone, Copy)]
pub struct Choice {
    source: RwSignal<usize>,
    device: RwSignal<usize>,
    address: RwSignal<String>,
    server: RwSignal<String>,
    name: RwSignal<String>,
    /// It is in no scenario, link or store.
    key: RwSignal<String>,
    file: StoredValue<Option<web_sys::File>, LocalStorage>,
}

impl Choice {
    pub fn new() -> Self {
        let is_phone = window()
            .match_media("(pointer: coarse) and (max-width: 900px)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches());
        let [address, server, name, key] = Default::default();
        Self {
            source: RwSignal::new(usize::from(is_phone)),
            device: RwSignal::new(0),
            address,
            server,
            name,
            key,
            file: StoredValue::new_local(None),
        }
    }

    pub fn load_on_cpu(self) {
        self.device.set(2);
        self.load();
    }

    fn load(self) {
        let at = self.source.get_untracked();
        let source = Source {
            kind: ["preset", "preset", "file", "url", "server"][at],
            name: PRESETS.get(at).map_or("", |(name, _)| name),
            url: if at == SERVER { self.server } else { self.address }.get_untracked(),
            model: self.name.get_untracked(),
            key: self.key.get_untracked(),
        };
        bridge::load(
            &serde_json::to_string(&source).unwrap_or_default(),
            self.file.get_value(),
            DEVICES[self.device.get_untracked()],
        );
    }

    pub fn view(self, model: Model, is_korean: Signal<bool>, lang: Language) -> AnyView {
        let menu = |label, options: &[&str], chosen: RwSignal<usize>| {
            select(
                label,
                vec![(String::new(), options.iter().map(|&option| option.to_owned()).collect())],
                chosen.into(),
                move |at| chosen.set(at),
            )
        };
        let sources = lang.pick(
            [
                "SmolLM2-360M",
                "SmolLM2-135M, for phones",
                "A GGUF file of mine",
                "A GGUF at an address",
                "A server (Ollama, llama-server)",
            ],
            [
                "SmolLM2-360M",
                "SmolLM2-135M (휴대폰용)",
                "내 GGUF 파일",
                "주소로 받는 GGUF",
                "서버 (Ollama, llama-server)",
            ],
        );
        let fields = fresh(move || {
            let text = |label, kind, value: RwSignal<String>| {
                input(label, kind, value.into(), Box::new(move |text| value.set(text)))
            };
            let device = || {
                menu(
                    lang.pick("Run on", "실행 장치"),
                    &[lang.pick("The best device", "자동"), "GPU", "CPU"],
                    self.device,
                )
            };
            match self.source.get() {
                ADDRESS => vec![
                    text(lang.pick("Address of the file", "파일 주소"), "url", self.address),
                    device(),
                ],
                SERVER => vec![
                    text(
                        lang.pick("Address, ending in /v1", "/v1로 끝나는 주소"),
                        "url",
                        self.server,
                    ),
                    text(
                        lang.pick("Model, if not the first", "모델 (비우면 첫 번째)"),
                        "text",
                        self.name,
                    ),
                    text(
                        lang.pick("Key, if it needs one", "키 (필요할 때만)"),
                        "password",
                        self.key,
                    ),
                ],
                _ => vec![device()],
            }
            .into_any()
        });
        let delete = move || {
            (!model.status.read().kept.is_empty()).then(|| {
                button(
                    lang.pick("Delete downloads", "받은 모델 지우기"),
                    "quiet push",
                    true,
                    bridge::forget,
                )
            })
        };
        view! {
            <div class="row wide">{menu(lang.pick("Model", "모델"), &sources, self.source)}{fields}</div>
            {live(move || (is_korean.get() && self.source.get() < FILE).then(|| korean_warning(lang)))}
            <div class="row">{fresh(move || self.action(model, lang))}{live(delete)}</div>
            {live(move || note(about(self.source.get(), lang)))}
        }
        .into_any()
    }

    fn action(self, model: Model, lang: Language) -> AnyView {
        let (text, needed) = match self.source.get() {
            FILE => {
                return file_button(
                    lang.pick("Choose the file…", "파일 고르기…"),
                    move |file| {
                        self.file.set_value(Some(file));
                        self.load();
                    },
                );
            }
            ADDRESS => (tr!(lang, "Download and load", "내려받아 불러오기"), Some(self.address)),
            SERVER => (tr!(lang, "Connect", "연결"), Some(self.server)),
            preset => match PRESETS[preset] {
                (name, _) if model.status.read().kept.iter().any(|kept| kept == name) => {
                    (tr!(lang, "Load (already downloaded)", "불러오기 (받아 둠)"), None)
                }
                (_, size) => (
                    tr!(lang, "Download and load ({size} MB)", "내려받아 불러오기 ({size} MB)"),
                    None,
                ),
            },
        };
        button(
            &text,
            "primary",
            Signal::derive(move || needed.is_none_or(|field| !field.read().trim().is_empty())),
            move || self.load(),
        )
    }
}

fn about(source: usize, lang: Language) -> &'static str {
    match source {
        FILE => lang.pick("Up to 2 GB. It stays on your device.", "2 GB까지 됩니다. 파일은 이 기기 밖으로 나가지 않습니다."),
        ADDRESS => lang.pick("Up to 2 GB. Its size shows as soon as it starts, and you can cancel.", "2 GB까지 됩니다. 시작하면 바로 크기가 표시되고, 취소할 수 있습니다."),
        SERVER => lang.pick(
            "The conversations on show will be sent to that server. The key is held only until you close this page.",
            "화면의 대화가 그 서버로 전송됩니다. 키는 이 페이지를 닫을 때까지만 기억합니다.",
        ),
        _ => lang.pick(
            "It comes from this site or else from huggingface.co, and is kept for next time. It runs on your device, so your text stays there.",
            "이 사이트나 huggingface.co에서 받아 다음을 위해 보관합니다. 내 기기에서 돌아가므로 글은 밖으로 나가지 않습니다.",
        ),
    }
}

fn korean_warning(lang: Language) -> AnyView {
    let text = lang.pick(
        "SmolLM2 is English-centred, and does badly on Korean. For that, give the address of a Korean-capable GGUF, such as this one, which we have not tested: ",
        "SmolLM2는 영어 중심 모델이라 한국어를 거의 다루지 못합니다. 한국어에는 한국어가 되는 GGUF의 주소를 넣어 주세요. 예를 들면 다음 모델이 있습니다(시험해 보지는 못했습니다): ",
    );
    view! { <p class="korean">{text}<a href="https://huggingface.co/Qwen/Qwen2.5-0.5B-Instruct-GGUF" target="_blank" rel="noreferrer">"Qwen2.5-0.5B-Instruct"</a></p> }.into_any()
}
