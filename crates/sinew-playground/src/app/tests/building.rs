//! The tools and the panel.

use super::*;

#[test]
fn a_scene_built_from_nothing_is_a_short_file_that_runs_the_same() {
    let mut user = User::with(FLOOR, DESKTOP);
    user.click("File");
    user.click("New scene");
    user.stroke(&[[-6.0, 0.0], [0.0, 0.03], [6.0, 0.1]]);
    user.use_tool("Box", &[[0.0, 4.0]]);
    user.use_tool("Ball", &[[2.0, 4.0], [2.3, 4.0]]);
    user.use_tool("Rope", &[[0.0, 8.0], [0.0, 6.0], [0.0, 4.0]]);
    user.use_tool("Jelly", &[[-4.5, 2.0], [-2.0, 2.0], [-2.0, 4.0], [-4.0, 4.0], [-4.0, 1.5]]);
    user.use_tool("Spider", &[[4.0, 1.0]]);
    user.click("Joint");
    user.use_tool("Rod", &[[0.0, 3.75], [2.0, 4.0]]);
    user.control(Key::S);

    let text = user.browser.borrow().download.clone();
    assert!(text.len() < 900 && text.lines().all(|line| line.len() < 120), "{text}");
    let mut saved = text.parse::<sinew_scene::Scene>().unwrap().start();
    assert!(saved.scene().warnings().is_empty(), "{text}");
    assert_eq!((user.counts(), user.world().joints().count()), ([3, 1, 1, 1], 3), "{text}");
    user.wait(1.0);
    (0..60).for_each(|_| saved.step());
    assert_eq!(saved.world().hash(), user.world().hash());
    assert!(user.position("box1").y > 3.5 && user.position("jelly1").y > 0.5, "the rope and the ground hold");
}

#[test]
fn things_dropped_on_one_spot_while_it_runs_are_saved_as_they_lie() {
    let mut user = User::with(FLOOR, DESKTOP);
    for _ in 0..3 {
        user.use_tool("Box", &[[0.0, 3.0]]);
        user.wait(1.2);
    }
    user.use_tool("Jelly", &[[3.0, 3.0], [5.0, 3.5], [4.0, 5.0]]);
    user.use_tool("Rope", &[[-3.0, 3.0], [0.0, 0.3]]);
    user.wait(1.5);
    user.keys(&[Key::Space]);
    user.control(Key::S);
    let saved = user.browser.borrow().download.parse::<sinew_scene::Scene>().unwrap().start();
    let [now, then] = [user.world(), saved.world()].map(|world| {
        let others = world.ropes().map(|rope| rope.bounds()).chain(world.softs().map(|soft| soft.bounds()));
        Vec::from_iter(world.bodies().map(|body| body.bounds()).chain(others))
    });
    assert_eq!(then.len(), 6);
    now.iter().zip(then).for_each(|(a, b)| assert!(a.centre().distance(b.centre()) < 0.15, "{a:?} {b:?}"));
}

#[test]
fn a_thing_is_selected_moved_turned_copied_and_deleted_and_all_that_is_undone() {
    let mut user = User::designing(FLOOR);
    user.use_tool("Box", &[[0.0, 3.0], [1.0, 3.25]]);
    let mut texts = vec![user.text()];
    user.use_tool("Select", &[[0.0, 3.0], [1.0, 3.0], [2.0, 5.0]]);
    assert!(user.position("box1").distance(Vec2::new(2.0, 5.0)) < 0.02);
    texts.push(user.text());
    let knob = user.app.sandbox.view.place([2.0, 5.25]) - vec2(0.0, 30.0);
    user.drag(&[knob, user.app.sandbox.view.place([0.0, 5.0])]);
    assert!(user.text().contains("angle = 1.5708"), "{}", user.text());
    texts.push(user.text());
    user.click("Copy");
    assert!(user.position("box2").x > user.position("box1").x);
    texts.push(user.text());
    user.stroke(&[[0.0, 8.0], [5.0, 2.0]]);
    user.keys(&[Key::Delete]);
    assert_eq!(user.counts(), [1, 0, 0, 0]);

    for text in texts.iter().rev() {
        user.control(Key::Z);
        assert_eq!(&user.text(), text);
    }
    (0..4).for_each(|_| user.click("Redo"));
    assert_eq!(user.counts(), [1, 0, 0, 0]);
}

