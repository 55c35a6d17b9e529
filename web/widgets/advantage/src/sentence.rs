//! What the group on show teaches.

use leptos::prelude::*;
use palimpsest_grpo::Group;
use palimpsest_text::Language;
use palimpsest_ui::{headline, tr};

use crate::state::{Advantage, is_binary};
use crate::words::{number, signed};

pub fn view(state: Advantage, lang: Language) -> AnyView {
    headline(
        move || sentence(state, lang),
        move || detail(&state.groups.read(), &state.group(), lang),
    )
}

fn sentence(state: Advantage, lang: Language) -> AnyView {
    let group = state.group();
    let (size, right) =
        (group.rewards().len(), group.rewards().iter().filter(|&&reward| reward == 1.0).count());
    if group.is_silent() {
        let reward = number(group.rewards()[0], 4);
        let lead = tr!(
            lang,
            "All {size} answers earned {reward}, so every advantage is 0: ",
            "답 {size}개의 보상이 모두 {reward}이므로 이점은 전부 0입니다. "
        );
        return view! { {lead}<strong>{lang.pick("this group is silent.", "이 그룹은 침묵합니다.")}</strong> }.into_any();
    }
    let advantages = group.advantages(state.variant.get());
    let [best, worst] =
        [f64::max, f64::min].map(|pick| signed(advantages.iter().copied().fold(0.0, pick), 2));
    let (lead, middle) = match is_binary(&group) {
        true => (
            tr!(
                lang,
                "With {right} of {size} right, each right answer gets ",
                "{size}개 중 {right}개가 정답입니다. 정답의 이점은 "
            ),
            lang.pick(" and each wrong one ", ", 오답의 이점은 "),
        ),
        false => (
            tr!(
                lang,
                "Of these {size} answers, the best gets ",
                "답 {size}개 중 가장 좋은 답의 이점은 "
            ),
            lang.pick(" and the worst ", ", 가장 나쁜 답의 이점은 "),
        ),
    };
    view! {
        {lead}<strong class="toned is-current">{best}</strong>
        {middle}<strong class="toned is-fault">{worst}</strong>{lang.pick(".", "입니다.")}
    }
    .into_any()
}

fn detail(groups: &[Group], shown: &Group, lang: Language) -> String {
    if groups.iter().all(Group::is_silent)
        && groups.iter().any(|group| group.mean() != shown.mean())
    {
        tr!(
            lang,
            "Rewards differ between these groups, but an answer is compared only within its own, so there is no signal at all.",
            "그룹끼리는 보상이 다르지만, 답은 자기 그룹 안에서만 비교되므로 학습 신호가 전혀 없습니다.",
        )
    } else if shown.is_silent() {
        tr!(
            lang,
            "No answer is better than another, so the model learns nothing from this prompt, however well it did.",
            "더 나은 답도 더 못한 답도 없으니, 잘했든 못했든 모델은 이 문제에서 아무것도 배우지 못합니다.",
        )
    } else {
        tr!(
            lang,
            "The model answers one prompt several times. Training makes the answers above the group’s average likelier, and those below it rarer.",
            "모델은 한 문제에 여러 번 답합니다. 학습은 그룹 평균보다 나은 답을 더 자주, 못한 답을 더 드물게 만듭니다.",
        )
    }
}
