#include "draw.h"

static const float PIXELS_PER_METRE = 60;
static const float TURN = 6.2831853f;
enum { CIRCLE_SIDES = 32 };

static SDL_FPoint to_screen(SinewVec2 point) {
    return (SDL_FPoint){WIDTH / 2 + point.x * PIXELS_PER_METRE, HEIGHT - point.y * PIXELS_PER_METRE};
}

SinewVec2 from_screen(int x, int y) {
    return sinew_vec2((float)(x - WIDTH / 2) / PIXELS_PER_METRE, (float)(HEIGHT - y) / PIXELS_PER_METRE);
}

static SDL_Color colour_of(uint32_t rgb, float alpha) {
    return (SDL_Color){(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, (Uint8)(255 * alpha)};
}

static SinewVec2 place(SinewPose pose, SinewVec2 local) {
    float cos = SDL_cosf(pose.angle), sin = SDL_sinf(pose.angle);
    return sinew_vec2(pose.position.x + cos * local.x - sin * local.y, pose.position.y + sin * local.x + cos * local.y);
}

static void fill_face(SDL_Renderer *renderer, SinewPose pose, SinewFace face, uint32_t rgb) {
    SinewVec2 corners[] = {face.a, face.b, face.c};
    SDL_Vertex vertices[3];
    for (int i = 0; i < 3; i++) vertices[i] = (SDL_Vertex){to_screen(place(pose, corners[i])), colour_of(rgb, 1), {0, 0}};
    SDL_RenderGeometry(renderer, NULL, vertices, 3, NULL, 0);
}

static SinewVec2 on_circle(SinewVec2 centre, float radius, int side) {
    return place((SinewPose){centre, TURN * (float)side / CIRCLE_SIDES}, sinew_vec2(radius, 0));
}

// Fills circles and polygons. Other shapes get only their outlines.
static void fill_shape(SDL_Renderer *renderer, SinewPose pose, const SinewGeometry *shape, uint32_t rgb) {
    SinewPath outline = shape->contours[0];
    if (outline.count == 1) {
        SinewVec2 centre = outline.points[0];
        for (int i = 0; i < CIRCLE_SIDES; i++) {
            SinewFace slice = {centre, on_circle(centre, shape->radius, i), on_circle(centre, shape->radius, i + 1)};
            fill_face(renderer, pose, slice, rgb);
        }
    } else if (outline.count > 2 && shape->solid) {
        SinewRegion region = {outline.points, outline.count, shape->contours + 1, shape->contours_count - 1};
        SinewFace *faces;
        size_t count;
        sinew_polygon_triangulate(region, &faces, &count);
        for (size_t i = 0; i < count; i++) fill_face(renderer, pose, faces[i], rgb);
        sinew_free(faces);
    }
}

// A body's colour is its user data.
static void fill_body(SDL_Renderer *renderer, SinewWorld *world, SinewBody body) {
    SinewPose pose;
    uint64_t rgb;
    SinewCollider *colliders;
    size_t count;
    sinew_body_get_interpolated_pose(world, body, &pose);
    sinew_body_get_user_data(world, body, &rgb);
    sinew_body_get_colliders(world, body, &colliders, &count);
    for (size_t i = 0; i < count; i++) {
        SinewGeometry *shape;
        sinew_collider_get_geometry(world, colliders[i], &shape);
        fill_shape(renderer, pose, shape, (uint32_t)rgb);
        sinew_free(shape);
    }
    sinew_free(colliders);
}

// Draws a mesh, and frees it.
static void spend_mesh(SDL_Renderer *renderer, SinewMesh *mesh, uint32_t rgb) {
    SDL_Vertex *vertices = SDL_calloc(mesh->positions_count, sizeof *vertices);
    for (size_t i = 0; i < mesh->positions_count; i++) {
        vertices[i].position = to_screen(mesh->positions[i]);
        vertices[i].color = colour_of(rgb, mesh->alphas[i]);
    }
    const int *indices = (const int *)mesh->triangles;
    SDL_RenderGeometry(renderer, NULL, vertices, (int)mesh->positions_count, indices, 3 * (int)mesh->triangles_count);
    SDL_free(vertices);
    sinew_free(mesh);
}

static void draw_outlines(SDL_Renderer *renderer, SinewWorld *world) {
    SinewLines *lines;
    sinew_world_debug_lines(world, &lines);
    for (size_t i = 0; i < lines->ends_count; i++) {
        SDL_Color colour = colour_of(lines->colours[i], 1);
        SDL_FPoint start = to_screen(lines->ends[i].start), end = to_screen(lines->ends[i].end);
        SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderDrawLineF(renderer, start.x, start.y, end.x, end.y);
    }
    sinew_free(lines);
}

void draw_world(SDL_Renderer *renderer, SinewWorld *world) {
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, 0x16, 0x1b, 0x26, 255);
    SDL_RenderClear(renderer);

    SinewThing *things;
    size_t count;
    sinew_world_get_bodies(world, &things, &count);
    for (size_t i = 0; i < count; i++) fill_body(renderer, world, things[i]);
    sinew_free(things);

    SinewMesh *mesh;
    sinew_world_get_softs(world, &things, &count);
    sinew_world_soft_meshes(world, things, count, &mesh);
    spend_mesh(renderer, mesh, 0x9c4a6b);
    sinew_free(things);

    sinew_world_get_ropes(world, &things, &count);
    sinew_world_rope_strips(world, things, count, 0.1f, 1 / PIXELS_PER_METRE, &mesh);
    spend_mesh(renderer, mesh, 0xb89b62);
    sinew_free(things);

    draw_outlines(renderer, world);
}
