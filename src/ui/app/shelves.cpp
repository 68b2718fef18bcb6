#include "ui/app/shelves.hpp"

#include <fmt/core.h>

namespace bastide::ui {

const Paper* Shelves::find(Shelf shelf, std::string_view name) const {
    const auto found = std::ranges::find(on(shelf), name, &Paper::name);
    return found == on(shelf).end() ? nullptr : &*found;
}

void store_paper(App& app, Shelf shelf, std::string name, std::string text) {
    std::vector<Paper>& papers = app.shelves().papers_[index(shelf)];
    std::erase_if(papers, [&](const Paper& paper) { return paper.name == name; });
    papers.insert(papers.begin(), {name, text, app.today()});
    app.ask(StorePaper{shelf, std::move(name), std::move(text)});
}

void erase_paper(App& app, Shelf shelf, std::string name) {
    std::erase_if(app.shelves().papers_[index(shelf)], [&](const Paper& paper) { return paper.name == name; });
    app.ask(ErasePaper{shelf, std::move(name)});
}

std::string new_paper_name(App& app) { return fmt::format("{:08x}{:08x}", app.random_seed(), app.random_seed()); }

}  // namespace bastide::ui
