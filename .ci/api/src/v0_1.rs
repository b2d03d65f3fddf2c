// Written by record.py. It never changes.

use sinew::Aabb as _;
fn f0(it: sinew::Aabb) { match it { sinew::Aabb { min: a0, max: a1 } => { let a0: sinew::Vec2 = a0; let a1: sinew::Vec2 = a1; let _ = sinew::Aabb { min: a0, max: a1 }; } } }
const _: sinew::Aabb = sinew::Aabb::EMPTY;
fn f1(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::Aabb { sinew::Aabb::around(a0) }
fn f2(a0: sinew::Aabb, a1: sinew::Aabb) -> sinew::Aabb { sinew::Aabb::union(a0, a1) }
fn f3(a0: sinew::Aabb, a1: f32) -> sinew::Aabb { sinew::Aabb::grown(a0, a1) }
fn f4(a0: sinew::Aabb, a1: sinew::Aabb) -> bool { sinew::Aabb::overlaps(a0, a1) }
fn f5(a0: sinew::Aabb, a1: sinew::Aabb) -> bool { sinew::Aabb::contains(a0, a1) }
fn f6(a0: sinew::Aabb) -> sinew::Vec2 { sinew::Aabb::centre(a0) }
fn f7(a0: sinew::Aabb) -> sinew::Vec2 { sinew::Aabb::size(a0) }
fn f8() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Aabb>() }

use sinew::Body as _;
fn f9<'a>(it: sinew::Body<'a>) { match it { sinew::Body { .. } => {  } } }
fn f10<'a>(a0: sinew::Body<'a>) -> sinew::BodyId { sinew::Body::id(a0) }
fn f11<'a>(a0: sinew::Body<'a>) -> sinew::BodyKind { sinew::Body::kind(a0) }
fn f12<'a>(a0: sinew::Body<'a>) -> sinew::Pose { sinew::Body::pose(a0) }
fn f13<'a>(a0: sinew::Body<'a>) -> sinew::Pose { sinew::Body::interpolated_pose(a0) }
fn f14<'a>(a0: sinew::Body<'a>) -> sinew::Vec2 { sinew::Body::position(a0) }
fn f15<'a>(a0: sinew::Body<'a>) -> f32 { sinew::Body::angle(a0) }
fn f16<'a>(a0: sinew::Body<'a>) -> sinew::Vec2 { sinew::Body::centre(a0) }
fn f17<'a>(a0: sinew::Body<'a>) -> sinew::Vec2 { sinew::Body::local_centre(a0) }
fn f18<'a>(a0: sinew::Body<'a>) -> sinew::Vec2 { sinew::Body::velocity(a0) }
fn f19<'a>(a0: sinew::Body<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Vec2 { sinew::Body::velocity_at(a0, a1) }
fn f20<'a>(a0: sinew::Body<'a>) -> f32 { sinew::Body::spin(a0) }
fn f21<'a>(a0: sinew::Body<'a>) -> f32 { sinew::Body::mass(a0) }
fn f22<'a>(a0: sinew::Body<'a>) -> f32 { sinew::Body::inertia(a0) }
fn f23<'a>(a0: sinew::Body<'a>) -> f32 { sinew::Body::linear_damping(a0) }
fn f24<'a>(a0: sinew::Body<'a>) -> f32 { sinew::Body::angular_damping(a0) }
fn f25<'a>(a0: sinew::Body<'a>) -> f32 { sinew::Body::gravity_scale(a0) }
fn f26<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::is_rotation_locked(a0) }
fn f27<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::is_bullet(a0) }
fn f28<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::can_sleep(a0) }
fn f29<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::is_asleep(a0) }
fn f30<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::is_enabled(a0) }
fn f31<'a>(a0: sinew::Body<'a>) -> u64 { sinew::Body::user_data(a0) }
fn f32<'a>(a0: sinew::Body<'a>) -> sinew::Aabb { sinew::Body::bounds(a0) }
fn f33<'a>(a0: sinew::Body<'a>) -> impl std::iter::Iterator<Item = sinew::Collider<'a>> { sinew::Body::colliders(a0) }
fn f34<'a>(a0: sinew::Body<'a>) -> impl std::iter::Iterator<Item = sinew::Joint<'a>> { sinew::Body::joints(a0) }
fn f35<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Body<'a>>() }
fn f36<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Body<'t>>() }

use sinew::BodyDef as _;
fn f37(it: sinew::BodyDef) { match it { sinew::BodyDef { .. } => {  } } }
fn f38(a0: sinew::BodyKind) -> sinew::BodyDef { sinew::BodyDef::new(a0) }
fn f39() -> sinew::BodyDef { sinew::BodyDef::dynamic() }
fn f40() -> sinew::BodyDef { sinew::BodyDef::kinematic() }
fn f41() -> sinew::BodyDef { sinew::BodyDef::fixed() }
fn f42(a0: sinew::BodyDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::BodyDef { sinew::BodyDef::at(a0, a1) }
fn f43(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::angle(a0, a1) }
fn f44(a0: sinew::BodyDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::BodyDef { sinew::BodyDef::velocity(a0, a1) }
fn f45(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::spin(a0, a1) }
fn f46(a0: sinew::BodyDef, a1: impl std::convert::Into<sinew::ColliderDef>) -> sinew::BodyDef { sinew::BodyDef::with(a0, a1) }
fn f47(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::mass(a0, a1) }
fn f48(a0: sinew::BodyDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::BodyDef { sinew::BodyDef::local_centre(a0, a1) }
fn f49(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::inertia(a0, a1) }
fn f50(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::linear_damping(a0, a1) }
fn f51(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::angular_damping(a0, a1) }
fn f52(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::gravity_scale(a0, a1) }
fn f53(a0: sinew::BodyDef, a1: bool) -> sinew::BodyDef { sinew::BodyDef::rotation_locked(a0, a1) }
fn f54(a0: sinew::BodyDef, a1: bool) -> sinew::BodyDef { sinew::BodyDef::bullet(a0, a1) }
fn f55(a0: sinew::BodyDef, a1: bool) -> sinew::BodyDef { sinew::BodyDef::can_sleep(a0, a1) }
fn f56(a0: sinew::BodyDef, a1: bool) -> sinew::BodyDef { sinew::BodyDef::enabled(a0, a1) }
fn f57(a0: sinew::BodyDef, a1: u64) -> sinew::BodyDef { sinew::BodyDef::user_data(a0, a1) }
fn f58() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::BodyDef>() }

use sinew::BodyId as _;
fn f59(it: sinew::BodyId) { match it { sinew::BodyId { .. } => {  } } }
fn f60() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::BodyId>() }
fn f61() { fn has<T: std::cmp::PartialEq<sinew::BodyId> + std::convert::From<sinew::BodyId>>() {} has::<sinew::Thing>() }

use sinew::BodyKind as _;
fn f62(it: sinew::BodyKind) { match it { sinew::BodyKind::Dynamic {  } => { let _ = sinew::BodyKind::Dynamic {  }; } sinew::BodyKind::Kinematic {  } => { let _ = sinew::BodyKind::Kinematic {  }; } sinew::BodyKind::Static {  } => { let _ = sinew::BodyKind::Static {  }; } _ => {} } }
fn f63() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::BodyKind>() }

use sinew::BodyMut as _;
fn f64<'a>(it: sinew::BodyMut<'a>) { match it { sinew::BodyMut { .. } => {  } } }
fn f65<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::set_velocity(a0, a1) }
fn f66<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::set_spin(a0, a1) }
fn f67<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Result<()> { sinew::BodyMut::teleport(a0, a1, a2) }
fn f68<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Result<()> { sinew::BodyMut::move_to(a0, a1, a2) }
fn f69<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::apply_force(a0, a1) }
fn f70<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::apply_force_at(a0, a1, a2) }
fn f71<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::apply_torque(a0, a1) }
fn f72<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::apply_impulse(a0, a1) }
fn f73<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::apply_impulse_at(a0, a1, a2) }
fn f74<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::apply_angular_impulse(a0, a1) }
fn f75<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::set_linear_damping(a0, a1) }
fn f76<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::set_angular_damping(a0, a1) }
fn f77<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::set_gravity_scale(a0, a1) }
fn f78<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::BodyMut::set_mass(a0, a1) }
fn f79<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: std::option::Option<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::set_local_centre(a0, a1) }
fn f80<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::BodyMut::set_inertia(a0, a1) }
fn f81<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: bool) { sinew::BodyMut::set_rotation_locked(a0, a1) }
fn f82<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: bool) { sinew::BodyMut::set_bullet(a0, a1) }
fn f83<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: bool) { sinew::BodyMut::set_can_sleep(a0, a1) }
fn f84<'s, 't>(a0: &'s mut sinew::BodyMut<'t>) { sinew::BodyMut::wake(a0) }
fn f85<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: sinew::BodyKind) { sinew::BodyMut::set_kind(a0, a1) }
fn f86<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: bool) { sinew::BodyMut::set_enabled(a0, a1) }
fn f87<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: u64) { sinew::BodyMut::set_user_data(a0, a1) }
fn f88<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::ColliderDef>) -> sinew::Result<sinew::ColliderId> { sinew::BodyMut::add_collider(a0, a1) }
fn f89<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::BodyMut<'a>>() }
fn f90<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::BodyMut<'t>>() }

use sinew::CharacterDef as _;
fn f91(it: sinew::CharacterDef) { match it { sinew::CharacterDef { .. } => {  } } }
fn f92() -> sinew::CharacterDef { sinew::CharacterDef::new() }
fn f93(a0: sinew::CharacterDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::CharacterDef { sinew::CharacterDef::up(a0, a1) }
fn f94(a0: sinew::CharacterDef, a1: f32) -> sinew::CharacterDef { sinew::CharacterDef::max_slope(a0, a1) }
fn f95(a0: sinew::CharacterDef, a1: f32) -> sinew::CharacterDef { sinew::CharacterDef::step_height(a0, a1) }
fn f96(a0: sinew::CharacterDef, a1: f32) -> sinew::CharacterDef { sinew::CharacterDef::push_force(a0, a1) }
fn f97(a0: sinew::CharacterDef, a1: f32) -> sinew::CharacterDef { sinew::CharacterDef::mass(a0, a1) }
fn f98(a0: sinew::CharacterDef, a1: bool) -> sinew::CharacterDef { sinew::CharacterDef::drop_through(a0, a1) }
fn f99() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::CharacterDef>() }

use sinew::Collider as _;
fn f100<'a>(it: sinew::Collider<'a>) { match it { sinew::Collider { .. } => {  } } }
fn f101<'a>(a0: sinew::Collider<'a>) -> sinew::ColliderId { sinew::Collider::id(a0) }
fn f102<'a>(a0: sinew::Collider<'a>) -> sinew::BodyId { sinew::Collider::body(a0) }
fn f103<'a>(a0: sinew::Collider<'a>) -> &'a sinew::Shape { sinew::Collider::shape(a0) }
fn f104<'a>(a0: sinew::Collider<'a>) -> f32 { sinew::Collider::density(a0) }
fn f105<'a>(a0: sinew::Collider<'a>) -> f32 { sinew::Collider::friction(a0) }
fn f106<'a>(a0: sinew::Collider<'a>) -> std::option::Option<f32> { sinew::Collider::sliding_friction(a0) }
fn f107<'a>(a0: sinew::Collider<'a>) -> f32 { sinew::Collider::restitution(a0) }
fn f108<'a>(a0: sinew::Collider<'a>) -> f32 { sinew::Collider::rolling_resistance(a0) }
fn f109<'a>(a0: sinew::Collider<'a>) -> f32 { sinew::Collider::surface_speed(a0) }
fn f110<'a>(a0: sinew::Collider<'a>) -> sinew::Filter { sinew::Collider::filter(a0) }
fn f111<'a>(a0: sinew::Collider<'a>) -> bool { sinew::Collider::is_sensor(a0) }
fn f112<'a>(a0: sinew::Collider<'a>) -> std::option::Option<sinew::Fluid> { sinew::Collider::fluid(a0) }
fn f113<'a>(a0: sinew::Collider<'a>) -> std::option::Option<sinew::Vec2> { sinew::Collider::one_way(a0) }
fn f114<'a>(a0: sinew::Collider<'a>) -> u64 { sinew::Collider::user_data(a0) }
fn f115<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Collider<'a>>() }
fn f116<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Collider<'t>>() }

use sinew::ColliderDef as _;
fn f117(it: sinew::ColliderDef) { match it { sinew::ColliderDef { .. } => {  } } }
fn f118(a0: sinew::Shape) -> sinew::ColliderDef { sinew::ColliderDef::new(a0) }
fn f119(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::density(a0, a1) }
fn f120(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::friction(a0, a1) }
fn f121(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::sliding_friction(a0, a1) }
fn f122(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::restitution(a0, a1) }
fn f123(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::rolling_resistance(a0, a1) }
fn f124(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::surface_speed(a0, a1) }
fn f125(a0: sinew::ColliderDef, a1: sinew::Filter) -> sinew::ColliderDef { sinew::ColliderDef::filter(a0, a1) }
fn f126(a0: sinew::ColliderDef, a1: bool) -> sinew::ColliderDef { sinew::ColliderDef::sensor(a0, a1) }
fn f127(a0: sinew::ColliderDef, a1: sinew::Fluid) -> sinew::ColliderDef { sinew::ColliderDef::fluid(a0, a1) }
fn f128(a0: sinew::ColliderDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::ColliderDef { sinew::ColliderDef::one_way(a0, a1) }
fn f129(a0: sinew::ColliderDef, a1: u64) -> sinew::ColliderDef { sinew::ColliderDef::user_data(a0, a1) }
fn f130() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::convert::From<sinew::Shape> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::ColliderDef>() }

use sinew::ColliderId as _;
fn f131(it: sinew::ColliderId) { match it { sinew::ColliderId { .. } => {  } } }
fn f132() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::ColliderId>() }

