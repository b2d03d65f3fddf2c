//! Crawlers.

use sinew::{CrawlerDef, CrawlerId};

use super::context::{Context, filter};
use crate::components::{CollisionLayers, Crawler, Mass};
use crate::vector::ToSinew;

#[derive(Clone, Debug)]
pub(crate) struct MadeCrawler {
    pub id: CrawlerId,
    given: Crawler,
    mass: Mass,
    layers: CollisionLayers,
}

pub(super) fn sync(cx: &mut Context, made: &mut Option<Box<MadeCrawler>>) {
    let (new, mass, layers) = (cx.get::<Crawler>(), cx.get::<Mass>(), cx.get::<CollisionLayers>());
    let position = cx.placement.pose.position.to_sinew();
    // The engine can't change these.
    let build = |it: &Crawler| (it.radius, it.grace, it.slippery, it.max_slope, it.legs);
    if made.as_ref().is_none_or(|made| build(&made.given) != build(&new) || made.mass != mass) {
        let Crawler { radius, grace, slippery, max_slope, legs, rides_ropes, .. } = new;
        let def = CrawlerDef::new(radius).at(position).mass(*mass).filter(filter(layers)).user_data(cx.order);
        let def = def.grace(grace).slippery(slippery).max_slope(max_slope).legs(legs).rides_ropes(rides_ropes);
        if let Some(id) = cx.faults.check("Crawler", cx.engine.add_crawler(def)) {
            let given = Crawler { grace, slippery, max_slope, legs, rides_ropes, ..Crawler::new(radius) };
            if let Some(old) = made.replace(Box::new(MadeCrawler { id, given, mass, layers })) {
                // The new one has made way for the old, and is put in its place.
                _ = cx.engine.remove(old.id);
                cx.is_displaced = true;
            }
        }
    }

    let Some(made) = made else { return };
    let (Ok(mut crawler), faults, old) = (cx.engine.crawler_mut(made.id), &mut cx.faults, &mut made.given) else {
        return;
    };
    if cx.is_displaced {
        faults.check("Transform", crawler.teleport(position));
    }
    let mut gait = (old.walk, old.stick);
    faults.set("Crawler", &mut gait, (new.walk, new.stick), |(walk, stick)| match stick {
        Some(stick) => crawler.steer(stick.to_sinew()),
        None => crawler.set_walk(walk),
    });
    (old.walk, old.stick) = gait;
    faults.set("Crawler", &mut old.reel, new.reel, |it| crawler.set_reel(it));
    faults.set("Crawler", &mut old.acceleration, new.acceleration, |it| crawler.set_acceleration(it));
    faults.set("Crawler", &mut old.grip, new.grip, |it| crawler.set_grip(it));
    faults.set("Crawler", &mut old.traction, new.traction, |it| crawler.set_traction(it));
    faults.set("Crawler", &mut old.rides_ropes, new.rides_ropes, |it| crawler.set_rides_ropes(it));
    faults.set("CollisionLayers", &mut made.layers, layers, |it| crawler.set_filter(filter(it)));
}
