#include "ui/progress/people.hpp"

#include "ui/app/progress_shelf.hpp"
#include "ui/people/names_book.hpp"

namespace bastide::ui {

std::vector<std::shared_ptr<const Progress>> progress_of(const App& app, std::string_view name) {
    const std::string key = person_key(name);
    std::vector<ProgressShelf::Shared> parts = app.progress().all();
    std::erase_if(parts, [&](const auto& part) { return person_key(present_name(app, part->name)) != key; });
    return parts;
}

}  // namespace bastide::ui
