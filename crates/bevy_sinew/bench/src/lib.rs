//! The scenes and the timing that the three engines' programs share.

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use cpu_time::ProcessTime;

pub const RATE: f64 = 60.0;
/// Sinew's count, and Rapier's default. Avian's default of 6 would be slower.
pub const SUBSTEPS: u32 = 4;
pub const FRICTION: f32 = 0.6;
const BODIES: u16 = 5000;
const FRAMES: u32 = 300;

/// A body with one shape.
#[derive(Clone, Copy)]
pub struct Piece {
    pub transform: Transform,
    /// The full size of a box. A disc has the diameter `size.x`.
    pub size: Vec2,
    pub is_disc: bool,
    pub is_dynamic: bool,
}

#[derive(Component)]
struct Loose;

fn scene(name: &str) -> Vec<Piece> {
    let wall =
        |x, y, size| Piece { transform: Transform::from_xyz(x, y, 0.0), size, is_disc: false, is_dynamic: false };
    let body = |x, y, is_disc| Piece { is_disc, is_dynamic: true, ..wall(x, y, Vec2::ONE) };
    let mut pieces = vec![wall(0.0, -1.0, vec2(300.0, 2.0))];
    match name {
        // Boxes and discs fall into a bin, 25 deep.
        "pile" => {
            pieces.extend([-112.0, 112.0].map(|x| wall(x, 30.0, vec2(2.0, 60.0))));
            pieces.extend((0..BODIES).map(|index| {
                let (column, row) = (index % 200, index / 200);
                let x = 1.1 * f32::from(column) - 109.6 + 0.3 * f32::from(row % 2);
                body(x, 1.0 + 1.1 * f32::from(row), (column + row) % 2 == 0)
            }));
        }
        // Boxes stand in a pyramid whose base is 100 long.
        "pyramid" => {
            let row =
                |row: u16| (row..100).map(move |at| (f32::from(at) - 0.5 * f32::from(row) - 50.0, f32::from(row)));
            pieces.extend((0..100).flat_map(row).take(BODIES.into()).map(|(x, y)| body(x, y + 0.5, false)));
        }
        _ => panic!("there is no scene {name:?}"),
    }
    pieces
}

/// Runs the scene that the command line names, with one step in each frame. Prints the milliseconds of CPU time in a
/// frame, those of them that `step_seconds` counts, and the bodies' mean height at the end.
pub fn run<B: Bundle>(configure: fn(&mut App), bundle: fn(Piece) -> B, step_seconds: fn(&World) -> f64) {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin));
    app.insert_resource(Time::<Fixed>::from_hz(RATE)).insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    configure(&mut app);
    app.finish();
    app.cleanup();
    for piece in scene(&std::env::args().nth(1).expect("a scene is named")) {
        let (world, body) = (app.world_mut(), (piece.transform, bundle(piece)));
        if piece.is_dynamic {
            world.spawn((body, Loose))
        } else {
            world.spawn(body)
        };
    }
    // These make the bodies and the first contacts.
    (0..3).for_each(|_| app.update());

    let (start, mut stepping) = (ProcessTime::now(), 0.0);
    for _ in 0..FRAMES {
        app.update();
        stepping += step_seconds(app.world());
    }
    let [frame, step] = [start.elapsed().as_secs_f64(), stepping].map(|total| 1e3 * total / f64::from(FRAMES));
    let mut bodies = app.world_mut().query_filtered::<&GlobalTransform, With<Loose>>();
    let height = bodies.iter(app.world()).map(|body| body.translation().y).sum::<f32>() / f32::from(BODIES);
    println!("{frame} {step} {height}");
}
