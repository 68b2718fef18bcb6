// Lessons, positions and quizzes on paper: the pupils' worksheet, or its answers.
#pragma once

#include "ui/worksheet/paging.hpp"
#include "ui/worksheet/paper_size.hpp"
#include "ui/worksheet/sheet_item.hpp"

namespace bastide::ui {

struct SheetOptions {
    std::string title;  ///< If empty, `usual_title`.
    PaperSize paper = PaperSize::a4;
    bool in_colour = false;
    bool folds = false;  ///< What gives an answer away goes below a fold, and not on a new page.
    friend bool operator==(const SheetOptions&, const SheetOptions&) = default;
};
std::string usual_title(std::span<const Assignment> assignments);

enum class SheetSide : std::uint8_t { questions, answers };

/// It is made a little at a time, so that a window can go on drawing. The assignments must outlive it.
class Worksheet {
public:
    Worksheet(std::span<const Assignment> assignments, std::span<const SheetEntry> entries, SheetSide side,
              SheetOptions options, const TextMeasure& measure);

    bool is_finished() const { return !plans_.empty() && pages_.size() == plans_.size(); }
    /// Words or measures one entry, or draws one page.
    void work();
    Worksheet& finish();

    /// Those that are drawn so far. There is at least one in the end.
    const std::vector<Page>& pages() const { return pages_; }
    std::vector<Scene> scenes() const;
    /// Whether any step must be kept out of sight of an earlier question.
    bool has_give_aways() const;
    std::string title() const;

private:
    bool is_answers() const { return side_ == SheetSide::answers; }
    const Rules& rules_of(const SheetEntry& entry) const;
    static bool go_without_saying(const Rules& rules);
    void word_next();
    void measure_next();
    std::optional<std::size_t> last_given_away_by(std::size_t at) const;
    void plan();
    void draw_next();

    Rect inside() const;
    View head(bool is_first) const;
    View foot(std::size_t page) const;
    float room_on(std::size_t page) const;
    View block(PlacedBlock placed, float tile_size) const;
    View body(std::size_t page) const;

    std::span<const Assignment> assignments_;
    std::vector<SheetEntry> entries_;
    SheetSide side_;
    SheetOptions options_;
    const TextMeasure* measure_;
    Page ruler_;
    bool has_common_rules_ = true;

    std::vector<SheetItem> items_;
    std::vector<BlockNeeds> needs_;
    std::vector<PagePlan> plans_;
    std::vector<Page> pages_;
};

}  // namespace bastide::ui
