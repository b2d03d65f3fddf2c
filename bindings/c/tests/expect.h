// Assertions that stay on in every build.

#include <math.h>
#include <sinew.h>
#include <stdio.h>
#include <stdlib.h>

static inline void expect(bool holds, const char *what, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: expected %s\nthe last error: %s\n", file, line, what, sinew_last_error());
    exit(1);
}

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
#define NEAR(value, expected, within) EXPECT(fabs((value) - (expected)) <= (within))
#define OK(call) EXPECT((call) == SINEW_OK)
#define FAILS(call, status, words) EXPECT((call) == (status) && strstr(sinew_last_error(), words))
