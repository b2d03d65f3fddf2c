use sinew::{BodyDef, ColliderDef, JointDef, Shape, Tie, World};
use sinew_draw::{Camera, Colour, Picture, Style, extent};

/// Twenty pixels to a metre, round the origin.
pub fn camera() -> Camera {
    Camera::new([0.0, 0.0], 20.0, [200, 200])
}

pub fn colour_at(picture: &Picture, point: [f32; 2]) -> Colour {
    let pixel = picture.camera().to_pixel(point);
    let start = 4 * (pixel.y as usize * picture.camera().size[0] as usize + pixel.x as usize);
    let [r, g, b, a] = picture.to_rgba().unwrap()[start..start + 4].try_into().unwrap();
    Colour { r, g, b, a }
}

#[test]
fn every_kind_of_shape_is_drawn_where_it_is() {
    let shapes = [
        Shape::circle(1.0),
        Shape::rectangle(2.0, 1.0),
        Shape::rectangle(1.0, 0.5).rounded(0.3),
        Shape::capsule([-0.5, 0.0], [0.5, 0.0], 0.4),
        Shape::polygon([[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [0.0, 0.5], [-1.0, 1.0]]),
    ];
    for shape in shapes {
        for def in [BodyDef::dynamic(), BodyDef::fixed()] {
            let (mut world, mut style) = (World::new(), Style::new());
            let turned = def.at([1.0, 0.0]).angle(std::f32::consts::FRAC_PI_2).with(shape.clone().at([2.0, 0.0]));
            style.set_colour(world.add_body(turned).unwrap(), Colour::ROSE);
            let picture = Picture::new(&world, camera(), &style);
            assert_eq!(colour_at(&picture, [1.0, 2.0]), Colour::ROSE, "{shape:?}");
            assert_eq!(colour_at(&picture, [3.0, 0.0]), Colour::NIGHT, "{shape:?}");
        }
    }
}

#[test]
fn a_hole_stays_open_whichever_way_it_winds() {
    let square = |side: f32| [[-side, -side], [side, -side], [side, side], [-side, side]];
    let mut world = World::new();
    world.add_body(BodyDef::fixed().with(Shape::polygon_with_holes(square(4.0), [square(2.0)]))).unwrap();
    let picture = Picture::new(&world, camera(), &Style::new());
    assert_eq!([[0.0, 0.0], [3.0, 0.0]].map(|point| colour_at(&picture, point)), [Colour::NIGHT, Colour::SLATE]);
}

#[test]
fn ground_that_abuts_has_no_seam() {
    let mut world = World::new();
    for x in [-0.975, 1.025] {
        world.add_body(BodyDef::fixed().at([x, 0.0]).with(Shape::rectangle(2.0, 2.0))).unwrap();
    }
    assert_eq!(colour_at(&Picture::new(&world, camera(), &Style::new()), [0.025, 0.0]), Colour::SLATE);
}

#[test]
fn what_is_clear_disabled_or_out_of_view_leaves_no_path() {
    let (mut world, mut style) = (World::new(), Style::new());
    let ball = BodyDef::dynamic().with(Shape::circle(1.0));
    let hidden = world.add_body(ball.clone().with(ColliderDef::new(Shape::circle(2.0)).sensor(true))).unwrap();
    style.set_colour(hidden, Colour::CLEAR);
    style.set_colour(world.add_joint(JointDef::pivot(Tie::World, hidden, [0.0, 0.0])).unwrap(), Colour::CLEAR);
    world.add_body(ball.clone().enabled(false)).unwrap();
    world.add_body(ball.at([100.0, 0.0])).unwrap();
    assert_eq!(Picture::new(&world, camera(), &style).paths(), []);
    assert_eq!(extent(&world).max.x, 101.0);
}

#[test]
fn a_body_is_drawn_between_its_last_two_steps() {
    let (mut world, mut style) = (World::new(), Style::new());
    let fast = BodyDef::dynamic().velocity([120.0, 0.0]).with(Shape::rectangle(0.6, 0.6));
    style.set_colour(world.add_body(fast).unwrap(), Colour::ROSE);
    world.advance(1.5 / 60.0);
    assert_eq!(colour_at(&Picture::new(&world, camera(), &style), [1.0, 0.0]), Colour::ROSE);
}
