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
fn f26<'a>(a0: sinew::Body<'a>) -> sinew::Vec2 { sinew::Body::constant_force(a0) }
fn f27<'a>(a0: sinew::Body<'a>) -> f32 { sinew::Body::constant_torque(a0) }
fn f28<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::is_x_locked(a0) }
fn f29<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::is_y_locked(a0) }
fn f30<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::is_rotation_locked(a0) }
fn f31<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::is_bullet(a0) }
fn f32<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::can_sleep(a0) }
fn f33<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::is_asleep(a0) }
fn f34<'a>(a0: sinew::Body<'a>) -> bool { sinew::Body::is_enabled(a0) }
fn f35<'a>(a0: sinew::Body<'a>) -> u64 { sinew::Body::user_data(a0) }
fn f36<'a>(a0: sinew::Body<'a>) -> sinew::Aabb { sinew::Body::bounds(a0) }
fn f37<'a>(a0: sinew::Body<'a>) -> impl std::iter::Iterator<Item = sinew::Collider<'a>> { sinew::Body::colliders(a0) }
fn f38<'a>(a0: sinew::Body<'a>) -> impl std::iter::Iterator<Item = sinew::Joint<'a>> { sinew::Body::joints(a0) }
fn f39<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Body<'a>>() }
fn f40<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Body<'t>>() }

use sinew::BodyDef as _;
fn f41(it: sinew::BodyDef) { match it { sinew::BodyDef { .. } => {  } } }
fn f42(a0: sinew::BodyKind) -> sinew::BodyDef { sinew::BodyDef::new(a0) }
fn f43() -> sinew::BodyDef { sinew::BodyDef::dynamic() }
fn f44() -> sinew::BodyDef { sinew::BodyDef::kinematic() }
fn f45() -> sinew::BodyDef { sinew::BodyDef::fixed() }
fn f46(a0: sinew::BodyDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::BodyDef { sinew::BodyDef::at(a0, a1) }
fn f47(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::angle(a0, a1) }
fn f48(a0: sinew::BodyDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::BodyDef { sinew::BodyDef::velocity(a0, a1) }
fn f49(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::spin(a0, a1) }
fn f50(a0: sinew::BodyDef, a1: impl std::convert::Into<sinew::ColliderDef>) -> sinew::BodyDef { sinew::BodyDef::with(a0, a1) }
fn f51(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::mass(a0, a1) }
fn f52(a0: sinew::BodyDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::BodyDef { sinew::BodyDef::local_centre(a0, a1) }
fn f53(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::inertia(a0, a1) }
fn f54(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::linear_damping(a0, a1) }
fn f55(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::angular_damping(a0, a1) }
fn f56(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::gravity_scale(a0, a1) }
fn f57(a0: sinew::BodyDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::BodyDef { sinew::BodyDef::constant_force(a0, a1) }
fn f58(a0: sinew::BodyDef, a1: f32) -> sinew::BodyDef { sinew::BodyDef::constant_torque(a0, a1) }
fn f59(a0: sinew::BodyDef, a1: bool) -> sinew::BodyDef { sinew::BodyDef::x_locked(a0, a1) }
fn f60(a0: sinew::BodyDef, a1: bool) -> sinew::BodyDef { sinew::BodyDef::y_locked(a0, a1) }
fn f61(a0: sinew::BodyDef, a1: bool) -> sinew::BodyDef { sinew::BodyDef::rotation_locked(a0, a1) }
fn f62(a0: sinew::BodyDef, a1: bool) -> sinew::BodyDef { sinew::BodyDef::bullet(a0, a1) }
fn f63(a0: sinew::BodyDef, a1: bool) -> sinew::BodyDef { sinew::BodyDef::can_sleep(a0, a1) }
fn f64(a0: sinew::BodyDef, a1: bool) -> sinew::BodyDef { sinew::BodyDef::enabled(a0, a1) }
fn f65(a0: sinew::BodyDef, a1: u64) -> sinew::BodyDef { sinew::BodyDef::user_data(a0, a1) }
fn f66() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::BodyDef>() }

use sinew::BodyId as _;
fn f67(it: sinew::BodyId) { match it { sinew::BodyId { .. } => {  } } }
fn f68(a0: sinew::BodyId) -> u64 { sinew::BodyId::to_bits(a0) }
fn f69(a0: u64) -> sinew::Result<sinew::BodyId> { sinew::BodyId::from_bits(a0) }
fn f70() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::BodyId>() }
fn f71() { fn has<T: std::cmp::PartialEq<sinew::BodyId> + std::convert::From<sinew::BodyId>>() {} has::<sinew::Thing>() }

use sinew::BodyKind as _;
fn f72(it: sinew::BodyKind) { match it { sinew::BodyKind::Dynamic {  } => { let _ = sinew::BodyKind::Dynamic {  }; } sinew::BodyKind::Kinematic {  } => { let _ = sinew::BodyKind::Kinematic {  }; } sinew::BodyKind::Static {  } => { let _ = sinew::BodyKind::Static {  }; } _ => {} } }
fn f73() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::BodyKind>() }

use sinew::BodyMut as _;
fn f74<'a>(it: sinew::BodyMut<'a>) { match it { sinew::BodyMut { .. } => {  } } }
fn f75<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::set_velocity(a0, a1) }
fn f76<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::set_spin(a0, a1) }
fn f77<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Result<()> { sinew::BodyMut::teleport(a0, a1, a2) }
fn f78<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Result<()> { sinew::BodyMut::move_to(a0, a1, a2) }
fn f79<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::apply_force(a0, a1) }
fn f80<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::apply_force_at(a0, a1, a2) }
fn f81<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::apply_torque(a0, a1) }
fn f82<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::set_constant_force(a0, a1) }
fn f83<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::set_constant_torque(a0, a1) }
fn f84<'s, 't>(a0: &'s mut sinew::BodyMut<'t>) -> sinew::Quietly<'s> { sinew::BodyMut::quietly(a0) }
fn f85<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::apply_impulse(a0, a1) }
fn f86<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::apply_impulse_at(a0, a1, a2) }
fn f87<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::apply_angular_impulse(a0, a1) }
fn f88<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::set_linear_damping(a0, a1) }
fn f89<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::set_angular_damping(a0, a1) }
fn f90<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: f32) -> sinew::Result<()> { sinew::BodyMut::set_gravity_scale(a0, a1) }
fn f91<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::BodyMut::set_mass(a0, a1) }
fn f92<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: std::option::Option<sinew::Vec2>) -> sinew::Result<()> { sinew::BodyMut::set_local_centre(a0, a1) }
fn f93<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::BodyMut::set_inertia(a0, a1) }
fn f94<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: bool) { sinew::BodyMut::set_rotation_locked(a0, a1) }
fn f95<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: bool) { sinew::BodyMut::set_x_locked(a0, a1) }
fn f96<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: bool) { sinew::BodyMut::set_y_locked(a0, a1) }
fn f97<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: bool) { sinew::BodyMut::set_bullet(a0, a1) }
fn f98<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: bool) { sinew::BodyMut::set_can_sleep(a0, a1) }
fn f99<'s, 't>(a0: &'s mut sinew::BodyMut<'t>) { sinew::BodyMut::wake(a0) }
fn f100<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: sinew::BodyKind) { sinew::BodyMut::set_kind(a0, a1) }
fn f101<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: bool) { sinew::BodyMut::set_enabled(a0, a1) }
fn f102<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: u64) { sinew::BodyMut::set_user_data(a0, a1) }
fn f103<'s, 't>(a0: &'s mut sinew::BodyMut<'t>, a1: impl std::convert::Into<sinew::ColliderDef>) -> sinew::Result<sinew::ColliderId> { sinew::BodyMut::add_collider(a0, a1) }
fn f104<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::BodyMut<'a>>() }
fn f105<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::BodyMut<'t>>() }

use sinew::CarveDef as _;
fn f106(it: sinew::CarveDef) { match it { sinew::CarveDef { .. } => {  } } }
fn f107(a0: sinew::Shape) -> sinew::CarveDef { sinew::CarveDef::new(a0) }
fn f108(a0: sinew::CarveDef, a1: bool) -> sinew::CarveDef { sinew::CarveDef::loosen(a0, a1) }
fn f109() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::convert::From<sinew::Shape> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::CarveDef>() }

use sinew::Carving as _;
fn f110(it: sinew::Carving) { match it { sinew::Carving { area: a0, changed: a1, removed: a2, loose: a3, .. } => { let a0: f32 = a0; let a1: std::vec::Vec<sinew::ColliderId> = a1; let a2: std::vec::Vec<sinew::ColliderId> = a2; let a3: std::vec::Vec<sinew::BodyId> = a3; } } }
fn f111() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Carving>() }

use sinew::CharacterDef as _;
fn f112(it: sinew::CharacterDef) { match it { sinew::CharacterDef { .. } => {  } } }
fn f113() -> sinew::CharacterDef { sinew::CharacterDef::new() }
fn f114(a0: sinew::CharacterDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::CharacterDef { sinew::CharacterDef::up(a0, a1) }
fn f115(a0: sinew::CharacterDef, a1: f32) -> sinew::CharacterDef { sinew::CharacterDef::max_slope(a0, a1) }
fn f116(a0: sinew::CharacterDef, a1: f32) -> sinew::CharacterDef { sinew::CharacterDef::step_height(a0, a1) }
fn f117(a0: sinew::CharacterDef, a1: f32) -> sinew::CharacterDef { sinew::CharacterDef::push_force(a0, a1) }
fn f118(a0: sinew::CharacterDef, a1: f32) -> sinew::CharacterDef { sinew::CharacterDef::mass(a0, a1) }
fn f119(a0: sinew::CharacterDef, a1: bool) -> sinew::CharacterDef { sinew::CharacterDef::drop_through(a0, a1) }
fn f120(a0: sinew::CharacterDef, a1: bool) -> sinew::CharacterDef { sinew::CharacterDef::slide_on_ceilings(a0, a1) }
fn f121(a0: sinew::CharacterDef, a1: f32) -> sinew::CharacterDef { sinew::CharacterDef::pushed_by(a0, a1) }
fn f122() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::CharacterDef>() }

use sinew::Collider as _;
fn f123<'a>(it: sinew::Collider<'a>) { match it { sinew::Collider { .. } => {  } } }
fn f124<'a>(a0: sinew::Collider<'a>) -> sinew::ColliderId { sinew::Collider::id(a0) }
fn f125<'a>(a0: sinew::Collider<'a>) -> sinew::BodyId { sinew::Collider::body(a0) }
fn f126<'a>(a0: sinew::Collider<'a>) -> &'a sinew::Shape { sinew::Collider::shape(a0) }
fn f127<'a>(a0: sinew::Collider<'a>) -> f32 { sinew::Collider::density(a0) }
fn f128<'a>(a0: sinew::Collider<'a>) -> f32 { sinew::Collider::friction(a0) }
fn f129<'a>(a0: sinew::Collider<'a>) -> std::option::Option<f32> { sinew::Collider::sliding_friction(a0) }
fn f130<'a>(a0: sinew::Collider<'a>) -> f32 { sinew::Collider::restitution(a0) }
fn f131<'a>(a0: sinew::Collider<'a>) -> f32 { sinew::Collider::rolling_resistance(a0) }
fn f132<'a>(a0: sinew::Collider<'a>) -> f32 { sinew::Collider::surface_speed(a0) }
fn f133<'a>(a0: sinew::Collider<'a>) -> sinew::Filter { sinew::Collider::filter(a0) }
fn f134<'a>(a0: sinew::Collider<'a>) -> bool { sinew::Collider::is_sensor(a0) }
fn f135<'a>(a0: sinew::Collider<'a>) -> std::option::Option<sinew::Fluid> { sinew::Collider::fluid(a0) }
fn f136<'a>(a0: sinew::Collider<'a>) -> std::option::Option<sinew::Field> { sinew::Collider::field(a0) }
fn f137<'a>(a0: sinew::Collider<'a>) -> std::option::Option<sinew::Vec2> { sinew::Collider::one_way(a0) }
fn f138<'a>(a0: sinew::Collider<'a>) -> bool { sinew::Collider::has_own_events(a0) }
fn f139<'a>(a0: sinew::Collider<'a>) -> sinew::Aabb { sinew::Collider::bounds(a0) }
fn f140<'a>(a0: sinew::Collider<'a>) -> u64 { sinew::Collider::user_data(a0) }
fn f141<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Collider<'a>>() }
fn f142<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Collider<'t>>() }

use sinew::ColliderDef as _;
fn f143(it: sinew::ColliderDef) { match it { sinew::ColliderDef { .. } => {  } } }
fn f144(a0: sinew::Shape) -> sinew::ColliderDef { sinew::ColliderDef::new(a0) }
fn f145(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::density(a0, a1) }
fn f146(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::friction(a0, a1) }
fn f147(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::sliding_friction(a0, a1) }
fn f148(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::restitution(a0, a1) }
fn f149(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::rolling_resistance(a0, a1) }
fn f150(a0: sinew::ColliderDef, a1: f32) -> sinew::ColliderDef { sinew::ColliderDef::surface_speed(a0, a1) }
fn f151(a0: sinew::ColliderDef, a1: sinew::Filter) -> sinew::ColliderDef { sinew::ColliderDef::filter(a0, a1) }
fn f152(a0: sinew::ColliderDef, a1: bool) -> sinew::ColliderDef { sinew::ColliderDef::sensor(a0, a1) }
fn f153(a0: sinew::ColliderDef, a1: sinew::Fluid) -> sinew::ColliderDef { sinew::ColliderDef::fluid(a0, a1) }
fn f154(a0: sinew::ColliderDef, a1: sinew::Field) -> sinew::ColliderDef { sinew::ColliderDef::field(a0, a1) }
fn f155(a0: sinew::ColliderDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::ColliderDef { sinew::ColliderDef::one_way(a0, a1) }
fn f156(a0: sinew::ColliderDef, a1: bool) -> sinew::ColliderDef { sinew::ColliderDef::own_events(a0, a1) }
fn f157(a0: sinew::ColliderDef, a1: u64) -> sinew::ColliderDef { sinew::ColliderDef::user_data(a0, a1) }
fn f158() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::convert::From<sinew::Shape> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::ColliderDef>() }

use sinew::ColliderId as _;
fn f159(it: sinew::ColliderId) { match it { sinew::ColliderId { .. } => {  } } }
fn f160(a0: sinew::ColliderId) -> u64 { sinew::ColliderId::to_bits(a0) }
fn f161(a0: u64) -> sinew::Result<sinew::ColliderId> { sinew::ColliderId::from_bits(a0) }
fn f162() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::ColliderId>() }

use sinew::ColliderMut as _;
fn f163<'a>(it: sinew::ColliderMut<'a>) { match it { sinew::ColliderMut { .. } => {  } } }
fn f164<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: sinew::Shape) -> sinew::Result<()> { sinew::ColliderMut::set_shape(a0, a1) }
fn f165<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: bool) -> sinew::Result<()> { sinew::ColliderMut::set_sensor(a0, a1) }
fn f166<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: std::option::Option<sinew::Vec2>) -> sinew::Result<()> { sinew::ColliderMut::set_one_way(a0, a1) }
fn f167<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: f32) -> sinew::Result<()> { sinew::ColliderMut::set_friction(a0, a1) }
fn f168<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::ColliderMut::set_sliding_friction(a0, a1) }
fn f169<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: f32) -> sinew::Result<()> { sinew::ColliderMut::set_restitution(a0, a1) }
fn f170<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: f32) -> sinew::Result<()> { sinew::ColliderMut::set_rolling_resistance(a0, a1) }
fn f171<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: f32) -> sinew::Result<()> { sinew::ColliderMut::set_surface_speed(a0, a1) }
fn f172<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: f32) -> sinew::Result<()> { sinew::ColliderMut::set_density(a0, a1) }
fn f173<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: sinew::Fluid) -> sinew::Result<()> { sinew::ColliderMut::set_fluid(a0, a1) }
fn f174<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: std::option::Option<sinew::Fluid>) -> sinew::Result<()> { sinew::ColliderMut::replace_fluid(a0, a1) }
fn f175<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: std::option::Option<sinew::Field>) -> sinew::Result<()> { sinew::ColliderMut::set_field(a0, a1) }
fn f176<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: sinew::Filter) { sinew::ColliderMut::set_filter(a0, a1) }
fn f177<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: bool) { sinew::ColliderMut::set_own_events(a0, a1) }
fn f178<'s, 't>(a0: &'s mut sinew::ColliderMut<'t>, a1: u64) { sinew::ColliderMut::set_user_data(a0, a1) }
fn f179<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::ColliderMut<'a>>() }
fn f180<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::ColliderMut<'t>>() }

use sinew::Compound as _;
fn f181<'a>(it: sinew::Compound<'a>) { match it { sinew::Compound { .. } => {  } } }
fn f182<'a>(a0: sinew::Compound<'a>) -> sinew::CompoundId { sinew::Compound::id(a0) }
fn f183<'a>(a0: sinew::Compound<'a>) -> impl std::iter::Iterator<Item = sinew::Thing> + 'a { sinew::Compound::members(a0) }
fn f184<'a>(a0: sinew::Compound<'a>) -> impl std::iter::Iterator<Item = sinew::Body<'a>> { sinew::Compound::bodies(a0) }
fn f185<'a>(a0: sinew::Compound<'a>) -> sinew::Vec2 { sinew::Compound::position(a0) }
fn f186<'a>(a0: sinew::Compound<'a>) -> f32 { sinew::Compound::angle(a0) }
fn f187<'a>(a0: sinew::Compound<'a>) -> sinew::Prefab { sinew::Compound::prefab(a0) }
fn f188<'a>(a0: sinew::Compound<'a>) -> u64 { sinew::Compound::user_data(a0) }
fn f189<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Compound<'a>>() }
fn f190<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Compound<'t>>() }

use sinew::CompoundDef as _;
fn f191(it: sinew::CompoundDef) { match it { sinew::CompoundDef { .. } => {  } } }
fn f192() -> sinew::CompoundDef { sinew::CompoundDef::new() }
fn f193(a0: sinew::CompoundDef, a1: impl std::convert::Into<sinew::Thing>) -> sinew::CompoundDef { sinew::CompoundDef::with(a0, a1) }
fn f194(a0: sinew::CompoundDef, a1: u64) -> sinew::CompoundDef { sinew::CompoundDef::user_data(a0, a1) }
fn f195() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::CompoundDef>() }

use sinew::CompoundId as _;
fn f196(it: sinew::CompoundId) { match it { sinew::CompoundId { .. } => {  } } }
fn f197(a0: sinew::CompoundId) -> u64 { sinew::CompoundId::to_bits(a0) }
fn f198(a0: u64) -> sinew::Result<sinew::CompoundId> { sinew::CompoundId::from_bits(a0) }
fn f199() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::CompoundId>() }
fn f200() { fn has<T: std::cmp::PartialEq<sinew::CompoundId> + std::convert::From<sinew::CompoundId>>() {} has::<sinew::Thing>() }

