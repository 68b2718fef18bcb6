#include "ui/table/adviser.hpp"

#include "ui/advice/computer_seat.hpp"
#include "ui/advice/hint_card.hpp"

namespace bastide::ui {
namespace {

class TableAdviser : public Adviser {
public:
    void toggle_hint(App& app, TableParts table) override {
        if (hints_.is_open())
            hints_.close(app);
        else
            hints_.open(app, table.session.game());
    }

    void refresh(App& app, TableParts table) override {
        if (std::exchange(language_, app.language()) != app.language()) hints_.word_reasons(table.session.game());
        follow(app, table);
        computer_.refresh(app, table);
        follow(app, table);
    }
    bool on_key(App& app, TableParts table, const KeyPressed& key) override { return hints_.on_key(app, table, key); }
    bool on_gesture(App& app, TableParts table, const Gesture& gesture) override {
        return hints_.on_gesture(app, table, gesture);
    }
    void on_result(App& app, TableParts table, const Input& result) override {
        computer_.on_result(result);
        hints_.on_result(app, table, result);
    }
    void on_close(App& app) override {
        computer_.stop(app);
        hints_.close(app);
    }

    void add_news(const App& /*app*/, const Draft& draft, News& news) const override { hints_.add_news(draft, news); }

    float column_width(const Page& page) const override { return hints_.width(page); }
    void mark(Page& page, TableParts table, const Grid& grid) override {
        if (is_current(table)) hints_.mark(page, table, grid);
    }
    void lay_out(const App& /*app*/, Page& page, TableParts table, Rect column) override {
        if (is_current(table)) hints_.lay_out(page, table, column);
    }

private:
    // A dialog over the table can change the game while the table gets no refresh.
    bool is_current(TableParts table) const { return seen_revision_ == table.session.revision(); }

    // Whatever was being thought about is out of date once the game changes.
    void follow(App& app, TableParts table) {
        if (is_current(table)) return;
        seen_revision_ = table.session.revision();
        hints_.close(app);
        computer_.begin(app, table.session);
    }

    ComputerSeat computer_;
    HintCard hints_;
    std::optional<std::size_t> seen_revision_;
    Language language_{};
};

}  // namespace

std::unique_ptr<Adviser> make_adviser() { return std::make_unique<TableAdviser>(); }

}  // namespace bastide::ui
