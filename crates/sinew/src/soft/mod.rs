//! Soft bodies: closed strands round a gas, and what makes, slices and draws them.

mod def;
mod draw;
mod hub;
mod motion;
mod outline;
mod slice;
mod view;
mod view_mut;
mod wall;

use std::f64::consts::TAU;

pub use def::SoftDef;
pub use outline::Outline;
pub use view::{Soft, SoftPiece};
pub use view_mut::SoftMut;

use crate::dynamics::{Arena, BodyIndex, Event, Gas, Indexed, SoftId, SoftIndex, Spring, Store, Strand, Thing};
use crate::error::{Error, Result, check};
use crate::math::Vec2;
use crate::reuse::clone_reusing;

/// The most segments in an outline.
const MAX_SEGMENTS: usize = 4096;

/// What a soft body is made of. It is the same in every piece.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub(crate) struct SoftMaterial {
    /// The longest segment.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub segment: f64,
    pub wall: Spring,
    pub gas_hertz: f32,
    pub inflate: f32,
    #[cfg_attr(feature = "serde", serde(default = "crate::serialize::unbounded", with = "crate::serialize::bound"))]
    pub burst_pressure: f32,
}

/// One closed piece.
#[derive(Debug, PartialEq)]
pub(crate) struct Cell {
    pub body: BodyIndex,
    /// What its gas aims at when it is not pumped.
    pub rest_area: f64,
    /// Where each particle lay in the frame of the outline.
    pub marks: Vec<Vec2>,
}

clone_reusing!(Cell { marks });

impl SoftMaterial {
    pub fn checked(self) -> Result<Self> {
        self.wall.checked()?;
        check::within("gas_hertz", self.gas_hertz, 0.01, 1e4)?;
        check::within("inflate", self.inflate, 0.0, 100.0)?;
        check::bound("burst_pressure", self.burst_pressure)?;
        Ok(self)
    }

    /// The gas in a skin: with `k = M ω² / A₀` its stiffness is that of a spring, whatever the size and mass.
    fn gas(&self, skin: &Strand, rest_area: f64) -> Gas {
        let omega = TAU * f64::from(self.gas_hertz);
        Gas {
            area: rest_area * f64::from(self.inflate),
            stiffness: skin.mass() * omega * omega / rest_area,
            pressure: skin.gas.map_or(0.0, |gas| gas.pressure),
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct SoftData {
    pub cells: Vec<Cell>,
    pub material: SoftMaterial,
    pub user_data: u64,
}

impl Indexed for SoftData {
    type Index = SoftIndex;
}

clone_reusing!(SoftData { cells });

impl SoftData {
    fn bodies(&self) -> impl Iterator<Item = BodyIndex> + Clone + '_ {
        self.cells.iter().map(|cell| cell.body)
    }
}

/// All the soft bodies of a world.
#[derive(Default)]
pub(crate) struct Softs {
    pub arena: Arena<SoftData>,
    /// How many can burst. While none can, no pressure is looked at.
    pub fragile: usize,
}

clone_reusing!(Softs { arena });

impl Softs {
    pub fn find(&self, id: SoftId) -> Result<SoftIndex> {
        self.arena.find(id.0).ok_or(Error::Gone { what: "soft body" })
    }

    /// What `fragile` must be.
    pub fn count_fragile(&self) -> usize {
        self.arena.count(|soft| soft.material.burst_pressure.is_finite())
    }

    pub fn add(&mut self, store: &mut Store, def: &SoftDef) -> Result<SoftId> {
        let (skin, marks, material) = def.skin(&store.settings)?;
        let hub = def.hub.map(|hub| Ok((hub, hub.checked(store)?))).transpose()?;
        let (id, rest_area) = (SoftId(self.arena.next_key()), skin.area());
        let body = store.add_strand(id.into(), skin, def.properties);
        let spokes = hub.map_or(Ok(Vec::new()), |(hub, holder)| hub.spokes(store, holder, body));
        for spoke in spokes.inspect_err(|_| store.remove_body(body))? {
            store.insert_joint(spoke);
        }
        let cells = vec![Cell { body, rest_area, marks }];
        self.arena.insert(SoftData { cells, material, user_data: def.user_data });
        self.fragile += usize::from(material.burst_pressure.is_finite());
        Ok(id)
    }

    pub fn remove(&mut self, store: &mut Store, id: SoftId) -> Result<()> {
        let index = self.find(id)?;
        let soft = &mut self.arena[index];
        std::mem::take(&mut soft.cells).into_iter().for_each(|cell| store.remove_body(cell.body));
        self.fragile -= usize::from(soft.material.burst_pressure.is_finite());
        self.arena.remove(index);
        Ok(())
    }

    /// The piece of a soft body that is nearest to a point.
    pub fn nearest_piece(&self, store: &Store, id: SoftId, point: Vec2) -> Result<BodyIndex> {
        Ok(store.nearest_strand(self.arena[self.find(id)?].bodies(), point.double()))
    }

    /// Lets the gas out of each piece whose pressure was too high in this step.
    pub fn burst_overloaded(&self, store: &mut Store) {
        if self.fragile == 0 {
            return;
        }
        for awake_index in 0..store.graph.awake().len() {
            let body = store.graph.awake()[awake_index];
            let thing @ Thing::Soft(id) = store.bodies[body].owner else { continue };
            let limit = f64::from(self.arena[id.index()].material.burst_pressure);
            if store.strand(body).gas.is_some_and(|gas| gas.pressure > limit) {
                store.strand_mut(body).gas = None;
                store.events.pending.push(Event::Break { thing, point: store.bodies[body].centre });
            }
        }
    }
}
