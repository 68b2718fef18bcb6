// Screens that are declared but not yet built. Whoever builds one deletes its entry; the last deletes this file.
#include "ui/app.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/screens.hpp"
#include "ui/session.hpp"

namespace bastide::ui {
namespace {
struct Pending : Screen {
    void lay_out(const App&, Page& page) override { backdrop(page), dialog(page, "Not built yet", {400, 200}); }
};
}  // namespace

// ---- learn

ScreenPtr learn_screen() { return std::make_unique<Pending>(); }

ScreenPtr quiz_screen() { return std::make_unique<Pending>(); }

}  // namespace bastide::ui
