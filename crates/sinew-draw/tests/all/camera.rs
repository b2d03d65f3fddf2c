use sinew::{Aabb, Vec2};
use sinew_draw::Camera;

#[test]
fn y_points_up_unless_it_is_told_otherwise() {
    let mut camera = Camera::new([1.0, 2.0], 10.0, [200, 100]);
    assert_eq!(camera.to_pixel([2.0, 3.0]), Vec2::new(110.0, 40.0));
    camera.y_down = true;
    assert_eq!(camera.to_pixel([2.0, 3.0]), Vec2::new(110.0, 60.0));
    assert!(camera.to_world([110.0, 60.0]).distance(Vec2::new(2.0, 3.0)) < 1e-6);
}

#[test]
fn a_fitted_camera_sees_all_of_any_region() {
    for corner in [[8.0, 4.0], [0.0, 30.0], [1000.0, 0.0], [0.0, 0.0]] {
        let region = Aabb::around([[0.0, 0.0], corner]);
        let camera = Camera::fitted(region, 600);
        assert!(camera.region().contains(region), "{camera:?}");
        assert_eq!(camera.size[0].max(camera.size[1]), 600);
        assert!(camera.size[0].min(camera.size[1]) >= 240);
    }
    assert!(Camera::fitted(Aabb::EMPTY, 600).scale.is_normal());
}

#[test]
fn what_is_under_the_hand_stays_there() {
    let mut camera = Camera::new([1.0, 2.0], 10.0, [200, 100]);
    let held = camera.to_world([30.0, 70.0]);
    camera.zoom(3.0, [30.0, 70.0]);
    camera.pan([5.0, -8.0]);
    assert_eq!(camera.scale, 30.0);
    assert!(camera.to_pixel(held).distance(Vec2::new(35.0, 62.0)) < 1e-3);
}
