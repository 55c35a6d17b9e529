//! Curves, drawn by plotters as SVG.

use std::error::Error;
use std::ops::Range;

use plotters::prelude::*;

pub const LEFT: u32 = 40;
pub const RIGHT: u32 = 14;

pub struct Plot {
    pub size: [f64; 2],
    pub steps: usize,
    pub values: Range<f64>,
    pub label: fn(f64) -> String,
    /// One for each run, with its name.
    pub curves: Vec<(usize, Vec<(usize, f64)>)>,
    /// The steps at which harder episodes began.
    pub seams: Vec<usize>,
}

/// plotters knows only colours, and the theme decides those. So a colour stands for a class.
const CLASSES: [&str; 8] = ["rule", "seam", "run-0", "run-1", "run-2", "run-3", "run-4", "run-5"];

fn class(at: usize) -> RGBColor {
    RGBColor(0, 1, at as u8)
}

impl Plot {
    pub fn to_svg(&self) -> String {
        let mut svg = String::new();
        if self.draw(&mut svg).is_err() {
            return String::new();
        }
        let name = |svg: String, (at, name)| {
            svg.replace(&format!("stroke=\"#00010{at}\""), &format!("class=\"{name}\""))
        };
        CLASSES.into_iter().enumerate().fold(svg, name)
    }

    // Nothing here may measure text: plotters does that with a `style` attribute on the host's page.
    fn draw(&self, svg: &mut String) -> Result<(), Box<dyn Error>> {
        let area = SVGBackend::with_string(svg, self.size.map(|side| side as u32).into())
            .into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin_top(8)
            .margin_right(RIGHT)
            .x_label_area_size(20)
            .y_label_area_size(LEFT)
            .build_cartesian_2d(0..self.steps, self.values.clone())?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            // Not across too: asked for no lines on an axis of integers, plotters overflows.
            .y_max_light_lines(0)
            .bold_line_style(class(0))
            .axis_style(TRANSPARENT)
            .set_all_tick_mark_size(3)
            .x_labels(5)
            .y_labels(4)
            .y_label_formatter(&|&value| (self.label)(value))
            .draw()?;
        let seams = self
            .seams
            .iter()
            .map(|&step| (1, vec![(step, self.values.start), (step, self.values.end)]));
        let curves = self.curves.iter().map(|(name, points)| (name + 2, points.clone()));
        for (at, points) in seams.chain(curves) {
            chart.draw_series([PathElement::new(points, class(at))])?;
        }
        Ok(area.present()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::percent;

    #[test]
    fn each_line_has_a_class_and_the_axis_its_labels() {
        let curves = [0, 2].map(|name| (name, vec![(0, 0.2), (40, 0.9)])).into();
        let plot = Plot {
            size: [300.0, 140.0],
            steps: 50,
            values: 0.0..1.0,
            label: percent,
            curves,
            seams: vec![20],
        };
        let svg = plot.to_svg();
        let count = |class| svg.matches(&format!("class=\"{class}\"")).count();
        assert_eq!(["rule", "seam", "run-0", "run-1", "run-2"].map(count), [3, 1, 1, 0, 1]);
        assert!(svg.contains("50%") && svg.contains("100%"), "{svg}");
    }
}
