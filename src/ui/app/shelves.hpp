// The stored texts of a classroom. Each is written at every change, and its owner gives it its meaning.
#pragma once

#include <span>

#include "ui/app/app.hpp"

namespace bastide::ui {

class Shelves {
public:
    /// Newest first.
    std::span<const Paper> on(Shelf shelf) const { return papers_[index(shelf)]; }
    const Paper* find(Shelf shelf, std::string_view name) const;
    void take(ShelfRead read) { papers_[index(read.shelf)] = std::move(read.papers); }

    friend void store_paper(App& app, Shelf shelf, std::string name, std::string text);
    friend void erase_paper(App& app, Shelf shelf, std::string name);

private:
    std::array<std::vector<Paper>, all_shelves.size()> papers_;
};

/// `name` is one that the shelf has, or else of small letters, digits and hyphens. If something else has changed that
/// paper since it was read, its version is kept too, under another name. A failure warns, and is tried again.
void store_paper(App& app, Shelf shelf, std::string name, std::string text);
void erase_paper(App& app, Shelf shelf, std::string name);
std::string new_paper_name(App& app);

}  // namespace bastide::ui
