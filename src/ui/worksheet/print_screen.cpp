// Choosing what goes on a worksheet, beside its pages as they will be printed.
#include "record/text.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"
#include "ui/worksheet/contents.hpp"
#include "ui/worksheet/paper_size.hpp"
#include "ui/worksheet/scaling.hpp"
#include "ui/worksheet/sources.hpp"
#include "ui/worksheet/worksheet.hpp"

namespace bastide::ui {
namespace {

constexpr std::array both_sides{SheetSide::questions, SheetSide::answers};
constexpr float between_sheets = 16;

std::string words_on(const Scene& page) {
    std::string words;
    for (const Shape& shape : page.shapes)
        if (const auto* text = std::get_if<Text>(&shape)) words += text->text + ' ';
    return for_speech(words);
}

class PrintScreen : public Screen {
public:
    explicit PrintScreen(std::vector<Assignment> assignments)
        : assignments_(std::move(assignments)), entries_(entries_of(assignments_)) {}

    void refresh(App& app) override {
        const SheetOptions wanted{title_.text(), paper_called(app.get(setting::paper)), in_colour_, folds_};
        if (std::exchange(options_, wanted) != wanted) begin_afresh();
        for (SheetSide side : both_sides)
            if (!sheet_for(side)) sheet_for(side).emplace(assignments_, entries_, side, options_, app.measure());
        if (!app.is_on_top(*this)) return;
        work(app);
        if (to_save_ && sheet_for(*to_save_)->is_finished()) {
            const Worksheet& made = *sheet_for(*std::exchange(to_save_, std::nullopt));
            app.ask(Export{.title = made.title(), .format = ExportFormat::pdf, .pages = made.scenes()});
        }
    }

    bool takes_file(App& app, const FileText& file) override {
        auto read = printable_in(file);
        if (read) {
            add(app, std::move(*read));
        } else {
            constexpr std::size_t longest_name = 80;
            app.warn(say("{file}: {reason}", {{"file", cut_to(plain_text(file.name), longest_name)},
                                              {"reason", read.error().substr(0, read.error().find('\n'))}}));
        }
        return true;
    }

    bool on_key(App& /*app*/, const KeyPressed& key) override {
        if (key.key != Key::page_down && key.key != Key::page_up) return false;
        scroll_ =
            std::clamp(scroll_ + (key.key == Key::page_down ? 1 : -1) * 0.85F * window_height_, 0.F, most_scroll_);
        return true;
    }

    void lay_out(const App& /*app*/, Page& page) override {
        backdrop(page);
        Rect room = room_for(page, {1240, page.size().height});
        panel().on_sheet(24, 16).draw(page, room.cut_left(400, 20));
        room.width -= 14;
        room = Rect::around(room.centre(), std::min(room.width, a4_page.width), room.height);
        tabs().draw(page, room.cut_top(button_height, 10));
        page.keep_notice_below(room.y - 10);
        lay_out_preview(page, room);
        page.start_focus_on("worksheet");
    }

private:
    std::optional<Worksheet>& sheet_for(SheetSide side) { return sheets_[index(side)]; }

    void begin_afresh() {
        for (std::optional<Worksheet>& made : sheets_) made.reset();
    }

    // A little in each frame, and first on what is awaited. The old pages show until the new ones are all there.
    void work(App& app) {
        constexpr int steps_at_once = 3;
        for (SheetSide side : {to_save_.value_or(shown_), SheetSide::questions, SheetSide::answers}) {
            Worksheet& made = *sheet_for(side);
            if (made.is_finished()) continue;
            const std::size_t drawn = made.pages().size();
            for (int step = 0; step < steps_at_once && made.pages().size() == drawn; ++step) made.work();
            if (made.is_finished()) previews_[index(side)] = made.scenes();
            if (made.is_finished() && side == SheetSide::questions) has_give_aways_ = made.has_give_aways();
            return app.wake_at(app.now() + 0.001);
        }
    }

    // Each entry keeps its tick, though its number may change.
    void renumber(std::vector<bool> ticks) {
        entries_ = entries_of(assignments_);
        for (std::size_t at = 0; at < ticks.size(); ++at) entries_[at].is_included = ticks[at];
    }

    std::vector<bool> ticks_without(std::optional<std::size_t> assignment) const {
        std::vector<bool> ticks;
        for (const SheetEntry& entry : entries_)
            if (entry.assignment != assignment) ticks.push_back(entry.is_included);
        return ticks;
    }

    void add(App& app, Assignment assignment) {
        begin_afresh();
        app.announce(say("Added: {title}", {{"title", plain_text(assignment.title)}}));
        assignments_.push_back(std::move(assignment));
        renumber(ticks_without(std::nullopt));
        list_scroll_ = std::numeric_limits<float>::max();
    }

    void remove(std::size_t place) {
        begin_afresh();
        assignments_.erase(assignments_.begin() + static_cast<std::ptrdiff_t>(place));
        renumber(ticks_without(place));
    }

