// Random deals.
#include <nanobind/stl/vector.h>

#include "binding.hpp"
#include "pot.hpp"

namespace runout {
namespace {

// SplitMix64.
class Random {
 public:
  explicit Random(u64 seed) : state_(seed) {}

  u64 next() {
    u64 bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }
  u32 below(u32 bound) { return u32((next() >> 6) * bound >> 58); }  // for a bound up to 64

 private:
  u64 state_;
};

class Deck {
 public:
  Deck(u64 cards, u64 seed) : random_(seed), mask_(cards & kDeck) {
    for (u64 rest = mask_; rest; rest &= rest - 1) cards_[size_++] = lowest_bit(rest);
  }

  // Writes `count` cards, in random order, that are not among the used.
  void deal(int count, u64 used, u64* out) {
    require(count <= std::popcount(mask_ & ~used), "too few cards");
    Random random = random_;  // a local stays in a register
    for (int top = 0, dealt = 0; dealt < count; ++top) {
      std::swap(cards_[top], cards_[top + random.below(size_ - top)]);
      out[dealt] = cards_[top];
      dealt += !(cards_[top] & used);
    }
    random_ = random;
  }

 private:
  Random random_;
  u64 mask_, cards_[kCards];
  int size_ = 0;
};

void deal_cards(u64 seed, u64 cards, In<u64> used, const std::vector<int>& sizes, Out<u64, 2> out) {
  require(has_shape(out, {used.size(), sizes.size()}), "bad shape");
  nb::gil_scoped_release unlocked;
  Deck deck(cards, seed);
  int needed = 0;
  for (const int size : sizes) require(size >= 0 && (needed += size) <= kCards, "too many cards");
  for (size_t row = 0; row < used.size(); ++row) {
    u64 dealt[kCards], *next = dealt;
    deck.deal(needed, used(row), dealt);
    for (size_t group = 0; group < sizes.size(); ++group) {
      u64 mask = 0;
      for (int i = 0; i < sizes[group]; ++i) mask |= *next++;
      out(row, group) = mask;
    }
  }
}

// Plays `trials` deals, `turns` of them from each shuffle: the cards lie in a ring, and each deal
// starts further round it. Every card then gets its fair share of the board, which lowers the
// variance. Shuffles are independent, so their spread gives the true error.
//
// Shuffle n takes its hole cards (0 for a random seat) and its weight w from row n, or from the
// only row. With x a pool of seats' total of shares, wins or ties, and t the shuffle's trials,
// sums[·][pool][·] gets wx, wx·wt and (wx)²; the last pool is for x = t.
template <class Table>
void sample(Table& table, u64 seed, In<u64, 2>& holes, In<double>& weights, int hole_size,
            u64 board, u64 dead, std::int64_t trials, int turns, const std::vector<size_t>& pools,
            Out<double, 3>& sums) {
  const int to_come = table.rules & kNoBoard ? 0 : 5 - std::popcount(board),
            known = table.sets.of(board);
  const size_t pool_count = sums.shape(1) - 1;
  Deck deck(deck_of(table.rules) & ~(board | dead), seed);
  Tally<1> tally;
  int random_seats[kMostPlayers], random_count = 0;
  u64 left = 0;
  for (size_t row = 0; trials > 0; ++row, trials -= turns) {
    if (row < holes.shape(0)) {
      left = check_deal(table.rules, &holes(row, 0), table.players, board, dead, true);
      random_count = 0;
      for (int seat = 0; seat < table.players; ++seat) {
        table.holes[seat] = Hole(holes(row, seat));
        if (!holes(row, seat)) random_seats[random_count++] = seat;
      }
    }
    const int needed = to_come + random_count * hole_size;
    const int ring = turns > 1 ? std::popcount(left) : needed;
    require(needed <= ring, "too few cards");
    u64 cards[2 * kCards], before[2 * kCards + 1];
    u8 ranks[2 * kCards];
    deck.deal(ring, ~left, cards);
    const int reach = turns > 1 ? ring + needed : ring;
    before[0] = 0;
    for (int i = 0; i < reach; ++i) {
      if (i >= ring) cards[i] = cards[i - ring];
      before[i + 1] = before[i] ^ cards[i];
      ranks[i] = u8(lowest_rank(cards[i]));
    }

    const int played = int(std::min<std::int64_t>(turns, trials)), step = ring / turns;
    tally.clear(table.players);
    for (int turn = 0; turn < played; ++turn) {
      int at = turn * step, set = known;
      const u64 whole_board = board | (before[at] ^ before[at + to_come]);
      for (int i = 0; i < to_come; ++i) set = table.sets.with_rank[set][ranks[at++]];
      for (int i = 0; i < random_count; ++i, at += hole_size)
        table.seat(random_seats[i], before[at] ^ before[at + hole_size], ranks + at, hole_size);
      table.show_down(whole_board, set, tally);
    }

    double totals[kMostPlayers + 1][3];
    std::memset(totals, 0, pool_count * sizeof totals[0]);
    std::fill_n(totals[pool_count], 3, played);
    for (int seat = 0; seat < table.players; ++seat) {
      const auto& of = tally.of[seat];
      double* total = totals[pools[seat]];
      total[0] += double(of.wins[0]) + double(of.tie_shares) * (1.0 / kPot);
      total[1] += double(of.wins[0]), total[2] += double(of.ties[0]);
    }
    const double weight = weights(std::min(row, weights.size() - 1));
    const size_t figures = 3 * (pool_count + 1);
    for (size_t i = 0; i < figures; ++i) {
      const double value = weight * totals[i / 3][i % 3];
      sums.data()[i] += value;
      sums.data()[figures + i] += value * weight * played;
      sums.data()[2 * figures + i] += value * value;
    }
  }
}

}  // namespace

void bind_sampler(nb::module_& module) {
  module.def("deal_cards", deal_cards);
  module.def(
      "sample_showdowns", [](int rules, u64 seed, In<u64, 2> holes, In<double> weights,
                             int hole_size, u64 board, u64 dead, std::int64_t trials, int turns,
                             const std::vector<size_t>& pools, Out<double, 3> sums) {
        const size_t players = holes.shape(1);
        require(holes.size() && weights.size() && pools.size() == players && turns > 0 &&
                    hole_size >= 2 && hole_size <= 6,
                "bad shape");
        const size_t pool_count = *std::max_element(pools.begin(), pools.end()) + 1;
        require(pool_count <= players && has_shape(sums, {3, pool_count + 1, 3}), "bad shape");
        check_deal(rules, holes.data(), players, board, dead, true);
        nb::gil_scoped_release unlocked;
        with_table(rules, int(players), [&](auto&& table) {
          sample(table, seed, holes, weights, hole_size, board, dead, trials, turns, pools, sums);
        });
      });
}

}  // namespace runout
