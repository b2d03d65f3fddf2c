//! Random things.

use sinew::{BodyDef, BodyKind, ColliderDef, CompoundDef, CrawlerDef, Filter, Fluid, JointDef, Motor, Outline};
use sinew::{Result, RopeDef, Shape, SoftDef, Spring, Thing, Tie};

use super::{Dice, Game};

impl Dice {
    pub(super) fn kind(&mut self) -> BodyKind {
        self.pick(&[BodyKind::Dynamic, BodyKind::Dynamic, BodyKind::Dynamic, BodyKind::Static, BodyKind::Kinematic])
    }

    pub(super) fn filter(&mut self) -> Filter {
        self.pick(&[Filter::default(), Filter::new(2, 2), Filter::default().group(-1)])
    }

    pub(super) fn spring(&mut self) -> Spring {
        Spring::new(self.number(0.5, 20.0), self.number(0.0, 2.0))
    }

    pub(super) fn solid(&mut self) -> sinew::Solid {
        let solid = sinew::Solid::new(self.number(1.0, 9.0) * self.pick(&[100.0, 1e4, 1e7]));
        let [yields, tears] = [(); 2].map(|()| if self.one_in(2) { self.number(0.01, 0.5) } else { f32::INFINITY });
        solid.poisson(self.number(0.0, 0.5)).damping(self.number(0.0, 1.0)).yield_strain(yields).tear_strain(tears)
    }

    pub(super) fn motor(&mut self) -> Motor {
        Motor::new(self.number(-3.0, 3.0), self.number(0.0, 100.0))
    }

    pub(super) fn shape(&mut self) -> Shape {
        match self.below(6) {
            0 => Shape::circle(self.number(0.05, 1.0)),
            1 => Shape::capsule(self.point(1.0), self.point(1.0), self.number(0.0, 0.3)),
            2 => Shape::polygon([(); 4].map(|()| self.point(1.5))),
            3 => Shape::polyline([(); 4].map(|()| self.point(2.0))),
            _ => Shape::rectangle(self.number(0.1, 2.0), self.number(0.1, 2.0)),
        }
    }

    pub(super) fn field(&mut self) -> sinew::Field {
        let field = sinew::Field::new().priority(self.below(2) as i32);
        match self.below(3) {
            0 => field.gravity(self.point(9.0)),
            1 => field.pull(self.number(-9.0, 20.0)).falloff(self.number(0.1, 2.0)),
            _ => field.wind(self.point(20.0)).drag(self.number(0.0, 3.0)).lift(self.number(0.0, 3.0)),
        }
    }

    pub(super) fn collider(&mut self) -> ColliderDef {
        let def = ColliderDef::new(self.shape()).friction(self.number(0.0, 1.0)).density(self.number(0.1, 5.0));
        let def = def.own_events(self.one_in(3));
        match self.below(12) {
            0 => def.sensor(true),
            1 => def.fluid(Fluid::new(self.number(0.0, 5.0), self.number(0.0, 5.0)).flow(self.point(1.0))),
            2 => def.one_way(self.point(1.0)),
            3 => def.restitution(self.number(0.0, 1.0)).rolling_resistance(self.number(0.0, 0.2)),
            4 => def.filter(self.filter()),
            5 => ColliderDef::new(Shape::circle(self.number(1.0, 6.0))).field(self.field()),
            _ => def,
        }
    }
}

impl Game {
    pub(super) fn tie(&mut self) -> Tie {
        if self.dice.one_in(4) { Tie::World } else { self.thing().into() }
    }

