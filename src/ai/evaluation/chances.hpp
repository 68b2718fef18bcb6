#pragma once

#include <array>

#include "rules/tiles.hpp"

namespace bastide::ai {

/// The chance that one player draws at least one of so many copies.
class Chances {
public:
    /// In a short game, fewer tiles are to come than are left.
    void update(int tiles_left, int to_come, int players);

    float ever(int copies) const { return ever_[copies]; }
    float soon(int copies) const { return soon_[copies]; }  ///< Within a few turns.
    float next(int copies) const { return static_cast<float>(copies) * each_; }
    /// As `ever`, for a player who has one of the odd draws that do not go round, or who has not.
    float exactly(int copies, bool has_extra_draw) const { return (has_extra_draw ? with_ : without_)[copies]; }

private:
    using Table = std::array<float, max_tiles + 1>;
    void fill(Table& table, float draws) const;

    Table ever_{};
    Table soon_{};
    Table with_{};
    Table without_{};
    float each_ = 0;
    int tiles_left_ = -1;
    int to_come_ = 0;
    int players_ = 0;
};

}  // namespace bastide::ai
