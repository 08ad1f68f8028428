/* The least that a parent can do: pipe_parent TRIPS LINE BOT [ARGUMENT] writes LINE and reads an
 * answer, TRIPS times, and prints how many answers it got. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
  int down[2], up[2];
  if (argc < 4 || pipe(down) || pipe(up)) return 2;
  pid_t bot = fork();
  if (bot == 0) {
    dup2(down[0], 0);
    dup2(up[1], 1);
    execv(argv[3], argv + 3);
    _exit(2);
  }
  close(up[1]);
  char line[4096], answer[4096];
  int length = snprintf(line, sizeof line, "%s\n", argv[2]);
  long wanted = atol(argv[1]), trips = 0;
  /* An mms bot speaks first. */
  if (argc > 4 && read(up[0], answer, sizeof answer) <= 0) return 1;
  while (trips < wanted && write(down[1], line, length) > 0 && read(up[0], answer, sizeof answer) > 0) trips++;
  kill(bot, SIGKILL);
  waitpid(bot, NULL, 0);
  printf("%ld\n", trips);
  return 0;
}
