//! Crawlers.

class! {
    /// A disc that walks on any surface.
    Crawler(world: &World, crawler: CrawlerId) {
        Crawler in world.read()?.crawler(crawler)? => {
            get radius, mass, position, angle, pose, interpolated_pose, velocity, speed, facing, distance, is_attached,
                is_riding, ground, normal, footholds, silk, joints, walk, reel, acceleration, grip, traction,
                rides_ropes, filter, is_asleep, bounds, user_data;
        }
        CrawlerMut in world.write()?.crawler_mut(crawler)? => {
            call set_walk, set_reel, set_acceleration, set_grip, set_traction, set_rides_ropes, set_filter,
                set_user_data;
            call steer, jump, let_go, teleport, apply_force, apply_impulse, wake;
        }
        World in world.write()? => { call spin_silk, shoot_silk; }
    }
}
