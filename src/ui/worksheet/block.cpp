#include "ui/worksheet/block.hpp"

#include "record/text.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr float ruled_line_pitch = 28;
constexpr float number_gutter = 40;
constexpr float block_gap = 16;
constexpr float narrowest_words = 240;
constexpr float tallest_diagram = 700;
constexpr float listed_tile = 46;  // 12 mm
constexpr float listed_gap = 8;
constexpr Font block_note{Face::sans, 11.5F};

View at_top(View view) { return column({std::move(view)}); }

View number_badge(const std::string& number) {
    return drawn({number_gutter, 24}, [&number](Page& page, Rect room) {
        const Font font{Face::bold, number.size() > 2 ? 11.F : 14.F};
        const Rect badge{room.x, room.y - 2, std::max(26.F, page.width_of(number, font) + 8), 24};
        page.add(Box{.rect = badge, .radius = 12, .border = sheet_ink, .border_width = 1.5F});
        page.label(badge, number, font, sheet_ink, Align::centre);
    });
}

View passage_view(const SheetItem::Passage& passage, bool is_answer) {
    const auto words = [&](Face face, float size) { return paragraph(passage.text, {face, size}, sheet_ink); };
    switch (passage.kind) {
        case SheetItem::Passage::Kind::text: return words(Face::serif, is_answer ? 15 : 17);
        case SheetItem::Passage::Kind::strong: return words(Face::bold, is_answer ? 15 : 13.5F);
        case SheetItem::Passage::Kind::sum: return words(Face::sans, 12);
        case SheetItem::Passage::Kind::note: return words(block_note.face, block_note.size);
        case SheetItem::Passage::Kind::slip: break;
    }
    constexpr std::size_t longest_set_apart = 22;
    const bool stands_apart = !passage.mistake.empty() && code_points(plain_text(passage.mistake)) <= longest_set_apart;
    // The frame keeps a wrong number from running into a reply that begins with one.
    const auto frame = [](Page& page, Rect rect) {
        page.add(Box{.rect = rect, .radius = 3, .border = sheet_ink, .border_width = 0.7F});
    };
    const View lead = stands_apart
                          ? label(passage.mistake, {Face::bold, 11}, sheet_ink).padded(5, 0).high(17).under(frame)
                          : label("–", {Face::serif, 14}, sheet_ink);
    const std::string text =
        stands_apart || passage.mistake.empty() ? passage.text : labelled(passage.mistake, passage.text);
    return row({at_top(lead), paragraph(text, {Face::serif, 14}, sheet_ink).grows()}, 8).indented(10);
}

View plain_tile_view(DesignId design, float side) {
    return drawn({side, side}, [=](Page& page, Rect rect) {
        const Rect tile{rect.x, rect.y, side, side};
        page.add(Sprite{art::TilePicture{design}, tile});
        page.add(Box{.rect = tile, .border = sheet_ink});
    });
}

float width_in_a_row(const SheetItem::Listing& listing) {
    return static_cast<float>(listing.copies.size()) * (listed_tile + listed_gap) - listed_gap;
}

View listing_view(const SheetItem::Listing& listing, float width) {
    const auto across = static_cast<std::size_t>(std::max(1.F, (width + listed_gap) / (listed_tile + listed_gap)));
    Views rows{label(listing.heading, {Face::italic, 16}, sheet_ink)};
    Views tiles;
    for (const auto& [design, copies] : listing.copies) {
        tiles.push_back(column({plain_tile_view(design, listed_tile),
                                label("× " + std::to_string(copies), {Face::bold, 12}, sheet_ink, Align::centre)},
                               1));
        if (tiles.size() == across) rows.push_back(row(std::exchange(tiles, {}), listed_gap));
    }
    rows.push_back(row(std::move(tiles), listed_gap));
    return column(std::move(rows), 4);
}