#[test]
fn the_panel_changes_a_key_and_says_why_it_refuses_one() {
    let mut user = User::designing(FLOOR);
    user.use_tool("Ball", &[[0.0, 3.0]]);
    user.use_tool("Select", &[[0.0, 3.0]]);
    for (typed, is_taken) in [("250", true), ("-3", false)] {
        user.drag(&[user.find("mass").left_center() + vec2(135.0, 0.0)]);
        user.frame(vec![Event::Text(typed.into())]);
        user.keys(&[Key::Enter]);
        assert_eq!(user.text().contains(&format!("mass = {typed}")), is_taken, "{}", user.text());
        assert_eq!(user.sees("`mass` is -3"), !is_taken);
    }
    user.click("ball1");
    user.frame(vec![User::key_event(Key::Num3, true, Modifiers::NONE), Event::Text("3".into())]);
    assert!(user.app.sandbox.tools.chosen == crate::sandbox::tools::Tool::Select && !user.text().contains("\"ball1\""));
}

#[test]
fn the_panel_shows_every_table_of_the_gallery_without_changing_it() {
    for name in ["joints", "clay-crash", "showcase", "wind", "soft-tyres"] {
        let mut user =
            User::designing(&Document::new(sinew_scene::Scene::built_in(name).unwrap()).download().unwrap().0);
        user.click("Select");
        let text = user.text();
        for step in user.app.sandbox.session.stage.draft().unwrap().steps().into_iter().step_by(2) {
            user.app.sandbox.session.stage.selection = [step].into();
            user.frame(Vec::new());
            assert!(user.sees(&format!("[[{}]]", step.0)));
        }
        assert_eq!(user.text(), text);
    }
}

#[test]
fn every_kind_of_joint_can_be_made_at_the_start_and_later() {
    let bodies = "world.gravity = [0, 0]\nview = [[-8, -1], [8, 9]]\nrope = [{ path = [[-3, 2], [3, 2]] }]
        body = [{ position = [-2, 3], shapes = [{ box = [1, 1] }] }, { position = [2, 3], shapes = [{ circle = 0.5 }] }]";
    for mut user in [User::designing(bodies), User::with(bodies, DESKTOP)] {
        user.click("Joint");
        for kind in ["Pivot", "Motor", "Wheel", "Weld", "Rod", "Spring", "Slider", "Pulley", "Gear", "Bead"] {
            user.use_tool(kind, &[[-2.0, 3.0], if kind == "Bead" { [-2.0, 2.0] } else { [2.0, 3.0] }]);
            let written = user.app.sandbox.document().scene().start().world().joints().count();
            assert_eq!((user.world().joints().count(), written), (1, 1), "{kind}");
            user.control(Key::Z);
        }
        user.stroke(&[[6.0, 6.0]]);
        assert!(user.sees("No joint was made"));
    }
}

#[test]
fn a_quick_erase_stroke_takes_all_that_it_crosses_but_the_ground() {
    let mut user = User::designing(FLOOR);
    user.use_tool("Rope", &[[0.0, 8.0], [0.0, 1.0]]);
    user.use_tool("Ball", &[[-2.0, 4.0]]);
    user.use_tool("Erase", &[[-4.0, 6.0], [4.0, -0.5]]);
    assert_eq!(user.counts(), [1, 0, 0, 0]);
    user.stroke(&[[4.0, -0.5]]);
    assert_eq!(user.counts(), [0; 4]);
}

#[test]
fn no_scribble_gets_the_words_of_the_engine() {
    let mut user = User::designing(FLOOR);
    let scribbles: [&[[f32; 2]]; 5] = [
        &[[0.0, 3.0], [1.0, 3.0], [2.0, 3.0]],
        &[[0.0, 3.0], [3.0, 3.0], [0.0, 3.0]],
        &[[0.0, 3.0], [2.0, 3.02], [4.0, 3.0], [1.0, 2.99]],
        &[[0.0, 3.0], [2.0, 5.0], [2.0, 3.0], [0.0, 5.0], [0.0, 3.0]],
        &[[0.0, 3.0], [0.0, 3.2]],
    ];
    for tool in ["Box", "Ball", "Rope", "Spider", "Ground", "Jelly", "Clay"] {
        user.click(tool);
        for scribble in scribbles {
            let text = user.text();
            user.stroke(scribble);
            if user.text() == text {
                assert!(["Jelly", "Clay"].contains(&tool) && user.sees("too thin"), "{tool} {scribble:?}");
            } else {
                user.control(Key::Z);
            }
        }
    }
}