use sinew::CompoundMut as _;
fn f201<'a>(it: sinew::CompoundMut<'a>) { match it { sinew::CompoundMut { .. } => {  } } }
fn f202<'s, 't>(a0: &'s mut sinew::CompoundMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Result<()> { sinew::CompoundMut::teleport(a0, a1, a2) }
fn f203<'s, 't>(a0: &'s mut sinew::CompoundMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CompoundMut::set_velocity(a0, a1) }
fn f204<'s, 't>(a0: &'s mut sinew::CompoundMut<'t>, a1: bool) { sinew::CompoundMut::set_enabled(a0, a1) }
fn f205<'s, 't>(a0: &'s mut sinew::CompoundMut<'t>, a1: u64) { sinew::CompoundMut::set_user_data(a0, a1) }
fn f206<'t>(a0: sinew::CompoundMut<'t>) { sinew::CompoundMut::dissolve(a0) }
fn f207<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::CompoundMut<'a>>() }
fn f208<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::CompoundMut<'t>>() }

use sinew::Constraint as _;
#[derive(Debug)] struct T209; impl sinew::Constraint for T209 { fn rows(self: &T209, ends: &sinew::Ends, rows: &mut sinew::Rows) { loop {} } }
#[derive(Debug)] struct T210; impl sinew::Constraint for T210 { fn rows(self: &T210, ends: &sinew::Ends, rows: &mut sinew::Rows) { loop {} } }
const _: &dyn sinew::Constraint = &T210;

use sinew::Contact as _;
fn f211<'a>(it: sinew::Contact<'a>) { match it { sinew::Contact { .. } => {  } } }
fn f212<'a>(a0: sinew::Contact<'a>) -> [sinew::Thing; 2] { sinew::Contact::things(a0) }
fn f213<'a>(a0: sinew::Contact<'a>) -> [std::option::Option<sinew::ColliderId>; 2] { sinew::Contact::colliders(a0) }
fn f214<'a>(a0: sinew::Contact<'a>) -> bool { sinew::Contact::is_sensor(a0) }
fn f215<'a>(a0: sinew::Contact<'a>) -> impl std::iter::Iterator<Item = sinew::ContactPoint> + 'a { sinew::Contact::points(a0) }
fn f216<'a>(a0: sinew::Contact<'a>) -> f32 { sinew::Contact::friction(a0) }
fn f217<'a>(a0: sinew::Contact<'a>) -> f32 { sinew::Contact::restitution(a0) }
fn f218<'a>(a0: sinew::Contact<'a>) -> f32 { sinew::Contact::surface_speed(a0) }
fn f219<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Contact<'a>>() }
fn f220<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Contact<'t>>() }

use sinew::ContactMut as _;
fn f221<'a>(it: sinew::ContactMut<'a>) { match it { sinew::ContactMut { .. } => {  } } }
fn f222<'s, 'a>(a0: &'s sinew::ContactMut<'a>) -> sinew::Contact<'a> { sinew::ContactMut::get(a0) }
fn f223<'s, 'a>(a0: &'s sinew::ContactMut<'a>) -> &'a sinew::World { sinew::ContactMut::world(a0) }
fn f224<'s, 'a>(a0: &'s mut sinew::ContactMut<'a>) { sinew::ContactMut::ignore(a0) }
fn f225<'s, 'a>(a0: &'s mut sinew::ContactMut<'a>, a1: f32) -> sinew::Result<()> { sinew::ContactMut::set_friction(a0, a1) }
fn f226<'s, 'a>(a0: &'s mut sinew::ContactMut<'a>, a1: f32) -> sinew::Result<()> { sinew::ContactMut::set_restitution(a0, a1) }
fn f227<'s, 'a>(a0: &'s mut sinew::ContactMut<'a>, a1: f32) -> sinew::Result<()> { sinew::ContactMut::set_surface_speed(a0, a1) }
fn f228<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::ContactMut<'a>>() }
fn f229<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::ContactMut<'t>>() }

use sinew::ContactPoint as _;
fn f230(it: sinew::ContactPoint) { match it { sinew::ContactPoint { point: a0, normal: a1, separation: a2, impulse: a3, friction_impulse: a4, .. } => { let a0: sinew::Vec2 = a0; let a1: sinew::Vec2 = a1; let a2: f32 = a2; let a3: f32 = a3; let a4: f32 = a4; } } }
fn f231() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::ContactPoint>() }

use sinew::Crawler as _;
fn f232<'a>(it: sinew::Crawler<'a>) { match it { sinew::Crawler { .. } => {  } } }
fn f233<'a>(a0: sinew::Crawler<'a>) -> sinew::CrawlerId { sinew::Crawler::id(a0) }
fn f234<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::radius(a0) }
fn f235<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::mass(a0) }
fn f236<'a>(a0: sinew::Crawler<'a>) -> sinew::Vec2 { sinew::Crawler::position(a0) }
fn f237<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::angle(a0) }
fn f238<'a>(a0: sinew::Crawler<'a>) -> sinew::Pose { sinew::Crawler::pose(a0) }
fn f239<'a>(a0: sinew::Crawler<'a>) -> sinew::Pose { sinew::Crawler::interpolated_pose(a0) }
fn f240<'a>(a0: sinew::Crawler<'a>) -> sinew::Vec2 { sinew::Crawler::velocity(a0) }
fn f241<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::speed(a0) }
fn f242<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::facing(a0) }
fn f243<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::distance(a0) }
fn f244<'a>(a0: sinew::Crawler<'a>) -> bool { sinew::Crawler::is_attached(a0) }
fn f245<'a>(a0: sinew::Crawler<'a>) -> bool { sinew::Crawler::is_riding(a0) }
fn f246<'a>(a0: sinew::Crawler<'a>) -> std::option::Option<sinew::Thing> { sinew::Crawler::ground(a0) }
fn f247<'a>(a0: sinew::Crawler<'a>) -> std::option::Option<sinew::Vec2> { sinew::Crawler::normal(a0) }
fn f248<'a>(a0: sinew::Crawler<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Foothold> + 'a { sinew::Crawler::footholds(a0) }
fn f249<'a>(a0: sinew::Crawler<'a>) -> std::option::Option<sinew::RopeId> { sinew::Crawler::silk(a0) }
fn f250<'a>(a0: sinew::Crawler<'a>) -> impl std::iter::Iterator<Item = sinew::Joint<'a>> { sinew::Crawler::joints(a0) }
fn f251<'a>(a0: sinew::Crawler<'a>) -> std::option::Option<f32> { sinew::Crawler::walk(a0) }
fn f252<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::reel(a0) }
fn f253<'a>(a0: sinew::Crawler<'a>) -> std::option::Option<f32> { sinew::Crawler::acceleration(a0) }
fn f254<'a>(a0: sinew::Crawler<'a>) -> f32 { sinew::Crawler::grip(a0) }
fn f255<'a>(a0: sinew::Crawler<'a>) -> std::option::Option<f32> { sinew::Crawler::traction(a0) }
fn f256<'a>(a0: sinew::Crawler<'a>) -> bool { sinew::Crawler::rides_ropes(a0) }
fn f257<'a>(a0: sinew::Crawler<'a>) -> sinew::Filter { sinew::Crawler::filter(a0) }
fn f258<'a>(a0: sinew::Crawler<'a>) -> bool { sinew::Crawler::is_asleep(a0) }
fn f259<'a>(a0: sinew::Crawler<'a>) -> sinew::Aabb { sinew::Crawler::bounds(a0) }
fn f260<'a>(a0: sinew::Crawler<'a>) -> u64 { sinew::Crawler::user_data(a0) }
fn f261<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Crawler<'a>>() }
fn f262<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Crawler<'t>>() }

use sinew::CrawlerDef as _;
fn f263(it: sinew::CrawlerDef) { match it { sinew::CrawlerDef { .. } => {  } } }
fn f264(a0: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::new(a0) }
fn f265(a0: sinew::CrawlerDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::CrawlerDef { sinew::CrawlerDef::at(a0, a1) }
fn f266(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::mass(a0, a1) }
fn f267(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::walk(a0, a1) }
fn f268(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::acceleration(a0, a1) }
fn f269(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::grip(a0, a1) }
fn f270(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::traction(a0, a1) }
fn f271(a0: sinew::CrawlerDef, a1: bool) -> sinew::CrawlerDef { sinew::CrawlerDef::rides_ropes(a0, a1) }
fn f272(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::grace(a0, a1) }
fn f273(a0: sinew::CrawlerDef, a1: u32) -> sinew::CrawlerDef { sinew::CrawlerDef::slippery(a0, a1) }
fn f274(a0: sinew::CrawlerDef, a1: f32) -> sinew::CrawlerDef { sinew::CrawlerDef::max_slope(a0, a1) }
fn f275(a0: sinew::CrawlerDef, a1: u32) -> sinew::CrawlerDef { sinew::CrawlerDef::legs(a0, a1) }
fn f276(a0: sinew::CrawlerDef, a1: sinew::Filter) -> sinew::CrawlerDef { sinew::CrawlerDef::filter(a0, a1) }
fn f277(a0: sinew::CrawlerDef, a1: u64) -> sinew::CrawlerDef { sinew::CrawlerDef::user_data(a0, a1) }
fn f278() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::CrawlerDef>() }

use sinew::CrawlerId as _;
fn f279(it: sinew::CrawlerId) { match it { sinew::CrawlerId { .. } => {  } } }
fn f280(a0: sinew::CrawlerId) -> u64 { sinew::CrawlerId::to_bits(a0) }
fn f281(a0: u64) -> sinew::Result<sinew::CrawlerId> { sinew::CrawlerId::from_bits(a0) }
fn f282() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::CrawlerId>() }
fn f283() { fn has<T: std::cmp::PartialEq<sinew::CrawlerId> + std::convert::From<sinew::CrawlerId>>() {} has::<sinew::Thing>() }

use sinew::CrawlerMut as _;
fn f284<'a>(it: sinew::CrawlerMut<'a>) { match it { sinew::CrawlerMut { .. } => {  } } }
fn f285<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: f32) -> sinew::Result<()> { sinew::CrawlerMut::set_walk(a0, a1) }
fn f286<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CrawlerMut::steer(a0, a1) }
fn f287<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: f32) -> sinew::Result<()> { sinew::CrawlerMut::set_reel(a0, a1) }
fn f288<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::CrawlerMut::set_acceleration(a0, a1) }
fn f289<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: f32) -> sinew::Result<()> { sinew::CrawlerMut::set_grip(a0, a1) }
fn f290<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::CrawlerMut::set_traction(a0, a1) }
fn f291<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: bool) { sinew::CrawlerMut::set_rides_ropes(a0, a1) }
fn f292<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CrawlerMut::jump(a0, a1) }
fn f293<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>) { sinew::CrawlerMut::let_go(a0) }
fn f294<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CrawlerMut::teleport(a0, a1) }
fn f295<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CrawlerMut::apply_force(a0, a1) }
fn f296<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::CrawlerMut::apply_impulse(a0, a1) }
fn f297<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: sinew::Filter) { sinew::CrawlerMut::set_filter(a0, a1) }
fn f298<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>) { sinew::CrawlerMut::wake(a0) }
fn f299<'s, 't>(a0: &'s mut sinew::CrawlerMut<'t>, a1: u64) { sinew::CrawlerMut::set_user_data(a0, a1) }
fn f300<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::CrawlerMut<'a>>() }
fn f301<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::CrawlerMut<'t>>() }

use sinew::Curve as _;
fn f302(it: sinew::Curve) { match it { sinew::Curve { start: a0, control: a1, end: a2 } => { let a0: sinew::Vec2 = a0; let a1: sinew::Vec2 = a1; let a2: sinew::Vec2 = a2; let _ = sinew::Curve { start: a0, control: a1, end: a2 }; } } }
fn f303(a0: sinew::Curve, a1: f32) -> sinew::Vec2 { sinew::Curve::point_at(a0, a1) }
fn f304() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Curve>() }

use sinew::Ends as _;
fn f305(it: sinew::Ends) { match it { sinew::Ends { .. } => {  } } }
fn f306<'s>(a0: &'s sinew::Ends) -> sinew::Vec2 { sinew::Ends::a(a0) }
fn f307<'s>(a0: &'s sinew::Ends) -> sinew::Vec2 { sinew::Ends::b(a0) }
fn f308<'s>(a0: &'s sinew::Ends) -> sinew::Vec2 { sinew::Ends::offset(a0) }
fn f309<'s>(a0: &'s sinew::Ends) -> f32 { sinew::Ends::turn_a(a0) }
fn f310<'s>(a0: &'s sinew::Ends) -> f32 { sinew::Ends::turn_b(a0) }
fn f311() { fn has<T: std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Ends>() }

use sinew::Error as _;
fn f312(it: sinew::Error) { match it { sinew::Error::Invalid { field: a0, value: a1, expected: a2, .. } => { let a0: &'static str = a0; let a1: std::string::String = a1; let a2: std::string::String = a2; } sinew::Error::Gone { what: a0, .. } => { let a0: &'static str = a0; } sinew::Error::Unreadable { reason: a0, .. } => { let a0: std::string::String = a0; } sinew::Error::Inconsistent { rule: a0, .. } => { let a0: &'static str = a0; } _ => {} } }
fn f313() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Error>() }

use sinew::Event as _;
fn f314(it: sinew::Event) { match it { sinew::Event::Begin { a: a0, b: a1, colliders: a2, sensor: a3, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Thing = a1; let a2: [std::option::Option<sinew::ColliderId>; 2] = a2; let a3: bool = a3; } sinew::Event::Ongoing { a: a0, b: a1, colliders: a2, sensor: a3, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Thing = a1; let a2: [std::option::Option<sinew::ColliderId>; 2] = a2; let a3: bool = a3; } sinew::Event::End { a: a0, b: a1, colliders: a2, sensor: a3, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Thing = a1; let a2: [std::option::Option<sinew::ColliderId>; 2] = a2; let a3: bool = a3; } sinew::Event::Hit { a: a0, b: a1, point: a2, normal: a3, speed: a4, colliders: a5, impulse: a6, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Thing = a1; let a2: sinew::Vec2 = a2; let a3: sinew::Vec2 = a3; let a4: f32 = a4; let a5: [std::option::Option<sinew::ColliderId>; 2] = a5; let a6: f32 = a6; } sinew::Event::Break { thing: a0, point: a1, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Vec2 = a1; } sinew::Event::Cut { thing: a0, point: a1, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Vec2 = a1; } sinew::Event::Sleep { thing: a0, .. } => { let a0: sinew::Thing = a0; } sinew::Event::Wake { thing: a0, .. } => { let a0: sinew::Thing = a0; } sinew::Event::Attach { crawler: a0, ground: a1, .. } => { let a0: sinew::CrawlerId = a0; let a1: sinew::Thing = a1; } sinew::Event::Detach { crawler: a0, .. } => { let a0: sinew::CrawlerId = a0; } sinew::Event::Wild { thing: a0, .. } => { let a0: sinew::Thing = a0; } sinew::Event::ColliderBegin { a: a0, b: a1, colliders: a2, sensor: a3, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Thing = a1; let a2: [std::option::Option<sinew::ColliderId>; 2] = a2; let a3: bool = a3; } sinew::Event::ColliderEnd { a: a0, b: a1, colliders: a2, sensor: a3, .. } => { let a0: sinew::Thing = a0; let a1: sinew::Thing = a1; let a2: [std::option::Option<sinew::ColliderId>; 2] = a2; let a3: bool = a3; } _ => {} } }
fn f315() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Event>() }

use sinew::Explosion as _;
fn f316(it: sinew::Explosion) { match it { sinew::Explosion { .. } => {  } } }
fn f317(a0: impl std::convert::Into<sinew::Vec2>, a1: f32, a2: f32) -> sinew::Explosion { sinew::Explosion::new(a0, a1, a2) }
fn f318(a0: sinew::Explosion, a1: sinew::Filter) -> sinew::Explosion { sinew::Explosion::filter(a0, a1) }
fn f319() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Explosion>() }

use sinew::Field as _;
fn f320(it: sinew::Field) { match it { sinew::Field { gravity: a0, pull: a1, falloff: a2, wind: a3, drag: a4, lift: a5, priority: a6, .. } => { let a0: std::option::Option<sinew::Vec2> = a0; let a1: std::option::Option<f32> = a1; let a2: std::option::Option<f32> = a2; let a3: std::option::Option<sinew::Vec2> = a3; let a4: f32 = a4; let a5: f32 = a5; let a6: i32 = a6; } } }
const fn f321() -> sinew::Field { sinew::Field::new() }
fn f322(a0: sinew::Field, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Field { sinew::Field::gravity(a0, a1) }
const fn f323(a0: sinew::Field, a1: f32) -> sinew::Field { sinew::Field::pull(a0, a1) }
const fn f324(a0: sinew::Field, a1: f32) -> sinew::Field { sinew::Field::falloff(a0, a1) }
fn f325(a0: sinew::Field, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Field { sinew::Field::wind(a0, a1) }
const fn f326(a0: sinew::Field, a1: f32) -> sinew::Field { sinew::Field::drag(a0, a1) }
const fn f327(a0: sinew::Field, a1: f32) -> sinew::Field { sinew::Field::lift(a0, a1) }
const fn f328(a0: sinew::Field, a1: i32) -> sinew::Field { sinew::Field::priority(a0, a1) }
fn f329() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Field>() }

use sinew::Filter as _;
fn f330(it: sinew::Filter) { match it { sinew::Filter { layers: a0, mask: a1, group: a2, .. } => { let a0: u32 = a0; let a1: u32 = a1; let a2: i32 = a2; } } }
const fn f331(a0: u32, a1: u32) -> sinew::Filter { sinew::Filter::new(a0, a1) }
const fn f332(a0: sinew::Filter, a1: i32) -> sinew::Filter { sinew::Filter::group(a0, a1) }
fn f333(a0: sinew::Filter, a1: sinew::Filter) -> bool { sinew::Filter::allows(a0, a1) }
fn f334() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Filter>() }

use sinew::Fluid as _;
fn f335(it: sinew::Fluid) { match it { sinew::Fluid { density: a0, drag: a1, flow: a2, .. } => { let a0: f32 = a0; let a1: f32 = a1; let a2: sinew::Vec2 = a2; } } }
const fn f336(a0: f32, a1: f32) -> sinew::Fluid { sinew::Fluid::new(a0, a1) }
fn f337(a0: sinew::Fluid, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Fluid { sinew::Fluid::flow(a0, a1) }
fn f338() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Fluid>() }

use sinew::Foothold as _;
fn f339(it: sinew::Foothold) { match it { sinew::Foothold { point: a0, normal: a1, planted: a2, .. } => { let a0: sinew::Vec2 = a0; let a1: sinew::Vec2 = a1; let a2: bool = a2; } } }
fn f340() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Foothold>() }

use sinew::Gradient as _;
fn f341(it: sinew::Gradient) { match it { sinew::Gradient { .. } => {  } } }
fn f342(a0: impl std::convert::Into<sinew::Vec2>, a1: f32, a2: impl std::convert::Into<sinew::Vec2>, a3: f32) -> sinew::Gradient { sinew::Gradient::new(a0, a1, a2, a3) }
fn f343() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::ops::Neg + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Gradient>() }

