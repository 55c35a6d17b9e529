use palimpsest_reading::terms::terms;
use palimpsest_recall::{Query, Record, Store};

fn finds(text: &str, query: &str) -> bool {
    let mut store = Store::default();
    store.append(Record::new(text, 0)).unwrap();
    !store.search(&Query::new(query)).unwrap().hits.is_empty()
}

#[test]
fn forms_of_a_word_share_a_term() {
    let families = [
        "move moves moved moving Moved",
        "city cities",
        "study studies studied studying",
        "run runs running",
        "use uses used using",
        "class classes",
        "box boxes",
        "plan plans planned planning",
        "movie movies",
        "meeting meetings",
        "call calls called",
        "add adds added",
        "bus buses",
        "travel travelled traveling",
        "café cafe cafe\u{301} ＣＡＦＥ",
        "400,000 400000",
        "Mina Mina's Mina’s",
    ];
    for family in families {
        let stems: Vec<_> = family.split(' ').map(terms).collect();
        assert!(stems.iter().all(|stem| stem.len() == 1 && *stem == stems[0]), "{stems:?}");
    }
}

#[test]
fn different_words_stay_apart() {
    for (a, b) in
        [("car", "care"), ("plan", "plane"), ("new", "news"), ("3.5", "35"), ("red", "ring")]
    {
        assert_ne!(terms(a), terms(b));
    }
    assert!(terms("What did I do?").is_empty());
}

#[test]
fn korean_is_found_whatever_is_attached() {
    assert!(finds("민수는 부산에 산다", "부산"));
    assert!(finds("부산", "부산에서는"));
    assert!(finds("주간회의", "회의") && finds("시골마을", "마을") && finds("고양이가", "고양이"));
    assert_eq!(terms("엔진은"), terms("엔진을"));
    assert!(finds("집에서 일합니다", "집"));
    assert!(finds("검색은 Postgres로 옮긴다", "postgres"));
    assert!(!finds("민수는 부산에 산다", "서울"));
    assert!(!finds("서울에서 일합니다", "학교에서 공부합니다"));
}

#[test]
fn chinese_and_japanese_are_found_without_spaces() {
    assert!(finds("我住在北京", "北京"));
    assert!(finds("私の猫はタマです", "猫"));
    assert!(finds("コーヒーが好き", "コーヒー"));
    assert!(!finds("我住在北京", "上海"));
}

#[test]
fn a_question_mentions_a_tag_in_any_form() {
    for (tag, query, is_mentioned) in [
        ("주간 회의", "주간 회의는 언제인가요?", true),
        ("주간 회의", "회의", false),
        ("집", "집에서", true),
        ("北京", "我住在北京", true),
        ("Plan B", "the plans, b first", true),
        ("Plan B", "plan C", false),
    ] {
        let mut store = Store::default();
        store.append(Record { tags: vec![tag.into()], ..Record::new("x", 0) }).unwrap();
        let found = store.search(&Query::new(query)).unwrap();
        assert_eq!(!found.lists.tag.is_empty(), is_mentioned, "{tag} in {query}");
    }
}

#[test]
fn tags_are_extracted_only_when_none_are_given() {
    let tags = |text: &str, given: &[&str]| {
        let mut store = Store::default();
        let tags = given.iter().map(|&tag| tag.into()).collect();
        let id = store.append(Record { tags, ..Record::new(text, 0) }).unwrap();
        store.get(id).unwrap().tags.clone()
    };
    let text = "Today I told Mina about k8s. OpenSearch stays, says Mina. #search a@b.org";
    assert_eq!(tags(text, &[]), ["Mina", "k8s", "OpenSearch", "search"]);
    assert_eq!(tags("민수는 부산에 살기로 했다", &[" "]), ["민수", "부산"]);
    assert_eq!(tags(text, &["infra"]), ["infra"]);
}
