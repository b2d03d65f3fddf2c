//! Fills a room with things that start clear of each other. Every new kind of thing gets a method here.

use sinew::{
    BodyDef, CrawlerDef, Explosion, JointDef, Outline, RopeDef, Rotation, Shape, SoftDef, Thing, Tie, Vec2, World,
    WorldDef,
};

use crate::random::Dice;

/// The inside of a room, in metres. Its floor is at y = 0 and its middle at x = 0.
pub const WIDTH: f32 = 10.0;
pub const HEIGHT: f32 = 9.0;

/// A C that is open to +x, 2 wide.
pub const HOOK: [[f32; 2]; 8] =
    [[-1.0, -1.0], [1.0, -1.0], [1.0, -0.45], [-0.45, -0.45], [-0.45, 0.45], [1.0, 0.45], [1.0, 1.0], [-1.0, 1.0]];

/// How many of each thing a room has at most.
#[derive(Clone, Copy)]
pub struct Mix {
    pub bodies: usize,
    pub chains: usize,
    pub ropes: usize,
    /// Loads on beads, each on a slack rope.
    pub riders: usize,
    pub softs: usize,
    pub solids: usize,
    pub crawlers: usize,
    pub crawlers_ride: bool,
    /// Kinematic bars that turn.
    pub paddles: usize,
    /// Cuts and blasts.
    pub blows: usize,
    /// Zones of gravity and of wind.
    pub fields: usize,
    /// Bites out of rigid bodies.
    pub craters: usize,
    /// The greatest mass of a rigid body or a crawler. The least is 1 kg.
    pub heaviest: f32,
    /// Whether there are triangles, and soft bodies with points or thin arms.
    pub has_tips: bool,
}

pub struct Room {
    pub world: World,
    /// Pairs that are joined, and so don't collide.
    pub joined: Vec<[Thing; 2]>,
    mix: Mix,
    dice: Dice,
    metre: f32,
    /// Circles, by centre and radius in metres, that hold all that is there.
    taken: Vec<(Vec2, f32)>,
}

/// Adds one thing, unless the place that it chose is taken.
type Maker = fn(&mut Room) -> Option<()>;

impl Room {
    /// The rate, the unit of length and the kind of wall vary with the seed too.
    pub fn new(mix: Mix, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let (rate, metre) = (dice.pick(&[60.0, 60.0, 30.0, 144.0]), dice.pick(&[1.0, 1.0, 50.0]));
        let world = World::from_def(WorldDef::new().rate(rate).units_per_metre(metre)).unwrap();
        let mut room = Self { world, joined: Vec::new(), mix, dice, metre, taken: Vec::new() };
        room.walls();
        let makers: [(Maker, usize); 8] = [
            (Self::paddle, mix.paddles),
            (Self::obstacle, 2),
            (Self::rope, mix.ropes),
            (Self::chain, mix.chains),
            (Self::soft, mix.softs),
            (Self::solid, mix.solids),
            (Self::crawler, mix.crawlers),
            (Self::body, mix.bodies),
        ];
        let riders = (mix.riders > 0).then_some((Self::rider as Maker, mix.riders));
        for (make, most) in riders.into_iter().chain(makers) {
            for _ in 0..most - room.dice.below(most / 2 + 1) {
                (0..30).find_map(|_| make(&mut room));
            }
        }
        (0..mix.fields).for_each(|_| room.field());
        room
    }

    /// Cuts along a random line, or sets off a blast.
    pub fn strike(&mut self) {
        let (from, to) = (self.spot() * self.metre, self.spot() * self.metre);
        if self.dice.below(2) == 0 {
            self.world.cut(from, to).unwrap();
        } else {
            let blast = Explosion::new(Vec2::new(from.x, 0.1 * from.y), 4.0 * self.metre, self.between(1.0, 20.0));
            self.world.explode(blast).unwrap();
        }
    }

    /// Bites into an obstacle or a loose body, which may come apart.
    pub fn carve(&mut self) {
        let is_jointed = |id| self.world.joints().any(|joint| joint.ties().contains(&Tie::from(id)));
        let bodies = self.world.bodies().skip(1).filter(|body| !is_jointed(body.id()));
        let bodies = Vec::from_iter(bodies.map(|body| (body.id(), body.centre())));
        let ((body, centre), radius) = (self.dice.pick(&bodies), self.between(0.1, 0.3) * self.metre);
        let reach = Rotation::new(self.between(-3.2, 3.2)) * Vec2::X * self.metre;
        let bite = Shape::capsule(centre + reach * self.between(-0.6, 0.3), centre + reach * 2.0, radius);
        self.world.carve(body, sinew::CarveDef::new(bite).loosen(true)).unwrap();
    }

