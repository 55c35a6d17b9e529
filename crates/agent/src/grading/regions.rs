//! Countries, states and provinces, which place a town and are not its rivals: "Lisbon, Portugal".

use super::reading::{Term, Words, is_listed, korean};

/// Each without its spaces.
const REGIONS: Words = "afghanistan albania algeria angola argentina armenia australia austria \
    azerbaijan bangladesh belarus belgium bolivia bosnia botswana brazil bulgaria cambodia cameroon \
    canada chile china colombia congo costarica croatia cuba cyprus czechia czechrepublic denmark \
    ecuador egypt estonia ethiopia fiji finland france gambia georgia germany ghana greece guatemala \
    holland honduras hungary iceland india indonesia iran iraq ireland israel italy jamaica japan \
    jordan kazakhstan kenya korea southkorea kuwait laos latvia lebanon libya lithuania luxembourg \
    madagascar malaysia mali malta mexico moldova mongolia montenegro morocco mozambique myanmar \
    namibia nepal netherlands newzealand nicaragua nigeria norway oman pakistan panama paraguay peru \
    philippines poland portugal qatar romania russia rwanda saudiarabia senegal serbia slovakia \
    slovenia southafrica spain srilanka sudan sweden switzerland syria taiwan tanzania thailand \
    tunisia turkey uae uganda ukraine uruguay uzbekistan venezuela vietnam zambia zimbabwe \
    uk unitedkingdom britain england scotland wales southwales northernireland usa unitedstates \
    america europe asia africa alabama alaska arizona arkansas california colorado connecticut \
    delaware florida hawaii idaho illinois indiana iowa kansas kentucky louisiana maine maryland \
    massachusetts michigan minnesota mississippi missouri montana nebraska nevada newhampshire \
    newjersey newmexico northcarolina northdakota ohio oklahoma oregon pennsylvania rhodeisland \
    southcarolina southdakota tennessee texas utah vermont virginia washington westvirginia \
    wisconsin wyoming ontario quebec alberta britishcolumbia queensland newsouthwales bavaria \
    catalonia tuscany cornwall devon kent essex sussex surrey norfolk suffolk somerset \
    한국 대한민국 경기 강원 충북 충남 충청 전북 전남 전라 경북 경남 경상 제주도 일본 중국 미국 영국 프랑스 독일 \
    스페인 포르투갈 이탈리아 캐나다 호주 베트남 태국";

pub(super) fn is_region(words: &[Term]) -> bool {
    let name: String = words.iter().take(4).map(|term| term.text.as_str()).collect();
    // A state's two capitals, as in "Austin, TX".
    let is_short = name.len() == 2 && words[0].is_name() && !words[0].is_code();
    if let [word] = words
        && word.is_korean()
    {
        return korean::after(word, REGIONS).is_some() || korean::ends_in(&name, "남도 북도");
    }
    name.is_ascii() && is_listed(&name, REGIONS) || name.ends_with("shire") || is_short
}
