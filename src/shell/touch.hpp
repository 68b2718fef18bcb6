#pragma once

#include <cstdint>
#include <vector>

#include "ui/input.hpp"

namespace bastide::shell {

/// Fingers on a screen. One is a pointer; two pinch, and after that nothing is pressed until all have lifted.
class Touch {
public:
    using FingerId = std::int64_t;

    std::vector<ui::Input> press(FingerId finger, ui::Point at);
    std::vector<ui::Input> move(FingerId finger, ui::Point to);
    std::vector<ui::Input> lift(FingerId finger, ui::Point at);

private:
    struct Finger {
        FingerId id = 0;
        ui::Point at;
    };
    std::vector<Finger> fingers_;
    bool pinching_ = false;
};

}  // namespace bastide::shell
