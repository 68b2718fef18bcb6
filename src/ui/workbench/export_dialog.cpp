#include "record/text.hpp"
#include "ui/app/disclosure.hpp"
#include "ui/app/screens.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/picture.hpp"

namespace bastide::ui::workbench {
namespace {

class ExportDialog : public Overlay {
public:
    ExportDialog(Bench& bench, std::optional<Spot> feature, bool fields, bool explained)
        : bench_(bench),
          title_(max_title_length, bench.record().title),
          feature_(feature),
          only_feature_(feature),
          fields_(fields),
          explained_(explained),
          preview_(previewed()) {}

    void on_close(App& app) override { bench_.change(app, titled()); }

    void lay_out(const App& app, Page& page) override {
        const bool has_failed = bench_.session().save_failure().has_value();
        const View keeping = label(has_failed ? say("It could not be saved, so export the position to keep it.")
                                              : say("Every change is kept among your saved games."),
                                   type::aside, has_failed ? palette::warning : palette::quiet);
        const View preview =
            preview_view(app).padded(14, 14).on({.radius = 7, .fill = palette::white, .border = palette::rule});
        const auto offer = [this](const char* id, std::string text, art::Icon picture, ExportFormat format) {
            return button(id, std::move(text), [this, format](App& to) { export_as(to, format); },
                          {.tone = format == ExportFormat::png ? Tone::primary : Tone::plain, .icon = picture});
        };
        dialog(
            page, say("Save and export"), 920,
            column(
                {column({title_.view("title", say("Name"), say("Give the position a name"), close_screen), keeping}, 4),
                 row({View(preview).grows(0).wide(300).high(200), options(app).grows()}, 28),
                 columns({offer("png", say("Picture (PNG)"), art::Icon::picture, ExportFormat::png),
                          offer("pdf", say("For printing (PDF)"), art::Icon::scroll, ExportFormat::pdf),
                          button("worksheet", say("Worksheet"), [this](App& to) { print_worksheet(to); },
                                 {.icon = art::Icon::printer}),
                          offer("record", say("Position file"), art::Icon::save, ExportFormat::record)},
                         10)},
                14));
        page.start_focus_on("png");
    }

private:
    Record titled() const {
        Record record = bench_.record();
        record.title = trimmed(title_.text());
        return record;
    }

    Disclosure disclosure() const { return Disclosure::of_handout(fields_, explained_); }
    Tableau previewed() const { return {bench_.state(), bench_.players(), disclosure().shows(Aid::fields)}; }

    /// It is laid out on paper of its own, to show the style that is chosen.
    View preview_view(const App& app) const {
        return {[this, &app](Page& page, Rect rect) {
            Page paper(app.measure(), page.size(), page.scale(), black_and_white_ ? Theme::photocopy : Theme::print);
            draw_fitted(paper, rect, preview_, 88);
            for (const Shape& shape : paper.scene().shapes) page.add(shape);
        }};
    }

    View options(const App& app) {
        const auto flip = [this](bool& option) {
            return [this, &option](App&) {
                option = !option;
                preview_ = previewed();
            };
        };
        return column(
            {toggle("explained", say("With the explanation"), explained_, flip(explained_)),
             toggle("fields", say("Shade the farmers’ fields"), disclosure().shows(Aid::fields), flip(fields_),
                    explained_),
             toggle("only feature", say("Of the selected feature only"), only_feature_ && explained_,
                    flip(only_feature_), feature_ && explained_),
             toggle("black and white", say("Black and white, for a photocopier"), black_and_white_,
                    flip(black_and_white_)),
             spring(),
             button("link", say("Copy link"), [this](App& to) { copy_titled_link(to); }, {.icon = art::Icon::right})
                 .when(app.in_browser())},
            6);
    }

    void copy_titled_link(App& app) {
        if (!bench_.change(app, titled())) return;
        copy_link(app);
        app.pop();
    }

    void print_worksheet(App& app) {
        if (!bench_.change(app, titled())) return;
        ScreenPtr printing = print_screen({assignment_of(bench_.session().game())});
        app.pop();
        app.push(std::move(printing));
    }

    void export_as(App& app, ExportFormat format) {
        if (!bench_.change(app, titled())) return;
        const Record& record = bench_.record();
        Export effect{record.title.empty() ? say("Position") : record.title, format};
        const PictureOptions options{record.title, disclosure().shows(Aid::fields), disclosure().explains(),
                                     only_feature_ ? feature_ : std::nullopt, black_and_white_};
        if (format == ExportFormat::record) effect.text = write_game(bench_.session().game());
        if (format == ExportFormat::png)
            effect.pages = {picture_of(app.measure(), bench_.state(), record.players, options)};
        if (format == ExportFormat::pdf)
            effect.pages = printed_pages_of(app.measure(), bench_.state(), record.players, options);
        app.ask(std::move(effect));
        app.pop();
    }

    Bench& bench_;
    TextField title_;
    std::optional<Spot> feature_;
    bool only_feature_;
    bool fields_;
    bool explained_;
    bool black_and_white_ = false;
    Tableau preview_;
};

}  // namespace

ScreenPtr export_dialog(Bench& bench, std::optional<Spot> feature, bool fields, bool explained) {
    return std::make_unique<ExportDialog>(bench, feature, fields, explained);
}

}  // namespace bastide::ui::workbench
