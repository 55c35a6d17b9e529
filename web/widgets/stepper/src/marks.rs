//! Where a script's problems lie in its lines.

use palimpsest_schedule::Problem;

/// A line of the script, cut at each problem.
#[derive(Debug, PartialEq)]
pub struct MarkedLine<'a> {
    /// For each problem: the text before it, and the text at fault, which may be empty.
    pub marks: Vec<(&'a str, &'a str)>,
    pub rest: &'a str,
    pub is_faulty: bool,
}

pub fn marked_lines<'a>(text: &'a str, problems: &[Problem]) -> Vec<MarkedLine<'a>> {
    let mut start = 0;
    let mark = |(line, number): (&'a str, usize)| {
        let (mut marks, mut copied, mut is_faulty) = (Vec::new(), 0, false);
        for Problem { span, .. } in problems.iter().filter(|problem| problem.line == number) {
            let [from, to] = [span.start, span.end]
                .map(|byte| byte.saturating_sub(start).clamp(copied, line.len()));
            if let Some(mark) = line.get(copied..from).zip(line.get(from..to)) {
                marks.push(mark);
                copied = to;
            }
            is_faulty = true;
        }
        start += line.len() + 1;
        MarkedLine { marks, rest: &line[copied..], is_faulty }
    };
    text.split('\n').zip(1..).map(mark).collect()
}

#[cfg(test)]
mod tests {
    use palimpsest_schedule::Script;

    use super::*;

    #[test]
    fn a_mark_finds_its_place_after_hangul() {
        let text = "create table 표 (n int);\nselect 값 from 표; -- T1";
        let lines = marked_lines(text, &Script::parse(text).unwrap_err());
        assert!(!lines[0].is_faulty);
        let marks = vec![("select ", "값")];
        assert_eq!(lines[1], MarkedLine { marks, rest: " from 표; -- T1", is_faulty: true });
    }
}
