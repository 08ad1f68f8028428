/* Steps to the neighbour that it has visited least, in a maze or a minefield.
 *
 * gcc -O2 -o program_bot program_bot.c && tauler simulate maze --program ./program_bot
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The text after a key of an event. tauler writes no spaces, so no JSON parser is needed. */
static const char *after(const char *line, const char *key) {
  return strstr(line, key) + strlen(key);
}

int main(void) {
  static char line[1 << 16];
  int width = 0, *visits = NULL;
  while (fgets(line, sizeof line, stdin)) {
    if (strstr(line, "\"event\":\"start\"")) {
      /* One process plays many runs, so each run starts with an empty memory. */
      width = atoi(after(line, "\"width\":"));
      free(visits);
      visits = calloc((size_t)width * atoi(after(line, "\"height\":")), sizeof *visits);
      if (!visits) return 1;
    } else if (strstr(line, "\"event\":\"move\"")) {
      int x, y, best = 'q', fewest = 0;
      sscanf(after(line, "\"position\":"), "[%d,%d]", &x, &y);
      int *here = &visits[y * width + x];
      ++*here;
      for (const char *key = after(line, "\"open\":"); *key != ']'; key++) {
        if (!strchr("wasd", *key)) continue;
        int seen = here[*key == 'w' ? -width : *key == 's' ? width : *key == 'a' ? -1 : 1];
        if (best == 'q' || seen < fewest) best = *key, fewest = seen;
      }
      printf("%c\n", best);
      fflush(stdout);
    }
  }
  return 0;
}
