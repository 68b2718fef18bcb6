#include "ui/table/hand.hpp"

#include "rules/state.hpp"
#include "ui/board/pieces.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr float knob_size = 32;

struct HandPlaces {
    Rect heading, picture, count, knob;
    Align align = Align::centre;
};

// One above the other if there is room, or else the picture at the left.
HandPlaces places_in(const Page& page, Rect rect, const std::string& count_words) {
    const float line = page.line_height(type::body) + 6;
    if (const float side = std::min(rect.height - 2 * line - 22, 156.F); side >= 120) {
        rect = Rect::around(rect.centre(), rect.width, side + 2 * line + 22);
        const Rect heading = rect.cut_top(line, 4);
        const Rect picture = Rect::around(rect.cut_top(side, 12).centre(), std::floor(side));
        return {heading, picture, rect,
                Rect::around({picture.right() + 7 + knob_size / 2, picture.centre().y}, knob_size)};
    }
    // A projector's text may not shrink, so there the picture does.
    const float spare = rect.width - 13 - page.width_of(count_words, type::note);
    const float side =
        std::floor(std::min(rect.height - 8, page.presenting() ? std::clamp(spare, 64.F, 116.F) : 116.F));
    const Rect picture = Rect::around(rect.cut_left(side, 12).centre() - Point{0, 2}, side);
    rect = Rect::around(rect.centre(), rect.width, 2 * line + knob_size + 4);
    const Rect heading = rect.cut_top(line);
    const Rect count = rect.cut_top(line, 4);
    return {heading, picture, count, rect.cut_left(knob_size), Align::left};
}

void draw_tiles_left(Page& page, const HandPlaces& places, const std::string& text) {
    Rect line = places.count;
    if (places.align == Align::centre) {
        line = Rect::around(line.centre(), std::min(line.width, page.width_of(text, type::name) + 36), line.height);
        page.add(Sprite{art::BadgePicture::tile_back, Rect::around(line.cut_left(26, 9).centre(), 26)});
    }
    page.label(line, text, places.align == Align::centre ? type::name : type::note);
}

void draw_dragon_steps(Page& page, const HandPlaces& places, const State& state) {
    const int left = state.dragon_steps_left();
    page.label(places.heading, say_count("{count} step left", "{count} steps left", left), type::name, palette::title,
               places.align);
    page.add(Sprite{art::NeutralPicture::dragon, places.picture});
    const Rect prints = Rect::around(places.count.centre(), std::min(places.count.width, 156.F), 24);
    for (int step = 0; step < dragon_steps; ++step)
        icon(page, art::Icon::paw, prints.column(step, dragon_steps, 0).centre(), 19,
             step < dragon_steps - left ? palette::quiet.faded(0.25F) : palette::warning);
}

}  // namespace

std::string tiles_left_words(const Draft& draft) {
    const int to_come = tiles_to_come(draft.base());
    const int count = to_come - (draft.design() ? 1 : 0);
    return to_come < draft.base().bag.size() ? say_count("{count} tile to go", "{count} tiles to go", count)
                                             : say_count("{count} tile left", "{count} tiles left", count);
}

art::TilePicture picture_in_hand(const Draft& draft, Rotation rotation) {
    const auto copies = std::ranges::count(draft.base().board.tiles(), *draft.design(), &Tile::design);
    return {*draft.design(), rotation, static_cast<std::uint8_t>(copies)};
}

View unplaceable_card(const Page& page, const Draft& draft, Action go_on) {
    const char* text =
        draft.moves().front().kind == MoveKind::put_back
            ? sentence(
                  "However it is turned, no space takes it. It goes back in the bag, and the same player draws again.")
            : sentence("However it is turned, no space takes it. It is discarded, and the same player draws again.");
    const View tile = drawn({120, 120}, [picture = picture_in_hand(draft, Rotation::r0)](Page& on, Rect rect) {
        draw_loose_tile(on, rect, picture);
    });
    const bool has_button = go_on != nullptr;
    View words = column({label(say("This tile fits nowhere"), type::section, palette::title),
                         paragraph(say(text), type::note).grows(),
                         button("@draw again", say("Draw another tile"), std::move(go_on),
                                {.tone = Tone::primary, .focusable = page.is_read()})
                             .when(has_button)});
    return row({View(tile).centred(), std::move(words).wide(page.sizes().card - 44)}, 18).padded(20, 18);
}

void draw_carried_tile(Page& page, const Grid& grid, const TurnInput& input) {
    const Draft& draft = input.draft;
    if (!input.carried || draft.placing() == nullptr || draft.laid() || draft.highlighted()) return;
    draw_loose_tile(page, Rect::around(*input.carried, grid.tile_size), picture_in_hand(draft, draft.rotation()), 0.9F,
                    true);
}

void lay_out_hand(Page& page, Rect rect, const Draft& draft, TurnInput* input, bool with_tiles_left) {
    flourish(page, rect.cut_top(14).centre(), 192);
    const HandPlaces places = places_in(page, rect.inset(16, 0), tiles_left_words(draft));
    if (draft.step() == Step::dragon) return draw_dragon_steps(page, places, draft.base());
    if (!draft.design()) {
        if (draft.awaits_tile())
            page.add(Sprite{art::BadgePicture::tile_back, places.picture});
        else if (draft.base().rules.has(Expansion::count))
            page.add(Sprite{art::NeutralPicture::count, places.picture});
        return draw_tiles_left(page, places, tiles_left_words(draft));
    }

    const Rotation rotation = draft.rotation();
    if (page.is_read())
        page.read_as(places.heading, labelled(say("Tile in hand"), describe(*draft.design(), rotation)), Role::image,
                     "hand");
    page.label(places.heading, say("Tile in hand"), {Face::italic, 21}, palette::ink, places.align);
    draw_loose_tile(page, places.picture, picture_in_hand(draft, rotation));
    for (Rotation other : all_rotations) page.add_upcoming({picture_in_hand(draft, other), places.picture});
    if (with_tiles_left) draw_tiles_left(page, places, tiles_left_words(draft));
    if (input == nullptr) return;
    Action rotate = [input](App& app) { input->rotate(app); };
    page.control({.id = "hand",
                  .rect = places.picture,
                  .press = rotate,
                  .tip = say("Rotate (R)"),
                  .focusable = false,
                  .carry = [input](App& app, Point to, bool drops) { input->carry(app, to, drops); },
                  .pointer_only = true});
    button(page, "rotate hand", places.knob, "", std::move(rotate),
           {.icon = art::Icon::rotate, .tip = say("Rotate (R)"), .focusable = false, .radius = knob_size / 2});
}

}  // namespace bastide::ui
