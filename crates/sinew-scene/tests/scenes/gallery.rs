//! The scenes that are built in.

use sinew_scene::Scene;

#[test]
fn every_scene_of_the_gallery_has_a_title_and_no_warnings() {
    assert!(Scene::gallery().count() > 0);
    for name in Scene::gallery() {
        let scene = Scene::built_in(name).unwrap_or_else(|error| panic!("{error}"));
        assert_ne!(scene.title(), name);
        let warnings: Vec<_> = scene.warnings().iter().map(ToString::to_string).collect();
        assert!(warnings.is_empty(), "{}", warnings.join("\n"));
    }
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    let name = Scene::gallery().next().unwrap();
    assert_eq!(Scene::open(format!("{name}x")).unwrap_err().help().unwrap(), format!("did you mean `{name}`?"));
}
