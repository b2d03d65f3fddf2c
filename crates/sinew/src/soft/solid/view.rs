//! What the views of a soft body have for solids.

use std::ops::Range;

use crate::dynamics::{Particle, Solid};
use crate::error::{Result, check};
use crate::geometry::{Mesh, Vertex};
use crate::math::Vec2;
use crate::soft::{Soft, SoftMut, SoftPiece};

impl Soft<'_> {
    /// Its material, if it is a solid and not a skin round a gas.
    pub fn solid(self) -> Option<Solid> {
        self.data.material.solid
    }
}

impl SoftMut<'_> {
    /// Changes the material of a solid. It keeps its dents and its cracks.
    pub fn set_solid(&mut self, solid: Solid) -> Result<()> {
        let is_solid = self.softs.arena[self.index].material.solid.is_some();
        check::that(is_solid, "solid", solid, "given only to a soft body that was made as a solid")?;
        self.change_material(|material| material.solid = Some(solid))?;
        for body in self.softs.arena[self.index].bodies() {
            self.store.strand_mut(body).filling.iter_mut().for_each(|filling| filling.material = solid);
        }
        Ok(())
    }
}

impl<'a> SoftPiece<'a> {
    /// The points round each hole of a solid, from +y toward +x. A crack that does not reach the outside is a hole too.
    pub fn holes(self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Vec2> + Clone + 'a> + 'a {
        self.holes_by(|particle| particle.position.single())
    }

    /// Its [`holes`](Self::holes) at the moment that [`World::advance`](crate::World::advance) has reached.
    pub fn interpolated_holes(
        self,
    ) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Vec2> + Clone + 'a> + 'a {
        self.holes_by(move |particle| particle.position_at(self.interpolation))
    }

    fn holes_by(
        self,
        point: impl Fn(&Particle) -> Vec2 + Copy + 'a,
    ) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Vec2> + Clone + 'a> + 'a {
        self.skin.rings().skip(1).map(move |ring: Range<usize>| self.skin.particles[ring].iter().map(point))
    }

    /// A solid's mesh is its own triangles.
    pub(in crate::soft) fn append_solid(self, Mesh { vertices, triangles }: &mut Mesh) {
        let first = vertices.len() as u32;
        let vertex = |(particle, &uv): (&Particle, _)| Vertex {
            position: particle.position_at(self.interpolation),
            uv,
            alpha: 1.0,
        };
        vertices.extend(self.skin.particles.iter().zip(&self.cell.marks).map(vertex));
        triangles.extend(self.skin.triangles().iter().map(|corners| corners.map(|corner| first + corner)));
    }
}
