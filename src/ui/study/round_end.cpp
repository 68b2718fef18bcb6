// The summary at the end of every round: how it went, a second try at the misses, and the lesson that would help.
#include <numbers>

#include "ui/app/screens.hpp"
#include "ui/board/spotlight.hpp"
#include "ui/forms/dialogs.hpp"
#include "ui/progress/learner_button.hpp"
#include "ui/progress/round.hpp"
#include "ui/puzzles/gentleness.hpp"
#include "ui/study/doors.hpp"
#include "ui/study/path.hpp"
#include "ui/study/practice.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

Rgba grade_colour(Grade grade) { return for_this(grade, palette::go, art::rgb(0xB9810F), art::rgb(0xB5503C)); }

// What was found in the end has the colour of what was found with help.
Grade shown_grade(const Trial& trial) { return trial.is_found_later ? Grade::helped : *trial.grade; }

std::string outcome_name(const Trial& trial) {
    if (trial.is_found_later) return say("Found in the end");
    return say(for_this(*trial.grade, sentence("Answered right"), sentence("Right, with a hint"), sentence("Missed")));
}

std::string cheer_for(int right, int found_later, int unsolved, int all) {
    if (right == all) return all == 1 ? say("Well found!") : say("All of them right!");
    if (unsolved == 0 && found_later > 0)
        return all == 1 ? say("You found it in the end!") : say("You found them all in the end!");
    if (unsolved == 0) return say("Solved, with a little help.");
    if (3 * unsolved <= all) return say("Well played!");
    if (unsolved < all) return say("You are on your way.");
    return say("Every miss teaches something.");
}

// A stroke for each answer, round the score.
View score_ring(std::vector<Grade> grades, int solved, float drawn_part) {
    constexpr float side = 92;
    return drawn({side, side}, [=, grades = std::move(grades)](Page& page, Rect rect) {
        constexpr float turn = 2 * std::numbers::pi_v<float>;
        const float each = turn / static_cast<float>(grades.size());
        const float gap = grades.size() == 1 ? 0 : std::min(0.26F, each * 0.8F);
        disc(page, rect.centre(), side - 22, palette::cream);
        for (std::size_t at = 0; at < grades.size(); ++at) {
            const float start = each * static_cast<float>(at);
            Line arc{{},
                     start <= drawn_part * turn ? grade_colour(grades[at]) : palette::rule.faded(0.2F),
                     grades.size() > 20 ? 4.F : 7.F};
            const int steps = 2 + static_cast<int>(each * 8);
            for (int step = 0; step <= steps; ++step) {
                const float angle =
                    start + gap / 2 + (each - gap) * static_cast<float>(step) / static_cast<float>(steps);
                arc.points.push_back(rect.centre() + Point{std::sin(angle), -std::cos(angle)} * (side / 2 - 4));
            }
            page.add(std::move(arc));
        }
        page.label(Rect::around(rect.centre(), side - 28, 30),
                   std::to_string(solved) + '/' + std::to_string(grades.size()), type::score, palette::ink,
                   Align::centre);
    });
}

View board_of(const Trial& trial, float height) {
    return drawn({0, height}, [&trial](Page& page, Rect rect) {
        page.add(Box{rect, 5, art::rgb(0x3E2718)});
        if (trial.picture)
            draw_fitted(page, rect.inset(6), *trial.picture, 56);
        else
            icon(page, art::Icon::star, rect.centre(), 36, palette::dusk);
        const Point corner{rect.x + 17, rect.y + 17};
        disc(page, corner, 26, grade_colour(shown_grade(trial)), palette::cream);
        icon(page,
             trial.is_found_later ? art::Icon::tick
                                  : for_this(*trial.grade, art::Icon::tick, art::Icon::bulb, art::Icon::cross),
             corner, 16, palette::white);
    });
}

// Half a turn, since what comes back tomorrow has a quarter.
Exercise in_new_disguise(Exercise exercise) {
    exercise.disguise = {(exercise.disguise.quarter_turns + 2) % 4, (exercise.disguise.colour_shift + 2) % 6};
    return exercise;
}

