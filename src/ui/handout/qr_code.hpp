#pragma once

#include "ui/kit/layout.hpp"

namespace bastide::ui {

class QrCode {
public:
    /// As coarse as it can be, which is coarser if the link ends in digits. None if the link is too long for any.
    static std::optional<QrCode> of(const std::string& link);

    /// In modules, from 21 to 177.
    int side() const { return side_; }
    /// Too fine to count on from the back of a room, where a camera needs each module to be about 2 cm on the wall.
    bool is_fine() const { return side_ > 69; }
    /// Black on a white square, with the margin that a camera needs, as large as whole pixels allow.
    /// The code must outlive the view.
    View view() const;

private:
    void draw(Page& page, Rect room) const;

    int side_ = 0;
    std::vector<Rect> dark_runs_;  // in modules
};

}  // namespace bastide::ui