    fn field(&mut self) {
        let (field, push) = (sinew::Field::new(), (self.spot() - Vec2::Y * (0.5 * HEIGHT)) * (2.0 * self.metre));
        let field = self.dice.pick(&[field.gravity(push), field.pull(push.length()), field.wind(push)]);
        let zone = sinew::ColliderDef::new(Shape::circle(self.between(1.0, 4.0) * self.metre)).field(field);
        let def = BodyDef::fixed().at(self.spot() * self.metre).with(zone);
        self.world.add_body(def).unwrap();
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.dice.below(10_001) as f32 / 10_000.0
    }

    fn spot(&mut self) -> Vec2 {
        Vec2::new(self.between(-0.5, 0.5) * WIDTH, self.between(0.0, HEIGHT))
    }

    fn mass(&mut self) -> f32 {
        libm::powf(self.mix.heaviest, self.between(0.0, 1.0))
    }

    fn claim(&mut self, circles: Vec<(Vec2, f32)>) -> Option<()> {
        let is_free = |&(centre, radius): &(Vec2, f32)| {
            let reach = radius + 0.05;
            centre.x.abs() + reach < 0.5 * WIDTH
                && (reach..HEIGHT - reach).contains(&centre.y)
                && self.taken.iter().all(|&(other, radius)| centre.distance(other) > reach + radius)
        };
        circles.iter().all(is_free).then(|| self.taken.extend(circles))
    }

    /// A free place for a circle, in the world's units.
    fn place(&mut self, radius: f32) -> Option<Vec2> {
        let spot = self.spot();
        self.claim(vec![(spot, radius)]).map(|()| spot * self.metre)
    }

    /// The ends of a free, nearly level line, in the world's units. It keeps `clear` metres round it.
    fn span(&mut self, clear: f32) -> Option<[Vec2; 2]> {
        let start = self.spot();
        let heading = Rotation::new(self.between(-0.6, 0.6)) * Vec2::new(self.dice.pick(&[-1.0, 1.0]), 0.0);
        let end = start + heading * self.between(1.5, 4.0);
        self.claim((0..=20u8).map(|step| (start.lerp(end, f32::from(step) / 20.0), clear + 0.05)).collect())?;
        Some([start * self.metre, end * self.metre])
    }

    fn walls(&mut self) {
        let (x, metre) = (0.5 * WIDTH, self.metre);
        let corners = [[-x, 0.0], [x, 0.0], [x, HEIGHT], [-x, HEIGHT], [-x, 0.0]].map(|at| Vec2::from(at) * metre);
        let thickness = self.dice.pick(&[1.0, 0.2, 0.0]) * metre;
        let wall = |ends: &[Vec2]| {
            let along = (ends[1] - ends[0]).normalized().unwrap() * thickness;
            Shape::polygon([ends[0], ends[0] - along.perp(), ends[1] + along - along.perp(), ends[1] + along])
        };
        let shapes =
            if thickness > 0.0 { corners.windows(2).map(wall).collect() } else { vec![Shape::polyline(corners)] };
        self.world.add_body(shapes.into_iter().fold(BodyDef::fixed(), BodyDef::with)).unwrap();
    }

    fn rigid(&mut self, def: BodyDef) -> Option<()> {
        let size = Vec2::new(self.between(0.3, 1.6), self.between(0.3, 0.9));
        let (at, size) = (self.place(0.5 * size.length())?, size * self.metre);
        let shapes = [
            Shape::regular(3, 0.5 * size.y),
            Shape::circle(0.5 * size.y),
            Shape::rectangle(size.x, size.y),
            Shape::rectangle(size.x, size.y),
        ];
        let shape = self.dice.pick(&shapes[usize::from(!self.mix.has_tips)..]);
        let def = def.at(at).angle(self.between(-1.0, 1.0)).with(shape);
        self.world.add_body(def).unwrap();
        Some(())
    }

    fn obstacle(&mut self) -> Option<()> {
        self.rigid(BodyDef::fixed())
    }

    fn body(&mut self) -> Option<()> {
        let mass = self.mass();
        self.rigid(BodyDef::dynamic().mass(mass))
    }

    /// It keeps so far from all that is fixed that it can crush nothing.
    fn paddle(&mut self) -> Option<()> {
        let bar = Shape::rectangle(1.6 * self.metre, 0.2 * self.metre);
        let def = BodyDef::kinematic().at(self.place(2.6)?).spin(self.between(-4.0, 4.0)).with(bar);
        self.world.add_body(def).unwrap();
        Some(())
    }

