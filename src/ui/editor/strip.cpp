#include "ui/editor/strip.hpp"

#include "record/text.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/editor/step_kinds.hpp"
#include "ui/editor/ways_out.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui::editor {
namespace {

constexpr float card_height = 104;
constexpr float card_gap = 7;
constexpr float card_pitch = card_height + card_gap;

std::string opening_words(const Page& page, std::string_view text, Font font, float width) {
    constexpr std::size_t more_than_fits = 40;
    const std::string_view start = cut_to(text, more_than_fits);
    if (start.size() == text.size() && page.width_of(text, font) <= width) return std::string(text);
    const std::string line = page.wrapped(start, font, width - page.width_of("…", font) - 1).front();
    return line.substr(0, line.find_last_not_of(".,:; ") + 1) + "…";
}

std::string card_in_words(const StepDraft& step, std::size_t number) {
    return as_sentences({labelled(say("Step {number}", {{"number", number + 1}}), kind_name(step.kind)),
                         step.faults.empty() && step.reminders.empty() ? "" : say("Not finished"),
                         step.has_unchecked_words ? unchecked_notice() : ""});
}

}  // namespace

void Strip::follow_desk() {
    end_drag();
    const std::vector<Thumbnail> known = std::exchange(thumbnails_, {});
    for (std::size_t number = 0; number < desk_.manuscript().size(); ++number) {
        const Game& table = desk_.manuscript().step(number).table;
        const auto same = std::ranges::find(known, table.record(), &Thumbnail::record);
        thumbnails_.push_back({table.record(), same != known.end()
                                                   ? same->tableau
                                                   : std::make_shared<const Tableau>(table.state(), table.players())});
    }
}

void Strip::reveal_open_step(float list_height) {
    const float top = desk_.at() * card_pitch;
    scroll_ = std::min(std::max(scroll_, top + card_height - list_height), top);
}

void Strip::lay_out(Page& page, Rect list) {
    const std::size_t count = std::min(thumbnails_.size(), desk_.manuscript().size());
    page.block(list.inset(-10, -8));
    Rect rest = page.begin_scroll(list, count * card_pitch - card_gap, scroll_);
    const float top = rest.y;
    for (std::size_t number = 0; number < count; ++number)
        lay_out_card(page, rest.cut_top(card_height, card_gap), number, list);
    page.end_scroll();
    if (!drag_) return;
    const float y = std::clamp(top + drag_->gap * card_pitch - card_gap / 2, list.y - 3, list.bottom() + 3);
    page.add(Box{{list.x - 4, y - 2.5F, list.width + 8, 5}, 2.5F, palette::white});
}

void Strip::lay_out_card(Page& page, Rect rect, std::size_t number, Rect list) {
    const StepDraft& step = desk_.manuscript().step(number);
    const bool is_open = number == desk_.at();
    Control control{.id = id_of(number),
                    .rect = rect,
                    .press = [this, number](App&) { desk_.open_step(number); },
                    .focusable = is_open,
                    .on_input =
                        [this](App& app, const Input& input) {
                            const auto* key = std::get_if<KeyPressed>(&input);
                            return key != nullptr && on_key(app, *key);
                        }};
    // A finger on any other card scrolls.
    if (is_open || !page.attention().by_touch)
        control.carry = [=, this](App& app, Point to, bool is_dropped) { carry(app, number, to, list, is_dropped); };
    if (page.is_read())
        control.item = {
            .role = Role::choice, .name = card_in_words(step, number), .description = step.text.reads, .on = is_open};
    const Look look = page.control(std::move(control));
    if (!rect.overlaps(list)) return;

    page.add(Box{.rect = rect,
                 .radius = 7,
                 .fill = is_open ? palette::cream : mixed(palette::night, palette::rule, look.hovered ? 0.3F : 0.08F),
                 .border = is_open ? palette::gold : palette::rule.faded(0.7F),
                 .border_width = is_open ? 3.F : 1.F});
    if (look.focused) focus_ring(page, rect.inset(4), 4);
    Rect inside = rect.inset(5);
    const Rect picture = inside.cut_top(56, 1);
    page.add(Box{picture, 4, art::rgb(0x3E2718)});
    draw_fitted(page, picture.inset(4, 2), *thumbnails_[number].tableau, 26);
    pill(page, picture.corner() + Point{13, 13}, std::to_string(number + 1));
    const Point corner{picture.right() - 13, picture.y + 13};
    if (!step.faults.empty() || step.lacks_answer) {
        draw_alert(page, corner, art::Icon::warning, 22);
    } else if (!step.reminders.empty() || step.has_unchecked_words) {
        disc(page, corner, 22, palette::gold);
        icon(page, art::Icon::pencil, corner, 15, palette::ink);
    }
    if (step.has_unchecked_words)
        pill(page, {picture.centre().x, picture.bottom() - 11}, say("Check the words"), type::tag, palette::gold,
             palette::ink);

    inside = inside.inset(2, 0);
    Rect line = inside.cut_top(19);
    const Rgba accent = is_open ? palette::title : palette::gold;
    icon(page, kind_icon(step.kind), line.cut_left(16, 5).centre(), 16, accent);
    page.label(line, kind_name(step.kind), type::tag, accent);
    constexpr Font font{Face::serif, 16};
    page.label(inside, opening_words(page, step.text.reads, font, inside.width), font,
               is_open ? palette::ink : palette::paper);
    if (drag_ && drag_->step == number) page.add(Box{rect, 7, palette::night.faded(0.6F)});
}

