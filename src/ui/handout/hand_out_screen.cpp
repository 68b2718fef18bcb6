// Handing an assignment out: as a link, a QR code or a file.
#include "record/text.hpp"
#include "ui/classwork/assignment_file.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/classwork/link.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/text_field.hpp"
#include "ui/handout/poster.hpp"
#include "ui/marking/class_book.hpp"
#include "ui/pupil/work_screen.hpp"
#include "ui/words/say.hpp"

namespace bastide::ui {
namespace {

const Preference<std::string> web_address{"web-address", ""};

class HandOutScreen : public Overlay {
public:
    explicit HandOutScreen(Assignment assignment)
        : assignment_(std::move(assignment)),
          own_title_(assignment_.title),
          title_(max_title_length, own_title_),
          linked_text_(write_assignment_briefly(assignment_)) {}

    void on_show(App& app) override {
        if (std::exchange(has_shown_, true)) return;
        at_first_ = web_address_in(app.get(web_address).empty() ? app.page_address() : app.get(web_address));
        field_.set_text(at_first_.value_or(""));
    }
    void on_hide(App& app) override { leave(app); }
    void on_close(App& app) override { leave(app); }

    void refresh(App& app) override {
        const std::optional<std::string> typed = web_address_in(field_.text());
        if (typed && field_.text().find('#') != std::string::npos) field_.set_text(*typed);  // an old link, pasted
        if (follow_title(app) || typed != address_) {
            address_ = typed;
            link_ = address_ ? link_to(*address_, linked_text_) : "";
            code_ = address_ ? QrCode::of(link_to(*address_, linked_text_, LinkScript::digits)) : std::nullopt;
        }
        if (focus != "title") note_shown(app);
    }

    News news(const App& /*app*/) const override { return {caution()}; }

    void lay_out(const App& /*app*/, Page& page) override {
        const View left = column({heading(), ways(), spring(), address()}, 12).grows();
        dialog(page, say("Hand out"), 980, column({row({left, square()}, 24), hairline(), afterwards()}, 14));
        page.start_focus_on(at_first_ ? "link" : "file");
    }

private:
    void note(App& app) {
        note_handed_out(app, assignment_);
        is_noted_ = true;
        is_only_shown_ = false;
    }

    // The QR code can be scanned from here.
    void note_shown(App& app) {
        if (!code_ || is_noted_) return;
        const bool is_new = ClassBook(app).find(fingerprint_of(assignment_)) == nullptr;
        note(app);
        is_only_shown_ = is_new;
    }

    void leave(App& app) {
        keep_address(app);
        note_shown(app);
        is_only_shown_ = false;
    }

    // Says whether it has changed.
    bool follow_title(App& app) {
        const std::string typed(trimmed(title_.text()));
        const std::string& title = typed.empty() ? own_title_ : typed;
        if (title == assignment_.title) return false;
        if (std::exchange(is_only_shown_, false)) {
            const ClassBook book(app);
            const ClassRecord* left = book.find(fingerprint_of(assignment_));
            if (left != nullptr && left->codes.empty()) erase_class(app, left->fingerprint);
        }
        is_noted_ = false;
        assignment_.title = title;
        assignment_.is_renamed = title != own_title_;
        linked_text_ = write_assignment_briefly(assignment_);
        return true;
    }

    // A slip of the keys doesn't cost the address that was there.
    void keep_address(App& app) {
        if (address_ == at_first_ || (!address_ && !trimmed(field_.text()).empty())) return;
        at_first_ = address_;
        app.set(web_address, address_.value_or(""));
    }

    void copy(App& app) {
        if (!address_) return;
        keep_address(app);
        note(app);
        app.ask(CopyText{link_});
        app.notify(say("The link is copied. Paste it into a mail, or onto your class’s page."));
    }

    void save(App& app) {
        note(app);
        app.ask(Export{assignment_.title, ExportFormat::assignment, write_assignment(assignment_)});
    }

    View heading() {
        const auto count = static_cast<long long>(question_count(assignment_));
        const std::string about =
            count == 0
                ? say("It has no question, so a pupil’s code will only hold their name.")
                : say_count("{count} question. Pupils give a name, work, and end with a code to hand in.",
                            "{count} questions. Pupils give a name, work, and end with a code to hand in.", count);
        const std::string name = say("Title (add the class, such as 7b, to keep classes apart)");
        return column({label(name, type::note, palette::title), title_.view("title", name, own_title_),
                       paragraph(about, type::small, palette::quiet)},
                      3);
    }

