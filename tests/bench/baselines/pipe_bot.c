/* A bot that does not think, so that a run of it measures only the pipes and what is across them.
 * With an argument it is an mms mouse that shuttles. Without one, it answers each move with w. */
#include <stdio.h>
#include <stdlib.h>

static char line[4096];

static int ask(const char *request) {
  puts(request);
  fflush(stdout);
  if (!fgets(line, sizeof line, stdin)) exit(0);
  return line[0] == 't';
}

int main(int argc, char **argv) {
  (void)argv;
  while (argc > 1) {
    ask("wallFront");
    ask("moveForward");
    ask("turnLeft");
    ask("turnLeft");
  }
  while (fgets(line, sizeof line, stdin)) {
    if (line[10] != 'm') continue; /* {"event":"move" */
    puts("w");
    fflush(stdout);
  }
  return 0;
}
