// What the list of classes and a class's table share: every way for codes to come in.
#pragma once

#include "ui/kit/layout.hpp"
#include "ui/marking/inbox.hpp"

namespace bastide::ui {

namespace setting {
inline const Preference<bool> hides_pupils{"hide-pupils", false};
}  // namespace setting

class Desk : public Screen {
public:
    explicit Desk(Inbox inbox) : inbox_(std::move(inbox)) {}

    Inbox& inbox() { return inbox_; }
    /// Sorts its codes, and tells what came of it. One of the desk's dialogs may be on top.
    void take(App& app, std::string_view text, const std::string& file = {});
    /// Shows an assignment's table, with the codes for it that were waiting here. The desk's dialog closes.
    void open_class(App& app, const Assignment& assignment);
    void open_class(App& app, const ClassRecord& record);

    void on_show(App& app) override;
    bool on_key(App& app, const KeyPressed& key) override;
    void on_result(App& app, const Input& result) override;
    bool takes_file(App& app, const FileText& file) override;
    /// A paste may be a link to an assignment too.
    void take_pasted(App& app, const std::string& text);

protected:
    /// Paste, type, open, and the way back to any strays.
    View intake_buttons();
    /// Both screens have it, so that it can be set before a table is on the wall.
    static View names_switch(const App& app);

private:
    Inbox inbox_;
};

std::unique_ptr<Desk> list_desk();
std::unique_ptr<Desk> class_desk(const Assignment& assignment);

/// Each lies over the desk, and passes files and pastes on to it.
ScreenPtr strays_dialog(Desk& desk);
/// With a stray, it corrects that.
ScreenPtr typing_dialog(Desk& desk, std::optional<Stray> stray = std::nullopt);

}  // namespace bastide::ui
