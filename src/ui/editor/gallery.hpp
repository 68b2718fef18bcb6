#pragma once

#include "ui/board/tableau.hpp"
#include "ui/kit/layout.hpp"

namespace bastide::ui::editor {

/// Tables to pick from, a page at a time. Only those of one page are ever made.
class Gallery {
public:
    static constexpr std::size_t page_size = 6;

    struct Exhibit {
        std::string caption;
        std::optional<Tableau> tableau;  ///< None for an empty table.
        Action choose;
        std::optional<DesignId> in_hand;
    };

    /// From 0, among all that there are.
    std::size_t first() const { return first_; }
    /// Whether it has been emptied since this was last asked, and must be filled from `first`.
    bool take_turn() { return std::exchange(is_turned_, false); }
    void turn_to(std::size_t first);
    /// With none, there are always more.
    void set_total(std::optional<std::size_t> total) { total_ = total; }
    std::size_t size() const { return exhibits_.size(); }
    void add(Exhibit exhibit) { exhibits_.push_back(std::move(exhibit)); }

    bool on_key(const KeyPressed& key);
    /// Its cards' ids are "pick", a space and their number from 0. It grows.
    View cards() const;
    View pager();

private:
    bool has_more() const { return !total_ || first_ + page_size < *total_; }

    std::vector<Exhibit> exhibits_;
    std::size_t first_ = 0;
    std::optional<std::size_t> total_ = 0;
    bool is_turned_ = true;
};

}  // namespace bastide::ui::editor
