#include "ui/box/tile_picker.hpp"

#include "ui/app/app.hpp"
#include "ui/board/pieces.hpp"
#include "ui/box/sides_view.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/words/table_words.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t most_at_once = 24;  // the base game's, which fill the sheet
constexpr float run_out_opacity = 0.36F;
constexpr auto side_keys = one_for_each<Terrain>({'f', 'r', 'c', 'w'});

std::string member_id(DesignId design) { return "drawn " + std::string(id_of(design)); }
std::string family_id(const Family& family) {
    std::string id = "sides ";
    for (Terrain side : family.sides) id += side_keys[index(side)];
    return id;
}

}  // namespace

TilePicker::TilePicker(const State& state, std::optional<DesignId> picked)
    : families_(families_of(state)), picked_(picked) {
    // The tiles that are most like the one picked stay at hand, in case it was the wrong one.
    for (const Family& family : families_)
        if (picked && family.has(*picked) && !shows_all_at_once())
            sides_.assign(family.sides.begin(), family.sides.end());
}

bool TilePicker::shows_all_at_once() const {
    std::size_t count = 0;
    for (const Family& family : families_) count += family.members.size();
    return count <= most_at_once;
}

const Family* TilePicker::opened() const {
    if (sides_.size() < all_sides.size()) return nullptr;
    return &*std::ranges::find_if(families_, [&](const Family& family) { return family.shows(sides_); });
}

std::vector<Family::Member> TilePicker::members_shown() const {
    if (opened() != nullptr) return opened()->members;
    std::vector<Family::Member> members;
    if (!shows_all_at_once()) return members;
    for (const Family& family : families_)
        if (family.shows(sides_)) std::ranges::copy(family.members, std::back_inserter(members));
    return members;
}

// With Shift, F and W keep the meaning that they have at any table.
std::optional<Terrain> TilePicker::terrain_for(const KeyPressed& key) const {
    for (const Family& family : families_)
        for (Terrain side : family.sides)
            if (key.is(side_keys[index(side)]) && !key.shift) return side;
    return std::nullopt;
}

void TilePicker::enter(App& app, std::vector<Terrain> sides, const Pick& pick) {
    if (std::ranges::none_of(families_, [&](const Family& family) { return family.shows(sides); })) {
        app.play(Sound::refusal);
        return app.notify(labelled(say("No tile here has these sides, read clockwise"), sides_in_words(sides)));
    }
    sides_ = std::move(sides);
    scroll_ = 0;
    if (opened() != nullptr && opened()->members.size() == 1) pick(app, opened()->members.front().design);
}

bool TilePicker::on_key(App& app, const KeyPressed& key, const Pick& pick) {
    if (picked_ && key.key != Key::backspace) return false;
    if (picked_) {
        pick(app, std::nullopt);
    } else if (key.key == Key::backspace && !sides_.empty()) {
        sides_.pop_back();
    } else if (key.key == Key::escape && !sides_.empty()) {
        sides_.clear();
    } else if (const auto side = terrain_for(key)) {
        std::vector<Terrain> sides = opened() != nullptr ? std::vector<Terrain>() : sides_;
        sides.push_back(*side);
        if (!key.repeat) enter(app, std::move(sides), pick);
    } else if (const std::size_t at = key.character - '1';
               opened() != nullptr && at < std::min<std::size_t>(opened()->members.size(), 9) && !key.control) {
        pick(app, opened()->members[at].design);
    } else {
        return false;
    }
    return true;
}

std::string TilePicker::typed_in_words() const {
    return sides_.empty() || picked_ ? "" : labelled(say("Sides"), sides_in_words(sides_));
}

void TilePicker::start_focus(Page& page) const {
    if (picked_) return;
    for (const Family::Member& member : members_shown())
        if (member.can_be_drawn) return page.start_focus_on(member_id(member.design));
    for (const Family& family : families_)
        if (family.can_be_drawn() && family.shows(sides_)) return page.start_focus_on(family_id(family));
}

