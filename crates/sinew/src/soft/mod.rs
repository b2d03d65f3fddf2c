//! Soft bodies: closed strands round a gas or full of triangles, and what makes, slices and draws them.

mod adhesion;
mod def;
mod draw;
mod hub;
mod merge;
mod morph;
mod motion;
mod outline;
mod piece_mut;
mod push;
mod reshape;
mod round;
mod slice;
mod solid;
mod view;
mod view_mut;
mod wall;
mod warp;
mod wobble;

use std::f64::consts::TAU;

pub(crate) use adhesion::Adhesion;
pub use def::SoftDef;
pub(crate) use morph::Goal;
pub use outline::Outline;
pub use piece_mut::SoftPieceMut;
pub use view::{Soft, SoftPiece};
pub use view_mut::SoftMut;

use crate::dynamics::{Arena, BodyIndex, Event, Gas, Indexed, SoftId, SoftIndex, Solid, Spring, Store, Strand, Thing};
use crate::error::{Error, Result, check};
use crate::math::Vec2;
use crate::reuse::clone_reusing;

/// The most segments in an outline.
const MAX_SEGMENTS: usize = 4096;

/// What a soft body is made of. It is the same in every piece.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
pub(crate) struct SoftMaterial {
    /// The longest segment, at a scale of 1.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub segment: f64,
    pub wall: Spring,
    pub gas_hertz: f32,
    pub inflate: f32,
    #[cfg_attr(feature = "serde", serde(default = "crate::serialize::unbounded", with = "crate::serialize::bound"))]
    pub burst_pressure: f32,
    #[cfg_attr(feature = "serde", serde(default))]
    pub skin_stiffness: Option<f32>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub adhesion: f32,
    /// The size that it has or is growing to, as a multiple of the first. A definition does not have it yet.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub scale: f32,
    /// With it, those of the wall and the gas keep their defaults.
    #[cfg_attr(feature = "serde", serde(default))]
    pub solid: Option<Solid>,
}

/// One closed piece.
#[derive(Debug, PartialEq)]
pub(crate) struct Cell {
    pub body: BodyIndex,
    /// What its gas aims at when it is not pumped.
    pub rest_area: f64,
    /// Where each particle lay in the frame of the outline.
    pub marks: Vec<Vec2>,
    pub goal: Option<Goal>,
}

clone_reusing!(Cell { marks, goal });

/// The index of the piece that is nearest to a point.
fn nearest_cell(store: &Store, cells: &[Cell], point: Vec2) -> usize {
    let body = store.nearest_strand(cells.iter().map(|cell| cell.body), point.double());
    cells.iter().position(|cell| cell.body == body).unwrap_or(0)
}

impl SoftMaterial {
    pub const DEFAULT: Self = Self {
        segment: 0.0,
        wall: Spring::new(10.0, 1.0),
        gas_hertz: 15.0,
        inflate: 1.0,
        burst_pressure: f32::INFINITY,
        skin_stiffness: None,
        adhesion: 0.0,
        scale: 0.0,
        solid: None,
    };

    pub fn checked(self) -> Result<Self> {
        self.wall.checked()?;
        check::within("gas_hertz", self.gas_hertz, 0.01, 1e4)?;
        check::within("inflate", self.inflate, 0.0, 100.0)?;
        check::bound("burst_pressure", self.burst_pressure)?;
        self.skin_stiffness.map(|stiffness| check::positive("skin_stiffness", stiffness)).transpose()?;
        check::not_negative("adhesion", self.adhesion)?;
        check::within("scale", self.scale, 0.01, 100.0)?;
        self.solid.map(Solid::checked).transpose()?;
        self.check_balloon_only("wall", self.wall != Self::DEFAULT.wall)?;
        self.check_balloon_only("gas_hertz", self.gas_hertz != Self::DEFAULT.gas_hertz)?;
        self.check_balloon_only("inflate", self.inflate != Self::DEFAULT.inflate)?;
        self.check_balloon_only("burst_pressure", self.burst_pressure.is_finite())?;
        self.check_balloon_only("skin_stiffness", self.skin_stiffness.is_some())?;
        Ok(self)
    }

