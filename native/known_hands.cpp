// Known hands over every board to come, by classes of boards.
//
// First each multiset of ranks is judged as if suits did not count. Then, suit by suit, the boards
// on which a flush beats that result are moved over to the flush's holder.
#include <nanobind/stl/array.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <memory>
#include <numeric>

#include "binding.hpp"
#include "pot.hpp"

namespace runout {
namespace {

using RankCounts = std::array<int, kRanks>;

RankCounts count_ranks(u64 cards) {
  RankCounts counts;
  for (int rank = 0; rank < kRanks; ++rank)
    counts[rank] = int((cards >> rank & kEverySuit) * kEverySuit >> 48);
  return counts;
}

// Calls visit(multiset, ways) for each way to add `Size` ranks to `set` from the cards left.
// The last `run` ranks added were `last`.
template <int Size, class Visit>
RUNOUT_INLINE void add_ranks(const RankSets& sets, const RankCounts& left, int set, int ways,
                             int last, int run, const Visit& visit) {
  if constexpr (Size == 0) {
    visit(set, ways);
  } else {
    static constexpr int kSixtyOver[] = {60, 30, 20, 15, 12};
    if (run && left[last] > run)
      add_ranks<Size - 1>(sets, left, sets.with_rank[set][last],
                          ways * (left[last] - run) * kSixtyOver[run] / 60, last, run + 1, visit);
    for (int rank = last + 1; rank < kRanks; ++rank)
      if (left[rank])
        add_ranks<Size - 1>(sets, left, sets.with_rank[set][rank], ways * left[rank], rank, 1,
                            visit);
  }
}

template <int Most, class Visit>
RUNOUT_INLINE void for_each_completion(const RankSets& sets, const RankCounts& left, int set,
                                       int size, const Visit& visit) {
  if (size == Most) return add_ranks<Most>(sets, left, set, 1, -1, 0, visit);
  if constexpr (Most > 0) for_each_completion<Most - 1>(sets, left, set, size, visit);
}

class BoardClasses {
 public:
  template <bool ExactlyTwo, int Slots>
  void count(const Table<ExactlyTwo>& table, u64 board, u64 deck, Tally<Slots>& tally) {
    const int known = table.sets.of(board), to_come = 5 - std::popcount(board);
    tally.clear(table.players);
    if (!to_come || table.rules & kNoBoard) return table.show_down(board, known, tally);

    int count = 0;
    for_each_completion<5>(table.sets, count_ranks(deck), known, to_come, [&](int set, int ways) {
      visited_[count++] = u16(set);
      boards_[set] = ways;
    });
    for (int i = 0; i < count; ++i) {
      const int set = visited_[i];
      const Strength* row = table.strengths.plain_row(set);
      high_[set] =
          table.lead([&](const Hole& hole) { return Strengths::plain<ExactlyTwo>(row, hole); });
      low_[set] = table.best_lows(table.sets.cards[set]);
    }
    for (int suit = 0; suit < kSuits; ++suit) move_flushes(table, board, deck, suit, tally);
    for (int i = 0; i < count; ++i)
      tally.add(high_[visited_[i]], low_[visited_[i]], boards_[visited_[i]]);
  }

 private:
  template <bool ExactlyTwo, int Slots>
  void move_flushes(const Table<ExactlyTwo>& table, u64 board, u64 deck, int suit,
                    Tally<Slots>& tally) {
    int held = 0;
    for (int player = 0; player < table.players; ++player)
      held = std::max(held, std::popcount(suit_word(table.holes[player].mask, suit)));
    if (ExactlyTwo && held < 2) return;
    const u32 shown = suit_word(board, suit);
    const int to_come = 5 - std::popcount(board),
              needed = 5 - std::min(held, 2) - std::popcount(shown);
    if (needed > to_come) return;
    const RankCounts others = count_ranks(deck & ~(u64{kAllRanks} << 16 * suit));
    const int known = table.sets.of(board);
    const bool has_low = ExactlyTwo && table.rules & kLow;

    for (int suited = std::max(needed, 0); suited <= to_come; ++suited)
      for_each_subset<u32>(suit_word(deck, suit), suited, 0, [&](u32 added) {
        const Lead flush = table.lead([&](const Hole& hole) {
          return table.strengths.template flush<ExactlyTwo>(suit_word(hole.mask, suit),
                                                            shown | added);
        });
        int with_added = known, moved = 0;
        for (u32 rest = added; rest; rest &= rest - 1)
          with_added = table.sets.with_rank[with_added][lowest_rank(rest)];
        for_each_completion<2>(table.sets, others, with_added, to_come - suited,
                               [&](int set, int ways) {
                                 ways = high_[set].strength < flush.strength ? ways : 0;
                                 boards_[set] -= ways;
                                 if (has_low && low_[set]) return tally.add(flush, low_[set], ways);
                                 moved += ways;
                               });
        tally.add(flush, 0, moved);
      });
  }

  u16 visited_[RankSets::kCount];
  int boards_[RankSets::kCount];
  Lead high_[RankSets::kCount];
  u32 low_[RankSets::kCount];
};

template <int Slots, class Report>
void play_spots(int rules, const u64* holes, const u64* boards, size_t spots, size_t players,
                u64 dead, const Report& report) {
  nb::gil_scoped_release unlocked;
  const std::unique_ptr<BoardClasses> classes(new BoardClasses);  // not zeroed: a flop uses little
  Tally<Slots> tally;
  with_table(rules, int(players), [&](auto&& table) {
    for (size_t spot = 0; spot < spots; ++spot, holes += players) {
      const u64 deck = check_deal(rules, holes, players, boards[spot], dead);
      for (size_t player = 0; player < players; ++player) table.holes[player] = Hole(holes[player]);
      classes->count(table, boards[spot], deck, tally);
      for (size_t player = 0; player < players; ++player) report(spot, player, tally.of[player]);
    }
  });
}

}  // namespace

void bind_known_hands(nb::module_& module) {
  module.attr("POT") = kPot;
  module.def("play_one", [](int rules, const std::vector<u64>& holes, u64 board, u64 dead) {
    using Slots = std::array<std::int64_t, kLowOnly + 1>;
    std::vector<std::tuple<Slots, Slots, std::int64_t>> players;
    play_spots<kLowOnly + 1>(
        rules, holes.data(), &board, 1, holes.size(), dead, [&](size_t, size_t, auto& of) {
          players.emplace_back(std::to_array(of.wins), std::to_array(of.ties), of.tie_shares);
        });
    return players;
  });
  module.def("play_many",
             [](int rules, In<u64, 2> holes, In<u64> boards, u64 dead, Out<std::int64_t, 3> out) {
               const size_t spots = holes.shape(0), players = holes.shape(1);
               require(boards.size() == spots && has_shape(out, {3, spots, players}), "bad shape");
               play_spots<1>(rules, holes.data(), boards.data(), spots, players, dead,
                             [&](size_t spot, size_t player, auto& of) {
                               out(0, spot, player) = of.wins[0] * kPot + of.tie_shares;
                               out(1, spot, player) = of.wins[0];
                               out(2, spot, player) = of.ties[0];
                             });
             });
}

}  // namespace runout
