// Screens that are declared but not yet built. Whoever builds one deletes its entry; the last deletes this file.
#include "ui/app.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/screens.hpp"
#include "ui/session.hpp"
#include "ui/table/adviser.hpp"

namespace bastide::ui {
namespace {
struct Pending : Screen {
    void lay_out(const App&, Page& page) override { backdrop(page), dialog(page, "Not built yet", {400, 200}); }
};
}  // namespace

// ---- advice

ScreenPtr review_screen(Game) { return std::make_unique<Pending>(); }

std::unique_ptr<Adviser> make_adviser() {
    struct Silent : Adviser {
        void toggle_hint(App&, TableParts) override {}
    };
    return std::make_unique<Silent>();
}

// ---- learn

ScreenPtr learn_screen() { return std::make_unique<Pending>(); }

ScreenPtr quiz_screen() { return std::make_unique<Pending>(); }

}  // namespace bastide::ui
