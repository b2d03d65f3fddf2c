//! A stick and a jump button over the world, for steering a spider without keys.
//!
//! It follows each finger itself, since egui takes two fingers for a pinch.

use eframe::egui::{Align2, Event, FontId, Painter, PointerButton, Pos2, Response, Stroke, TouchPhase, vec2};
use sinew::Vec2;
use sinew_draw::Colour;

use crate::{paint, theme};

/// The radii of the stick's well and of the button, in points.
const WELL: f32 = 46.0;
const BUTTON: f32 = 34.0;
/// From the canvas's lower edge up to their centres, in points. It leaves room for the hint.
const RISE: f32 = 112.0;
/// The share of the well in which the stick does nothing.
const DEAD_ZONE: f32 = 0.2;

#[derive(Default)]
pub struct Pad {
    /// The centres of the well and the button, while it shows.
    centres: Option<[Pos2; 2]>,
    /// The finger on each, or `None` within for the mouse.
    fingers: [Option<Option<u64>>; 2],
    /// From the well's centre to the finger on it.
    tilt: eframe::egui::Vec2,
    jump: bool,
}

impl Pad {
    /// It shows where there is a spider to steer, and a touch screen or one of a phone's width.
    pub fn follow(&mut self, canvas: &Response, is_wanted: bool) {
        let (events, has_touch) = canvas.ctx.input(|input| (input.events.clone(), input.has_touch_screen()));
        if !is_wanted || !(has_touch || theme::is_narrow(&canvas.ctx)) {
            *self = Self::default();
            return;
        }
        let (area, rise) = (canvas.rect, RISE.min(canvas.rect.height() / 2.0));
        let centres =
            [area.left_bottom() + vec2(WELL + 16.0, -rise), area.right_bottom() + vec2(-BUTTON - 22.0, -rise)];
        (self.centres, self.jump) = (Some(centres), false);
        let is_bare = |place| canvas.ctx.layer_id_at(place).is_none_or(|layer| layer == canvas.layer_id);
        for event in events {
            let (finger, phase, place) = match event {
                Event::Touch { id, phase, pos, .. } => (Some(id.0), phase, pos),
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    (None, if pressed { TouchPhase::Start } else { TouchPhase::End }, pos)
                }
                Event::PointerMoved(pos) => (None, TouchPhase::Move, pos),
                _ => continue,
            };
            // A finger is told of as the mouse too, and then takes over from that.
            if let Some(part) = self.part_at(place).filter(|_| phase == TouchPhase::Start && is_bare(place))
                && self.fingers[part].flatten().is_none()
            {
                self.fingers[part] = Some(finger);
                self.jump |= part == 1;
            }
            if self.fingers[0] == Some(finger) {
                self.tilt = place - centres[0];
            }
            if matches!(phase, TouchPhase::End | TouchPhase::Cancel) {
                self.fingers.iter_mut().for_each(|held| _ = held.take_if(|held| *held == finger));
            }
        }
    }

    fn part_at(&self, place: Pos2) -> Option<usize> {
        self.centres?.iter().zip([WELL, BUTTON]).position(|(centre, radius)| centre.distance(place) < radius + 8.0)
    }

    pub fn covers(&self, place: Pos2) -> bool {
        self.part_at(place).is_some()
    }

    pub fn is_shown(&self) -> bool {
        self.centres.is_some()
    }

    pub fn is_held(&self) -> bool {
        self.fingers != [None; 2]
    }

    /// At most 1 long, with y up.
    pub fn stick(&self) -> Vec2 {
        let tilt = Vec2::new(self.tilt.x, -self.tilt.y) / WELL.max(self.tilt.length());
        if self.fingers[0].is_some() && tilt.length() > DEAD_ZONE { tilt } else { Vec2::ZERO }
    }

    pub fn take_jump(&mut self) -> bool {
        std::mem::take(&mut self.jump)
    }

    pub fn draw(&self, painter: &Painter) {
        let Some([well, button]) = self.centres else { return };
        let ink = |share| paint::colour(Colour::CREAM.faded(share));
        let (stick, is_pressed) = (self.stick(), self.fingers[1].is_some());
        painter.circle(well, WELL, ink(0.06), Stroke::new(1.5, ink(0.35)));
        painter.circle_filled(
            well + vec2(stick.x, -stick.y) * 0.6 * WELL,
            0.45 * WELL,
            paint::colour(Colour::LILAC.faded(0.7)),
        );
        painter.circle(button, BUTTON, ink(if is_pressed { 0.3 } else { 0.06 }), Stroke::new(1.5, ink(0.35)));
        painter.text(button, Align2::CENTER_CENTER, "Jump", FontId::proportional(14.0), ink(0.85));
    }
}
