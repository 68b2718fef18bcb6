#include "ai/tuning.hpp"

namespace bastide::ai {

std::span<const Constant> tuning_constants() {
    static constexpr std::array constants{
        Constant{"turns", &Tuning::turns, 0, 1e9F},
        Constant{"sees_points", &Tuning::sees_points, 0.001F, 1},
        Constant{"sees_own", &Tuning::sees_own, 0.001F, 1},
        Constant{"sees_rest", &Tuning::sees_rest, 0.001F, 1},
        Constant{"claiming", &Tuning::claiming, 0, 1},
        Constant{"farming", &Tuning::farming, 0, 1},
        Constant{"rivalry", &Tuning::rivalry, 0, 1},
        Constant{"foresight", &Tuning::foresight, 0, 1},
        Constant{"most_candidates", &Tuning::most_candidates, 1, 200},
        Constant{"entry_margin", &Tuning::entry_margin, 0.01F, 100},
        Constant{"share_for_replies", &Tuning::share_for_replies, 0.01F, 1},
        Constant{"caution", &Tuning::caution, 0, 1000},
        Constant{"tiles_solved", &Tuning::tiles_solved, 0, 4},
        Constant{"tiles_played_out", &Tuning::tiles_played_out, 0, 200},
        Constant{"shortest_line", &Tuning::shortest_line, 1, 200},
        Constant{"longest_line", &Tuning::longest_line, 1, 200},
        Constant{"lines_a_turn", &Tuning::lines_a_turn, 1, 1e6F},
        Constant{"trust", &Tuning::trust, 0, 2},
        Constant{"reply_prior", &Tuning::reply_prior, 0.01F, 1000},
        Constant{"line_prior", &Tuning::line_prior, 0.01F, 1000},
        Constant{"reply_doubt", &Tuning::reply_doubt, 0, 100},
        Constant{"line_doubt", &Tuning::line_doubt, 0, 100},
        Constant{"ending_doubt", &Tuning::ending_doubt, 0, 100},
        Constant{"least_doubt", &Tuning::least_doubt, 0, 100},
        Constant{"halvings", &Tuning::halvings, 0, 20},
        Constant{"win_bonus", &Tuning::win_bonus, 0, 1000},
        Constant{"swing", &Tuning::swing, 0.01F, 1000},
    };
    static_assert((sizeof(Tuning) - sizeof(void*) - constants.size() * sizeof(float)) < sizeof(void*));
    return constants;
}

Tuning tuning_of(Level level) {
    const auto glancing = [](float sees_points, float sees_own, float sees_rest, float claiming, float farming,
                             float rivalry, float foresight) {
        return Tuning{&fitted_weights, 0, sees_points, sees_own, sees_rest, claiming, farming, rivalry, foresight};
    };
    switch (level) {
        case Level::beginner: return glancing(0.11F, 0.04F, 0.0065F, 0.9F, 0, 0, 0);
        case Level::novice: return glancing(0.41F, 0.17F, 0.012F, 0.9F, 0.015F, 0, 0.15F);
        case Level::apprentice: return glancing(0.76F, 0.46F, 0.047F, 0.95F, 0.06F, 0.14F, 0.56F);
        case Level::mason: return glancing(0.917F, 0.7F, 0.12F, 1, 0.12F, 0.4F, 0.87F);
        case Level::journeyman: return glancing(1, 0.89F, 0.32F, 1, 0.23F, 0.685F, 1);
        case Level::architect: return glancing(1, 1, 0.78F, 1, 0.5F, 1, 1);
        case Level::master: break;
    }
    return {};
}

}  // namespace bastide::ai
