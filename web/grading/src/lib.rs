//! How a memory is scored: two graders on one answer, and two conditions on the same questions.

mod grader;
mod mcnemar;

palimpsest_ui::export_widgets!("grader" => grader::Graders, "mcnemar" => mcnemar::Pairs);
