#include "ui/forms/export_progress.hpp"

#include "ui/app/app.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

class ExportProgressDialog : public Overlay {
public:
    void on_result(App& /*app*/, const Input& result) override {
        if (const auto* progress = std::get_if<ExportProgressed>(&result); progress != nullptr && !progress_.is_over)
            progress_ = *progress;
    }

    void refresh(App& app) override {
        if (progress_.is_over && app.is_on_top(*this)) app.pop();
    }

    void on_close(App& app) override {
        if (!progress_.is_over) app.ask(StopExport{});
    }

    void lay_out(const App& /*app*/, Page& page) override {
        const std::string percent = say("{scale}%", {{"scale", static_cast<int>(progress_.done * 100)}});
        dialog(page, say("Making the file…"), 460,
               column({row({meter(progress_.done, palette::go, 12).grows(),
                            label(percent, type::sum, palette::quiet, Align::right).wide(48)}),
                       button("cancel", say("Cancel"), close_screen).high(44).centred(180)},
                      22));
        page.start_focus_on("cancel");
    }

private:
    ExportProgressed progress_;
};

}  // namespace

ScreenPtr export_progress_dialog() { return std::make_unique<ExportProgressDialog>(); }

}  // namespace bastide::ui
