//! The hand, the keys, the pad, the script and the game.

use eframe::egui::{TouchDeviceId, TouchId, TouchPhase};

use super::*;
use crate::sandbox::tools::Tool;

const SPIDER: &str = "crawler = [{ position = [-4, 0.5] }]\n";

fn speeds(user: &User) -> Vec<f32> {
    user.world().crawlers().map(|crawler| crawler.velocity().x).collect()
}

#[test]
fn whatever_a_click_drops_can_be_dragged_and_erased() {
    for tool in ["Box", "Ball", "Jelly", "Spider"] {
        let mut user = User::with(&format!("world.gravity = [0, 0]\n{FLOOR}"), DESKTOP);
        user.use_tool(tool, &[[0.0, 4.0]]);
        user.use_tool("Hand", &[[[0.0, 4.0]].as_slice(), &[[3.0, 4.0]; 90]].concat());
        assert_eq!((user.counts().iter().sum::<usize>(), user.world().joints().count()), (2, 0), "{tool}");
        // The hand holds a jelly by its skin, so its middle is a radius away.
        let middle = sinew::Aabb::around(user.world().softs().map(|jelly| jelly.centre()).chain([[3.0, 4.0].into()]));
        assert!(middle.size().length() < 1.0, "{middle:?}");
        // It whirls round that point, and flies off when it is let go.
        user.keys(&[Key::Space]);
        let jelly = user.world().softs().next().map(|jelly| jelly.centre());
        user.use_tool("Erase", &[jelly.map_or([3.0, 4.0], Into::into)]);
        assert_eq!(user.counts(), [1, 0, 0, 0], "{tool}");
    }
}

#[test]
fn a_swipe_cuts_a_drawn_rope_and_slices_a_drawn_jelly() {
    let mut user = User::designing(FLOOR);
    user.use_tool("Ball", &[[0.0, 5.0]]);
    user.use_tool("Rope", &[[0.0, 8.0], [0.0, 5.0]]);
    user.use_tool("Jelly", &[[2.5, 0.1], [5.0, 0.1], [5.0, 2.0], [3.0, 2.0], [3.0, 0.1]]);
    user.wait(1.0);
    assert!((user.position("ball1").y - 5.0).abs() < 0.02);
    user.use_tool("Hand", &[[-1.0, 7.0], [4.0, 7.0], [4.0, 1.0], [4.0, 0.5], [4.0, -0.5]]);
    user.wait(1.0);
    assert!(user.position("ball1").y < 1.0);
    assert_eq!(user.world().softs().next().unwrap().pieces().len(), 2);
}

#[test]
fn the_script_is_announced_and_spares_a_drawn_rope_now_and_after_a_restart() {
    let mut user = User::with(&format!("{FLOOR}at = [{{ time = 1, cut = [[-5, 5], [5, 5]] }}]"), DESKTOP);
    assert!(user.sees("Scripted: a cut at 1 s"));
    user.use_tool("Rope", &[[0.0, 8.0], [0.0, 2.0]]);
    for _ in 0..2 {
        user.wait(1.5);
        assert_eq!(user.world().ropes().next().unwrap().pieces().len(), 1);
        user.keys(&[Key::R]);
    }
    user.click("Select");
    user.click("Remove the script");
    assert!(!user.sees("Scripted"));
}

#[test]
fn the_arrows_steer_the_dropped_spider_after_a_rewind_or_a_restart() {
    let mut user = User::with(&format!("{FLOOR}{SPIDER}"), DESKTOP);
    user.use_tool("Spider", &[[3.0, 0.4]]);
    user.use_tool("Spider", &[[0.0, 0.4]]);
    user.wait(0.3);
    let session = &mut user.app.sandbox.session;
    session.seek(session.place().1 - 3);
    for _ in 0..2 {
        user.frame(vec![User::key_event(Key::ArrowLeft, true, Modifiers::NONE)]);
        user.wait(0.5);
        assert!(matches!(speeds(&user)[..], [still, right, left] if still.abs() < 0.01 && right > 0.0 && left < 0.0));
        user.frame(vec![User::key_event(Key::ArrowLeft, false, Modifiers::NONE)]);
        user.keys(&[Key::R]);
    }
}

