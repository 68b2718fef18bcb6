#pragma once

#include "ui/box/carry_over.hpp"
#include "ui/box/tile_picker.hpp"
#include "ui/table/guest.hpp"

namespace bastide::ui {

/// The go-between of a table and the cardboard game beside it: it asks which tile was drawn, and says what to carry
/// over afterwards.
class Scorekeeper : public Guest {
public:
    void limit(const App& app, Allowed& allowed) const override;
    bool on(App& app, TableParts table, const TableEvent& event) override;
    void describe(Aside& aside) const override { aside.has_column |= goes_on_; }
    void add_news(const App& app, const Draft& draft, News& news) const override;
    void mark(Page& page, TableParts table, const Grid& grid) override;
    void lay_out(Page& page, TableParts table, Rect& column) override;

private:
    /// A tile that can't have been drawn.
    struct Refused {
        DesignId design{};
        std::string why;
    };

    void follow(TableParts table);
    TilePicker::Pick picking(TableParts table);
    void pick(App& app, TableParts table, std::optional<DesignId> design);
    View remarks(TableParts table) const;

    bool goes_on_ = true;
    bool awaits_tile_ = true;
    std::optional<TilePicker> picker_;
    CarryOver carry_over_;
    std::optional<Refused> refused_;
    std::vector<Move> drafted_;  // with the tile that is being exchanged for another
    float scroll_ = 0;
};

}  // namespace bastide::ui