View choices_view(const std::vector<std::string>& choices, const Page& ruler, float width) {
    constexpr Font font{Face::serif, 17};
    constexpr float box = 15, between = 20;
    const View tick_box = drawn({box, 20}, [](Page& page, Rect rect) {
        page.add(Box{.rect = Rect::around(rect.centre(), box), .radius = 2, .border = sheet_ink, .border_width = 1.3F});
    });
    Views beside;
    Views below;
    for (const std::string& choice : choices) {
        beside.push_back(row({tick_box, label(choice, font, sheet_ink)}, 6));
        below.push_back(row({at_top(tick_box), paragraph(choice, font, sheet_ink).grows()}, 7));
    }
    const View in_a_row = row(std::move(beside), between);
    return View(in_a_row.width(ruler) <= width ? in_a_row : column(std::move(below), 4)).padded(0, 3);
}

View scorers_view(const std::vector<Player>& players, const Page& ruler, float width) {
    constexpr Font font{Face::serif, 17};
    constexpr float figure = 22, blank_width = 48, between = 14;
    float widest = 0;
    for (const Player& player : players) widest = std::max(widest, std::ceil(ruler.width_of(name_of(player), font)));
    const float each = figure + 4 + widest + blank_width + 10;
    const auto across = static_cast<std::size_t>(std::clamp((width + between) / (each + between), 1.F, 3.F));
    Views lines;
    for (const Player& player : players) {
        lines.push_back(row({meeple_view(player.colour, figure), label(name_of(player), font, sheet_ink).gives_way(),
                             writing_line().wide(blank_width).grows()},
                            5)
                            .high(30));
    }
    return grid(std::move(lines), std::min(across, players.size()), between / 2);
}

// Below `beside`, which lies at their right, the lines run on to its right edge.
View ruled_view(const SheetItem& item, const std::shared_ptr<const Rect>& beside = nullptr) {
    if (item.ruled_lines == 0) return {};
    const auto rule = [&item, beside](Page& page, Rect room) {
        for (bool is_first = true; room.height >= ruled_line_pitch - 0.5F; is_first = false) {
            Rect line = room.cut_top(ruled_line_pitch);
            if (beside && line.y > beside->bottom()) line.width = beside->right() - line.x;
            if (is_first) line.cut_left(page.label(line.moved({0, 6}), item.lines_prompt, block_note, sheet_ink), 6);
            page.add(Line{{{line.x, line.bottom() - 1}, {line.right(), line.bottom() - 1}}, sheet_ink, 0.5F, 1.5F});
        }
    };
    return drawn({0, static_cast<float>(item.ruled_lines) * ruled_line_pitch}, rule).grows();
}

View squared_paper(float width) {
    constexpr int across = 12, down = 4;
    const float side = std::floor(width / across);
    return drawn({0, down * side + 2}, [side](Page& page, Rect room) {
        const auto rule = [&](Point from, Point to) {
            page.add(Line{{room.corner() + from * side, room.corner() + to * side}, sheet_ink, 0.5F, 1.5F});
        };
        for (int x = 0; x <= across; ++x) rule({static_cast<float>(x), 0}, {static_cast<float>(x), down});
        for (int y = 0; y <= down; ++y) rule({0, static_cast<float>(y)}, {across, static_cast<float>(y)});
    });
}

class Block {
public:
    Block(const SheetItem& item, const BlockLook& look, const Page& ruler)
        : item_(item), look_(look), ruler_(ruler), width_(look.width - number_gutter) {}

    View view() const {
        const View number = item_.number.empty() ? blank(0).wide(number_gutter) : number_badge(item_.number);
        return column({paragraph(item_.heading, {Face::serif, 22}, sheet_ink), row({number, body().grows()}, 0).grows(),
                       item_.has_squared_paper ? squared_paper(width_).indented(number_gutter) : View()},
                      8);
    }

private:
    bool has_picture() const { return item_.diagram && !look_.shares_picture; }
    bool has_listing() const { return item_.listing && !look_.shares_listing; }