#[test]
fn on_a_phone_one_thumb_steers_and_the_other_jumps() {
    let mut user = User::with(&format!("{FLOOR}{SPIDER}"), PHONE);
    let screen = Rect::from_min_size(Pos2::ZERO, PHONE.into());
    assert!(user.texts().all(|(_, place, _)| screen.contains_rect(place)), "every button fits");
    assert!(user.find("Redo").y_range().contains(user.find("Scene").center().y), "the menus take one row");
    let finger =
        |id, phase, pos| Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None };
    let (jump, camera) = (user.find("Jump").center(), user.app.sandbox.view.last_camera());
    let well = Pos2::new(62.0, jump.y);
    user.frame(vec![finger(1, TouchPhase::Start, well), finger(1, TouchPhase::Move, well + vec2(60.0, 0.0))]);
    user.wait(0.5);
    assert!(speeds(&user)[0] > 4.0);
    user.frame(vec![finger(2, TouchPhase::Start, jump)]);
    user.frame(vec![finger(2, TouchPhase::Move, jump - vec2(20.0, 0.0))]);
    assert!(user.world().crawlers().all(|spider| spider.velocity().y > 3.0));
    assert_eq!(user.app.sandbox.view.last_camera(), camera, "two thumbs are no pinch");
}

#[test]
fn the_press_that_closes_a_menu_does_nothing_else() {
    let mut user = User::designing(FLOOR);
    user.click("Box");
    for menu in ["File", "Overlays"] {
        user.click(menu);
        user.stroke(&[[5.0, 4.0]]);
        assert!(user.counts()[0] == 1 && !user.context.any_popup_open(), "{menu}");
    }
    user.stroke(&[[5.0, 4.0]]);
    assert_eq!(user.counts()[0], 2);
}

#[test]
fn after_tab_the_keys_work_and_a_card_shows_its_focus() {
    let mut user = User::with(FLOOR, DESKTOP);
    user.keys(&[Key::Tab, Key::Tab, Key::Period, Key::Num4]);
    assert!(user.app.sandbox.session.paused && user.app.sandbox.tools.chosen == Tool::Ball);

    user.click("Gallery");
    let amber = crate::paint::colour(sinew_draw::Colour::AMBER);
    let is_ring = |shape: &Shape| matches!(shape, Shape::Rect(rect) if rect.stroke.color == amber);
    let presses = (0..8).position(|_| {
        user.keys(&[Key::Tab]);
        user.shapes.iter().any(is_ring)
    });
    assert!(presses.is_some());
    user.keys(&[Key::Enter]);
    assert_eq!(user.app.sandbox.document().scene().title(), "Showcase");
}

#[test]
fn the_game_goes_on_after_play_again_and_keeps_its_stars_and_its_words_whole() {
    use crate::game::Outcome::{Fed, Missed};
    let mut user = User::with(FLOOR, PHONE);
    user.click("Game");
    let end = |user: &mut User, outcome, button| {
        user.app.arcade.decide(outcome);
        user.idle();
        assert!(user.texts().all(|(text, _, rows)| rows == 1 || text.len() > 30));
        user.click(button);
    };
    end(&mut user, Fed, "Next level");
    end(&mut user, Missed, "Try again");
    (0..3).for_each(|_| end(&mut user, Fed, "Next level"));
    end(&mut user, Fed, "Play again");
    end(&mut user, Fed, "Next level");
    assert!(user.sees("2. Swing"));
    let mut user = user.reloaded();
    user.click("Game");
    assert_eq!(user.texts().filter(|(text, ..)| text.ends_with('★')).count(), 5);
}
