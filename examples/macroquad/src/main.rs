//! The game of docs/first-game.md in a macroquad window. Swipe to cut; R starts again.

#[path = "../../../crates/sinew-draw/examples/first_game/game.rs"]
mod game;

use game::Game;
use macroquad::prelude::*;
use sinew::World;

/// The height of what is seen, in metres.
const HEIGHT: f32 = 9.0;

#[macroquad::main("Sinew")]
async fn main() -> sinew::Result<()> {
    let mut game = Game::new()?;
    let mut blade: Option<[f32; 2]> = None;
    loop {
        let zoom = vec2(screen_height() / screen_width(), -1.0) * 2.0 / HEIGHT;
        let camera = Camera2D { target: vec2(0.0, 3.8), zoom, ..Default::default() };
        let mouse = camera.screen_to_world(mouse_position().into()).to_array();
        if let Some(from) = blade {
            game.world.cut(from, mouse)?;
        }
        blade = is_mouse_button_down(MouseButton::Left).then_some(mouse);
        if is_key_pressed(KeyCode::R) {
            game = Game::new()?;
        }
        game.update(get_frame_time())?;

        clear_background(Color::from_hex(0x171b2d));
        set_camera(&camera);
        draw_world(&game.world, HEIGHT / screen_height());
        set_default_camera();
        draw_text(game.verdict.unwrap_or("Swipe to cut. R starts again."), 20.0, 36.0, 28.0, WHITE);
        next_frame().await;
    }
}

/// `pixel` is the size of one in metres.
fn draw_world(world: &World, pixel: f32) {
    for rope in world.ropes() {
        rope.pieces().for_each(|piece| draw_triangles(&piece.strip(2.0 * rope.radius(), pixel), BEIGE));
    }
    for piece in world.softs().flat_map(|soft| soft.pieces()) {
        draw_triangles(&piece.mesh(), Color::from_hex(0x5cdcab));
    }
    for body in world.bodies() {
        let colour = if body.kind() == sinew::BodyKind::Static { DARKGRAY } else { ORANGE };
        body.colliders().for_each(|collider| draw_shape(collider.shape(), body.interpolated_pose(), colour));
    }
    for crawler in world.crawlers() {
        let (centre, radius) = (crawler.interpolated_pose().position, crawler.radius());
        for foot in crawler.footholds() {
            let knee = centre.lerp(foot.point, 0.7) + foot.normal * radius;
            draw_line(centre.x, centre.y, knee.x, knee.y, 0.1 * radius, VIOLET);
            draw_line(knee.x, knee.y, foot.point.x, foot.point.y, 0.1 * radius, VIOLET);
        }
        draw_poly(centre.x, centre.y, 24, 0.7 * radius, 0.0, PURPLE);
    }
}

/// Circles and convex polygons, which is all that this game has.
fn draw_shape(shape: &sinew::Shape, pose: sinew::Pose, colour: Color) {
    for contour in shape.contours() {
        let points: Vec<Vec2> = contour.iter().map(|&local| pose.to_world(local)).map(|p| vec2(p.x, p.y)).collect();
        match points[..] {
            [centre] => draw_poly(centre.x, centre.y, 48, shape.radius(), 0.0, colour),
            _ => points[1..].windows(2).for_each(|edge| draw_triangle(points[0], edge[0], edge[1], colour)),
        }
    }
}

fn draw_triangles(mesh: &sinew::Mesh, colour: Color) {
    let vertex =
        |v: &sinew::Vertex| Vertex::new(v.position.x, v.position.y, 0.0, v.uv.x, v.uv.y, colour.with_alpha(v.alpha));
    let indices = mesh.triangles.as_flattened().iter().map(|&index| index as u16).collect();
    draw_mesh(&Mesh { vertices: mesh.vertices.iter().map(vertex).collect(), indices, texture: None });
}
