// Choosing one more thing for a worksheet.
#include "record/text.hpp"
#include "ui/app/shelves.hpp"
#include "ui/app/summary.hpp"
#include "ui/classwork/doors.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/forms/views.hpp"
#include "ui/learn/course.hpp"
#include "ui/words/dates.hpp"
#include "ui/words/say.hpp"
#include "ui/worksheet/contents.hpp"
#include "ui/worksheet/sources.hpp"

namespace bastide::ui {
namespace {

constexpr std::size_t sources_a_page = 6;

class SourceDialog : public Overlay {
public:
    explicit SourceDialog(std::function<void(App&, Assignment)> add) : add_(std::move(add)) {}

    void on_show(App& app) override { turn_to(app, kind_, first_); }

    void on_result(App& app, const Input& result) override {
        const auto* listing = std::get_if<GamesListed>(&result);
        if (listing == nullptr || kind_ != Kind::saved) return;
        if (std::exchange(is_opening_, false) && listing->total == 0) return turn_to(app, Kind::ready_positions, 0);
        total_ = listing->total;
        offers_.clear();
        for (const SavedGame& saved :
             std::span(listing->games).first(std::min(sources_a_page, listing->games.size()))) {
            if (const auto game = read_game(saved.file.text))
                offer(title_of(*game), date_words(saved.changed), assignment_of(*game));
            else
                offers_.push_back({plain_text(saved.file.name), say("This file cannot be opened")});
        }
    }

    bool on_key(App& app, const KeyPressed& key) override {
        if (key.key == Key::page_down && has_more()) turn_to(app, kind_, first_ + sources_a_page);
        if (key.key == Key::page_up && first_ > 0) turn_to(app, kind_, first_ - sources_a_page);
        return key.key == Key::page_down || key.key == Key::page_up;
    }

    void lay_out(const App& /*app*/, Page& page) override {
        const View kinds =
            choice("kind", {say("Saved games"), say("Ready positions"), say("Your lessons"), say("Ready lessons")},
                   index(kind_), [this](App& app, std::size_t kind) { turn_to(app, static_cast<Kind>(kind), 0); });
        Views cards;
        for (const Offer& each : offers_) cards.push_back(card(each, cards.size()));
        const View shown = cards.empty() ? label(say("There are none yet."), type::aside, palette::quiet, Align::centre)
                                         : column({grid(std::move(cards), 3, 10)});
        const auto from_file = [](App& app) {
            app.pop();
            app.ask(OpenFile{true});
        };
        const View foot =
            row({icon_button(
                     "earlier", art::Icon::left, say("The page before"),
                     [this](App& app) { turn_to(app, kind_, first_ - sources_a_page); }, first_ > 0),
                 icon_button(
                     "later", art::Icon::right, say("The next page"),
                     [this](App& app) { turn_to(app, kind_, first_ + sources_a_page); }, has_more()),
                 spring(), button("open file", say("Open a file…"), from_file, {.icon = art::Icon::folder})});
        dialog(page, say("Add to the worksheet"), 900,
               column({kinds, View(shown).high(2 * card_height + 10), foot}, 12));
    }

private:
    enum class Kind : std::uint8_t { saved, ready_positions, own_lessons, ready_lessons };
    struct Offer {
        std::string title;
        std::string note;
        std::optional<Assignment> assignment;  ///< None if it has a fault.
        std::optional<Tableau> table;
    };
    static constexpr float card_height = 190;

    bool has_more() const { return first_ + sources_a_page < total_; }

    void offer(std::string title, std::string note, Assignment assignment) {
        Offer& made = offers_.emplace_back(Offer{std::move(title), std::move(note)});
        if (const Lesson* lesson = assignment.lesson()) {
            const LessonStep& first = lesson->steps.front();
            made.table.emplace(lesson->tables[first.table].state(first.waits), lesson->tables[first.table].players());
        } else {
            made.table.emplace(assignment.quiz()->front().state(), assignment.quiz()->front().players());
        }
        made.assignment = std::move(assignment);
    }

    void offer(Assignment assignment) {
        std::string title = plain_text(assignment.title);
        std::string note =
            say_count("{count} question", "{count} questions", static_cast<int>(question_count(assignment)));
        offer(std::move(title), std::move(note), std::move(assignment));
    }

    // Only what is on show is read.
    void offer_from(const auto& all, const auto& take) {
        total_ = all.size();
        for (std::size_t at = first_; at < std::min(total_, first_ + sources_a_page); ++at) take(all[at]);
    }

    static std::vector<const CourseLesson*> ready_lessons() {
        std::vector<const CourseLesson*> lessons;
        for (Track track : {Track::classroom, Track::rules, Track::strategy})
            for (const CourseLesson& lesson : lessons_of(track)) lessons.push_back(&lesson);
        return lessons;
    }

    void offer_own(const Paper& paper) {
        if (auto lesson = read_lesson(paper.text, prose_of(paper.text)))
            offer(assignment_of(std::move(*lesson)));
        else
            offers_.push_back({say("An unfinished lesson"), date_words(paper.changed)});
    }

    void turn_to(App& app, Kind kind, std::size_t first) {
        kind_ = kind;
        first_ = first;
        offers_.clear();
        switch (kind) {
            case Kind::saved: return app.ask(ListGames{first, sources_a_page});
            case Kind::ready_positions:
                return offer_from(ready_positions(), [this](const Assignment& position) { offer(position); });
            case Kind::own_lessons:
                return offer_from(app.shelves().on(Shelf::lessons), [this](const Paper& paper) { offer_own(paper); });
            case Kind::ready_lessons:
                return offer_from(ready_lessons(),
                                  [this](const CourseLesson* lesson) { offer(assignment_of(lesson->lesson())); });
        }
    }

    View card(const Offer& shown, std::size_t number) const {
        const auto take = [this, &shown](App& app) {
            app.pop();
            add_(app, *shown.assignment);
        };
        return button(
                   {.id = "source " + std::to_string(number),
                    .press = take,
                    .item = {.name = shown.title, .description = shown.note}},
                   column({(shown.table ? fitted_view(*shown.table, 56) : icon(art::Icon::warning, 40, palette::rule))
                               .grows(),
                           one_line(shown.title, type::note, Align::centre),
                           label(shown.note, {Face::italic, 15}, palette::quiet, Align::centre)},
                          2)
                       .padded(10, 8),
                   {.enabled = shown.assignment.has_value()})
            .high(card_height);
    }

    std::function<void(App&, Assignment)> add_;
    Kind kind_ = Kind::saved;
    bool is_opening_ = true;
    std::size_t first_ = 0;
    std::size_t total_ = 0;
    std::vector<Offer> offers_;
};

}  // namespace

ScreenPtr source_dialog(std::function<void(App&, Assignment)> add) {
    return std::make_unique<SourceDialog>(std::move(add));
}

}  // namespace bastide::ui