use sinew::ColliderMut as _;
fn f133<'a>(it: sinew::ColliderMut<'a>) { match it { sinew::ColliderMut { .. } => {  } } }
fn f134<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: f32) -> sinew::Result<()> { sinew::ColliderMut::set_friction(a0, a1) }
fn f135<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::ColliderMut::set_sliding_friction(a0, a1) }
fn f136<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: f32) -> sinew::Result<()> { sinew::ColliderMut::set_restitution(a0, a1) }
fn f137<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: f32) -> sinew::Result<()> { sinew::ColliderMut::set_rolling_resistance(a0, a1) }
fn f138<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: f32) -> sinew::Result<()> { sinew::ColliderMut::set_surface_speed(a0, a1) }
fn f139<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: f32) -> sinew::Result<()> { sinew::ColliderMut::set_density(a0, a1) }
fn f140<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: sinew::Fluid) -> sinew::Result<()> { sinew::ColliderMut::set_fluid(a0, a1) }
fn f141<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: sinew::Filter) { sinew::ColliderMut::set_filter(a0, a1) }
fn f142<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: u64) { sinew::ColliderMut::set_user_data(a0, a1) }
fn f143<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::ColliderMut<'a>>() }
fn f144<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::ColliderMut<'t>>() }

use sinew::Compound as _;
fn f145<'a>(it: sinew::Compound<'a>) { match it { sinew::Compound { .. } => {  } } }
fn f146<'a>(a0: sinew::Compound<'a>) -> sinew::CompoundId { sinew::Compound::id(a0) }
fn f147<'a>(a0: sinew::Compound<'a>) -> impl std::iter::Iterator<Item = sinew::Thing> + 'a { sinew::Compound::members(a0) }
fn f148<'a>(a0: sinew::Compound<'a>) -> impl std::iter::Iterator<Item = sinew::Body<'a>> { sinew::Compound::bodies(a0) }
fn f149<'a>(a0: sinew::Compound<'a>) -> sinew::Prefab { sinew::Compound::prefab(a0) }
fn f150<'a>(a0: sinew::Compound<'a>) -> u64 { sinew::Compound::user_data(a0) }
fn f151<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Compound<'a>>() }
fn f152<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Compound<'t>>() }

use sinew::CompoundDef as _;
fn f153(it: sinew::CompoundDef) { match it { sinew::CompoundDef { .. } => {  } } }
fn f154() -> sinew::CompoundDef { sinew::CompoundDef::new() }
fn f155(a0: sinew::CompoundDef, a1: impl std::convert::Into<sinew::Thing>) -> sinew::CompoundDef { sinew::CompoundDef::with(a0, a1) }
fn f156(a0: sinew::CompoundDef, a1: u64) -> sinew::CompoundDef { sinew::CompoundDef::user_data(a0, a1) }
fn f157() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::CompoundDef>() }

use sinew::CompoundId as _;
fn f158(it: sinew::CompoundId) { match it { sinew::CompoundId { .. } => {  } } }
fn f159() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::CompoundId>() }
fn f160() { fn has<T: std::cmp::PartialEq<sinew::CompoundId> + std::convert::From<sinew::CompoundId>>() {} has::<sinew::Thing>() }

use sinew::CompoundMut as _;
fn f161<'a>(it: sinew::CompoundMut<'a>) { match it { sinew::CompoundMut { .. } => {  } } }
fn f162<'s, 't>(a0: &'s mut sinew::CompoundMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Result<()> { sinew::CompoundMut::teleport(a0, a1, a2) }
fn f163<'s, 't>(a0: &'s mut sinew::CompoundMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CompoundMut::set_velocity(a0, a1) }
fn f164<'s, 't>(a0: &'s mut sinew::CompoundMut<'t>, a1: bool) { sinew::CompoundMut::set_enabled(a0, a1) }
fn f165<'s, 't>(a0: &'s mut sinew::CompoundMut<'t>, a1: u64) { sinew::CompoundMut::set_user_data(a0, a1) }
fn f166<'t>(a0: sinew::CompoundMut<'t>) { sinew::CompoundMut::dissolve(a0) }
fn f167<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::CompoundMut<'a>>() }
fn f168<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::CompoundMut<'t>>() }

use sinew::Constraint as _;
#[derive(Debug)] struct T169; impl sinew::Constraint for T169 { fn rows(self: &T169, ends: &sinew::Ends, rows: &mut sinew::Rows) { loop {} } }
#[derive(Debug)] struct T170; impl sinew::Constraint for T170 { fn rows(self: &T170, ends: &sinew::Ends, rows: &mut sinew::Rows) { loop {} } }
const _: &dyn sinew::Constraint = &T170;

use sinew::Contact as _;
fn f171<'a>(it: sinew::Contact<'a>) { match it { sinew::Contact { .. } => {  } } }
fn f172<'a>(a0: sinew::Contact<'a>) -> [sinew::Thing; 2] { sinew::Contact::things(a0) }
fn f173<'a>(a0: sinew::Contact<'a>) -> [std::option::Option<sinew::ColliderId>; 2] { sinew::Contact::colliders(a0) }
fn f174<'a>(a0: sinew::Contact<'a>) -> bool { sinew::Contact::is_sensor(a0) }
fn f175<'a>(a0: sinew::Contact<'a>) -> impl std::iter::Iterator<Item = sinew::ContactPoint> + 'a { sinew::Contact::points(a0) }
fn f176<'a>(a0: sinew::Contact<'a>) -> f32 { sinew::Contact::friction(a0) }
fn f177<'a>(a0: sinew::Contact<'a>) -> f32 { sinew::Contact::restitution(a0) }
fn f178<'a>(a0: sinew::Contact<'a>) -> f32 { sinew::Contact::surface_speed(a0) }
fn f179<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Contact<'a>>() }
fn f180<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Contact<'t>>() }

use sinew::ContactMut as _;
fn f181<'a>(it: sinew::ContactMut<'a>) { match it { sinew::ContactMut { .. } => {  } } }
fn f182<'s, 'a>(a0: &'s sinew::ContactMut<'a>) -> sinew::Contact<'a> { sinew::ContactMut::get(a0) }
fn f183<'s, 'a>(a0: &'s sinew::ContactMut<'a>) -> &'a sinew::World { sinew::ContactMut::world(a0) }
fn f184<'s, 'a>(a0: &'s mut sinew::ContactMut<'a>) { sinew::ContactMut::ignore(a0) }
fn f185<'s, 'a>(a0: &'s mut sinew::ContactMut<'a>, a1: f32) -> sinew::Result<()> { sinew::ContactMut::set_friction(a0, a1) }
fn f186<'s, 'a>(a0: &'s mut sinew::ContactMut<'a>, a1: f32) -> sinew::Result<()> { sinew::ContactMut::set_restitution(a0, a1) }
fn f187<'s, 'a>(a0: &'s mut sinew::ContactMut<'a>, a1: f32) -> sinew::Result<()> { sinew::ContactMut::set_surface_speed(a0, a1) }
fn f188<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::ContactMut<'a>>() }
fn f189<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::ContactMut<'t>>() }

use sinew::ContactPoint as _;
fn f190(it: sinew::ContactPoint) { match it { sinew::ContactPoint { point: a0, normal: a1, separation: a2, impulse: a3, friction_impulse: a4, .. } => { let a0: sinew::Vec2 = a0; let a1: sinew::Vec2 = a1; let a2: f32 = a2; let a3: f32 = a3; let a4: f32 = a4; } } }
fn f191() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::ContactPoint>() }

use sinew::Crawler as _;
fn f192<'a>(it: sinew::Crawler<'a>) { match it { sinew::Crawler { .. } => {  } } }
fn f193<'a>(a0: sinew::Crawler<'a>) -> sinew::CrawlerId { sinew::Crawler::id(a0) }
fn f194<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::radius(a0) }
fn f195<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::mass(a0) }
fn f196<'a>(a0: sinew::Crawler<'a>) -> sinew::Vec2 { sinew::Crawler::position(a0) }
fn f197<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::angle(a0) }
fn f198<'a>(a0: sinew::Crawler<'a>) -> sinew::Pose { sinew::Crawler::pose(a0) }
fn f199<'a>(a0: sinew::Crawler<'a>) -> sinew::Pose { sinew::Crawler::interpolated_pose(a0) }
fn f200<'a>(a0: sinew::Crawler<'a>) -> sinew::Vec2 { sinew::Crawler::velocity(a0) }
fn f201<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::speed(a0) }
fn f202<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::facing(a0) }
fn f203<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::distance(a0) }
fn f204<'a>(a0: sinew::Crawler<'a>) -> bool { sinew::Crawler::is_attached(a0) }
fn f205<'a>(a0: sinew::Crawler<'a>) -> std::option::Option<sinew::Thing> { sinew::Crawler::ground(a0) }
fn f206<'a>(a0: sinew::Crawler<'a>) -> std::option::Option<sinew::Vec2> { sinew::Crawler::normal(a0) }
fn f207<'a>(a0: sinew::Crawler<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Foothold> + 'a { sinew::Crawler::footholds(a0) }
fn f208<'a>(a0: sinew::Crawler<'a>) -> std::option::Option<sinew::RopeId> { sinew::Crawler::silk(a0) }
fn f209<'a>(a0: sinew::Crawler<'a>) -> impl std::iter::Iterator<Item = sinew::Joint<'a>> { sinew::Crawler::joints(a0) }
fn f210<'a>(a0: sinew::Crawler<'a>) -> std::option::Option<f32> { sinew::Crawler::walk(a0) }
fn f211<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::reel(a0) }
fn f212<'a>(a0: sinew::Crawler<'a>) -> std::option::Option<f32> { sinew::Crawler::acceleration(a0) }
fn f213<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::grip(a0) }
fn f214<'a>(a0: sinew::Crawler<'a>) -> sinew::Filter { sinew::Crawler::filter(a0) }
fn f215<'a>(a0: sinew::Crawler<'a>) -> bool { sinew::Crawler::is_asleep(a0) }
fn f216<'a>(a0: sinew::Crawler<'a>) -> sinew::Aabb { sinew::Crawler::bounds(a0) }
fn f217<'a>(a0: sinew::Crawler<'a>) -> u64 { sinew::Crawler::user_data(a0) }
fn f218<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Crawler<'a>>() }
fn f219<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Crawler<'t>>() }

use sinew::CrawlerDef as _;
fn f220(it: sinew::CrawlerDef) { match it { sinew::CrawlerDef { .. } => {  } } }
fn f221(a0: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::new(a0) }
fn f222(a0: sinew::CrawlerDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::CrawlerDef { sinew::CrawlerDef::at(a0, a1) }
fn f223(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::mass(a0, a1) }
fn f224(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::walk(a0, a1) }
fn f225(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::acceleration(a0, a1) }
fn f226(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::grip(a0, a1) }
fn f227(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::grace(a0, a1) }
fn f228(a0: sinew::CrawlerDef, a1: u32) -> sinew::CrawlerDef { sinew::CrawlerDef::slippery(a0, a1) }
fn f229(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::max_slope(a0, a1) }
fn f230(a0: sinew::CrawlerDef, a1: u32) -> sinew::CrawlerDef { sinew::CrawlerDef::legs(a0, a1) }
fn f231(a0: sinew::CrawlerDef, a1: sinew::Filter) -> sinew::CrawlerDef { sinew::CrawlerDef::filter(a0, a1) }
fn f232(a0: sinew::CrawlerDef, a1: u64) -> sinew::CrawlerDef { sinew::CrawlerDef::user_data(a0, a1) }
fn f233() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::CrawlerDef>() }

use sinew::CrawlerId as _;
fn f234(it: sinew::CrawlerId) { match it { sinew::CrawlerId { .. } => {  } } }
fn f235() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::CrawlerId>() }
fn f236() { fn has<T: std::cmp::PartialEq<sinew::CrawlerId> + std::convert::From<sinew::CrawlerId>>() {} has::<sinew::Thing>() }

use sinew::CrawlerMut as _;
fn f237<'a>(it: sinew::CrawlerMut<'a>) { match it { sinew::CrawlerMut { .. } => {  } } }
fn f238<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: f32) -> sinew::Result<()> { sinew::CrawlerMut::set_walk(a0, a1) }
fn f239<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CrawlerMut::steer(a0, a1) }
fn f240<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: f32) -> sinew::Result<()> { sinew::CrawlerMut::set_reel(a0, a1) }
fn f241<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::CrawlerMut::set_acceleration(a0, a1) }
fn f242<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: f32) -> sinew::Result<()> { sinew::CrawlerMut::set_grip(a0, a1) }
fn f243<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CrawlerMut::jump(a0, a1) }
fn f244<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>) { sinew::CrawlerMut::let_go(a0) }
fn f245<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CrawlerMut::teleport(a0, a1) }
fn f246<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CrawlerMut::apply_force(a0, a1) }
fn f247<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CrawlerMut::apply_impulse(a0, a1) }
fn f248<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: sinew::Filter) { sinew::CrawlerMut::set_filter(a0, a1) }
fn f249<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>) { sinew::CrawlerMut::wake(a0) }
fn f250<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: u64) { sinew::CrawlerMut::set_user_data(a0, a1) }
fn f251<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::CrawlerMut<'a>>() }
fn f252<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::CrawlerMut<'t>>() }

use sinew::Curve as _;
fn f253(it: sinew::Curve) { match it { sinew::Curve { start: a0, control: a1, end: a2 } => { let a0: sinew::Vec2 = a0; let a1: sinew::Vec2 = a1; let a2: sinew::Vec2 = a2; let _ = sinew::Curve { start: a0, control: a1, end: a2 }; } } }
fn f254(a0: sinew::Curve, a1: f32) -> sinew::Vec2 { sinew::Curve::point_at(a0, a1) }
fn f255() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Curve>() }

use sinew::Ends as _;
fn f256(it: sinew::Ends) { match it { sinew::Ends { .. } => {  } } }
fn f257<'s>(a0: &'s sinew::Ends) -> sinew::Vec2 { sinew::Ends::a(a0) }
fn f258<'s>(a0: &'s sinew::Ends) -> sinew::Vec2 { sinew::Ends::b(a0) }
fn f259<'s>(a0: &'s sinew::Ends) -> sinew::Vec2 { sinew::Ends::offset(a0) }
fn f260<'s>(a0: &'s sinew::Ends) -> f32 { sinew::Ends::turn_a(a0) }
fn f261<'s>(a0: &'s sinew::Ends) -> f32 { sinew::Ends::turn_b(a0) }
fn f262() { fn has<T: std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Ends>() }

