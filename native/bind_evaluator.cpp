#include "binding.hpp"
#include "evaluator.hpp"

namespace runout {
namespace {

template <class Value, class Rank>
void rank_each(In<u64> holes, In<u64> boards, Out<Value> out, Rank rank) {
  require(holes.size() == out.size() && boards.size() == out.size(), "arrays differ in length");
  nb::gil_scoped_release unlocked;
  for (size_t i = 0; i < out.size(); ++i) {
    require(std::popcount(holes(i)) <= 6 && std::popcount(boards(i)) <= 5, "too many cards");
    out(i) = rank(holes(i), boards(i));
  }
}

}  // namespace

void bind_evaluator(nb::module_& module) {
  module.def("evaluate", evaluate);
  module.def("evaluate_one_low", evaluate_low);
  module.def("evaluate_masks", [](In<u64> masks, bool short_deck, int fewest, Out<u32> out) {
    require(masks.size() == out.size(), "arrays differ in length");
    nb::gil_scoped_release unlocked;
    return evaluate_masks(masks.data(), masks.size(), short_deck, fewest, 7, out.data());
  });
  module.def("evaluate_cards", [](In<u8, 2> cards, bool short_deck, Out<u32> out) {
    require(cards.shape(0) == out.size() && cards.shape(1) >= 5 && cards.shape(1) <= 7,
            "bad shape");
    nb::gil_scoped_release unlocked;
    return evaluate_cards(cards.data(), out.size(), int(cards.shape(1)), short_deck, out.data());
  });
  module.def("evaluate_exactly_two", [](In<u64> holes, In<u64> boards, Out<u32> out) {
    rank_each(holes, boards, out, evaluate_exactly_two);
  });
  module.def("evaluate_low", [](In<u64> holes, In<u64> boards, Out<u8> out) {
    rank_each(holes, boards, out, evaluate_low);
  });
}

}  // namespace runout
