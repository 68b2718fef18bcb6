#pragma once

#include "ui/slides/stage.hpp"

namespace bastide::ui {

/// The screen that presents a deck. show.cpp keeps its place, and show_layout.cpp draws it.
class Show : public Screen {
public:
    Show(std::unique_ptr<Deck> deck, std::size_t first_part);

    void lay_out(const App& app, Page& page) override;
    bool can_present() const override { return true; }
    std::size_t slide() const override { return part_ << 16U | slide_; }
    std::optional<Rules> rules_in_play() const override { return beat().table->state().rules; }
    void refresh(App& app) override;
    bool on_key(App& app, const KeyPressed& key) override;
    void on_gesture(App& app, const Gesture& gesture) override;
    News news(const App& app) const override;

private:
    const Slide& current() const { return slides_[slide_]; }
    const Beat& beat() const { return current().beats[beat_]; }
    Activity* open_activity() const { return beat_ == 0 ? current().activity.get() : nullptr; }
    Rect extent() const { return open_activity() != nullptr ? stage_.extent : stage_.answer_extent; }
    bool is_at_start() const { return part_ == 0 && slide_ == 0 && beat_ == 0; }
    bool is_at_end() const { return current().is_last && beat_ + 1 == current().beats.size(); }
    /// A feature may be picked to be explained, unless that would answer the question.
    bool explains() const { return open_activity() == nullptr && !current().is_cover && stage_.column.width > 0; }

    void turn_to(std::size_t part, std::size_t slide, std::size_t beat);
    void forward(App& app);
    void back(App& app);
    void leave(App& app, bool by_escape);
    void frame(App& app);

    void draw_board(const App& app, Page& page);
    void lay_out_cover(Page& page) const;
    View rail(const App& app, const Page& page);
    View number_view(const Page& page) const;

    std::unique_ptr<Deck> deck_;
    BoardView board_;
    std::vector<Slide> slides_;  // of this part
    std::size_t part_;
    std::size_t slide_ = 0;
    std::size_t beat_ = 0;

    Stage stage_;
    std::optional<std::pair<Size, Language>> staged_for_;  // none on a new slide
    bool is_blank_ = false;
    float scroll_ = 0;
    float banner_scroll_ = 0;
};

}  // namespace bastide::ui
