// The header as C++, and one world used from several threads.

#include <memory>
#include <thread>
#include <vector>

#include "expect.h"

using World = std::unique_ptr<SinewWorld, decltype(&sinew_world_free)>;

static void work(SinewWorld *world, int lane) {
    EXPECT(*sinew_last_error() == 0);
    for (int row = 0; row < 50; row++) {
        auto shape = sinew_circle(0.25f);
        auto def = sinew_body_def(SINEW_BODY_DYNAMIC, {float(lane), float(row)}, &shape);
        OK(sinew_world_add_body(world, &def, nullptr));
        OK(sinew_world_step_with(
            world, [](void *, const SinewContact *, SinewContactChange *answer) { answer->ignore = true; }, nullptr));
    }
    FAILS(sinew_body_wake(world, 0), SINEW_INVALID, "sinew_body_wake");
}

int main() {
    SinewWorld *made;
    OK(sinew_world_new(nullptr, &made));
    World world(made, sinew_world_free);
    FAILS(sinew_world_step(nullptr), SINEW_INVALID, "sinew_world_step");

    std::vector<std::thread> threads;
    for (int lane = 0; lane < 4; lane++) threads.emplace_back(work, world.get(), lane);
    for (auto &thread : threads) thread.join();

    size_t bodies;
    uint64_t steps;
    OK(sinew_world_get_bodies(world.get(), nullptr, &bodies));
    OK(sinew_world_get_steps(world.get(), &steps));
    EXPECT(bodies == 200 && steps == 200);
    EXPECT(strstr(sinew_last_error(), "sinew_world_step"));
}
