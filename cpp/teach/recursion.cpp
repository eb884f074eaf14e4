#include "teach/recursion.hpp"

#include <algorithm>
#include <cassert>

namespace stones {

Recursion::Recursion(const Rules& rules, Pile pile, Memo memo)
    : rules_(rules), memo_(memo == Memo::kept ? pile + 1 : 0) {
  call(pile);
}

void Recursion::call(Pile pile) {
  if (!memo_.empty() && memo_[pile] != Known::nothing) {
    stack_.push_back({pile, {}, memo_[pile] == Known::wins, true});
  } else {
    stack_.push_back({pile, rules_.takesFrom(pile), rules_.winsWithoutMoving(pile), false});
  }
}

void Recursion::step() {
  assert(!stack_.empty());
  Frame& newest = stack_.back();
  if (callsNext()) {
    const Take take = newest.untried.front();
    newest.untried = newest.untried.subspan(1);
    call(newest.pile - take);
    return;
  }
  const bool wins = newest.wins;
  if (!memo_.empty()) memo_[newest.pile] = wins ? Known::wins : Known::loses;
  stack_.pop_back();
  if (!wins && !stack_.empty()) {
    stack_.back().wins = true;
    stack_.back().untried = {};
  }
}

std::vector<Call> callTree(const Rules& rules, Pile pile, Memo memo, std::size_t mostCalls) {
  Recursion run(rules, pile, memo);
  std::vector<Call> calls{{.pile = pile, .depth = 1}};
  for (std::uint32_t current = 0; !run.stack().empty();) {
    const auto count = static_cast<std::uint32_t>(calls.size());
    if (!run.callsNext()) {
      calls[current].wins = run.stack().back().wins;
      calls[current].lastCall = count - 1;
      current = calls[current].parent;
      run.step();
      continue;
    }
    if (count == mostCalls) return {};
    run.step();
    const Recursion::Frame& made = run.stack().back();
    calls.push_back({.pile = made.pile,
                     .parent = current,
                     .depth = calls[current].depth + 1,
                     .repeated = std::ranges::find(calls, made.pile, &Call::pile) != calls.end(),
                     .memoHit = made.memoHit});
    current = count;
  }
  return calls;
}

}  // namespace stones
