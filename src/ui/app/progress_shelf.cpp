#include "ui/app/progress_shelf.hpp"

#include "record/text.hpp"

namespace bastide::ui {
namespace {

// A name from a game may hold characters that a file of progress refuses.
std::string storable_name(const std::string& name) {
    return std::string(trimmed(cut_to(plain_text(name), max_name_length)));
}

}  // namespace

void ProgressShelf::add(App& app, const Progress& gain) {
    Progress named = gain;
    named.name = storable_name(gain.name);
    auto kept = std::ranges::find(all_, named.name, &Progress::name);
    if (kept == all_.end()) kept = all_.insert(kept, std::make_shared<const Progress>(Progress{named.name}));
    auto grown = std::make_shared<Progress>(**kept);
    merge(*grown, gain);
    *kept = std::move(grown);
    app.ask(StoreProgress{std::make_shared<const Progress>(std::move(named))});
}

void ProgressShelf::erase(App& app, const std::string& name) {
    const std::string stored = storable_name(name);
    app.ask(EraseProgress{stored});
    std::erase_if(all_, [&](const Shared& kept) { return kept->name == stored; });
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
