//! The five levels, in metres.

use sinew::{Aabb, Vec2};

/// What the player sees.
pub const FIELD: Aabb = Aabb { min: Vec2::new(-6.0, 0.0), max: Vec2::new(6.0, 11.0) };

pub struct Level {
    pub name: &'static str,
    pub hint: &'static str,
    pub candy: [f32; 2],
    pub jelly: [f32; 2],
    pub cords: &'static [Cord],
    pub walls: &'static [[[f32; 2]; 2]],
}

/// A rope from a pin to the candy.
pub struct Cord {
    pub pin: [f32; 2],
    /// How much longer it is than the way from the pin to the candy.
    pub slack: f32,
    /// In N/m, if it is elastic.
    pub stiffness: Option<f32>,
    /// The speed of the spider that comes down it.
    pub spider: Option<f32>,
}

impl Cord {
    const fn from(pin: [f32; 2]) -> Self {
        Self { pin, slack: 0.0, stiffness: None, spider: None }
    }

    const fn slack(self, slack: f32) -> Self {
        Self { slack, ..self }
    }

    const fn stretched(self, by: f32, stiffness: f32) -> Self {
        Self { slack: -by, stiffness: Some(stiffness), ..self }
    }

    const fn spider(self, speed: f32) -> Self {
        Self { spider: Some(speed), ..self }
    }
}

pub static LEVELS: [Level; 5] = [
    Level {
        name: "Snip",
        hint: "The jelly is hungry. Swipe across the rope.",
        candy: [0.4, 6.5],
        jelly: [0.0, 1.9],
        cords: &[Cord::from([0.0, 10.0])],
        walls: &[],
    },
    Level {
        name: "Swing",
        hint: "Cut one rope, wait for the swing, then cut the other.",
        candy: [-3.4, 7.6],
        jelly: [3.3, 1.9],
        cords: &[Cord::from([-5.0, 9.6]), Cord::from([0.0, 10.0])],
        walls: &[],
    },
    Level {
        name: "Company",
        hint: "The spider wants it too. Cut between it and the candy.",
        candy: [-3.5, 7.0],
        jelly: [2.9, 1.6],
        cords: &[Cord::from([-4.5, 10.0]), Cord::from([-1.0, 10.2]).spider(0.6), Cord::from([2.9, 9.6]).slack(0.1)],
        walls: &[[[-5.0, 4.6], [-2.6, 3.6]]],
    },
    Level {
        name: "Catapult",
        hint: "The pink rope is stretched. Let it throw the candy over the wall.",
        candy: [-4.0, 3.4],
        jelly: [3.9, 1.9],
        cords: &[
            Cord::from([-5.0, 1.2]),
            Cord::from([-1.2, 9.6]).stretched(4.3, 26.0),
            Cord::from([-5.2, 9.4]).slack(0.3).spider(0.8),
        ],
        walls: &[[[0.6, 0.4], [0.6, 5.4]], [[5.5, 8.5], [5.5, 2.8]]],
    },
    Level {
        name: "Ambush",
        hint: "Three spiders, and the straight way down is shut.",
        candy: [0.0, 7.0],
        jelly: [0.6, 1.5],
        cords: &[
            Cord::from([0.3, 10.5]).spider(0.45),
            Cord::from([4.2, 9.8]).spider(0.8),
            Cord::from([-3.2, 9.8]).spider(0.4),
        ],
        walls: &[[[-1.3, 4.7], [2.6, 3.7]], [[-5.4, 4.4], [-1.0, 2.3]]],
    },
];
