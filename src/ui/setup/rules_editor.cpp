#include "ui/setup/rules_editor.hpp"

#include "rules/setup.hpp"
#include "rules/spelling.hpp"
#include "ui/app/app.hpp"
#include "ui/board/pieces.hpp"
#include "ui/expansions/guide.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"

namespace bastide::ui {
namespace {

struct RuleCard {
    std::string id;
    Option face;
    Action press;  ///< With none, it is disabled.
    bool is_on = false;
    bool is_switch = true;  ///< Otherwise it opens a list to choose from.
};

Option face_of(Expansion expansion) {
    return {guide_to(expansion).picture, name_of(expansion), say(guide_to(expansion).blurb)};
}

void switch_expansion(Rules& rules, Expansion expansion, bool on) {
    on ? rules.expansions.add(expansion) : rules.expansions.remove(expansion);
}

RuleCard expansion_card(Rules& rules, std::size_t players, Expansion expansion) {
    const auto press = [&rules, players, expansion](App& app) {
        Rules changed = rules;
        switch_expansion(changed, expansion, !rules.has(expansion));
        if (players > changed.most_players()) return app.notify(say("Six players need Inns & Cathedrals."));
        rules = changed;
    };
    return {std::string(spelling::expansions[index(expansion)]), face_of(expansion), press, rules.has(expansion)};
}

RuleCard list_card(std::string id, const std::string& heading, const std::vector<Option>& options, std::size_t chosen,
                   const Choose& choose, bool is_on = false) {
    const auto press = [=](App& app) { app.push(picker_screen(heading, options, chosen, choose)); };
    return {std::move(id), options[chosen], press, is_on, false};
}

RuleCard river_card(Rules& rules) {
    const Option none{tile_picture("D"), say("No river"),
                      rules.has(Expansion::count) ? say("The game begins from the City alone.")
                                                  : say("The game begins from a single start tile.")};
    const Option both{tile_picture("RB11"), say("Both rivers"), say("One long river of 22 tiles, with a fork.")};
    const auto choose = [&rules](App&, std::size_t number) {
        switch_expansion(rules, Expansion::river, number % 2 == 1);
        switch_expansion(rules, Expansion::river_2, number >= 2);
    };
    return list_card("river", say("Which river?"), {none, face_of(Expansion::river), face_of(Expansion::river_2), both},
                     (rules.has(Expansion::river) ? 1 : 0) + (rules.has(Expansion::river_2) ? 2 : 0), choose,
                     rules.has_river());
}

RuleCard edition_card(Rules& rules) {
    const std::vector<Option> options{
        {tile_picture("H"), say("Edition 1"), say("A two-tile city scores 2. A city pays its farmers 4.")},
        {tile_picture("I"), say("Edition 2"), say("A two-tile city scores 2. A city pays each player 3.")},
        {tile_picture("E"), say("Edition 3"), say("A two-tile city scores 4. A city pays each field 3.")}};
    return list_card("edition", say("Which edition?"), options, index(rules.edition) - 1,
                     [&rules](App&, std::size_t number) { rules.edition = static_cast<Edition>(number + 1); });
}

RuleCard unplaceable_card(Rules& rules) {
    const std::vector<Option> options{{art::IconPicture{art::Icon::bin, palette::quiet}, say("Discard what won’t fit"),
                                       say("A tile that fits nowhere is discarded for good.")},
                                      {art::IconPicture{art::Icon::bag, palette::quiet}, say("Back in the bag"),
                                       say("A tile that fits nowhere may be drawn again later.")}};
    return list_card("unplaceable", say("What if a tile fits nowhere?"), options, index(rules.unplaceable),
                     [&rules](App&, std::size_t number) { rules.unplaceable = static_cast<Unplaceable>(number); });
}

std::vector<RuleCard> rule_cards(Rules& rules, std::size_t players, RulesOffer offer) {
    const Action farm = [&rules](App&) { rules.farmers = !rules.farmers; };
    std::vector<RuleCard> cards{{"farmers",
                                 {art::FigurePicture{Colour::green, FigureKind::meeple, art::Pose::lying},
                                  say("Farmers"), say("Meeples may lie in fields, and score for cities at the end.")},
                                 offer.needs_farmers ? Action() : farm,
                                 rules.farmers || offer.needs_farmers}};
    for (Expansion expansion : all_expansions) {
        if (expansion == Expansion::river_2) continue;
        cards.push_back(expansion == Expansion::river ? river_card(rules) : expansion_card(rules, players, expansion));
    }
    if (rules.solo) cards.clear();
    cards.push_back(edition_card(rules));
    if (!offer.only_scoring) cards.push_back(unplaceable_card(rules));
    return cards;
}

View card_mark(const RuleCard& card) {
    return drawn({20, 24}, [is_on = card.is_on, is_switch = card.is_switch](Page& page, Rect rect) {
        if (!is_switch) return icon(page, art::Icon::down, rect.centre(), 18, palette::quiet);
        page.add(Box{.rect = Rect::around(rect.centre(), 20),
                     .radius = 4,
                     .fill = is_on ? palette::go : palette::white,
                     .border = palette::quiet});
        if (is_on) icon(page, art::Icon::tick, rect.centre(), 16, palette::white);
    });
}

// The picture and the note, which are larger if the card has room to spare.
View card_body(const Option& face) {
    constexpr Font small{Face::serif, 15};
    const auto side_in = [](float height) { return std::clamp(std::floor(height - 6), 36.F, 64.F); };
    const auto draw = [=](Page& page, Rect rect) {
        const float width = rect.width - side_in(rect.height) - 10;
        const bool is_roomy =
            width > 180 && std::max(60.F, page.height_of(face.note, type::small, width)) <= rect.height;
        const float side = page.height_of(face.note, small, width) <= rect.height ? side_in(rect.height) : side_in(0);
        draw_picture(page, Rect::around(rect.cut_left(side, 10).centre(), side), face.picture);
        paragraph(face.note, is_roomy ? type::small : small, palette::quiet).centred().draw(page, rect);
    };
    return View{draw,
                [=](const Page& page, float width) {
                    return std::max(side_in(0), page.height_of(face.note, small, width - side_in(0) - 10));
                }}
        .grows();
}

View rule_card_view(const RuleCard& card, bool brief) {
    View head = row({picture_view(card.face.picture, 30).wide(34).when(brief),
                     label(card.face.label, brief ? type::note : type::body).wide(0).grows(), card_mark(card)},
                    4);
    const auto tint = [is_on = card.is_on](Page& page, Rect rect) {
        if (is_on)
            page.add(Box{
                .rect = rect, .radius = 7, .fill = palette::go.faded(0.1F), .border = palette::go, .border_width = 2});
    };
    return button({.id = card.id,
                   .press = card.press,
                   .tip = brief ? card.face.note : "",
                   .item = {.role = card.is_switch ? Role::toggle : Role::button, .on = card.is_switch && card.is_on}},
                  column({std::move(head), card_body(card.face).when(!brief)}, 0).padded(brief ? 7 : 10, 5).over(tint),
                  {.enabled = card.press != nullptr});
}

}  // namespace

View rules_editor(Rules& rules, std::size_t players, RulesOffer offer) {
    const std::vector<RuleCard> cards = rule_cards(rules, players, offer);
    const std::size_t across = offer.brief ? 3 : 2;
    Views rows;
    for (std::size_t first = 0; first < cards.size(); first += across) {
        Views cells;
        for (std::size_t at = first; at < first + across; ++at)
            cells.push_back(at < cards.size() ? rule_card_view(cards[at], offer.brief) : blank(0));
        rows.push_back(columns(std::move(cells)).grows(offer.brief ? 0 : 1));
    }
    return column(std::move(rows));
}

View rule_presets(Rules& rules, std::size_t players) {
    Views buttons;
    // The edition and the unplaceable tile are a table's habits, which no preset changes.
    const auto add = [&](const std::string& name, const std::string& tip, bool farmers, Set<Expansion> expansions) {
        Rules wanted{rules.edition, farmers, rules.unplaceable, expansions};
        wanted = seating(wanted, players);
        buttons.push_back(
            button("preset " + std::to_string(buttons.size()), name, [&rules, wanted](App&) { rules = wanted; },
                   {.tone = wanted == rules ? Tone::selected : Tone::plain, .tip = tip, .on = wanted == rules}));
    };
    add(say("First game"), say("Roads, cities and monasteries only"), false, {});
    add(say("Classic"), say("With farmers"), true, {});
    add(say("River & Abbot"), say("Farmers, the River and the Abbot"), true, {Expansion::river, Expansion::abbot});
    return columns(std::move(buttons), 6);
}

}  // namespace bastide::ui