    /// Refuses a setting that means nothing to a solid, if this is one.
    fn check_balloon_only(&self, field: &'static str, is_given: bool) -> Result<()> {
        let expected = "left out of a solid, which has no wall and no gas";
        check::that(!is_given || self.solid.is_none(), field, format_args!("given"), expected)
    }

    /// Whether it can burst or tear.
    fn is_fragile(&self) -> bool {
        self.burst_pressure.is_finite() || self.solid.is_some_and(|solid| solid.tear_strain.is_finite())
    }

    fn scaled_segment(&self) -> f64 {
        self.segment * f64::from(self.scale)
    }

    /// Gives a skin the gas and the stretch that suit its mass and its size.
    fn fit(&self, skin: &mut Strand, rest_area: f64, has_gas: bool) {
        skin.gas = has_gas.then(|| self.gas(skin, rest_area));
        skin.elasticity = self.skin_stiffness.map(|stiffness| wall::elasticity(skin, stiffness.into()));
    }

    /// The gas in a skin: with `k = M ω² / A₀` its stiffness is that of a spring, whatever the size and mass.
    fn gas(&self, skin: &Strand, rest_area: f64) -> Gas {
        let omega = TAU * f64::from(self.gas_hertz);
        Gas {
            area: rest_area * f64::from(self.inflate),
            stiffness: skin.mass() * omega * omega / rest_area,
            pressure: skin.gas.map_or(0.0, |gas| gas.pressure),
            growth: 0.0,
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
    fn check_piece(&self, index: usize) -> Result<()> {
        let count = self.cells.len();
        check::that(index < count, "index", index, format_args!("less than the number of pieces, which is {count}"))
    }

    fn bodies(&self) -> impl Iterator<Item = BodyIndex> + Clone + '_ {
        self.cells.iter().map(|cell| cell.body)
    }
}

/// All the soft bodies of a world.
#[derive(Default)]
pub(crate) struct Softs {
    pub arena: Arena<SoftData>,
    /// How many can burst or tear. While none can, no pressure or strain is looked at.
    pub fragile: usize,
    /// False only if none is sticky or has a goal. It spares other worlds the search for those, and changes no result.
    pub needs_upkeep: bool,
}

clone_reusing!(Softs { arena });

impl Softs {
    pub fn find(&self, id: SoftId) -> Result<SoftIndex> {
        self.arena.find(id.0).ok_or(Error::Gone { what: "soft body" })
    }

    /// What `fragile` must be.
    pub fn count_fragile(&self) -> usize {
        self.arena.count(|soft| soft.material.is_fragile())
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
        let cells = vec![Cell { body, rest_area, marks, goal: None }];
        Ok(self.insert(SoftData { cells, material, user_data: def.user_data }))
    }

    pub fn insert(&mut self, soft: SoftData) -> SoftId {
        let id = SoftId(self.arena.next_key());
        self.fragile += usize::from(soft.material.is_fragile());
        self.needs_upkeep = true;
        self.arena.insert(soft);
        id
    }

    pub fn remove(&mut self, store: &mut Store, id: SoftId) -> Result<()> {
        let index = self.find(id)?;
        let soft = &mut self.arena[index];
        std::mem::take(&mut soft.cells).into_iter().for_each(|cell| store.remove_body(cell.body));
        self.fragile -= usize::from(soft.material.is_fragile());
        self.arena.remove(index);
        Ok(())
    }

    /// The piece of a soft body that is nearest to a point.
    pub fn nearest_piece(&self, store: &Store, id: SoftId, point: Vec2) -> Result<BodyIndex> {
        Ok(store.nearest_strand(self.arena[self.find(id)?].bodies(), point.double()))
    }

    /// Lets the gas out of each piece whose pressure was too high in this step, and tears each that is stretched too far.
    pub fn break_overloaded(&mut self, store: &mut Store) {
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
            self.tear(store, id, body);
        }
    }
}