    float tile_within(float width) const {
        const Rect cells = item_.diagram->extent();
        const float size = std::min({look_.tile_size, width / cells.width, tallest_diagram / cells.height});
        return size > 20 ? std::floor(size) : size;
    }

    View body() const {
        if (!has_picture()) return across({});
        const float beside = tile_within(width_ - narrowest_words - block_gap);
        const float below = tile_within(width_);
        // Beside the words it takes less room, which is worth a little of its size.
        constexpr float countable = 54;
        if (beside >= below || beside >= std::max(countable, 0.75F * below))
            return side_by_side(item_.diagram->view(beside, ruler_));
        return across(item_.diagram->view(below, ruler_));
    }

    View words() const {
        Views passages;
        for (const SheetItem::Passage& passage : item_.passages)
            passages.push_back(passage_view(passage, look_.is_answer));
        if (look_.shares_picture && !item_.number.empty())
            passages.push_back(paragraph(say("Use the picture above."), block_note, sheet_ink));
        return column(std::move(passages), look_.is_answer ? 3 : 5);
    }

    View in_hand(bool is_upright) const {
        if (!item_.in_hand) return {};
        const View name = label(say("The new tile"), {Face::italic, 16}, sheet_ink);
        const View tile = plain_tile_view(*item_.in_hand, std::min(look_.tile_size, 84.F));
        return is_upright ? column({name, tile}, 3) : row({tile, name}, 10);
    }

    View blanks(float width) const {
        if (!item_.scorers.empty()) return scorers_view(item_.scorers, ruler_, width);
        return item_.choices.empty() ? View() : choices_view(item_.choices, ruler_, width);
    }

    enum class ListPlace : std::uint8_t { under_picture, under_words, under_both };

    View side_by_side(const View& picture, ListPlace place) const {
        constexpr float narrowest_list = 190;  // for its heading
        const auto list = [&](ListPlace where, float width) {
            return has_listing() && where == place ? listing_view(*item_.listing, width) : View();
        };
        float right = picture.width(ruler_);
        if (has_listing() && place == ListPlace::under_picture)
            right = std::max({right, narrowest_list,
                              std::min(width_ - narrowest_words - block_gap, width_in_a_row(*item_.listing))});
        const float left = width_ - right - block_gap;
        const View shown = column({picture, list(ListPlace::under_picture, right)}, 6);
        const auto taken = std::make_shared<Rect>();
        const View written = column(
            {words(), in_hand(false), list(ListPlace::under_words, left), blanks(left), ruled_view(item_, taken)}, 6);
        const auto note_taken = [taken, right, height = shown.height(ruler_, right)](Page&, Rect rect) {
            *taken = {rect.right() - right, rect.y, right, height};
        };
        return column(
            {row({View(written).wide(0).grows(), View(shown).wide(right)}, block_gap).over(note_taken).grows(),
             list(ListPlace::under_both, width_)});
    }

    View side_by_side(const View& picture) const {
        Views ways{side_by_side(picture, ListPlace::under_picture)};
        if (!has_listing()) return ways.front();
        for (ListPlace place : {ListPlace::under_words, ListPlace::under_both})
            ways.push_back(side_by_side(picture, place));
        return *std::ranges::min_element(ways, {}, [this](const View& way) { return way.height(ruler_, width_); });
    }

    View across(const View& picture) const {
        return column(
            {row({words().wide(0).grows(), in_hand(true)}, block_gap), picture,
             has_listing() ? listing_view(*item_.listing, width_) : View(), blanks(width_), ruled_view(item_)},
            6);
    }

    const SheetItem& item_;
    BlockLook look_;
    const Page& ruler_;
    float width_;
};

}  // namespace

View block_view(const SheetItem& item, const BlockLook& look, const Page& ruler) {
    return Block(item, look, ruler).view();
}

View writing_line() {
    return {[](Page& page, Rect rect) {
        page.add(Line{{{rect.x, rect.bottom() - 3}, {rect.right(), rect.bottom() - 3}}, sheet_ink, 0.9F});
    }};
}

}  // namespace bastide::ui
