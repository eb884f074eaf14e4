#include <doctest/doctest.h>

#include "oracle.hpp"

using namespace stones;
using oracle::Numbers;

namespace {

std::string nameOf(const std::string& text) { return std::get<MoveSet>(parseMoveSet(text)).name(); }

}  // namespace

TEST_CASE("case, order, repeats, separators and outer brackets do not matter") {
  for (const char* text : {"1 3 4", "4,3,1", "{1; 3; 4}", " [ 3 - 4, 1,1, ] ", "([001\t3-4])"}) {
    CHECK(nameOf(text) == "1,3-4");
  }
  CHECK(nameOf("2, SQUARES") == "squares,2");
  CHECK(nameOf("squares 1 4 9") == "squares");
  CHECK(nameOf("Powers-of-2") == "powers-of-2");
  CHECK(nameOf("1-100 50-60") == "1-100");
}

TEST_CASE("each family has its members") {
  const auto members = [](const char* text) { return oracle::rulesOf(text).moves().upTo(30); };
  CHECK(members("squares") == Numbers{1, 4, 9, 16, 25});
  CHECK(members("cubes") == Numbers{1, 8, 27});
  CHECK(members("triangular") == Numbers{1, 3, 6, 10, 15, 21, 28});
  CHECK(members("primes") == Numbers{2, 3, 5, 7, 11, 13, 17, 19, 23, 29});
  CHECK(members("fibonacci") == Numbers{1, 2, 3, 5, 8, 13, 21});
  CHECK(members("factorials") == Numbers{1, 2, 6, 24});
  CHECK(members("powers-of-2") == Numbers{1, 2, 4, 8, 16});
  CHECK(members("cubes,squares,2,31") == Numbers{1, 2, 4, 8, 9, 16, 25, 27});
}

TEST_CASE("each kind of bad move set has its own message") {
  struct Case {
    const char* text;
    const char* code;
    const char* says;
  };
  for (const Case& bad : std::initializer_list<Case>{
           {"", codes::invalidMoves, "empty"},
           {"[ , ]", codes::invalidMoves, "empty"},
           {"[", codes::invalidMoves, "not a number"},
           {"0", codes::invalidMoves, "taking 0"},
           {"0-3", codes::invalidMoves, "taking 0"},
           {"1,-2", codes::invalidMoves, "negative"},
           {"1.5", codes::invalidMoves, "not a whole number"},
           {"5-2", codes::invalidMoves, "reversed"},
           {"1-", codes::invalidMoves, "not a number"},
           {"1-2-3", codes::invalidMoves, "not a number"},
           {"sqaures", codes::invalidMoves, "Did you mean “squares”"},
           {"prime", codes::invalidMoves, "Did you mean “primes”"},
           {"fib", codes::invalidMoves, "Did you mean “fibonacci”"},
           {"10001", codes::tooLarge, "10,000"},
           {"1-999999999", codes::tooLarge, "10,000"},
           {"4294967297", codes::tooLarge, "10,000"},
           {"1-101", codes::tooLarge, "100 listed"},
           {"1-60 100-160", codes::tooLarge, "100 listed"},
       }) {
    CAPTURE(bad.text);
    const Error error = std::get<Error>(parseMoveSet(bad.text));
    CHECK(error.code == bad.code);
    CHECK(error.message.find(bad.says) != std::string::npos);
  }
}

TEST_CASE("a long item is quoted in part, and cut between characters") {
  const Error error = std::get<Error>(parseMoveSet("1ééééééééééééééééééééé"));
  CHECK(error.message.starts_with("“1ééééééééééé…”"));
}
