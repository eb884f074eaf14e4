#include "teach/costs.hpp"

#include <algorithm>

namespace stones {
namespace {

constexpr Cost oneCall{.calls = {1, 0}, .lookUps = {}, .depth = 1};
constexpr int entriesPerSlice = 256;
constexpr int stepsPerSlice = 1 << 17;

}  // namespace

CostMeter::CostMeter(const Rules& rules, Pile pile)
    : rules_(rules),
      pile_(pile),
      memoRun_(rules, pile, Memo::kept),
      costs_{oneCall, oneCall, oneCall} {
  table_.reserve(pile + 1);
}

bool CostMeter::advance() {
  for (int i = 0; i < entriesPerSlice && table_.size() <= pile_; ++i) fillNextEntry();
  if (table_.size() <= pile_) return false;
  for (int i = 0; i < stepsPerSlice && !memoRun_.stack().empty(); ++i) stepMemoRun();
  return memoRun_.stack().empty();
}

void CostMeter::fillNextEntry() {
  const auto pile = static_cast<Pile>(table_.size());
  Entry entry{oneCall, rules_.winsWithoutMoving(pile)};
  for (const Take take : rules_.takesFrom(pile)) {
    const Entry& left = table_[pile - take];
    ++costs_.table.lookUps.digits;
    entry.recursion.calls += left.recursion.calls;
    entry.recursion.lookUps += left.recursion.calls;
    entry.recursion.depth = std::max(entry.recursion.depth, left.recursion.depth + 1);
    entry.wins = !left.wins;
    if (entry.wins) break;
  }
  table_.push_back(entry);
  costs_.recursion = entry.recursion;
}

void CostMeter::stepMemoRun() {
  Cost& cost = costs_.memo;
  if (memoRun_.callsNext()) {
    ++cost.calls.digits;
    ++cost.lookUps.digits;
  }
  memoRun_.step();
  cost.depth = std::max(cost.depth, static_cast<std::uint32_t>(memoRun_.stack().size()));
}

}  // namespace stones