use sinew::Hit as _;
fn f344(it: sinew::Hit) { match it { sinew::Hit { thing: a0, collider: a1, point: a2, normal: a3, distance: a4, .. } => { let a0: sinew::Thing = a0; let a1: std::option::Option<sinew::ColliderId> = a1; let a2: sinew::Vec2 = a2; let a3: sinew::Vec2 = a3; let a4: f32 = a4; } } }
fn f345() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Hit>() }

use sinew::Hooked as _;
fn f346<'a, H>(it: sinew::Hooked<'a, H>) { match it { sinew::Hooked { .. } => {  } } }
fn f347<'s, 't, H: std::ops::FnMut(&mut sinew::ContactMut<'_>)>(a0: &'s mut sinew::Hooked<'t, H>) { sinew::Hooked::step(a0) }
fn f348<'s, 't, H: std::ops::FnMut(&mut sinew::ContactMut<'_>)>(a0: &'s mut sinew::Hooked<'t, H>, a1: f32) -> u32 { sinew::Hooked::advance(a0, a1) }
fn f349<'s, 't, H: std::ops::FnMut(&mut sinew::ContactMut<'_>), E>(a0: &'s mut sinew::Hooked<'t, H>, a1: f32, a2: impl std::ops::FnMut(&mut sinew::World) -> sinew::Result<(), E>) -> sinew::Result<u32, E> { sinew::Hooked::advance_with(a0, a1, a2) }
fn f350<'a, H>() where H: std::marker::Send { fn has<T: std::marker::Send>() {} has::<sinew::Hooked<'a, H>>() }
fn f351<'a, H>() where H: std::marker::Sync { fn has<T: std::marker::Sync>() {} has::<sinew::Hooked<'a, H>>() }
fn f352<'a, H>() where H: std::marker::Unpin { fn has<T: std::marker::Unpin>() {} has::<sinew::Hooked<'a, H>>() }
fn f353<'t, H>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Hooked<'t, H>>() }

use sinew::Joint as _;
fn f354<'a>(it: sinew::Joint<'a>) { match it { sinew::Joint { .. } => {  } } }
fn f355<'a>(a0: sinew::Joint<'a>) -> sinew::JointId { sinew::Joint::id(a0) }
fn f356<'a>(a0: sinew::Joint<'a>) -> sinew::JointKind { sinew::Joint::kind(a0) }
fn f357<'a>(a0: sinew::Joint<'a>) -> std::option::Option<[f32; 2]> { sinew::Joint::limit(a0) }
fn f358<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Motor> { sinew::Joint::motor(a0) }
fn f359<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Spring> { sinew::Joint::spring(a0) }
fn f360<'a>(a0: sinew::Joint<'a>) -> std::option::Option<f32> { sinew::Joint::spring_target(a0) }
fn f361<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Spring> { sinew::Joint::softness(a0) }
fn f362<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Spring> { sinew::Joint::linear_softness(a0) }
fn f363<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Spring> { sinew::Joint::angular_softness(a0) }
fn f364<'a>(a0: sinew::Joint<'a>) -> f32 { sinew::Joint::strength(a0) }
fn f365<'a>(a0: sinew::Joint<'a>) -> f32 { sinew::Joint::torque_strength(a0) }
fn f366<'a>(a0: sinew::Joint<'a>) -> std::option::Option<f32> { sinew::Joint::length(a0) }
fn f367<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Vec2> { sinew::Joint::target(a0) }
fn f368<'a>(a0: sinew::Joint<'a>) -> std::option::Option<f32> { sinew::Joint::target_angle(a0) }
fn f369<'a>(a0: sinew::Joint<'a>) -> [sinew::Tie; 2] { sinew::Joint::ties(a0) }
fn f370<'a>(a0: sinew::Joint<'a>) -> [sinew::Vec2; 2] { sinew::Joint::anchors(a0) }
fn f371<'a>(a0: sinew::Joint<'a>) -> std::option::Option<[sinew::Vec2; 2]> { sinew::Joint::local_anchors(a0) }
fn f372<'a>(a0: sinew::Joint<'a>) -> std::option::Option<f32> { sinew::Joint::reference_angle(a0) }
fn f373<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Vec2> { sinew::Joint::axis(a0) }
fn f374<'a>(a0: sinew::Joint<'a>) -> std::option::Option<sinew::Vec2> { sinew::Joint::local_axis(a0) }
fn f375<'a>(a0: sinew::Joint<'a>) -> std::option::Option<f32> { sinew::Joint::ratio(a0) }
fn f376<'a>(a0: sinew::Joint<'a>) -> std::option::Option<f32> { sinew::Joint::max_force(a0) }
fn f377<'a>(a0: sinew::Joint<'a>) -> std::option::Option<f32> { sinew::Joint::max_torque(a0) }
fn f378<'a>(a0: sinew::Joint<'a>) -> std::option::Option<f32> { sinew::Joint::friction(a0) }
fn f379<'a>(a0: sinew::Joint<'a>) -> bool { sinew::Joint::is_exact(a0) }
fn f380<'a>(a0: sinew::Joint<'a>) -> bool { sinew::Joint::collides(a0) }
fn f381<'a>(a0: sinew::Joint<'a>) -> std::option::Option<[sinew::Vec2; 2]> { sinew::Joint::pulleys(a0) }
fn f382<'a>(a0: sinew::Joint<'a>) -> f32 { sinew::Joint::coordinate(a0) }
fn f383<'a>(a0: sinew::Joint<'a>) -> sinew::Vec2 { sinew::Joint::force(a0) }
fn f384<'a>(a0: sinew::Joint<'a>) -> f32 { sinew::Joint::torque(a0) }
fn f385<'a>(a0: sinew::Joint<'a>) -> f32 { sinew::Joint::motor_force(a0) }
fn f386<'a>(a0: sinew::Joint<'a>) -> u64 { sinew::Joint::user_data(a0) }
fn f387<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Joint<'a>>() }
fn f388<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Joint<'t>>() }

use sinew::JointDef as _;
fn f389(it: sinew::JointDef) { match it { sinew::JointDef { .. } => {  } } }
fn f390(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::pivot(a0, a1, a2) }
fn f391(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>, a3: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::distance(a0, a1, a2, a3) }
fn f392(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>, a3: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::slider(a0, a1, a2, a3) }
fn f393(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>, a3: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::wheel(a0, a1, a2, a3) }
fn f394(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::weld(a0, a1, a2) }
fn f395(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: f32) -> sinew::JointDef { sinew::JointDef::gear(a0, a1, a2) }
fn f396(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: f32, a3: f32) -> sinew::JointDef { sinew::JointDef::servo(a0, a1, a2, a3) }
fn f397(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: [impl std::convert::Into<sinew::Vec2>; 4], a3: f32) -> sinew::JointDef { sinew::JointDef::pulley(a0, a1, a2, a3) }
fn f398(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::JointDef { sinew::JointDef::drag(a0, a1, a2) }
fn f399(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::bead(a0, a1, a2) }
fn f400(a0: impl std::convert::Into<sinew::Tie>, a1: impl std::convert::Into<sinew::Tie>, a2: impl std::convert::Into<sinew::Vec2>, a3: impl std::convert::Into<sinew::Vec2>, a4: impl sinew::Constraint + 'static) -> sinew::JointDef { sinew::JointDef::custom(a0, a1, a2, a3, a4) }
fn f401(a0: sinew::JointDef, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::local_anchors(a0, a1, a2) }
fn f402(a0: sinew::JointDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::JointDef { sinew::JointDef::local_axis(a0, a1) }
fn f403(a0: sinew::JointDef, a1: f32) -> sinew::JointDef { sinew::JointDef::reference_angle(a0, a1) }
fn f404(a0: sinew::JointDef, a1: f32) -> sinew::JointDef { sinew::JointDef::length(a0, a1) }
fn f405(a0: sinew::JointDef, a1: f32) -> sinew::JointDef { sinew::JointDef::friction(a0, a1) }
fn f406(a0: sinew::JointDef, a1: f32, a2: f32) -> sinew::JointDef { sinew::JointDef::limit(a0, a1, a2) }
fn f407(a0: sinew::JointDef, a1: sinew::Motor) -> sinew::JointDef { sinew::JointDef::motor(a0, a1) }
fn f408(a0: sinew::JointDef, a1: sinew::Spring) -> sinew::JointDef { sinew::JointDef::spring(a0, a1) }
fn f409(a0: sinew::JointDef, a1: f32) -> sinew::JointDef { sinew::JointDef::spring_target(a0, a1) }
fn f410(a0: sinew::JointDef, a1: sinew::Spring) -> sinew::JointDef { sinew::JointDef::softness(a0, a1) }
fn f411(a0: sinew::JointDef, a1: sinew::Spring) -> sinew::JointDef { sinew::JointDef::linear_softness(a0, a1) }
fn f412(a0: sinew::JointDef, a1: sinew::Spring) -> sinew::JointDef { sinew::JointDef::angular_softness(a0, a1) }
fn f413(a0: sinew::JointDef, a1: f32) -> sinew::JointDef { sinew::JointDef::strength(a0, a1) }
fn f414(a0: sinew::JointDef, a1: f32) -> sinew::JointDef { sinew::JointDef::torque_strength(a0, a1) }
fn f415(a0: sinew::JointDef, a1: bool) -> sinew::JointDef { sinew::JointDef::exact(a0, a1) }
fn f416(a0: sinew::JointDef, a1: bool) -> sinew::JointDef { sinew::JointDef::collide(a0, a1) }
fn f417(a0: sinew::JointDef, a1: u64) -> sinew::JointDef { sinew::JointDef::user_data(a0, a1) }
fn f418() { fn has<T: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::JointDef>() }

use sinew::JointId as _;
fn f419(it: sinew::JointId) { match it { sinew::JointId { .. } => {  } } }
fn f420(a0: sinew::JointId) -> u64 { sinew::JointId::to_bits(a0) }
fn f421(a0: u64) -> sinew::Result<sinew::JointId> { sinew::JointId::from_bits(a0) }
fn f422() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::JointId>() }
fn f423() { fn has<T: std::cmp::PartialEq<sinew::JointId> + std::convert::From<sinew::JointId>>() {} has::<sinew::Thing>() }

use sinew::JointKind as _;
fn f424(it: sinew::JointKind) { match it { sinew::JointKind::Pivot {  } => { let _ = sinew::JointKind::Pivot {  }; } sinew::JointKind::Distance {  } => { let _ = sinew::JointKind::Distance {  }; } sinew::JointKind::Slider {  } => { let _ = sinew::JointKind::Slider {  }; } sinew::JointKind::Wheel {  } => { let _ = sinew::JointKind::Wheel {  }; } sinew::JointKind::Weld {  } => { let _ = sinew::JointKind::Weld {  }; } sinew::JointKind::Gear {  } => { let _ = sinew::JointKind::Gear {  }; } sinew::JointKind::Servo {  } => { let _ = sinew::JointKind::Servo {  }; } sinew::JointKind::Pulley {  } => { let _ = sinew::JointKind::Pulley {  }; } sinew::JointKind::Drag {  } => { let _ = sinew::JointKind::Drag {  }; } sinew::JointKind::Custom {  } => { let _ = sinew::JointKind::Custom {  }; } sinew::JointKind::Bead {  } => { let _ = sinew::JointKind::Bead {  }; } _ => {} } }
fn f425() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::JointKind>() }

use sinew::JointMut as _;
fn f426<'a>(it: sinew::JointMut<'a>) { match it { sinew::JointMut { .. } => {  } } }
fn f427<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: std::option::Option<[f32; 2]>) -> sinew::Result<()> { sinew::JointMut::set_limit(a0, a1) }
fn f428<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: std::option::Option<sinew::Motor>) -> sinew::Result<()> { sinew::JointMut::set_motor(a0, a1) }
fn f429<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: std::option::Option<sinew::Spring>) -> sinew::Result<()> { sinew::JointMut::set_spring(a0, a1) }
fn f430<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_spring_target(a0, a1) }
fn f431<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: std::option::Option<sinew::Spring>) -> sinew::Result<()> { sinew::JointMut::set_softness(a0, a1) }
fn f432<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: std::option::Option<sinew::Spring>) -> sinew::Result<()> { sinew::JointMut::set_linear_softness(a0, a1) }
fn f433<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: std::option::Option<sinew::Spring>) -> sinew::Result<()> { sinew::JointMut::set_angular_softness(a0, a1) }
fn f434<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_strength(a0, a1) }
fn f435<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_torque_strength(a0, a1) }
fn f436<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_length(a0, a1) }
fn f437<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_friction(a0, a1) }
fn f438<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::JointMut::set_target(a0, a1) }
fn f439<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_target_angle(a0, a1) }
fn f440<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: [sinew::Vec2; 2]) -> sinew::Result<()> { sinew::JointMut::set_anchors(a0, a1) }
fn f441<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: [sinew::Vec2; 2]) -> sinew::Result<()> { sinew::JointMut::set_local_anchors(a0, a1) }
fn f442<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_reference_angle(a0, a1) }
fn f443<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::JointMut::set_axis(a0, a1) }
fn f444<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::JointMut::set_local_axis(a0, a1) }
fn f445<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_ratio(a0, a1) }
fn f446<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: [sinew::Vec2; 2]) -> sinew::Result<()> { sinew::JointMut::set_pulleys(a0, a1) }
fn f447<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_max_force(a0, a1) }
fn f448<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: f32) -> sinew::Result<()> { sinew::JointMut::set_max_torque(a0, a1) }
fn f449<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: bool) { sinew::JointMut::set_exact(a0, a1) }
fn f450<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: bool) { sinew::JointMut::set_collide(a0, a1) }
fn f451<'s, 't>(a0: &'s mut sinew::JointMut<'t>, a1: u64) { sinew::JointMut::set_user_data(a0, a1) }
fn f452<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::JointMut<'a>>() }
fn f453<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::JointMut<'t>>() }

use sinew::Mesh as _;
fn f454(it: sinew::Mesh) { match it { sinew::Mesh { vertices: a0, triangles: a1, .. } => { let a0: std::vec::Vec<sinew::Vertex> = a0; let a1: std::vec::Vec<[u32; 3]> = a1; } } }
fn f455<'s>(a0: &'s mut sinew::Mesh) { sinew::Mesh::clear(a0) }
fn f456() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Mesh>() }

use sinew::Motor as _;
fn f457(it: sinew::Motor) { match it { sinew::Motor { speed: a0, max: a1, .. } => { let a0: f32 = a0; let a1: f32 = a1; } } }
const fn f458(a0: f32, a1: f32) -> sinew::Motor { sinew::Motor::new(a0, a1) }
fn f459() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Motor>() }

use sinew::Movement as _;
fn f460(it: sinew::Movement) { match it { sinew::Movement { velocity: a0, ground: a1, wall: a2, ceiling: a3, .. } => { let a0: sinew::Vec2 = a0; let a1: std::option::Option<sinew::Hit> = a1; let a2: std::option::Option<sinew::Hit> = a2; let a3: std::option::Option<sinew::Hit> = a3; } } }
fn f461() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Movement>() }

use sinew::Outline as _;
fn f462(it: sinew::Outline) { match it { sinew::Outline { .. } => {  } } }
fn f463(a0: f32) -> sinew::Outline { sinew::Outline::circle(a0) }
fn f464(a0: f32, a1: f32) -> sinew::Outline { sinew::Outline::rectangle(a0, a1) }
fn f465(a0: u32, a1: f32) -> sinew::Outline { sinew::Outline::regular(a0, a1) }
fn f466(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::Outline { sinew::Outline::polygon(a0) }
fn f467(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::Outline { sinew::Outline::curve(a0) }
fn f468() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Outline>() }

use sinew::Part as _;
fn f469(it: sinew::Part) { match it { sinew::Part { thing: a0, collider: a1, .. } => { let a0: sinew::Thing = a0; let a1: std::option::Option<sinew::ColliderId> = a1; } } }
fn f470() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Part>() }

use sinew::Polylines as _;
fn f471(it: sinew::Polylines) { match it { sinew::Polylines { points: a0, pieces: a1, .. } => { let a0: std::vec::Vec<sinew::Vec2> = a0; let a1: std::vec::Vec<(sinew::Thing, std::ops::Range<usize>)> = a1; } } }
fn f472() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Polylines>() }

use sinew::Pose as _;
fn f473(it: sinew::Pose) { match it { sinew::Pose { position: a0, rotation: a1 } => { let a0: sinew::Vec2 = a0; let a1: sinew::Rotation = a1; let _ = sinew::Pose { position: a0, rotation: a1 }; } } }
const _: sinew::Pose = sinew::Pose::IDENTITY;
fn f474(a0: impl std::convert::Into<sinew::Vec2>, a1: f32) -> sinew::Pose { sinew::Pose::new(a0, a1) }
fn f475(a0: sinew::Pose) -> f32 { sinew::Pose::angle(a0) }
fn f476(a0: sinew::Pose, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Vec2 { sinew::Pose::to_world(a0, a1) }
fn f477(a0: sinew::Pose, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Vec2 { sinew::Pose::to_local(a0, a1) }
fn f478() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Pose>() }

use sinew::Prefab as _;
fn f479(it: sinew::Prefab) { match it { sinew::Prefab { .. } => {  } } }
fn f480() { fn has<T: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Prefab>() }

use sinew::Profile as _;
fn f481(it: sinew::Profile) { match it { sinew::Profile { awake_bodies: a0, pairs: a1, constraints: a2, islands: a3, direct_islands: a4, refined_islands: a5, most_substeps: a6, repeated_islands: a7, unconverged_solves: a8, buried_bodies: a9, .. } => { let a0: usize = a0; let a1: usize = a1; let a2: usize = a2; let a3: usize = a3; let a4: usize = a4; let a5: usize = a5; let a6: usize = a6; let a7: usize = a7; let a8: usize = a8; let a9: usize = a9; } } }
fn f482<'s>(a0: &'s sinew::Profile) -> impl std::iter::Iterator<Item = (&'static str, std::time::Duration)> + use<> { sinew::Profile::phases(a0) }
fn f483<'s>(a0: &'s sinew::Profile) -> std::time::Duration { sinew::Profile::total(a0) }
fn f484() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Profile>() }

