// Known hands over every board to come, by classes of boards.
//
// First each multiset of ranks is judged as if suits did not count. Then, suit by suit, the boards
// on which a flush beats that result are moved over to the flush's holder.
#include <nanobind/stl/array.h>
#include <nanobind/stl/vector.h>

#include <memory>

#include "binding.hpp"
#include "pot.hpp"

namespace runout {
namespace {

// For each multiset of up to `size` ranks, the ways to take it from the cards.
void count_ways(const RankSets& sets, u64 cards, int size, u16* ways) {
  static constexpr u8 kChoose[5][6] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
  const u8* choose[kRanks];
  for (int rank = 0; rank < kRanks; ++rank) choose[rank] = kChoose[(cards >> rank & kEverySuit) * kEverySuit >> 48];
  ways[0] = 1;
  for (int set = 1; set < RankSets::kFirstOfSize[size + 1]; ++set) {
    const RankSets::Top top = sets.top[set];
    ways[set] = u16(ways[top.rest] * choose[top.rank][top.count]);
  }
}

class BoardClasses {
 public:
  template <bool ExactlyTwo, int Slots>
  void count(const Table<ExactlyTwo>& table, u64 board, u64 deck, Tally<Slots>& tally) {
    tally.clear(table.players);
    if (std::popcount(board) == 5 || table.rules & kNoBoard)
      return table.show_down(board, table.sets.of(board), tally);
    if (board) {
      judge_completions(table, board, deck);
    } else {
      judge_all(table, deck);
    }
    const bool has_low = ExactlyTwo && table.rules & kLow;
    for (int i = 0; has_low && i < count_; ++i) low_[open_[i]] = table.best_lows(table.sets.cards[open_[i]]);
    for (int suit = 0; suit < kSuits; ++suit) move_flushes(table, board, deck, suit, tally);
    if (!board && !has_low && Slots == 1) tally_lone_winners(table.players, tally);
    for (int i = 0; i < count_; ++i) {
      const int set = open_[i];
      tally.add({strength_[set], leaders_[set]}, has_low ? low_[set] : 0, boards_[set]);
    }
  }

 private:
  static constexpr int kFirst = RankSets::kFirstBoard, kEnd = RankSets::kCount;

  template <bool ExactlyTwo>
  void judge_completions(const Table<ExactlyTwo>& table, u64 board, u64 deck) {
    const RankSets& sets = table.sets;
    const int to_come = 5 - std::popcount(board), end = RankSets::kFirstOfSize[to_come + 1];
    u16 ways[kFirst], joined[kFirst];
    count_ways(sets, deck, to_come, ways);
    joined[0] = u16(sets.of(board));
    for (int added = 1; added < end; ++added)
      joined[added] = sets.with_rank[joined[sets.top[added].one_less]][sets.top[added].rank];
    count_ = 0;
    for (int added = RankSets::kFirstOfSize[to_come]; added < end; ++added) {
      const u16 set = open_[count_] = joined[added];
      const Strength* row = table.strengths.plain_row(set);
      const Lead lead = table.lead([&](const Hole& hole) { return Strengths::plain<ExactlyTwo>(row, hole); });
      boards_[set] = ways[added], strength_[set] = Strength(lead.strength), leaders_[set] = lead.players;
      count_ += ways[added] > 0;
    }
  }

  // Before the flop every multiset is in play, so whole columns of the table serve as vectors.
  template <bool ExactlyTwo>
  void judge_all(const Table<ExactlyTwo>& table, u64 deck) {
    count_ways(table.sets, deck, 5, boards_);
    std::fill(strength_ + kFirst, strength_ + kEnd, Strength{0});
    std::fill(leaders_ + kFirst, leaders_ + kEnd, 0);
    for (int player = 0; player < table.players; ++player) {
      const Hole& hole = table.holes[player];
      Strength own[kEnd - kFirst] = {};
      for (int i = 0; i < hole.class_count; ++i) {
        const Strength* column = table.strengths.plain_column(hole.classes[i]);
        for (int set = 0; set < kEnd - kFirst; ++set) own[set] = std::max(own[set], column[set]);
      }
      for (int set = kFirst; set < kEnd; ++set) {
        Lead lead{strength_[set], leaders_[set]};
        lead.enter(own[set - kFirst], player);
        strength_[set] = Strength(lead.strength), leaders_[set] = lead.players;
      }
    }
    keep_open();
  }

