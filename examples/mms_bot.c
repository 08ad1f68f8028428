/* A flood-fill micromouse. It finds the centre, drives home, and makes one more run.
 *
 * gcc -O2 -o mms_bot mms_bot.c && tauler simulate maze --mms ./mms_bot
 */
#include <stdio.h>
#include <stdlib.h>

/* Clockwise from north. Cell 0,0 is at the bottom left, and a cell's number is y * width + x. */
static const int STEP_X[] = {0, 1, 0, -1}, STEP_Y[] = {1, 0, -1, 0};
static int width, height, *walls, *distances, *queue;

static const char *ask(const char *request) {
  static char reply[32];
  puts(request);
  fflush(stdout);
  if (!fgets(reply, sizeof reply, stdin)) exit(1);
  return reply;
}

/* The next cell that way, or -1 at the edge or at a wall that has been seen. */
static int beside(int cell, int way) {
  int x = cell % width + STEP_X[way], y = cell / width + STEP_Y[way];
  return x < 0 || y < 0 || x >= width || y >= height || walls[cell] >> way & 1 ? -1 : y * width + x;
}

static void flood(int homeward) {
  int length = 0;
  for (int cell = 0; cell < width * height; cell++) {
    int central = abs(cell % width * 2 + 1 - width) < 2 && abs(cell / width * 2 + 1 - height) < 2;
    distances[cell] = (homeward ? cell == 0 : central) ? 0 : -1;
    if (distances[cell] == 0) queue[length++] = cell;
  }
  for (int at = 0; at < length; at++) {
    for (int way = 0; way < 4; way++) {
      int next = beside(queue[at], way);
      if (next >= 0 && distances[next] < 0) distances[queue[length++] = next] = distances[queue[at]] + 1;
    }
  }
}

static void look(const char *request, int cell, int way) {
  int next = beside(cell, way);
  if (*ask(request) != 't' || next < 0) return;
  walls[cell] |= 1 << way;
  walls[next] |= 1 << (way + 2) % 4;
}

static int is_downhill(int cell, int way) {
  return beside(cell, way) >= 0 && distances[beside(cell, way)] < distances[cell];
}

int main(void) {
  width = atoi(ask("mazeWidth"));
  height = atoi(ask("mazeHeight"));
  walls = calloc(3 * width * height, sizeof *walls);
  if (!walls) return 1;
  distances = walls + width * height;
  queue = distances + width * height;

  for (int leg = 0, here = 0, heading = 0; leg < 3; leg++) {
    for (flood(leg == 1); distances[here] != 0; here = beside(here, heading)) {
      look("wallFront", here, heading);
      look("wallRight", here, (heading + 1) % 4);
      look("wallLeft", here, (heading + 3) % 4);
      flood(leg == 1);
      if (distances[here] < 0) return 0; /* Walls cut it off, so it gives up. */
      int best = heading;
      for (int way = 0; !is_downhill(here, best); way++) best = way;
      if (best == (heading + 3) % 4) ask("turnLeft");
      else for (int way = heading; way != best; way = (way + 1) % 4) ask("turnRight");
      heading = best;
      ask("moveForward");
    }
  }
  return 0;
}
