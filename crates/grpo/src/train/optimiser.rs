//! AdaGrad, which suits sparse features: a rare word's weight takes bigger steps than a common one's.

use super::policy::Policy;

/// Where each weight's sum of squares starts, so that a tiny first gradient gives a tiny step.
const CAUTION: f64 = 1.0;

pub struct Optimiser {
    gradient: Vec<f64>,
    /// Where `gradient` may not be zero.
    touched: Vec<usize>,
    squares: Vec<f64>,
}

impl Optimiser {
    pub fn new(policy: &Policy) -> Self {
        let zeros = vec![0.0; policy.weights.len()];
        Self { gradient: zeros.clone(), touched: Vec::new(), squares: zeros }
    }

    pub fn add(&mut self, slot: usize, slope: f64) {
        if self.gradient[slot] == 0.0 {
            self.touched.push(slot);
        }
        self.gradient[slot] += slope;
    }

    pub fn descend(&mut self, policy: &mut Policy, rate: f64) {
        for slot in self.touched.drain(..) {
            let slope = std::mem::take(&mut self.gradient[slot]);
            self.squares[slot] += slope * slope;
            policy.weights[slot] -= rate * slope / libm::sqrt(CAUTION + self.squares[slot]);
        }
    }
}
