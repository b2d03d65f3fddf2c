//! A row as a line of JSON.

use bench_kit::{Contender, Outcome};
use serde_json::{Map, Value, json};

use crate::row::Row;

/// Every line has the same keys, with `null` for what did not run.
pub fn line(row: &Row) -> Value {
    let order = &row.order;
    let mut line = json!({ "scene": order.scene.name, "threads": order.threads });
    let mut for_each_engine = |key: &str, figure: &dyn Fn(&Outcome) -> Value| {
        for engine in Contender::ALL {
            line[format!("{}_{key}", engine.key())] = row.outcome(engine).map(figure).into();
        }
    };
    for_each_engine("ms", &|outcome| outcome.mean_ms().into());
    for_each_engine("median_ms", &|outcome| outcome.percentiles[0].into());
    for_each_engine("p99_ms", &|outcome| outcome.percentiles[1].into());
    for_each_engine("slowest_ms", &|outcome| outcome.slowest_ms().into());
    for_each_engine("quality", &|outcome| outcome.flaw.into());
    for_each_engine("faults", &|outcome| outcome.faults.into());
    for_each_engine("peak_bytes", &|outcome| outcome.peak_bytes.into());
    for_each_engine("allocations", &|outcome| outcome.allocations.into());
    if order.phases {
        let entry = |(name, time): &(String, f64)| (name.clone(), Value::from(*time));
        for_each_engine("phases_ms", &|outcome| Map::from_iter(outcome.phases.iter().map(entry)).into());
    }
    for peer in [Contender::Box2d, Contender::Rapier] {
        let settings = row.outcome(peer).map(|_| row.settings[peer as usize].to_string());
        line[format!("{}_settings", peer.key())] = settings.into();
    }
    let verdict = row.verdict();
    line["quality"] = order.scene.flaw.into();
    line["speedup"] = verdict.as_ref().map(|verdict| verdict.speedup).into();
    line["counts"] = verdict.map(|verdict| verdict.counts).into();
    line["steps"] = order.steps.into();
    line["cpu_time"] = order.cpu_time.into();
    line["avx2"] = order.avx2.into();
    line
}

#[cfg(test)]
mod tests {
    use crate::row::tests::row;

    #[test]
    fn a_peer_that_did_not_run_is_null() {
        let line = super::line(&row("crawlers", &[(1.5, 0.0, 0), (3.0, 0.0, 0)])).to_string();
        assert!(line.starts_with(r#"{"scene":"crawlers","threads":1,"sinew_ms":1.5,"box2d_ms":3.0,"rapier_ms":null,"#));
    }
}