use sinew::Error as _;
fn f263(it: sinew::Error) { match it { sinew::Error::Invalid { field: a0, value: a1, expected: a2, .. } => { let a0: &'static str = a0; let a1: std::string::String = a1; let a2: std::string::String = a2; } sinew::Error::Gone { what: a0, .. } => { let a0: &'static str = a0; } sinew::Error::Unreadable { reason: a0, .. } => { let a0: std::string::String = a0; } sinew::Error::Inconsistent { rule: a0, .. } => { let a0: &'static str = a0; } _ => {} } }
fn f264() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Error>() }

use sinew::Event as _;
fn f265(it: sinew::Event) { match it { sinew::Event::Begin { a: a0, b: a1, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Thing = a1; } sinew::Event::Ongoing { a: a0, b: a1, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Thing = a1; } sinew::Event::End { a: a0, b: a1, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Thing = a1; } sinew::Event::Hit { a: a0, b: a1, point: a2, normal: a3, speed: a4, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Thing = a1; let a2: sinew::Vec2 = a2; let a3: sinew::Vec2 = a3; let a4: f32 = a4; } sinew::Event::Break { thing: a0, .. } => { let a0: sinew::Thing = a0; } sinew::Event::Cut { thing: a0, .. } => { let a0: sinew::Thing = a0; } sinew::Event::Sleep { thing: a0, .. } => { let a0: sinew::Thing = a0; } sinew::Event::Wake { thing: a0, .. } => { let a0: sinew::Thing = a0; } sinew::Event::Attach { crawler: a0, ground: a1, .. } => { let a0: sinew::CrawlerId = a0; let a1: sinew::Thing = a1; } sinew::Event::Detach { crawler: a0, .. } => { let a0: sinew::CrawlerId = a0; } sinew::Event::Wild { thing: a0, .. } => { let a0: sinew::Thing = a0; } _ => {} } }
fn f266() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Event>() }

use sinew::Explosion as _;
fn f267(it: sinew::Explosion) { match it { sinew::Explosion { .. } => {  } } }
fn f268(a0: impl std::convert::Into<sinew::Vec2>, a1: f32, a2: f32) -> sinew::Explosion { sinew::Explosion::new(a0, a1, a2) }
fn f269(a0: sinew::Explosion, a1: sinew::Filter) -> sinew::Explosion { sinew::Explosion::filter(a0, a1) }
fn f270() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Explosion>() }

use sinew::Filter as _;
fn f271(it: sinew::Filter) { match it { sinew::Filter { layers: a0, mask: a1, group: a2, .. } => { let a0: u32 = a0; let a1: u32 = a1; let a2: i32 = a2; } } }
const fn f272(a0: u32, a1: u32) -> sinew::Filter { sinew::Filter::new(a0, a1) }
const fn f273(a0: sinew::Filter, a1: i32) -> sinew::Filter { sinew::Filter::group(a0, a1) }
fn f274(a0: sinew::Filter, a1: sinew::Filter) -> bool { sinew::Filter::allows(a0, a1) }
fn f275() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Filter>() }

use sinew::Fluid as _;
fn f276(it: sinew::Fluid) { match it { sinew::Fluid { density: a0, drag: a1, flow: a2, .. } => { let a0: f32 = a0; let a1: f32 = a1; let a2: sinew::Vec2 = a2; } } }
const fn f277(a0: f32, a1: f32) -> sinew::Fluid { sinew::Fluid::new(a0, a1) }
fn f278(a0: sinew::Fluid, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Fluid { sinew::Fluid::flow(a0, a1) }
fn f279() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Fluid>() }

use sinew::Foothold as _;
fn f280(it: sinew::Foothold) { match it { sinew::Foothold { point: a0, normal: a1, planted: a2, .. } => { let a0: sinew::Vec2 = a0; let a1: sinew::Vec2 = a1; let a2: bool = a2; } } }
fn f281() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Foothold>() }

use sinew::Gradient as _;
fn f282(it: sinew::Gradient) { match it { sinew::Gradient { .. } => {  } } }
fn f283(a0: impl std::convert::Into<sinew::Vec2>, a1: f32, a2: impl std::convert::Into<sinew::Vec2>, a3: f32) -> sinew::Gradient { sinew::Gradient::new(a0, a1, a2, a3) }
fn f284() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::ops::Neg + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Gradient>() }

use sinew::Hit as _;
fn f285(it: sinew::Hit) { match it { sinew::Hit { thing: a0, collider: a1, point: a2, normal: a3, distance: a4, .. } => { let a0: sinew::Thing = a0; let a1: std::option::Option<sinew::ColliderId> = a1; let a2: sinew::Vec2 = a2; let a3: sinew::Vec2 = a3; let a4: f32 = a4; } } }
fn f286() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Hit>() }

use sinew::Hooked as _;
fn f287<'a, H>(it: sinew::Hooked<'a, H>) { match it { sinew::Hooked { .. } => {  } } }
fn f288<'s, 't, H: std::ops::FnMut(&mut sinew::ContactMut<'_>)>(a0: &'s mut sinew::Hooked<'t, H>) { sinew::Hooked::step(a0) }
fn f289<'s, 't, H: std::ops::FnMut(&mut sinew::ContactMut<'_>)>(a0: &'s mut sinew::Hooked<'t, H>, a1: f32) -> u32 { sinew::Hooked::advance(a0, a1) }
fn f290<'s, 't, H: std::ops::FnMut(&mut sinew::ContactMut<'_>), E>(a0: &'s mut sinew::Hooked<'t, H>, a1: f32, a2: impl std::ops::FnMut(&mut sinew::World) -> sinew::Result<(), E>) -> sinew::Result<u32, E> { sinew::Hooked::advance_with(a0, a1, a2) }
fn f291<'a, H>() where H: std::marker::Send { fn has<T: std::marker::Send>() {} has::<sinew::Hooked<'a, H>>() }
fn f292<'a, H>() where H: std::marker::Sync { fn has<T: std::marker::Sync>() {} has::<sinew::Hooked<'a, H>>() }
fn f293<'a, H>() where H: std::marker::Unpin { fn has<T: std::marker::Unpin>() {} has::<sinew::Hooked<'a, H>>() }
fn f294<'t, H>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Hooked<'t, H>>() }

use sinew::Joint as _;
fn f295<'a>(it: sinew::Joint<'a>) { match it { sinew::Joint { .. } => {  } } }
fn f296<'a>(a0: sinew::Joint<'a>) -> sinew::JointId { sinew::Joint::id(a0) }
fn f297<'a>(a0: sinew::Joint<'a>) -> sinew::JointKind { sinew::Joint::kind(a0) }
fn f298<'a>(a0: sinew::Joint<'a>) -> std::option::Option<[f32; 2]> { sinew::Joint::limit(a0) }
fn f299<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Motor> { sinew::Joint::motor(a0) }
fn f300<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Spring> { sinew::Joint::spring(a0) }
fn f301<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Spring> { sinew::Joint::softness(a0) }
fn f302<'a>(a0: sinew::Joint<'a>) -> f32 { sinew::Joint::strength(a0) }
fn f303<'a>(a0: sinew::Joint<'a>) -> f32 { sinew::Joint::torque_strength(a0) }
fn f304<'a>(a0: sinew::Joint<'a>) -> std::option::Option<f32> { sinew::Joint::length(a0) }
fn f305<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Vec2> { sinew::Joint::target(a0) }
fn f306<'a>(a0: sinew::Joint<'a>) -> std::option::Option<f32> { sinew::Joint::target_angle(a0) }
fn f307<'a>(a0: sinew::Joint<'a>) -> [sinew::Tie; 2] { sinew::Joint::ties(a0) }
fn f308<'a>(a0: sinew::Joint<'a>) -> [sinew::Vec2; 2] { sinew::Joint::anchors(a0) }
fn f309<'a>(a0: sinew::Joint<'a>) -> std::option::Option<[sinew::Vec2; 2]> { sinew::Joint::pulleys(a0) }
fn f310<'a>(a0: sinew::Joint<'a>) -> f32 { sinew::Joint::coordinate(a0) }
fn f311<'a>(a0: sinew::Joint<'a>) -> sinew::Vec2 { sinew::Joint::force(a0) }
fn f312<'a>(a0: sinew::Joint<'a>) -> f32 { sinew::Joint::torque(a0) }
fn f313<'a>(a0: sinew::Joint<'a>) -> u64 { sinew::Joint::user_data(a0) }
fn f314<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Joint<'a>>() }
fn f315<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Joint<'t>>() }

use sinew::JointDef as _;
fn f316(it: sinew::JointDef) { match it { sinew::JointDef { .. } => {  } } }
fn f317(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::pivot(a0, a1, a2) }
fn f318(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>, a3: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::distance(a0, a1, a2, a3) }
fn f319(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>, a3: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::slider(a0, a1, a2, a3) }
fn f320(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>, a3: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::wheel(a0, a1, a2, a3) }
fn f321(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::weld(a0, a1, a2) }
fn f322(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: f32) -> sinew::JointDef { sinew::JointDef::gear(a0, a1, a2) }
fn f323(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: f32, a3: f32) -> sinew::JointDef { sinew::JointDef::servo(a0, a1, a2, a3) }
fn f324(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: [impl std::convert::Into<sinew::Vec2>; 4], a3: f32) -> sinew::JointDef { sinew::JointDef::pulley(a0, a1, a2, a3) }
fn f325(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::JointDef { sinew::JointDef::drag(a0, a1, a2) }
fn f326(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>, a3: impl std::convert::Into<sinew::Vec2>, a4: impl sinew::Constraint + 'static) -> sinew::JointDef { sinew::JointDef::custom(a0, a1, a2, a3, a4) }
fn f327(a0: sinew::JointDef, a1: f32, a2: f32) -> sinew::JointDef { sinew::JointDef::limit(a0, a1, a2) }
fn f328(a0: sinew::JointDef, a1: sinew::Motor) -> sinew::JointDef { sinew::JointDef::motor(a0, a1) }
fn f329(a0: sinew::JointDef, a1: sinew::Spring) -> sinew::JointDef { sinew::JointDef::spring(a0, a1) }
fn f330(a0: sinew::JointDef, a1: sinew::Spring) -> sinew::JointDef { sinew::JointDef::softness(a0, a1) }
fn f331(a0: sinew::JointDef, a1: f32) -> sinew::JointDef { sinew::JointDef::strength(a0, a1) }
fn f332(a0: sinew::JointDef, a1: f32) -> sinew::JointDef { sinew::JointDef::torque_strength(a0, a1) }
fn f333(a0: sinew::JointDef, a1: bool) -> sinew::JointDef { sinew::JointDef::exact(a0, a1) }
fn f334(a0: sinew::JointDef, a1: bool) -> sinew::JointDef { sinew::JointDef::collide(a0, a1) }
fn f335(a0: sinew::JointDef, a1: u64) -> sinew::JointDef { sinew::JointDef::user_data(a0, a1) }
fn f336() { fn has<T: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::JointDef>() }

use sinew::JointId as _;
fn f337(it: sinew::JointId) { match it { sinew::JointId { .. } => {  } } }
fn f338() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::JointId>() }
fn f339() { fn has<T: std::cmp::PartialEq<sinew::JointId> + std::convert::From<sinew::JointId>>() {} has::<sinew::Thing>() }

use sinew::JointKind as _;
fn f340(it: sinew::JointKind) { match it { sinew::JointKind::Pivot {  } => { let _ = sinew::JointKind::Pivot {  }; } sinew::JointKind::Distance {  } => { let _ = sinew::JointKind::Distance {  }; } sinew::JointKind::Slider {  } => { let _ = sinew::JointKind::Slider {  }; } sinew::JointKind::Wheel {  } => { let _ = sinew::JointKind::Wheel {  }; } sinew::JointKind::Weld {  } => { let _ = sinew::JointKind::Weld {  }; } sinew::JointKind::Gear {  } => { let _ = sinew::JointKind::Gear {  }; } sinew::JointKind::Servo {  } => { let _ = sinew::JointKind::Servo {  }; } sinew::JointKind::Pulley {  } => { let _ = sinew::JointKind::Pulley {  }; } sinew::JointKind::Drag {  } => { let _ = sinew::JointKind::Drag {  }; } sinew::JointKind::Custom {  } => { let _ = sinew::JointKind::Custom {  }; } _ => {} } }
fn f341() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::JointKind>() }

use sinew::JointMut as _;
fn f342<'a>(it: sinew::JointMut<'a>) { match it { sinew::JointMut { .. } => {  } } }
fn f343<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: std::option::Option<[f32; 2]>) -> sinew::Result<()> { sinew::JointMut::set_limit(a0, a1) }
fn f344<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: std::option::Option<sinew::Motor>) -> sinew::Result<()> { sinew::JointMut::set_motor(a0, a1) }
fn f345<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: std::option::Option<sinew::Spring>) -> sinew::Result<()> { sinew::JointMut::set_spring(a0, a1) }
fn f346<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: std::option::Option<sinew::Spring>) -> sinew::Result<()> { sinew::JointMut::set_softness(a0, a1) }
fn f347<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_strength(a0, a1) }
fn f348<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_torque_strength(a0, a1) }
fn f349<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_length(a0, a1) }
fn f350<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::JointMut::set_target(a0, a1) }
fn f351<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_target_angle(a0, a1) }
fn f352<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: u64) { sinew::JointMut::set_user_data(a0, a1) }
fn f353<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::JointMut<'a>>() }
fn f354<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::JointMut<'t>>() }

use sinew::Mesh as _;
fn f355(it: sinew::Mesh) { match it { sinew::Mesh { vertices: a0, triangles: a1, .. } => { let a0: std::vec::Vec<sinew::Vertex> = a0; let a1: std::vec::Vec<[u32; 3]> = a1; } } }
fn f356() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Mesh>() }