class RoundEnd : public Screen {
public:
    explicit RoundEnd(std::shared_ptr<const Round> round) : round_(std::move(round)) {
        for (const Trial& trial : round_->trials())
            if (trial.grade) answered_.push_back(&trial);
    }

    void on_show(App& app) override {
        const RoundPlan& plan = round_->plan();
        if (std::exchange(has_opened_, true)) {
            if (focus == "lesson") focus.clear();
            return;
        }
        filling_ = app.animate(0.7);
        if (solved() == std::ssize(answered_)) app.play(Sound::success);
        const Learner learner(app);
        if (const CourseLesson* lesson = helpful_lesson(learner)) lesson_ = lesson->name;
        const Agenda agenda = agenda_of(learner);
        const bool has_missed = round_->count(Grade::right) < std::ssize(answered_);
        const bool looks_ahead = round_->is_stored() && (has_missed || agenda.is_done);
        const std::string kept_at_it =
            found_later() == 0 || solved() == std::ssize(answered_)
                ? ""
                : say_count("You kept at it, and found {count} after a miss.",
                            "You kept at it, and found {count} after a miss.", found_later());
        remarks_ = as_sentences({plan.remark ? plan.remark(app, round_->trials()) : "", kept_at_it,
                                 looks_ahead ? tomorrow_words(agenda) : ""});
    }

    News news(const App& /*app*/) const override { return {as_sentences({cheer(), tally(), remarks_})}; }

    void lay_out(const App& app, Page& page) override {
        backdrop(page);
        const bool is_low = page.size().height < 700;
        const float board = answered_.size() <= 2 ? 190 : answered_.size() <= 5 ? 130 : is_low ? 84 : 116;
        dialog(page, heading(app), 940,
               column({row({score_ring(grades(), solved(), filling_.progress(page.now())).centred().read_as(tally()),
                            column({label(cheer(), type::heading),
                                    paragraph(remarks_.empty() ? tally() : remarks_, type::note, palette::quiet)},
                                   2)
                                .middle()
                                .grows(),
                            rating_view(app, filling_.progress(page.now()))},
                           20),
                       scrolling(boards(board), scroll_), lesson_view(), buttons()},
                      is_low ? 12 : 14));
        page.start_focus_on(lead());
    }

private:
    std::string heading(const App& app) const {
        const bool is_named = round_->is_stored() && !learner_name(app).empty();
        return round_->plan().title + (is_named ? " · " + learner_words(app) : "");
    }

    int found_later() const { return static_cast<int>(std::ranges::count_if(answered_, &Trial::is_found_later)); }

    // In a run, only a first try scores.
    int solved() const {
        return round_->count(Grade::right) + round_->count(Grade::helped) + (round_->plan().lives ? 0 : found_later());
    }

    std::string cheer() const {
        const int all = static_cast<int>(answered_.size());
        return cheer_for(round_->count(Grade::right), found_later(), all - solved(), all);
    }

    std::string tally() const {
        return say("Solved: {number} of {all}.", {{"number", solved()}, {"all", answered_.size()}});
    }

    std::vector<Grade> grades() const {
        std::vector<Grade> all(answered_.size());
        std::ranges::transform(answered_, all.begin(), [](const Trial* trial) { return shown_grade(*trial); });
        return all;
    }

    // That which most of the trouble goes back to.
    const CourseLesson* helpful_lesson(const Learner& learner) const {
        std::map<const CourseLesson*, int> trouble;
        for (const Trial* trial : answered_)
            if (const CourseLesson* lesson = lesson_on(trial->exercise, learner);
                lesson != nullptr && trial->grade != Grade::right)
                trouble[lesson] += trial->grade == Grade::missed ? 2 : 1;
        const auto most = std::ranges::max_element(trouble, {}, [](const auto& each) { return each.second; });
        return most == trouble.end() ? nullptr : most->first;
    }

