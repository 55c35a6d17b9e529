/// The clipped loss of one action, with a penalty for straying from a reference policy:
/// −min(ρA, clip(ρ, 1 − ε_low, 1 + ε_high)·A) + β(e^d − d − 1).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Objective {
    pub clip_low: f64,
    pub clip_high: f64,
    /// β
    pub kl: f64,
}

/// One action's log-probability under three policies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogProbabilities {
    pub now: f64,
    /// Under the policy that sampled it.
    pub sampled: f64,
    pub reference: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    pub value: f64,
    /// The derivative by [`LogProbabilities::now`].
    pub slope: f64,
    pub is_clipped: bool,
}

impl Objective {
    /// ```
    /// use palimpsest_grpo::{LogProbabilities, Objective};
    ///
    /// let objective = Objective { clip_low: 0.2, clip_high: 0.2, kl: 0.0 };
    /// // A good action that is already far likelier than it was is pushed no further.
    /// let loss = objective.loss(1.0, LogProbabilities { now: -0.1, sampled: -1.0, reference: -1.0 });
    /// assert_eq!((loss.value, loss.slope), (-1.2, 0.0));
    /// ```
    pub fn loss(self, advantage: f64, log: LogProbabilities) -> Loss {
        let ratio = libm::exp(log.now - log.sampled);
        let plain = ratio * advantage;
        let clipped = ratio.max(1.0 - self.clip_low).min(1.0 + self.clip_high) * advantage;
        let is_clipped = clipped < plain;
        let (value, slope) = if is_clipped { (-clipped, 0.0) } else { (-plain, -plain) };
        // An action that has become all but impossible would overflow, and 0 × ∞ is not a number.
        let d = (log.reference - log.now).min(50.0);
        let growth = libm::expm1(d);
        Loss { value: value + self.kl * (growth - d), slope: slope - self.kl * growth, is_clipped }
    }
}
