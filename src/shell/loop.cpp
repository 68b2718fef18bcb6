#include "shell/loop.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "shell/locale.hpp"
#include "shell/storage/safe_name.hpp"
#include "ui/app/summary.hpp"
#include "ui/forms/export_progress.hpp"
#include "ui/words/progress_words.hpp"
#include "ui/words/say.hpp"
#include "ui/words/storage_words.hpp"
#include "ui/worksheet/paper_size.hpp"

namespace bastide::shell {
namespace {

template <class... Cases>
struct EffectCases : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
EffectCases(Cases...) -> EffectCases<Cases...>;

std::string_view extension_of(ui::ExportFormat format) {
    switch (format) {
        case ui::ExportFormat::record: return record_extension;
        case ui::ExportFormat::png: return ".png";
        case ui::ExportFormat::pdf: return ".pdf";
        case ui::ExportFormat::progress: return progress_extension;
        case ui::ExportFormat::lesson: return lesson_extension;
        case ui::ExportFormat::assignment: return ".assignment";
        case ui::ExportFormat::csv: return ".csv";
        case ui::ExportFormat::text: break;
    }
    return ".txt";
}

/// Leaves a backup in `launch`, since restoring is the shell's work.
ui::Launch for_the_app(ui::Launch& launch, Storage& storage) {
    ui::Launch rest = std::exchange(launch, {});
    storage.carry_over_lessons();
    rest.preferences.try_emplace(ui::setting::paper.name,
                                 std::string(ui::paper_words[index(ui::paper_usual_in(paper_locale()))]));
    rest.progress = {storage.progress().read()};
    for (const ui::Shelf shelf : ui::all_shelves) rest.shelves.push_back(storage.shelf(shelf).read());
    if (rest.file && is_backup(*rest.file)) launch.file = std::exchange(rest.file, std::nullopt);
    return rest;
}

}  // namespace

Loop::Loop(Host& host, paint::Fonts& fonts, Storage& storage, ui::Launch launch, std::function<void()> wake)
    : host_(host),
      storage_(storage),
      app_(fonts, for_the_app(launch, storage)),
      thinker_(wake),
      exporter_(std::move(wake)) {
    if (launch.file) inbox_.emplace_back(ui::FileDropped{std::move(*launch.file)});
    const ui::Speaking speaking(app_.language());
    if (const Failure fault = storage.preferences().fault()) app_.warn(ui::using_default_settings(*fault));
    if (const Failure fault = storage.progress().fault()) app_.warn(ui::progress_is_left_out(*fault));
}

ui::Seconds Loop::now() const {
    return std::chrono::duration<ui::Seconds>(std::chrono::steady_clock::now() - started_).count();
}

ui::Tick Loop::tick() const { return {now(), local_time(FileDate::clock::now())}; }

std::optional<ui::Seconds> Loop::time_to_wait() const {
    return moved_ || storage_.archive().is_busy() ? 0 : time_to_frame();
}

std::optional<ui::Seconds> Loop::time_to_frame() const {
    const std::optional<ui::Seconds> due = pacer_.due(next_frame(app_));
    return due ? std::optional(std::max(0.0, *due - now())) : std::nullopt;
}

void Loop::take(ui::Input input) {
    if (const auto* move = std::get_if<ui::PointerMoved>(&input)) {
        moved_ = *move;
        return;
    }
    pass_on_pointer();
    send(tick());
    send(std::move(input));
}

void Loop::pass_on_pointer() {
    if (!moved_) return;
    send(tick());
    send(*std::exchange(moved_, std::nullopt));
}

void Loop::tell(std::string text) {
    take(tick());
    app_.notify(std::move(text));
}

bool Loop::step(ui::Seconds early) {
    pass_on_pointer();
    for (ui::Input& answer : thinker_.take_answers()) take(std::move(answer));
    hand_out_exports();
    if (const auto wait = time_to_frame(); quit_ || !wait || *wait > early) {
        if (auto results = storage_.archive().work()) take(std::move(*results));
        return false;
    }
    const ui::Tick time = tick();
    send(time);
    pacer_.note_frame(time.now);
    return host_.draw(view(app_));
}

void Loop::send(ui::Input input) {
    pacer_.note_change();
    for (inbox_.push_back(std::move(input)); !inbox_.empty(); inbox_.pop_front()) {
        const ui::Speaking speaking(app_.language());  // The shell words its own failures to read and write.
        const auto* dropped = std::get_if<ui::FileDropped>(&inbox_.front());
        if (dropped != nullptr && is_backup(dropped->file))
            post(storage_.restore_from(dropped->file));
        else
            for (const ui::Effect& effect : update(app_, inbox_.front())) carry_out(effect);
    }
}

void Loop::post(std::vector<ui::Input> answers) { std::ranges::move(answers, std::back_inserter(inbox_)); }

void Loop::carry_out(const ui::Effect& effect) {
    std::visit(EffectCases{[&](const ui::PlaySound& sound) { host_.play(sound); },
                           [&](const ui::WantText& text) { host_.want_text(text.field); },
                           [&](ui::ToggleFullScreen) { host_.toggle_full_screen(); },
                           [&](const ui::CopyText& copy) { host_.copy_text(copy.text); },
                           [&](const ui::Announce& news) { host_.announce(news.text); },
                           [&](ui::Quit) { quit_ = true; }, [&](const ui::Export& wanted) { export_file(wanted); },
                           [&](ui::StopExport) { exporter_.stop(); }, [&](ui::BackUp) { back_up(); },
                           [&](ui::OpenFile wanted) {
                               for (ui::FileText& file : host_.ask_for_files(wanted.several))
                                   post({tick(), ui::FileDropped{std::move(file)}});
                           },
                           [&](ui::Paste) {
                               if (auto pasted = host_.paste()) post({std::move(*pasted)});
                           },
                           [&](const ui::ChooseMove& request) { thinker_.begin(request); },
                           [&](const ui::FindHints& request) { thinker_.begin(request); },
                           [&](const ui::ReviewGame& request) { thinker_.begin(request); },
                           [&](const ui::WeighTry& request) { thinker_.begin(request); },
                           [&](ui::StopThinking request) { thinker_.stop(request.ticket); },
                           [&](const auto& stored) { post(storage_.answer(stored)); }},
               effect);
}

void Loop::export_file(const ui::Export& wanted) {
    if (wanted.format != ui::ExportFormat::png && wanted.format != ui::ExportFormat::pdf)
        return hand_out({safe_file_name(wanted.title), extension_of(wanted.format), wanted.text});
    exporter_.begin(wanted);
    app_.push(ui::export_progress_dialog());
    post({ui::ExportProgressed{}});
}

void Loop::hand_out_exports() {
    const float done = exporter_.done();
    const auto files = exporter_.take_files();
    if (files.empty() && exporter_.done() != done) take(ui::ExportProgressed{exporter_.done()});
    for (const auto& file : files) {
        const ui::Speaking speaking(app_.language());
        take(ui::ExportProgressed{1, true});
        if (file)
            hand_out(*file);
        else
            post({ui::Exported{.failure = file.error()}});
        send(tick());
    }
}

void Loop::back_up() {
    auto text = storage_.back_up();
    if (!text) return post({ui::Exported{.failure = text.error().why}});
    const ui::LocalTime today = tick().today;
    hand_out({fmt::format("Bastide {}-{:02}-{:02}", today.year, today.month, today.day), backup_extension,
              std::move(*text)});
}

void Loop::hand_out(const Handout& file) {
    std::optional<ui::Exported> exported = host_.hand_out(file);
    post({tick()});  // A dialog takes seconds, which would use up the notice's time.
    if (exported) post({std::move(*exported)});
}

std::vector<Handout> Loop::store_for_the_last_time() {
    storage_.preferences().store_again();
    storage_.progress().store_again();
    std::vector<Handout> left;
    for (const ui::Unsaved::Entry& entry : app_.unsaved().entries()) {
        if (!storage_.library().save({entry.key, entry.text}).failure) continue;
        const auto game = read_game(entry.text);
        left.push_back({safe_file_name(game ? ui::title_of(*game) : ""), record_extension, entry.text});
    }
    for (const ui::Shelf shelf : ui::all_shelves)
        for (const auto& [name, text] : storage_.shelf(shelf).store_again())
            if (shelf == ui::Shelf::lessons) left.push_back({name, lesson_extension, text});
    return left;
}

}  // namespace bastide::shell