use sinew::Query as _;
fn f485<'a>(it: sinew::Query<'a>) { match it { sinew::Query { .. } => {  } } }
fn f486<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Thing>, a2: impl std::convert::Into<sinew::Thing>) -> sinew::Result<std::option::Option<sinew::Separation>> { sinew::Query::distance(a0, a1, a2) }
fn f487<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<std::vec::Vec<sinew::Part>> { sinew::Query::point(a0, a1) }
fn f488<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: &mut std::vec::Vec<sinew::Part>) -> sinew::Result<()> { sinew::Query::point_into(a0, a1, a2) }
fn f489<'s, 't>(a0: &'s sinew::Query<'t>, a1: sinew::Aabb) -> sinew::Result<std::vec::Vec<sinew::Part>> { sinew::Query::in_box(a0, a1) }
fn f490<'s, 't>(a0: &'s sinew::Query<'t>, a1: sinew::Aabb, a2: &mut std::vec::Vec<sinew::Part>) -> sinew::Result<()> { sinew::Query::in_box_into(a0, a1, a2) }
fn f491<'s, 't>(a0: &'s sinew::Query<'t>, a1: &sinew::Shape, a2: sinew::Pose) -> sinew::Result<std::vec::Vec<sinew::Part>> { sinew::Query::overlap(a0, a1, a2) }
fn f492<'s, 't>(a0: &'s sinew::Query<'t>, a1: &sinew::Shape, a2: sinew::Pose, a3: &mut std::vec::Vec<sinew::Part>) -> sinew::Result<()> { sinew::Query::overlap_into(a0, a1, a2, a3) }
fn f493<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Result<std::option::Option<sinew::Hit>> { sinew::Query::nearest(a0, a1, a2) }
fn f494<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<std::option::Option<sinew::Hit>> { sinew::Query::ray(a0, a1, a2) }
fn f495<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<std::vec::Vec<sinew::Hit>> { sinew::Query::ray_all(a0, a1, a2) }
fn f496<'s, 't>(a0: &'s sinew::Query<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>, a3: &mut std::vec::Vec<sinew::Hit>) -> sinew::Result<()> { sinew::Query::ray_all_into(a0, a1, a2, a3) }
fn f497<'s, 't>(a0: &'s sinew::Query<'t>, a1: &sinew::Shape, a2: sinew::Pose, a3: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<std::option::Option<sinew::Hit>> { sinew::Query::cast(a0, a1, a2, a3) }
fn f498<'a>(a0: sinew::Query<'a>, a1: u32) -> sinew::Query<'a> { sinew::Query::layers(a0, a1) }
fn f499<'a>(a0: sinew::Query<'a>, a1: sinew::Filter) -> sinew::Query<'a> { sinew::Query::filter(a0, a1) }
fn f500<'a>(a0: sinew::Query<'a>, a1: bool) -> sinew::Query<'a> { sinew::Query::sensors(a0, a1) }
fn f501<'a>(a0: sinew::Query<'a>, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Query<'a> { sinew::Query::ignore(a0, a1) }
fn f502<'a>(a0: sinew::Query<'a>, a1: &'a (dyn std::ops::Fn(sinew::Part) -> bool)) -> sinew::Query<'a> { sinew::Query::only(a0, a1) }
fn f503<'a>() { fn has<T: std::clone::Clone + std::marker::Unpin>() {} has::<sinew::Query<'a>>() }
fn f504<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Query<'t>>() }

use sinew::Quietly as _;
fn f505<'a>(it: sinew::Quietly<'a>) { match it { sinew::Quietly { .. } => {  } } }
fn f506<'s, 't>(a0: &'s mut sinew::Quietly<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::Quietly::apply_force(a0, a1) }
fn f507<'s, 't>(a0: &'s mut sinew::Quietly<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::Quietly::apply_force_at(a0, a1, a2) }
fn f508<'s, 't>(a0: &'s mut sinew::Quietly<'t>, a1: f32) -> sinew::Result<()> { sinew::Quietly::apply_torque(a0, a1) }
fn f509<'s, 't>(a0: &'s mut sinew::Quietly<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::Quietly::set_constant_force(a0, a1) }
fn f510<'s, 't>(a0: &'s mut sinew::Quietly<'t>, a1: f32) -> sinew::Result<()> { sinew::Quietly::set_constant_torque(a0, a1) }
fn f511<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Quietly<'a>>() }
fn f512<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Quietly<'t>>() }

use sinew::Result as _;
fn f513<T, E>(it: sinew::Result<T, E>) -> std::result::Result<T, E> { it }

use sinew::Rope as _;
fn f514<'a>(it: sinew::Rope<'a>) { match it { sinew::Rope { .. } => {  } } }
fn f515<'a>(a0: sinew::Rope<'a>) -> sinew::RopeId { sinew::Rope::id(a0) }
fn f516<'a>(a0: sinew::Rope<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::RopePiece<'a>> + std::iter::DoubleEndedIterator { sinew::Rope::pieces(a0) }
fn f517<'a>(a0: sinew::Rope<'a>, a1: usize) -> sinew::Result<sinew::RopePiece<'a>> { sinew::Rope::piece(a0, a1) }
fn f518<'a>(a0: sinew::Rope<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<sinew::RopePiece<'a>> { sinew::Rope::nearest_piece(a0, a1) }
fn f519<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::length(a0) }
fn f520<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::radius(a0) }
fn f521<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::mass(a0) }
fn f522<'a>(a0: sinew::Rope<'a>) -> u32 { sinew::Rope::links(a0) }
fn f523<'a>(a0: sinew::Rope<'a>) -> std::option::Option<[f32; 2]> { sinew::Rope::elastic(a0) }
fn f524<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::bending(a0) }
fn f525<'a>(a0: sinew::Rope<'a>) -> sinew::Vec2 { sinew::Rope::velocity(a0) }
fn f526<'a>(a0: sinew::Rope<'a>, a1: f32) -> sinew::Vec2 { sinew::Rope::position_at(a0, a1) }
fn f527<'a>(a0: sinew::Rope<'a>, a1: f32) -> sinew::Vec2 { sinew::Rope::velocity_at(a0, a1) }
fn f528<'a>(a0: sinew::Rope<'a>, a1: f32) -> f32 { sinew::Rope::tension_at(a0, a1) }
fn f529<'a>(a0: sinew::Rope<'a>) -> [f32; 2] { sinew::Rope::tension(a0) }
fn f530<'a>(a0: sinew::Rope<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> f32 { sinew::Rope::nearest(a0, a1) }
fn f531<'a>(a0: sinew::Rope<'a>) -> impl std::iter::Iterator<Item = sinew::Joint<'a>> { sinew::Rope::joints(a0) }
fn f532<'a>(a0: sinew::Rope<'a>) -> [std::option::Option<sinew::JointId>; 2] { sinew::Rope::ties(a0) }
fn f533<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::strength(a0) }
fn f534<'a>(a0: sinew::Rope<'a>) -> std::option::Option<sinew::Winch> { sinew::Rope::winch(a0) }
fn f535<'a>(a0: sinew::Rope<'a>) -> bool { sinew::Rope::is_winding(a0) }
fn f536<'a>(a0: sinew::Rope<'a>) -> bool { sinew::Rope::is_asleep(a0) }
fn f537<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::friction(a0) }
fn f538<'a>(a0: sinew::Rope<'a>) -> std::option::Option<f32> { sinew::Rope::sliding_friction(a0) }
fn f539<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::restitution(a0) }
fn f540<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::rolling_resistance(a0) }
fn f541<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::linear_damping(a0) }
fn f542<'a>(a0: sinew::Rope<'a>) -> f32 { sinew::Rope::gravity_scale(a0) }
fn f543<'a>(a0: sinew::Rope<'a>) -> sinew::Filter { sinew::Rope::filter(a0) }
fn f544<'a>(a0: sinew::Rope<'a>) -> bool { sinew::Rope::collides_with_ropes(a0) }
fn f545<'a>(a0: sinew::Rope<'a>) -> bool { sinew::Rope::collides_with_self(a0) }
fn f546<'a>(a0: sinew::Rope<'a>) -> bool { sinew::Rope::collides_with_tied(a0) }
fn f547<'a>(a0: sinew::Rope<'a>) -> bool { sinew::Rope::can_sleep(a0) }
fn f548<'a>(a0: sinew::Rope<'a>) -> sinew::Aabb { sinew::Rope::bounds(a0) }
fn f549<'a>(a0: sinew::Rope<'a>) -> u64 { sinew::Rope::user_data(a0) }
fn f550<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Rope<'a>>() }
fn f551<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Rope<'t>>() }

use sinew::RopeDef as _;
fn f552(it: sinew::RopeDef) { match it { sinew::RopeDef { .. } => {  } } }
fn f553(a0: impl std::convert::Into<sinew::Vec2>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::RopeDef { sinew::RopeDef::between(a0, a1) }
fn f554(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::RopeDef { sinew::RopeDef::along(a0) }
fn f555(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::length(a0, a1) }
fn f556(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::sag(a0, a1) }
fn f557(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::tension(a0, a1) }
fn f558(a0: sinew::RopeDef, a1: u32) -> sinew::RopeDef { sinew::RopeDef::links(a0, a1) }
fn f559(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::radius(a0, a1) }
fn f560(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::mass(a0, a1) }
fn f561(a0: sinew::RopeDef, a1: impl std::convert::Into<sinew::Tie>) -> sinew::RopeDef { sinew::RopeDef::start(a0, a1) }
fn f562(a0: sinew::RopeDef, a1: impl std::convert::Into<sinew::Tie>) -> sinew::RopeDef { sinew::RopeDef::end(a0, a1) }
fn f563(a0: sinew::RopeDef, a1: f32, a2: f32) -> sinew::RopeDef { sinew::RopeDef::elastic(a0, a1, a2) }
fn f564(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::bending(a0, a1) }
fn f565(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::strength(a0, a1) }
fn f566(a0: sinew::RopeDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::RopeDef { sinew::RopeDef::velocity(a0, a1) }
fn f567(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::friction(a0, a1) }
fn f568(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::sliding_friction(a0, a1) }
fn f569(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::restitution(a0, a1) }
fn f570(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::rolling_resistance(a0, a1) }
fn f571(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::linear_damping(a0, a1) }
fn f572(a0: sinew::RopeDef, a1: f32) -> sinew::RopeDef { sinew::RopeDef::gravity_scale(a0, a1) }
fn f573(a0: sinew::RopeDef, a1: sinew::Filter) -> sinew::RopeDef { sinew::RopeDef::filter(a0, a1) }
fn f574(a0: sinew::RopeDef, a1: bool) -> sinew::RopeDef { sinew::RopeDef::collide_ropes(a0, a1) }
fn f575(a0: sinew::RopeDef, a1: bool) -> sinew::RopeDef { sinew::RopeDef::collide_self(a0, a1) }
fn f576(a0: sinew::RopeDef, a1: bool) -> sinew::RopeDef { sinew::RopeDef::collide_tied(a0, a1) }
fn f577(a0: sinew::RopeDef, a1: bool) -> sinew::RopeDef { sinew::RopeDef::can_sleep(a0, a1) }
fn f578(a0: sinew::RopeDef, a1: u64) -> sinew::RopeDef { sinew::RopeDef::user_data(a0, a1) }
fn f579(a0: impl std::convert::Into<sinew::Vec2>, a1: sinew::Hit) -> sinew::RopeDef { sinew::RopeDef::grapple(a0, a1) }
fn f580(a0: sinew::Hit, a1: sinew::Hit) -> sinew::RopeDef { sinew::RopeDef::between_hits(a0, a1) }
fn f581() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::RopeDef>() }

use sinew::RopeId as _;
fn f582(it: sinew::RopeId) { match it { sinew::RopeId { .. } => {  } } }
fn f583(a0: sinew::RopeId) -> u64 { sinew::RopeId::to_bits(a0) }
fn f584(a0: u64) -> sinew::Result<sinew::RopeId> { sinew::RopeId::from_bits(a0) }
fn f585() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::RopeId>() }
fn f586() { fn has<T: std::cmp::PartialEq<sinew::RopeId> + std::convert::From<sinew::RopeId>>() {} has::<sinew::Thing>() }

use sinew::RopeMut as _;
fn f587<'a>(it: sinew::RopeMut<'a>) { match it { sinew::RopeMut { .. } => {  } } }
fn f588<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: f32, a2: f32) -> sinew::Result<()> { sinew::RopeMut::wind(a0, a1, a2) }
fn f589<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: std::option::Option<sinew::Winch>) -> sinew::Result<()> { sinew::RopeMut::set_winch(a0, a1) }
fn f590<'a>(a0: sinew::RopeMut<'a>, a1: usize) -> sinew::Result<sinew::RopePieceMut<'a>> { sinew::RopeMut::piece_mut(a0, a1) }
fn f591<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: f32) -> sinew::Result<bool> { sinew::RopeMut::cut(a0, a1) }
fn f592<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopeMut::apply_force(a0, a1) }
fn f593<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopeMut::apply_force_at(a0, a1, a2) }
fn f594<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopeMut::apply_impulse(a0, a1) }
fn f595<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopeMut::apply_impulse_at(a0, a1, a2) }
fn f596<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopeMut::translate(a0, a1) }
fn f597<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopeMut::set_velocity(a0, a1) }
fn f598<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_radius(a0, a1) }
fn f599<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_mass(a0, a1) }
fn f600<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_bending(a0, a1) }
fn f601<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: std::option::Option<[f32; 2]>) -> sinew::Result<()> { sinew::RopeMut::set_elastic(a0, a1) }
fn f602<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: bool) { sinew::RopeMut::set_collide_ropes(a0, a1) }
fn f603<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: bool) { sinew::RopeMut::set_collide_self(a0, a1) }
fn f604<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: bool) { sinew::RopeMut::set_collide_tied(a0, a1) }
fn f605<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_strength(a0, a1) }
fn f606<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_friction(a0, a1) }
fn f607<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::RopeMut::set_sliding_friction(a0, a1) }
fn f608<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_restitution(a0, a1) }
fn f609<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_rolling_resistance(a0, a1) }
fn f610<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_linear_damping(a0, a1) }
fn f611<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: f32) -> sinew::Result<()> { sinew::RopeMut::set_gravity_scale(a0, a1) }
fn f612<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: sinew::Filter) { sinew::RopeMut::set_filter(a0, a1) }
fn f613<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: bool) { sinew::RopeMut::set_can_sleep(a0, a1) }
fn f614<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>) { sinew::RopeMut::wake(a0) }
fn f615<'s, 'a>(a0: &'s mut sinew::RopeMut<'a>, a1: u64) { sinew::RopeMut::set_user_data(a0, a1) }
fn f616<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::RopeMut<'a>>() }
fn f617<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::RopeMut<'t>>() }

use sinew::RopePiece as _;
fn f618<'a>(it: sinew::RopePiece<'a>) { match it { sinew::RopePiece { .. } => {  } } }
fn f619<'a>(a0: sinew::RopePiece<'a>) -> impl std::iter::Iterator<Item = sinew::Curve> + std::clone::Clone + 'a { sinew::RopePiece::curves(a0) }
fn f620<'a>(a0: sinew::RopePiece<'a>, a1: f32, a2: f32) -> sinew::Mesh { sinew::RopePiece::strip(a0, a1, a2) }
fn f621<'a>(a0: sinew::RopePiece<'a>, a1: f32, a2: f32, a3: &mut sinew::Mesh) { sinew::RopePiece::append_strip(a0, a1, a2, a3) }
fn f622<'a>(a0: sinew::RopePiece<'a>) -> usize { sinew::RopePiece::index(a0) }
fn f623<'a>(a0: sinew::RopePiece<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a { sinew::RopePiece::points(a0) }
fn f624<'a>(a0: sinew::RopePiece<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a { sinew::RopePiece::interpolated_points(a0) }
fn f625<'a>(a0: sinew::RopePiece<'a>) -> impl std::iter::ExactSizeIterator<Item = f32> + std::clone::Clone + 'a { sinew::RopePiece::marks(a0) }
fn f626<'a>(a0: sinew::RopePiece<'a>) -> impl std::iter::ExactSizeIterator<Item = f32> + std::clone::Clone + 'a { sinew::RopePiece::tensions(a0) }
fn f627<'a>(a0: sinew::RopePiece<'a>) -> f32 { sinew::RopePiece::length(a0) }
fn f628<'a>(a0: sinew::RopePiece<'a>) -> f32 { sinew::RopePiece::mass(a0) }
fn f629<'a>(a0: sinew::RopePiece<'a>) -> sinew::Vec2 { sinew::RopePiece::centre(a0) }
fn f630<'a>(a0: sinew::RopePiece<'a>) -> sinew::Vec2 { sinew::RopePiece::velocity(a0) }
fn f631<'a>(a0: sinew::RopePiece<'a>) -> sinew::Aabb { sinew::RopePiece::bounds(a0) }
fn f632<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::RopePiece<'a>>() }
fn f633<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::RopePiece<'t>>() }

use sinew::RopePieceMut as _;
fn f634<'a>(it: sinew::RopePieceMut<'a>) { match it { sinew::RopePieceMut { .. } => {  } } }
fn f635<'s, 't>(a0: &'s mut sinew::RopePieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopePieceMut::apply_force(a0, a1) }
fn f636<'s, 't>(a0: &'s mut sinew::RopePieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopePieceMut::apply_force_at(a0, a1, a2) }
fn f637<'s, 't>(a0: &'s mut sinew::RopePieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopePieceMut::apply_impulse(a0, a1) }
fn f638<'s, 't>(a0: &'s mut sinew::RopePieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopePieceMut::apply_impulse_at(a0, a1, a2) }
fn f639<'s, 't>(a0: &'s mut sinew::RopePieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopePieceMut::set_velocity(a0, a1) }
fn f640<'s, 't>(a0: &'s mut sinew::RopePieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::RopePieceMut::translate(a0, a1) }
fn f641<'t>(a0: sinew::RopePieceMut<'t>) { sinew::RopePieceMut::remove(a0) }
fn f642<'t>(a0: sinew::RopePieceMut<'t>) -> sinew::RopeId { sinew::RopePieceMut::detach(a0) }
fn f643<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::RopePieceMut<'a>>() }
fn f644<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::RopePieceMut<'t>>() }

use sinew::Rotation as _;
fn f645(it: sinew::Rotation) { match it { sinew::Rotation { .. } => {  } } }
const _: sinew::Rotation = sinew::Rotation::IDENTITY;
fn f646(a0: f32) -> sinew::Rotation { sinew::Rotation::new(a0) }
fn f647(a0: sinew::Rotation) -> f32 { sinew::Rotation::angle(a0) }
fn f648(a0: sinew::Rotation) -> sinew::Rotation { sinew::Rotation::inverse(a0) }
fn f649() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::ops::Mul + std::ops::Mul<sinew::Vec2> + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Rotation>() }

use sinew::Row as _;
fn f650(it: sinew::Row) { match it { sinew::Row { .. } => {  } } }
fn f651(a0: sinew::Gradient, a1: f32) -> sinew::Row { sinew::Row::equal(a0, a1) }
fn f652(a0: sinew::Gradient, a1: f32) -> sinew::Row { sinew::Row::at_least(a0, a1) }
fn f653(a0: sinew::Gradient, a1: f32) -> sinew::Row { sinew::Row::speed(a0, a1) }
fn f654(a0: sinew::Row, a1: sinew::Spring) -> sinew::Row { sinew::Row::softness(a0, a1) }
fn f655(a0: sinew::Row, a1: f32) -> sinew::Row { sinew::Row::max_force(a0, a1) }
fn f656() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Row>() }

use sinew::Rows as _;
fn f657(it: sinew::Rows) { match it { sinew::Rows { .. } => {  } } }
fn f658<'s>(a0: &'s mut sinew::Rows, a1: sinew::Row) { sinew::Rows::push(a0, a1) }
fn f659() { fn has<T: std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Rows>() }

use sinew::Separation as _;
fn f660(it: sinew::Separation) { match it { sinew::Separation { distance: a0, points: a1, normal: a2, .. } => { let a0: f32 = a0; let a1: [sinew::Vec2; 2] = a1; let a2: sinew::Vec2 = a2; } } }
fn f661() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Separation>() }