    /// Bars on pivots, the last of any mass. It hangs from its start, or falls.
    fn chain(&mut self) -> Option<()> {
        let ([start, end], count) = (self.span(0.15)?, 3 + self.dice.below(4));
        let (stride, mut last) = ((end - start) / count as f32, None);
        let hangs = self.dice.below(5) < 3;
        for index in 0..count {
            let (knot, mass) = (start + stride * index as f32, if index + 1 == count { self.mass() } else { 1.0 });
            let def = BodyDef::dynamic().at(knot + stride * 0.5).angle(libm::atan2f(stride.y, stride.x)).mass(mass);
            let bar = self.world.add_body(def.with(Shape::rectangle(stride.length(), 0.16 * self.metre))).unwrap();
            if let Some(last) = last.replace(bar) {
                self.world.add_joint(JointDef::pivot(last, bar, knot)).unwrap();
                self.joined.push([last.into(), bar.into()]);
            } else if hangs {
                self.world.add_joint(JointDef::pivot(Tie::World, bar, knot)).unwrap();
            }
        }
        Some(())
    }

    /// A swinging load, a slack bridge or a loose rope.
    fn rope(&mut self) -> Option<()> {
        let sort = self.dice.below(4);
        let [start, end] = self.span([0.25, 0.25, 0.8, 0.1][sort])?;
        let (def, ball) = (RopeDef::between(start, end), Shape::circle(0.25 * self.metre));
        if sort < 2 {
            let mass = self.mass();
            let load = self.world.add_body(BodyDef::dynamic().at(end).with(ball).mass(mass)).unwrap();
            let rope = self.world.add_rope(def.start(Tie::World).end(load)).unwrap();
            self.joined.push([load.into(), rope.into()]);
        } else {
            let bridge = def.clone().length(1.08 * start.distance(end)).start(Tie::World).end(Tie::World);
            self.world.add_rope(if sort == 2 { bridge } else { def }).unwrap();
        }
        Some(())
    }

    fn rider(&mut self) -> Option<()> {
        let ([start, end], mass) = (self.span(0.8)?, self.mass());
        let line = RopeDef::between(start, end).length(1.04 * start.distance(end)).start(Tie::World).end(Tie::World);
        let (line, distance) = (self.world.add_rope(line).unwrap(), self.between(0.0, 1.5) * self.metre);
        let at = self.world.rope(line).unwrap().position_at(distance);
        let load = BodyDef::dynamic().at(at).with(Shape::circle(0.25 * self.metre)).mass(mass);
        let load = self.world.add_body(load).unwrap();
        self.world.add_joint(JointDef::bead(line, load, at)).unwrap();
        self.joined.push([load.into(), line.into()]);
        Some(())
    }

    fn soft(&mut self) -> Option<()> {
        let radius = self.between(0.4, 0.85);
        let (at, radius) = (self.place(radius)?, radius * self.metre);
        let ray = |index: u8| {
            Rotation::new(0.2 * std::f32::consts::PI * f32::from(index)) * Vec2::X * (radius / f32::from(1 + index % 2))
        };
        let outlines = [
            Outline::circle(radius),
            Outline::circle(0.7 * radius),
            Outline::rectangle(1.6 * radius, 1.1 * radius),
            Outline::polygon((0..10).map(ray)),
            Outline::polygon(HOOK.map(|corner| Vec2::from(corner) * (0.7 * radius))),
        ];
        let outline = self.dice.pick(&outlines[..if self.mix.has_tips { 5 } else { 3 }]);
        let def = SoftDef::new(outline).at(at).angle(self.between(-3.0, 3.0)).mass(self.between(1.0, 5.0));
        self.world.add_soft(def).unwrap();
        Some(())
    }

    /// Jelly, hard rubber or clay.
    fn solid(&mut self) -> Option<()> {
        let radius = self.between(0.4, 0.85);
        let (at, radius) = (self.place(radius)?, radius * self.metre);
        let defs = [
            SoftDef::new(Outline::circle(radius)).hole(Outline::circle(0.5 * radius), [0.0; 2]),
            SoftDef::new(Outline::rectangle(1.6 * radius, 1.1 * radius)),
            SoftDef::new(Outline::polygon(HOOK.map(|corner| Vec2::from(corner) * (0.7 * radius)))),
        ];
        let solids = [sinew::Solid::new(5e3), sinew::Solid::new(1e6), sinew::Solid::new(1e5).yield_strain(0.03)];
        let def = self.dice.pick(&defs).segment(0.4 * radius).solid(self.dice.pick(&solids));
        let def = def.at(at).angle(self.between(-3.0, 3.0)).mass(self.between(1.0, 5.0));
        self.world.add_soft(def).unwrap();
        Some(())
    }

    fn crawler(&mut self) -> Option<()> {
        let (radius, speed) = (self.between(0.15, 0.45), self.dice.pick(&[-1.0, 1.0]) * self.between(1.0, 4.0));
        let def =
            CrawlerDef::new(radius * self.metre).at(self.place(radius)?).mass(self.mass()).walk(speed * self.metre);
        self.world.add_crawler(def.rides_ropes(self.mix.crawlers_ride)).unwrap();
        Some(())
    }
}
