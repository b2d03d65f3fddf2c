//! Reloads, links, undo and the rewind slider: nothing that was built is lost.

use super::*;

#[test]
fn work_survives_a_reload_and_a_visit_to_the_gallery() {
    let mut user = User::visiting(Rc::default(), DESKTOP);
    user.use_tool("Ball", &[[9.0, 8.0]]);
    let text = user.text();
    let mut user = user.reloaded();
    assert!(text.contains("ball1") && text.contains("# A hammock") && user.text() == text);

    user.click("Gallery");
    user.click("Showcase");
    let mut user = user.reloaded();
    assert!(!user.text().contains("ball1"));
    user.click("File");
    user.click("Open my last work");
    assert_eq!(user.text(), text);

    user.browser.borrow_mut().is_full = true;
    user.use_tool("Box", &[[7.0, 8.0]]);
    assert!(user.sees("won't survive a reload"));
}

#[test]
fn a_link_opens_elsewhere_and_leaves_the_address_at_the_next_edit() {
    let mut sender = User::with(FLOOR, DESKTOP);
    sender.use_tool("Ball", &[[0.0, 3.0]]);
    sender.control(Key::K);
    let link = sender.browser.borrow().link.clone().unwrap();

    let mut user = User::with(FLOOR, PHONE);
    user.hear(News::Link(link[..link.len() - 9].into()));
    assert!(user.app.sandbox.notices.details().unwrap().contains("damaged") && user.text() == FLOOR);
    user.hear(News::Link(link));
    assert_eq!(user.text(), sender.text());
    sender.stroke(&[[2.0, 3.0]]);
    assert_eq!(sender.browser.borrow().link, None);
}

#[test]
fn restart_and_opening_a_file_are_undone() {
    let mut user = User::with(FLOOR, DESKTOP);
    user.use_tool("Ball", &[[0.0, 8.0]]);
    user.wait(0.5);
    user.keys(&[Key::Space]);
    let (hash, place) = (user.world().hash(), user.app.sandbox.session.place().1);
    user.click("Restart");
    assert_eq!((user.world().steps(), user.counts()[0]), (0, 2));
    user.click("Undo");
    assert!(user.world().hash() == hash && user.app.sandbox.session.place().1 >= place);

    user.hear(News::Files(Ok(vec![File { name: "other.toml".into(), bytes: b"title = 'Other'".into(), path: None }])));
    assert_eq!(user.counts()[0], 0);
    user.click("Undo");
    assert_eq!(user.world().hash(), hash);
    user.click("Redo");
    assert!(user.sees("Other"));
}

#[test]
fn what_is_added_in_a_pause_comes_back_with_the_slider_or_else_with_undo() {
    let mut user = User::with(FLOOR, DESKTOP);
    user.wait(1.0);
    user.keys(&[Key::Space]);
    user.use_tool("Box", &[[0.0, 3.0]]);
    user.use_tool("Jelly", &[[3.0, 3.0]]);
    user.slide(false);
    assert!(user.counts() == [1, 0, 0, 0] && user.text().contains("jelly1"));
    user.slide(true);
    assert_eq!(user.counts(), [2, 0, 1, 0]);

    user.slide(false);
    user.click("Play");
    assert!(!user.text().contains("jelly1"));
    user.click("Undo");
    assert_eq!(user.counts(), [2, 0, 1, 0]);
}

#[test]
fn a_cut_in_a_pause_at_the_start_is_rewound_and_undone() {
    let mut user = User::designing(&format!("{FLOOR}rope = [{{ path = [[0, 8], [0, 2]], start = 'world' }}]"));
    let pieces = |user: &User| user.world().ropes().next().unwrap().pieces().len();
    user.use_tool("Cut", &[[-1.0, 5.0], [1.0, 5.0]]);
    assert_eq!(pieces(&user), 2);
    user.slide(false);
    assert_eq!(pieces(&user), 1);
    user.slide(true);
    assert_eq!(pieces(&user), 2);
    user.control(Key::Z);
    assert_eq!(pieces(&user), 1);
}
