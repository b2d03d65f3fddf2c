//! Bounds the linear solves of one system, so that no scene makes a step take long. The mean is close to one a substep.

/// Every substep may take this many.
const GUARANTEED: usize = 4;
/// More come from a store for the whole step, up to a most in any one substep.
const STORE: usize = 240;
const MOST: usize = 64;
/// What the interior-point method needs to get close. Its first solutions are worse than those of pivoting.
const FOR_INTERIOR_POINT: usize = 28;

#[derive(Default)]
pub(super) struct Budget {
    /// From the store, in this step.
    drawn: usize,
    /// In this substep.
    allowed: usize,
    spent: usize,
}

impl Budget {
    pub fn start_substep(&mut self) {
        self.drawn += self.spent.saturating_sub(GUARANTEED);
        (self.allowed, self.spent) = ((GUARANTEED + STORE - self.drawn).min(MOST), 0);
    }

    pub fn spend(&mut self) {
        self.spent += 1;
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.allowed
    }

    pub fn has_one_left(&self) -> bool {
        self.spent + 1 == self.allowed
    }

    /// The function that is minimised depends on the loads, through dampers, buckling and the bounds of friction. Those
    /// follow the solution only in the first half of the solves, so that the rest are sure to minimise one function.
    pub fn may_relinearise(&self) -> bool {
        2 * self.spent <= self.allowed
    }

    pub fn affords_interior_point(&self) -> bool {
        self.spent + FOR_INTERIOR_POINT <= self.allowed
    }
}
