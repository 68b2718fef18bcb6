// The help screen: a list of chapters, and one of them to read.
#include "rules/survey.hpp"
#include "ui/app/app.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/board/vignette.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/help/chapters.hpp"
#include "ui/words/names.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

constexpr float scene_tile = 72;
constexpr float picture_column = 3 * scene_tile;
constexpr float picture_gap = 22;
constexpr float paragraph_gap = 22;
constexpr float table_row_height = 32;
constexpr Font passage_heading{Face::serif, 24};
constexpr Font passage_text{Face::serif, 19};
constexpr Font table_value{Face::sans, 15};
constexpr Font passage_sum{Face::bold, 14};

// A passage with its scene set out.
class Illustrated {
public:
    Illustrated(const Passage& passage, const Rules& rules) : passage_(&passage) {
        if (passage.scene.empty()) return;
        scene_ = vignette(rules, passage.scene);
        if (!passage.shows_sum) return;
        const Spot spot = scene_->figures().front().spot;
        const Appraisal worth = appraise(scene_->state(), spot);
        light_ = spotlight_on(*scene_, spot);
        light_->open_edges.clear();  // they lie beyond the picture
        light_->empty_cells.clear();
        sum_ =
            sum_text(worth.feature.finished ? *worth.if_finished : worth.if_unfinished, source_of(worth.feature.kind));
    }

    float height(const Page& page, float width) const {
        width -= picture_column + picture_gap;
        const float words = 30 + page.height_of(passage_->text, passage_text, width) + (sum_.empty() ? 0 : 26);
        return std::max(words, picture_height() + 4);
    }

    void draw(Page& page, Rect rect) const {
        Rect left = rect.cut_left(picture_column, picture_gap);
        left.cut_top(4);
        if (scene_)
            draw_scene(page, left.cut_top(picture_height()));
        else
            draw_pictures(page, left.cut_top(picture_height()));
        page.label(rect.cut_top(30), passage_->heading, passage_heading, palette::title);
        rect.cut_top(page.paragraph(rect, passage_->text, passage_text), 4);
        page.label(rect.cut_top(22), sum_, passage_sum, palette::title);
    }

private:
    float picture_height() const {
        return scene_ ? scene_->bounds().height * scene_tile : passage_->pictures.size() > 2 ? 64 : 88;
    }

    void draw_scene(Page& page, Rect rect) const {
        const Grid grid = fitted(scene_->bounds(), rect, scene_tile, page.scale());
        draw_board(page, grid, *scene_, {.lights = one_or_none(light_ ? &*light_ : nullptr)});
    }

    void draw_pictures(Page& page, Rect rect) const {
        constexpr float gap = 8;
        const auto count = static_cast<float>(passage_->pictures.size());
        Rect row = Rect::around(rect.centre(), count * (rect.height + gap) - gap, rect.height);
        for (const art::Picture& picture : passage_->pictures)
            draw_picture(page, row.cut_left(row.height, gap), picture);
    }

    const Passage* passage_;
    std::optional<Tableau> scene_;
    std::optional<Spotlight> light_;
    std::string sum_;
};

std::string row_in_words(const std::array<std::string, 3>& cells, const std::array<std::string, 3>& headings) {
    std::vector<std::string> parts{cells[0]};
    for (std::size_t column = 1; column < cells.size(); ++column)
        if (!cells[column].empty()) parts.push_back(labelled(headings[column], cells[column]));
    return as_sentences(parts);
}

void draw_table(Page& page, Rect rect, const std::vector<TableRow>& table) {
    for (std::size_t number = 0; number < table.size(); ++number) {
        Rect row = rect.cut_top(table_row_height);
        if (number % 2 == 1) page.add(Box{row, 4, palette::cream.faded(0.75F)});
        row = row.inset(10, 0);
        const bool is_heading = number == 0;
        const std::array<std::string, 3>& cells = table[number].cells;
        if (page.is_read()) page.read_as(row, is_heading ? "" : row_in_words(cells, table.front().cells));
        page.label(row.cut_left(std::round(row.width * 0.31F), 12), cells[0], is_heading ? type::aside : passage_text,
                   is_heading ? palette::quiet : palette::title);
        for (int column = 0; column < 2; ++column)
            page.label(row.column(column, 2, 12), cells[column + 1], is_heading ? type::aside : table_value,
                       is_heading ? palette::quiet : palette::ink);
    }
}

class HelpScreen : public Screen {
public:
    explicit HelpScreen(const Rules& rules) : rules_(rules), chapters_(help_chapters(rules)) { open_chapter(0); }

    bool is_overlay() const override { return true; }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.key == Key::f1) app.pop();
        return key.key == Key::f1;
    }

    void lay_out(const App&, Page& page) override {
        Rect inside = dialog(page, say("How to play"), {1080, 760});
        lay_out_contents(page, inside.cut_left(contents_width(page), 18));
        page.add(Box{inside.cut_left(1, 18), 0, palette::rule.faded(0.35F)});
        inside.cut_right(8);
        lay_out_chapter(page, inside);
    }

private:
    void open_chapter(std::size_t number) {
        if (number != open_) scroll_ = 0;
        open_ = number;
        passages_.clear();
        for (const Passage& passage : chapters_[number].passages) passages_.emplace_back(passage, rules_);
    }

    float contents_width(const Page& page) const {
        float widest = 172;
        for (const Chapter& chapter : chapters_) widest = std::max(widest, page.width_of(chapter.title, type::body));
        return std::ceil(widest) + 24;
    }

    void lay_out_contents(Page& page, Rect column) {
        for (std::size_t number = 0; number < chapters_.size(); ++number) {
            const Rect rect = column.cut_top(38, 6);
            const Action open = [=, this](App&) { open_chapter(number); };
            const Look look = page.control({.id = chapters_[number].id,
                                            .rect = rect,
                                            .press = open,
                                            .on_focus = open,
                                            .item = {.role = Role::choice, .on = number == open_}});
            const Rgba colour = button_face(page, rect, look, {.tone = number == open_ ? Tone::selected : Tone::plain});
            page.label(rect.inset(12, 0), chapters_[number].title, type::body, colour);
        }
        page.start_focus_on(chapters_[open_].id);
        const std::string note = rules_.farmers ? say("These are the rules of edition {number}.",
                                                      {{"number", static_cast<int>(rules_.edition)}})
                                                : say("These are the rules of edition {number}, without farmers.",
                                                      {{"number", static_cast<int>(rules_.edition)}});
        const Font font{Face::italic, 17};
        page.paragraph(column.cut_bottom(page.height_of(note, font, column.width)), note, font, palette::quiet);
    }

    void lay_out_chapter(Page& page, Rect view) {
        const std::vector<TableRow>& table = chapters_[open_].table;
        const float table_height = table_row_height * static_cast<float>(table.size());
        float height = table.empty() ? -paragraph_gap : table_height;
        for (const Illustrated& passage : passages_) height += paragraph_gap + passage.height(page, view.width);

        Rect rest = page.begin_scroll(view, height + 6, scroll_);
        if (!table.empty()) draw_table(page, rest.cut_top(table_height, paragraph_gap), table);
        for (const Illustrated& passage : passages_)
            passage.draw(page, rest.cut_top(passage.height(page, view.width), paragraph_gap));
        page.end_scroll();
    }

    Rules rules_;
    std::vector<Chapter> chapters_;
    std::size_t open_ = 0;
    std::vector<Illustrated> passages_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr help_screen(const Rules& rules) { return std::make_unique<HelpScreen>(rules); }

}  // namespace bastide::ui
