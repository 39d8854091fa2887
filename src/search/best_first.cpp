#include "search/best_first.hpp"

namespace tileway::detail {

// Counts the distinct states in a sample of the log by borrowing the top bit of their scores, which is
// otherwise always set. Each audit comes four times as late as the last, so together they cost little.
void audit_repeats(Frontier& frontier) {
  constexpr Score top_bit = Score{1} << 63U;
  const auto for_each_sampled = [&](auto visit) {
    for (const Frontier::Expansion& entry : std::span(frontier.log.data(), frontier.expanded)) {
      const std::uint32_t state = entry.place >> frontier.state_shift;
      if ((state * 0x9E3779B1U) >> 26U == 0) visit(frontier.scores[state]);
    }
  };
  std::uint32_t sampled = 0;
  std::uint32_t distinct = 0;
  for_each_sampled([&](Score& score) {
    ++sampled;
    distinct += static_cast<std::uint32_t>(score >> 63U);
    score &= ~top_bit;
  });
  for_each_sampled([](Score& score) { score |= score != 0 ? top_bit : 0; });
  if (sampled > 3 * distinct) frontier.open.become_strict();
  frontier.next_audit =
      static_cast<std::uint32_t>(std::min<std::uint64_t>(no_parent, std::uint64_t{4} * frontier.expanded));
}

}  // namespace tileway::detail