    pub(super) fn add(&mut self) -> Result<Thing> {
        let (ties, members) = ([self.tie(), self.tie()], [self.thing(), self.thing()]);
        let Self { world, dice, .. } = self;
        let at = dice.point(4.0);
        Ok(match dice.below(16) {
            0..7 => {
                let def = BodyDef::new(dice.kind()).at(at).angle(dice.number(-4.0, 4.0)).bullet(dice.one_in(6));
                let def =
                    if dice.one_in(3) { def.velocity(dice.point(30.0)).spin(dice.number(-9.0, 9.0)) } else { def };
                world.add_body((0..dice.pick(&[0, 1, 1, 1, 3])).fold(def, |def, _| def.with(dice.collider())))?.into()
            }
            7..11 => world.add_joint(joint(dice, ties))?.into(),
            11 => {
                let def =
                    RopeDef::between(at, dice.point(4.0)).links(dice.below(20) as u32).mass(dice.number(0.1, 3.0));
                let def = if dice.one_in(2) { def.start(ties[0]) } else { def.collide_ropes(true).collide_self(true) };
                let def = if dice.one_in(2) { def.end(ties[1]) } else { def.strength(dice.number(1.0, 200.0)) };
                let def = match dice.below(6) {
                    0 => def.sag(dice.number(0.0, 2.0)),
                    1 => def.elastic(dice.number(10.0, 500.0), 1.0).tension(dice.number(0.0, 100.0)),
                    2 => world
                        .query()
                        .ray(at, dice.point(9.0))?
                        .map_or(def, |hit| RopeDef::grapple(at, hit).start(ties[0])),
                    _ => def,
                };
                world.add_rope(def)?.into()
            }
            12 if dice.one_in(2) => {
                let def = SoftDef::new(Outline::rectangle(1.2, 0.8)).segment(0.4).solid(dice.solid());
                let def = if dice.one_in(3) { def.hole(Outline::regular(4, 0.2), dice.point(0.3)) } else { def };
                world.add_soft(def.at(at).density(dice.number(0.5, 3.0)))?.into()
            }
            12 => {
                let outline = Outline::regular(dice.below(7) as u32, dice.pick(&[-1.0, 0.6, 0.8, 1.0]));
                world.add_soft(SoftDef::new(outline).at(at).density(dice.number(0.5, 3.0)))?.into()
            }
            13 => {
                let def = CrawlerDef::new(dice.number(0.1, 0.6)).walk(dice.number(-4.0, 4.0));
                let on_rope = world.ropes().last().filter(|_| dice.one_in(2)).map(|rope| rope.position_at(1.0));
                world.add_crawler(def.at(on_rope.unwrap_or(at)).rides_ropes(on_rope.is_some()))?.into()
            }
            _ => match members[0] {
                Thing::Compound(id) if dice.one_in(2) => {
                    let prefab = world.compound(id)?.prefab();
                    world.add_prefab(&prefab, at, dice.number(-4.0, 4.0))?.into()
                }
                _ => world.add_compound(CompoundDef::new().with(members[0]).with(members[1]))?.into(),
            },
        })
    }
}

fn joint(dice: &mut Dice, [a, b]: [Tie; 2]) -> JointDef {
    let at = dice.point(4.0);
    let def = match dice.below(10) {
        0 => JointDef::distance(a, b, at, dice.point(4.0)),
        1 => JointDef::slider(a, b, at, dice.point(1.0)),
        2 => JointDef::wheel(a, b, at, dice.point(1.0)),
        3 => JointDef::weld(a, b, at),
        4 => JointDef::gear(a, b, dice.number(-3.0, 3.0)),
        5 => JointDef::servo(a, b, dice.number(0.0, 50.0), dice.number(0.0, 50.0)),
        6 => JointDef::pulley(a, b, [(); 4].map(|()| dice.point(4.0)), dice.number(0.5, 2.0)),
        7 => JointDef::drag(b, at, dice.number(0.0, 50.0)),
        _ => JointDef::pivot(a, b, at),
    };
    let def = def.exact(dice.one_in(3)).collide(dice.one_in(3));
    match dice.below(8) {
        0 => def.limit(dice.number(-1.0, 0.2), dice.number(0.0, 4.0)),
        1 => def.motor(dice.motor()),
        2 => def.softness(dice.spring()),
        3 => def.strength(dice.number(0.0, 50.0)),
        _ => def,
    }
}
