use std::f32::consts::{FRAC_PI_2, PI};

use super::*;

/// Pieces that touch each other, each with its seams.
struct Ground(Vec<(Convex, Seams)>);

impl Ground {
    fn new(shapes: impl IntoIterator<Item = Shape>, pose: Pose) -> Self {
        let pieces = shapes.into_iter().flat_map(|shape| shape.pieces(SLOP).unwrap());
        let pieces: Vec<Convex> = pieces.map(|piece| piece.transformed(pose)).collect();
        let seams =
            |index: usize| Seams::between(&pieces[index], &[&pieces[..index], &pieces[index + 1..]].concat(), SLOP);
        Self((0..pieces.len()).map(|index| (pieces[index], seams(index))).collect())
    }

    /// The normal and least separation of each contact. The ground is the first piece or the second.
    fn contacts(&self, other: &Convex, pose: Pose, ground_first: bool) -> Vec<(Vec2, f32)> {
        let contacts = self.0.iter().map(|(piece, seams)| {
            if ground_first {
                let manifold = collide(piece, other, pose, [seams, &Seams::NONE], SLOP);
                return (manifold.normal, least_separation(&manifold));
            }
            let manifold = collide(other, piece, pose.inverse(), [&Seams::NONE, seams], SLOP);
            (pose.rotation * -manifold.normal, least_separation(&manifold))
        });
        contacts.filter(|contact| contact.1 < f32::MAX).collect()
    }

    fn distance(&self, other: &Convex, pose: Pose) -> f32 {
        self.0.iter().map(|(piece, _)| gap(piece, other, pose).distance).fold(f32::MAX, Real::at_most)
    }
}

fn tile(left: f32, width: f32, height: f32) -> Shape {
    Shape::rectangle(width, height).at([left + 0.5 * width, -0.5 * height])
}

/// Floors whose top runs along the x axis from −3 to 3, with joins at the whole numbers.
fn floors() -> Vec<(&'static str, Vec<Shape>)> {
    let row = |make: &dyn Fn(f32) -> Shape| (-3..3).map(|x| make(x as f32)).collect::<Vec<_>>();
    let line = || (-3..=3).map(|x| [x as f32, 0.0]);
    let odd = |x: f32| x.rem_euclid(2.0);
    let teeth = (-6..=6).map(|k| [-0.5 * k as f32, -0.3 - odd(k as f32)]);
    let comb = Shape::polygon(line().chain(teeth));
    let wedges = row(&|x| Shape::polygon([[x, 0.0], [x + 1.0, 0.0], [x, -0.3]]));
    vec![
        ("tiles", row(&|x| tile(x, 1.0, 1.0))),
        ("two rows", [row(&|x| tile(x, 1.0, 0.1)), row(&|x| tile(x, 1.0, 0.1).at([0.0, -0.1]))].concat()),
        ("thick and thin", row(&|x| tile(x, 1.0, 0.1 + odd(x)))),
        ("overlapping", row(&|x| tile(x, 1.3, 1.0))),
        ("cracked", row(&|x| tile(x, 0.999, 1.0))),
        ("uneven", row(&|x| tile(x, 1.0, 1.0).at([0.0, -0.0002 * odd(x)]))),
        ("wedges", wedges),
        ("polyline", vec![Shape::polyline(line())]),
        ("reversed polyline", vec![Shape::polyline(line().rev())]),
        ("short segments", vec![Shape::polyline((-60..=60).map(|x| [0.05 * x as f32, 0.0]))]),
        ("thick polyline", vec![Shape::polyline(line()).rounded(0.2).at([0.0, -0.2])]),
        (
            "tiles and segments",
            row(&|x| if odd(x) > 0.0 { tile(x, 1.0, 1.0) } else { Shape::segment([x, 0.0], [x + 1.0, 0.0]) }),
        ),
        ("concave", vec![comb.clone()]),
        ("rounded concave", vec![comb.rounded(0.1).at([0.0, -0.1])]),
    ]
}

fn sliders() -> Vec<Convex> {
    let shapes = [
        Shape::rectangle(0.8, 0.5),
        Shape::rectangle(1.0, 1.0),
        Shape::rectangle(0.1, 0.1),
        Shape::rectangle(0.6, 0.3).rounded(0.05),
        Shape::regular(3, 0.5),
        Shape::regular(8, 0.5),
        Shape::circle(0.4),
        Shape::circle(0.05),
        Shape::capsule([-0.4, 0.0], [0.4, 0.0], 0.2),
    ];
    shapes.map(piece).to_vec()
}

