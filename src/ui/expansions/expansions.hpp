// What the expansions in play add to a table: figure moves to choose from, and things to show on the panel.
#pragma once

#include "rules/state.hpp"
#include "ui/scene.hpp"

namespace bastide::ui {

/// The kinds of figure move. The first five follow `FigureKind`.
enum class Tool : std::uint8_t { meeple, big_meeple, abbot, builder, pig, recall, fairy, princess, portal };
static_assert(index(Tool::recall) == all_figure_kinds.size());

/// Those to show with a tile in hand, whether or not they can be used where it goes.
std::vector<Tool> tools_for(const State& before, DesignId in_hand);
std::string name_of(Tool tool);
Sprite tool_sprite(Tool tool, Colour owner, Point centre, float height);

struct Token {
    art::Picture picture;
    int count = 0;
    std::string name;
    bool is_worn = false;  ///< There is only one, and it goes beside its holder's meeple.
};

/// What a player holds besides figures. One with a count of 0 keeps its place.
std::vector<Token> tokens_of(const State& state, Seat seat);
/// For the panel as a whole.
std::vector<Token> table_tokens(const State& state);

}  // namespace bastide::ui