use sinew::Motor as _;
fn f357(it: sinew::Motor) { match it { sinew::Motor { speed: a0, max: a1, .. } => { let a0: f32 = a0; let a1: f32 = a1; } } }
const fn f358(a0: f32, a1: f32) -> sinew::Motor { sinew::Motor::new(a0, a1) }
fn f359() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Motor>() }

use sinew::Movement as _;
fn f360(it: sinew::Movement) { match it { sinew::Movement { velocity: a0, ground: a1, wall: a2, ceiling: a3, .. } => { let a0: sinew::Vec2 = a0; let a1: std::option::Option<sinew::Hit> = a1; let a2: std::option::Option<sinew::Hit> = a2; let a3: std::option::Option<sinew::Hit> = a3; } } }
fn f361() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Movement>() }

use sinew::Outline as _;
fn f362(it: sinew::Outline) { match it { sinew::Outline { .. } => {  } } }
fn f363(a0: f32) -> sinew::Outline { sinew::Outline::circle(a0) }
fn f364(a0: f32, a1: f32) -> sinew::Outline { sinew::Outline::rectangle(a0, a1) }
fn f365(a0: u32, a1: f32) -> sinew::Outline { sinew::Outline::regular(a0, a1) }
fn f366(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::Outline { sinew::Outline::polygon(a0) }
fn f367(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::Outline { sinew::Outline::curve(a0) }
fn f368() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Outline>() }

use sinew::Part as _;
fn f369(it: sinew::Part) { match it { sinew::Part { thing: a0, collider: a1, .. } => { let a0: sinew::Thing = a0; let a1: std::option::Option<sinew::ColliderId> = a1; } } }
fn f370() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Part>() }

use sinew::Pose as _;
fn f371(it: sinew::Pose) { match it { sinew::Pose { position: a0, rotation: a1 } => { let a0: sinew::Vec2 = a0; let a1: sinew::Rotation = a1; let _ = sinew::Pose { position: a0, rotation: a1 }; } } }
const _: sinew::Pose = sinew::Pose::IDENTITY;
fn f372(a0: impl std::convert::Into<sinew::Vec2>, a1: f32) -> sinew::Pose { sinew::Pose::new(a0, a1) }
fn f373(a0: sinew::Pose) -> f32 { sinew::Pose::angle(a0) }
fn f374(a0: sinew::Pose, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Vec2 { sinew::Pose::to_world(a0, a1) }
fn f375(a0: sinew::Pose, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Vec2 { sinew::Pose::to_local(a0, a1) }
fn f376() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Pose>() }

use sinew::Prefab as _;
fn f377(it: sinew::Prefab) { match it { sinew::Prefab { .. } => {  } } }
fn f378() { fn has<T: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Prefab>() }

use sinew::Profile as _;
fn f379(it: sinew::Profile) { match it { sinew::Profile { awake_bodies: a0, pairs: a1, constraints: a2, islands: a3, .. } => { let a0: usize = a0; let a1: usize = a1; let a2: usize = a2; let a3: usize = a3; } } }
fn f380<'s>(a0: &'s sinew::Profile) -> impl std::iter::Iterator<Item = (&'static str, std::time::Duration)> + use<> { sinew::Profile::phases(a0) }
fn f381<'s>(a0: &'s sinew::Profile) -> std::time::Duration { sinew::Profile::total(a0) }
fn f382() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Profile>() }

use sinew::Query as _;
fn f383<'a>(it: sinew::Query<'a>) { match it { sinew::Query { .. } => {  } } }
fn f384<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Thing>, a2: impl std::convert::Into<sinew::Thing>) -> sinew::Result<std::option::Option<sinew::Separation>> { sinew::Query::distance(a0, a1, a2) }
fn f385<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<std::vec::Vec<sinew::Part>> { sinew::Query::point(a0, a1) }
fn f386<'s, 't>(a0: &'s sinew::Query<'t>, a1: &sinew::Shape, a2: sinew::Pose) -> sinew::Result<std::vec::Vec<sinew::Part>> { sinew::Query::overlap(a0, a1, a2) }
fn f387<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Result<std::option::Option<sinew::Hit>> { sinew::Query::nearest(a0, a1, a2) }
fn f388<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<std::option::Option<sinew::Hit>> { sinew::Query::ray(a0, a1, a2) }
fn f389<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<std::vec::Vec<sinew::Hit>> { sinew::Query::ray_all(a0, a1, a2) }
fn f390<'s, 't>(a0: &'s sinew::Query<'t>, a1: &sinew::Shape, a2: sinew::Pose, a3: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<std::option::Option<sinew::Hit>> { sinew::Query::cast(a0, a1, a2, a3) }
fn f391<'a>(a0: sinew::Query<'a>, a1: u32) -> sinew::Query<'a> { sinew::Query::layers(a0, a1) }
fn f392<'a>(a0: sinew::Query<'a>, a1: sinew::Filter) -> sinew::Query<'a> { sinew::Query::filter(a0, a1) }
fn f393<'a>(a0: sinew::Query<'a>, a1: bool) -> sinew::Query<'a> { sinew::Query::sensors(a0, a1) }
fn f394<'a>(a0: sinew::Query<'a>, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Query<'a> { sinew::Query::ignore(a0, a1) }
fn f395<'a>(a0: sinew::Query<'a>, a1: &'a dyn std::ops::Fn(sinew::Part) -> bool) -> sinew::Query<'a> { sinew::Query::only(a0, a1) }
fn f396<'a>() { fn has<T: std::clone::Clone + std::marker::Unpin>() {} has::<sinew::Query<'a>>() }
fn f397<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Query<'t>>() }

use sinew::Result as _;
fn f398<T, E>(it: sinew::Result<T, E>) -> std::result::Result<T, E> { it }

use sinew::Rope as _;
fn f399<'a>(it: sinew::Rope<'a>) { match it { sinew::Rope { .. } => {  } } }
fn f400<'a>(a0: sinew::Rope<'a>) -> sinew::RopeId { sinew::Rope::id(a0) }
fn f401<'a>(a0: sinew::Rope<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::RopePiece<'a>> + std::iter::DoubleEndedIterator { sinew::Rope::pieces(a0) }
fn f402<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::length(a0) }
fn f403<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::radius(a0) }
fn f404<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::mass(a0) }
fn f405<'a>(a0: sinew::Rope<'a>, a1: f32) -> sinew::Vec2 { sinew::Rope::position_at(a0, a1) }
fn f406<'a>(a0: sinew::Rope<'a>, a1: f32) -> sinew::Vec2 { sinew::Rope::velocity_at(a0, a1) }
fn f407<'a>(a0: sinew::Rope<'a>, a1: f32) -> f32 { sinew::Rope::tension_at(a0, a1) }
fn f408<'a>(a0: sinew::Rope<'a>) -> [f32; 2] { sinew::Rope::tension(a0) }
fn f409<'a>(a0: sinew::Rope<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> f32 { sinew::Rope::nearest(a0, a1) }
fn f410<'a>(a0: sinew::Rope<'a>) -> impl std::iter::Iterator<Item = sinew::Joint<'a>> { sinew::Rope::joints(a0) }
fn f411<'a>(a0: sinew::Rope<'a>) -> [std::option::Option<sinew::JointId>; 2] { sinew::Rope::ties(a0) }
fn f412<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::strength(a0) }
fn f413<'a>(a0: sinew::Rope<'a>) -> bool { sinew::Rope::is_winding(a0) }
fn f414<'a>(a0: sinew::Rope<'a>) -> bool { sinew::Rope::is_asleep(a0) }
fn f415<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::friction(a0) }
fn f416<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::linear_damping(a0) }
fn f417<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::gravity_scale(a0) }
fn f418<'a>(a0: sinew::Rope<'a>) -> sinew::Filter { sinew::Rope::filter(a0) }
fn f419<'a>(a0: sinew::Rope<'a>) -> sinew::Aabb { sinew::Rope::bounds(a0) }
fn f420<'a>(a0: sinew::Rope<'a>) -> u64 { sinew::Rope::user_data(a0) }
fn f421<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Rope<'a>>() }
fn f422<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Rope<'t>>() }

use sinew::RopeDef as _;
fn f423(it: sinew::RopeDef) { match it { sinew::RopeDef { .. } => {  } } }
fn f424(a0: impl std::convert::Into<sinew::Vec2>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::RopeDef { sinew::RopeDef::between(a0, a1) }
fn f425(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::RopeDef { sinew::RopeDef::along(a0) }
fn f426(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::length(a0, a1) }
fn f427(a0: sinew::RopeDef, a1: u32) -> sinew::RopeDef { sinew::RopeDef::links(a0, a1) }
fn f428(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::radius(a0, a1) }
fn f429(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::mass(a0, a1) }
fn f430(a0: sinew::RopeDef, a1: impl std::convert::Into<sinew::Tie>) -> sinew::RopeDef { sinew::RopeDef::start(a0, a1) }
fn f431(a0: sinew::RopeDef, a1: impl std::convert::Into<sinew::Tie>) -> sinew::RopeDef { sinew::RopeDef::end(a0, a1) }
fn f432(a0: sinew::RopeDef, a1: f32, a2: f32) -> sinew::RopeDef { sinew::RopeDef::elastic(a0, a1, a2) }
fn f433(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::bending(a0, a1) }
fn f434(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::strength(a0, a1) }
fn f435(a0: sinew::RopeDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::RopeDef { sinew::RopeDef::velocity(a0, a1) }
fn f436(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::friction(a0, a1) }
fn f437(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::linear_damping(a0, a1) }
fn f438(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::gravity_scale(a0, a1) }
fn f439(a0: sinew::RopeDef, a1: sinew::Filter) -> sinew::RopeDef { sinew::RopeDef::filter(a0, a1) }
fn f440(a0: sinew::RopeDef, a1: bool) -> sinew::RopeDef { sinew::RopeDef::collide_ropes(a0, a1) }
fn f441(a0: sinew::RopeDef, a1: bool) -> sinew::RopeDef { sinew::RopeDef::collide_self(a0, a1) }
fn f442(a0: sinew::RopeDef, a1: bool) -> sinew::RopeDef { sinew::RopeDef::collide_tied(a0, a1) }
fn f443(a0: sinew::RopeDef, a1: bool) -> sinew::RopeDef { sinew::RopeDef::can_sleep(a0, a1) }
fn f444(a0: sinew::RopeDef, a1: u64) -> sinew::RopeDef { sinew::RopeDef::user_data(a0, a1) }
fn f445() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::RopeDef>() }

use sinew::RopeId as _;
fn f446(it: sinew::RopeId) { match it { sinew::RopeId { .. } => {  } } }
fn f447() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::RopeId>() }
fn f448() { fn has<T: std::cmp::PartialEq<sinew::RopeId> + std::convert::From<sinew::RopeId>>() {} has::<sinew::Thing>() }

use sinew::RopeMut as _;
fn f449<'a>(it: sinew::RopeMut<'a>) { match it { sinew::RopeMut { .. } => {  } } }
fn f450<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: f32, a2: f32) -> sinew::Result<()> { sinew::RopeMut::wind(a0, a1, a2) }
fn f451<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: f32) -> sinew::Result<bool> { sinew::RopeMut::cut(a0, a1) }
fn f452<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopeMut::apply_force(a0, a1) }
fn f453<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopeMut::apply_force_at(a0, a1, a2) }
fn f454<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopeMut::apply_impulse(a0, a1) }
fn f455<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopeMut::apply_impulse_at(a0, a1, a2) }
fn f456<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopeMut::translate(a0, a1) }
fn f457<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_strength(a0, a1) }
fn f458<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_friction(a0, a1) }
fn f459<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_linear_damping(a0, a1) }
fn f460<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_gravity_scale(a0, a1) }
fn f461<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: sinew::Filter) { sinew::RopeMut::set_filter(a0, a1) }
fn f462<'s, 't>(a0: &'s mut sinew::RopeMut<'t>) { sinew::RopeMut::wake(a0) }
fn f463<'s, 't>(a0: &'s mut sinew::RopeMut<'t>, a1: u64) { sinew::RopeMut::set_user_data(a0, a1) }
fn f464<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::RopeMut<'a>>() }
fn f465<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::RopeMut<'t>>() }

use sinew::RopePiece as _;
fn f466<'a>(it: sinew::RopePiece<'a>) { match it { sinew::RopePiece { .. } => {  } } }
fn f467<'a>(a0: sinew::RopePiece<'a>) -> impl std::iter::Iterator<Item = sinew::Curve> + std::clone::Clone + 'a { sinew::RopePiece::curves(a0) }
fn f468<'a>(a0: sinew::RopePiece<'a>, a1: f32, a2: f32) -> sinew::Mesh { sinew::RopePiece::strip(a0, a1, a2) }
fn f469<'a>(a0: sinew::RopePiece<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a { sinew::RopePiece::points(a0) }
fn f470<'a>(a0: sinew::RopePiece<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a { sinew::RopePiece::interpolated_points(a0) }
fn f471<'a>(a0: sinew::RopePiece<'a>) -> impl std::iter::ExactSizeIterator<Item = f32> + std::clone::Clone + 'a { sinew::RopePiece::marks(a0) }
fn f472<'a>(a0: sinew::RopePiece<'a>) -> impl std::iter::ExactSizeIterator<Item = f32> + std::clone::Clone + 'a { sinew::RopePiece::tensions(a0) }
fn f473<'a>(a0: sinew::RopePiece<'a>) -> f32 { sinew::RopePiece::length(a0) }
fn f474<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::RopePiece<'a>>() }
fn f475<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::RopePiece<'t>>() }

use sinew::Rotation as _;
fn f476(it: sinew::Rotation) { match it { sinew::Rotation { .. } => {  } } }
const _: sinew::Rotation = sinew::Rotation::IDENTITY;
fn f477(a0: f32) -> sinew::Rotation { sinew::Rotation::new(a0) }
fn f478(a0: sinew::Rotation) -> f32 { sinew::Rotation::angle(a0) }
fn f479(a0: sinew::Rotation) -> sinew::Rotation { sinew::Rotation::inverse(a0) }
fn f480() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::ops::Mul + std::ops::Mul<sinew::Vec2> + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Rotation>() }

