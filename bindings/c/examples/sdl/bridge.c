// A rope bridge, a wrecking ball and a spider. Drag things with the left button, and cut with the right.
//
// `bridge --demo FILE` plays by itself, saves its last frame as a BMP, and fails unless its cut has parted a rope.

#include <stdlib.h>

#include "draw.h"

typedef struct {
    SinewWorld *world;
    SinewJoint hand;  // While something is dragged.
    int cuts;
} Game;

// No call here should fail, so one handler stands for a check of each.
static void give_up(void *context, SinewStatus status, const char *message) {
    (void)context;
    SDL_Log("%s", message);
    exit(status);
}

static SinewBody add_body(SinewWorld *world, SinewBodyKind kind, float x, float y, SinewColliderDef shape, uint32_t rgb) {
    SinewBodyDef def = sinew_body_def(kind, sinew_vec2(x, y), &shape);
    def.user_data = rgb;
    SinewBody body;
    sinew_world_add_body(world, &def, &body);
    return body;
}

static void add_rope(SinewWorld *world, SinewVec2 from, SinewVec2 to, SinewTie end, float length) {
    SinewRopeDef def = sinew_default_rope_def();
    def.path = (SinewVec2[]){from, to};
    def.path_count = 2;
    def.start = SINEW_WORLD;
    def.end = end;
    def.length = length;
    def.links = 20;
    def.radius = 0.05f;
    sinew_world_add_rope(world, &def, NULL);
}

static SinewWorld *build(void) {
    SinewWorld *world;
    sinew_world_new(NULL, &world);
    add_body(world, SINEW_BODY_STATIC, 0, 0, sinew_box(18, 1), 0x2c3547);
    add_body(world, SINEW_BODY_STATIC, -6.5f, 2, sinew_box(4, 3), 0x2c3547);
    add_body(world, SINEW_BODY_STATIC, 5.5f, 2, sinew_box(6, 3), 0x2c3547);
    add_rope(world, sinew_vec2(-4.44f, 3.45f), sinew_vec2(2.44f, 3.45f), SINEW_WORLD, 7.1f);

    for (int row = 0; row < 3; row++) {
        for (int column = row; column < 3; column++) {
            float x = 5 + 0.72f * (float)column - 0.36f * (float)row, y = 3.85f + 0.7f * (float)row;
            add_body(world, SINEW_BODY_DYNAMIC, x, y, sinew_box(0.7f, 0.7f), 0x8a5f2b);
        }
    }
    SinewColliderDef iron = sinew_circle(0.45f);
    iron.density = 20;
    SinewBody ball = add_body(world, SINEW_BODY_DYNAMIC, 0.5f, 7, iron, 0x59657d);
    add_rope(world, sinew_vec2(4, 8.5f), sinew_vec2(0.5f, 7), ball, SINEW_UNSET);

    SinewOutline disc = sinew_default_outline();
    disc.circle = 0.7f;
    SinewSoftDef blob = sinew_default_soft_def();
    blob.outline = &disc;
    blob.position = sinew_vec2(-1.5f, 4.5f);
    sinew_world_add_soft(world, &blob, NULL);

    SinewCrawlerDef spider = sinew_default_crawler_def();
    spider.radius = 0.25f;
    spider.position = sinew_vec2(1.2f, 0.75f);
    spider.walk = 2;
    sinew_world_add_crawler(world, &spider, NULL);
    return world;
}

static void let_go(Game *game) {
    if (game->hand) sinew_thing_remove(game->world, game->hand);
    game->hand = 0;
}

static bool is_loose_body(void *world, const SinewPart *part) {
    SinewBodyKind kind = SINEW_BODY_STATIC;
    if (sinew_handle_kind(part->thing) == SINEW_HANDLE_BODY) sinew_body_get_kind(world, part->thing, &kind);
    return kind == SINEW_BODY_DYNAMIC;
}

static void grab(Game *game, SinewVec2 point) {
    SinewHit hit;
    bool found;
    let_go(game);
    sinew_world_nearest_with(game->world, point, 0.3f, NULL, is_loose_body, game->world, &hit, &found);
    if (!found) return;
    SinewJointDef def = sinew_default_joint_def();
    def.kind = SINEW_JOINT_DRAG;
    def.b = hit.thing;
    def.at = point;
    def.max_force = 1000;
    sinew_world_add_joint(game->world, &def, &game->hand);
}

static void move_mouse(Game *game, SDL_MouseMotionEvent motion) {
    SinewVec2 from = from_screen(motion.x - motion.xrel, motion.y - motion.yrel), to = from_screen(motion.x, motion.y);
    if (game->hand) sinew_joint_set_target(game->world, game->hand, to);
    if (motion.state & SDL_BUTTON_RMASK && (motion.xrel || motion.yrel)) {
        size_t count;
        sinew_world_cut(game->world, from, to, NULL, &count);
        game->cuts += (int)count;
    }
}

// Returns whether the game goes on.
static bool take_input(Game *game) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        bool is_left = event.button.button == SDL_BUTTON_LEFT;
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_MOUSEBUTTONDOWN && is_left) grab(game, from_screen(event.button.x, event.button.y));
        if (event.type == SDL_MOUSEBUTTONUP && is_left) let_go(game);
        if (event.type == SDL_MOUSEMOTION) move_mouse(game, event.motion);
    }
    return true;
}

static void play(Game *game, SDL_Renderer *renderer) {
    for (Uint64 then = SDL_GetPerformanceCounter(), now; take_input(game); then = now) {
        now = SDL_GetPerformanceCounter();
        sinew_world_advance(game->world, (float)(now - then) / (float)SDL_GetPerformanceFrequency(), NULL);
        draw_world(renderer, game->world);
        SDL_RenderPresent(renderer);
    }
}

// Lifts the top crate, and then cuts the ball loose.
static bool demonstrate(Game *game, SDL_Renderer *renderer, const char *file) {
    SDL_Event script[] = {
        {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 823, .y = 225}},
        {.motion = {.type = SDL_MOUSEMOTION, .x = 860, .y = 110}},
        {.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}},
        {.motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_RMASK, .x = 800, .y = 110, .xrel = 250}},
    };
    for (size_t i = 0; i < SDL_arraysize(script); i++) {
        SDL_PushEvent(&script[i]);
        take_input(game);
        for (int step = 0; step < 18; step++) sinew_world_step(game->world);
        draw_world(renderer, game->world);
    }
    SDL_Surface *frame = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 24, SDL_PIXELFORMAT_BGR24);
    bool is_saved = frame && !SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_BGR24, frame->pixels, frame->pitch) &&
                    !SDL_SaveBMP(frame, file);
    SDL_FreeSurface(frame);
    return is_saved && game->cuts == 1;
}

int main(int argc, char **argv) {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &renderer)) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Drag with the left button, cut with the right");
    sinew_set_error_handler(give_up, NULL);

    Game game = {.world = build()};
    bool went_well = true;
    if (argc == 3 && SDL_strcmp(argv[1], "--demo") == 0) {
        went_well = demonstrate(&game, renderer, argv[2]);
    } else {
        play(&game, renderer);
    }

    sinew_world_free(game.world);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return !went_well;
}
