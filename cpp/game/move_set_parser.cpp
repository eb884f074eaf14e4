#include "game/move_set_parser.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace stones {
namespace {

constexpr std::size_t longestQuote = 24;

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
bool isSpace(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
bool isSeparator(char letter) { return letter == ',' || letter == ';' || isSpace(letter); }
bool isWhole(std::string_view text) { return !text.empty() && std::ranges::all_of(text, isDigit); }

/// The item in quotes, cut short between UTF-8 characters.
std::string quoted(std::string_view item) {
  std::size_t length = std::min(item.size(), longestQuote);
  while (length > 0 && length < item.size() && (item[length] & 0xC0) == 0x80) --length;
  return std::string("“").append(item.substr(0, length)).append(length < item.size() ? "…”" : "”");
}

Error invalid(std::string_view item, std::string_view problem) {
  return {codes::invalidMoves, quoted(item).append(problem)};
}

std::string_view withoutOuterBrackets(std::string_view text) {
  while (true) {
    while (!text.empty() && isSpace(text.front())) text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
    const auto kind = text.empty() ? std::string_view::npos : std::string_view("([{").find(text[0]);
    if (kind == std::string_view::npos || text.back() != std::string_view(")]}")[kind]) return text;
    text = text.substr(1, text.size() - 2);
  }
}

/// Lower case, and no spaces around a dash, so that "1 - 3" is one item.
std::string normalised(std::string_view text) {
  std::string result;
  for (const char letter : withoutOuterBrackets(text)) {
    if (isSpace(letter) && result.ends_with('-')) continue;
    while (letter == '-' && !result.empty() && isSpace(result.back())) result.pop_back();
    result += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return result;
}

/// Stops growing past the limit, so that no run of digits overflows.
Take saturatedValue(std::string_view digits) {
  Take value = 0;
  for (const char digit : digits) {
    value = std::min((value * 10) + static_cast<Take>(digit - '0'), limits::listedTake + 1);
  }
  return value;
}

Take editDistance(std::string_view from, std::string_view to) {
  std::vector<Take> row(to.size() + 1);
  for (Take column = 0; column < row.size(); ++column) row[column] = column;
  for (const char letter : from) {
    Take diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const Take replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min(replaced, std::min(row[column], row[column - 1]) + 1);
    }
  }
  return row.back();
}

std::optional<Error> addFamily(std::string_view item, MoveSet& moves) {
  const auto* const nearest = std::ranges::min_element(familyNames, {}, [&](std::string_view name) {
    // Against as much of the name as was typed, so that "fib" finds "fibonacci".
    return editDistance(item.substr(0, longestQuote), name.substr(0, item.size()));
  });
  if (*nearest != item) {
    return invalid(item, " is not a family of moves. Did you mean " + quoted(*nearest) + "?");
  }
  moves.add(static_cast<Family>(nearest - familyNames.begin()));
  return std::nullopt;
}

std::optional<Error> addRange(std::string_view item, MoveSet& moves) {
  const std::size_t dash = item.find('-');
  const std::string_view low = item.substr(0, dash);
  const std::string_view high = dash == std::string_view::npos ? low : item.substr(dash + 1);
  if (low.empty() && !high.empty() && isDigit(high[0])) {
    return invalid(item, " is negative. A move takes at least 1 stone.");
  }
  if (!isWhole(low) || !isWhole(high)) {
    return invalid(item, item.find_first_of("./") != std::string_view::npos
                             ? " is not a whole number of stones."
                             : " is not a number, a range such as 1-3, or a family.");
  }
  const Take first = saturatedValue(low);
  const Take last = saturatedValue(high);
  if (first > last) return invalid(item, " is a reversed range. Put the smaller number first.");
  if (first == 0) return invalid(item, " allows taking 0. A move takes at least 1 stone.");
  if (last > limits::listedTake) {
    return Error{codes::tooLarge, quoted(item) + " is too large: the limit for a listed move is " +
                                      withCommas(limits::listedTake) + "."};
  }
  for (Take take = first; take <= last; ++take) {
    moves.add(take);
    if (moves.listedCount() > limits::listedTakeCount) {
      return Error{codes::tooLarge, "Too many moves: the limit is " +
                                        withCommas(limits::listedTakeCount) + " listed moves."};
    }
  }
  return std::nullopt;
}

}  // namespace

Result<MoveSet> parseMoveSet(std::string_view text) {
  const std::string items = normalised(text);
  MoveSet moves;
  for (auto start = items.begin();;) {
    start = std::find_if_not(start, items.end(), isSeparator);
    if (start == items.end()) break;
    const auto end = std::find_if(start, items.end(), isSeparator);
    const std::string_view item(start, end);
    const bool isWord = item[0] >= 'a' && item[0] <= 'z';
    if (auto error = isWord ? addFamily(item, moves) : addRange(item, moves)) return *error;
    start = end;
  }
  if (moves.isFinite() && moves.listedCount() == 0) {
    return Error{codes::invalidMoves, "The move set is empty. Try squares, 1-3 or 1 3 4."};
  }
  return moves;
}

}  // namespace stones
