//! Cars and mobile cranes that drive over hills, on every common kind of joint.

use super::{Script, grid};
use crate::measure::mean;
use crate::{Body, Engine, Joint, JointKind, Kind, Point, Shape, point};

const STEPS_PER_SAMPLE: usize = 10;

/// Builds machines, and measures how far their joints give way.
#[derive(Default)]
pub(super) struct Machines {
    /// Each joint, with its anchors in the frames of its bodies.
    joints: Vec<(Joint, [Point; 2])>,
    /// Each chassis, and the height of its road.
    chassis: Vec<(usize, f32)>,
    steps: usize,
    gaps: Vec<f64>,
}

/// Ten roads with 25 cars and 25 cranes on each.
pub fn machines(engine: &mut dyn Engine) -> Box<dyn Script> {
    let height = |x: f32| 0.8 * (x / 6.0).sin() + 0.05 * (1.3 * x).sin();
    for road in 0..10u8 {
        let points = (-360..=400i16).rev().map(f32::from).map(|x| point(x, height(x))).collect();
        engine.add_body(&Body::new(
            Kind::Static,
            point(0.0, 20.0 * f32::from(road)),
            Shape::Terrain { points, closed: false },
        ));
    }
    let mut machines = Machines::default();
    for (road, place) in grid(10, 50) {
        let x = 14.0 * (place - 25.0) + road;
        machines.add(engine, point(x, 20.0 * road + height(x) + 1.5), place % 2.0 == 1.0);
    }
    Box::new(machines)
}

impl Machines {
    /// A chassis on two sprung and driven wheels, with a welded cab and a trailer, or else a mast, a sliding boom and a load.
    pub fn add(&mut self, engine: &mut dyn Engine, at: Point, is_crane: bool) {
        let mut part = |offset: Point, shape, density| {
            let body = Body { density, friction: 0.9, ..Body::new(Kind::Dynamic, at + offset, shape) };
            (engine.add_body(&body), body.position)
        };
        let corners = vec![point(-2.0, -0.3), point(2.0, -0.3), point(2.0, 0.0), point(1.5, 0.3), point(-2.0, 0.3)];
        let (chassis, _) = part(Point::default(), Shape::Polygon { corners, radius: 0.0 }, 4.0);
        let mut joints = Vec::new();
        let mut add_wheel = |holder, (wheel, hub), motor| {
            let joint = Joint::new(JointKind::Wheel { axis: point(0.0, 1.0) }, [holder, wheel], hub);
            joints.push(Joint { spring: Some([5.0, 0.7]), limit: Some([-0.25, 0.25]), motor, ..joint });
        };
        for x in [-1.5, 1.5] {
            add_wheel(chassis, part(point(x, -0.55), Shape::Circle { radius: 0.45 }, 4.0), Some([-8.0, 40.0]));
        }
        if is_crane {
            let (mast, foot) = (part(point(-0.5, 1.3), Shape::rectangle(0.4, 2.0), 3.0).0, at + point(-0.5, 0.3));
            let (boom, head) = part(point(-0.5, 2.3), Shape::rectangle(2.4, 0.25), 2.0);
            let (load, hook) = part(point(0.6, 1.2), Shape::rectangle(0.5, 0.5), 4.0);
            let slider = Joint::new(JointKind::Slider { axis: point(1.0, 0.0) }, [mast, boom], head);
            joints.extend([
                Joint::new(JointKind::Weld, [chassis, mast], foot),
                Joint { motor: Some([0.15, 60.0]), limit: Some([0.0, 0.8]), ..slider },
                Joint::new(JointKind::Distance { to: hook }, [boom, load], head + point(1.1, 0.0)),
            ]);
        } else {
            let (cab, seat) = part(point(0.3, 0.7), Shape::rectangle(1.6, 0.8), 2.0);
            let (trailer, middle) = part(point(-4.2, 0.0), Shape::rectangle(2.0, 0.5), 3.0);
            for x in [-4.9, -3.5] {
                add_wheel(trailer, part(point(x, -0.55), Shape::Circle { radius: 0.4 }, 3.0), None);
            }
            let hitch = JointKind::Distance { to: middle + point(1.0, 0.0) };
            joints.extend([
                Joint::new(JointKind::Weld, [chassis, cab], seat - point(0.0, 0.4)),
                Joint { spring: Some([6.0, 0.7]), ..Joint::new(hitch, [chassis, trailer], at - point(2.0, 0.0)) },
            ]);
        }
        for joint in joints {
            engine.add_joint(&joint);
            let local = [0, 1].map(|end| joint.anchors()[end] - engine.pose(joint.bodies[end]).position);
            self.joints.push((joint, local));
        }
        self.chassis.push((chassis, at.y));
    }
}

impl Script for Machines {
    fn untimed(&mut self, engine: &mut dyn Engine) {
        let gap = |(joint, local): &(Joint, [Point; 2])| {
            let [a, b] = joint.bodies.map(|body| engine.pose(body));
            let offset = b.to_world(local[1]) - a.to_world(local[0]);
            match joint.kind {
                JointKind::Pivot | JointKind::Weld => Some(offset.length()),
                JointKind::Distance { to } => {
                    joint.spring.is_none().then(|| (offset.length() - (to - joint.at).length()).abs())
                }
                JointKind::Slider { axis } | JointKind::Wheel { axis } => {
                    Some((a.heading * axis.x + a.heading.perp() * axis.y).cross(offset).abs())
                }
            }
        };
        if self.steps.is_multiple_of(STEPS_PER_SAMPLE) {
            self.gaps.push(mean(self.joints.iter().filter_map(gap)));
        }
        self.steps += 1;
    }

    fn judge(&self, engine: &dyn Engine) -> (f64, usize) {
        let is_wrecked = |&&(chassis, start): &&(usize, f32)| {
            engine.pose(chassis).heading.x < 0.0 || engine.pose(chassis).position.y < start - 4.0
        };
        (1000.0 * mean(self.gaps.iter().copied()), self.chassis.iter().filter(is_wrecked).count())
    }
}
