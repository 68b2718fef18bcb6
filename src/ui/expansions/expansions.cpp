#include "ui/expansions/expansions.hpp"

#include "rules/one_for_each.hpp"
#include "rules/setup.hpp"
#include "ui/board/pieces.hpp"
#include "ui/expansions/guide.hpp"
#include "ui/words/move_words.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui {
namespace {

template <class Thing, class... Arguments>
std::vector<Thing> from_guides(std::vector<Thing> (*Guide::*share)(const State&, Arguments...), const State& state,
                               Arguments... arguments) {
    std::vector<Thing> all;
    for (Expansion expansion : all_expansions)
        if (const auto part = guide_to(expansion).*share; part != nullptr && state.rules.has(expansion))
            std::ranges::move(part(state, arguments...), std::back_inserter(all));
    return all;
}

}  // namespace

const Guide& guide_to(Expansion expansion) {
    static const auto guides = one_for_each<Expansion>(
        {river_guide(), river_2_guide(), abbot_guide(), inns_cathedrals_guide(), traders_builders_guide(),
         princess_dragon_guide(), titles_guide(), cult_guide(), count_guide()});
    return guides[index(expansion)];
}

std::vector<Tool> tools_for(const State& before, DesignId in_hand) {
    std::vector<Tool> tools;
    for (FigureKind kind : all_figure_kinds)
        if (figures_owned(before.rules, kind) > 0) tools.push_back(static_cast<Tool>(kind));
    std::ranges::copy(from_guides(&Guide::tools, before, in_hand), std::back_inserter(tools));
    // The recall comes and goes, and must not change the others' keys.
    std::ranges::stable_partition(tools, [](Tool tool) { return tool != Tool::recall; });
    return tools;
}

std::string name_of(Tool tool) {
    switch (tool) {
        case Tool::recall: return label_of(Move::recall());
        case Tool::fairy: return say("Move the fairy beside one of your meeples");
        case Tool::princess: return say("The princess sends a knight of her city home");
        case Tool::portal: return say("Go through the portal to any tile");
        case Tool::meeple:
        case Tool::big_meeple:
        case Tool::abbot:
        case Tool::builder:
        case Tool::pig: break;
    }
    return name_of(static_cast<FigureKind>(tool));
}

Sprite tool_sprite(Tool tool, Colour owner, Point centre, float height) {
    switch (tool) {
        case Tool::recall: return figure_sprite(owner, FigureKind::abbot, centre, height);
        case Tool::fairy: return neutral_sprite(art::NeutralPicture::fairy, centre, height);
        case Tool::princess: return {art::BadgePicture::princess, Rect::around(centre, height + 6)};
        case Tool::portal: return {art::BadgePicture::portal, Rect::around(centre, height + 6)};
        case Tool::meeple:
        case Tool::big_meeple:
        case Tool::abbot:
        case Tool::builder:
        case Tool::pig: break;
    }
    return figure_sprite(owner, static_cast<FigureKind>(tool), centre,
                         tool == Tool::big_meeple ? height * 0.92F : height);
}

std::vector<Token> tokens_of(const State& state, Seat seat) { return from_guides(&Guide::tokens, state, seat); }
std::vector<Token> table_tokens(const State& state) { return from_guides(&Guide::table_tokens, state); }

}  // namespace bastide::ui
