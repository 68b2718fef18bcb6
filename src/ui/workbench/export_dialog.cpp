#include "record/text.hpp"
#include "ui/app/disclosure.hpp"
#include "ui/app/screens.hpp"
#include "ui/board/pieces.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/words/say.hpp"
#include "ui/workbench/dialogs.hpp"
#include "ui/workbench/picture.hpp"

namespace bastide::ui::workbench {
namespace {

class ExportDialog : public Dialog {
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
        Rect inside = dialog(page, say("Save and export"), {800, 440});
        title_.lay_out(page, "title", say("Name"), inside.cut_top(42, 4), say("Give the position a name"),
                       [](App& to) { to.pop(); });
        const auto& failure = bench_.session().save_failure();
        page.label(inside.cut_top(24, 10),
                   failure ? say("It could not be saved, so export the position to keep it.")
                           : say("Every change is kept among your saved games."),
                   type::aside, failure ? palette::warning : palette::quiet);
        const Rect foot = inside.cut_bottom(44, 16);
        const Rect preview = inside.cut_left(300, 28);
        page.add(Box{.rect = preview, .radius = 7, .fill = palette::white, .border = palette::rule});
        draw_fitted(page, preview.inset(14), preview_, 88);
        const Rect link = inside.cut_bottom(button_height);
        lay_out_options(page, inside);
        if (app.in_browser())
            button(page, "link", link, say("Copy link"), [this](App& to) { copy_titled_link(to); },
                   {.icon = art::Icon::right});

        const auto offer = [&](int column, const char* id, const std::string& label, art::Icon picture,
                               ExportFormat format) {
            button(page, id, foot.column(column, 3, 10), label, [this, format](App& to) { export_as(to, format); },
                   {.tone = column == 0 ? Tone::primary : Tone::plain, .icon = picture});
        };
        offer(0, "png", say("Picture (PNG)"), art::Icon::picture, ExportFormat::png);
        offer(1, "pdf", say("For printing (PDF)"), art::Icon::scroll, ExportFormat::pdf);
        offer(2, "record", say("Position file"), art::Icon::save, ExportFormat::record);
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

    void lay_out_options(Page& page, Rect rect) {
        const auto flip = [this](bool& option) {
            return [this, &option](App&) {
                option = !option;
                preview_ = previewed();
            };
        };
        rect.cut_top(10);
        toggle(page, "explained", rect.cut_top(40, 6), say("With the explanation"), explained_, flip(explained_));
        toggle(page, "fields", rect.cut_top(40, 6), say("Shade the farmers’ fields"), disclosure().shows(Aid::fields),
               flip(fields_), explained_);
        toggle(
            page, "only feature", rect.cut_top(40), say("Of the selected feature only"), only_feature_ && explained_,
            [this](App&) { only_feature_ = !only_feature_; }, feature_ && explained_);
    }

    void copy_titled_link(App& app) {
        if (!bench_.change(app, titled())) return;
        copy_link(app);
        app.pop();
    }

    void export_as(App& app, ExportFormat format) {
        if (!bench_.change(app, titled())) return;
        const Record& record = bench_.record();
        Export effect{record.title.empty() ? say("Position") : record.title, format};
        const PictureOptions options{record.title, disclosure().shows(Aid::fields), disclosure().explains(),
                                     only_feature_ ? feature_ : std::nullopt};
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
    Tableau preview_;
};

}  // namespace

ScreenPtr export_dialog(Bench& bench, std::optional<Spot> feature, bool fields, bool explained) {
    return std::make_unique<ExportDialog>(bench, feature, fields, explained);
}

}  // namespace bastide::ui::workbench
