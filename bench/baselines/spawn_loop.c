// The least that testing a program costs: spawn_loop COUNT INPUT PROGRAM... runs it COUNT times.
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char** environ;

int main(int count, char** words) {
  if (count < 4) return 2;
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, 0, words[2], O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, 1, "/dev/null", O_WRONLY, 0);
  for (long left = strtol(words[1], NULL, 10); left > 0; --left) {
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, words[3], &streams, NULL, words + 3, environ) != 0) return 1;
    if (waitpid(child, &status, 0) != child || status != 0) return 1;
  }
  return 0;
}