use sinew::Row as _;
fn f481(it: sinew::Row) { match it { sinew::Row { .. } => {  } } }
fn f482(a0: sinew::Gradient, a1: f32) -> sinew::Row { sinew::Row::equal(a0, a1) }
fn f483(a0: sinew::Gradient, a1: f32) -> sinew::Row { sinew::Row::at_least(a0, a1) }
fn f484(a0: sinew::Gradient, a1: f32) -> sinew::Row { sinew::Row::speed(a0, a1) }
fn f485(a0: sinew::Row, a1: sinew::Spring) -> sinew::Row { sinew::Row::softness(a0, a1) }
fn f486(a0: sinew::Row, a1: f32) -> sinew::Row { sinew::Row::max_force(a0, a1) }
fn f487() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Row>() }

use sinew::Rows as _;
fn f488(it: sinew::Rows) { match it { sinew::Rows { .. } => {  } } }
fn f489<'s>(a0: &'s mut sinew::Rows, a1: sinew::Row) { sinew::Rows::push(a0, a1) }
fn f490() { fn has<T: std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Rows>() }

use sinew::Separation as _;
fn f491(it: sinew::Separation) { match it { sinew::Separation { distance: a0, points: a1, normal: a2, .. } => { let a0: f32 = a0; let a1: [sinew::Vec2; 2] = a1; let a2: sinew::Vec2 = a2; } } }
fn f492() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Separation>() }

use sinew::Shape as _;
fn f493(it: sinew::Shape) { match it { sinew::Shape { .. } => {  } } }
fn f494(a0: f32) -> sinew::Shape { sinew::Shape::circle(a0) }
fn f495(a0: f32, a1: f32) -> sinew::Shape { sinew::Shape::rectangle(a0, a1) }
fn f496(a0: u32, a1: f32) -> sinew::Shape { sinew::Shape::regular(a0, a1) }
fn f497(a0: impl std::convert::Into<sinew::Vec2>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Shape { sinew::Shape::capsule(a0, a1, a2) }
fn f498(a0: impl std::convert::Into<sinew::Vec2>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Shape { sinew::Shape::segment(a0, a1) }
fn f499(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::Shape { sinew::Shape::polygon(a0) }
fn f500(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>, a1: impl std::iter::IntoIterator<Item = impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>>) -> sinew::Shape { sinew::Shape::polygon_with_holes(a0, a1) }
fn f501(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::Shape { sinew::Shape::polyline(a0) }
fn f502(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::Shape { sinew::Shape::closed_polyline(a0) }
fn f503(a0: sinew::Shape, a1: f32) -> sinew::Shape { sinew::Shape::rounded(a0, a1) }
fn f504(a0: sinew::Shape, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Shape { sinew::Shape::at(a0, a1) }
fn f505(a0: sinew::Shape, a1: f32) -> sinew::Shape { sinew::Shape::turned(a0, a1) }
fn f506(a0: sinew::Shape) -> sinew::Shape { sinew::Shape::one_sided(a0) }
fn f507<'s>(a0: &'s sinew::Shape) -> impl std::iter::Iterator<Item = &'s [sinew::Vec2]> { sinew::Shape::contours(a0) }
fn f508<'s>(a0: &'s sinew::Shape) -> f32 { sinew::Shape::radius(a0) }
fn f509<'s>(a0: &'s sinew::Shape) -> bool { sinew::Shape::is_closed(a0) }
fn f510<'s>(a0: &'s sinew::Shape) -> bool { sinew::Shape::is_solid(a0) }
fn f511<'s>(a0: &'s sinew::Shape) -> bool { sinew::Shape::is_one_sided(a0) }
fn f512() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::convert::From<&'static sinew::polygon::Region> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Shape>() }
fn f513() { fn has<T: std::convert::From<sinew::Shape>>() {} has::<sinew::ColliderDef>() }

use sinew::Simd as _;
fn f514(it: sinew::Simd) { match it { sinew::Simd::Scalar {  } => { let _ = sinew::Simd::Scalar {  }; } sinew::Simd::Bits128 {  } => { let _ = sinew::Simd::Bits128 {  }; } sinew::Simd::Bits256 {  } => { let _ = sinew::Simd::Bits256 {  }; } sinew::Simd::Bits512 {  } => { let _ = sinew::Simd::Bits512 {  }; } _ => {} } }
fn f515() -> sinew::Simd { sinew::Simd::widest() }
fn f516() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Simd>() }

use sinew::Snapshot as _;
fn f517(it: sinew::Snapshot) { match it { sinew::Snapshot { .. } => {  } } }
fn f518<'s>(a0: &'s sinew::Snapshot) -> u64 { sinew::Snapshot::steps(a0) }
fn f519() { fn has<T: std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Snapshot>() }

use sinew::Soft as _;
fn f520<'a>(it: sinew::Soft<'a>) { match it { sinew::Soft { .. } => {  } } }
fn f521<'a>(a0: sinew::Soft<'a>) -> sinew::SoftId { sinew::Soft::id(a0) }
fn f522<'a>(a0: sinew::Soft<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::SoftPiece<'a>> + std::iter::DoubleEndedIterator { sinew::Soft::pieces(a0) }
fn f523<'a>(a0: sinew::Soft<'a>) -> sinew::Vec2 { sinew::Soft::centre(a0) }
fn f524<'a>(a0: sinew::Soft<'a>) -> sinew::Vec2 { sinew::Soft::velocity(a0) }
fn f525<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::angle(a0) }
fn f526<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::spin(a0) }
fn f527<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::mass(a0) }
fn f528<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::area(a0) }
fn f529<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::rest_area(a0) }
fn f530<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::pressure(a0) }
fn f531<'a>(a0: sinew::Soft<'a>) -> bool { sinew::Soft::has_gas(a0) }
fn f532<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::inflate(a0) }
fn f533<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::gas_hertz(a0) }
fn f534<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::burst_pressure(a0) }
fn f535<'a>(a0: sinew::Soft<'a>) -> std::option::Option<sinew::Spring> { sinew::Soft::memory(a0) }
fn f536<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::thickness(a0) }
fn f537<'a>(a0: sinew::Soft<'a>) -> impl std::iter::Iterator<Item = sinew::Joint<'a>> { sinew::Soft::joints(a0) }
fn f538<'a>(a0: sinew::Soft<'a>) -> bool { sinew::Soft::is_asleep(a0) }
fn f539<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::friction(a0) }
fn f540<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::linear_damping(a0) }
fn f541<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::gravity_scale(a0) }
fn f542<'a>(a0: sinew::Soft<'a>) -> sinew::Filter { sinew::Soft::filter(a0) }
fn f543<'a>(a0: sinew::Soft<'a>) -> sinew::Aabb { sinew::Soft::bounds(a0) }
fn f544<'a>(a0: sinew::Soft<'a>) -> u64 { sinew::Soft::user_data(a0) }
fn f545<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Soft<'a>>() }
fn f546<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Soft<'t>>() }

use sinew::SoftDef as _;
fn f547(it: sinew::SoftDef) { match it { sinew::SoftDef { .. } => {  } } }
fn f548(a0: sinew::Outline) -> sinew::SoftDef { sinew::SoftDef::new(a0) }
fn f549(a0: sinew::SoftDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::SoftDef { sinew::SoftDef::at(a0, a1) }
fn f550(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::angle(a0, a1) }
fn f551(a0: sinew::SoftDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::SoftDef { sinew::SoftDef::velocity(a0, a1) }
fn f552(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::spin(a0, a1) }
fn f553(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::thickness(a0, a1) }
fn f554(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::segment(a0, a1) }
fn f555(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::density(a0, a1) }
fn f556(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::mass(a0, a1) }
fn f557(a0: sinew::SoftDef, a1: sinew::Spring) -> sinew::SoftDef { sinew::SoftDef::wall(a0, a1) }
fn f558(a0: sinew::SoftDef, a1: bool) -> sinew::SoftDef { sinew::SoftDef::gas(a0, a1) }
fn f559(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::gas_hertz(a0, a1) }
fn f560(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::inflate(a0, a1) }
fn f561(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::burst_pressure(a0, a1) }
fn f562(a0: sinew::SoftDef, a1: sinew::Spring) -> sinew::SoftDef { sinew::SoftDef::memory(a0, a1) }
fn f563(a0: sinew::SoftDef, a1: sinew::BodyId, a2: f32, a3: f32) -> sinew::SoftDef { sinew::SoftDef::hub(a0, a1, a2, a3) }
fn f564(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::friction(a0, a1) }
fn f565(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::linear_damping(a0, a1) }
fn f566(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::gravity_scale(a0, a1) }
fn f567(a0: sinew::SoftDef, a1: sinew::Filter) -> sinew::SoftDef { sinew::SoftDef::filter(a0, a1) }
fn f568(a0: sinew::SoftDef, a1: bool) -> sinew::SoftDef { sinew::SoftDef::can_sleep(a0, a1) }
fn f569(a0: sinew::SoftDef, a1: u64) -> sinew::SoftDef { sinew::SoftDef::user_data(a0, a1) }
fn f570() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::SoftDef>() }

use sinew::SoftId as _;
fn f571(it: sinew::SoftId) { match it { sinew::SoftId { .. } => {  } } }
fn f572() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::SoftId>() }
fn f573() { fn has<T: std::cmp::PartialEq<sinew::SoftId> + std::convert::From<sinew::SoftId>>() {} has::<sinew::Thing>() }

use sinew::SoftMut as _;
fn f574<'a>(it: sinew::SoftMut<'a>) { match it { sinew::SoftMut { .. } => {  } } }
fn f575<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: bool) { sinew::SoftMut::set_gas(a0, a1) }
fn f576<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_inflate(a0, a1) }
fn f577<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_gas_hertz(a0, a1) }
fn f578<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_burst_pressure(a0, a1) }
fn f579<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: std::option::Option<sinew::Spring>) -> sinew::Result<()> { sinew::SoftMut::set_memory(a0, a1) }
fn f580<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftMut::set_velocity(a0, a1) }
fn f581<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_spin(a0, a1) }
fn f582<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Result<()> { sinew::SoftMut::teleport(a0, a1, a2) }
fn f583<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftMut::apply_force(a0, a1) }
fn f584<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftMut::apply_force_at(a0, a1, a2) }
fn f585<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::apply_torque(a0, a1) }
fn f586<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftMut::apply_impulse(a0, a1) }
fn f587<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftMut::apply_impulse_at(a0, a1, a2) }
fn f588<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::apply_angular_impulse(a0, a1) }
fn f589<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_friction(a0, a1) }
fn f590<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_linear_damping(a0, a1) }
fn f591<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_gravity_scale(a0, a1) }
fn f592<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: sinew::Filter) { sinew::SoftMut::set_filter(a0, a1) }
fn f593<'s, 't>(a0: &'s mut sinew::SoftMut<'t>) { sinew::SoftMut::wake(a0) }
fn f594<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: u64) { sinew::SoftMut::set_user_data(a0, a1) }
fn f595<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::SoftMut<'a>>() }
fn f596<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::SoftMut<'t>>() }

use sinew::SoftPiece as _;
fn f597<'a>(it: sinew::SoftPiece<'a>) { match it { sinew::SoftPiece { .. } => {  } } }
fn f598<'a>(a0: sinew::SoftPiece<'a>) -> impl std::iter::Iterator<Item = sinew::Curve> + std::clone::Clone + 'a { sinew::SoftPiece::curves(a0) }
fn f599<'a>(a0: sinew::SoftPiece<'a>) -> sinew::Mesh { sinew::SoftPiece::mesh(a0) }
fn f600<'a>(a0: sinew::SoftPiece<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a { sinew::SoftPiece::points(a0) }
fn f601<'a>(a0: sinew::SoftPiece<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a { sinew::SoftPiece::interpolated_points(a0) }
fn f602<'a>(a0: sinew::SoftPiece<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a { sinew::SoftPiece::marks(a0) }
fn f603<'a>(a0: sinew::SoftPiece<'a>) -> sinew::Vec2 { sinew::SoftPiece::centre(a0) }
fn f604<'a>(a0: sinew::SoftPiece<'a>) -> f32 { sinew::SoftPiece::mass(a0) }
fn f605<'a>(a0: sinew::SoftPiece<'a>) -> f32 { sinew::SoftPiece::area(a0) }
fn f606<'a>(a0: sinew::SoftPiece<'a>) -> f32 { sinew::SoftPiece::pressure(a0) }
fn f607<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::SoftPiece<'a>>() }
fn f608<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::SoftPiece<'t>>() }

use sinew::Spring as _;
fn f609(it: sinew::Spring) { match it { sinew::Spring { hertz: a0, damping: a1, .. } => { let a0: f32 = a0; let a1: f32 = a1; } } }
const fn f610(a0: f32, a1: f32) -> sinew::Spring { sinew::Spring::new(a0, a1) }
fn f611() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Spring>() }

use sinew::Thing as _;
fn f612(it: sinew::Thing) { match it { sinew::Thing::Body { 0: a0 } => { let a0: sinew::BodyId = a0; let _ = sinew::Thing::Body { 0: a0 }; } sinew::Thing::Joint { 0: a0 } => { let a0: sinew::JointId = a0; let _ = sinew::Thing::Joint { 0: a0 }; } sinew::Thing::Rope { 0: a0 } => { let a0: sinew::RopeId = a0; let _ = sinew::Thing::Rope { 0: a0 }; } sinew::Thing::Soft { 0: a0 } => { let a0: sinew::SoftId = a0; let _ = sinew::Thing::Soft { 0: a0 }; } sinew::Thing::Crawler { 0: a0 } => { let a0: sinew::CrawlerId = a0; let _ = sinew::Thing::Crawler { 0: a0 }; } sinew::Thing::Compound { 0: a0 } => { let a0: sinew::CompoundId = a0; let _ = sinew::Thing::Compound { 0: a0 }; } _ => {} } }
fn f613() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialEq<sinew::BodyId> + std::cmp::PartialEq<sinew::CompoundId> + std::cmp::PartialEq<sinew::CrawlerId> + std::cmp::PartialEq<sinew::JointId> + std::cmp::PartialEq<sinew::RopeId> + std::cmp::PartialEq<sinew::SoftId> + std::cmp::PartialOrd + std::convert::From<sinew::BodyId> + std::convert::From<sinew::CompoundId> + std::convert::From<sinew::CrawlerId> + std::convert::From<sinew::JointId> + std::convert::From<sinew::RopeId> + std::convert::From<sinew::SoftId> + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Thing>() }

