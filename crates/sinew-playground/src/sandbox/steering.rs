//! Steering a spider with the keys or the pad.

use eframe::egui::{Context, Key};
use kurbo::Circle;
use sinew::{Crawler, Vec2};
use sinew_draw::{Colour, Picture};

use super::pad::Pad;
use crate::keys;
use crate::paint::point;
use crate::stage::Stage;

/// How fast a steered spider walks, in its radii a second.
const PACE: f32 = 9.0;
/// How high it jumps against gravity, in its radii.
const JUMP: f32 = 7.0;

/// The one that the user last dropped or held, or else the scene's last.
pub fn spider(stage: &Stage) -> Option<Crawler<'_>> {
    stage.spider.and_then(|id| stage.world().crawler(id).ok()).or_else(|| stage.world().crawlers().last())
}

/// Until the stick moves, the spider keeps the walk that its scene gave it.
pub fn steer(stage: &mut Stage, context: &Context, pad: &mut Pad) {
    let axis = |less, more| f32::from(keys::is_down(context, more)) - f32::from(keys::is_down(context, less));
    let arrows = Vec2::new(axis(Key::ArrowLeft, Key::ArrowRight), axis(Key::ArrowDown, Key::ArrowUp));
    let (stick, jump) =
        (arrows.normalized().unwrap_or(pad.stick()), pad.take_jump() | (keys::presses(context, Key::J) > 0));
    if std::mem::replace(&mut stage.stick, stick) == stick && !jump {
        return;
    }
    let Some((id, radius, normal)) = spider(stage).map(|it| (it.id(), it.radius(), it.normal())) else { return };
    stage.spider = Some(id);
    let run = stick * PACE * radius;
    let leap = (2.0 * JUMP * radius * stage.world().gravity().length()).sqrt().max(PACE * radius);
    if let Ok(mut crawler) = stage.run.world_mut().crawler_mut(id) {
        // The engine refuses only speeds past its limits, which the spider then does without.
        let _ = crawler.steer(run);
        let _ = normal.filter(|_| jump).map(|normal| crawler.jump(normal * leap + run * 0.6));
    }
}

/// Rings the spider that the user has chosen.
pub fn draw(picture: &mut Picture, stage: &Stage) {
    if let Some(crawler) = stage.spider.and_then(|id| stage.world().crawler(id).ok()) {
        let ring = Circle::new(point(crawler.interpolated_pose().position), (1.5 * crawler.radius()).into());
        picture.stroke(ring, 1.5 * picture.pixel(), Colour::CREAM.faded(0.25));
    }
}
