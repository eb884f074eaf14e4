#include "graph/tabulation.hpp"

#include <array>
#include <numeric>

namespace stones::graph {
namespace {

/// A number for each node's lead, which is the same for leads that tie.
std::vector<std::uint32_t> numberLeads(const Values& values, std::span<const Node> nodes) {
  const auto leadAt = [&](std::uint32_t place) { return values.leads[nodes[place]]; };
  const auto isLess = [&](std::uint32_t a, std::uint32_t b) {
    return leadAt(a).unrounded() < leadAt(b).unrounded();
  };
  std::vector<std::uint32_t> rising(nodes.size());
  std::iota(rising.begin(), rising.end(), 0);
  // A heap sort, which is a fraction of the download that `std::sort` would be.
  std::ranges::make_heap(rising, isLess);
  std::ranges::sort_heap(rising, isLess);
  std::vector<std::uint32_t> numbers(nodes.size());
  for (std::size_t rank = 1; rank < rising.size(); ++rank) {
    const bool ties = leadAt(rising[rank]).ties(leadAt(rising[rank - 1]));
    numbers[rising[rank]] = numbers[rising[rank - 1]] + (ties ? 0 : 1);
  }
  return numbers;
}

ObservedPeriod periodFrom(std::span<const std::uint32_t> items, std::uint32_t length,
                          std::uint32_t from) {
  ObservedPeriod period{length, from};
  for (std::uint32_t at = 0; at < from; ++at) {
    const std::uint32_t periodsAhead = (from - at + length - 1) / length;
    if (items[at] != items[at + (periodsAhead * length)]) period.exceptions.push_back(at);
  }
  return period;
}

}  // namespace

// The Z-algorithm, run from the list's end: `matches[shift]` is how many of the last items equal
// those `shift` places before them.
std::optional<ObservedPeriod> observePeriod(std::span<const std::uint32_t> items) {
  const auto size = static_cast<std::uint32_t>(items.size());
  const auto fromEnd = [&](std::uint32_t back) { return items[size - 1 - back]; };
  std::vector<std::uint32_t> matches((size / 3) + 1);
  std::uint32_t furthest = 0;  // the shift whose matches reach furthest back
  for (std::uint32_t shift = 1; 3 * shift <= size; ++shift) {
    const std::uint32_t reach = furthest + matches[furthest];
    std::uint32_t count = shift < reach ? std::min(reach - shift, matches[shift - furthest]) : 0;
    while (shift + count < size && fromEnd(count) == fromEnd(shift + count)) ++count;
    matches[shift] = count;
    const std::uint32_t covered = shift + count;
    if (covered > reach) furthest = shift;
    if (2 * covered >= size && covered >= 3 * shift)
      return periodFrom(items, shift, size - covered);
  }
  return std::nullopt;
}

Tabulation tabulate(const Values& values, std::span<const Node> nodes) {
  Tabulation table;
  std::vector<std::uint32_t> outcomes;
  std::vector<NimValue> nimValues;
  for (const Node node : nodes) {
    const Outcome outcome = values.outcomes[node];
    table.outcomes.push_back(static_cast<std::uint8_t>(outcome));
    outcomes.push_back(static_cast<std::uint32_t>(outcome));
    table.values.push_back(values.leads.empty() ? static_cast<double>(outcome == Outcome::win)
                                                : values.leads[node].rounded());
    if (!values.nimValues.empty()) nimValues.push_back(values.nimValues[node]);
  }
  table.period = table.outcomePeriod = observePeriod(outcomes);
  if (!values.leads.empty()) table.period = observePeriod(numberLeads(values, nodes));
  if (!values.nimValues.empty()) {
    table.period = observePeriod(nimValues);
    table.nimValues = std::move(nimValues);
  }
  return table;
}

std::vector<std::uint32_t> sample(const Values& values, std::span<const Node> nodes,
                                  std::uint32_t count) {
  std::array<std::vector<std::uint32_t>, 2> kinds;
  for (std::uint32_t place = 0; place < nodes.size(); ++place)
    kinds[values.outcomes[nodes[place]] == Outcome::win ? 1 : 0].push_back(place);
  std::vector<std::uint32_t> places;
  for (const auto& kind : kinds) {
    const std::size_t taken = std::min<std::size_t>(count, kind.size());
    for (std::size_t nth = 1; nth <= taken; ++nth)
      places.push_back(kind[(kind.size() * nth / taken) - 1]);
  }
  return places;
}

}  // namespace stones::graph
