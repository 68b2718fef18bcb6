#include "ui/pupil/work_screen.hpp"

#include <cmath>

#include "record/text.hpp"
#include "ui/app/shelves.hpp"
#include "ui/classwork/code.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/classwork/marks.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/pupil/work.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

class WorkScreen : public Screen {
public:
    WorkScreen(Assignment assignment, bool is_kept) : assignment_(std::move(assignment)), is_kept_(is_kept) {}

    void on_show(App& app) override {
        if (is_kept_ && !work_) app.ask(ReadShelf{Shelf::work});  // another tab may have gone on
        look_again(app);
    }
    void on_result(App& app, const Input& result) override {
        if (is_any<ShelfRead>(result) && !work_) look_again(app);
    }

    // One Esc too many would take a pupil from the work to the title, and the way back is the teacher's link.
    bool on_key(App& app, const KeyPressed& key) override {
        if (key.key == Key::escape) close(app);
        if (key.control && key.character == 'c' && !code_.empty()) copy(app);
        return key.key == Key::escape;
    }

    News news(const App& /*app*/) const override {
        if (!work_) return {};
        return code_.empty() ? News{progress_of(*work_)} : News{outcome(), code_};
    }

    void lay_out(const App& /*app*/, Page& page) override {
        backdrop(page);
        const View content = !work_ ? naming() : code_.empty() ? paused() : handing_in();
        dialog(page, assignment_.title, code_.empty() ? 680 : 900, content, [this](App& app) { close(app); });
        page.start_focus_on(!work_ ? "name" : code_.empty() ? "go on" : "copy");
    }

private:
    long long questions() const { return static_cast<long long>(question_count(assignment_)); }

    void look_again(const App& app) {
        if (is_kept_ && !work_) earlier_ = work_on(app, assignment_);
        if (work_ && work_->is_finished(assignment_)) hand_in();
    }

    void close(App& app) const {
        if (!is_kept_) return app.pop();
        app.push(question_screen({say("Leave this assignment?"),
                                  say("The answers stay on this device. To come back, open the link or the file "
                                      "again."),
                                  say("Leave"), [](App& later) { later.pop(); }, Tone::danger}));
    }

    void begin(App& app) {
        const std::string name(trimmed(name_.text()));
        if (name.empty()) {
            focus = "name";
            return app.notify(say("Type your name first, so that your teacher knows whose work it is."));
        }
        const auto is_namesake = [&](const Work& work) { return folded(work.hand_in.name) == folded(name); };
        if (const auto namesake = std::ranges::find_if(earlier_, is_namesake); namesake != earlier_.end())
            return app.push(question_screen(
                {say("Was that you?"),
                 say("Someone called {name} has already begun this here. If you are another {name}, cancel and add "
                     "a letter of your surname.",
                     {{"name", namesake->hand_in.name}}),
                 say("That was me"), [this, work = *namesake](App& later) { take_up(later, work); }}));
        const Work work{is_kept_ ? std::optional(new_paper_name(app)) : std::nullopt,
                        {name, std::vector<Attempt>(question_count(assignment_)),
                         static_cast<std::uint32_t>(app.random_seed() % hand_in_lots)}};
        keep_work(app, assignment_, work);
        take_up(app, work);
    }

    void take_up(App& app, const Work& work) {
        work_ = work;
        if (work_->is_finished(assignment_))
            hand_in();
        else
            go_on(app);
    }

    void go_on(App& app) {
        code_.clear();
        focus.clear();
        go_on_with(app, assignment_, *work_);
    }

    void hand_in() {
        code_ = code_of(assignment_, work_->hand_in);
        right_ = 0;
        for (std::size_t question = 0; const Attempt& attempt : work_->hand_in.attempts)
            right_ += is_right(assignment_, question++, attempt) ? 1 : 0;
        focus = "copy";
    }

    void make_way(App& app) {
        work_.reset();
        code_.clear();
        name_.set_text("");
        focus = "name";
        look_again(app);
    }

    void offer_to_erase(App& app) {
        app.push(question_screen(
            {say("Delete these names and answers?"),
             say("Everyone’s work on this assignment is deleted from this device. Codes that were handed in still "
                 "count."),
             say("Delete"), [this](App& later) { erase_work_on(later, assignment_); }, Tone::danger}));
    }

    void copy(App& app) const {
        app.ask(CopyText{code_});
        app.notify(say("The code is copied. Paste it into a message to your teacher."));
    }

    std::string progress_of(const Work& work) const {
        if (questions() == 0) return say("It has no question to answer.");
        return say_count("{answered} of {count} question answered", "{answered} of {count} questions answered",
                         questions(), {{"answered", work.answered()}});
    }

    std::string outcome() const {
        if (questions() == 0) return {};
        std::string said =
            say("Right at the first try: {right} of {count}.", {{"right", right_}, {"count", questions()}});
        if (const long long open = questions() - static_cast<long long>(work_->answered()); open > 0)
            said +=
                '\n' + say_count("{count} question has no answer yet.", "{count} questions have no answer yet.", open);
        return said;
    }