    static View way(View act, const std::string& note_on_it) {
        return row({std::move(act).high(44).middle().wide(250), paragraph(note_on_it, type::small).middle().grows()},
                   14);
    }

    View ways() {
        constexpr std::size_t long_link = 2000;
        const auto tone = [](bool is_first) { return is_first ? Tone::primary : Tone::plain; };
        const bool has_link = address_.has_value();
        const auto show = [this](App& app) { app.push(poster_screen(assignment_.title, *code_)); };
        return column(
            {way(button("link", say("Copy link"), [this](App& app) { copy(app); },
                        {.tone = tone(has_link), .icon = art::Icon::link, .enabled = has_link}),
                 link_.size() > long_link ? say("It is long, and a mail program may cut it.")
                                          : say("For a mail, a chat or your class’s page.")),
             way(button("qr", say("Show the QR code"), show, {.icon = art::Icon::qr, .enabled = code_.has_value()}),
                 code_ && code_->is_fine() ? say("Print it, for pupils to scan at their desks.")
                                           : say("Large, for a projector or to print.")),
             way(button("file", say("Save as a file"), [this](App& app) { save(app); },
                        {.tone = tone(!has_link), .icon = art::Icon::save}),
                 say("Pupils open it in bastide.html or in the installed game."))});
    }

    std::string caution() const {
        if (!address_)
            return trimmed(field_.text()).empty() ? ""
                                                  : say("That is not yet a web address, like school.example/bastide.");
        if (address_->find("://localhost") != std::string::npos || address_->find("://127.") != std::string::npos)
            return say("This address works only on this computer.");
        return {};
    }

    View address() {
        const std::string name = say("The address of Bastide’s browser version");
        const std::string remark = !caution().empty() ? caution()
                                   : address_         ? say("Links lead to {address}", {{"address", *address_}})
                                                      : say("You set it once, and it is remembered.");
        return column({label(name, type::note, palette::title),
                       field_.view("address", name, "school.example/bastide", [this](App& app) { copy(app); }),
                       paragraph(std::string(cut_to(remark, 120)), type::small,
                                 caution().empty() ? palette::quiet : palette::warning)},
                      3);
    }

    View square() const {
        constexpr float side = 330;
        if (code_) return column({code_->view().high(side), fineness_warning(*code_)}, 4).wide(side);
        const std::string why =
            address_ ? say("This work is too long for a QR code. Hand out the link or the file, or make it shorter.")
                     : say("A link or a QR code needs the web address at which your school has put Bastide’s browser "
                           "version.") +
                           "\n\n" + say("Without one, hand out the file. It needs no internet.");
        return paragraph(why, type::body, palette::ink, Align::centre)
            .middle()
            .padded(22, 12)
            .on({.radius = 7, .fill = palette::cream.faded(0.6F), .border = palette::rule})
            .high(side)
            .wide(side);
    }

    View afterwards() {
        const auto try_it = [this](App& app) {
            note(app);
            try_work(app, assignment_);
        };
        const auto open_table = [this](App& app) {
            note(app);
            app.push(class_screen(assignment_));
        };
        return columns({button("try", say("Try as a pupil"), try_it, {.icon = art::Icon::play}),
                        button("class", say("See the hand-ins"), open_table, {.icon = art::Icon::people})},
                       12)
            .high(44);
    }

    Assignment assignment_;
    std::string own_title_;
    TextField title_;
    std::string linked_text_;
    TextField field_{2000};
    std::optional<std::string> at_first_;  // the address that is stored, or else the page's own
    std::optional<std::string> address_;
    std::string link_;
    std::optional<QrCode> code_;
    bool has_shown_ = false;
    bool is_noted_ = false;
    bool is_only_shown_ = false;  // nothing else made its table, so a new title leaves none behind
};

}  // namespace

ScreenPtr hand_out_screen(Assignment assignment) { return std::make_unique<HandOutScreen>(std::move(assignment)); }

}  // namespace bastide::ui