    View rating_view(const App& app, float part) const {
        const int change = round_->rating() - round_->rating_at_start();
        if (change == 0 || Learner(app).is_child()) return {};
        const int shown =
            round_->rating_at_start() + static_cast<int>(std::lround(static_cast<float>(change) * ease_out(part)));
        const std::string signed_change = (change > 0 ? "+" : "−") + std::to_string(std::abs(change));
        const bool is_provisional = Learner(app).is_provisional();
        return column({label(say("Estimated rating"), type::small, palette::quiet, Align::centre),
                       row({label(rating_words(shown, is_provisional), {Face::bold, 26}),
                            label(signed_change, {Face::bold, 17}, change > 0 ? palette::go : palette::title)})
                           .centred()},
                      0)
            .padded(12, 10)
            .on({.radius = 7, .fill = palette::cream, .border = palette::rule.faded(0.5F)})
            .middle()
            .wide(210)
            .read_as(labelled(say("Estimated rating"), std::to_string(round_->rating()) + ", " + signed_change));
    }

    View boards(float height) const {
        Views cards;
        for (const Trial* trial : answered_) {
            const std::string subject = name_of(trial->exercise.subject);
            const Control control{.id = "trial " + std::to_string(cards.size()),
                                  .press = [this, trial](App& app) { try_again(app, {trial->exercise}, false); },
                                  .tip = say("Try this one again"),
                                  .item = {.name = labelled(outcome_name(*trial), subject)}};
            cards.push_back(
                button(control, column({board_of(*trial, height),
                                        label(subject, {Face::serif, 16}, palette::ink, Align::centre).high(20)},
                                       2)
                                    .padded(4, 4)));
        }
        const std::size_t across = std::min<std::size_t>(cards.size(), 5);
        return grid(std::move(cards), across, 8).centred(std::min(884.F, 330 * static_cast<float>(across)));
    }

    View lesson_view() const {
        if (lesson_.empty()) return {};
        const CourseLesson& lesson = course()[lesson_called(lesson_)];
        return door_view({"lesson", art::Icon::book, say("This lesson would help: {title}", {{"title", lesson.title}}),
                          lesson.summary, lesson_opener(lesson)});
    }

    std::string lead() const {
        return round_->count(Grade::missed) > 0 ? "retry" : round_->plan().again ? "again" : "done";
    }

    View buttons() const {
        const RoundPlan& plan = round_->plan();
        const auto tone_of = [&](std::string_view id) { return id == lead() ? Tone::primary : Tone::plain; };
        std::vector<Exercise> misses;
        for (const Trial* trial : answered_)
            if (trial->grade == Grade::missed) misses.push_back(in_new_disguise(trial->exercise));
        const auto again = [this](App& app) {
            app.pop();
            round_->plan().again(app);
        };
        const auto retry = [this, misses](App& app) { try_again(app, misses, true); };
        const float count = 1 + (plan.again ? 1.F : 0.F) + (misses.empty() ? 0.F : 1.F);
        return columns(
                   {button("done", say("Close"), close_screen, {.tone = tone_of("done")}),
                    button("again", plan.again_label, again, {.tone = tone_of("again")}).when(plan.again != nullptr),
                    button("retry", say_count("Retry the miss", "Retry the {count} misses", std::ssize(misses)), retry,
                           {.tone = tone_of("retry"), .icon = art::Icon::rotate})
                        .when(!misses.empty())},
                   10)
            .high(44)
            .centred(295 * count);
    }

    void try_again(App& app, std::vector<Exercise> exercises, bool closes) const {
        RoundPlan plan = plan_of(say("Second try"), std::move(exercises));
        if (closes) {
            plan.again_label = round_->plan().again_label;
            plan.again = round_->plan().again;
            app.pop();
        }
        app.set_presenting(!round_->is_stored());
        start_round(app, std::move(plan));
    }

    std::shared_ptr<const Round> round_;
    std::vector<const Trial*> answered_;
    bool has_opened_ = false;
    std::string lesson_;
    std::string remarks_;
    Span filling_;
    float scroll_ = 0;
};

}  // namespace

ScreenPtr round_end_screen(std::shared_ptr<const Round> round) { return std::make_unique<RoundEnd>(std::move(round)); }

}  // namespace bastide::ui
