// The two usual ways to list the losing piles, written plainly. The benchmark measures against
// them.
#include <emscripten/bind.h>

#include <cstdint>
#include <vector>

namespace {

/// The textbook table, with the early exit.
std::size_t countByTable(std::uint32_t n) {
  std::vector<std::uint8_t> wins(n + 1);
  std::vector<std::uint32_t> losing;
  for (std::uint32_t i = 0; i <= n; ++i) {
    for (std::uint32_t j = 1; j * j <= i; ++j) {
      if (wins[i - (j * j)] == 0) {
        wins[i] = 1;
        break;
      }
    }
    if (wins[i] == 0) losing.push_back(i);
  }
  return losing.size();
}

/// The forward sieve over one byte array.
std::size_t countBySieve(std::uint32_t n) {
  std::vector<std::uint8_t> wins(n + 1);
  std::vector<std::uint32_t> losing;
  for (std::uint32_t i = 0; i <= n; ++i) {
    if (wins[i] != 0) continue;
    losing.push_back(i);
    for (std::uint32_t j = 1; j * j <= n - i; ++j) wins[i + (j * j)] = 1;
  }
  return losing.size();
}

}  // namespace

EMSCRIPTEN_BINDINGS(baselines) {
  emscripten::function("countByTable", &countByTable);
  emscripten::function("countBySieve", &countBySieve);
}
