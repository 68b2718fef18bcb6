// Drawing on whatever is presented: a pen, arrows and a spotlight.
#pragma once

#include <map>

#include "ui/app/app.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui {

class Pen {
public:
    enum class Tool : std::uint8_t { pen, arrow, spotlight };

    std::optional<Tool> tool() const { return tool_; }
    /// Takes it up, or puts it down if it is in hand.
    void toggle(Tool tool);
    bool has_marks() const { return !marks_.empty(); }
    void wipe();

    /// After every input. `screen` is null unless it is being presented.
    void follow(const Screen* screen, std::size_t slide);
    /// Each says whether it took the input.
    bool on_pointer(const Page& page, const Input& input);
    bool on_key(const Page& page, const KeyPressed& key);
    void draw(Page& page) const;

private:
    struct Mark {
        Tool tool = Tool::pen;
        /// If so, its points are in tiles, and it moves with the board. If not, they are parts of the window.
        bool is_on_board = false;
        std::vector<Point> points;
    };

    void begin(const Page& page, Point at);
    void extend(const Page& page, Point to);
    void finish(const Page& page);

    std::optional<Tool> tool_;
    std::vector<Mark> marks_;
    std::map<std::size_t, std::vector<Mark>> kept_;  ///< Of the screen's other slides.
    bool is_down_ = false;
    std::optional<Point> spot_;  ///< The spotlight's middle, or the keyboard's nib, as parts of the window.
    bool by_keys_ = false;
    const Screen* screen_ = nullptr;  ///< Only ever compared.
    std::size_t slide_ = 0;
};

/// The buttons of the three tools, and one that wipes. A presented screen finds them a place.
View pen_tools(const App& app);
/// Those, above a Page Up and a Page Down for a screen that has no buttons of its own for them.
View pen_tools_and_clicker(const App& app, Screen& screen);

}  // namespace bastide::ui
