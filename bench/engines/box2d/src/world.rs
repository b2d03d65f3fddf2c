//! Making bodies and joints in Box2D.

use std::ffi::c_int;

use bench_kit::{Body, Joint, JointKind, Kind, Order, Point, Pose, Settings, Shape, point};
use boxdd_sys::ffi::*;

/// Box2D caps a joint's frequency at a quarter of the substep rate, so this asks for the stiffest joint there is.
const STIFF_HERTZ: f32 = 1e6;
const GHOST: u64 = 2;

pub fn to_b2(p: Point) -> b2Vec2 {
    b2Vec2 { x: p.x, y: p.y }
}

pub fn from_b2(p: b2Vec2) -> Point {
    point(p.x, p.y)
}

pub fn pose_of(body: b2BodyId) -> Pose {
    let transform = unsafe { b2Body_GetTransform(body) };
    Pose { position: from_b2(transform.p), heading: point(transform.q.c, transform.q.s) }
}

pub struct World {
    pub id: b2WorldId,
    /// What things that are tied to the world are tied to.
    pub ground: b2BodyId,
    pub settings: Settings,
}

impl World {
    pub fn new(order: &Order) -> Self {
        let mut def = unsafe { b2DefaultWorldDef() };
        def.gravity = b2Vec2 { x: 0.0, y: -order.scene.gravity };
        def.enableSleep = order.scene.sleeps;
        def.workerCount = order.threads as c_int;
        def.contactHertz = order.settings.contact_hertz as f32;
        let id = unsafe { b2CreateWorld(&def) };
        Self { id, ground: unsafe { b2CreateBody(id, &b2DefaultBodyDef()) }, settings: order.settings }
    }

    /// A dynamic body without shapes, unless `adjust` makes it something else.
    pub fn add_bare_body(&self, position: Point, adjust: impl FnOnce(&mut b2BodyDef)) -> b2BodyId {
        let mut def = unsafe { b2DefaultBodyDef() };
        (def.type_, def.position) = (b2BodyType_b2_dynamicBody, to_b2(position));
        adjust(&mut def);
        unsafe { b2CreateBody(self.id, &def) }
    }

    pub fn add_body(&self, body: &Body) -> b2BodyId {
        let id = self.add_bare_body(body.position, |def| {
            (def.linearVelocity, def.angularVelocity) = (to_b2(body.velocity), body.spin);
            def.type_ = match body.kind {
                Kind::Static => b2BodyType_b2_staticBody,
                Kind::Kinematic => b2BodyType_b2_kinematicBody,
                Kind::Dynamic => b2BodyType_b2_dynamicBody,
            };
        });
        let mut def = shape_def(body.density, body.friction, body.ghost);
        def.material.restitution = body.restitution;
        body.shapes.iter().for_each(|shape| add_shape(id, &def, shape));
        id
    }

    fn attach(&self, joint: &mut b2JointDef, bodies: [b2BodyId; 2], anchors: [Point; 2]) {
        [joint.bodyIdA, joint.bodyIdB] = bodies;
        [joint.localFrameA.p, joint.localFrameB.p] =
            [0, 1].map(|end| to_b2(anchors[end] - pose_of(bodies[end]).position));
        if self.settings.stiff {
            joint.constraintHertz = STIFF_HERTZ;
        }
    }

    pub fn add_pivot(&self, bodies: [b2BodyId; 2], at: Point, adjust: impl FnOnce(&mut b2RevoluteJointDef)) {
        let mut def = unsafe { b2DefaultRevoluteJointDef() };
        self.attach(&mut def.base, bodies, [at; 2]);
        adjust(&mut def);
        unsafe { b2CreateRevoluteJoint(self.id, &def) };
    }

