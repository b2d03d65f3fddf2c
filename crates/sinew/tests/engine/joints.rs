//! Each kind of joint, with its limit, motor, spring, softness, force and strength.

use std::f32::consts::{PI, TAU};

use sinew::{BodyDef, BodyId, Event, JointDef, JointId, Motor, Spring, Tie, Vec2, World};

use crate::kit::*;

const ORIGIN: [f32; 2] = [0.0, 0.0];
const MASS: f32 = 2.0;
const INERTIA: f32 = 0.5;

type Maker = fn(BodyId) -> JointDef;

/// A body at the origin, held by one joint.
struct Rig {
    world: World,
    body: BodyId,
    joint: JointId,
}

/// Runs a check on the joint as it is, and as an exact one.
fn on_both_paths(world: World, def: impl Fn(BodyId) -> JointDef, check: impl Fn(&mut Rig)) {
    for exact in [false, true] {
        println!("exact: {exact}");
        let mut world = world.clone();
        let body = world.add_body(weight(ORIGIN, MASS).can_sleep(false)).unwrap();
        let joint = world.add_joint(def(body).exact(exact)).unwrap();
        check(&mut Rig { world, body, joint });
    }
}

fn weight(at: [f32; 2], mass: f32) -> BodyDef {
    BodyDef::dynamic().at(at).with(disc(0.1)).mass(mass).inertia(INERTIA)
}

impl Rig {
    fn coordinate_after(&mut self, seconds: f32) -> f32 {
        run(&mut self.world, seconds);
        self.world.joint(self.joint).unwrap().coordinate()
    }

    fn swing(&mut self, velocity: [f32; 2], spin: f32, measure: impl Fn(sinew::Body) -> f32) -> f32 {
        self.world.body_mut(self.body).unwrap().set_velocity(velocity).unwrap();
        self.world.body_mut(self.body).unwrap().set_spin(spin).unwrap();
        period(&record(&mut self.world, 10.0, |world| measure(world.body(self.body).unwrap())))
    }
}

/// Every kind that can hold a body up at the origin.
fn holders() -> [Maker; 7] {
    [
        |body| JointDef::pivot(Tie::World, body, ORIGIN),
        |body| JointDef::distance(Tie::World, body, [0.0, 2.0], ORIGIN),
        |body| JointDef::slider(Tie::World, body, ORIGIN, [1.0, 0.0]),
        |body| JointDef::wheel(Tie::World, body, ORIGIN, [1.0, 0.0]),
        |body| JointDef::weld(Tie::World, body, ORIGIN),
        |body| JointDef::servo(Tie::World, body, 100.0, 100.0),
        |body| JointDef::drag(body, ORIGIN, 100.0),
    ]
}

#[test]
fn every_kind_reads_back_the_weight_that_it_holds() {
    for holder in holders() {
        on_both_paths(World::new(), holder, |rig| {
            run(&mut rig.world, 1.0);
            assert!(rig.world.joint(rig.joint).unwrap().force().distance(Vec2::Y * (MASS * G)) < 0.02);
        });
    }
}

#[test]
fn every_kind_breaks_at_its_strength_and_not_below() {
    for (holder, (share, breaks)) in holders().into_iter().flat_map(|holder| [(holder, (1.25, 0)), (holder, (0.9, 1))])
    {
        on_both_paths(
            World::new(),
            |body| holder(body).strength(share * MASS * G),
            |rig| {
                let events = run(&mut rig.world, 1.0);
                let is_break = |event: &&Event| matches!(event, Event::Break { thing, .. } if *thing == rig.joint);
                assert_eq!(events.iter().filter(is_break).count(), breaks);
                assert_eq!(position(&rig.world, rig.body).y < -3.0, breaks == 1);
                assert_eq!(rig.world.contains(rig.joint), breaks == 0);
            },
        );
    }
}

#[test]
fn every_kind_sags_by_its_softness() {
    for holder in holders() {
        on_both_paths(
            World::new(),
            |body| holder(body).softness(Spring::new(2.0, 1.0)),
            |rig| {
                run(&mut rig.world, 2.0);
                assert_near(position(&rig.world, rig.body).y, -G / (4.0 * TAU * TAU), 0.002);
            },
        );
    }
}

