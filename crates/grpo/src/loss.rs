/// The clipped loss of one action, with a penalty for straying from a reference policy:
/// −min(ρA, clip(ρ, 1 − ε_low, 1 + ε_high)·A) + β(e^d − d − 1).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Objective {
    /// ε_low: how far below 1 the ratio ρ may fall before a bad action is pushed no further.
    pub clip_low: f64,
    /// ε_high: how far above 1 it may rise before a good action is pushed no further.
    pub clip_high: f64,
    /// β: the weight of the penalty.
    pub kl: f64,
}

/// One action's log-probability under three policies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogProbabilities {
    /// Under the policy that is being trained.
    pub now: f64,
    /// Under the policy that sampled it.
    pub sampled: f64,
    /// Under the policy that training should stay close to.
    pub reference: f64,
}

/// What an [`Objective`] gives for one action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loss {
    /// The clipped term plus the penalty.
    pub value: f64,
    /// The derivative by [`LogProbabilities::now`].
    pub slope: f64,
    /// The clip took effect, so only the penalty has a slope.
    pub is_clipped: bool,
}

impl Objective {
    /// The loss of an action that has this advantage.
    ///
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