void Strip::carry(App& app, std::size_t number, Point to, Rect list, bool is_dropped) {
    constexpr float edge = 24, nudge = 12;
    const std::size_t count = desk_.manuscript().size();
    const float wanted = scroll_ + (to.y < list.y + edge ? -nudge : to.y > list.bottom() - edge ? nudge : 0);
    scroll_ = ScrollArea{list, count * card_pitch - card_gap}.clamped(wanted);
    const float down = std::clamp(to.y, list.y, list.bottom()) - list.y + scroll_;
    const std::size_t gap = std::min(static_cast<std::size_t>(std::lround(down / card_pitch)), count);
    drag_ = {number, gap};
    if (!is_dropped) return;
    end_drag();
    move_to(app, number, gap > number ? gap - 1 : gap);
}

bool Strip::on_key(App& app, const KeyPressed& key) {
    const std::size_t at = desk_.at();
    const std::size_t last = desk_.manuscript().size() - 1;
    std::size_t to = 0;
    switch (key.key) {
        case Key::up: to = at - std::min<std::size_t>(at, 1); break;
        case Key::down: to = std::min(at + 1, last); break;
        case Key::home: break;
        case Key::end: to = last; break;
        case Key::erase:
        case Key::backspace:
            if (!key.repeat) erase(app);
            return true;
        default:
            if (key.is('c') && !key.repeat) copy(app);
            return key.is('c');
    }
    key.shift ? move_to(app, at, to) : desk_.open_step(to);
    return true;
}

void Strip::move_to(App& app, std::size_t from, std::size_t to) {
    if (from == to) return desk_.open_step(to);
    if (desk_.rearrange(app, desk_.manuscript().with_step_moved(from, to), to))
        app.announce(say("It is now step {number}.", {{"number", to + 1}}));
}

void Strip::copy(App& app) { desk_.rearrange(app, desk_.manuscript().with_step_copied(desk_.at()), desk_.at() + 1); }

void Strip::erase(App& app) {
    const std::size_t at = desk_.at();
    if (desk_.rearrange(app, desk_.manuscript().without_step(at), at))
        app.notify(say("Step {number} is deleted. Undo brings it back.", {{"number", at + 1}}));
}

View Strip::tools() {
    const auto tool = [](const char* id, art::Icon picture, std::string tip, Action press, bool enabled = true) {
        return button(id, "", std::move(press),
                      {.tone = Tone::dark, .icon = picture, .enabled = enabled, .tip = std::move(tip)});
    };
    const std::size_t at = desk_.at();
    return columns({tool(
                        "move up", art::Icon::up, say("Move this step up"),
                        [this, at](App& app) { move_to(app, at, at - 1); }, at > 0),
                    tool(
                        "move down", art::Icon::down, say("Move this step down"),
                        [this, at](App& app) { move_to(app, at, at + 1); }, at + 1 < desk_.manuscript().size()),
                    tool("copy", art::Icon::copy, say("Copy this step"), [this](App& app) { copy(app); }),
                    tool("delete", art::Icon::bin, say("Delete this step"), [this](App& app) { erase(app); })},
                   4);
}

}  // namespace bastide::ui::editor
