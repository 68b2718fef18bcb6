// What is printed for one entry, before it is laid out.
#pragma once

#include "ui/table/aids/bag_list.hpp"
#include "ui/worksheet/diagram.hpp"
#include "ui/worksheet/entries.hpp"

namespace bastide::ui {

struct SheetItem {
    struct Passage {
        enum class Kind : std::uint8_t { text, strong, sum, note, slip };
        Kind kind = Kind::text;
        std::string text;
        std::string mistake;  ///< The wrong answer that a slip leads to, if it can be named.
    };
    struct Listing {
        std::string heading;
        TileCopies copies;
        friend bool operator==(const Listing&, const Listing&) = default;
    };

    std::string heading;  ///< Of the assignment that it opens, where there are several.
    std::string number;
    std::vector<Passage> passages;
    std::optional<Diagram> diagram;
    std::optional<DesignId> in_hand;
    std::optional<Listing> listing;

    // Where the pupil writes.
    std::vector<std::string> choices;
    std::vector<Player> scorers;
    std::string lines_prompt;
    int ruled_lines = 0;
    bool has_squared_paper = false;

    void add(Passage::Kind kind, std::string text) {
        if (!text.empty()) passages.push_back({kind, std::move(text)});
    }
};

// The assignment must outlive the item.
SheetItem sheet_item_for(const Assignment& assignment, const SheetEntry& entry);
SheetItem answer_item_for(const Assignment& assignment, const SheetEntry& entry);

/// Whether any task's solution does more than lay a tile. If none does, the class may not know that it could.
bool asks_for_figures(const Lesson& lesson);
/// The tiles that a step lists, before or after it is done.
std::optional<SheetItem::Listing> listing_for(const Lesson& lesson, const LessonStep& step, bool is_done);
/// Each sum on a line, with what it is for, and any rule that people do not expect.
void add_sums(SheetItem& item, const Explanation& explanation);
/// A step's `show`, if it can be explained.
std::optional<Spot> spot_shown(const LessonStep& step, const State& state);

}  // namespace bastide::ui