use sinew::Tie as _;
fn f614(it: sinew::Tie) { match it { sinew::Tie::World {  } => { let _ = sinew::Tie::World {  }; } sinew::Tie::Thing { 0: a0 } => { let a0: sinew::Thing = a0; let _ = sinew::Tie::Thing { 0: a0 }; } _ => {} } }
fn f615() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Tie>() }
fn f616<T: std::convert::Into<sinew::Thing>>() { fn has<T: std::convert::From<T>>() {} has::<sinew::Tie>() }

use sinew::Vec2 as _;
fn f617(it: sinew::Vec2) { match it { sinew::Vec2 { x: a0, y: a1 } => { let a0: f32 = a0; let a1: f32 = a1; let _ = sinew::Vec2 { x: a0, y: a1 }; } } }
const _: sinew::Vec2 = sinew::Vec2::ZERO;
const _: sinew::Vec2 = sinew::Vec2::X;
const _: sinew::Vec2 = sinew::Vec2::Y;
const fn f618(a0: f32, a1: f32) -> sinew::Vec2 { sinew::Vec2::new(a0, a1) }
fn f619(a0: sinew::Vec2, a1: sinew::Vec2) -> f32 { sinew::Vec2::dot(a0, a1) }
fn f620(a0: sinew::Vec2, a1: sinew::Vec2) -> f32 { sinew::Vec2::cross(a0, a1) }
fn f621(a0: sinew::Vec2) -> sinew::Vec2 { sinew::Vec2::perp(a0) }
fn f622(a0: sinew::Vec2) -> f32 { sinew::Vec2::length_squared(a0) }
fn f623(a0: sinew::Vec2) -> f32 { sinew::Vec2::length(a0) }
fn f624(a0: sinew::Vec2, a1: sinew::Vec2) -> f32 { sinew::Vec2::distance(a0, a1) }
fn f625(a0: sinew::Vec2) -> std::option::Option<sinew::Vec2> { sinew::Vec2::normalized(a0) }
fn f626(a0: sinew::Vec2, a1: sinew::Vec2, a2: f32) -> sinew::Vec2 { sinew::Vec2::lerp(a0, a1, a2) }
fn f627(a0: sinew::Vec2) -> bool { sinew::Vec2::is_finite(a0) }
fn f628() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::convert::From<&'static sinew::Vec2> + std::convert::From<(f32, f32)> + std::convert::From<[f32; 2]> + std::default::Default + std::fmt::Debug + std::iter::Sum + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::ops::Add + std::ops::AddAssign + std::ops::Div<f32> + std::ops::Mul<f32> + std::ops::MulAssign<f32> + std::ops::Neg + std::ops::Sub + std::ops::SubAssign + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Vec2>() }
fn f629() { fn has<T: std::ops::Mul<sinew::Vec2>>() {} has::<sinew::Rotation>() }
fn f630() { fn has<T: std::ops::Mul<sinew::Vec2>>() {} has::<f32>() }
fn f631() { fn has<T: std::convert::From<sinew::Vec2>>() {} has::<[f32; 2]>() }
fn f632() { fn has<T: std::convert::From<sinew::Vec2>>() {} has::<(f32, f32)>() }

use sinew::Vertex as _;
fn f633(it: sinew::Vertex) { match it { sinew::Vertex { position: a0, uv: a1, alpha: a2, .. } => { let a0: sinew::Vec2 = a0; let a1: sinew::Vec2 = a1; let a2: f32 = a2; } } }
fn f634() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Vertex>() }

use sinew::World as _;
fn f635(it: sinew::World) { match it { sinew::World { .. } => {  } } }
fn f636<'s>(a0: &'s sinew::World) -> u64 { sinew::World::hash(a0) }
fn f637<'s>(a0: &'s sinew::World) -> std::vec::Vec<u8> { sinew::World::to_bytes(a0) }
fn f638<'s>(a0: &'s mut sinew::World, a1: &[u8]) -> sinew::Result<()> { sinew::World::restore_bytes(a0, a1) }
fn f639<'s>(a0: &'s mut sinew::World, a1: &[u8], a2: impl std::ops::FnMut(u64) -> std::option::Option<std::sync::Arc<dyn sinew::Constraint>>) -> sinew::Result<()> { sinew::World::restore_bytes_with(a0, a1, a2) }
fn f640<'s>(a0: &'s sinew::World) -> sinew::Result<()> { sinew::World::validate(a0) }
fn f641<'s>(a0: &'s mut sinew::World, a1: sinew::BodyDef) -> sinew::Result<sinew::BodyId> { sinew::World::add_body(a0, a1) }
fn f642<'s>(a0: &'s sinew::World, a1: sinew::BodyId) -> sinew::Result<sinew::Body<'s>> { sinew::World::body(a0, a1) }
fn f643<'s>(a0: &'s mut sinew::World, a1: sinew::BodyId) -> sinew::Result<sinew::BodyMut<'s>> { sinew::World::body_mut(a0, a1) }
fn f644<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Body<'s>> { sinew::World::bodies(a0) }
fn f645<'s>(a0: &'s mut sinew::World, a1: sinew::Explosion) -> sinew::Result<()> { sinew::World::explode(a0, a1) }
fn f646<'s>(a0: &'s sinew::World, a1: sinew::ColliderId) -> sinew::Result<sinew::Collider<'s>> { sinew::World::collider(a0, a1) }
fn f647<'s>(a0: &'s mut sinew::World, a1: sinew::ColliderId) -> sinew::Result<sinew::ColliderMut<'s>> { sinew::World::collider_mut(a0, a1) }
fn f648<'s>(a0: &'s mut sinew::World, a1: sinew::ColliderId) -> sinew::Result<()> { sinew::World::remove_collider(a0, a1) }
fn f649<'s>(a0: &'s mut sinew::World, a1: sinew::CompoundDef) -> sinew::Result<sinew::CompoundId> { sinew::World::add_compound(a0, a1) }
fn f650<'s>(a0: &'s mut sinew::World, a1: &sinew::Prefab, a2: impl std::convert::Into<sinew::Vec2>, a3: f32) -> sinew::Result<sinew::CompoundId> { sinew::World::add_prefab(a0, a1, a2, a3) }
fn f651<'s>(a0: &'s sinew::World, a1: sinew::CompoundId) -> sinew::Result<sinew::Compound<'s>> { sinew::World::compound(a0, a1) }
fn f652<'s>(a0: &'s mut sinew::World, a1: sinew::CompoundId) -> sinew::Result<sinew::CompoundMut<'s>> { sinew::World::compound_mut(a0, a1) }
fn f653<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Compound<'s>> { sinew::World::compounds(a0) }
fn f654<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> std::option::Option<sinew::CompoundId> { sinew::World::compound_of(a0, a1) }
fn f655<'s>(a0: &'s mut sinew::World, a1: sinew::CrawlerDef) -> sinew::Result<sinew::CrawlerId> { sinew::World::add_crawler(a0, a1) }
fn f656<'s>(a0: &'s sinew::World, a1: sinew::CrawlerId) -> sinew::Result<sinew::Crawler<'s>> { sinew::World::crawler(a0, a1) }
fn f657<'s>(a0: &'s mut sinew::World, a1: sinew::CrawlerId) -> sinew::Result<sinew::CrawlerMut<'s>> { sinew::World::crawler_mut(a0, a1) }
fn f658<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Crawler<'s>> { sinew::World::crawlers(a0) }
fn f659<'s>(a0: &'s mut sinew::World, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<std::vec::Vec<sinew::Thing>> { sinew::World::cut(a0, a1, a2) }
fn f660<'s, H: std::ops::FnMut(&mut sinew::ContactMut<'_>)>(a0: &'s mut sinew::World, a1: H) -> sinew::Hooked<'s, H> { sinew::World::with_hook(a0, a1) }
fn f661<'s>(a0: &'s mut sinew::World, a1: sinew::JointDef) -> sinew::Result<sinew::JointId> { sinew::World::add_joint(a0, a1) }
fn f662<'s>(a0: &'s sinew::World, a1: sinew::JointId) -> sinew::Result<sinew::Joint<'s>> { sinew::World::joint(a0, a1) }
fn f663<'s>(a0: &'s mut sinew::World, a1: sinew::JointId) -> sinew::Result<sinew::JointMut<'s>> { sinew::World::joint_mut(a0, a1) }
fn f664<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Joint<'s>> { sinew::World::joints(a0) }
fn f665<'s>(a0: &'s sinew::World) -> sinew::Simd { sinew::World::simd(a0) }
fn f666<'s>(a0: &'s mut sinew::World, a1: sinew::Simd) { sinew::World::set_simd(a0, a1) }
fn f667<'s>(a0: &'s mut sinew::World, a1: usize) -> sinew::Result<()> { sinew::World::set_threads(a0, a1) }
fn f668<'s>(a0: &'s mut sinew::World, a1: std::sync::Arc<rayon::ThreadPool>) { sinew::World::set_pool(a0, a1) }
fn f669<'s>(a0: &'s sinew::World) -> sinew::Profile { sinew::World::profile(a0) }
fn f670<'s>(a0: &'s mut sinew::World, a1: fn() -> std::time::Duration) { sinew::World::set_clock(a0, a1) }
fn f671<'s>(a0: &'s sinew::World) -> sinew::Query<'s> { sinew::World::query(a0) }
fn f672<'s>(a0: &'s mut sinew::World, a1: sinew::BodyId, a2: impl std::convert::Into<sinew::Vec2>, a3: &sinew::CharacterDef) -> sinew::Result<sinew::Movement> { sinew::World::move_and_slide(a0, a1, a2, a3) }
fn f673<'s>(a0: &'s mut sinew::World, a1: sinew::RopeDef) -> sinew::Result<sinew::RopeId> { sinew::World::add_rope(a0, a1) }
fn f674<'s>(a0: &'s mut sinew::World, a1: sinew::RopeId, a2: f32, a3: impl std::convert::Into<sinew::Tie>) -> sinew::Result<sinew::JointId> { sinew::World::tie(a0, a1, a2, a3) }
fn f675<'s>(a0: &'s sinew::World, a1: sinew::RopeId) -> sinew::Result<sinew::Rope<'s>> { sinew::World::rope(a0, a1) }
fn f676<'s>(a0: &'s mut sinew::World, a1: sinew::RopeId) -> sinew::Result<sinew::RopeMut<'s>> { sinew::World::rope_mut(a0, a1) }
fn f677<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Rope<'s>> { sinew::World::ropes(a0) }
fn f678<'s>(a0: &'s mut sinew::World, a1: sinew::CrawlerId) -> sinew::Result<sinew::RopeId> { sinew::World::spin_silk(a0, a1) }
fn f679<'s>(a0: &'s sinew::World) -> sinew::Snapshot { sinew::World::snapshot(a0) }
fn f680<'s>(a0: &'s sinew::World, a1: &mut sinew::Snapshot) { sinew::World::snapshot_into(a0, a1) }
fn f681<'s>(a0: &'s mut sinew::World, a1: &sinew::Snapshot) { sinew::World::restore(a0, a1) }
fn f682<'s>(a0: &'s mut sinew::World, a1: sinew::SoftDef) -> sinew::Result<sinew::SoftId> { sinew::World::add_soft(a0, a1) }
fn f683<'s>(a0: &'s sinew::World, a1: sinew::SoftId) -> sinew::Result<sinew::Soft<'s>> { sinew::World::soft(a0, a1) }
fn f684<'s>(a0: &'s mut sinew::World, a1: sinew::SoftId) -> sinew::Result<sinew::SoftMut<'s>> { sinew::World::soft_mut(a0, a1) }
fn f685<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Soft<'s>> { sinew::World::softs(a0) }
fn f686<'s>(a0: &'s mut sinew::World) { sinew::World::step(a0) }
fn f687<'s>(a0: &'s mut sinew::World, a1: f32) -> u32 { sinew::World::advance(a0, a1) }
fn f688<'s, E>(a0: &'s mut sinew::World, a1: f32, a2: impl std::ops::FnMut(&mut sinew::World) -> std::result::Result<(), E>) -> std::result::Result<u32, E> { sinew::World::advance_with(a0, a1, a2) }
fn f689<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Result<impl std::iter::Iterator<Item = sinew::Contact<'s>>> { sinew::World::contacts(a0, a1) }
fn f690<'s>(a0: &'s mut sinew::World, a1: impl std::convert::Into<sinew::Thing>, a2: bool) -> sinew::Result<()> { sinew::World::set_watched(a0, a1, a2) }
fn f691<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Result<bool> { sinew::World::is_watched(a0, a1) }
fn f692<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Result<u64> { sinew::World::user_data(a0, a1) }
fn f693<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Result<sinew::Aabb> { sinew::World::bounds(a0, a1) }
fn f694() -> sinew::World { sinew::World::new() }
fn f695(a0: sinew::WorldDef) -> sinew::Result<sinew::World> { sinew::World::from_def(a0) }
fn f696<'s>(a0: &'s sinew::World) -> sinew::Vec2 { sinew::World::gravity(a0) }
fn f697<'s>(a0: &'s mut sinew::World, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::World::set_gravity(a0, a1) }
fn f698<'s>(a0: &'s sinew::World) -> f32 { sinew::World::rate(a0) }
fn f699<'s>(a0: &'s sinew::World) -> f32 { sinew::World::units_per_metre(a0) }
fn f700<'s>(a0: &'s sinew::World) -> u64 { sinew::World::steps(a0) }
fn f701<'s>(a0: &'s sinew::World) -> &'s [sinew::Event] { sinew::World::events(a0) }
fn f702<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> bool { sinew::World::contains(a0, a1) }
fn f703<'s>(a0: &'s mut sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Result<()> { sinew::World::remove(a0, a1) }
fn f704() { fn has<T: std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::World>() }

