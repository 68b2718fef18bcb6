#include "ui/slides/choices.hpp"

#include "ui/slides/answer_keys.hpp"
#include "ui/words/say.hpp"
#include "ui/words/speech.hpp"

namespace bastide::ui {
namespace {

class Choices : public Activity {
public:
    explicit Choices(std::vector<SlideChoice> choices) : choices_(std::move(choices)) {}

    View view(const Page& /*page*/, Font font, bool is_open) override {
        const auto all_within = [&](std::size_t bytes) {
            return std::ranges::all_of(choices_,
                                       [=](const SlideChoice& choice) { return choice.label.size() <= bytes; });
        };
        const bool are_short = all_within(8);
        Views buttons;
        for (std::size_t number = 0; number < choices_.size(); ++number)
            buttons.push_back(button_for(number, font, are_short, is_open));
        if (!are_short) return column(std::move(buttons), 6);
        return all_within(3) ? columns(std::move(buttons)) : grid(std::move(buttons), 2);
    }

    std::string reply() const override { return tried_.empty() ? "" : choices_[tried_.back()].reply; }
    bool is_solved() const override { return !tried_.empty() && reply().empty(); }

    std::vector<std::string> replies() const override {
        std::vector<std::string> all(choices_.size());
        std::ranges::transform(choices_, all.begin(), &SlideChoice::reply);
        return all;
    }

    void add_news(News& news, bool is_open) const override {
        if (is_open)
            news.insert(news.end(), {AnswerKeys(choices_).in_words(), reply()});
        else
            for (const SlideChoice& choice : choices_)
                if (choice.reply.empty()) news.push_back(labelled(say("The answer"), choice.label));
    }

    bool on_key(App& app, const KeyPressed& key) override {
        const std::optional<std::size_t> picked = AnswerKeys(choices_).picked_by(key);
        if (picked) choose(app, *picked);
        return picked.has_value();
    }

private:
    void choose(App& app, std::size_t number) {
        tried_.push_back(number);
        app.play(is_solved() ? Sound::success : Sound::refusal);
    }

    View button_for(std::size_t number, Font font, bool is_short, bool is_open) {
        const SlideChoice& choice = choices_[number];
        const bool is_ticked = !is_open && choice.reply.empty();
        const bool is_crossed = !is_ticked && std::ranges::count(tried_, number) > 0;
        const Rgba ink = is_ticked ? palette::white : palette::ink;
        const bool shows_key = !is_short && AnswerKeys(choices_).go_by_place();
        const auto sign = [=](Page& page, Rect rect) {
            if (is_ticked || is_crossed)
                icon(page, is_ticked ? art::Icon::tick : art::Icon::cross, rect.centre(), rect.width,
                     is_ticked ? ink : palette::warning);
            else if (shows_key)
                page.stamp(rect.centre(), std::to_string(number + 1), font, palette::title);
        };
        View content =
            is_short
                ? label(choice.label, {Face::bold, std::round(font.size * 1.3F)}, ink, Align::centre)
                      .padded(2, 14)
                      .under([sign](Page& page, Rect rect) { sign(page, rect.inset(3).cut_top(20).cut_right(20)); })
                : row({drawn({font.size + 2, 0}, sign), paragraph(choice.label, font, ink).grows()}).padded(10, 6);
        return std::move(content).over([=, this](Page& page, Rect rect) {
            const std::string& name = choices_[number].label;
            const Look look = page.control({.id = "answer " + std::to_string(number),
                                            .rect = rect,
                                            .press = [this, number](App& app) { choose(app, number); },
                                            .enabled = is_open,
                                            .item = {.role = Role::choice, .name = name, .on = is_ticked}});
            page.add(Box{.rect = rect,
                         .radius = 9,
                         .fill = is_ticked      ? art::rgb(0x14602E)
                                 : look.hovered ? palette::paper
                                                : palette::white,
                         .border = is_crossed ? palette::warning : palette::night,
                         .border_width = 2.5F});
            if (look.focused) focus_ring(page, rect, 9);
        });
    }

    std::vector<SlideChoice> choices_;
    std::vector<std::size_t> tried_;
};

}  // namespace

std::shared_ptr<Activity> choices_activity(std::vector<SlideChoice> choices) {
    return std::make_shared<Choices>(std::move(choices));
}

}  // namespace bastide::ui
