#include "teach/mistakes.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace stones {
namespace {

using BaseCase = Loop::BaseCase;
using Bound = Loop::Bound;
using FirstRoot = Loop::FirstRoot;
using LookUp = Loop::LookUp;

Table withOverwriting(Pile n) {
  Table dp(n + 1);
  for (Pile i = 1; i <= n; ++i) {
    for (Pile j = 1; j * j <= i; ++j) dp[i] = dp[i - (j * j)] ^ 1U;
  }
  return dp;
}

/// Alice wins if she can take the last stone after any replies at all.
Table withCooperativeBob(Pile n) {
  Table aliceToMove(n + 1);
  Table bobToMove(n + 1);
  bobToMove[0] = 1;
  for (Pile i = 1; i <= n; ++i) {
    for (Pile j = 1; j * j <= i; ++j) {
      aliceToMove[i] |= bobToMove[i - (j * j)];
      bobToMove[i] |= aliceToMove[i - (j * j)];
    }
  }
  return aliceToMove;
}

/// A memo of "Alice wins" by pile alone. Takes of 1 reach every pile first, so each is stored for
/// the turn that its distance from n gives it, and the memo depends only on the parity of n.
Table withTurnlessMemo(Pile n) {
  Table answers(n + 1);
  for (const Pile parity : {0U, 1U}) {
    Table memo(n + 1);
    for (Pile i = 1; i <= n; ++i) {
      const bool alice = i % 2 == parity;
      bool moverWins = false;
      for (Pile j = 1; j * j <= i && !moverWins; ++j) {
        moverWins = j * j == i || (memo[i - (j * j)] == 1) == alice;
      }
      memo[i] = moverWins == alice ? 1 : 0;
      if (alice) answers[i] = memo[i];
    }
  }
  return answers;
}

Table withAllForAny(Pile n) {
  Table dp(n + 1);
  for (Pile i = 1; i <= n; ++i) {
    dp[i] = 1;
    for (Pile j = 1; j * j <= i && dp[i] == 1; ++j) dp[i] = dp[i - (j * j)] ^ 1U;
  }
  return dp;
}

Table byFewestSquares(Pile n) {
  Table fewest(n + 1);
  for (Pile i = 1; i <= n; ++i) {
    std::uint8_t rest = fewest[i - 1];
    for (Pile j = 2; j * j <= i; ++j) rest = std::min(rest, fewest[i - (j * j)]);
    fewest[i] = rest + 1;
  }
  for (std::uint8_t& count : fewest) count %= 2;
  return fewest;
}

/// Nothing counts as false inside the recursion, so only the answer itself shows the bug.
Table withoutLastReturn(Pile n) {
  Table dp = fillTextbook(n);
  std::ranges::replace(dp, 0, noAnswer);
  return dp;
}

bool isSquare(Pile i) { return largestRoot(i) * largestRoot(i) == i; }

Table byShortcut(Pile n, bool (*wins)(Pile)) {
  Table dp(n + 1);
  for (Pile i = 1; i <= n; ++i) dp[i] = wins(i) ? 1 : 0;
  return dp;
}

constexpr std::array<Mistake, 19> catalogue = {{
    {"greedy", [](Pile n) { return Loop{.firstRoot = FirstRoot::largest}.fill(n); }},
    {"only-one", [](Pile n) { return Loop{.bound = Bound::onlyOne}.fill(n); }},
    {"no-break", withOverwriting},
    {"strict-bound", [](Pile n) { return Loop{.bound = Bound::squareBelow}.fill(n); }},
    {"short-range", [](Pile n) { return Loop{.bound = Bound::beforeLargest}.fill(n); }},
    {"zero-take", [](Pile n) { return Loop{.firstRoot = FirstRoot::zero}.fill(n); }},
    {"right-to-left", [](Pile n) { return Loop{.rightToLeft = true}.fill(n); }},
    {"base-case", [](Pile n) { return Loop{.baseCase = BaseCase::win}.fill(n); }},
    {"dropped-not", [](Pile n) { return Loop{.lookUp = LookUp::winAfterSquare}.fill(n); }},
    {"cooperative-bob", withCooperativeBob},
    {"squares-only", [](Pile n) { return byShortcut(n, isSquare); }},
    {"mod-5",
     [](Pile n) { return byShortcut(n, [](Pile i) { return i % 5 != 0 && i % 5 != 2; }); }},
    {"turnless-memo", withTurnlessMemo},
    {"all-for-any", withAllForAny},
    {"root-take", [](Pile n) { return Loop{.lookUp = LookUp::lossAfterRoot}.fill(n); }},
    {"fewest-squares", byFewestSquares},
    {"preset-one",
     [](Pile n) { return Loop{.bound = Bound::squareBelow, .presetsOne = true}.fill(n); }},
    {"short-list", [](Pile n) { return fillWithShortList(10, n); }},
    {"missing-return", withoutLastReturn},
}};

}  // namespace

std::span<const Mistake> mistakes() { return catalogue; }

const Mistake& mistakeNamed(std::string_view name) {
  const auto* mistake = std::ranges::find(catalogue, name, &Mistake::name);
  assert(mistake != catalogue.end());
  return *mistake;
}

Table fillTextbook(Pile n) { return Loop{}.fill(n); }

Table fillWithShortList(Pile lastRoot, Pile n) { return Loop{.lastListed = lastRoot}.fill(n); }

std::optional<Pile> firstAccessOutside(Pile size, Pile n) {
  const Table dp = fillTextbook(n);
  // The loop writes to each cell that wins, and the function ends by reading `dp[n]`.
  for (Pile i = size; i <= n; ++i) {
    if (dp[i] == 1 || i == n) return i;
  }
  return std::nullopt;
}

}  // namespace stones
