//! A fingerprint of a world's state.

use super::World;

impl World {
    /// A hash of the simulated state. Worlds that were given the same calls have the same hash on every machine, so
    /// peers can compare it to learn that they have drifted apart.
    pub fn hash(&self) -> u64 {
        let mut hash = self.steps;
        let mut mix = |word: u64| hash = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        for body in self.store.bodies.indices().map(|index| &self.store.bodies[index]) {
            let numbers = [body.centre.x, body.centre.y, body.velocity.x, body.velocity.y, body.spin];
            numbers.into_iter().for_each(|number| mix(number.to_bits().into()));
            mix(body.angle.to_bits());
            for particle in body.strand.iter().flat_map(|strand| &strand.particles) {
                [particle.position, particle.velocity].iter().flat_map(|v| [v.x, v.y]).for_each(|x| mix(x.to_bits()));
            }
        }
        hash
    }
}
