// The forms of a reason. Each kind of feature has its own whole sentence, since its gender shapes the rest.
#pragma once

#include "ai/advice/grounds.hpp"
#include "bastide/game.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {

// With or without a plural.
struct Phrasing {
    constexpr Phrasing() = default;
    constexpr Phrasing(const char* always) : forms{always} {}
    constexpr Phrasing(Plural counted) : forms(counted) {}

    Plural forms{""};
};

// A kind of feature that never gives this ground has no wording.
struct ByFeature {
    Phrasing road, city, monastery, shrine, garden, field;

    constexpr Phrasing of(const ai::Ground& ground) const {
        switch (ground.feature) {
            case SegmentKind::road: return road;
            case SegmentKind::city: return city;
            case SegmentKind::monastery: return ground.is_shrine ? shrine : monastery;
            case SegmentKind::garden: return garden;
            case SegmentKind::field:
            case SegmentKind::river: break;
        }
        return field;
    }
};

/// With the ground's numbers and names filled in.
std::string worded(Phrasing phrasing, const ai::Ground& ground, std::span<const Player> players);

}  // namespace bastide::ui