#[test]
fn a_flat_floor_pushes_only_up_and_always_does() {
    let mut random = Random(1);
    let sliders = sliders();
    let mut faults = Vec::new();
    for (name, shapes) in floors() {
        for frame in [Pose::IDENTITY, Pose::new([30.0, -20.0], 0.7), Pose::new([0.0, 0.0], PI)] {
            let (ground, up) = (Ground::new(shapes.clone(), frame), frame.rotation * Vec2::Y);
            for case in 0..2000 {
                let slider = &sliders[case % sliders.len()];
                let angle = [0.0, FRAC_PI_2, random.between(-0.03, 0.03), random.between(-PI, PI)][random.below(4)];
                let bounds = slider.bounds(Pose::new(Vec2::ZERO, angle));
                let edge = [bounds.min.x, bounds.max.x, 0.0, random.between(-0.5, 0.5)][random.below(4)];
                let (x, height) = (random.between(-0.03, 0.03) - edge, random.between(-3.0, 3.0) * SLOP);
                let pose = Pose::new(frame.to_world([x, height - bounds.min.y]), frame.angle() + angle);
                let contacts = ground.contacts(slider, pose, case % 2 == 0);
                let deepest = contacts.iter().map(|contact| contact.1).fold(f32::MAX, Real::at_most);
                let lean = contacts.iter().map(|contact| contact.0.distance(up)).fold(0.0, Real::at_least);
                if lean > 0.002 || (deepest - height).abs() > 0.3 * SLOP {
                    faults.push(format!(
                        "{name}: slider {} x {x} h {height} angle {angle} up {up:?}: {contacts:?}",
                        case % sliders.len()
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn seams_hide_no_true_contact_of_a_jagged_outline() {
    let mut random = Random(2);
    let sliders = sliders();
    let mut faults = Vec::new();
    for case in 0..500 {
        let points = random.star();
        let shape = if case % 2 == 0 { Shape::polygon(&points) } else { Shape::closed_polyline(&points) };
        let ground = Ground::new([shape.rounded(if case % 3 == 0 { 0.1 } else { 0.0 })], Pose::IDENTITY);
        for trial in 0..60 {
            let slider = &sliders[trial % sliders.len()];
            // It comes from afar, toward a corner, until it lies a little way in.
            let aim = points[random.below(points.len())] + random.point(0.2);
            let (inward, depth) = (-aim.normalized().unwrap(), random.between(0.0, 2.0) * SLOP);
            let mut pose = Pose::new(aim - inward * 4.0, random.between(-PI, PI));
            (0..40).for_each(|_| pose.position += inward * (ground.distance(slider, pose) + depth));
            let (distance, contacts) = (ground.distance(slider, pose), ground.contacts(slider, pose, trial % 2 == 0));
            let deepest = contacts.iter().map(|contact| contact.1).fold(f32::MAX, Real::at_most);
            if distance < SLOP && (deepest - distance).abs() > 2.0 * SLOP {
                faults.push(format!("case {case} trial {trial}: {distance} {contacts:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_wall_and_a_step_still_stop_what_slides_into_them() {
    let corners = [
        vec![tile(-2.0, 2.0, 1.0), tile(0.0, 1.0, 1.0), tile(0.0, 1.0, 1.0).at([0.0, 1.0])],
        vec![tile(-2.0, 2.0, 1.0), tile(0.0, 1.0, 2.0).at([0.0, 1.0])],
        vec![tile(-2.0, 4.0, 1.0), tile(0.0, 1.0, 0.05).at([0.0, 0.05])],
        vec![Shape::polyline([[-2.0, 0.0], [0.0, 0.0], [0.0, 2.0]])],
        vec![Shape::polygon([[-2.0, 0.0], [0.0, 0.0], [0.0, 2.0], [1.0, 2.0], [1.0, -1.0], [-2.0, -1.0]])],
    ];
    let block = piece(Shape::rectangle(0.5, 0.5));
    for (index, shapes) in corners.into_iter().enumerate() {
        let ground = Ground::new(shapes, Pose::IDENTITY);
        for (into_wall, into_floor) in [(0.0, 0.0), (0.004, 0.001), (0.001, 0.004), (-0.01, 0.004), (0.004, -0.01)] {
            let contacts = ground.contacts(&block, Pose::new([into_wall - 0.25, 0.25 - into_floor], 0.0), true);
            let pushes = |normal: Vec2| contacts.iter().filter(|contact| contact.0.distance(normal) < 1e-3).count();
            let (up, back) = (pushes(Vec2::Y), pushes(-Vec2::X));
            assert!(up > 0 && back > 0 && up + back == contacts.len(), "corner {index}: {contacts:?}");
        }
    }
}

#[test]
fn what_is_buried_in_a_row_of_tiles_is_pushed_out_of_the_row() {
    let ground = Ground::new((-3..3).map(|x| tile(x as f32, 1.0, 1.0)), Pose::IDENTITY);
    for slider in sliders() {
        let contacts = ground.contacts(&slider, Pose::new([0.02, -0.3], 0.0), true);
        assert!(!contacts.is_empty() && contacts.iter().all(|contact| contact.0 == Vec2::Y), "{contacts:?}");
    }
}
