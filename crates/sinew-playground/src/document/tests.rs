use std::collections::BTreeSet;

use sinew::{Thing, Vec2};
use sinew_scene::{Scene, editing};

use super::pack::pack;
use super::*;

const SVG: &str = r#"<svg xmlns="http://www.w3.org/2000/svg"><rect width="100" height="50"/></svg>"#;
const RIG: &str = r#"# A rig.
format = 1

[[body]]
name = "load" # It is heavy.
position = [0, -2]
shapes = [{ box = [1, 1] }]

[[body]]
name = "flag"
position = [2, -2]
shapes = [{ circle = 0.3 }]

[[rope]]
name = "line"
path = [[0, 0], [0, -1.5]]
start = "world"
end = "load"

[[joint]]
name = "rod"
kind = "distance"
a = "load"
b = "flag"
from = [0, -2]
to = [2, -2]

[[at]]
time = 1
target = "rod"
length = 1
"#;

fn draft(text: &str) -> Draft {
    Draft::new(text.parse().unwrap())
}

fn scene(text: &str) -> Scene {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn hash(scene: &Scene) -> u64 {
    scene.start().world().hash()
}

fn gallery() -> impl Iterator<Item = Document> {
    Scene::gallery().map(|name| Document::new(Scene::built_in(name).unwrap()))
}

fn file(name: &str, text: &str) -> File {
    File { name: name.into(), bytes: text.into(), path: None }
}

#[test]
fn every_scene_comes_back_the_same_from_a_download_a_link_and_storage() {
    for document in gallery() {
        let (text, named) = document.download().unwrap();
        assert!(text.starts_with(document.scene().text()) && named.is_empty(), "{text}");
        let linked = Document::from_link(&document.to_link().unwrap()).unwrap();
        let kept = Document::from_kept(&document.to_kept().unwrap()).unwrap();
        for other in [&scene(&text), linked.scene(), kept.scene()] {
            assert_eq!(hash(other), hash(document.scene()), "{}", other.title());
        }
    }
}

#[test]
fn a_damaged_or_huge_link_is_refused_in_words() {
    let link = Document::new(scene(RIG)).to_link().unwrap();
    let refusal = |link: &str| Document::from_link(link).err().unwrap_or_else(|| panic!("{link} opens"));
    (0..link.len()).for_each(|length| assert!(refusal(&link[..length]).contains("damaged"), "{length}"));
    assert!(refusal(&format!("{}é{}", &link[..40], &link[41..])).contains("damaged"));
    assert!(Document::from_link(&format!("{link}).")).is_ok());
    for word in ["A".repeat(100_000), pack(&vec![b' '; 2 << 20])] {
        assert!(refusal(&format!("scene={word}")).contains("more than a link may"));
    }
    assert!(refusal(&format!("scene={}", pack(b"mss = 1"))).contains("`mss`"));
    let noise: String = (0u64..60_000).map(|index| format!("{:x}", index.pow(3) % 65_521)).collect();
    let large = Document::new(scene(&format!("# {noise}"))).to_link();
    assert!(large.unwrap_err().contains("Save it instead"));
    assert!(Document::from_kept("x.y.z").is_none());
}

#[test]
fn a_scene_finds_its_level_among_the_files_in_any_order_or_with_the_next_pick() {
    let (level, text) = (|| file("Cave.svg", SVG), "[[level]]\nfile = \"art/cave.svg\"\n");
    let mut picked = Picked::default();
    let document = picked.open(vec![level(), file("mine.toml", text)]).unwrap();
    assert_eq!(document.download().unwrap(), (text.into(), vec!["art/cave.svg"]));
    let kept = Document::from_kept(&document.to_kept().unwrap()).unwrap();
    assert_eq!(kept.download().unwrap().0, text);

    let lacking = picked.open(vec![file("mine.json", r#"{ "level": [{ "file": "cave.svg" }] }"#)]);
    assert!(lacking.err().unwrap().contains("together with the scene"));
    assert_eq!(picked.open(vec![level()]).unwrap().file_name(), "mine.toml");
    assert_eq!(picked.open(vec![level()]).unwrap().file_name(), "Cave.toml");
}

#[test]
fn unfolding_a_compound_moves_and_renames_nothing() {
    for document in gallery() {
        let (mut draft, before) = (Draft::new(document.tree().unwrap().clone()), document.scene());
        let addresses = editing::addresses(before);
        if !addresses.values().fold(false, |changed, address| draft.unfold(address) | changed) {
            continue;
        }
        let after = document.rewritten(&draft.text()).unwrap();
        let [old, new] = [before, after.scene()].map(Scene::start);
        assert!(old.names().eq(new.names()) && addresses == editing::addresses(after.scene()), "{}", draft.text());
        assert!(addresses.values().all(|address| draft.table(address).is_some()));
        for (a, b) in old.world().bodies().zip(new.world().bodies()) {
            assert!(a.position().distance(b.position()) < 1e-4, "{}", before.title());
        }
    }
}

#[test]
fn removing_a_thing_unties_ropes_and_takes_its_joints_and_their_actions() {
    let mut draft = draft(RIG);
    draft.remove([vec![("body", 0)]].into());
    let text = draft.text();
    assert!(
        ["load", "rod", "[[at]]"].iter().all(|word| !text.contains(word)) && text.starts_with("# A rig."),
        "{text}"
    );
    let run = scene(&text).start();
    assert_eq!((run.world().bodies().count(), run.world().ropes().count(), run.world().joints().count()), (1, 1, 1));
}

#[test]
fn a_rope_and_a_joint_follow_what_is_moved_and_comments_stay() {
    let mut draft = draft(RIG);
    draft.arrange(&[("body", 0)].into(), Motion::by(Vec2::new(-1.0, 0.5)));
    draft.rename(("body", 0), "crate");
    let expected =
        RIG.replace("= [0, -2]", "= [-1, -1.5]").replace("[0, -1.5]]", "[-1, -1]]").replace("\"load\"", "\"crate\"");
    assert_eq!(draft.text(), expected);
}

#[test]
fn a_copy_is_tied_to_copies_alone() {
    let mut draft = draft(RIG);
    let all: BTreeSet<_> = [("body", 0), ("body", 1), ("rope", 0)].into();
    for _ in 0..2 {
        assert_eq!(draft.paste(&draft.excerpt(&all)).unwrap().len(), 4, "the rod comes along");
    }
    assert_eq!(draft.paste(&draft.excerpt(&[("rope", 0)].into())).unwrap().len(), 1);
    let run = scene(&draft.text()).start();
    let Some(Thing::Joint(rod)) = run.thing("rod2") else { panic!("{}", draft.text()) };
    assert_eq!(run.world().joint(rod).unwrap().ties(), ["load2", "flag2"].map(|it| run.thing(it).unwrap().into()));
    assert_eq!(draft.text().matches("end = ").count(), 3);
    assert!(draft.paste("hello").is_err() && draft.paste("body = 3").is_err());
}
