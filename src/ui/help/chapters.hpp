// The rules of one game, as it is set up, in words and pictures.
#pragma once

#include <string>
#include <vector>

#include "art/picture.hpp"
#include "bastide/rules.hpp"

namespace bastide::ui {

struct Passage {
    std::string heading;
    std::string text;
    std::vector<art::Picture> pictures;  ///< Side by side, if there is no scene.
    std::string_view scene;              ///< As `vignette` reads it.
    bool shows_sum = false;              ///< The feature of the scene's figures is numbered and summed by the engine.
};

struct TableRow {
    std::array<std::string, 3> cells;
};

struct Chapter {
    std::string id;
    std::string title;
    std::vector<TableRow> table;  ///< Comes first; its first row holds the headings.
    std::vector<Passage> passages;
};

std::vector<Chapter> help_chapters(const Rules& rules);

Chapter scoring_chapter(const Rules& rules);
Chapter turn_chapter(const Rules& rules);
Chapter features_chapter(const Rules& rules);
Chapter farmers_chapter(const Rules& rules);
Chapter expansion_chapter(Expansion expansion, const Rules& rules);
Chapter controls_chapter();

}  // namespace bastide::ui
