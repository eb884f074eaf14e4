// The recursive solver, with or without a memo, run one call at a time on a stack of its own.
// WebAssembly's 64 KB stack would overflow long before n = 100,000, as Python's does.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/rules.hpp"

namespace stones {

enum class Memo : std::uint8_t { none, kept };

class Recursion {
 public:
  /// Makes the first call, on `pile`. `rules` must outlive the run.
  Recursion(const Rules& rules, Pile pile, Memo memo);

  struct Frame {
    Pile pile = 0;
    std::span<const Take> untried;
    bool wins = false;
    bool memoHit = false;
  };

  /// The calls that have not returned, the newest last. Empty when the run is over.
  [[nodiscard]] std::span<const Frame> stack() const { return stack_; }
  /// Whether the next step makes a call. If not, the newest call returns.
  [[nodiscard]] bool callsNext() const { return !stack_.back().untried.empty(); }
  void step();

 private:
  enum class Known : std::uint8_t { nothing, loses, wins };

  void call(Pile pile);

  const Rules& rules_;
  std::vector<Known> memo_;  // empty without a memo
  std::vector<Frame> stack_;
};

/// One node of the call tree. Calls are numbered from 0 in the order in which they are made.
struct Call {
  Pile pile = 0;
  std::uint32_t parent = 0;    // the first call is its own parent
  std::uint32_t depth = 0;     // 1 for the first call
  std::uint32_t lastCall = 0;  // the last call made before this one returns
  bool wins = false;
  bool repeated = false;  // an earlier call had the same pile
  bool memoHit = false;
};

/// The whole call tree, or nothing if it has more than `mostCalls` calls.
std::vector<Call> callTree(const Rules& rules, Pile pile, Memo memo, std::size_t mostCalls);

}  // namespace stones