View TilePicker::member_view(const Page& page, Family::Member member, std::size_t key, const Pick& pick) const {
    const bool is_picked = member.design == picked_;
    // Once there is a tile in hand, Tab and Enter are the turn's, so the focus must not stay here.
    Control control{.id = (picked_ ? "other " : "") + member_id(member.design),
                    .press = [=](App& app) { pick(app, member.design); },
                    .focusable = !picked_ && member.can_be_drawn,
                    .item = {.role = picked_ ? Role::choice : Role::button, .on = is_picked}};
    if (page.is_read() && !member.can_be_drawn) control.item.description = say("Not possible now");
    const auto marks = [=](Page& on, Rect rect) {
        if (is_picked) {
            on.add(Box{.rect = rect.inset(-4), .radius = 6, .border = palette::title, .border_width = 4});
            const Point foot{rect.centre().x, rect.bottom() - 6};
            disc(on, foot, 22, palette::title, palette::cream);
            icon(on, art::Icon::tick, foot, 14, palette::white);
        }
        if (key >= 1 && key <= 9 && on.attention().by_keyboard)
            pill(on, {rect.centre().x, rect.bottom() - 4}, std::to_string(key));
    };
    return tile_button(std::move(control), {member.design, member.upright}, member.can_be_drawn ? 1 : run_out_opacity)
        .under(marks);
}

View TilePicker::family_view(const Family& family, const Pick& pick) {
    const bool is_left = family.can_be_drawn();
    const Control control{.id = family_id(family),
                          .press =
                              [this, sides = family.sides, pick](App& app) {
                                  enter(app, {sides.begin(), sides.end()}, pick);
                              },
                          .focusable = is_left,
                          .item = {.name = labelled(say("Sides"), sides_in_words(family.sides)),
                                   .description = is_left ? "" : say("Not possible now")}};
    return {[control, is_left, sides = family.sides](Page& page, Rect room) {
                Control placed = control;
                const Rect rect = placed.rect = {std::round(room.x), std::round(room.y), std::floor(room.width),
                                                 std::floor(room.width)};
                const Look look = page.control(std::move(placed));
                draw_sides(page, rect, sides, is_left ? 1 : run_out_opacity);
                if (look.hovered) draw_frame(page, rect, palette::gold);
                if (look.focused) focus_ring(page, rect, 3);
            },
            [](const Page&, float width) { return width; }};
}

View TilePicker::heading(const Pick& pick) {
    const Action start_again = [this, pick](App& app) {
        if (picked_) return pick(app, std::nullopt);
        sides_.clear();
    };
    const View typed = drawn({32, 32}, [sides = sides_](Page& page, Rect rect) {
        draw_sides(page, Rect::around(rect.centre(), 32), sides);
    });
    const std::string text = picked_               ? say("Not this tile?")
                             : opened() != nullptr ? say("Which of these?")
                             : !sides_.empty()     ? say("The next side?")
                             : shows_all_at_once() ? say("Which tile was drawn?")
                                                   : say("Pick the tile’s four sides");
    return row({button("other sides", "", start_again,
                       {.icon = art::Icon::left, .tip = say("Other sides (Backspace)"), .focusable = false})
                    .wide(36)
                    .high(32)
                    .when(!sides_.empty()),
                label(text, type::name, palette::title).high(32).grows(),
                View(typed).when(!sides_.empty() && opened() == nullptr)});
}

View TilePicker::view(const Page& page, const Pick& pick, View foot) {
    Views choices;
    for (const Family::Member& member : members_shown())
        choices.push_back(member_view(page, member, opened() != nullptr && !picked_ ? choices.size() + 1 : 0, pick));
    if (choices.empty())
        for (const Family& family : families_)
            if (family.shows(sides_)) choices.push_back(family_view(family, pick));
    const View choice_grid = grid(std::move(choices), opened() != nullptr ? 3 : 4, 7);
    return column({heading(pick), scrolling(column({choice_grid, std::move(foot)}, 10).padded(0, 4), scroll_)}, 4);
}

}  // namespace bastide::ui