#[test]
fn pendulums_have_their_periods() {
    let rod = |body| JointDef::distance(Tie::World, body, [0.0, 2.0], ORIGIN);
    on_both_paths(World::new(), rod, |rig| {
        assert_near(rig.swing([0.2, 0.0], 0.0, |body| body.position().x), TAU * (2.0 / G).sqrt(), 0.01);
    });
    let hinge = |body| JointDef::pivot(Tie::World, body, [0.0, 1.0]);
    on_both_paths(World::new(), hinge, |rig| {
        let expected = TAU * ((INERTIA + MASS) / (MASS * G)).sqrt();
        assert_near(rig.swing([0.1, 0.0], 0.1, |body| body.position().x), expected, 0.01);
    });
}

#[test]
fn springs_swing_at_their_hertz() {
    let spring = Spring::new(2.0, 0.0);
    let straight: [Maker; 3] = [
        |body| JointDef::distance(Tie::World, body, [0.0, 2.0], ORIGIN),
        |body| JointDef::slider(Tie::World, body, ORIGIN, [0.0, 1.0]),
        |body| JointDef::wheel(Tie::World, body, ORIGIN, [0.0, 1.0]),
    ];
    for def in straight {
        let check = |rig: &mut Rig| assert_near(rig.swing([0.0, 1.0], 0.0, |body| body.position().y), 0.5, 0.005);
        on_both_paths(weightless(), |body| def(body).spring(spring), check);
    }
    let check = |rig: &mut Rig| assert_near(rig.swing(ORIGIN, 1.0, |body| body.angle()), 0.5, 0.005);
    on_both_paths(weightless(), |body| JointDef::pivot(Tie::World, body, ORIGIN).spring(spring), check);
}

#[test]
fn motors_run_at_their_speed_to_either_limit_even_past_half_a_turn() {
    let axes: [(Maker, f32); 3] = [
        (|body| JointDef::pivot(Tie::World, body, ORIGIN), 0.0),
        (|body| JointDef::slider(Tie::World, body, ORIGIN, [3.0, 4.0]), 0.0),
        (|body| JointDef::distance(Tie::World, body, [0.0, 10.0], ORIGIN), 10.0),
    ];
    for (def, start) in axes {
        let def = |body| def(body).limit(start - 2.5 * PI, start + 1.5 * PI).motor(Motor::new(4.0, 200.0));
        on_both_paths(World::new(), def, |rig| {
            assert_near(-rig.coordinate_after(0.25) + rig.coordinate_after(0.5), 2.0, 0.01);
            assert_near(rig.coordinate_after(1.0), start + 1.5 * PI, 0.005);
            rig.world.joint_mut(rig.joint).unwrap().set_motor(Some(Motor::new(-8.0, 200.0))).unwrap();
            assert_near(rig.coordinate_after(2.0), start - 2.5 * PI, 0.005);
        });
    }
}

#[test]
fn a_motor_gives_no_more_than_its_most() {
    let defs: [Maker; 2] = [
        |body| JointDef::pivot(Tie::World, body, ORIGIN),
        |body| JointDef::wheel(Tie::World, body, ORIGIN, [0.0, 1.0]),
    ];
    for def in defs {
        on_both_paths(
            World::new(),
            |body| def(body).motor(Motor::new(100.0, 3.0)),
            |rig| {
                run(&mut rig.world, 1.0);
                assert_near(rig.world.body(rig.body).unwrap().spin(), 3.0 / INERTIA, 0.01);
                assert_near(rig.world.joint(rig.joint).unwrap().torque(), 3.0, 0.01);
            },
        );
    }
}

#[test]
fn a_range_lets_a_load_fall_and_then_holds_it() {
    let cord = |body| JointDef::distance(Tie::World, body, [0.0, 1.0], ORIGIN).limit(0.0, 4.0);
    on_both_paths(World::new(), cord, |rig| {
        assert_near(rig.coordinate_after(0.5), 1.0 + G / 8.0, 0.02);
        assert_near(rig.coordinate_after(1.0), 4.0, 0.002);
    });
}

#[test]
fn a_weld_reads_and_breaks_by_the_torque_of_a_cantilever() {
    on_both_paths(
        World::new(),
        |body| JointDef::weld(Tie::World, body, [-1.5, 0.0]),
        |rig| {
            assert_near(rig.coordinate_after(1.0), 0.0, 0.002);
            assert_near(rig.world.joint(rig.joint).unwrap().torque(), 1.5 * MASS * G, 0.1);
            rig.world.joint_mut(rig.joint).unwrap().set_torque_strength(1.4 * MASS * G).unwrap();
            rig.world.step();
            assert!(!rig.world.contains(rig.joint));
        },
    );
}