use sinew::Shape as _;
fn f662(it: sinew::Shape) { match it { sinew::Shape { .. } => {  } } }
fn f663(a0: f32) -> sinew::Shape { sinew::Shape::circle(a0) }
fn f664(a0: f32, a1: f32) -> sinew::Shape { sinew::Shape::rectangle(a0, a1) }
fn f665(a0: u32, a1: f32) -> sinew::Shape { sinew::Shape::regular(a0, a1) }
fn f666(a0: impl std::convert::Into<sinew::Vec2>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Shape { sinew::Shape::capsule(a0, a1, a2) }
fn f667(a0: impl std::convert::Into<sinew::Vec2>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Shape { sinew::Shape::segment(a0, a1) }
fn f668(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::Shape { sinew::Shape::polygon(a0) }
fn f669(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>, a1: impl std::iter::IntoIterator<Item = impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>>) -> sinew::Shape { sinew::Shape::polygon_with_holes(a0, a1) }
fn f670(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::Shape { sinew::Shape::polyline(a0) }
fn f671(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::Shape { sinew::Shape::closed_polyline(a0) }
fn f672(a0: sinew::Shape, a1: f32) -> sinew::Shape { sinew::Shape::rounded(a0, a1) }
fn f673(a0: sinew::Shape, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Shape { sinew::Shape::at(a0, a1) }
fn f674(a0: sinew::Shape, a1: f32) -> sinew::Shape { sinew::Shape::turned(a0, a1) }
fn f675(a0: sinew::Shape) -> sinew::Shape { sinew::Shape::one_sided(a0) }
fn f676<'s>(a0: &'s sinew::Shape) -> impl std::iter::Iterator<Item = &'s [sinew::Vec2]> { sinew::Shape::contours(a0) }
fn f677<'s>(a0: &'s sinew::Shape) -> f32 { sinew::Shape::radius(a0) }
fn f678<'s>(a0: &'s sinew::Shape) -> bool { sinew::Shape::is_closed(a0) }
fn f679<'s>(a0: &'s sinew::Shape) -> bool { sinew::Shape::is_solid(a0) }
fn f680<'s>(a0: &'s sinew::Shape) -> bool { sinew::Shape::is_one_sided(a0) }
fn f681() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::convert::From<&'static sinew::polygon::Region> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Shape>() }
fn f682() { fn has<T: std::convert::From<sinew::Shape>>() {} has::<sinew::CarveDef>() }
fn f683() { fn has<T: std::convert::From<sinew::Shape>>() {} has::<sinew::ColliderDef>() }

use sinew::Simd as _;
fn f684(it: sinew::Simd) { match it { sinew::Simd::Scalar {  } => { let _ = sinew::Simd::Scalar {  }; } sinew::Simd::Bits128 {  } => { let _ = sinew::Simd::Bits128 {  }; } sinew::Simd::Bits256 {  } => { let _ = sinew::Simd::Bits256 {  }; } sinew::Simd::Bits512 {  } => { let _ = sinew::Simd::Bits512 {  }; } _ => {} } }
fn f685() -> sinew::Simd { sinew::Simd::widest() }
fn f686() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Simd>() }

use sinew::Snapshot as _;
fn f687(it: sinew::Snapshot) { match it { sinew::Snapshot { .. } => {  } } }
fn f688<'s>(a0: &'s sinew::Snapshot) -> u64 { sinew::Snapshot::steps(a0) }
fn f689() { fn has<T: std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Snapshot>() }

use sinew::Soft as _;
fn f690<'a>(it: sinew::Soft<'a>) { match it { sinew::Soft { .. } => {  } } }
fn f691<'t>(a0: sinew::Soft<'t>) -> std::option::Option<sinew::Solid> { sinew::Soft::solid(a0) }
fn f692<'a>(a0: sinew::Soft<'a>) -> sinew::SoftId { sinew::Soft::id(a0) }
fn f693<'a>(a0: sinew::Soft<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::SoftPiece<'a>> + std::iter::DoubleEndedIterator { sinew::Soft::pieces(a0) }
fn f694<'a>(a0: sinew::Soft<'a>, a1: usize) -> sinew::Result<sinew::SoftPiece<'a>> { sinew::Soft::piece(a0, a1) }
fn f695<'a>(a0: sinew::Soft<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<sinew::SoftPiece<'a>> { sinew::Soft::nearest_piece(a0, a1) }
fn f696<'a>(a0: sinew::Soft<'a>) -> sinew::Vec2 { sinew::Soft::centre(a0) }
fn f697<'a>(a0: sinew::Soft<'a>) -> sinew::Vec2 { sinew::Soft::velocity(a0) }
fn f698<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::angle(a0) }
fn f699<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::spin(a0) }
fn f700<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::mass(a0) }
fn f701<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::area(a0) }
fn f702<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::rest_area(a0) }
fn f703<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::pressure(a0) }
fn f704<'a>(a0: sinew::Soft<'a>) -> bool { sinew::Soft::has_gas(a0) }
fn f705<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::inflate(a0) }
fn f706<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::gas_hertz(a0) }
fn f707<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::burst_pressure(a0) }
fn f708<'a>(a0: sinew::Soft<'a>) -> std::option::Option<f32> { sinew::Soft::skin_stiffness(a0) }
fn f709<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::adhesion(a0) }
fn f710<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::scale(a0) }
fn f711<'a>(a0: sinew::Soft<'a>) -> std::option::Option<sinew::Spring> { sinew::Soft::memory(a0) }
fn f712<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::thickness(a0) }
fn f713<'a>(a0: sinew::Soft<'a>) -> sinew::Spring { sinew::Soft::wall(a0) }
fn f714<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::segment(a0) }
fn f715<'a>(a0: sinew::Soft<'a>) -> impl std::iter::Iterator<Item = sinew::Joint<'a>> { sinew::Soft::joints(a0) }
fn f716<'a>(a0: sinew::Soft<'a>) -> bool { sinew::Soft::is_asleep(a0) }
fn f717<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::friction(a0) }
fn f718<'a>(a0: sinew::Soft<'a>) -> std::option::Option<f32> { sinew::Soft::sliding_friction(a0) }
fn f719<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::restitution(a0) }
fn f720<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::rolling_resistance(a0) }
fn f721<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::linear_damping(a0) }
fn f722<'a>(a0: sinew::Soft<'a>) -> f32 { sinew::Soft::gravity_scale(a0) }
fn f723<'a>(a0: sinew::Soft<'a>) -> sinew::Filter { sinew::Soft::filter(a0) }
fn f724<'a>(a0: sinew::Soft<'a>) -> bool { sinew::Soft::can_sleep(a0) }
fn f725<'a>(a0: sinew::Soft<'a>) -> sinew::Aabb { sinew::Soft::bounds(a0) }
fn f726<'a>(a0: sinew::Soft<'a>) -> u64 { sinew::Soft::user_data(a0) }
fn f727<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::Soft<'a>>() }
fn f728<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::Soft<'t>>() }

use sinew::SoftDef as _;
fn f729(it: sinew::SoftDef) { match it { sinew::SoftDef { .. } => {  } } }
fn f730(a0: sinew::Outline) -> sinew::SoftDef { sinew::SoftDef::new(a0) }
fn f731(a0: sinew::SoftDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::SoftDef { sinew::SoftDef::at(a0, a1) }
fn f732(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::angle(a0, a1) }
fn f733(a0: sinew::SoftDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::SoftDef { sinew::SoftDef::velocity(a0, a1) }
fn f734(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::spin(a0, a1) }
fn f735(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::thickness(a0, a1) }
fn f736(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::segment(a0, a1) }
fn f737(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::density(a0, a1) }
fn f738(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::mass(a0, a1) }
fn f739(a0: sinew::SoftDef, a1: sinew::Spring) -> sinew::SoftDef { sinew::SoftDef::wall(a0, a1) }
fn f740(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::skin_stiffness(a0, a1) }
fn f741(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::adhesion(a0, a1) }
fn f742(a0: sinew::SoftDef, a1: bool) -> sinew::SoftDef { sinew::SoftDef::gas(a0, a1) }
fn f743(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::gas_hertz(a0, a1) }
fn f744(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::inflate(a0, a1) }
fn f745(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::burst_pressure(a0, a1) }
fn f746(a0: sinew::SoftDef, a1: sinew::Spring) -> sinew::SoftDef { sinew::SoftDef::memory(a0, a1) }
fn f747(a0: sinew::SoftDef, a1: sinew::Solid) -> sinew::SoftDef { sinew::SoftDef::solid(a0, a1) }
fn f748(a0: sinew::SoftDef, a1: sinew::Outline, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::SoftDef { sinew::SoftDef::hole(a0, a1, a2) }
fn f749(a0: sinew::SoftDef, a1: sinew::BodyId, a2: f32, a3: f32) -> sinew::SoftDef { sinew::SoftDef::hub(a0, a1, a2, a3) }
fn f750(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::friction(a0, a1) }
fn f751(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::sliding_friction(a0, a1) }
fn f752(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::restitution(a0, a1) }
fn f753(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::rolling_resistance(a0, a1) }
fn f754(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::linear_damping(a0, a1) }
fn f755(a0: sinew::SoftDef, a1: f32) -> sinew::SoftDef { sinew::SoftDef::gravity_scale(a0, a1) }
fn f756(a0: sinew::SoftDef, a1: sinew::Filter) -> sinew::SoftDef { sinew::SoftDef::filter(a0, a1) }
fn f757(a0: sinew::SoftDef, a1: bool) -> sinew::SoftDef { sinew::SoftDef::can_sleep(a0, a1) }
fn f758(a0: sinew::SoftDef, a1: u64) -> sinew::SoftDef { sinew::SoftDef::user_data(a0, a1) }
fn f759() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::SoftDef>() }

use sinew::SoftId as _;
fn f760(it: sinew::SoftId) { match it { sinew::SoftId { .. } => {  } } }
fn f761(a0: sinew::SoftId) -> u64 { sinew::SoftId::to_bits(a0) }
fn f762(a0: u64) -> sinew::Result<sinew::SoftId> { sinew::SoftId::from_bits(a0) }
fn f763() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::SoftId>() }
fn f764() { fn has<T: std::cmp::PartialEq<sinew::SoftId> + std::convert::From<sinew::SoftId>>() {} has::<sinew::Thing>() }

use sinew::SoftMut as _;
fn f765<'a>(it: sinew::SoftMut<'a>) { match it { sinew::SoftMut { .. } => {  } } }
fn f766<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: sinew::SoftId) -> sinew::Result<()> { sinew::SoftMut::merge(a0, a1) }
fn f767<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_scale(a0, a1) }
fn f768<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: &sinew::Outline) -> sinew::Result<()> { sinew::SoftMut::set_outline(a0, a1) }
fn f769<'s, 't>(a0: &'s mut sinew::SoftMut<'t>, a1: sinew::Solid) -> sinew::Result<()> { sinew::SoftMut::set_solid(a0, a1) }
fn f770<'a>(a0: sinew::SoftMut<'a>, a1: usize) -> sinew::Result<sinew::SoftPieceMut<'a>> { sinew::SoftMut::piece_mut(a0, a1) }
fn f771<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: bool) { sinew::SoftMut::set_gas(a0, a1) }
fn f772<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_inflate(a0, a1) }
fn f773<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_gas_hertz(a0, a1) }
fn f774<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_burst_pressure(a0, a1) }
fn f775<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::SoftMut::set_skin_stiffness(a0, a1) }
fn f776<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_adhesion(a0, a1) }
fn f777<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>) { sinew::SoftMut::round_off(a0) }
fn f778<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_mass(a0, a1) }
fn f779<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: sinew::Spring) -> sinew::Result<()> { sinew::SoftMut::set_wall(a0, a1) }
fn f780<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: std::option::Option<sinew::Spring>) -> sinew::Result<()> { sinew::SoftMut::set_memory(a0, a1) }
fn f781<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftMut::set_velocity(a0, a1) }
fn f782<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_spin(a0, a1) }
fn f783<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Result<()> { sinew::SoftMut::teleport(a0, a1, a2) }
fn f784<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftMut::apply_force(a0, a1) }
fn f785<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftMut::apply_force_at(a0, a1, a2) }
fn f786<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::apply_torque(a0, a1) }
fn f787<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftMut::apply_impulse(a0, a1) }
fn f788<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftMut::apply_impulse_at(a0, a1, a2) }
fn f789<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::apply_angular_impulse(a0, a1) }
fn f790<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_friction(a0, a1) }
fn f791<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: std::option::Option<f32>) -> sinew::Result<()> { sinew::SoftMut::set_sliding_friction(a0, a1) }
fn f792<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_restitution(a0, a1) }
fn f793<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_rolling_resistance(a0, a1) }
fn f794<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_linear_damping(a0, a1) }
fn f795<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: f32) -> sinew::Result<()> { sinew::SoftMut::set_gravity_scale(a0, a1) }
fn f796<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: sinew::Filter) { sinew::SoftMut::set_filter(a0, a1) }
fn f797<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: bool) { sinew::SoftMut::set_can_sleep(a0, a1) }
fn f798<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>) { sinew::SoftMut::wake(a0) }
fn f799<'s, 'a>(a0: &'s mut sinew::SoftMut<'a>, a1: u64) { sinew::SoftMut::set_user_data(a0, a1) }
fn f800<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::SoftMut<'a>>() }
fn f801<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::SoftMut<'t>>() }

use sinew::SoftPiece as _;
fn f802<'a>(it: sinew::SoftPiece<'a>) { match it { sinew::SoftPiece { .. } => {  } } }
fn f803<'a>(a0: sinew::SoftPiece<'a>) -> impl std::iter::Iterator<Item = sinew::Curve> + std::clone::Clone + 'a { sinew::SoftPiece::curves(a0) }
fn f804<'a>(a0: sinew::SoftPiece<'a>) -> sinew::Mesh { sinew::SoftPiece::mesh(a0) }
fn f805<'a>(a0: sinew::SoftPiece<'a>, a1: &mut sinew::Mesh) { sinew::SoftPiece::append_mesh(a0, a1) }
fn f806<'a>(a0: sinew::SoftPiece<'a>) -> impl std::iter::ExactSizeIterator<Item = impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a> + 'a { sinew::SoftPiece::holes(a0) }
fn f807<'a>(a0: sinew::SoftPiece<'a>) -> impl std::iter::ExactSizeIterator<Item = impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a> + 'a { sinew::SoftPiece::interpolated_holes(a0) }
fn f808<'a>(a0: sinew::SoftPiece<'a>) -> usize { sinew::SoftPiece::index(a0) }
fn f809<'a>(a0: sinew::SoftPiece<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a { sinew::SoftPiece::points(a0) }
fn f810<'a>(a0: sinew::SoftPiece<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a { sinew::SoftPiece::interpolated_points(a0) }
fn f811<'a>(a0: sinew::SoftPiece<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a { sinew::SoftPiece::rest_points(a0) }
fn f812<'a>(a0: sinew::SoftPiece<'a>) -> impl std::iter::ExactSizeIterator<Item = sinew::Vec2> + std::clone::Clone + 'a { sinew::SoftPiece::marks(a0) }
fn f813<'a>(a0: sinew::SoftPiece<'a>) -> sinew::Vec2 { sinew::SoftPiece::centre(a0) }
fn f814<'a>(a0: sinew::SoftPiece<'a>) -> sinew::Vec2 { sinew::SoftPiece::velocity(a0) }
fn f815<'a>(a0: sinew::SoftPiece<'a>) -> f32 { sinew::SoftPiece::angle(a0) }
fn f816<'a>(a0: sinew::SoftPiece<'a>) -> f32 { sinew::SoftPiece::spin(a0) }
fn f817<'a>(a0: sinew::SoftPiece<'a>) -> sinew::Aabb { sinew::SoftPiece::bounds(a0) }
fn f818<'a>(a0: sinew::SoftPiece<'a>) -> f32 { sinew::SoftPiece::rest_area(a0) }
fn f819<'a>(a0: sinew::SoftPiece<'a>) -> f32 { sinew::SoftPiece::mass(a0) }
fn f820<'a>(a0: sinew::SoftPiece<'a>) -> f32 { sinew::SoftPiece::area(a0) }
fn f821<'a>(a0: sinew::SoftPiece<'a>) -> f32 { sinew::SoftPiece::pressure(a0) }
fn f822<'a>() { fn has<T: std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::SoftPiece<'a>>() }
fn f823<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::SoftPiece<'t>>() }

