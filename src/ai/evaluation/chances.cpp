#include "ai/evaluation/chances.hpp"

#include <algorithm>

namespace bastide::ai {
namespace {

constexpr float few_turns = 4;

}  // namespace

void Chances::update(int tiles_left, int to_come, int players) {
    if (tiles_left == tiles_left_ && to_come == to_come_ && players == players_) return;
    tiles_left_ = tiles_left;
    to_come_ = to_come;
    players_ = players;
    each_ = to_come > 0 ? 1 / static_cast<float>(tiles_left) : 0;
    const float draws = static_cast<float>(to_come) / static_cast<float>(players);
    fill(ever_, draws);
    fill(soon_, std::min(draws, few_turns));
}

// Each further copy must be among the tiles that the player does not draw.
void Chances::fill(Table& table, float draws) const {
    float none = 1;
    for (int copies = 1; copies <= tiles_left_; ++copies) {
        none *= std::max(0.F, 1 - draws / static_cast<float>(tiles_left_ - copies + 1));
        if (none < 1e-6F) none = 0;  // denormal numbers are slow
        table[copies] = 1 - none;
    }
}

}  // namespace bastide::ai
