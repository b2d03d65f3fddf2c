use sinew::{Aabb, Outline, SoftDef, World};
use sinew_draw::{Camera, Colour, Picture, Style, Texture, kurbo::Rect};

use crate::world::{camera, colour_at};

/// Red on the left, with green at the top right and blue below that.
fn flag() -> Texture {
    let mut picture = Picture::blank(Camera::new([0.0, 0.0], 200.0, [400, 400]), Colour::hex(0xff0000));
    picture.fill(Rect::new(0.0, 0.0, 1.0, 1.0), Colour::hex(0x00ff00));
    picture.fill(Rect::new(0.0, -1.0, 1.0, 0.0), Colour::hex(0x0000ff));
    Texture::from_png(&picture.to_png().unwrap()).unwrap()
}

#[test]
fn a_texture_turns_with_its_body_has_no_seams_and_is_shared_among_its_slices() {
    let (mut world, mut style) = (World::new(), Style::new());
    let id = world.add_soft(SoftDef::new(Outline::rectangle(2.0, 2.0)).angle(std::f32::consts::FRAC_PI_2)).unwrap();
    style.set_texture(id, flag(), Aabb::around([[-1.0, -1.0], [1.0, 1.0]])).unwrap();
    for region in
        [Aabb::EMPTY, Aabb::around([[0.0, 0.0], [1.0, 0.0]]), Aabb::around([[0.0, 0.0], [1.0, f32::INFINITY]])]
    {
        assert!(style.set_texture(id, flag(), region).unwrap_err().to_string().contains("region"));
    }
    for pieces in [1, 2] {
        let picture = Picture::new(&world, camera(), &style);
        assert_eq!(picture.paths().iter().filter(|path| path.mesh.is_some()).count(), pieces);
        for step in 0..30u8 {
            let x = 0.2 + 0.02 * f32::from(step);
            assert_eq!(colour_at(&picture, [x, -0.5]), Colour::hex(0xff0000));
            assert_eq!(colour_at(&picture, [-x, 0.4]), Colour::hex(0x00ff00));
            assert_eq!(colour_at(&picture, [x, 0.4]), Colour::hex(0x0000ff));
        }
        assert_eq!(colour_at(&picture, [1.3, 0.0]), Colour::NIGHT);
        assert_eq!(picture.to_svg().matches("<image").count(), 1);
        world.cut([-2.0, 0.7], [2.0, 0.7]).unwrap();
    }
}

#[test]
fn what_is_no_image_is_refused() {
    assert!(Texture::from_png(b"GIF89a").unwrap_err().to_string().contains("not a readable PNG"));
    assert!(Texture::from_rgba([2, 2], vec![0; 15]).unwrap_err().to_string().contains("15 bytes"));
    assert!(Texture::from_rgba([0, 2], Vec::new()).is_err());
}