    static View centred_text(std::string text, Font font = type::body, Rgba colour = palette::ink) {
        return paragraph(std::move(text), font, colour, Align::centre);
    }

    View next_pupil() {
        return button("next pupil", say("Next pupil"), [this](App& app) { make_way(app); },
                      {.icon = art::Icon::people});
    }

    View earlier_work() {
        Views rows;
        for (const Work& work : earlier_) {
            const std::string text = work.is_finished(assignment_)
                                         ? say("{name}: see the code again", {{"name", work.hand_in.name}})
                                         : say("Go on as {name}", {{"name", work.hand_in.name}});
            rows.push_back(button("earlier " + std::to_string(rows.size()), text,
                                  [this, work](App& app) { take_up(app, work); }, {.tip = progress_of(work)}));
        }
        const View heading = row({label(say("Already begun on this device"), type::aside, palette::quiet).grows(),
                                  icon_button("erase", art::Icon::bin, say("Delete these names and answers"),
                                              [this](App& app) { offer_to_erase(app); })});
        return column({hairline(), heading, scrolling(column(std::move(rows), 6), scroll_)}, 8)
            .grows()
            .when(!earlier_.empty());
    }

    View naming() {
        const Action start = [this](App& app) { begin(app); };
        const std::string about =
            questions() == 0
                ? say("Go through the lesson. At the end you get a code for your teacher.")
                : say_count(
                      "There is {count} question, and your first try counts. At the end you get a code for your "
                      "teacher.",
                      "There are {count} questions, and your first try at each counts. At the end you get a code "
                      "for your teacher.",
                      questions());
        return column({centred_text(about), label(say("Your name"), type::name, palette::title),
                       row({name_.view("name", say("Your name"), say("Type a name"), start).grows(),
                            button("begin", say("Begin"), start, {.tone = Tone::primary}).wide(170)})
                           .high(46),
                       earlier_work()},
                      14);
    }

    View paused() {
        return column(
            {centred_text(work_->hand_in.name, type::section), centred_text(progress_of(*work_)), blank(6),
             columns({next_pupil(),
                      button("hand in", say("Hand in now"), [this](App&) { hand_in(); }, {.icon = art::Icon::tick}),
                      button("go on", say("Go on"), [this](App& app) { go_on(app); }, {.tone = Tone::primary})},
                     10)
                 .high(46)},
            8);
    }

    View handing_in() {
        const auto save = [this](App& app) {
            app.ask(Export{work_->hand_in.name + " - " + assignment_.title, ExportFormat::text,
                           hand_in_file(assignment_, work_->hand_in)});
        };
        const bool is_finished = work_->is_finished(assignment_);
        return column(
            {centred_text(say("{name}, give this code to your teacher.", {{"name", work_->hand_in.name}}), type::name),
             scrolling(code_view(code_), scroll_), centred_text(outcome(), type::body, palette::quiet),
             columns({button("copy", say("Copy the code"), [this](App& app) { copy(app); },
                             {.tone = Tone::primary, .icon = art::Icon::copy}),
                      button("save", say("Save as a file"), save, {.icon = art::Icon::save})},
                     10)
                 .high(46),
             columns({next_pupil(),
                      button("go on", say("Go on with the rest"), [this](App& app) { go_on(app); }).when(!is_finished)},
                     10)},
            12);
    }

    static View code_view(const std::string& code) {
        constexpr std::size_t most_in_line = 8;
        std::vector<std::string> groups(1);  // each with its dash
        for (char letter : code) {
            groups.back() += letter;
            if (letter == '-') groups.emplace_back();
        }
        std::vector<std::string> texts((groups.size() + most_in_line - 1) / most_in_line);
        for (std::size_t at = 0; at < groups.size(); ++at) texts[at * texts.size() / groups.size()] += groups[at];
        const auto longest = static_cast<float>(std::ranges::max(texts, {}, &std::string::size).size());
        const Font font{Face::bold, std::min(texts.size() > 3 ? 28.F : 42.F, std::floor(1160 / longest))};
        Views lines;
        for (const std::string& text : texts) lines.push_back(label(text, font, palette::ink, Align::centre));
        return column(std::move(lines), 2)
            .read_as(code)
            .padded(20, 18)
            .on({.radius = 8, .fill = palette::white, .border = palette::rule});
    }

    Assignment assignment_;
    bool is_kept_;
    std::vector<Work> earlier_;
    TextField name_{most_name_length};
    std::optional<Work> work_;
    std::string code_;  // once it is handed in
    int right_ = 0;
    float scroll_ = 0;
};

}  // namespace

void start_work(App& app, Assignment assignment) {
    app.push(std::make_unique<WorkScreen>(std::move(assignment), true));
}

void try_work(App& app, Assignment assignment) { app.push(std::make_unique<WorkScreen>(std::move(assignment), false)); }

}  // namespace bastide::ui