    // For a class that has had the rest on the projector.
    View questions_only() {
        const auto is_text = [](const SheetEntry& entry) { return entry.number.empty() && !entry.is_afterword; };
        const bool is_on = std::ranges::none_of(
            entries_, [](const SheetEntry& entry) { return entry.number.empty() && entry.is_included; });
        const auto flip = [this, is_on](App&) {
            for (SheetEntry& entry : entries_)
                if (entry.number.empty()) entry.is_included = is_on && !entry.is_afterword;
            begin_afresh();
        };
        return toggle("questions only", say("Questions only"), is_on, flip)
            .high(32)
            .when(std::ranges::any_of(entries_, is_text));
    }

    View settings() {
        const auto set_paper = [](App& app, std::size_t size) {
            app.set(setting::paper, std::string(paper_words[size]));
        };
        return column(
            {title_.view("title", say("Title"), plain_text(usual_title(assignments_))),
             row({choice("paper", {"A4", "Letter"}, index(options_.paper), set_paper).wide(124).about(say("Paper")),
                  choice("style", {say("Black and white"), say("Colour")}, in_colour_ ? 1 : 0,
                         [this](App&, std::size_t style) { in_colour_ = style == 1; })
                      .grows()
                      .about(say("Ink"))},
                 16)
                 .high(36),
             column(
                 {paragraph(say("A step that shows an earlier answer begins a new page."), {Face::italic, 16},
                            palette::quiet),
                  toggle("fold", say("Use a fold line instead"), folds_, [this](App&) { folds_ = !folds_; }).high(32)},
                 2)
                 .when(has_give_aways_),
             questions_only()});
    }

    View panel() {
        const auto flip = [this](App&, std::size_t at) {
            entries_[at].is_included = !entries_[at].is_included;
            begin_afresh();
        };
        const auto choose_more = [this](App& app) {
            app.push(source_dialog([this](App& to, Assignment assignment) { add(to, std::move(assignment)); }));
        };
        const auto saving = [this](const char* id, std::string text, SheetSide side, Tone tone) {
            const bool has_any = std::ranges::any_of(entries_, [side](const SheetEntry& entry) {
                return entry.is_included && (side == SheetSide::questions || !entry.number.empty());
            });
            return button(id, std::move(text), [this, side](App&) { to_save_ = side; },
                          {.tone = tone, .icon = art::Icon::printer, .enabled = has_any});
        };
        const View list =
            contents_view(assignments_, entries_, flip, [this](App&, std::size_t place) { remove(place); });
        return column(
            {row({label(say("Print"), type::heading, palette::title).grows(),
                  button("close", "", close_screen,
                         {.icon = art::Icon::cross, .tip = say("Close (Esc)"), .focusable = false, .radius = 18})
                      .wide(36)})
                 .high(36),
             settings(), hairline(), scrolling(list.draw ? list : blank(0), list_scroll_),
             button("add", say("Add a position or a lesson…"), choose_more,
                    {.icon = art::Icon::plus, .font = type::note})
                 .high(36),
             hairline(), saving("worksheet", say("Worksheet (PDF)"), SheetSide::questions, Tone::primary).high(44),
             saving("answers", say("Answers (PDF)"), SheetSide::answers, Tone::plain)});
    }

    View tabs() {
        const auto name = [this](const std::string& side, SheetSide which) {
            const auto count = std::ssize(previews_[index(which)]);
            return count == 0 ? side : labelled(side, say_count("{count} page", "{count} pages", count));
        };
        return choice("side", {name(say("Worksheet"), SheetSide::questions), name(say("Answers"), SheetSide::answers)},
                      index(shown_), [this](App&, std::size_t side) {
                          shown_ = both_sides[side];
                          scroll_ = 0;
                      });
    }

    void lay_out_preview(Page& page, Rect room) {
        const std::vector<Scene>& sheets = previews_[index(shown_)];
        if (sheets.empty()) return page.add(Box{room, 0, palette::white});
        const float factor = room.width / sheets.front().size.width;
        const float height = std::round(sheets.front().size.height * factor);
        const float all = static_cast<float>(sheets.size()) * (height + between_sheets) - between_sheets;
        window_height_ = room.height;
        most_scroll_ = std::max(0.F, all - room.height);
        Rect rest = page.begin_scroll(room, all, scroll_);
        for (const Scene& shown : sheets) {
            const Rect place = rest.cut_top(height, between_sheets);
            if (page.is_read())
                page.read_also(place, words_on(shown));
            else if (place.overlaps(room))
                add_scaled(page, shown, {std::round(place.x), std::round(place.y)}, factor);
        }
        page.end_scroll();
    }

    std::vector<Assignment> assignments_;
    std::vector<SheetEntry> entries_;
    TextField title_{max_title_length};
    bool in_colour_ = false;
    bool folds_ = false;

    SheetOptions options_;
    std::array<std::optional<Worksheet>, both_sides.size()> sheets_;
    std::array<std::vector<Scene>, both_sides.size()> previews_;
    bool has_give_aways_ = false;
    std::optional<SheetSide> to_save_;

    SheetSide shown_ = SheetSide::questions;
    float scroll_ = 0;
    float most_scroll_ = 0;
    float window_height_ = 0;
    float list_scroll_ = 0;
};

}  // namespace

ScreenPtr print_screen(std::vector<Assignment> assignments) {
    return std::make_unique<PrintScreen>(std::move(assignments));
}

}  // namespace bastide::ui
