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
                             float rivalry) {
        return Tuning{&fitted_weights, 0, sees_points, sees_own, sees_rest, claiming, farming, rivalry};
    };
    switch (level) {
        case Level::beginner: return glancing(0.365F, 0.143F, 0.012F, 0.095F, 0, 0);
        case Level::novice: return glancing(0.61F, 0.345F, 0.034F, 0.3F, 0.025F, 0);
        case Level::apprentice: return glancing(0.795F, 0.52F, 0.072F, 0.525F, 0.082F, 0.13F);
        case Level::mason: return glancing(0.917F, 0.715F, 0.155F, 0.76F, 0.195F, 0.4F);
        case Level::journeyman: return glancing(1, 0.89F, 0.335F, 0.945F, 0.33F, 0.685F);
        case Level::architect: return glancing(1, 1, 0.78F, 1, 0.59F, 1);
        case Level::master: break;
    }
    return {};
}

}  // namespace bastide::ai
