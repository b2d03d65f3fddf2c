use sinew::{BodyDef, CrawlerDef, Outline, RopeDef, Shape, SoftDef, Vec2, World};
use sinew_draw::{Camera, Colour, Picture, Style, extent};

use crate::world::{camera, colour_at};

fn is_covered(picture: &Picture, point: Vec2) -> bool {
    colour_at(picture, [point.x, point.y]) != Colour::NIGHT
}

#[test]
fn a_rope_has_two_colours_and_no_gap_at_any_zoom() {
    let mut world = World::new();
    world.add_rope(RopeDef::between([-3.0, 0.0], [3.0, 0.0]).links(6).radius(0.1)).unwrap();
    for scale in [40.0, 300.0, 5000.0] {
        let picture = Picture::new(&world, Camera::new([0.0, 0.0], scale, [200, 1]), &Style::new());
        let pixels = picture.to_rgba().unwrap();
        assert!(pixels.chunks(4).all(|pixel| pixel[0] > 0x70), "a gap at {scale} pixels to a metre");
        let colours: Vec<_> = picture.paths().iter().map(|path| path.colour).collect();
        assert!(colours.len() == 2 && colours[0] != Colour::HEMP && colours[1] == Colour::HEMP, "{colours:?}");
    }
}

#[test]
fn a_cut_leaves_the_twist_where_it_was() {
    let mut world = World::new();
    world.add_rope(RopeDef::between([-4.0, 0.0], [4.0, 0.0]).links(8).radius(0.2)).unwrap();
    let row =
        |world: &World| Picture::new(world, Camera::new([2.0, 0.0], 50.0, [100, 1]), &Style::new()).to_rgba().unwrap();
    let before = row(&world);
    world.cut([-1.3, -1.0], [-1.3, 1.0]).unwrap();
    assert!(before.iter().zip(row(&world)).all(|(old, new)| old.abs_diff(new) < 24));
}

#[test]
fn every_piece_of_a_soft_body_is_drawn_and_dulls_without_gas() {
    let mut world = World::new();
    let jelly = world.add_soft(SoftDef::new(Outline::rectangle(6.0, 3.0))).unwrap();
    world.cut([0.0, -3.0], [0.0, 3.0]).unwrap();
    let brightness = |world: &World| {
        let picture = Picture::new(world, camera(), &Style::new());
        assert!(!is_covered(&picture, Vec2::new(0.0, 1.7)));
        [-1.5, 1.5].map(|x| colour_at(&picture, [x, 0.0]).g)
    };
    let full = brightness(&world);
    world.soft_mut(jelly).unwrap().set_gas(false);
    let flat = brightness(&world);
    assert!((0..2).all(|piece| full[piece] > flat[piece] && flat[piece] > Colour::NIGHT.g), "{full:?} {flat:?}");
}

#[test]
fn a_spider_stands_on_its_footholds_and_is_mirrored_by_its_direction() {
    let eyes = [1.0, -1.0].map(|walk| {
        let mut world = World::new();
        world.add_body(BodyDef::fixed().at([0.0, -1.5]).with(Shape::rectangle(20.0, 1.0))).unwrap();
        let spider = world.add_crawler(CrawlerDef::new(1.0).walk(walk)).unwrap();
        let picture = Picture::new(&world, camera(), &Style::new());
        let ends: Vec<_> =
            picture.paths().iter().filter_map(|path| path.curve.elements().last()?.end_point()).collect();
        for foot in world.crawler(spider).unwrap().footholds() {
            let pixel = camera().to_pixel(foot.point);
            assert!(ends.iter().any(|end| pixel.distance(Vec2::new(end.x as f32, end.y as f32)) < 0.01));
            assert!(extent(&world).contains(sinew::Aabb::around([foot.point])));
        }
        [-0.5, 0.5].map(|x| colour_at(&picture, [x, 0.12]).r < 0x40)
    });
    assert_eq!(eyes, [[false, true], [true, false]]);
}
