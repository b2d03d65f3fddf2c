//! Finding what touches what: the broad phase, manifolds and the time of impact.