  template <int Slots>
  void tally_lone_winners(int players, Tally<Slots>& tally) {
    for (int player = 0; player < players; ++player) {
      u32 wins = 0;
      for (int set = kFirst; set < kEnd; ++set) {
        const u16 won = boards_[set] & u16(0 - (leaders_[set] == 1u << player));
        wins += won, boards_[set] -= won;
      }
      tally.of[player].wins[0] += wins;
    }
    keep_open();
  }

  void keep_open() {
    int count = 0;
    for (int set = kFirst; set < kEnd; ++set) open_[count] = u16(set), count += boards_[set] > 0;
    count_ = count;
  }

  template <bool ExactlyTwo, int Slots>
  void move_flushes(const Table<ExactlyTwo>& table, u64 board, u64 deck, int suit, Tally<Slots>& tally) {
    int held = 0;
    for (int player = 0; player < table.players; ++player)
      held = std::max(held, std::popcount(suit_word(table.holes[player].mask, suit)));
    const u32 shown = suit_word(board, suit);
    const int to_come = 5 - std::popcount(board);
    const int needed = std::max(0, 5 - std::min(held, 2) - std::popcount(shown));
    if (needed > to_come || (ExactlyTwo && held < 2)) return;
    u16 other_ways[RankSets::kFirstOfSize[3]];
    count_ways(table.sets, deck & ~(u64{kAllRanks} << 16 * suit), to_come - needed, other_ways);
    const int known = table.sets.of(board);
    const bool has_low = ExactlyTwo && table.rules & kLow;

    for (int suited = needed; suited <= to_come; ++suited) {
      const int first = RankSets::kFirstOfSize[to_come - suited];
      const int kinds = RankSets::kFirstOfSize[to_come - suited + 1] - first;
      for_each_subset<u32>(suit_word(deck, suit), suited, 0, [&](u32 added) {
        const Lead flush = table.lead([&](const Hole& hole) {
          return table.strengths.template flush<ExactlyTwo>(suit_word(hole.mask, suit), shown | added);
        });
        const u16 with_added = u16(table.sets.of(added, known));
        const u16* completed = kinds == 1 ? &with_added : table.sets.completions(with_added);
        int moved = 0;
        for (int kind = 0; kind < kinds; ++kind) {
          const int set = completed[kind];
          const u16 ways = other_ways[first + kind] & u16(0 - (strength_[set] < flush.strength));
          boards_[set] -= ways;
          if (has_low && ways && low_[set]) {
            tally.add(flush, low_[set], ways);
          } else {
            moved += ways;
          }
        }
        tally.add(flush, 0, moved);
      });
    }
  }

  // By multiset of ranks: its boards not yet tallied, its best plain hand, and who holds that.
  u16 boards_[kEnd];
  Strength strength_[kEnd];
  u32 leaders_[kEnd], low_[kEnd];
  u16 open_[kEnd - kFirst + 1];  // the multisets that have such boards
  int count_;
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
    std::array<std::vector<std::int64_t>, 3> counts;
    play_spots<1>(rules, holes.data(), &board, 1, holes.size(), dead, [&](size_t, size_t, auto& of) {
      counts[0].push_back(of.shares());
      counts[1].push_back(of.wins[0]);
      counts[2].push_back(of.ties[0]);
    });
    return counts;
  });
  module.def("play_by_category", [](int rules, const std::vector<u64>& holes, u64 board, u64 dead) {
    std::vector<std::array<std::array<std::int64_t, kLowOnly + 1>, 2>> players;
    play_spots<kLowOnly + 1>(rules, holes.data(), &board, 1, holes.size(), dead, [&](size_t, size_t, auto& of) {
      players.push_back({std::to_array(of.wins), std::to_array(of.ties)});
    });
    return players;
  });
  module.def("play_many",
             [](int rules, In<u64, 2> holes, In<u64> boards, u64 dead, Out<std::int64_t, 3> out) {
               const size_t spots = holes.shape(0), players = holes.shape(1);
               require(boards.size() == spots && has_shape(out, {3, spots, players}), "bad shape");
               play_spots<1>(rules, holes.data(), boards.data(), spots, players, dead,
                             [&](size_t spot, size_t player, auto& of) {
                               out(0, spot, player) = of.shares();
                               out(1, spot, player) = of.wins[0];
                               out(2, spot, player) = of.ties[0];
                             });
             });
}

}  // namespace runout
