#include "ui/board/key.hpp"

#include "ui/board/pieces.hpp"
#include "ui/board/vignette.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

constexpr Font key_font{Face::sans, 12};
constexpr float key_row_height = 38;
constexpr Size key_gap{16, 5};

/// What shows on the tables.
struct KeyContents {
    std::vector<Player> players;
    Set<FigureKind> figures;
    bool has_farmer = false;  ///< By the rules, since a pupil may have to draw one.
    Set<art::NeutralPicture> neutrals;
    Set<SegmentKind> features;
    bool has_crossroads = false;
    Set<Mark> marks;
    Set<Symbol> symbols;
    bool has_city = false;  ///< Of Carcassonne.

    void add(const Tableau& table) {
        const State& state = table.state();
        for (const Player& player : table.players()) {
            const auto is_same = [&](const Player& other) {
                return other.colour == player.colour && other.name == player.name;
            };
            if (std::ranges::none_of(players, is_same)) players.push_back(player);
        }
        has_farmer = has_farmer || state.rules.farmers;
        for (const Figure& figure : table.figures()) figures.add(figure.kind);
        for (const Waiting& follower : table.waiting()) figures.add(follower.kind);
        if (state.dragon) neutrals.add(art::NeutralPicture::dragon);
        if (state.fairy) neutrals.add(art::NeutralPicture::fairy);
        for (const Tile tile : state.board.tiles()) add(tile);
        if (has_city && state.rules.has(Expansion::count)) neutrals.add(art::NeutralPicture::count);
    }

    void add(Tile tile) {
        symbols.add(design_of(tile.design).symbol);
        has_city = has_city || design_of(tile.design).is_carcassonne;
        const Layout& layout = layout_of(tile);
        const auto ends_here = [](const Segment& road) { return road.kind == SegmentKind::road && road.edges == 1; };
        has_crossroads =
            has_crossroads || (std::ranges::count_if(layout.segments, ends_here) > 2 &&
                               std::ranges::count(layout.segments, SegmentKind::monastery, &Segment::kind) == 0);
        for (const Segment& segment : layout.segments) {
            if (!segment.marks.has(Mark::shrine)) features.add(segment.kind);
            marks.add(segment.marks);
        }
    }
};

struct KeyEntry {
    Sprite sprite;  ///< About 0,0.
    std::string name;

    float picture_width() const {
        const bool is_figure = std::holds_alternative<art::FigurePicture>(sprite.picture);
        return sprite.rect.width + (is_figure ? 4 : 7);
    }
    float width(const Page& page) const { return picture_width() + std::ceil(page.width_of(name, key_font)) + 1; }
};

std::vector<KeyEntry> key_entries(const KeyContents& shown) {
    using art::BadgePicture;
    std::vector<KeyEntry> entries;
    const auto add = [&](bool is_shown, const Sprite& sprite, std::string name) {
        if (is_shown) entries.push_back({sprite, std::move(name)});
    };
    const auto tile = [](std::string_view id) {
        return Sprite{tile_picture(id), Rect::around({}, key_row_height - 2)};
    };
    const auto badge = [](const art::Picture& picture) { return Sprite{picture, Rect::around({}, 24)}; };
    const auto neutral = [&](art::NeutralPicture which, std::string name) {
        add(shown.neutrals.has(which), neutral_sprite(which, {}, 22), std::move(name));
    };
    constexpr float height = 22;

    for (const Player& player : shown.players)
        add(true, figure_sprite(player.colour, FigureKind::meeple, {}, height), name_of(player));
    const Colour model = shown.players.empty() ? Colour::red : shown.players.front().colour;
    add(shown.has_farmer, figure_sprite(model, FigureKind::meeple, {}, height), name_of(FigureKind::meeple));
    add(shown.has_farmer, figure_sprite(model, FigureKind::meeple, {}, height, art::Pose::lying),
        say("Farmer: a meeple lying in a field"));
    for (FigureKind kind : std::span(all_figure_kinds).subspan(1))
        add(shown.figures.has(kind), figure_sprite(model, kind, {}, height), name_of(kind));
    neutral(art::NeutralPicture::dragon, say("Dragon"));
    neutral(art::NeutralPicture::fairy, say("Fairy"));
    neutral(art::NeutralPicture::count, say("The Count"));

    add(shown.features.has(SegmentKind::city), tile("N"), name_of(Noun::city));
    add(shown.features.has(SegmentKind::road), tile("U"), name_of(Noun::road));
    add(shown.has_crossroads, tile("W"), say("Roads end here"));
    add(shown.features.has(SegmentKind::river), tile("RA6"), name_of(Noun::river));
    add(shown.features.has(SegmentKind::monastery), tile("B"), name_of(Noun::monastery));
    add(shown.features.has(SegmentKind::garden), tile("Vg"), name_of(Noun::garden));
    add(shown.marks.has(Mark::shrine), tile("CU1"), name_of(Noun::shrine));
    add(shown.marks.has(Mark::cathedral), tile("IC1"), say("Cathedral"));
    add(shown.marks.has(Mark::pigsty), tile("RB10"), say("Pigsty"));
    add(shown.symbols.has(Symbol::volcano), tile("PD1"), say("Volcano"));

    add(shown.marks.has(Mark::coat_of_arms), badge(BadgePicture::coat_of_arms), say("Coat of arms"));
    add(shown.marks.has(Mark::inn), badge(BadgePicture::inn), say("Inn"));
    constexpr std::array goods{BadgePicture::wine, BadgePicture::grain, BadgePicture::cloth};
    for (Good good : all_goods) add(shown.marks.has(mark_of(good)), badge(goods[index(good)]), name_of(good));
    add(shown.marks.has(Mark::princess), badge(BadgePicture::princess), say("Princess"));
    add(shown.symbols.has(Symbol::dragon), badge(BadgePicture::dragon), say("Dragon tile"));
    add(shown.symbols.has(Symbol::portal), badge(BadgePicture::portal), say("Magic portal"));
    for (Quarter quarter : all_quarters) add(shown.has_city, badge(art::QuarterPicture{quarter}), name_of(quarter));
    return entries;
}

/// From 0,0, like words on a line.
std::vector<Rect> key_places(const Page& page, std::span<const KeyEntry> entries, float width) {
    std::vector<Rect> places;
    Point next;
    for (const KeyEntry& entry : entries) {
        const float needed = std::min(width, entry.width(page));
        if (next.x > 0 && next.x + needed > width) next = {0, next.y + key_row_height + key_gap.height};
        places.push_back({next.x, next.y, needed, key_row_height});
        next.x += needed + key_gap.width;
    }
    return places;
}

}  // namespace

View key_view(std::span<const Tableau* const> tables) {
    KeyContents shown;
    for (const Tableau* table : tables) shown.add(*table);
    const std::vector<KeyEntry> entries = key_entries(shown);
    if (entries.empty()) return {};
    const auto draw = [entries](Page& page, Rect rect) {
        const std::vector<Rect> places = key_places(page, entries, rect.width);
        for (std::size_t at = 0; at < entries.size(); ++at) {
            Rect place = places[at].moved(rect.corner());
            Sprite sprite = entries[at].sprite;
            sprite.rect = sprite.rect.moved({place.x + sprite.rect.width / 2, place.centre().y});
            page.add(sprite);
            place.cut_left(entries[at].picture_width());
            page.label(place, entries[at].name, key_font);
        }
    };
    return {draw,
            [entries](const Page& page, float width) { return key_places(page, entries, width).back().bottom(); }};
}

}  // namespace bastide::ui
