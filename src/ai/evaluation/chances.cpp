#include "ai/evaluation/chances.hpp"

#include <algorithm>
#include <cmath>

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
    fill(with_, std::ceil(draws));
    fill(without_, std::floor(draws));
    fill(soon_, std::min(draws, few_turns));
}

// Each further copy must be among the tiles that the player does not draw.
void Chances::fill(Table& table, float draws) const {
    float none = 1;
    int copies = 1;
    for (; copies <= tiles_left_ && none > 1e-4F; ++copies) {
        none *= std::max(0.F, 1 - draws / static_cast<float>(tiles_left_ - copies + 1));
        table[copies] = 1 - none;
    }
    std::fill(table.begin() + copies, table.begin() + tiles_left_ + 1, 1.F);
}

}  // namespace bastide::ai
