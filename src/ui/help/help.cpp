// The help screen: a list of chapters, and one of them to read.
#include "rules/survey.hpp"
#include "ui/app/app.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/help/chapters.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr float scene_tile = 72;
constexpr float scene_width = 3 * scene_tile;
constexpr Font passage_text{Face::serif, 19};

View pictures_view(const std::vector<art::Picture>& pictures) {
    const float side = pictures.size() > 2 ? 64 : 88;
    Views all;
    for (const art::Picture& picture : pictures) all.push_back(picture_view(picture, side));
    return row(std::move(all)).centred();
}

View passage_view(const Passage& passage, const Rules& rules) {
    View picture = pictures_view(passage.pictures);
    std::string sum;
    if (!passage.scene.empty()) {
        const auto scene = std::make_shared<const Tableau>(vignette(rules, passage.scene));
        std::optional<Spotlight> light;
        if (passage.shows_sum) {
            const Spot spot = scene->figures().front().spot;
            const Appraisal worth = appraise(scene->state(), spot);
            light = spotlight_on(*scene, spot);
            light->open_edges.clear();  // they lie beyond the picture
            light->empty_cells.clear();
            sum = sum_text(worth.feature.finished ? *worth.if_finished : worth.if_unfinished, worth.feature);
        }
        picture = drawn({0, scene->bounds().height * std::min(scene_tile, scene_width / scene->bounds().width)},
                        [=](Page& page, Rect rect) {
                            draw_board(page, fitted(scene->bounds(), rect, scene_tile, page.scale()), *scene,
                                       {.lights = one_or_none(light ? &*light : nullptr)});
                        });
    }
    const View words =
        column({label(passage.heading, {Face::serif, 24}, palette::title).high(30),
                paragraph(passage.text, passage_text), paragraph(sum, {Face::bold, 14}, palette::title).padded(0, 3)},
               0);
    return row({column({blank(4), picture}, 0).wide(scene_width), View(words).wide(0).grows()}, 22);
}

View table_view(const std::vector<TableRow>& table) {
    Views rows;
    for (const TableRow& cells : table) {
        const bool is_head = rows.empty();
        const auto cell = [&](std::size_t at, Font font, Rgba colour, float share) {
            return label(say(cells[at]), is_head ? type::aside : font, is_head ? palette::quiet : colour)
                .wide(0)
                .grows(share);
        };
        const auto in_words = [&](std::size_t at) { return labelled(say(table[0][at]), say(cells[at])); };
        const Rgba stripe = palette::cream.faded(rows.size() % 2 == 1 ? 0.75F : 0);
        rows.push_back(row({cell(0, passage_text, palette::title, 0.95F), cell(1, {Face::sans, 15}, palette::ink, 1),
                            cell(2, {Face::sans, 15}, palette::ink, 1)},
                           12)
                           .padded(10, 0)
                           .high(32)
                           .read_as(is_head ? "" : as_sentences({say(cells[0]), in_words(1), in_words(2)}))
                           .over([=](Page& page, Rect rect) {
                               page.add(Box{rect, 4, stripe});
                           }));
    }
    return column(std::move(rows), 0);
}

class HelpScreen : public Overlay {
public:
    explicit HelpScreen(const Rules& rules) : rules_(rules), chapters_(help_chapters(rules)) { open_chapter(0); }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.key == Key::f1) app.pop();
        return key.key == Key::f1;
    }

    void lay_out(const App& /*app*/, Page& page) override {
        const View text = scrolling(View(text_).padded(0, 3), scroll_).wide(0);
        row({contents(), hairline(), text}, 18).draw(page, dialog(page, say("How to play"), {1080, 760}));
        page.start_focus_on(chapters_[open_].id);
    }

private:
    // The scenes are set out once, and not for every frame.
    void open_chapter(std::size_t number) {
        if (std::exchange(open_, number) != number) scroll_ = 0;
        Views parts{table_view(chapters_[number].table)};
        for (const Passage& passage : chapters_[number].passages) parts.push_back(passage_view(passage, rules_));
        text_ = column(std::move(parts), 22);
    }

    View contents() {
        Views list;
        for (std::size_t number = 0; number < chapters_.size(); ++number) {
            const Action open = [=, this](App&) { open_chapter(number); };
            const Tone tone = number == open_ ? Tone::selected : Tone::plain;
            list.push_back(
                button({.id = chapters_[number].id,
                        .press = open,
                        .on_focus = open,
                        .item = {.role = Role::choice, .on = number == open_}},
                       label(chapters_[number].title, type::body, ink_on(tone)).padded(12, 0).high(38).gives_way(),
                       {.tone = tone}));
        }
        const char* note = rules_.farmers ? sentence("These are the rules of edition {number}.")
                                          : sentence("These are the rules of edition {number}, without farmers.");
        list.push_back(spring().wide(196));
        list.push_back(
            paragraph(say(note, {{"number", static_cast<int>(rules_.edition)}}), {Face::italic, 17}, palette::quiet));
        return column(std::move(list), 6);
    }

    Rules rules_;
    std::vector<Chapter> chapters_;
    std::size_t open_ = 0;
    View text_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr help_screen(const Rules& rules) { return std::make_unique<HelpScreen>(rules); }

}  // namespace bastide::ui
