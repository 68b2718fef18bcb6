#include "ui/board/obstacles.hpp"

#include <iterator>
#include <limits>
#include <vector>

namespace bastide::ui {
namespace {

float shared_area(Rect one, Rect other) {
    return std::max(0.F, std::min(one.right(), other.right()) - std::max(one.x, other.x)) *
           std::max(0.F, std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y));
}

void sort_uniquely(std::vector<float>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace

bool covers_vital(Rect place, std::span<const Obstacle> obstacles) {
    return std::ranges::any_of(
        obstacles, [&](const Obstacle& obstacle) { return obstacle.weight >= vital && obstacle.rect.overlaps(place); });
}

Rect best_place(Size size, Rect area, Rect subject, std::span<const Obstacle> obstacles, float pull) {
    constexpr float gap = 12;
    std::vector lefts{subject.right() + gap, subject.x - gap - size.width, subject.centre().x - size.width / 2,
                      subject.x, subject.right() - size.width};
    std::vector tops{subject.centre().y - size.height / 2, subject.bottom() + gap, subject.y - gap - size.height,
                     subject.y, subject.bottom() - size.height};
    for (const float part : {0.F, 0.2F, 0.4F, 0.6F, 0.8F, 1.F}) {
        lefts.push_back(area.x + part * (area.width - size.width));
        tops.push_back(area.y + part * (area.height - size.height));
    }
    Rect best;
    float least = std::numeric_limits<float>::max();
    std::vector<Obstacle> in_row;
    const auto consider_row = [&](float top, bool must_be_clear) {
        const Rect row = Rect{area.x, std::round(top), std::max(area.width, size.width), size.height}.kept_in(area);
        in_row.clear();
        std::ranges::copy_if(obstacles, std::back_inserter(in_row),
                             [&](const Obstacle& obstacle) { return obstacle.rect.overlaps(row); });
        for (float left : lefts) {
            const Rect place = Rect{std::round(left), row.y, size.width, size.height}.kept_in(area);
            float cost = 6 * shared_area(place, subject) + pull * (place.centre() - subject.centre()).length();
            if (cost >= least || (must_be_clear && covers_vital(place, in_row))) continue;
            for (auto at = in_row.begin(); at != in_row.end() && cost < least; ++at)
                if (at->rect.overlaps(place)) cost += at->weight * shared_area(place, at->rect);
            if (cost >= least) continue;
            least = cost;
            best = place;
        }
    };
    for (float top : tops) consider_row(top, false);
    if (!covers_vital(best, obstacles)) return best;

    // Any clear place can be pushed up and to the left until it meets an obstacle or the area's edge.
    lefts = {area.x};
    tops = {area.y};
    for (const Obstacle& obstacle : obstacles) {
        if (obstacle.weight < vital || !obstacle.rect.overlaps(area)) continue;
        lefts.push_back(std::ceil(obstacle.rect.right()));
        tops.push_back(std::ceil(obstacle.rect.bottom()));
    }
    sort_uniquely(lefts);
    sort_uniquely(tops);
    least = std::numeric_limits<float>::max();
    for (float top : tops) consider_row(top, true);
    return best;
}

}  // namespace bastide::ui
