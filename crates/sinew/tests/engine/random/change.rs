//! Random changes.

use sinew::{BodyMut, ColliderId, CrawlerMut, Explosion, Fluid, JointMut, Result, RopeMut, SoftMut, Thing, World};

use sinew::{JointDef, Winch};

use super::{Dice, Game};

impl Game {
    pub(super) fn change_world(&mut self) -> Result<()> {
        let (thing, Self { world, dice, .. }) = (self.thing(), self);
        match dice.below(10) {
            0 => world.set_gravity([dice.number(-1.0, 1.0), dice.number(-12.0, 0.0)]),
            1 => world.explode(Explosion::new(dice.point(4.0), dice.number(1.0, 6.0), dice.number(-3.0, 9.0))),
            2 => world.set_watched(thing, !dice.one_in(3)),
            3 | 4 => world.put_to_sleep(&[thing]),
            5 => world.shift_origin(dice.point(1.0)),
            6 => world.set_sleep_time(dice.number(0.0, 0.5)),
            _ => world.cut(dice.point(6.0), dice.point(6.0)).map(drop),
        }
    }

    pub(super) fn change(&mut self) -> Result<()> {
        let (thing, tie, Self { world, dice, .. }) = (self.thing(), self.tie(), self);
        match thing {
            Thing::Body(id) if dice.one_in(4) => carve(dice, world, id),
            _ if dice.one_in(30) => world.teleport_with_tied(thing, dice.point(4.0), dice.number(-4.0, 4.0)),
            _ if dice.one_in(30) => world.set_enabled(thing, !dice.one_in(3)),
            Thing::Body(id) if dice.one_in(3) => {
                let last = world.body(id)?.colliders().last().map(|collider| collider.id());
                last.map_or(Ok(()), |id| collider(dice, world, id))
            }
            Thing::Body(id) => body(dice, world.body_mut(id)?),
            Thing::Joint(id) => joint(dice, world.joint_mut(id)?),
            Thing::Rope(id) if dice.one_in(5) => world.tie(id, dice.number(0.0, 3.0), tie).map(drop),
            Thing::Rope(id) if dice.one_in(3) => {
                let bead = JointDef::bead(id, tie, world.rope(id)?.position_at(dice.number(0.0, 5.0)));
                let bead = if dice.one_in(2) { bead.motor(dice.motor()) } else { bead.friction(dice.number(0.0, 1.0)) };
                world.add_joint(if dice.one_in(4) { bead.limit(dice.number(-1.0, 0.2), 0.3) } else { bead }).map(drop)
            }
            Thing::Rope(id) if dice.one_in(5) => rope_piece(dice, world.rope_mut(id)?),
            Thing::Rope(id) => rope(dice, world.rope_mut(id)?),
            Thing::Soft(id) if dice.one_in(8) => world.pin(id, &dice.shape(), tie).map(drop),
            Thing::Soft(id) if dice.one_in(8) => world.soft_mut(id)?.set_solid(dice.solid()),
            Thing::Soft(id) if dice.one_in(6) => {
                let softs: Vec<_> = world.softs().map(|soft| (soft.id(), soft.centre())).collect();
                let (other, centre) = if softs.is_empty() { (id, dice.point(1.0)) } else { dice.pick(&softs) };
                // Two seldom touch by chance. Once it has moved, the call as a whole must not fail.
                world.soft_mut(id)?.teleport(centre + dice.point(0.8), 0.0)?;
                drop(world.soft_mut(id)?.merge(other));
                Ok(())
            }
            Thing::Soft(id) if dice.one_in(2) => skin(dice, world.soft_mut(id)?),
            Thing::Soft(id) => soft(dice, world.soft_mut(id)?),
            Thing::Crawler(id) if dice.one_in(5) => world.spin_silk(id).map(drop),
            Thing::Crawler(id) if dice.one_in(5) => world.shoot_silk(id, tie, dice.point(4.0)).map(drop),
            Thing::Crawler(id) => crawler(dice, world.crawler_mut(id)?),
            Thing::Compound(id) => {
                let mut compound = world.compound_mut(id)?;
                match dice.below(6) {
                    0 => compound.dissolve(),
                    1 => compound.set_enabled(!dice.one_in(3)),
                    2 => compound.set_velocity(dice.point(5.0))?,
                    _ => compound.teleport(dice.point(4.0), dice.number(-4.0, 4.0))?,
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

fn body(dice: &mut Dice, mut body: BodyMut) -> Result<()> {
    match dice.below(19) {
        0 => body.set_velocity(dice.point(9.0))?,
        1 => body.set_spin(dice.number(-9.0, 9.0))?,
        2 => body.teleport(dice.point(4.0), dice.number(-4.0, 4.0))?,
        3 => body.move_to(dice.point(4.0), dice.number(-4.0, 4.0))?,
        4 => body.apply_force_at(dice.point(50.0), dice.point(4.0))?,
        5 => body.apply_impulse_at(dice.point(5.0), dice.point(4.0))?,
        6 => body.set_mass(Some(dice.number(0.01, 100.0)))?,
        7 => body.set_local_centre(Some(dice.point(1.0)))?,
        8 => body.set_gravity_scale(dice.number(-1.0, 2.0))?,
        9 => body.set_linear_damping(dice.number(0.0, 9.0))?,
        10 => body.set_rotation_locked(dice.one_in(2)),
        11 => body.set_kind(dice.kind()),
        12 => body.set_enabled(!dice.one_in(3)),
        13 => body.set_bullet(dice.one_in(2)),
        14 => body.set_x_locked(dice.one_in(2)),
        15 => body.set_y_locked(dice.one_in(2)),
        16 => body.set_constant_force(dice.point(20.0))?,
        17 => body.quietly().set_constant_torque(dice.number(-5.0, 5.0))?,
        _ => drop(body.add_collider(dice.collider())?),
    }
    Ok(())
}

fn carve(dice: &mut Dice, world: &mut World, id: sinew::BodyId) -> Result<()> {
    let shape = dice.shape().at(world.body(id)?.position() + dice.point(1.0));
    match dice.below(3) {
        0 => world.fill(id, shape).map(drop),
        loosen => world.carve(id, sinew::CarveDef::new(shape).loosen(loosen == 1)).map(drop),
    }
}

fn collider(dice: &mut Dice, world: &mut World, id: ColliderId) -> Result<()> {
    let mut collider = world.collider_mut(id)?;
    match dice.below(11) {
        0 => collider.set_density(dice.number(0.0, 5.0))?,
        1 => collider.set_surface_speed(dice.number(-2.0, 2.0))?,
        2 => collider.set_sliding_friction(Some(dice.number(0.0, 1.0)))?,
        3 => collider.set_filter(dice.filter()),
        4 => collider.set_shape(dice.shape())?,
        5 => collider.set_sensor(dice.one_in(2))?,
        6 => collider.set_one_way(dice.one_in(2).then(|| dice.point(1.0)))?,
        7 => collider.replace_fluid(dice.one_in(2).then(|| Fluid::new(dice.number(0.0, 3.0), 1.0)))?,
        8 => collider.set_own_events(dice.one_in(2)),
        9 => collider.set_field((!dice.one_in(3)).then(|| dice.field()))?,
        _ => world.remove_collider(id)?,
    }
    Ok(())
}

fn joint(dice: &mut Dice, mut joint: JointMut) -> Result<()> {
    let given = !dice.one_in(3);
    match dice.below(17) {
        0 => joint.set_limit(given.then(|| [dice.number(-1.0, 0.2), dice.number(0.0, 4.0)])),
        1 => joint.set_motor(given.then(|| dice.motor())),
        2 => joint.set_spring(given.then(|| dice.spring())),
        3 => joint.set_softness(given.then(|| dice.spring())),
        4 => joint.set_length(dice.number(0.0, 5.0)),
        5 => joint.set_strength(dice.number(0.0, 100.0)),
        6 => joint.set_anchors([dice.point(4.0), dice.point(4.0)]),
        7 => joint.set_local_anchors([dice.point(1.0), dice.point(1.0)]),
        8 => joint.set_reference_angle(dice.number(-2.0, 2.0)),
        9 => joint.set_axis(dice.point(1.0)),
        10 => joint.set_ratio(dice.number(0.1, 3.0)),
        11 => joint.set_max_force(dice.number(0.0, 50.0)),
        12 | 13 => {
            joint.set_exact(given);
            joint.set_collide(dice.one_in(2));
            Ok(())
        }
        14 => joint.set_spring_target(dice.number(-1.0, 1.0)),
        15 => joint.set_angular_softness(given.then(|| dice.spring())),
        _ => joint.set_target(dice.point(4.0)),
    }
}

fn rope(dice: &mut Dice, mut rope: RopeMut) -> Result<()> {
    match dice.below(12) {
        0 if dice.one_in(2) => {
            let winch = Winch::new(dice.number(0.0, 8.0), dice.number(0.0, 5.0)).max_force(dice.number(0.0, 100.0));
            rope.set_winch(Some(winch.at_end(dice.one_in(2))))?;
        }
        0 => rope.wind(dice.number(0.5, 8.0), dice.number(0.0, 5.0))?,
        1 => drop(rope.cut(dice.number(0.0, 5.0))?),
        2 => rope.apply_impulse_at(dice.point(3.0), dice.point(4.0))?,
        3 => rope.translate(dice.point(1.0))?,
        4 => rope.set_strength(dice.number(0.0, 100.0))?,
        5 => rope.set_mass(dice.number(0.01, 9.0))?,
        6 => rope.set_radius(dice.number(0.01, 0.2))?,
        7 => rope.set_bending(dice.number(0.0, 9.0))?,
        8 => rope.set_elastic(dice.one_in(2).then(|| [dice.number(1.0, 500.0), dice.number(0.0, 5.0)]))?,
        9 => rope.set_collide_tied(dice.one_in(2)),
        10 => rope.set_collide_self(dice.one_in(2)),
        _ => rope.set_filter(dice.filter()),
    }
    Ok(())
}

fn rope_piece(dice: &mut Dice, rope: RopeMut) -> Result<()> {
    let mut piece = rope.piece_mut(dice.below(2))?;
    match dice.below(4) {
        0 => piece.remove(),
        1 => drop(piece.detach()),
        2 => piece.translate(dice.point(1.0))?,
        _ => piece.apply_impulse_at(dice.point(3.0), dice.point(4.0))?,
    }
    Ok(())
}

fn soft(dice: &mut Dice, mut soft: SoftMut) -> Result<()> {
    match dice.below(8) {
        0 => soft.set_gas(dice.one_in(2)),
        1 => soft.set_inflate(dice.number(0.2, 2.0))?,
        2 => soft.set_burst_pressure(dice.number(0.0, 50.0))?,
        3 => soft.set_memory(Some(dice.spring()))?,
        4 => soft.teleport(dice.point(4.0), dice.number(-4.0, 4.0))?,
        5 => soft.set_mass(dice.number(0.1, 9.0))?,
        6 => soft.set_wall(dice.spring())?,
        _ => soft.apply_impulse_at(dice.point(5.0), dice.point(4.0))?,
    }
    Ok(())
}

fn skin(dice: &mut Dice, mut soft: SoftMut) -> Result<()> {
    match dice.below(9) {
        0 => soft.set_skin_stiffness((!dice.one_in(3)).then(|| dice.number(0.5, 50.0)))?,
        1 | 2 => soft.set_adhesion(dice.number(-20.0, 200.0).abs())?,
        3 => soft.set_scale(dice.number(0.3, 2.5))?,
        4 => soft.set_outline(&sinew::Outline::polygon([(); 4].map(|()| dice.point(1.5))))?,
        5 => soft.round_off(),
        6 => soft.piece_mut(dice.below(2))?.apply_impulse_at(dice.point(5.0), dice.point(4.0))?,
        7 => _ = soft.piece_mut(dice.below(2))?.detach(),
        _ => soft.piece_mut(1 + dice.below(2))?.remove(),
    }
    Ok(())
}

fn crawler(dice: &mut Dice, mut crawler: CrawlerMut) -> Result<()> {
    match dice.below(9) {
        0 => crawler.set_walk(dice.number(-5.0, 5.0))?,
        1 => crawler.steer(dice.point(3.0))?,
        2 => crawler.jump(dice.point(5.0))?,
        3 => crawler.teleport(dice.point(4.0))?,
        4 => crawler.set_grip(dice.number(0.0, 50.0))?,
        5 => crawler.set_reel(dice.number(-3.0, 3.0))?,
        6 => crawler.set_rides_ropes(dice.one_in(2)),
        7 => crawler.set_traction(Some(dice.number(0.0, 200.0)))?,
        _ => crawler.let_go(),
    }
    Ok(())
}