use sinew::SoftPieceMut as _;
fn f824<'a>(it: sinew::SoftPieceMut<'a>) { match it { sinew::SoftPieceMut { .. } => {  } } }
fn f825<'s, 't>(a0: &'s mut sinew::SoftPieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftPieceMut::set_velocity(a0, a1) }
fn f826<'s, 't>(a0: &'s mut sinew::SoftPieceMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftPieceMut::set_spin(a0, a1) }
fn f827<'s, 't>(a0: &'s mut sinew::SoftPieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: f32) -> sinew::Result<()> { sinew::SoftPieceMut::teleport(a0, a1, a2) }
fn f828<'s, 't>(a0: &'s mut sinew::SoftPieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftPieceMut::apply_force(a0, a1) }
fn f829<'s, 't>(a0: &'s mut sinew::SoftPieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftPieceMut::apply_force_at(a0, a1, a2) }
fn f830<'s, 't>(a0: &'s mut sinew::SoftPieceMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftPieceMut::apply_torque(a0, a1) }
fn f831<'s, 't>(a0: &'s mut sinew::SoftPieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftPieceMut::apply_impulse(a0, a1) }
fn f832<'s, 't>(a0: &'s mut sinew::SoftPieceMut<'t>, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::SoftPieceMut::apply_impulse_at(a0, a1, a2) }
fn f833<'s, 't>(a0: &'s mut sinew::SoftPieceMut<'t>, a1: f32) -> sinew::Result<()> { sinew::SoftPieceMut::apply_angular_impulse(a0, a1) }
fn f834<'s, 't>(a0: &'s mut sinew::SoftPieceMut<'t>) { sinew::SoftPieceMut::round_off(a0) }
fn f835<'t>(a0: sinew::SoftPieceMut<'t>) { sinew::SoftPieceMut::remove(a0) }
fn f836<'t>(a0: sinew::SoftPieceMut<'t>) -> sinew::SoftId { sinew::SoftPieceMut::detach(a0) }
fn f837<'a>() { fn has<T: std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::SoftPieceMut<'a>>() }
fn f838<'t>() { fn has<T: std::fmt::Debug>() {} has::<sinew::SoftPieceMut<'t>>() }

use sinew::Solid as _;
fn f839(it: sinew::Solid) { match it { sinew::Solid { young: a0, poisson: a1, damping: a2, yield_strain: a3, tear_strain: a4, .. } => { let a0: f32 = a0; let a1: f32 = a1; let a2: f32 = a2; let a3: f32 = a3; let a4: f32 = a4; } } }
const fn f840(a0: f32) -> sinew::Solid { sinew::Solid::new(a0) }
const fn f841(a0: sinew::Solid, a1: f32) -> sinew::Solid { sinew::Solid::poisson(a0, a1) }
const fn f842(a0: sinew::Solid, a1: f32) -> sinew::Solid { sinew::Solid::damping(a0, a1) }
const fn f843(a0: sinew::Solid, a1: f32) -> sinew::Solid { sinew::Solid::yield_strain(a0, a1) }
const fn f844(a0: sinew::Solid, a1: f32) -> sinew::Solid { sinew::Solid::tear_strain(a0, a1) }
fn f845() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Solid>() }

use sinew::Spring as _;
fn f846(it: sinew::Spring) { match it { sinew::Spring { hertz: a0, damping: a1, .. } => { let a0: f32 = a0; let a1: f32 = a1; } } }
const fn f847(a0: f32, a1: f32) -> sinew::Spring { sinew::Spring::new(a0, a1) }
fn f848() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Spring>() }

use sinew::TaskSystem as _;
#[derive(Debug)] struct T849; impl sinew::TaskSystem for T849 { fn threads(self: &T849) -> usize { loop {} } fn run(self: &T849, count: usize, task: &(dyn std::ops::Fn(usize) + std::marker::Sync)) { loop {} } }
#[derive(Debug)] struct T850; impl sinew::TaskSystem for T850 { fn threads(self: &T850) -> usize { loop {} } fn run(self: &T850, count: usize, task: &(dyn std::ops::Fn(usize) + std::marker::Sync)) { loop {} } }
const _: &dyn sinew::TaskSystem = &T850;

use sinew::Thing as _;
fn f851(it: sinew::Thing) { match it { sinew::Thing::Body { 0: a0 } => { let a0: sinew::BodyId = a0; let _ = sinew::Thing::Body { 0: a0 }; } sinew::Thing::Joint { 0: a0 } => { let a0: sinew::JointId = a0; let _ = sinew::Thing::Joint { 0: a0 }; } sinew::Thing::Rope { 0: a0 } => { let a0: sinew::RopeId = a0; let _ = sinew::Thing::Rope { 0: a0 }; } sinew::Thing::Soft { 0: a0 } => { let a0: sinew::SoftId = a0; let _ = sinew::Thing::Soft { 0: a0 }; } sinew::Thing::Crawler { 0: a0 } => { let a0: sinew::CrawlerId = a0; let _ = sinew::Thing::Crawler { 0: a0 }; } sinew::Thing::Compound { 0: a0 } => { let a0: sinew::CompoundId = a0; let _ = sinew::Thing::Compound { 0: a0 }; } _ => {} } }
fn f852(a0: sinew::Thing) -> u64 { sinew::Thing::to_bits(a0) }
fn f853(a0: u64) -> sinew::Result<sinew::Thing> { sinew::Thing::from_bits(a0) }
fn f854() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialEq<sinew::BodyId> + std::cmp::PartialEq<sinew::CompoundId> + std::cmp::PartialEq<sinew::CrawlerId> + std::cmp::PartialEq<sinew::JointId> + std::cmp::PartialEq<sinew::RopeId> + std::cmp::PartialEq<sinew::SoftId> + std::cmp::PartialOrd + std::convert::From<sinew::BodyId> + std::convert::From<sinew::CompoundId> + std::convert::From<sinew::CrawlerId> + std::convert::From<sinew::JointId> + std::convert::From<sinew::RopeId> + std::convert::From<sinew::SoftId> + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Thing>() }

use sinew::Tie as _;
fn f855(it: sinew::Tie) { match it { sinew::Tie::World {  } => { let _ = sinew::Tie::World {  }; } sinew::Tie::Thing { 0: a0 } => { let a0: sinew::Thing = a0; let _ = sinew::Tie::Thing { 0: a0 }; } _ => {} } }
fn f856() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Tie>() }
fn f857<T: std::convert::Into<sinew::Thing>>() { fn has<T: std::convert::From<T>>() {} has::<sinew::Tie>() }

use sinew::Vec2 as _;
fn f858(it: sinew::Vec2) { match it { sinew::Vec2 { x: a0, y: a1 } => { let a0: f32 = a0; let a1: f32 = a1; let _ = sinew::Vec2 { x: a0, y: a1 }; } } }
const _: sinew::Vec2 = sinew::Vec2::ZERO;
const _: sinew::Vec2 = sinew::Vec2::X;
const _: sinew::Vec2 = sinew::Vec2::Y;
const fn f859(a0: f32, a1: f32) -> sinew::Vec2 { sinew::Vec2::new(a0, a1) }
fn f860(a0: sinew::Vec2, a1: sinew::Vec2) -> f32 { sinew::Vec2::dot(a0, a1) }
fn f861(a0: sinew::Vec2, a1: sinew::Vec2) -> f32 { sinew::Vec2::cross(a0, a1) }
fn f862(a0: sinew::Vec2) -> sinew::Vec2 { sinew::Vec2::perp(a0) }
fn f863(a0: sinew::Vec2) -> f32 { sinew::Vec2::length_squared(a0) }
fn f864(a0: sinew::Vec2) -> f32 { sinew::Vec2::length(a0) }
fn f865(a0: sinew::Vec2, a1: sinew::Vec2) -> f32 { sinew::Vec2::distance(a0, a1) }
fn f866(a0: sinew::Vec2) -> std::option::Option<sinew::Vec2> { sinew::Vec2::normalized(a0) }
fn f867(a0: sinew::Vec2, a1: sinew::Vec2, a2: f32) -> sinew::Vec2 { sinew::Vec2::lerp(a0, a1, a2) }
fn f868(a0: sinew::Vec2) -> bool { sinew::Vec2::is_finite(a0) }
fn f869() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::convert::From<&'static sinew::Vec2> + std::convert::From<(f32, f32)> + std::convert::From<[f32; 2]> + std::default::Default + std::fmt::Debug + std::iter::Sum + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::ops::Add + std::ops::AddAssign + std::ops::Div<f32> + std::ops::Mul<f32> + std::ops::MulAssign<f32> + std::ops::Neg + std::ops::Sub + std::ops::SubAssign + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Vec2>() }
fn f870() { fn has<T: std::ops::Mul<sinew::Vec2>>() {} has::<sinew::Rotation>() }
fn f871() { fn has<T: std::ops::Mul<sinew::Vec2>>() {} has::<f32>() }
fn f872() { fn has<T: std::convert::From<sinew::Vec2>>() {} has::<[f32; 2]>() }
fn f873() { fn has<T: std::convert::From<sinew::Vec2>>() {} has::<(f32, f32)>() }

use sinew::Vertex as _;
fn f874(it: sinew::Vertex) { match it { sinew::Vertex { position: a0, uv: a1, alpha: a2, .. } => { let a0: sinew::Vec2 = a0; let a1: sinew::Vec2 = a1; let a2: f32 = a2; } } }
fn f875() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Vertex>() }

use sinew::Winch as _;
fn f876(it: sinew::Winch) { match it { sinew::Winch { length: a0, speed: a1, max_force: a2, at_end: a3, .. } => { let a0: f32 = a0; let a1: f32 = a1; let a2: f32 = a2; let a3: bool = a3; } } }
const fn f877(a0: f32, a1: f32) -> sinew::Winch { sinew::Winch::new(a0, a1) }
const fn f878(a0: sinew::Winch, a1: f32) -> sinew::Winch { sinew::Winch::max_force(a0, a1) }
const fn f879(a0: sinew::Winch, a1: bool) -> sinew::Winch { sinew::Winch::at_end(a0, a1) }
fn f880() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::Winch>() }

use sinew::World as _;
fn f881(it: sinew::World) { match it { sinew::World { .. } => {  } } }
fn f882<'s>(a0: &'s mut sinew::World, a1: sinew::BodyDef) -> sinew::Result<sinew::BodyId> { sinew::World::add_body(a0, a1) }
fn f883<'s>(a0: &'s sinew::World, a1: sinew::BodyId) -> sinew::Result<sinew::Body<'s>> { sinew::World::body(a0, a1) }
fn f884<'s>(a0: &'s mut sinew::World, a1: sinew::BodyId) -> sinew::Result<sinew::BodyMut<'s>> { sinew::World::body_mut(a0, a1) }
fn f885<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Body<'s>> { sinew::World::bodies(a0) }
fn f886<'s>(a0: &'s mut sinew::World, a1: sinew::Explosion) -> sinew::Result<()> { sinew::World::explode(a0, a1) }
fn f887<'s>(a0: &'s sinew::World, a1: sinew::ColliderId) -> sinew::Result<sinew::Collider<'s>> { sinew::World::collider(a0, a1) }
fn f888<'s>(a0: &'s mut sinew::World, a1: sinew::ColliderId) -> sinew::Result<sinew::ColliderMut<'s>> { sinew::World::collider_mut(a0, a1) }
fn f889<'s>(a0: &'s mut sinew::World, a1: sinew::ColliderId) -> sinew::Result<()> { sinew::World::remove_collider(a0, a1) }
fn f890<'s>(a0: &'s sinew::World) -> std::vec::Vec<sinew::Thing> { sinew::World::moved(a0) }
fn f891<'s>(a0: &'s sinew::World, a1: &mut std::vec::Vec<sinew::Thing>) { sinew::World::moved_into(a0, a1) }
fn f892<'s>(a0: &'s sinew::World, a1: &[impl std::convert::Into<sinew::Thing> + std::marker::Copy], a2: &mut std::vec::Vec<sinew::Pose>) -> sinew::Result<()> { sinew::World::poses_into(a0, a1, a2) }
fn f893<'s>(a0: &'s sinew::World, a1: &[impl std::convert::Into<sinew::Thing> + std::marker::Copy], a2: &mut std::vec::Vec<sinew::Pose>) -> sinew::Result<()> { sinew::World::interpolated_poses_into(a0, a1, a2) }
fn f894<'s>(a0: &'s sinew::World, a1: &[impl std::convert::Into<sinew::Thing> + std::marker::Copy], a2: &mut sinew::Polylines) -> sinew::Result<()> { sinew::World::points_into(a0, a1, a2) }
fn f895<'s>(a0: &'s sinew::World, a1: &[impl std::convert::Into<sinew::Thing> + std::marker::Copy], a2: &mut sinew::Polylines) -> sinew::Result<()> { sinew::World::interpolated_points_into(a0, a1, a2) }
fn f896<'s>(a0: &'s sinew::World) -> u64 { sinew::World::hash(a0) }
fn f897<'s>(a0: &'s sinew::World) -> std::vec::Vec<u8> { sinew::World::to_bytes(a0) }
fn f898<'s>(a0: &'s mut sinew::World, a1: &[u8]) -> sinew::Result<()> { sinew::World::restore_bytes(a0, a1) }
fn f899<'s>(a0: &'s mut sinew::World, a1: &[u8], a2: impl std::ops::FnMut(u64) -> std::option::Option<std::sync::Arc<(dyn sinew::Constraint)>>) -> sinew::Result<()> { sinew::World::restore_bytes_with(a0, a1, a2) }
fn f900<'s>(a0: &'s mut sinew::World, a1: sinew::BodyId, a2: impl std::convert::Into<sinew::CarveDef>) -> sinew::Result<sinew::Carving> { sinew::World::carve(a0, a1, a2) }
fn f901<'s>(a0: &'s mut sinew::World, a1: sinew::BodyId, a2: impl std::convert::Into<sinew::ColliderDef>) -> sinew::Result<sinew::Carving> { sinew::World::fill(a0, a1, a2) }
fn f902<'s>(a0: &'s mut sinew::World, a1: impl std::convert::Into<sinew::Thing>, a2: impl std::convert::Into<sinew::Vec2>, a3: f32) -> sinew::Result<()> { sinew::World::teleport_with_tied(a0, a1, a2, a3) }
fn f903<'s>(a0: &'s mut sinew::World, a1: impl std::convert::Into<sinew::Thing>, a2: bool) -> sinew::Result<()> { sinew::World::set_enabled(a0, a1, a2) }
fn f904<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Result<bool> { sinew::World::is_enabled(a0, a1) }
fn f905<'s>(a0: &'s mut sinew::World, a1: &sinew::Prefab, a2: impl std::convert::Into<sinew::Vec2>, a3: f32) -> sinew::Result<sinew::CompoundId> { sinew::World::add_prefab(a0, a1, a2, a3) }
fn f906<'s>(a0: &'s mut sinew::World, a1: sinew::CompoundDef) -> sinew::Result<sinew::CompoundId> { sinew::World::add_compound(a0, a1) }
fn f907<'s>(a0: &'s sinew::World, a1: sinew::CompoundId) -> sinew::Result<sinew::Compound<'s>> { sinew::World::compound(a0, a1) }
fn f908<'s>(a0: &'s mut sinew::World, a1: sinew::CompoundId) -> sinew::Result<sinew::CompoundMut<'s>> { sinew::World::compound_mut(a0, a1) }
fn f909<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Compound<'s>> { sinew::World::compounds(a0) }
fn f910<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> std::option::Option<sinew::CompoundId> { sinew::World::compound_of(a0, a1) }
fn f911<'s>(a0: &'s mut sinew::World, a1: sinew::CrawlerDef) -> sinew::Result<sinew::CrawlerId> { sinew::World::add_crawler(a0, a1) }
fn f912<'s>(a0: &'s sinew::World, a1: sinew::CrawlerId) -> sinew::Result<sinew::Crawler<'s>> { sinew::World::crawler(a0, a1) }
fn f913<'s>(a0: &'s mut sinew::World, a1: sinew::CrawlerId) -> sinew::Result<sinew::CrawlerMut<'s>> { sinew::World::crawler_mut(a0, a1) }
fn f914<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Crawler<'s>> { sinew::World::crawlers(a0) }
fn f915<'s>(a0: &'s mut sinew::World, a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<std::vec::Vec<sinew::Thing>> { sinew::World::cut(a0, a1, a2) }
fn f916<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<sinew::Vec2> { sinew::World::gravity_at(a0, a1) }
fn f917<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<std::option::Option<sinew::Vec2>> { sinew::World::wind_at(a0, a1) }
fn f918<'s, H: std::ops::FnMut(&mut sinew::ContactMut<'_>)>(a0: &'s mut sinew::World, a1: H) -> sinew::Hooked<'s, H> { sinew::World::with_hook(a0, a1) }
fn f919<'s>(a0: &'s mut sinew::World, a1: sinew::JointDef) -> sinew::Result<sinew::JointId> { sinew::World::add_joint(a0, a1) }
fn f920<'s>(a0: &'s sinew::World, a1: sinew::JointId) -> sinew::Result<sinew::Joint<'s>> { sinew::World::joint(a0, a1) }
fn f921<'s>(a0: &'s mut sinew::World, a1: sinew::JointId) -> sinew::Result<sinew::JointMut<'s>> { sinew::World::joint_mut(a0, a1) }
fn f922<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Joint<'s>> { sinew::World::joints(a0) }
fn f923<'s>(a0: &'s mut sinew::World, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::World::shift_origin(a0, a1) }
fn f924<'s>(a0: &'s sinew::World) -> sinew::Profile { sinew::World::profile(a0) }
fn f925<'s>(a0: &'s mut sinew::World, a1: fn() -> std::time::Duration) { sinew::World::set_clock(a0, a1) }
fn f926<'s>(a0: &'s sinew::World) -> sinew::Query<'s> { sinew::World::query(a0) }
fn f927<'s>(a0: &'s mut sinew::World, a1: sinew::BodyId, a2: impl std::convert::Into<sinew::Vec2>, a3: &sinew::CharacterDef) -> sinew::Result<sinew::Movement> { sinew::World::move_and_slide(a0, a1, a2, a3) }
fn f928<'s>(a0: &'s mut sinew::World, a1: sinew::RopeDef) -> sinew::Result<sinew::RopeId> { sinew::World::add_rope(a0, a1) }
fn f929<'s>(a0: &'s mut sinew::World, a1: sinew::RopeId, a2: f32, a3: impl std::convert::Into<sinew::Tie>) -> sinew::Result<sinew::JointId> { sinew::World::tie(a0, a1, a2, a3) }
fn f930<'s>(a0: &'s sinew::World, a1: sinew::RopeId) -> sinew::Result<sinew::Rope<'s>> { sinew::World::rope(a0, a1) }
fn f931<'s>(a0: &'s mut sinew::World, a1: sinew::RopeId) -> sinew::Result<sinew::RopeMut<'s>> { sinew::World::rope_mut(a0, a1) }
fn f932<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Rope<'s>> { sinew::World::ropes(a0) }
fn f933<'s>(a0: &'s sinew::World) -> sinew::Simd { sinew::World::simd(a0) }
fn f934<'s>(a0: &'s mut sinew::World, a1: sinew::Simd) { sinew::World::set_simd(a0, a1) }
fn f935<'s>(a0: &'s mut sinew::World, a1: usize) -> sinew::Result<()> { sinew::World::set_threads(a0, a1) }
fn f936<'s>(a0: &'s mut sinew::World, a1: std::sync::Arc<rayon::ThreadPool>) { sinew::World::set_pool(a0, a1) }
fn f937<'s>(a0: &'s mut sinew::World, a1: std::sync::Arc<(dyn sinew::TaskSystem)>) { sinew::World::set_task_system(a0, a1) }
fn f938<'s>(a0: &'s sinew::World) -> sinew::Vec2 { sinew::World::gravity(a0) }
fn f939<'s>(a0: &'s mut sinew::World, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<()> { sinew::World::set_gravity(a0, a1) }
fn f940<'s>(a0: &'s sinew::World) -> f32 { sinew::World::rate(a0) }
fn f941<'s>(a0: &'s sinew::World) -> f32 { sinew::World::units_per_metre(a0) }
fn f942<'s>(a0: &'s sinew::World) -> bool { sinew::World::can_sleep(a0) }
fn f943<'s>(a0: &'s mut sinew::World, a1: bool) { sinew::World::set_can_sleep(a0, a1) }
fn f944<'s>(a0: &'s sinew::World) -> f32 { sinew::World::bounce_threshold(a0) }
fn f945<'s>(a0: &'s mut sinew::World, a1: f32) -> sinew::Result<()> { sinew::World::set_bounce_threshold(a0, a1) }
fn f946<'s>(a0: &'s sinew::World) -> f32 { sinew::World::hit_threshold(a0) }
fn f947<'s>(a0: &'s mut sinew::World, a1: f32) -> sinew::Result<()> { sinew::World::set_hit_threshold(a0, a1) }
fn f948<'s>(a0: &'s sinew::World) -> f32 { sinew::World::sleep_speed(a0) }
fn f949<'s>(a0: &'s mut sinew::World, a1: f32) -> sinew::Result<()> { sinew::World::set_sleep_speed(a0, a1) }
fn f950<'s>(a0: &'s sinew::World) -> f32 { sinew::World::sleep_time(a0) }
fn f951<'s>(a0: &'s mut sinew::World, a1: f32) -> sinew::Result<()> { sinew::World::set_sleep_time(a0, a1) }
fn f952<'s>(a0: &'s mut sinew::World, a1: sinew::CrawlerId) -> sinew::Result<sinew::RopeId> { sinew::World::spin_silk(a0, a1) }
fn f953<'s>(a0: &'s mut sinew::World, a1: sinew::CrawlerId, a2: impl std::convert::Into<sinew::Tie>, a3: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<sinew::RopeId> { sinew::World::shoot_silk(a0, a1, a2, a3) }
fn f954<'s>(a0: &'s sinew::World) -> sinew::Snapshot { sinew::World::snapshot(a0) }
fn f955<'s>(a0: &'s sinew::World, a1: &mut sinew::Snapshot) { sinew::World::snapshot_into(a0, a1) }
fn f956<'s>(a0: &'s mut sinew::World, a1: &sinew::Snapshot) { sinew::World::restore(a0, a1) }
fn f957<'s>(a0: &'s mut sinew::World, a1: sinew::SoftDef) -> sinew::Result<sinew::SoftId> { sinew::World::add_soft(a0, a1) }
fn f958<'s>(a0: &'s mut sinew::World, a1: sinew::SoftId, a2: &sinew::Shape, a3: impl std::convert::Into<sinew::Tie>) -> sinew::Result<std::vec::Vec<sinew::JointId>> { sinew::World::pin(a0, a1, a2, a3) }
fn f959<'s>(a0: &'s sinew::World, a1: sinew::SoftId) -> sinew::Result<sinew::Soft<'s>> { sinew::World::soft(a0, a1) }
fn f960<'s>(a0: &'s mut sinew::World, a1: sinew::SoftId) -> sinew::Result<sinew::SoftMut<'s>> { sinew::World::soft_mut(a0, a1) }
fn f961<'s>(a0: &'s sinew::World) -> impl std::iter::Iterator<Item = sinew::Soft<'s>> { sinew::World::softs(a0) }
fn f962<'s>(a0: &'s mut sinew::World) { sinew::World::step(a0) }
fn f963<'s>(a0: &'s mut sinew::World, a1: f32) -> u32 { sinew::World::advance(a0, a1) }
fn f964<'s, E>(a0: &'s mut sinew::World, a1: f32, a2: impl std::ops::FnMut(&mut sinew::World) -> std::result::Result<(), E>) -> std::result::Result<u32, E> { sinew::World::advance_with(a0, a1, a2) }
fn f965<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Result<impl std::iter::Iterator<Item = sinew::Contact<'s>>> { sinew::World::contacts(a0, a1) }
fn f966<'s>(a0: &'s mut sinew::World, a1: impl std::convert::Into<sinew::Thing>, a2: bool) -> sinew::Result<()> { sinew::World::set_watched(a0, a1, a2) }
fn f967<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Result<bool> { sinew::World::is_watched(a0, a1) }
fn f968<'s>(a0: &'s mut sinew::World, a1: &[impl std::convert::Into<sinew::Thing> + std::marker::Copy]) -> sinew::Result<()> { sinew::World::put_to_sleep(a0, a1) }
fn f969<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Result<u64> { sinew::World::user_data(a0, a1) }
fn f970<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Result<sinew::Aabb> { sinew::World::bounds(a0, a1) }
fn f971() -> sinew::World { sinew::World::new() }
fn f972(a0: sinew::WorldDef) -> sinew::Result<sinew::World> { sinew::World::from_def(a0) }
fn f973<'s>(a0: &'s sinew::World) -> u64 { sinew::World::steps(a0) }
fn f974<'s>(a0: &'s sinew::World) -> &'s [sinew::Event] { sinew::World::events(a0) }
fn f975<'s>(a0: &'s sinew::World) -> sinew::Result<()> { sinew::World::validate(a0) }
fn f976<'s>(a0: &'s sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> bool { sinew::World::contains(a0, a1) }
fn f977<'s>(a0: &'s mut sinew::World, a1: impl std::convert::Into<sinew::Thing>) -> sinew::Result<()> { sinew::World::remove(a0, a1) }
fn f978() { fn has<T: std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew::World>() }