#[test]
fn gears_keep_their_ratio_and_share_a_twist() {
    let mut world = weightless();
    let driver = world.add_body(weight([3.0, 0.0], 1.0).spin(10.0)).unwrap();
    on_both_paths(
        world,
        |body| JointDef::gear(driver, body, -2.0),
        |rig| {
            run(&mut rig.world, 10.0);
            let [driver, driven] = [driver, rig.body].map(|body| rig.world.body(body).unwrap());
            assert_near(driver.spin(), 10.0 / 5.0, 0.01);
            assert_near(driven.angle(), -2.0 * driver.angle(), 0.002);
        },
    );
}

#[test]
fn a_pulley_is_atwoods_machine_and_goes_slack() {
    for ratio in [1.0, 2.0] {
        let mut world = World::new();
        let other = world.add_body(weight([-2.0, 0.0], 3.0)).unwrap();
        let pulley = |body| JointDef::pulley(other, body, [[-2.0, 0.0], [-2.0, 9.0], [0.0, 9.0], ORIGIN], ratio);
        on_both_paths(world, pulley, |rig| {
            run(&mut rig.world, 1.0);
            let rise = G * (3.0 * ratio - MASS) / (3.0 * ratio * ratio + MASS);
            assert_near(velocity(&rig.world, rig.body).y, rise, 0.01);
            assert_near(rig.world.joint(rig.joint).unwrap().force().y, MASS * (G + rise), 0.05);
            rig.world.body_mut(other).unwrap().set_velocity([0.0, 5.0]).unwrap();
            run(&mut rig.world, 0.1);
            assert_eq!(rig.world.joint(rig.joint).unwrap().force(), Vec2::ZERO);
        });
    }
}

#[test]
fn a_servo_and_a_drag_reach_their_targets_with_a_capped_force() {
    for (holder, angle) in [(holders()[5], 4.0), (holders()[6], 0.0)] {
        on_both_paths(weightless(), holder, |rig| {
            let mut joint = rig.world.joint_mut(rig.joint).unwrap();
            joint.set_target([3.0, 0.0]).unwrap();
            assert_eq!(joint.set_target_angle(angle).is_ok(), angle != 0.0);
            run(&mut rig.world, 0.1);
            assert_near(velocity(&rig.world, rig.body).x, 10.0 / MASS, 0.05);
            run(&mut rig.world, 4.0);
            assert!(position(&rig.world, rig.body).distance(Vec2::new(3.0, 0.0)) < 0.01);
            assert_near(rig.world.body(rig.body).unwrap().angle(), angle, 0.01);
        });
    }
}

#[test]
fn a_slider_between_free_bodies_keeps_their_momentum() {
    let mut world = weightless();
    let other = world.add_body(weight([1.0, 0.5], 1.0).velocity([0.0, 3.0]).spin(2.0)).unwrap();
    let slider = |body| JointDef::slider(other, body, ORIGIN, [1.0, 0.0]).limit(-0.5, 0.5);
    on_both_paths(world, slider, |rig| {
        run(&mut rig.world, 3.0);
        let momentum = |body: sinew::Body| body.velocity() * body.mass();
        let linear = rig.world.bodies().fold(Vec2::ZERO, |sum, body| sum + momentum(body));
        let angular = rig.world.bodies().map(|body| body.centre().cross(momentum(body)) + INERTIA * body.spin());
        assert!(linear.distance(Vec2::new(0.0, 3.0)) < 1e-3);
        assert_near(angular.sum(), 4.0, 0.04);
    });
}

#[test]
fn jointed_bodies_collide_only_when_asked_or_once_the_joint_is_gone() {
    for collide in [false, true] {
        let mut world = weightless();
        let [a, b] = [0.0, 0.5].map(|x| put(&mut world, [x, 0.0], disc(0.5)));
        let joint = world.add_joint(JointDef::slider(a, b, ORIGIN, [1.0, 0.0]).collide(collide)).unwrap();
        run(&mut world, 1.0);
        assert_eq!(position(&world, a).distance(position(&world, b)) > 0.98, collide);
        world.remove(joint).unwrap();
        run(&mut world, 1.0);
        assert!(position(&world, a).distance(position(&world, b)) > 0.98);
    }
}
