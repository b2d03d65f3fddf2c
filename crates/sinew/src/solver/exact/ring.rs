//! A short cut for a system that is one lightly loaded skin and nothing else, as most in a crowd are.
//!
//! Its dampers are then weak enough to be plain impulses, and the same equations can be solved for the links' impulses
//! in place of the velocities. That matrix is tridiagonal in single numbers, with two full rows for the last link and
//! the gas, and takes a quarter of the work.

use super::chain::{Chain, Link, span};
use super::nodes::Nodes;
use crate::math::{DVec2, dvec2};

/// The strongest damper that is stable as a plain impulse, as a share of a particle's mass, with room to spare.
const MAX_DAMPER: f64 = 0.2;

#[derive(Clone, Copy, Default)]
struct Row {
    /// The area's gradient by the link's first particle.
    swelling: DVec2,
    /// The factors: one over the pivot, the next link's share, and the entries for the last link and the gas.
    inverse: f64,
    lower: f64,
    border: DVec2,
    /// The right-hand side, and then the impulse that parts the link's ends.
    push: f64,
}

#[derive(Default)]
pub(super) struct Ring {
    rows: Vec<Row>,
    /// The inverse of what is left for the last link and the gas: xx, xy, yy.
    corner: [f64; 3],
    /// Whether the last solve came this way.
    pub is_in_use: bool,
}

impl Ring {
    pub fn suits(chain: &Chain, nodes: &Nodes) -> bool {
        let is_weak = |(link, mass): (&Link, &f64)| link.damper < MAX_DAMPER * mass;
        chain.closed && chain.links.iter().zip(chain.own(&nodes.mass)).all(is_weak)
    }

    pub fn solve(&mut self, chain: &mut Chain, nodes: &mut Nodes) {
        let own = chain.first..chain.first + chain.count;
        let inv_masses = &nodes.inv_mass[own.clone()];
        let (velocities, kicks) = (&mut nodes.velocity[own.clone()], &mut nodes.kick[own]);
        let sideways =
            |link: &Link| link.direction.perp() * (link.couple + link.damper * link.length * (chain.spin - link.spin));
        let mut before = sideways(&chain.links[chain.count - 1]);
        for ((link, inv_mass), (velocity, kick)) in
            chain.links.iter().zip(inv_masses).zip(velocities.iter_mut().zip(&mut *kicks))
        {
            let change = (std::mem::replace(&mut before, sideways(link)) - before) * *inv_mass;
            *velocity += change - std::mem::replace(kick, change);
        }
        self.factor(chain, inv_masses);
        let mut gas = chain.gas.map_or(0.0, |gas| gas.offset / gas.weight);
        for ((index, row), link) in self.rows.iter_mut().enumerate().zip(&chain.links) {
            row.push = link.shortfall(span(velocities, index), chain.h);
            gas -= row.swelling.dot(velocities[index]);
        }
        let gas = self.substitute(gas);
        self.apply(&chain.links, gas, inv_masses, velocities, kicks);
        chain.links.iter_mut().zip(&self.rows).for_each(|(link, row)| link.pull = -row.push);
        chain.gas.iter_mut().for_each(|row| row.impulse = gas);
    }

    /// Spreads over the skin what has changed its velocities since they were `before`, with the last factors.
    pub fn spread(&mut self, chain: &Chain, nodes: &mut Nodes, before: &[DVec2]) {
        let own = chain.first..chain.first + chain.count;
        let (velocities, before, mut gas) = (&mut nodes.velocity[own.clone()], chain.own(before), 0.0);
        for ((index, row), link) in self.rows.iter_mut().enumerate().zip(&chain.links) {
            row.push = link.direction.dot(span(before, index) - span(velocities, index));
            gas += row.swelling.dot(before[index] - velocities[index]);
        }
        let gas = self.substitute(gas);
        self.apply(&chain.links, gas, &nodes.inv_mass[own.clone()], velocities, &mut nodes.kick[own]);
    }

    fn factor(&mut self, chain: &Chain, inv_masses: &[f64]) {
        let (links, last) = (&chain.links[..], chain.count - 1);
        let half_normal =
            |link: &Link| link.direction.perp() * (if chain.gas.is_some() { -0.5 } else { 0.0 } * link.length);
        let (mut before, mut gas) = (half_normal(&links[last]), chain.gas.map_or(1.0, |gas| 1.0 / gas.weight));
        self.rows.resize(chain.count, Row::default());
        for ((row, link), inv_mass) in self.rows.iter_mut().zip(links).zip(inv_masses) {
            row.swelling = std::mem::replace(&mut before, half_normal(link)) + before;
            gas += inv_mass * row.swelling.length_squared();
        }
        // A link's own entry, that with the next link, and that with the gas.
        let entries = |rows: &[Row], link: usize, next: usize| {
            let (direction, (own, other)) = (links[link].direction, (inv_masses[link], inv_masses[next]));
            let with_gas = direction.dot(rows[next].swelling * other - rows[link].swelling * own);
            (own + other + 1.0 / links[link].weight, -other * direction.dot(links[next].direction), with_gas)
        };
        let (mut xx, wrapped, mut xy) = entries(&self.rows, last, 0);
        let (mut carried_pivot, mut carried_border) = (0.0, dvec2(wrapped, 0.0));
        for link in 0..last {
            let (own, next, with_gas) = entries(&self.rows, link, link + 1);
            let (next, with_last) = if link + 1 == last { (0.0, next) } else { (next, 0.0) };
            let (inverse, border) = (1.0 / (own - carried_pivot), carried_border + dvec2(with_last, with_gas));
            let row = &mut self.rows[link];
            (row.inverse, row.lower, row.border) = (inverse, next * inverse, border * inverse);
            (xx, xy, gas) = (xx - row.border.x * border.x, xy - row.border.x * border.y, gas - row.border.y * border.y);
            (carried_pivot, carried_border) = (next * next * inverse, border * -row.lower);
        }
        let scale = 1.0 / (xx * gas - xy * xy);
        self.corner = [gas * scale, -xy * scale, xx * scale];
    }

    /// Turns the rows' right-hand sides into impulses. Takes that of the gas, and returns its impulse.
    fn substitute(&mut self, gas: f64) -> f64 {
        let Some((last, rows)) = self.rows.split_last_mut() else { return 0.0 };
        let (mut carried, mut rest) = (0.0, dvec2(last.push, gas));
        for row in rows.iter_mut() {
            row.push -= carried;
            (carried, rest) = (row.lower * row.push, rest - row.border * row.push);
        }
        let [xx, xy, yy] = self.corner;
        let (ends, mut next) = (dvec2(xx * rest.x + xy * rest.y, xy * rest.x + yy * rest.y), 0.0);
        for row in rows.iter_mut().rev() {
            next = (row.push * row.inverse - row.border.dot(ends)) - row.lower * next;
            row.push = next;
        }
        last.push = ends.x;
        ends.y
    }

    fn apply(&self, links: &[Link], gas: f64, inv_masses: &[f64], velocities: &mut [DVec2], kicks: &mut [DVec2]) {
        let mut before = links[links.len() - 1].direction * self.rows[links.len() - 1].push;
        for (((row, link), inv_mass), (velocity, kick)) in
            self.rows.iter().zip(links).zip(inv_masses).zip(velocities.iter_mut().zip(kicks))
        {
            let change =
                (std::mem::replace(&mut before, link.direction * row.push) - before + row.swelling * gas) * *inv_mass;
            (*velocity, *kick) = (*velocity + change, *kick + change);
        }
    }
}
