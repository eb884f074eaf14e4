#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "teach/match.hpp"

using namespace stones;

namespace {

/// Runs `call` in a child process, and says whether that aborted.
bool aborts(void (*call)()) {
  const pid_t child = fork();
  if (child == 0) {
    std::signal(SIGABRT, SIG_DFL);  // doctest would report it
    close(STDERR_FILENO);
    call();
    _exit(0);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

void playFromEight(Take take) {
  Solver solver;
  solver.reach(Goal::analysis, 8);
  positionAfter(solver, {8}, std::vector<Turn>{{0, take}});
}

}  // namespace

// Without the asserts these calls would give wrong answers, and no sanitizer would object.
TEST_CASE("the tests run with the preconditions asserted") {
  CHECK(aborts([] { static_cast<void>(Solver().wins(7)); }));
  CHECK(aborts([] { playFromEight(3); }));
  CHECK_FALSE(aborts([] { playFromEight(4); }));
}
