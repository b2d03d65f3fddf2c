// Draws any world with SDL's renderer.

#include <SDL.h>
#include <sinew.h>

enum { WIDTH = 960, HEIGHT = 540 };

SinewVec2 from_screen(int x, int y);

void draw_world(SDL_Renderer *renderer, SinewWorld *world);