use sinew::WorldDef as _;
fn f705(it: sinew::WorldDef) { match it { sinew::WorldDef { .. } => {  } } }
fn f706() -> sinew::WorldDef { sinew::WorldDef::new() }
fn f707(a0: sinew::WorldDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::WorldDef { sinew::WorldDef::gravity(a0, a1) }
fn f708(a0: sinew::WorldDef, a1: f32) -> sinew::WorldDef { sinew::WorldDef::rate(a0, a1) }
fn f709(a0: sinew::WorldDef, a1: bool) -> sinew::WorldDef { sinew::WorldDef::sleep(a0, a1) }
fn f710(a0: sinew::WorldDef, a1: f32) -> sinew::WorldDef { sinew::WorldDef::units_per_metre(a0, a1) }
fn f711() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::WorldDef>() }

use sinew::polygon::Corners as _;
fn f712(it: sinew::polygon::Corners) { match it { sinew::polygon::Corners::Round {  } => { let _ = sinew::polygon::Corners::Round {  }; } sinew::polygon::Corners::Sharp {  } => { let _ = sinew::polygon::Corners::Sharp {  }; } _ => {} } }
fn f713() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::polygon::Corners>() }

use sinew::polygon::FillRule as _;
fn f714(it: sinew::polygon::FillRule) { match it { sinew::polygon::FillRule::NonZero {  } => { let _ = sinew::polygon::FillRule::NonZero {  }; } sinew::polygon::FillRule::EvenOdd {  } => { let _ = sinew::polygon::FillRule::EvenOdd {  }; } _ => {} } }
fn f715() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::polygon::FillRule>() }

use sinew::polygon::Region as _;
fn f716(it: sinew::polygon::Region) { match it { sinew::polygon::Region { outline: a0, holes: a1 } => { let a0: std::vec::Vec<sinew::Vec2> = a0; let a1: std::vec::Vec<std::vec::Vec<sinew::Vec2>> = a1; let _ = sinew::polygon::Region { outline: a0, holes: a1 }; } } }
fn f717(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::polygon::Region { sinew::polygon::Region::new(a0) }
fn f718<'s>(a0: &'s sinew::polygon::Region) -> f32 { sinew::polygon::Region::area(a0) }
fn f719<'s>(a0: &'s sinew::polygon::Region) -> impl std::iter::Iterator<Item = &'s [sinew::Vec2]> + std::clone::Clone { sinew::polygon::Region::rings(a0) }
fn f720() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::polygon::Region>() }
fn f721() { fn has<T: std::convert::From<&'static sinew::polygon::Region>>() {} has::<sinew::Shape>() }

use sinew::polygon::Winding as _;
fn f722(it: sinew::polygon::Winding) { match it { sinew::polygon::Winding::Anticlockwise {  } => { let _ = sinew::polygon::Winding::Anticlockwise {  }; } sinew::polygon::Winding::Clockwise {  } => { let _ = sinew::polygon::Winding::Clockwise {  }; } } }
fn f723() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::polygon::Winding>() }

use sinew::polygon::area as _;
fn f724(a0: &[sinew::Vec2]) -> f32 { sinew::polygon::area(a0) }

use sinew::polygon::centroid as _;
fn f725(a0: &[sinew::Vec2]) -> std::option::Option<sinew::Vec2> { sinew::polygon::centroid(a0) }

use sinew::polygon::contains as _;
fn f726(a0: &[sinew::Vec2], a1: impl std::convert::Into<sinew::Vec2>) -> bool { sinew::polygon::contains(a0, a1) }

use sinew::polygon::cut as _;
fn f727(a0: &[sinew::polygon::Region], a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<(std::vec::Vec<sinew::polygon::Region>, std::vec::Vec<sinew::polygon::Region>)> { sinew::polygon::cut(a0, a1, a2) }

use sinew::polygon::decompose as _;
fn f728(a0: &sinew::polygon::Region, a1: usize) -> sinew::Result<std::vec::Vec<std::vec::Vec<sinew::Vec2>>> { sinew::polygon::decompose(a0, a1) }

use sinew::polygon::difference as _;
fn f729(a0: &[sinew::polygon::Region], a1: &[sinew::polygon::Region]) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::difference(a0, a1) }

use sinew::polygon::fill as _;
fn f730(a0: &[impl std::convert::AsRef<[sinew::Vec2]>], a1: sinew::polygon::FillRule) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::fill(a0, a1) }

use sinew::polygon::hull as _;
fn f731(a0: &[sinew::Vec2]) -> sinew::Result<std::vec::Vec<sinew::Vec2>> { sinew::polygon::hull(a0) }

use sinew::polygon::inflate as _;
fn f732(a0: &[sinew::polygon::Region], a1: f32, a2: sinew::polygon::Corners) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::inflate(a0, a1, a2) }

use sinew::polygon::inflate_ring as _;
fn f733(a0: &[sinew::Vec2], a1: f32) -> sinew::Result<std::vec::Vec<sinew::Vec2>> { sinew::polygon::inflate_ring(a0, a1) }

use sinew::polygon::intersection as _;
fn f734(a0: &[sinew::polygon::Region], a1: &[sinew::polygon::Region]) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::intersection(a0, a1) }

use sinew::polygon::is_convex as _;
fn f735(a0: &[sinew::Vec2]) -> bool { sinew::polygon::is_convex(a0) }

use sinew::polygon::is_simple as _;
fn f736(a0: &[sinew::Vec2]) -> bool { sinew::polygon::is_simple(a0) }

use sinew::polygon::marching_squares as _;
fn f737(a0: sinew::Aabb, a1: f32, a2: impl std::ops::FnMut(sinew::Vec2) -> f32) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::marching_squares(a0, a1, a2) }

use sinew::polygon::simplify as _;
fn f738(a0: &[sinew::Vec2], a1: f32) -> sinew::Result<std::vec::Vec<sinew::Vec2>> { sinew::polygon::simplify(a0, a1) }

use sinew::polygon::simplify_line as _;
fn f739(a0: &[sinew::Vec2], a1: f32) -> sinew::Result<std::vec::Vec<sinew::Vec2>> { sinew::polygon::simplify_line(a0, a1) }

use sinew::polygon::symmetric_difference as _;
fn f740(a0: &[sinew::polygon::Region], a1: &[sinew::polygon::Region]) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::symmetric_difference(a0, a1) }

use sinew::polygon::triangulate as _;
fn f741(a0: &sinew::polygon::Region) -> sinew::Result<std::vec::Vec<[sinew::Vec2; 3]>> { sinew::polygon::triangulate(a0) }

use sinew::polygon::union as _;
fn f742(a0: &[sinew::polygon::Region], a1: &[sinew::polygon::Region]) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::union(a0, a1) }

use sinew::polygon::winding as _;
fn f743(a0: &[sinew::Vec2]) -> std::option::Option<sinew::polygon::Winding> { sinew::polygon::winding(a0) }

use sinew_draw::Camera as _;
fn f744(it: sinew_draw::Camera) { match it { sinew_draw::Camera { centre: a0, scale: a1, size: a2, y_down: a3, .. } => { let a0: sinew::Vec2 = a0; let a1: f32 = a1; let a2: [u32; 2] = a2; let a3: bool = a3; } } }
fn f745(a0: impl std::convert::Into<sinew::Vec2>, a1: f32, a2: [u32; 2]) -> sinew_draw::Camera { sinew_draw::Camera::new(a0, a1, a2) }
fn f746(a0: sinew::Aabb, a1: [u32; 2]) -> sinew_draw::Camera { sinew_draw::Camera::showing(a0, a1) }
fn f747(a0: sinew::Aabb, a1: [u32; 2]) -> sinew_draw::Camera { sinew_draw::Camera::framing(a0, a1) }
fn f748(a0: sinew::Aabb, a1: u32) -> sinew_draw::Camera { sinew_draw::Camera::fitted(a0, a1) }
fn f749<'s>(a0: &'s sinew_draw::Camera, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Vec2 { sinew_draw::Camera::to_pixel(a0, a1) }
fn f750<'s>(a0: &'s sinew_draw::Camera, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Vec2 { sinew_draw::Camera::to_world(a0, a1) }
fn f751<'s>(a0: &'s sinew_draw::Camera) -> sinew::Aabb { sinew_draw::Camera::region(a0) }
fn f752<'s>(a0: &'s mut sinew_draw::Camera, a1: impl std::convert::Into<sinew::Vec2>) { sinew_draw::Camera::pan(a0, a1) }
fn f753<'s>(a0: &'s mut sinew_draw::Camera, a1: f32, a2: impl std::convert::Into<sinew::Vec2>) { sinew_draw::Camera::zoom(a0, a1, a2) }
fn f754() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Camera>() }

use sinew_draw::Colour as _;
fn f755(it: sinew_draw::Colour) { match it { sinew_draw::Colour { r: a0, g: a1, b: a2, a: a3 } => { let a0: u8 = a0; let a1: u8 = a1; let a2: u8 = a2; let a3: u8 = a3; let _ = sinew_draw::Colour { r: a0, g: a1, b: a2, a: a3 }; } } }
const _: sinew_draw::Colour = sinew_draw::Colour::CLEAR;
const _: sinew_draw::Colour = sinew_draw::Colour::NIGHT;
const _: sinew_draw::Colour = sinew_draw::Colour::SLATE;
const _: sinew_draw::Colour = sinew_draw::Colour::STEEL;
const _: sinew_draw::Colour = sinew_draw::Colour::CREAM;
const _: sinew_draw::Colour = sinew_draw::Colour::HEMP;
const _: sinew_draw::Colour = sinew_draw::Colour::AMBER;
const _: sinew_draw::Colour = sinew_draw::Colour::CORAL;
const _: sinew_draw::Colour = sinew_draw::Colour::ROSE;
const _: sinew_draw::Colour = sinew_draw::Colour::LILAC;
const _: sinew_draw::Colour = sinew_draw::Colour::SKY;
const _: sinew_draw::Colour = sinew_draw::Colour::MINT;
const fn f756(a0: u32) -> sinew_draw::Colour { sinew_draw::Colour::hex(a0) }
fn f757(a0: sinew_draw::Colour, a1: f32) -> sinew_draw::Colour { sinew_draw::Colour::faded(a0, a1) }
fn f758(a0: sinew_draw::Colour, a1: sinew_draw::Colour, a2: f32) -> sinew_draw::Colour { sinew_draw::Colour::mix(a0, a1, a2) }
fn f759() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr>() {} has::<sinew_draw::Colour>() }

use sinew_draw::Error as _;
fn f760(it: sinew_draw::Error) { match it { sinew_draw::Error::Colour { 0: a0 } => { let a0: std::string::String = a0; let _ = sinew_draw::Error::Colour { 0: a0 }; } sinew_draw::Error::Size { 0: a0 } => { let a0: [u32; 2] = a0; let _ = sinew_draw::Error::Size { 0: a0 }; } sinew_draw::Error::FrameSize { first: a0, found: a1 } => { let a0: [u32; 2] = a0; let a1: [u32; 2] = a1; let _ = sinew_draw::Error::FrameSize { first: a0, found: a1 }; } sinew_draw::Error::Length { 0: a0 } => { let a0: f64 = a0; let _ = sinew_draw::Error::Length { 0: a0 }; } sinew_draw::Error::NoFrames {  } => { let _ = sinew_draw::Error::NoFrames {  }; } sinew_draw::Error::Io { 0: a0 } => { let a0: std::io::Error = a0; let _ = sinew_draw::Error::Io { 0: a0 }; } _ => {} } }
fn f761() { fn has<T: std::convert::From<std::io::Error> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew_draw::Error>() }

use sinew_draw::Gif as _;
fn f762<W: std::io::Write>(it: sinew_draw::Gif<W>) { match it { sinew_draw::Gif { .. } => {  } } }
const _: f64 = sinew_draw::Gif::MAX_SECONDS;
fn f763(a0: f64) -> sinew_draw::Result<()> { sinew_draw::Gif::check_length(a0) }
fn f764<W: std::io::Write + std::io::Seek>(a0: W) -> sinew_draw::Gif<W> { sinew_draw::Gif::new(a0) }
fn f765<'s, W: std::io::Write + std::io::Seek>(a0: &'s mut sinew_draw::Gif<W>, a1: &sinew_draw::Picture, a2: f64) -> sinew_draw::Result<()> { sinew_draw::Gif::add(a0, a1, a2) }
fn f766<W: std::io::Write + std::io::Seek>(a0: sinew_draw::Gif<W>) -> sinew_draw::Result<W> { sinew_draw::Gif::finish(a0) }
fn f767<W: std::io::Write>() where W: std::marker::Send { fn has<T: std::marker::Send>() {} has::<sinew_draw::Gif<W>>() }
fn f768<W: std::io::Write>() where W: std::marker::Sync { fn has<T: std::marker::Sync>() {} has::<sinew_draw::Gif<W>>() }
fn f769<W: std::io::Write>() where W: std::marker::Unpin { fn has<T: std::marker::Unpin>() {} has::<sinew_draw::Gif<W>>() }
fn f770<W: std::io::Write>() where W: std::panic::UnwindSafe { fn has<T: std::panic::UnwindSafe>() {} has::<sinew_draw::Gif<W>>() }
fn f771<W: std::io::Write>() where W: std::panic::RefUnwindSafe { fn has<T: std::panic::RefUnwindSafe>() {} has::<sinew_draw::Gif<W>>() }
fn f772<W: std::io::Write>() { fn has<T: std::fmt::Debug>() {} has::<sinew_draw::Gif<W>>() }

use sinew_draw::Overlay as _;
fn f773(it: sinew_draw::Overlay) { match it { sinew_draw::Overlay::Contacts {  } => { let _ = sinew_draw::Overlay::Contacts {  }; } sinew_draw::Overlay::Joints {  } => { let _ = sinew_draw::Overlay::Joints {  }; } sinew_draw::Overlay::Tension {  } => { let _ = sinew_draw::Overlay::Tension {  }; } sinew_draw::Overlay::Sleep {  } => { let _ = sinew_draw::Overlay::Sleep {  }; } _ => {} } }
fn f774() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Overlay>() }

