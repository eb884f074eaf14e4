#include "teach/fault.hpp"

#include <doctest/doctest.h>

using namespace stones;

namespace {

void expectFault(const Loop& loop, const Fault& expected) {
  const Fault found = firstFault(loop, 100).value_or(Fault{});
  CHECK(found.gap == expected.gap);
  CHECK(found.pile == expected.pile);
  CHECK(found.root == expected.root);
}

}  // namespace

TEST_CASE("the right loop has no fault") { CHECK_FALSE(firstFault({}, 1'000).has_value()); }

TEST_CASE("each wrong choice is blamed where it first shows") {
  expectFault({.baseCase = Loop::BaseCase::win}, {0, "baseCase", 0});
  expectFault({.firstRoot = Loop::FirstRoot::zero}, {2, "firstRoot", 0});
  expectFault({.firstRoot = Loop::FirstRoot::two}, {1, "firstRoot", 1});
  expectFault({.bound = Loop::Bound::squareBelow}, {1, "bound", 1});
  expectFault({.bound = Loop::Bound::onlyOne}, {4, "bound", 2});
  expectFault({.lookUp = Loop::LookUp::winAfterSquare}, {1, "lookUp", 1});
  expectFault({.lookUp = Loop::LookUp::lossAfterRoot}, {7, "lookUp", 2});
  expectFault({.onHit = Loop::OnHit::loss}, {1, "onHit", 1});
  expectFault({.onHit = Loop::OnHit::copy}, {1, "onHit", 1});
}

TEST_CASE("of two wrong choices, the one that decided the cell is blamed") {
  expectFault({.firstRoot = Loop::FirstRoot::zero, .onHit = Loop::OnHit::loss},
              {1, "firstRoot", 0});
  expectFault({.bound = Loop::Bound::onlyOne, .onHit = Loop::OnHit::loss}, {1, "onHit", 1});
}