use sinew::WorldDef as _;
fn f979(it: sinew::WorldDef) { match it { sinew::WorldDef { .. } => {  } } }
fn f980() -> sinew::WorldDef { sinew::WorldDef::new() }
fn f981(a0: sinew::WorldDef, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::WorldDef { sinew::WorldDef::gravity(a0, a1) }
fn f982(a0: sinew::WorldDef, a1: f32) -> sinew::WorldDef { sinew::WorldDef::rate(a0, a1) }
fn f983(a0: sinew::WorldDef, a1: bool) -> sinew::WorldDef { sinew::WorldDef::sleep(a0, a1) }
fn f984(a0: sinew::WorldDef, a1: f32) -> sinew::WorldDef { sinew::WorldDef::units_per_metre(a0, a1) }
fn f985(a0: sinew::WorldDef, a1: f32) -> sinew::WorldDef { sinew::WorldDef::bounce_threshold(a0, a1) }
fn f986(a0: sinew::WorldDef, a1: f32) -> sinew::WorldDef { sinew::WorldDef::hit_threshold(a0, a1) }
fn f987(a0: sinew::WorldDef, a1: f32) -> sinew::WorldDef { sinew::WorldDef::sleep_speed(a0, a1) }
fn f988(a0: sinew::WorldDef, a1: f32) -> sinew::WorldDef { sinew::WorldDef::sleep_time(a0, a1) }
fn f989() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::WorldDef>() }

use sinew::polygon::Corners as _;
fn f990(it: sinew::polygon::Corners) { match it { sinew::polygon::Corners::Round {  } => { let _ = sinew::polygon::Corners::Round {  }; } sinew::polygon::Corners::Sharp {  } => { let _ = sinew::polygon::Corners::Sharp {  }; } _ => {} } }
fn f991() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::polygon::Corners>() }

use sinew::polygon::FillRule as _;
fn f992(it: sinew::polygon::FillRule) { match it { sinew::polygon::FillRule::NonZero {  } => { let _ = sinew::polygon::FillRule::NonZero {  }; } sinew::polygon::FillRule::EvenOdd {  } => { let _ = sinew::polygon::FillRule::EvenOdd {  }; } _ => {} } }
fn f993() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::polygon::FillRule>() }

use sinew::polygon::Region as _;
fn f994(it: sinew::polygon::Region) { match it { sinew::polygon::Region { outline: a0, holes: a1 } => { let a0: std::vec::Vec<sinew::Vec2> = a0; let a1: std::vec::Vec<std::vec::Vec<sinew::Vec2>> = a1; let _ = sinew::polygon::Region { outline: a0, holes: a1 }; } } }
fn f995(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<sinew::Vec2>>) -> sinew::polygon::Region { sinew::polygon::Region::new(a0) }
fn f996<'s>(a0: &'s sinew::polygon::Region) -> f32 { sinew::polygon::Region::area(a0) }
fn f997<'s>(a0: &'s sinew::polygon::Region) -> impl std::iter::Iterator<Item = &'s [sinew::Vec2]> + std::clone::Clone { sinew::polygon::Region::rings(a0) }
fn f998() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::polygon::Region>() }
fn f999() { fn has<T: std::convert::From<&'static sinew::polygon::Region>>() {} has::<sinew::Shape>() }

use sinew::polygon::Winding as _;
fn f1000(it: sinew::polygon::Winding) { match it { sinew::polygon::Winding::Anticlockwise {  } => { let _ = sinew::polygon::Winding::Anticlockwise {  }; } sinew::polygon::Winding::Clockwise {  } => { let _ = sinew::polygon::Winding::Clockwise {  }; } } }
fn f1001() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew::polygon::Winding>() }

use sinew::polygon::area as _;
fn f1002(a0: &[sinew::Vec2]) -> f32 { sinew::polygon::area(a0) }

use sinew::polygon::centroid as _;
fn f1003(a0: &[sinew::Vec2]) -> std::option::Option<sinew::Vec2> { sinew::polygon::centroid(a0) }

use sinew::polygon::contains as _;
fn f1004(a0: &[sinew::Vec2], a1: impl std::convert::Into<sinew::Vec2>) -> bool { sinew::polygon::contains(a0, a1) }

use sinew::polygon::cut as _;
fn f1005(a0: &[sinew::polygon::Region], a1: impl std::convert::Into<sinew::Vec2>, a2: impl std::convert::Into<sinew::Vec2>) -> sinew::Result<(std::vec::Vec<sinew::polygon::Region>, std::vec::Vec<sinew::polygon::Region>)> { sinew::polygon::cut(a0, a1, a2) }

use sinew::polygon::decompose as _;
fn f1006(a0: &sinew::polygon::Region, a1: usize) -> sinew::Result<std::vec::Vec<std::vec::Vec<sinew::Vec2>>> { sinew::polygon::decompose(a0, a1) }

use sinew::polygon::difference as _;
fn f1007(a0: &[sinew::polygon::Region], a1: &[sinew::polygon::Region]) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::difference(a0, a1) }

use sinew::polygon::fill as _;
fn f1008(a0: &[impl std::convert::AsRef<[sinew::Vec2]>], a1: sinew::polygon::FillRule) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::fill(a0, a1) }

use sinew::polygon::hull as _;
fn f1009(a0: &[sinew::Vec2]) -> sinew::Result<std::vec::Vec<sinew::Vec2>> { sinew::polygon::hull(a0) }

use sinew::polygon::inflate as _;
fn f1010(a0: &[sinew::polygon::Region], a1: f32, a2: sinew::polygon::Corners) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::inflate(a0, a1, a2) }

use sinew::polygon::inflate_ring as _;
fn f1011(a0: &[sinew::Vec2], a1: f32) -> sinew::Result<std::vec::Vec<sinew::Vec2>> { sinew::polygon::inflate_ring(a0, a1) }

use sinew::polygon::intersection as _;
fn f1012(a0: &[sinew::polygon::Region], a1: &[sinew::polygon::Region]) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::intersection(a0, a1) }

use sinew::polygon::is_convex as _;
fn f1013(a0: &[sinew::Vec2]) -> bool { sinew::polygon::is_convex(a0) }

use sinew::polygon::is_simple as _;
fn f1014(a0: &[sinew::Vec2]) -> bool { sinew::polygon::is_simple(a0) }

use sinew::polygon::marching_squares as _;
fn f1015(a0: sinew::Aabb, a1: f32, a2: impl std::ops::FnMut(sinew::Vec2) -> f32) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::marching_squares(a0, a1, a2) }

use sinew::polygon::simplify as _;
fn f1016(a0: &[sinew::Vec2], a1: f32) -> sinew::Result<std::vec::Vec<sinew::Vec2>> { sinew::polygon::simplify(a0, a1) }

use sinew::polygon::simplify_line as _;
fn f1017(a0: &[sinew::Vec2], a1: f32) -> sinew::Result<std::vec::Vec<sinew::Vec2>> { sinew::polygon::simplify_line(a0, a1) }

use sinew::polygon::symmetric_difference as _;
fn f1018(a0: &[sinew::polygon::Region], a1: &[sinew::polygon::Region]) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::symmetric_difference(a0, a1) }

use sinew::polygon::triangulate as _;
fn f1019(a0: &sinew::polygon::Region) -> sinew::Result<std::vec::Vec<[sinew::Vec2; 3]>> { sinew::polygon::triangulate(a0) }

use sinew::polygon::union as _;
fn f1020(a0: &[sinew::polygon::Region], a1: &[sinew::polygon::Region]) -> sinew::Result<std::vec::Vec<sinew::polygon::Region>> { sinew::polygon::union(a0, a1) }

use sinew::polygon::winding as _;
fn f1021(a0: &[sinew::Vec2]) -> std::option::Option<sinew::polygon::Winding> { sinew::polygon::winding(a0) }

use sinew_draw::Camera as _;
fn f1022(it: sinew_draw::Camera) { match it { sinew_draw::Camera { centre: a0, scale: a1, size: a2, y_down: a3, .. } => { let a0: sinew::Vec2 = a0; let a1: f32 = a1; let a2: [u32; 2] = a2; let a3: bool = a3; } } }
fn f1023(a0: impl std::convert::Into<sinew::Vec2>, a1: f32, a2: [u32; 2]) -> sinew_draw::Camera { sinew_draw::Camera::new(a0, a1, a2) }
fn f1024(a0: sinew::Aabb, a1: [u32; 2]) -> sinew_draw::Camera { sinew_draw::Camera::showing(a0, a1) }
fn f1025(a0: sinew::Aabb, a1: [u32; 2]) -> sinew_draw::Camera { sinew_draw::Camera::framing(a0, a1) }
fn f1026(a0: sinew::Aabb, a1: u32) -> sinew_draw::Camera { sinew_draw::Camera::fitted(a0, a1) }
fn f1027<'s>(a0: &'s sinew_draw::Camera, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Vec2 { sinew_draw::Camera::to_pixel(a0, a1) }
fn f1028<'s>(a0: &'s sinew_draw::Camera, a1: impl std::convert::Into<sinew::Vec2>) -> sinew::Vec2 { sinew_draw::Camera::to_world(a0, a1) }
fn f1029<'s>(a0: &'s sinew_draw::Camera) -> sinew::Aabb { sinew_draw::Camera::region(a0) }
fn f1030<'s>(a0: &'s mut sinew_draw::Camera, a1: impl std::convert::Into<sinew::Vec2>) { sinew_draw::Camera::pan(a0, a1) }
fn f1031<'s>(a0: &'s mut sinew_draw::Camera, a1: f32, a2: impl std::convert::Into<sinew::Vec2>) { sinew_draw::Camera::zoom(a0, a1, a2) }
fn f1032() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Camera>() }

use sinew_draw::Colour as _;
fn f1033(it: sinew_draw::Colour) { match it { sinew_draw::Colour { r: a0, g: a1, b: a2, a: a3 } => { let a0: u8 = a0; let a1: u8 = a1; let a2: u8 = a2; let a3: u8 = a3; let _ = sinew_draw::Colour { r: a0, g: a1, b: a2, a: a3 }; } } }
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
const fn f1034(a0: u32) -> sinew_draw::Colour { sinew_draw::Colour::hex(a0) }
fn f1035(a0: sinew_draw::Colour, a1: f32) -> sinew_draw::Colour { sinew_draw::Colour::faded(a0, a1) }
fn f1036(a0: sinew_draw::Colour, a1: sinew_draw::Colour, a2: f32) -> sinew_draw::Colour { sinew_draw::Colour::mix(a0, a1, a2) }
fn f1037() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr>() {} has::<sinew_draw::Colour>() }

use sinew_draw::Error as _;
fn f1038(it: sinew_draw::Error) { match it { sinew_draw::Error::Colour { 0: a0 } => { let a0: std::string::String = a0; let _ = sinew_draw::Error::Colour { 0: a0 }; } sinew_draw::Error::Size { 0: a0 } => { let a0: [u32; 2] = a0; let _ = sinew_draw::Error::Size { 0: a0 }; } sinew_draw::Error::FrameSize { first: a0, found: a1 } => { let a0: [u32; 2] = a0; let a1: [u32; 2] = a1; let _ = sinew_draw::Error::FrameSize { first: a0, found: a1 }; } sinew_draw::Error::Length { 0: a0 } => { let a0: f64 = a0; let _ = sinew_draw::Error::Length { 0: a0 }; } sinew_draw::Error::NoFrames {  } => { let _ = sinew_draw::Error::NoFrames {  }; } sinew_draw::Error::Io { 0: a0 } => { let a0: std::io::Error = a0; let _ = sinew_draw::Error::Io { 0: a0 }; } sinew_draw::Error::Texture { 0: a0 } => { let a0: std::string::String = a0; let _ = sinew_draw::Error::Texture { 0: a0 }; } _ => {} } }
fn f1039() { fn has<T: std::convert::From<std::io::Error> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew_draw::Error>() }

use sinew_draw::Gif as _;
fn f1040<W: std::io::Write>(it: sinew_draw::Gif<W>) { match it { sinew_draw::Gif { .. } => {  } } }
const _: f64 = sinew_draw::Gif::MAX_SECONDS;
fn f1041(a0: f64) -> sinew_draw::Result<()> { sinew_draw::Gif::check_length(a0) }
fn f1042<W: std::io::Write + std::io::Seek>(a0: W) -> sinew_draw::Gif<W> { sinew_draw::Gif::new(a0) }
fn f1043<'s, W: std::io::Write + std::io::Seek>(a0: &'s mut sinew_draw::Gif<W>, a1: &sinew_draw::Picture, a2: f64) -> sinew_draw::Result<()> { sinew_draw::Gif::add(a0, a1, a2) }
fn f1044<W: std::io::Write + std::io::Seek>(a0: sinew_draw::Gif<W>) -> sinew_draw::Result<W> { sinew_draw::Gif::finish(a0) }
fn f1045<W: std::io::Write>() where W: std::marker::Send { fn has<T: std::marker::Send>() {} has::<sinew_draw::Gif<W>>() }
fn f1046<W: std::io::Write>() where W: std::marker::Sync { fn has<T: std::marker::Sync>() {} has::<sinew_draw::Gif<W>>() }
fn f1047<W: std::io::Write>() where W: std::marker::Unpin { fn has<T: std::marker::Unpin>() {} has::<sinew_draw::Gif<W>>() }
fn f1048<W: std::io::Write>() where W: std::panic::UnwindSafe { fn has<T: std::panic::UnwindSafe>() {} has::<sinew_draw::Gif<W>>() }
fn f1049<W: std::io::Write>() where W: std::panic::RefUnwindSafe { fn has<T: std::panic::RefUnwindSafe>() {} has::<sinew_draw::Gif<W>>() }
fn f1050<W: std::io::Write>() { fn has<T: std::fmt::Debug>() {} has::<sinew_draw::Gif<W>>() }

use sinew_draw::Overlay as _;
fn f1051(it: sinew_draw::Overlay) { match it { sinew_draw::Overlay::Contacts {  } => { let _ = sinew_draw::Overlay::Contacts {  }; } sinew_draw::Overlay::Joints {  } => { let _ = sinew_draw::Overlay::Joints {  }; } sinew_draw::Overlay::Tension {  } => { let _ = sinew_draw::Overlay::Tension {  }; } sinew_draw::Overlay::Sleep {  } => { let _ = sinew_draw::Overlay::Sleep {  }; } _ => {} } }
fn f1052() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Overlay>() }

use sinew_draw::Paint as _;
fn f1053(it: sinew_draw::Paint) { match it { sinew_draw::Paint::Fill {  } => { let _ = sinew_draw::Paint::Fill {  }; } sinew_draw::Paint::Stroke { width: a0 } => { let a0: f32 = a0; let _ = sinew_draw::Paint::Stroke { width: a0 }; } } }
fn f1054() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Paint>() }