use sinew_draw::Paint as _;
fn f775(it: sinew_draw::Paint) { match it { sinew_draw::Paint::Fill {  } => { let _ = sinew_draw::Paint::Fill {  }; } sinew_draw::Paint::Stroke { width: a0 } => { let a0: f32 = a0; let _ = sinew_draw::Paint::Stroke { width: a0 }; } } }
fn f776() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Paint>() }

use sinew_draw::Path as _;
fn f777(it: sinew_draw::Path) { match it { sinew_draw::Path { curve: a0, paint: a1, colour: a2, .. } => { let a0: kurbo::BezPath = a0; let a1: sinew_draw::Paint = a1; let a2: sinew_draw::Colour = a2; } } }
fn f778() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Path>() }

use sinew_draw::Picture as _;
fn f779(it: sinew_draw::Picture) { match it { sinew_draw::Picture { .. } => {  } } }
fn f780(a0: &sinew::World, a1: sinew_draw::Camera, a2: &sinew_draw::Style) -> sinew_draw::Picture { sinew_draw::Picture::new(a0, a1, a2) }
fn f781<'s>(a0: &'s mut sinew_draw::Picture, a1: &sinew::World, a2: &sinew_draw::Style) { sinew_draw::Picture::draw(a0, a1, a2) }
fn f782<'s>(a0: &'s sinew_draw::Picture) -> sinew_draw::Result<std::vec::Vec<u8>> { sinew_draw::Picture::to_rgba(a0) }
fn f783<'s>(a0: &'s sinew_draw::Picture) -> sinew_draw::Result<std::vec::Vec<u8>> { sinew_draw::Picture::to_png(a0) }
fn f784<'s>(a0: &'s sinew_draw::Picture) -> std::string::String { sinew_draw::Picture::to_svg(a0) }
fn f785<'s>(a0: &'s mut sinew_draw::Picture, a1: &sinew::World, a2: sinew_draw::Overlay) { sinew_draw::Picture::overlay(a0, a1, a2) }
const _: u32 = sinew_draw::Picture::MAX_SIDE;
fn f786(a0: sinew_draw::Camera, a1: sinew_draw::Colour) -> sinew_draw::Picture { sinew_draw::Picture::blank(a0, a1) }
fn f787<'s>(a0: &'s sinew_draw::Picture) -> sinew_draw::Camera { sinew_draw::Picture::camera(a0) }
fn f788<'s>(a0: &'s sinew_draw::Picture) -> f32 { sinew_draw::Picture::pixel(a0) }
fn f789<'s>(a0: &'s sinew_draw::Picture) -> sinew_draw::Colour { sinew_draw::Picture::background(a0) }
fn f790<'s>(a0: &'s sinew_draw::Picture) -> &'s [sinew_draw::Path] { sinew_draw::Picture::paths(a0) }
fn f791<'s>(a0: &'s mut sinew_draw::Picture, a1: impl kurbo::Shape, a2: sinew_draw::Colour) { sinew_draw::Picture::fill(a0, a1, a2) }
fn f792<'s>(a0: &'s mut sinew_draw::Picture, a1: impl kurbo::Shape, a2: f32, a3: sinew_draw::Colour) { sinew_draw::Picture::stroke(a0, a1, a2, a3) }
fn f793() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Picture>() }

use sinew_draw::Result as _;
fn f794<T>(it: sinew_draw::Result<T>) -> std::result::Result<T, sinew_draw::Error> { it }

use sinew_draw::Style as _;
fn f795(it: sinew_draw::Style) { match it { sinew_draw::Style { .. } => {  } } }
fn f796() -> sinew_draw::Style { sinew_draw::Style::new() }
fn f797<'s>(a0: &'s sinew_draw::Style) -> sinew_draw::Colour { sinew_draw::Style::background(a0) }
fn f798<'s>(a0: &'s mut sinew_draw::Style, a1: sinew_draw::Colour) { sinew_draw::Style::set_background(a0, a1) }
fn f799<'s>(a0: &'s sinew_draw::Style, a1: impl std::convert::Into<sinew::Thing>) -> std::option::Option<sinew_draw::Colour> { sinew_draw::Style::colour(a0, a1) }
fn f800<'s>(a0: &'s mut sinew_draw::Style, a1: impl std::convert::Into<sinew::Thing>, a2: sinew_draw::Colour) { sinew_draw::Style::set_colour(a0, a1, a2) }
fn f801() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Style>() }

use sinew_draw::extent as _;
fn f802(a0: &sinew::World) -> sinew::Aabb { sinew_draw::extent(a0) }

use sinew_draw::kurbo as _;

use sinew_scene::Diagnostic as _;
fn f803(it: sinew_scene::Diagnostic) { match it { sinew_scene::Diagnostic { .. } => {  } } }
fn f804<'s>(a0: &'s sinew_scene::Diagnostic) -> &'s str { sinew_scene::Diagnostic::message(a0) }
fn f805<'s>(a0: &'s sinew_scene::Diagnostic) -> std::option::Option<&'s str> { sinew_scene::Diagnostic::help(a0) }
fn f806<'s>(a0: &'s sinew_scene::Diagnostic) -> std::option::Option<(usize, usize)> { sinew_scene::Diagnostic::place(a0) }
fn f807() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::Diagnostic>() }

use sinew_scene::Run as _;
fn f808(it: sinew_scene::Run) { match it { sinew_scene::Run { .. } => {  } } }
fn f809<'s>(a0: &'s sinew_scene::Run) -> &'s sinew_scene::Scene { sinew_scene::Run::scene(a0) }
fn f810<'s>(a0: &'s sinew_scene::Run) -> &'s sinew::World { sinew_scene::Run::world(a0) }
fn f811<'s>(a0: &'s mut sinew_scene::Run) -> &'s mut sinew::World { sinew_scene::Run::world_mut(a0) }
fn f812<'s>(a0: &'s mut sinew_scene::Run) { sinew_scene::Run::step(a0) }
fn f813<'s>(a0: &'s mut sinew_scene::Run, a1: f32) -> u32 { sinew_scene::Run::advance(a0, a1) }
fn f814<'s>(a0: &'s sinew_scene::Run) -> u64 { sinew_scene::Run::steps(a0) }
fn f815<'s>(a0: &'s sinew_scene::Run) -> f64 { sinew_scene::Run::time(a0) }
fn f816<'s>(a0: &'s sinew_scene::Run, a1: f64) -> u64 { sinew_scene::Run::steps_until(a0, a1) }
fn f817<'s>(a0: &'s sinew_scene::Run, a1: &str) -> std::option::Option<sinew::Thing> { sinew_scene::Run::thing(a0, a1) }
fn f818<'s>(a0: &'s sinew_scene::Run, a1: impl std::convert::Into<sinew::Thing>) -> std::option::Option<&'s str> { sinew_scene::Run::name(a0, a1) }
fn f819<'s>(a0: &'s sinew_scene::Run) -> impl std::iter::Iterator<Item = (&'s str, sinew::Thing)> { sinew_scene::Run::names(a0) }
fn f820<'s>(a0: &'s sinew_scene::Run) -> std::vec::Vec<u8> { sinew_scene::Run::to_bytes(a0) }
fn f821() { fn has<T: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew_scene::Run>() }

use sinew_scene::Scene as _;
fn f822(it: sinew_scene::Scene) { match it { sinew_scene::Scene { .. } => {  } } }
fn f823<'s>(a0: &'s sinew_scene::Scene, a1: &str, a2: &[u8]) -> std::result::Result<sinew_scene::Run, sinew_scene::Diagnostic> { sinew_scene::Scene::resume(a0, a1, a2) }
const _: f64 = sinew_scene::Scene::MAX_SECONDS;
fn f824(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<sinew_scene::Scene, sinew_scene::Diagnostic> { sinew_scene::Scene::open(a0) }
fn f825(a0: &str, a1: &[u8]) -> std::result::Result<sinew_scene::Scene, sinew_scene::Diagnostic> { sinew_scene::Scene::from_bytes(a0, a1) }
fn f826() -> impl std::iter::Iterator<Item = &'static str> { sinew_scene::Scene::gallery() }
fn f827(a0: &str) -> std::result::Result<sinew_scene::Scene, sinew_scene::Diagnostic> { sinew_scene::Scene::built_in(a0) }
fn f828() -> std::string::String { sinew_scene::Scene::schema() }
fn f829<'s>(a0: &'s sinew_scene::Scene) -> sinew_scene::Run { sinew_scene::Scene::start(a0) }
fn f830<'s>(a0: &'s sinew_scene::Scene) -> std::vec::Vec<sinew_scene::Diagnostic> { sinew_scene::Scene::warnings(a0) }
fn f831<'s>(a0: &'s sinew_scene::Scene) -> &'s str { sinew_scene::Scene::title(a0) }
fn f832<'s>(a0: &'s sinew_scene::Scene) -> f64 { sinew_scene::Scene::seconds(a0) }
fn f833<'s>(a0: &'s sinew_scene::Scene) -> std::option::Option<sinew::Aabb> { sinew_scene::Scene::view(a0) }
fn f834<'s>(a0: &'s sinew_scene::Scene) -> &'s sinew_draw::Style { sinew_scene::Scene::style(a0) }
fn f835<'s>(a0: &'s sinew_scene::Scene) -> &'s str { sinew_scene::Scene::text(a0) }
fn f836<'s>(a0: &'s sinew_scene::Scene) -> &'s [std::path::PathBuf] { sinew_scene::Scene::files(a0) }
fn f837() { fn has<T: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr>() {} has::<sinew_scene::Scene>() }

use sinew_scene::Trace as _;
fn f838(it: sinew_scene::Trace) { match it { sinew_scene::Trace { .. } => {  } } }
fn f839() -> sinew_scene::Trace { sinew_scene::Trace::new() }
fn f840<'s>(a0: &'s mut sinew_scene::Trace, a1: &sinew_scene::Run) { sinew_scene::Trace::record(a0, a1) }
fn f841<'s>(a0: &'s mut sinew_scene::Trace, a1: &sinew_scene::Run) -> std::string::String { sinew_scene::Trace::line(a0, a1) }
fn f842() { fn has<T: std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::Trace>() }

use sinew_scene::level::Level as _;
fn f843(it: sinew_scene::level::Level) { match it { sinew_scene::level::Level { .. } => {  } } }
fn f844(a0: impl std::convert::AsRef<std::path::Path>, a1: &sinew_scene::level::LevelOptions) -> std::result::Result<sinew_scene::level::Level, sinew_scene::level::LevelError> { sinew_scene::level::Level::open(a0, a1) }
fn f845(a0: &[u8], a1: &sinew_scene::level::LevelOptions) -> std::result::Result<sinew_scene::level::Level, sinew_scene::level::LevelError> { sinew_scene::level::Level::from_bytes(a0, a1) }
fn f846(a0: &[u8], a1: &sinew_scene::level::LevelOptions, a2: impl std::ops::FnMut(&str) -> std::io::Result<std::vec::Vec<u8>>) -> std::result::Result<sinew_scene::level::Level, sinew_scene::level::LevelError> { sinew_scene::level::Level::from_bytes_with(a0, a1, a2) }
fn f847(a0: &str, a1: &sinew_scene::level::LevelOptions) -> std::result::Result<sinew_scene::level::Level, sinew_scene::level::LevelError> { sinew_scene::level::Level::from_path_data(a0, a1) }
fn f848<'s>(a0: &'s sinew_scene::level::Level) -> &'s [sinew::polygon::Region] { sinew_scene::level::Level::regions(a0) }
fn f849<'s>(a0: &'s sinew_scene::level::Level) -> &'s [sinew_scene::level::Wall] { sinew_scene::level::Level::walls(a0) }
fn f850<'s>(a0: &'s sinew_scene::level::Level) -> &'s [std::string::String] { sinew_scene::level::Level::warnings(a0) }
fn f851<'s>(a0: &'s sinew_scene::level::Level) -> f32 { sinew_scene::level::Level::area(a0) }
fn f852<'s>(a0: &'s sinew_scene::level::Level) -> std::option::Option<sinew::Aabb> { sinew_scene::level::Level::bounds(a0) }
fn f853<'s>(a0: &'s sinew_scene::level::Level) -> impl std::iter::Iterator<Item = sinew::Shape> { sinew_scene::level::Level::shapes(a0) }
fn f854<'s>(a0: &'s sinew_scene::level::Level) -> std::option::Option<sinew::Outline> { sinew_scene::level::Level::outline(a0) }
fn f855() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::level::Level>() }

use sinew_scene::level::LevelError as _;
fn f856(it: sinew_scene::level::LevelError) { match it { sinew_scene::level::LevelError { .. } => {  } } }
fn f857<'s>(a0: &'s sinew_scene::level::LevelError) -> std::option::Option<&'static str> { sinew_scene::level::LevelError::field(a0) }
fn f858() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::From<sinew::Error> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::level::LevelError>() }

use sinew_scene::level::LevelOptions as _;
fn f859(it: sinew_scene::level::LevelOptions) { match it { sinew_scene::level::LevelOptions { .. } => {  } } }
fn f860() -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::new() }
fn f861(a0: sinew_scene::level::LevelOptions, a1: f32) -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::pixels_per_metre(a0, a1) }
fn f862(a0: sinew_scene::level::LevelOptions, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::layers(a0, a1) }
fn f863(a0: sinew_scene::level::LevelOptions, a1: f32) -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::tolerance(a0, a1) }
fn f864(a0: sinew_scene::level::LevelOptions, a1: bool) -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::y_down(a0, a1) }
fn f865() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::level::LevelOptions>() }

use sinew_scene::level::Wall as _;
fn f866(it: sinew_scene::level::Wall) { match it { sinew_scene::level::Wall { points: a0, closed: a1, .. } => { let a0: std::vec::Vec<sinew::Vec2> = a0; let a1: bool = a1; } } }
fn f867() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::level::Wall>() }
