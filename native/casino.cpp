// Oasis Poker: the sweep of final hands past the dealer's, and the row sums of the house edge.
#include <algorithm>
#include <array>
#include <vector>

#include "binding.hpp"

namespace runout {
namespace {

using i64 = std::int64_t;

constexpr i64 choose(int n, int k) { return k ? choose(n - 1, k - 1) * n / k : 1; }

// Sets of up to four cards are numbered by size, then by their last card. kStep[size][bit] is what
// a set of that size adds to its number by taking a card above all of its own.
constexpr auto kStep = [] {
  std::array<std::array<u32, 64>, 4> steps{};
  for (int size = 0; size < 4; ++size)
    for (int bit = 0; bit < 64; ++bit)
      steps[size][bit] = u32(choose(kCards, size) + choose(bit - bit / 16 * 3, size + 1));
  return steps;
}();

constexpr size_t kSets = 1 + kCards + choose(kCards, 2) + choose(kCards, 3) + choose(kCards, 4);

// For each set of cards, how many dealer hands hold it and are unqualified, beaten or tied. The
// three counts share a word, so that one sum serves them all.
class DealerCounts {
 public:
  static constexpr int kWidth = 21;
  static constexpr u64 kUnqualified = 1, kBeaten = u64{1} << kWidth, kTied = kBeaten << kWidth;

  void add(u64 hidden, u64 amount) {
    require(std::popcount(hidden) == 4 && !(hidden & ~kDeck), "a dealer hides four cards");
    visit_subsets<4, 0>(hidden, 0, [&](u32 set, int) { counts_[set] += amount; });
  }

  // Inclusion and exclusion leave the hands that hold none of the cards.
  template <int Cards = 5>
  u64 without(u64 cards) const {
    if constexpr (Cards > 0)
      if (std::popcount(cards) < Cards) return without<Cards - 1>(cards);
    u64 sum = 0;
    visit_subsets<Cards, 0>(
        cards, 0, [&](u32 set, int size) { sum += size % 2 ? 0 - counts_[set] : counts_[set]; });
    return sum;
  }

 private:
  template <int Left, int Size, class Visit>
  static void visit_subsets(u64 cards, u32 set, const Visit& visit) {
    if constexpr (Left == 0 || Size == 4) {
      visit(set, Size);
    } else {
      const u64 rest = cards & (cards - 1);
      visit_subsets<Left - 1, Size>(rest, set, visit);
      visit_subsets<Left - 1, Size + 1>(rest, set + kStep[Size][std::countr_zero(cards)], visit);
    }
  }

  std::vector<u64> counts_ = std::vector<u64>(kSets);
};

enum Choice : u8 { kNotOffered, kMayFold, kMustRaise };  // as in casino/sweep.py

// Both lists of hands run from weak to strong, and an unqualified dealer has the value 0. A final
// hand counts under out[which of `held` it keeps][category][whether it raises], as its deals in
// which the dealer is unqualified, beaten, tied and ahead. `gains` is what a raise wins over a
// fold in those four cases, by category; `choices` goes by the number of cards drawn.
void tally_showdowns(In<u64> hands, In<u32> values, In<u8> categories, In<u8> repeats,
                     In<u64> dealers, In<u32> dealer_values, u64 held, u64 unseen, In<u8> choices,
                     In<i64, 2> gains, Out<i64, 4> out) {
  const size_t count = hands.size();
  require(values.size() == count && categories.size() == count && repeats.size() == count &&
              dealer_values.size() == dealers.size(),
          "arrays differ in length");
  require(choices.size() == 6 && has_shape(gains, {10, 4}) && has_shape(out, {32, 10, 2, 4}),
          "bad shape");
  require(std::popcount(held) <= 5 && !((held | unseen) & ~kDeck), "bad cards");
  nb::gil_scoped_release unlocked;

  std::array<i64, 6> deals;
  for (int drawn = 0; drawn < 6; ++drawn) deals[drawn] = choose(std::popcount(unseen) - drawn, 4);
  DealerCounts counts;
  size_t beaten = 0, tied = 0;  // where the dealer hands of each kind end
  for (; beaten < dealers.size() && dealer_values(beaten) == 0; ++beaten)
    counts.add(dealers(beaten), counts.kUnqualified);

  for (size_t i = 0; i < count; ++i) {
    if (hands(i) & ~(held | unseen)) continue;
    const u64 draw = hands(i) & unseen;
    const int drawn = std::popcount(draw), category = categories(i);
    require(drawn <= 5 && category < 10, "bad hand");
    if (choices(drawn) == kNotOffered) continue;
    for (; beaten < dealers.size() && dealer_values(beaten) < values(i); ++beaten)
      counts.add(dealers(beaten), counts.kBeaten - (beaten < tied ? counts.kTied : 0));
    tied = std::max(tied, beaten);
    for (; tied < dealers.size() && dealer_values(tied) == values(i); ++tied)
      counts.add(dealers(tied), counts.kTied);

    const u64 packed = counts.without(draw);
    i64 outcomes[4] = {0, 0, 0, deals[drawn]}, gain = 0;
    for (int outcome = 0; outcome < 3; ++outcome) {
      outcomes[outcome] = packed >> outcome * counts.kWidth & (counts.kBeaten - 1);
      outcomes[3] -= outcomes[outcome];
    }
    for (int outcome = 0; outcome < 4; ++outcome)
      gain += outcomes[outcome] * gains.data()[4 * category + outcome];
    int kept = 0;
    for (u64 cards = hands(i) & held; cards; cards &= cards - 1)
      kept |= 1 << std::popcount(held & (lowest_bit(cards) - 1));
    i64* cell = &out(kept, category, gain > 0 || choices(drawn) == kMustRaise, 0);
    for (int outcome = 0; outcome < 4; ++outcome) cell[outcome] += repeats(i) * outcomes[outcome];
  }
}

}  // namespace

void bind_casino(nb::module_& module) { module.def("tally_showdowns", tally_showdowns); }

}  // namespace runout
