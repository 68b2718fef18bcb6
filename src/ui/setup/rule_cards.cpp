#include "ui/setup/rule_cards.hpp"

#include "ui/app/app.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/vignette.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/setup/river_choice.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

struct Preset {
    const char* name;
    const char* tip;
    bool farmers;
    Set<Expansion> expansions;
};
constexpr std::array<Preset, 3> presets{{
    {sentence("First game"), sentence("Roads, cities and monasteries only"), false, {}},
    {sentence("Classic"), sentence("With farmers"), true, {}},
    {sentence("Whole box"), sentence("Farmers, the River and the Abbot"), true, {Expansion::river, Expansion::abbot}},
}};

// The edition and the unplaceable tile are a table's habits, which no preset changes.
Rules with_preset(Rules rules, const Preset& preset, std::size_t players) {
    rules.farmers = preset.farmers;
    rules.expansions = preset.expansions;
    if (players > rules.most_players()) rules.expansions.add(Expansion::inns_cathedrals);
    return rules;
}

struct RuleCard {
    std::string id;
    Option face;
    Action press;
    bool is_on = false;
    bool is_switch = true;  ///< Otherwise it opens a list to choose from.
};

RuleCard expansion_card(std::string id, Rules& rules, std::size_t players, Expansion expansion,
                        const art::Picture& picture, std::string note) {
    const auto press = [&rules, players, expansion](App& app) {
        Rules changed = rules;
        if (rules.has(expansion))
            changed.expansions.remove(expansion);
        else
            changed.expansions.add(expansion);
        if (players > changed.most_players()) return app.notify(say("Six players need Inns & Cathedrals."));
        rules = changed;
    };
    return {std::move(id), {picture, name_of(expansion), std::move(note)}, press, rules.has(expansion)};
}

RuleCard list_card(std::string id, const std::string& heading, const std::vector<Option>& options, std::size_t chosen,
                   const Choose& choose) {
    const auto press = [=](App& app) { app.push(picker_screen(heading, options, chosen, choose)); };
    return {.id = std::move(id), .face = options[chosen], .press = press, .is_switch = false};
}

RuleCard river_card(Rules& rules) {
    const std::vector<Option> options{
        {tile_picture("D"), say("No river"), say("The game begins from a single start tile.")},
        {tile_picture("RA4"), name_of(Expansion::river), say("Twelve river tiles come first, from spring to lake.")},
        {tile_picture("RB2"), name_of(Expansion::river_2), say("A river that forks, and ends at a volcano.")}};
    RuleCard card = list_card("river", say("Which river?"), options, river_choice_in(rules),
                              [&rules](App&, std::size_t number) { choose_river(rules, number); });
    card.is_on = rules.has_river();
    return card;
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
    const std::vector<Option> options{{art::IconPicture{art::Icon::bin, palette::quiet}, say("Out of the game"),
                                       say("A tile that fits nowhere is set aside for good.")},
                                      {art::IconPicture{art::Icon::bag, palette::quiet}, say("Back in the bag"),
                                       say("A tile that fits nowhere may be drawn again later.")}};
    return list_card("unplaceable", say("A tile that fits nowhere goes…"), options, index(rules.unplaceable),
                     [&rules](App&, std::size_t number) { rules.unplaceable = static_cast<Unplaceable>(number); });
}

std::vector<RuleCard> rule_cards(Rules& rules, std::size_t players) {
    return {
        {"farmers",
         {art::FigurePicture{Colour::green, FigureKind::meeple, art::Pose::lying}, say("Farmers"),
          say("Meeples may lie in fields, and score for cities at the end.")},
         [&rules](App&) { rules.farmers = !rules.farmers; },
         rules.farmers},
        expansion_card("abbot", rules, players, Expansion::abbot, art::FigurePicture{Colour::blue, FigureKind::abbot},
                       say("Gardens, and an abbot who can come home early.")),
        river_card(rules),
        expansion_card("inns", rules, players, Expansion::inns_cathedrals, tile_picture("IC1"),
                       say("All or nothing, a big meeple, and a sixth player.")),
        expansion_card("traders", rules, players, Expansion::traders_builders, tile_picture("TB13"),
                       say("Goods to collect, a builder’s second tile, and a pig.")),
        expansion_card("dragon", rules, players, Expansion::princess_dragon, art::NeutralPicture::dragon,
                       say("A dragon eats figures; a fairy guards them.")),
        edition_card(rules),
        unplaceable_card(rules)};
}

void lay_out_rule_card(Page& page, Rect rect, const RuleCard& card) {
    button_face(page, rect,
                page.control({.id = card.id,
                              .rect = rect,
                              .press = card.press,
                              .item = {.role = card.is_switch ? Role::toggle : Role::button,
                                       .on = card.is_switch && card.is_on}}),
                {});
    if (card.is_on)
        page.add(
            Box{.rect = rect, .radius = 7, .fill = palette::go.faded(0.1F), .border = palette::go, .border_width = 2});
    Rect inside = rect.inset(10, 6);
    Rect head = inside.cut_top(26, 1);
    const Rect mark = Rect::around(head.cut_right(20, 4).centre(), 20);
    page.label(head, card.face.label, type::body);
    if (card.is_switch) {
        page.add(Box{
            .rect = mark, .radius = 4, .fill = card.is_on ? palette::go : palette::white, .border = palette::quiet});
        if (card.is_on) icon(page, art::Icon::tick, mark.centre(), 16, palette::white);
    } else {
        icon(page, art::Icon::down, mark.centre(), 18, palette::quiet);
    }
    const float side = std::min(64.F, std::floor(inside.height - 6));
    draw_picture(page, Rect::around(inside.cut_left(side, 10).centre(), side), card.face.picture);
    const Font font{Face::serif, inside.width > 180 ? 17.F : 15.F};
    page.paragraph(Rect::around(inside.centre(), inside.width, page.height_of(card.face.note, font, inside.width)),
                   card.face.note, font, palette::quiet);
}

}  // namespace

void lay_out_rule_cards(Page& page, Rect rect, Rules& rules, std::size_t players) {
    constexpr float gap = 8;
    Rect head = rect.cut_top(38, 12);
    head.cut_left(page.label(head, say("Rules"), {Face::serif, 26}, palette::title), 16);
    for (int number = 0; const Preset& preset : presets) {
        const Rules wanted = with_preset(rules, preset, players);
        button(page, "preset " + std::to_string(number), head.column(number, presets.size(), 6), say(preset.name),
               [&rules, wanted](App&) { rules = wanted; },
               {.tone = wanted == rules ? Tone::selected : Tone::plain, .tip = say(preset.tip), .on = wanted == rules});
        ++number;
    }
    const std::vector<RuleCard> cards = rule_cards(rules, players);
    const float height = std::floor((rect.height + gap) * 2 / static_cast<float>(cards.size())) - gap;
    for (std::size_t number = 0; number < cards.size(); number += 2) {
        const Rect row = rect.cut_top(height, gap);
        lay_out_rule_card(page, row.column(0, 2, gap), cards[number]);
        lay_out_rule_card(page, row.column(1, 2, gap), cards[number + 1]);
    }
}

}  // namespace bastide::ui
