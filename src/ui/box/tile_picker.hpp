#pragma once

#include "ui/box/families.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

/// Finds the tile that somebody has drawn from a real box. A few designs are all shown at once; of many, the sides are
/// chosen first, by a click or by typing them.
class TilePicker {
public:
    /// It is given tiles that have run out too, so that it can say why not. None takes the pick back.
    using Pick = std::function<void(App&, std::optional<DesignId>)>;

    TilePicker(const State& state, std::optional<DesignId> picked);

    bool on_key(App& app, const KeyPressed& key, const Pick& pick);
    /// On the first tile, or the first sides, that could have been drawn.
    void start_focus(Page& page) const;
    /// `foot` scrolls with the tiles.
    View view(const Page& page, const Pick& pick, View foot);
    /// What has been typed, while that is not yet a whole tile.
    std::string typed_in_words() const;

private:
    bool shows_all_at_once() const;
    const Family* opened() const;
    std::vector<Family::Member> members_shown() const;
    std::optional<Terrain> terrain_for(const KeyPressed& key) const;
    void enter(App& app, std::vector<Terrain> sides, const Pick& pick);
    View heading(const Pick& pick);
    View member_view(const Page& page, Family::Member member, std::size_t key, const Pick& pick) const;
    View family_view(const Family& family, const Pick& pick);

    std::vector<Family> families_;
    std::optional<DesignId> picked_;
    std::vector<Terrain> sides_;  // as far as they have been given; some family always shows them
    float scroll_ = 0;
};

}  // namespace bastide::ui
