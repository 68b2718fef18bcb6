#pragma once

#include "ui/board/tableau.hpp"
#include "ui/editor/desk.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui::editor {

/// The lesson's steps, small, one under another. Tab stops only at the open one, whose keys then work the rest.
class Strip {
public:
    explicit Strip(Desk& desk) : desk_(desk) {}

    static std::string id_of(std::size_t step) { return "step " + std::to_string(step); }

    /// Call when the desk has changed.
    void follow_desk();
    void reveal_open_step(float list_height);
    void lay_out(Page& page, Rect list);
    void end_drag() { drag_.reset(); }
    /// Up, down, copy and delete.
    View tools();

private:
    struct Thumbnail {
        Record record;
        std::shared_ptr<const Tableau> tableau;
    };
    struct Drag {
        std::size_t step = 0;
        std::size_t gap = 0;  ///< The step that it would go before.
    };

    void lay_out_card(Page& page, Rect rect, std::size_t number, Rect list);
    void carry(App& app, std::size_t number, Point to, Rect list, bool is_dropped);
    bool on_key(App& app, const KeyPressed& key);
    void move_to(App& app, std::size_t from, std::size_t to);
    void copy(App& app);
    void erase(App& app);

    Desk& desk_;
    std::vector<Thumbnail> thumbnails_;
    std::optional<Drag> drag_;
    float scroll_ = 0;
};

}  // namespace bastide::ui::editor
