#pragma once

#include <chrono>
#include <deque>

#include "paint/fonts.hpp"
#include "shell/exporter.hpp"
#include "shell/host.hpp"
#include "shell/pacer.hpp"
#include "shell/storage/storage.hpp"
#include "shell/thinker.hpp"
#include "ui/app/app.hpp"

namespace bastide::shell {

/// The interface at work: input goes in, effects are carried out, and frames are drawn. It never waits, so whoever
/// owns the clock can drive it. A move is stored before the frame that shows it, so what was seen is never lost.
class Loop {
public:
    /// `wake` is called, from any thread, when a job has something for the next step.
    Loop(Host& host, paint::Fonts& fonts, Storage& storage, ui::Launch launch, std::function<void()> wake);

    void take(ui::Input input);
    /// The picture must be drawn again.
    void note_change() { pacer_.note_change(); }
    /// Puts up a notice of the host's own.
    void tell(std::string text);
    /// Does what is due now, or within `early`. Says whether a frame went on show.
    bool step(ui::Seconds early = 0);
    /// How long until the next step is due; none while there is nothing to wait for but the user or a job.
    std::optional<ui::Seconds> time_to_wait() const;

    const ui::App& app() const { return app_; }
    bool awaits_a_job() const { return thinker_.is_busy() || exporter_.is_busy(); }
    bool has_quit() const { return quit_; }
    /// Tries again to store all that could not be, as the last thing before an end that can't be put off.
    /// Gives the games that still can't.
    std::vector<Handout> store_for_the_last_time();

private:
    ui::Seconds now() const;
    ui::Tick tick() const;
    std::optional<ui::Seconds> time_to_frame() const;
    void pass_on_pointer();
    /// Also carries out all that follows from it.
    void send(ui::Input input);
    void carry_out(const ui::Effect& effect);
    void post(std::vector<ui::Input> answers);
    void export_file(const ui::Export& wanted);
    void hand_out_exports();
    void back_up();
    void hand_out(const Handout& file);

    Host& host_;
    Storage& storage_;
    ui::App app_;
    Thinker thinker_;
    Exporter exporter_;
    Pacer pacer_;
    std::deque<ui::Input> inbox_;
    std::optional<ui::PointerMoved> moved_;  ///< Of a run of moves, only the last matters.
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    bool quit_ = false;
};

}  // namespace bastide::shell
