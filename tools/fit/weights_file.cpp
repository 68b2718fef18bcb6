#include "weights_file.hpp"

#include <fmt/format.h>

namespace bastide::fit {

std::string weights_file(ai::Weights weights) {
    std::string text = fmt::format(
        "// Written by bastide_fit. A term has a column for each of {} turns left; a network, for each unit.\n",
        fmt::join(ai::stages, ", "));
    for (const ai::WeightRow& row : ai::rows_of(weights))
        text += fmt::format("{:6.3f}F,  // {}\n", fmt::join(row.weights, "F, "), row.name);
    return text;
}

}  // namespace bastide::fit
