// A game as a plain graph, for a rule that a user wrote. The web side lists the positions and their
// moves, and knows what they mean.
#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace stones::graph {

/// A position's number. The game starts at 0.
using Node = std::uint32_t;

/// For the player to move, from worst to best.
enum class Outcome : std::uint8_t { loss, draw, win };

constexpr Outcome opposite(Outcome outcome) {
  if (outcome == Outcome::draw) return outcome;
  return outcome == Outcome::win ? Outcome::loss : Outcome::win;
}

struct Move {
  /// What it leaves: one position, or any number of independent games.
  std::span<const Node> parts;
  double gain = 0;
};

/// Moves are stored as a row of words. A move to one position is that node. A move to k parts is a
/// header, the complement of k, and then their nodes. So 4, ~2, 1, 3 is a move to 4 and one to 1
/// + 3.
constexpr bool isHeader(std::uint32_t word) { return (word >> 31U) != 0; }

class Graph {
 public:
  /// Adds the next positions. `words` holds their moves one position after another, and
  /// `wordCounts` how many words each has. `gains` has one for each word, or is empty.
  void add(std::span<const std::uint32_t> wordCounts, std::span<const std::uint32_t> words,
           std::span<const double> gains) {
    std::uint32_t first = 0;
    for (const std::uint32_t count : wordCounts) {
      positions_.push_back({static_cast<std::uint32_t>(blocks_.size()), first, count});
      first += count;
    }
    assert(first == words.size() && (gains.empty() || gains.size() == words.size()));
    hasSums_ = hasSums_ || std::ranges::any_of(words, isHeader);
    // Copied, not moved: the caller's buffers are then freed together, and serve the next call.
    Block& block = blocks_.emplace_back(Block{{words.begin(), words.end()}});
    if (std::ranges::all_of(gains, fitsFloat))
      block.narrowGains.assign(gains.begin(), gains.end());
    else
      block.wideGains.assign(gains.begin(), gains.end());
  }

  /// Declares how the game ends at a position that has no move.
  void end(Node node, Outcome outcome) {
    assert(wordsOf(node).empty());
    positions_[node].ending = outcome;
    hasEndings_ = true;
  }

  [[nodiscard]] std::size_t size() const { return positions_.size(); }
  [[nodiscard]] bool hasSums() const { return hasSums_; }
  [[nodiscard]] bool hasEndings() const { return hasEndings_; }
  [[nodiscard]] std::optional<Outcome> ending(Node node) const { return positions_[node].ending; }
  [[nodiscard]] bool isOver(Node node) const { return positions_[node].count == 0; }

  [[nodiscard]] std::span<const std::uint32_t> wordsOf(Node node) const {
    const Position& position = positions_[node];
    return std::span(blocks_[position.block].words).subspan(position.first, position.count);
  }

  void forMoves(Node node, auto visit) const {
    const Position& position = positions_[node];
    const Block& block = blocks_[position.block];
    const std::span<const std::uint32_t> words = wordsOf(node);
    for (std::size_t at = 0; at < words.size();) {
      const double gain = gainAt(block, position.first + at);
      const std::size_t count = isHeader(words[at]) ? ~words[at++] : 1;
      visit(Move{words.subspan(at, count), gain});
      at += count;
    }
  }

 private:
  /// What one call of `add` brought. One vector for all would need up to three times the memory
  /// while it grows.
  struct Block {
    std::vector<std::uint32_t> words;
    // Gains take half the memory, unless a float would round one.
    std::vector<float> narrowGains;
    std::vector<double> wideGains;
  };
  struct Position {
    std::uint32_t block = 0;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    std::optional<Outcome> ending;
  };

  static bool fitsFloat(double gain) {
    return std::abs(gain) <= std::numeric_limits<float>::max() && static_cast<float>(gain) == gain;
  }
  static double gainAt(const Block& block, std::size_t word) {
    if (!block.narrowGains.empty()) return block.narrowGains[word];
    return block.wideGains.empty() ? 0 : block.wideGains[word];
  }

  std::vector<Block> blocks_;
  std::vector<Position> positions_;
  bool hasSums_ = false;
  bool hasEndings_ = false;
};

/// How many words a slice of work may read. It takes about a millisecond.
inline constexpr std::size_t wordsPerSlice = 1 << 17;

}  // namespace stones::graph