    pub fn add_joint(&self, bodies: [b2BodyId; 2], joint: &Joint) {
        /// The definitions have the same fields for a spring, a motor and a limit, but for three names.
        macro_rules! driven {
            ($default:ident, $max:ident, $low:ident, $high:ident) => {{
                let mut def = unsafe { $default() };
                self.attach(&mut def.base, bodies, joint.anchors());
                (def.enableSpring, def.enableMotor, def.enableLimit) =
                    (joint.spring.is_some(), joint.motor.is_some(), joint.limit.is_some());
                [def.hertz, def.dampingRatio] = joint.spring.unwrap_or_default();
                [def.motorSpeed, def.$max] = joint.motor.unwrap_or_default();
                [def.$low, def.$high] = joint.limit.unwrap_or([def.$low, def.$high]);
                def
            }};
        }
        let along = |base: &mut b2JointDef, axis: Point| {
            [base.localFrameA.q, base.localFrameB.q] = [b2Rot { c: axis.x, s: axis.y }; 2];
        };
        match joint.kind {
            JointKind::Pivot => {
                let def = driven!(b2DefaultRevoluteJointDef, maxMotorTorque, lowerAngle, upperAngle);
                unsafe { b2CreateRevoluteJoint(self.id, &def) }
            }
            JointKind::Weld => {
                let mut def = unsafe { b2DefaultWeldJointDef() };
                self.attach(&mut def.base, bodies, joint.anchors());
                unsafe { b2CreateWeldJoint(self.id, &def) }
            }
            JointKind::Distance { to } => {
                let mut def = driven!(b2DefaultDistanceJointDef, maxMotorForce, minLength, maxLength);
                def.length = (to - joint.at).length();
                unsafe { b2CreateDistanceJoint(self.id, &def) }
            }
            JointKind::Slider { axis } => {
                let mut def = driven!(b2DefaultPrismaticJointDef, maxMotorForce, lowerTranslation, upperTranslation);
                along(&mut def.base, axis);
                unsafe { b2CreatePrismaticJoint(self.id, &def) }
            }
            JointKind::Wheel { axis } => {
                let mut def = driven!(b2DefaultWheelJointDef, maxMotorTorque, lowerTranslation, upperTranslation);
                along(&mut def.base, axis);
                unsafe { b2CreateWheelJoint(self.id, &def) }
            }
        };
    }

    pub fn limit_distance(&self, bodies: [b2BodyId; 2], anchors: [Point; 2], length: f32) {
        let mut def = unsafe { b2DefaultDistanceJointDef() };
        self.attach(&mut def.base, bodies, anchors);
        // A spring of no stiffness leaves only the limit.
        (def.enableSpring, def.hertz, def.enableLimit) = (true, 0.0, true);
        (def.length, def.maxLength) = (length, length);
        unsafe { b2CreateDistanceJoint(self.id, &def) };
    }
}

pub fn shape_def(density: f32, friction: f32, ghost: bool) -> b2ShapeDef {
    let mut def = unsafe { b2DefaultShapeDef() };
    (def.density, def.material.friction) = (density, friction);
    if ghost {
        (def.filter.categoryBits, def.filter.maskBits) = (GHOST, !GHOST);
    }
    def
}

/// Finds everything but ghosts.
pub fn solid_filter() -> b2QueryFilter {
    b2QueryFilter { categoryBits: GHOST, maskBits: !GHOST }
}

pub fn add_shape(body: b2BodyId, def: &b2ShapeDef, shape: &Shape) {
    match *shape {
        Shape::Circle { radius } => unsafe {
            b2CreateCircleShape(body, def, &b2Circle { center: to_b2(Point::default()), radius });
        },
        Shape::Box { centre, size } => unsafe {
            let polygon = b2MakeOffsetBox(size.x / 2.0, size.y / 2.0, to_b2(centre), b2Rot { c: 1.0, s: 0.0 });
            b2CreatePolygonShape(body, def, &polygon);
        },
        Shape::Capsule { ends: [a, b], radius } => unsafe {
            b2CreateCapsuleShape(body, def, &b2Capsule { center1: to_b2(a), center2: to_b2(b), radius });
        },
        Shape::Polygon { ref corners, radius } => unsafe {
            let corners = Vec::from_iter(corners.iter().copied().map(to_b2));
            let hull = b2ComputeHull(corners.as_ptr(), corners.len() as c_int);
            b2CreatePolygonShape(body, def, &b2MakePolygon(&hull, radius));
        },
        Shape::Terrain { ref points, closed } => {
            let points = Vec::from_iter(points.iter().copied().map(to_b2));
            let mut chain = unsafe { b2DefaultChainDef() };
            (chain.points, chain.count, chain.isLoop) = (points.as_ptr(), points.len() as c_int, closed);
            (chain.materials, chain.materialCount) = (&def.material, 1);
            unsafe { b2CreateChain(body, &chain) };
        }
    }
}
