// The four landmarks stand together in the middle of the City, and each has its court on the side away from the others.
#include <array>

#include "art/shapes.hpp"
#include "bastide/move.hpp"

namespace bastide::art {
namespace {

struct QuarterPlan {
    CityRect whole, court;
};

/// By `Quarter`.
constexpr std::array<QuarterPlan, all_quarters.size()> quarter_plans{{
    {{.5F, .5F, 1.5F, .96F}, {.58F, .76F, .74F, .54F}},
    {{2, .5F, 1.5F, .96F}, {2.69F, .76F, .74F, .54F}},
    {{.5F, 1.46F, 1.5F, 1.02F}, {.6F, 1.64F, .74F, .54F}},
    {{2, 1.46F, 1.5F, 1.02F}, {2.64F, 1.64F, .74F, .54F}},
}};

}  // namespace

Cell cell_in_city(DesignId design) {
    constexpr int tiles_across = 4;
    int number = 0;
    for (char digit : id_of(design).substr(2)) number = number * 10 + (digit - '0');
    return {static_cast<std::int16_t>((number - 1) % tiles_across),
            static_cast<std::int16_t>((number - 1) / tiles_across)};
}

CityRect quarter_of_city(Quarter quarter) { return quarter_plans[index(quarter)].whole; }
CityRect court_of_quarter(Quarter quarter) { return quarter_plans[index(quarter)].court; }

}  // namespace bastide::art