use sinew_draw::Path as _;
fn f1055(it: sinew_draw::Path) { match it { sinew_draw::Path { curve: a0, paint: a1, colour: a2, mesh: a3, .. } => { let a0: kurbo::BezPath = a0; let a1: sinew_draw::Paint = a1; let a2: sinew_draw::Colour = a2; let a3: std::option::Option<sinew_draw::TexturedMesh> = a3; } } }
fn f1056() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Path>() }

use sinew_draw::Picture as _;
fn f1057(it: sinew_draw::Picture) { match it { sinew_draw::Picture { .. } => {  } } }
fn f1058(a0: &sinew::World, a1: sinew_draw::Camera, a2: &sinew_draw::Style) -> sinew_draw::Picture { sinew_draw::Picture::new(a0, a1, a2) }
fn f1059<'s>(a0: &'s mut sinew_draw::Picture, a1: &sinew::World, a2: &sinew_draw::Style) { sinew_draw::Picture::draw(a0, a1, a2) }
fn f1060<'s>(a0: &'s sinew_draw::Picture) -> sinew_draw::Result<std::vec::Vec<u8>> { sinew_draw::Picture::to_rgba(a0) }
fn f1061<'s>(a0: &'s sinew_draw::Picture) -> sinew_draw::Result<std::vec::Vec<u8>> { sinew_draw::Picture::to_png(a0) }
fn f1062<'s>(a0: &'s sinew_draw::Picture) -> std::string::String { sinew_draw::Picture::to_svg(a0) }
fn f1063<'s>(a0: &'s mut sinew_draw::Picture, a1: &sinew::World, a2: sinew_draw::Overlay) { sinew_draw::Picture::overlay(a0, a1, a2) }
const _: u32 = sinew_draw::Picture::MAX_SIDE;
fn f1064(a0: sinew_draw::Camera, a1: sinew_draw::Colour) -> sinew_draw::Picture { sinew_draw::Picture::blank(a0, a1) }
fn f1065<'s>(a0: &'s sinew_draw::Picture) -> sinew_draw::Camera { sinew_draw::Picture::camera(a0) }
fn f1066<'s>(a0: &'s sinew_draw::Picture) -> f32 { sinew_draw::Picture::pixel(a0) }
fn f1067<'s>(a0: &'s sinew_draw::Picture) -> sinew_draw::Colour { sinew_draw::Picture::background(a0) }
fn f1068<'s>(a0: &'s sinew_draw::Picture) -> &'s [sinew_draw::Path] { sinew_draw::Picture::paths(a0) }
fn f1069<'s>(a0: &'s mut sinew_draw::Picture, a1: impl kurbo::Shape, a2: sinew_draw::Colour) { sinew_draw::Picture::fill(a0, a1, a2) }
fn f1070<'s>(a0: &'s mut sinew_draw::Picture, a1: impl kurbo::Shape, a2: f32, a3: sinew_draw::Colour) { sinew_draw::Picture::stroke(a0, a1, a2, a3) }
fn f1071() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Picture>() }

use sinew_draw::Result as _;
fn f1072<T>(it: sinew_draw::Result<T>) -> std::result::Result<T, sinew_draw::Error> { it }

use sinew_draw::Style as _;
fn f1073(it: sinew_draw::Style) { match it { sinew_draw::Style { .. } => {  } } }
fn f1074() -> sinew_draw::Style { sinew_draw::Style::new() }
fn f1075<'s>(a0: &'s sinew_draw::Style) -> sinew_draw::Colour { sinew_draw::Style::background(a0) }
fn f1076<'s>(a0: &'s mut sinew_draw::Style, a1: sinew_draw::Colour) { sinew_draw::Style::set_background(a0, a1) }
fn f1077<'s>(a0: &'s sinew_draw::Style, a1: impl std::convert::Into<sinew::Thing>) -> std::option::Option<sinew_draw::Colour> { sinew_draw::Style::colour(a0, a1) }
fn f1078<'s>(a0: &'s mut sinew_draw::Style, a1: impl std::convert::Into<sinew::Thing>, a2: sinew_draw::Colour) { sinew_draw::Style::set_colour(a0, a1, a2) }
fn f1079<'s>(a0: &'s sinew_draw::Style, a1: sinew::SoftId) -> std::option::Option<(&'s sinew_draw::Texture, sinew::Aabb)> { sinew_draw::Style::texture(a0, a1) }
fn f1080<'s>(a0: &'s mut sinew_draw::Style, a1: sinew::SoftId, a2: sinew_draw::Texture, a3: sinew::Aabb) -> sinew_draw::Result<()> { sinew_draw::Style::set_texture(a0, a1, a2, a3) }
fn f1081() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Style>() }

use sinew_draw::Texture as _;
fn f1082(it: sinew_draw::Texture) { match it { sinew_draw::Texture { .. } => {  } } }
fn f1083(a0: [u32; 2], a1: std::vec::Vec<u8>) -> sinew_draw::Result<sinew_draw::Texture> { sinew_draw::Texture::from_rgba(a0, a1) }
fn f1084(a0: &[u8]) -> sinew_draw::Result<sinew_draw::Texture> { sinew_draw::Texture::from_png(a0) }
fn f1085<'s>(a0: &'s sinew_draw::Texture) -> [u32; 2] { sinew_draw::Texture::size(a0) }
fn f1086<'s>(a0: &'s sinew_draw::Texture) -> &'s [u8] { sinew_draw::Texture::rgba(a0) }
fn f1087() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::Texture>() }

use sinew_draw::TexturedMesh as _;
fn f1088(it: sinew_draw::TexturedMesh) { match it { sinew_draw::TexturedMesh { texture: a0, points: a1, uvs: a2, triangles: a3, .. } => { let a0: sinew_draw::Texture = a0; let a1: std::vec::Vec<kurbo::Point> = a1; let a2: std::vec::Vec<kurbo::Point> = a2; let a3: std::vec::Vec<[u32; 3]> = a3; } } }
fn f1089() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_draw::TexturedMesh>() }

use sinew_draw::extent as _;
fn f1090(a0: &sinew::World) -> sinew::Aabb { sinew_draw::extent(a0) }

use sinew_draw::kurbo as _;

use sinew_scene::Diagnostic as _;
fn f1091(it: sinew_scene::Diagnostic) { match it { sinew_scene::Diagnostic { .. } => {  } } }
fn f1092<'s>(a0: &'s sinew_scene::Diagnostic) -> &'s str { sinew_scene::Diagnostic::message(a0) }
fn f1093<'s>(a0: &'s sinew_scene::Diagnostic) -> std::option::Option<&'s str> { sinew_scene::Diagnostic::help(a0) }
fn f1094<'s>(a0: &'s sinew_scene::Diagnostic) -> std::option::Option<(usize, usize)> { sinew_scene::Diagnostic::place(a0) }
fn f1095() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::Diagnostic>() }

use sinew_scene::Run as _;
fn f1096(it: sinew_scene::Run) { match it { sinew_scene::Run { .. } => {  } } }
fn f1097<'s>(a0: &'s sinew_scene::Run) -> &'s sinew_scene::Scene { sinew_scene::Run::scene(a0) }
fn f1098<'s>(a0: &'s sinew_scene::Run) -> &'s sinew::World { sinew_scene::Run::world(a0) }
fn f1099<'s>(a0: &'s mut sinew_scene::Run) -> &'s mut sinew::World { sinew_scene::Run::world_mut(a0) }
fn f1100<'s>(a0: &'s mut sinew_scene::Run) { sinew_scene::Run::step(a0) }
fn f1101<'s>(a0: &'s mut sinew_scene::Run, a1: f32) -> u32 { sinew_scene::Run::advance(a0, a1) }
fn f1102<'s>(a0: &'s sinew_scene::Run) -> u64 { sinew_scene::Run::steps(a0) }
fn f1103<'s>(a0: &'s sinew_scene::Run) -> f64 { sinew_scene::Run::time(a0) }
fn f1104<'s>(a0: &'s sinew_scene::Run, a1: f64) -> u64 { sinew_scene::Run::steps_until(a0, a1) }
fn f1105<'s>(a0: &'s sinew_scene::Run, a1: &str) -> std::option::Option<sinew::Thing> { sinew_scene::Run::thing(a0, a1) }
fn f1106<'s>(a0: &'s sinew_scene::Run, a1: impl std::convert::Into<sinew::Thing>) -> std::option::Option<&'s str> { sinew_scene::Run::name(a0, a1) }
fn f1107<'s>(a0: &'s sinew_scene::Run) -> impl std::iter::Iterator<Item = (&'s str, sinew::Thing)> { sinew_scene::Run::names(a0) }
fn f1108<'s>(a0: &'s sinew_scene::Run) -> std::vec::Vec<u8> { sinew_scene::Run::to_bytes(a0) }
fn f1109() { fn has<T: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<sinew_scene::Run>() }

use sinew_scene::Scene as _;
fn f1110(it: sinew_scene::Scene) { match it { sinew_scene::Scene { .. } => {  } } }
fn f1111<'s>(a0: &'s sinew_scene::Scene, a1: &str, a2: &[u8]) -> std::result::Result<sinew_scene::Run, sinew_scene::Diagnostic> { sinew_scene::Scene::resume(a0, a1, a2) }
const _: f64 = sinew_scene::Scene::MAX_SECONDS;
fn f1112(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<sinew_scene::Scene, sinew_scene::Diagnostic> { sinew_scene::Scene::open(a0) }
fn f1113(a0: &str, a1: &[u8]) -> std::result::Result<sinew_scene::Scene, sinew_scene::Diagnostic> { sinew_scene::Scene::from_bytes(a0, a1) }
fn f1114(a0: &str, a1: &[u8], a2: impl std::ops::FnMut(&str) -> std::io::Result<std::vec::Vec<u8>>) -> std::result::Result<sinew_scene::Scene, sinew_scene::Diagnostic> { sinew_scene::Scene::from_bytes_with(a0, a1, a2) }
fn f1115() -> impl std::iter::Iterator<Item = &'static str> { sinew_scene::Scene::gallery() }
fn f1116(a0: &str) -> std::result::Result<sinew_scene::Scene, sinew_scene::Diagnostic> { sinew_scene::Scene::built_in(a0) }
fn f1117() -> std::string::String { sinew_scene::Scene::schema() }
fn f1118<'s>(a0: &'s sinew_scene::Scene) -> sinew_scene::Run { sinew_scene::Scene::start(a0) }
fn f1119<'s>(a0: &'s sinew_scene::Scene, a1: &mut sinew::World) { sinew_scene::Scene::act(a0, a1) }
fn f1120<'s>(a0: &'s sinew_scene::Scene) -> std::vec::Vec<sinew_scene::Diagnostic> { sinew_scene::Scene::warnings(a0) }
fn f1121<'s>(a0: &'s sinew_scene::Scene) -> impl std::iter::Iterator<Item = sinew_scene::level::Object> { sinew_scene::Scene::objects(a0) }
fn f1122<'s>(a0: &'s sinew_scene::Scene) -> &'s str { sinew_scene::Scene::title(a0) }
fn f1123<'s>(a0: &'s sinew_scene::Scene) -> f64 { sinew_scene::Scene::seconds(a0) }
fn f1124<'s>(a0: &'s sinew_scene::Scene) -> std::option::Option<sinew::Aabb> { sinew_scene::Scene::view(a0) }
fn f1125<'s>(a0: &'s sinew_scene::Scene) -> &'s sinew_draw::Style { sinew_scene::Scene::style(a0) }
fn f1126<'s>(a0: &'s sinew_scene::Scene) -> &'s str { sinew_scene::Scene::text(a0) }
fn f1127<'s>(a0: &'s sinew_scene::Scene) -> &'s [std::path::PathBuf] { sinew_scene::Scene::files(a0) }
fn f1128() { fn has<T: std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr>() {} has::<sinew_scene::Scene>() }

use sinew_scene::Trace as _;
fn f1129(it: sinew_scene::Trace) { match it { sinew_scene::Trace { .. } => {  } } }
fn f1130() -> sinew_scene::Trace { sinew_scene::Trace::new() }
fn f1131<'s>(a0: &'s mut sinew_scene::Trace, a1: &sinew_scene::Run) { sinew_scene::Trace::record(a0, a1) }
fn f1132<'s>(a0: &'s mut sinew_scene::Trace, a1: &sinew_scene::Run) -> std::string::String { sinew_scene::Trace::line(a0, a1) }
fn f1133() { fn has<T: std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::Trace>() }

use sinew_scene::level::Level as _;
fn f1134(it: sinew_scene::level::Level) { match it { sinew_scene::level::Level { .. } => {  } } }
fn f1135(a0: impl std::convert::AsRef<std::path::Path>, a1: &sinew_scene::level::LevelOptions) -> std::result::Result<sinew_scene::level::Level, sinew_scene::level::LevelError> { sinew_scene::level::Level::open(a0, a1) }
fn f1136(a0: &[u8], a1: &sinew_scene::level::LevelOptions) -> std::result::Result<sinew_scene::level::Level, sinew_scene::level::LevelError> { sinew_scene::level::Level::from_bytes(a0, a1) }
fn f1137(a0: &[u8], a1: &sinew_scene::level::LevelOptions, a2: impl std::ops::FnMut(&str) -> std::io::Result<std::vec::Vec<u8>>) -> std::result::Result<sinew_scene::level::Level, sinew_scene::level::LevelError> { sinew_scene::level::Level::from_bytes_with(a0, a1, a2) }
fn f1138(a0: &str, a1: &sinew_scene::level::LevelOptions) -> std::result::Result<sinew_scene::level::Level, sinew_scene::level::LevelError> { sinew_scene::level::Level::from_path_data(a0, a1) }
fn f1139<'s>(a0: &'s sinew_scene::level::Level) -> &'s [sinew::polygon::Region] { sinew_scene::level::Level::regions(a0) }
fn f1140<'s>(a0: &'s sinew_scene::level::Level) -> &'s [sinew_scene::level::Wall] { sinew_scene::level::Level::walls(a0) }
fn f1141<'s>(a0: &'s sinew_scene::level::Level) -> &'s [sinew_scene::level::Object] { sinew_scene::level::Level::objects(a0) }
fn f1142<'s>(a0: &'s sinew_scene::level::Level) -> &'s [std::string::String] { sinew_scene::level::Level::warnings(a0) }
fn f1143<'s>(a0: &'s sinew_scene::level::Level) -> f32 { sinew_scene::level::Level::area(a0) }
fn f1144<'s>(a0: &'s sinew_scene::level::Level) -> std::option::Option<sinew::Aabb> { sinew_scene::level::Level::bounds(a0) }
fn f1145<'s>(a0: &'s sinew_scene::level::Level) -> impl std::iter::Iterator<Item = sinew::Shape> { sinew_scene::level::Level::shapes(a0) }
fn f1146<'s>(a0: &'s sinew_scene::level::Level) -> std::option::Option<sinew::Outline> { sinew_scene::level::Level::outline(a0) }
fn f1147() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::level::Level>() }

use sinew_scene::level::LevelError as _;
fn f1148(it: sinew_scene::level::LevelError) { match it { sinew_scene::level::LevelError { .. } => {  } } }
fn f1149<'s>(a0: &'s sinew_scene::level::LevelError) -> std::option::Option<&'static str> { sinew_scene::level::LevelError::field(a0) }
fn f1150() { fn has<T: std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::From<sinew::Error> + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::level::LevelError>() }

use sinew_scene::level::LevelOptions as _;
fn f1151(it: sinew_scene::level::LevelOptions) { match it { sinew_scene::level::LevelOptions { .. } => {  } } }
fn f1152() -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::new() }
fn f1153(a0: sinew_scene::level::LevelOptions, a1: f32) -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::pixels_per_metre(a0, a1) }
fn f1154(a0: sinew_scene::level::LevelOptions, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::layers(a0, a1) }
fn f1155(a0: sinew_scene::level::LevelOptions, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::without(a0, a1) }
fn f1156(a0: sinew_scene::level::LevelOptions, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::objects(a0, a1) }
fn f1157(a0: sinew_scene::level::LevelOptions, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::levels(a0, a1) }
fn f1158(a0: sinew_scene::level::LevelOptions, a1: f32) -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::tolerance(a0, a1) }
fn f1159(a0: sinew_scene::level::LevelOptions, a1: bool) -> sinew_scene::level::LevelOptions { sinew_scene::level::LevelOptions::y_down(a0, a1) }
fn f1160() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::level::LevelOptions>() }

use sinew_scene::level::Object as _;
fn f1161(it: sinew_scene::level::Object) { match it { sinew_scene::level::Object { name: a0, class: a1, id: a2, layer: a3, position: a4, angle: a5, size: a6, points: a7, properties: a8, .. } => { let a0: std::string::String = a0; let a1: std::string::String = a1; let a2: std::string::String = a2; let a3: std::string::String = a3; let a4: sinew::Vec2 = a4; let a5: f32 = a5; let a6: sinew::Vec2 = a6; let a7: std::vec::Vec<sinew::Vec2> = a7; let a8: std::collections::BTreeMap<std::string::String, sinew_scene::level::Property> = a8; } } }
fn f1162() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::level::Object>() }

use sinew_scene::level::Property as _;
fn f1163(it: sinew_scene::level::Property) { match it { sinew_scene::level::Property::Null {  } => { let _ = sinew_scene::level::Property::Null {  }; } sinew_scene::level::Property::Bool { 0: a0 } => { let a0: bool = a0; let _ = sinew_scene::level::Property::Bool { 0: a0 }; } sinew_scene::level::Property::Number { 0: a0 } => { let a0: f64 = a0; let _ = sinew_scene::level::Property::Number { 0: a0 }; } sinew_scene::level::Property::Text { 0: a0 } => { let a0: std::string::String = a0; let _ = sinew_scene::level::Property::Text { 0: a0 }; } sinew_scene::level::Property::Point { 0: a0 } => { let a0: sinew::Vec2 = a0; let _ = sinew_scene::level::Property::Point { 0: a0 }; } sinew_scene::level::Property::List { 0: a0 } => { let a0: std::vec::Vec<sinew_scene::level::Property> = a0; let _ = sinew_scene::level::Property::List { 0: a0 }; } sinew_scene::level::Property::Table { 0: a0 } => { let a0: std::collections::BTreeMap<std::string::String, sinew_scene::level::Property> = a0; let _ = sinew_scene::level::Property::Table { 0: a0 }; } _ => {} } }
fn f1164<'s>(a0: &'s sinew_scene::level::Property) -> std::option::Option<f64> { sinew_scene::level::Property::number(a0) }
fn f1165<'s>(a0: &'s sinew_scene::level::Property) -> std::option::Option<&'s str> { sinew_scene::level::Property::text(a0) }
fn f1166() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::level::Property>() }

use sinew_scene::level::Wall as _;
fn f1167(it: sinew_scene::level::Wall) { match it { sinew_scene::level::Wall { points: a0, closed: a1, .. } => { let a0: std::vec::Vec<sinew::Vec2> = a0; let a1: bool = a1; } } }
fn f1168() { fn has<T: std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<sinew_scene::level::Wall>() }
