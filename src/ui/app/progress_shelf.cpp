#include "ui/app/progress_shelf.hpp"

namespace bastide::ui {

void ProgressShelf::add(App& app, const Progress& gain) {
    auto kept = std::ranges::find(all_, gain.name, &Progress::name);
    if (kept == all_.end()) kept = all_.insert(kept, std::make_shared<const Progress>(Progress{gain.name}));
    auto grown = std::make_shared<Progress>(**kept);
    merge(*grown, gain);
    *kept = std::move(grown);
    app.ask(StoreProgress{std::make_shared<const Progress>(gain)});
}

void ProgressShelf::erase(App& app, const std::string& name) {
    app.ask(EraseProgress{name});
    std::erase_if(all_, [name](const Shared& kept) { return kept->name == name; });
}

ProgressShelf::Shared ProgressShelf::joined(const std::vector<Shared>& parts) const {
    if (parts.size() == 1) return parts.front();
    if (last_joined_ && parts == last_parts_) return last_joined_;
    auto whole = std::make_shared<Progress>();
    for (const Shared& part : parts) merge(*whole, *part);
    last_parts_ = parts;
    return last_joined_ = whole;
}

}  // namespace bastide::ui
