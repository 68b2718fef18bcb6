#include "ui/app.hpp"
#include "ui/screens.hpp"

namespace bastide::ui {

void copy_link(App& app) {
    if (const std::optional<Document> open = app.document()) app.ask(CopyLink{open->text});
}

}  // namespace bastide::ui
