#include "teach/costs.hpp"

#include <algorithm>
#include <utility>

namespace stones {
namespace {

constexpr Cost oneCall{.calls = {1, 0}, .lookUps = {}, .depth = 1};
/// A step is a pile or a look-up of the table.
constexpr double stepsPerSlice = 1 << 16;

}  // namespace

CostMeter::CostMeter(Rules rules, Pile pile)
    : rules_(std::move(rules)),
      pile_(pile),
      memoRun_(rules_, pile, Memo::kept),
      costs_{oneCall, oneCall, oneCall} {}

// The memoised solver tries the moves that the table tries, at some of its piles. So it can keep
// pace with the table, is done no later, and the table's progress stands for both.
double CostMeter::advance() {
  const auto steps = [&] {
    return static_cast<double>(table_.size()) + costs_.table.lookUps.digits;
  };
  const double end = steps() + stepsPerSlice;
  while (table_.size() <= pile_ && steps() < end) fillNextEntry();
  while (memoRunIsBehind()) stepMemoRun();
  const double done = rules_.shareOfWork(table_.size(), pile_);
  // Look-ups slow down a little as the table outgrows the cache.
  return done * (9 + done) / 10;
}

void CostMeter::fillNextEntry() {
  const auto pile = static_cast<Pile>(table_.size());
  Cost cost = oneCall;
  bool wins = rules_.winsWithoutMoving(pile);
  for (const Take take : rules_.takesFrom(pile)) {
    const Entry& left = table_[pile - take];
    ++costs_.table.lookUps.digits;
    cost.lookUps += left.calls;
    cost.depth = std::max(cost.depth, left.depth + 1);
    wins = !left.wins;
    if (wins) break;
  }
  cost.calls += cost.lookUps;  // without a memo, every look-up is a call
  table_.push_back({cost.calls, cost.depth, wins});
  costs_.recursion = cost;
}

bool CostMeter::memoRunIsBehind() const {
  if (memoRun_.stack().empty()) return false;
  return !memoRun_.callsNext() || costs_.memo.lookUps.digits < costs_.table.lookUps.digits;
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
